"""A screen that is worked by moving the focus, perhaps with a text field."""

from functools import partial

from cubegame.ui.shell import Commands, Screen
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.text_field import Field, TextField


class Form(Screen):
    arrows_move_focus = True
    field: TextField | None = None

    def dismiss(self) -> None:
        """What Esc does."""
        self.close()

    def field_node(self, field: TextField) -> Field:
        return Field(field, lambda: setattr(self, "focused", field.id), grow=1)

    def commands(self) -> Commands:
        commands: Commands = super().commands() | {Command.BACK: self.dismiss}
        if self.field and self.focused == self.field.id:
            commands[Command.CONFIRM] = self.field.submit
            commands[Command.COPY] = partial(self._copy_selection, self.field, cutting=False)
            commands[Command.CUT] = partial(self._copy_selection, self.field, cutting=True)
        return commands

    def paste(self) -> None:
        """Into the text field, if there is one."""
        field = self.field
        if field is None:
            super().paste()
            return
        if self.focused != field.id:
            self.focused = field.id
            field.select_all()

        def insert(text: str | None) -> None:
            if text:
                field.insert(text.strip() if field.all_selected else text.strip("\r\n"))

        self.shell.paste(insert)

    def _copy_selection(self, field: TextField, cutting: bool) -> None:
        selected = field.selected_text

        def after(copied: bool, words: str) -> None:
            if not copied:
                field.remark(words)
            elif cutting and field.selected_text == selected:
                field.insert("")

        if selected:
            self.shell.copy(selected, "", after)
