"""The window, its input, sound and the clipboard: all that differs between systems."""
