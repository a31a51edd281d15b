"""The system's clipboard, which Panda3D does not reach."""


def copy_text(text: str) -> bool:
    """False where there is none: Linux needs xclip, xsel or wl-copy."""
    import pyperclip  # seldom needed, so kept out of the launch

    try:
        pyperclip.copy(text)
    except (pyperclip.PyperclipException, OSError):
        return False
    return True


def paste_text() -> str | None:
    """None where there is no clipboard."""
    import pyperclip

    try:
        return str(pyperclip.paste())
    except pyperclip.PyperclipException:
        return None
