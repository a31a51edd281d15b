"""A small clipboard manager, which saves one text the way that freedesktop.org describes."""

from Xlib import X, Xatom
from Xlib.display import Display
from Xlib.protocol.event import SelectionNotify


def main():
    display = Display()
    atom = display.get_atom
    window = display.screen().root.create_window(0, 0, 1, 1, 0, 0)

    def next_event(kind):
        while (event := display.next_event()).type != kind:
            pass
        return event

    def read(owner, name):
        return owner.get_full_property(name, X.AnyPropertyType).value

    def ask(name, time):
        window.convert_selection(atom("CLIPBOARD"), atom(name), atom(name), time)
        assert next_event(X.SelectionNotify).property
        return list(read(window, atom(name)))

    def answer(request):
        names = "time", "requestor", "selection", "target", "property"
        request.requestor.send_event(SelectionNotify(**{n: getattr(request, n) for n in names}))
        display.flush()

    window.set_selection_owner(atom("CLIPBOARD_MANAGER"), X.CurrentTime)
    display.sync()
    print("ready", flush=True)

    save = next_event(X.SelectionRequest)
    assert save.target == atom("SAVE_TARGETS")
    assert {save.target, atom("TIMESTAMP")} <= set(ask("TARGETS", save.time))
    assert ask("TIMESTAMP", save.time) == [save.time] != [X.CurrentTime]
    targets = list(read(save.requestor, save.property))
    pairs = [each for target in targets for each in (target, target)]
    window.change_property(atom("MULTIPLE"), atom("ATOM_PAIR"), 32, [*pairs, *[Xatom.PIXMAP] * 2])
    assert ask("MULTIPLE", save.time) == [*pairs, Xatom.PIXMAP, X.NONE]
    saved = {target: read(window, target) for target in targets}
    window.set_selection_owner(atom("CLIPBOARD"), save.time)
    answer(save)

    while request := next_event(X.SelectionRequest):
        form = saved[request.target]
        for start in range(0, len(form), 2**16):
            piece = form[start : start + 2**16]
            request.requestor.change_property(
                request.property, request.target, 8, piece, X.PropModeAppend
            )
        answer(request)


if __name__ == "__main__":
    main()
