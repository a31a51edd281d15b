"""What each mode shows, in a package of the mode's name. `ui/parts/mode_views.py` finds it."""
