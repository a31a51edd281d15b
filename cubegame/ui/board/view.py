"""The cube and its map on screen: shows steps, and turns the pointer into actions."""

from collections.abc import Callable
from functools import cache

from cubegame.rules.actions import Action
from cubegame.rules.board import Board
from cubegame.rules.orientations import turns_to_front
from cubegame.rules.state import State
from cubegame.rules.step import Step
from cubegame.ui.board import handles
from cubegame.ui.board.animation.animator import Animator
from cubegame.ui.board.animation.effects import Effects
from cubegame.ui.board.arrows import draw_cube_arrow, draw_map_arrow
from cubegame.ui.board.camera import Camera, camera_for
from cubegame.ui.board.gestures import Drag, layer_at
from cubegame.ui.board.layout import STRIP, BoardLayout, board_area, board_layout
from cubegame.ui.board.map.poses import map_tiles
from cubegame.ui.board.map.view import draw_map, grid_in
from cubegame.ui.board.marks import Marks, marks_for
from cubegame.ui.board.poses import board_picture
from cubegame.ui.picture import BoardPicture
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.events import Event, FocusLost, PointerDown, PointerMove, PointerUp
from cubegame.ui.toolkit.shapes import Rect, rgb

PACES = {"relaxed": 1.7, "normal": 1.0, "fast": 0.55, "instant": 0.0}
_MERGE_MOMENT = 0.08  # seconds into a slide, at the normal pace

# Takes an action, and the progress that a drag has already made with it.
Perform = Callable[[Action, float], object]


@cache
def _squares_of(board: Board, twist: Action | None) -> frozenset[int]:
    return board.carried_by(twist) if twist else frozenset()


class BoardView:
    """With `perform` left out, the board is only for watching."""

    def __init__(self, shell: Shell, state: State, perform: Perform | None = None) -> None:
        self.animator = Animator(state)
        self.layout: BoardLayout = board_layout(board_area(*shell.size), shell.settings.show_map)
        self._shell, self._state, self._perform = shell, state, perform
        self.suggestion: tuple[Action, ...] = ()  # actions to point out, from the resting position
        self.mistake: Action | None = None  # a move to show beside them
        self._effects = Effects()
        self._drag: Drag | None = None
        self._new_tile: int | None = None
        self.picture: BoardPicture | None = None  # as last drawn

    @property
    def camera(self) -> Camera:
        return camera_for(self._state.board, self.layout.cube)

    def show(self, step: Step, start: float = 0.0, backwards: bool = False) -> None:
        now = self._paced()
        self._state = step.before if backwards else step.after
        self.animator.show(step, now, backwards, start)
        if step.action.kind == "turn" and self._new_tile is not None and not backwards:
            self._new_tile = step.after.board.destinations[step.action][self._new_tile]
        elif step.action.kind != "setting":
            self._new_tile = (
                None if backwards or step.new_tile in step.after.board.front else step.new_tile
            )
        if backwards or step.action.rotates:
            self._effects.clear()
        elif self.animator.pace and not self.animator.reduced_motion:
            self._effects.add(step, now + _MERGE_MOMENT * self.animator.pace)

    def refuse(self, action: Action, start: float = 0.0) -> None:
        self.animator.refuse(action, self._paced(), start)

    def settle_on(self, state: State) -> None:
        """Tells the board where the steps that it was shown end, settings included."""
        self._state = state

    def jump_to(self, state: State) -> None:
        self.cancel_drag()
        self._state, self._new_tile = state, None
        self._effects.clear()
        self.animator.reset(state)

    def cancel_drag(self) -> bool:
        """False if there was no drag."""
        drag, self._drag = self._drag, None
        if drag:
            self.animator.let_go(self._paced())
        return drag is not None

    def handle(self, event: Event) -> None:
        if isinstance(event, PointerDown) and self._perform:
            self.cancel_drag()
            self.animator.finish()
            self._drag = Drag(self.camera, event.x, event.y, event.right_button)
        elif isinstance(event, PointerMove) and self._drag:
            self._drag.move(event.x, event.y)
            self.animator.hold(*(self._drag.preview or (None, 0.0)))
        elif isinstance(event, PointerUp) and self._drag and self._perform:
            outcome = self._drag.release(event.x, event.y)
            if outcome.action:
                self._drag = None
                self._perform(outcome.action, outcome.progress)
            else:
                self.cancel_drag()
                if outcome.advice:
                    self._shell.say(outcome.advice)
        elif isinstance(event, FocusLost):
            self.cancel_drag()

    def draw(
        self, canvas: Canvas, area: Rect, pointer_is_free: bool = True, strip: float = STRIP
    ) -> None:
        shell = self._shell
        self.layout = layout = board_layout(area, shell.settings.show_map, strip)
        camera, board = self.camera, self._state.board
        moment = self.animator.sample(self._paced())
        if self.animator.moving and not moment.held:
            canvas.keep_animating()
        twist = self._lit_twist(canvas) if pointer_is_free and self._perform else None
        if self.suggestion and self.suggestion[0].kind == "twist" and not self._drag:
            twist = self.suggestion[0]
        marks = Marks()
        # A suggested turn's arrow and frame need the place of the badges.
        if moment.at_rest and not (self.suggestion and self.suggestion[0].kind == "turn"):
            marks = marks_for(self._state, self._new_tile)

        self.picture = board_picture(board, moment, layout.cube, _squares_of(board, twist))
        if layout.map:
            heading = "All six faces"
            if moment.held and moment.rotating and moment.map_progress == 1:
                heading = f"Release to {moment.rotating.in_words}"
            to_front = self._bring_to_front if self._perform else None
            tiles = map_tiles(board, moment)
            draw_map(
                canvas,
                board,
                layout.map,
                heading,
                tiles,
                _squares_of(board, twist),
                marks,
                to_front,
            )
        if self._perform:
            handles.draw_key_caps(canvas, camera, shell.keymap, twist, self._click)
            canvas.reuse(handles.draw_click_strip, layout.strip, self._click)
        handles.draw_cube_marks(canvas, camera, self._state.tiles, marks)
        if moment.at_rest:
            self._draw_arrows(canvas)
        self._effects.draw(canvas, camera)

    def _draw_arrows(self, canvas: Canvas) -> None:
        camera = self.camera
        if self.mistake:
            draw_cube_arrow(canvas, camera, self.mistake, rgb("FFFFFF"))
        if self.suggestion:
            draw_cube_arrow(canvas, camera, self.suggestion[0], canvas.theme.accent)
            if self.layout.map:
                draw_map_arrow(canvas, grid_in(camera.board, self.layout.map), self.suggestion)

    def _paced(self) -> float:
        """The time, with the animator brought in line with the settings."""
        self.animator.pace = PACES[self._shell.settings.animation]
        self.animator.reduced_motion = self._shell.settings.reduced_motion
        return self._shell.now

    def _lit_twist(self, canvas: Canvas) -> Action | None:
        if self._drag:
            canvas.hovered = None  # a drag passes over controls without waking them
            square = None if self._drag.right_button else self._drag.square
        elif canvas.hovered or not self._shell.pointer:
            return handles.hovered_twist(canvas)
        else:
            square = self.camera.pick(*self._shell.pointer)
        return None if square is None else layer_at(self._state.board, square)

    def _click(self, action: Action) -> None:
        if self._perform:
            self._perform(action, 0.0)

    def _bring_to_front(self, face: str) -> None:
        for turn in turns_to_front(self._state.board, face):
            self._click(turn)
