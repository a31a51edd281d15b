"""The command line. Nothing is imported up here, so that Ctrl+C is handled from the start."""

_INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    try:
        from cubegame.cli.interrupts import exiting_on_ctrl_c

        with exiting_on_ctrl_c(_INTERRUPTED):
            from cubegame.cli.commands import run
        return run(argv)
    except KeyboardInterrupt:
        return _INTERRUPTED
