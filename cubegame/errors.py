"""The error that is meant for the player's eyes."""


class PlainError(Exception):
    """Its text names the cause in a plain sentence, and is shown without a traceback."""
