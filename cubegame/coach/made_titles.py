"""The titles of made puzzles. Files and codes keep them in English."""

from enum import StrEnum

from cubegame.wording import marked


class MadeTitle(StrEnum):
    CHAIN = marked("Follow the chain")
    TWIST = marked("With a twist")
    SPIN = marked("Give it a spin")
    EDGE = marked("Across the edge")
    HIDDEN = marked("Out of sight")
    FULL_CUBE = marked("No room to twist")
    PROP = marked("Something to lean on")
    OBSTACLE = marked("Something in the way")
    PATIENCE = marked("Not the first merge")
    FULL_GRID = marked("No room to spare")
