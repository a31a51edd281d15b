"""The screens that open as a box over another."""
