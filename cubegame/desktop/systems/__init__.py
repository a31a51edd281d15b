"""What Panda3D leaves out, done in each system's own way."""
