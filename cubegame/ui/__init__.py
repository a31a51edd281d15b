"""What the player sees and does, as plain Python. Nothing here imports Panda3D."""
