"""The system's clipboard, which Panda3D does not reach."""


def copy_text(text: str) -> bool:
    """False where there is none: Linux needs xclip, xsel or wl-copy."""
    import pyperclip  # seldom needed, so kept out of the launch

    try:
        pyperclip.copy(text)
    except (pyperclip.PyperclipException, OSError):
        return False
    return True
