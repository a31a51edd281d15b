"""Pages: whole windows with no board."""
