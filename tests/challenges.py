"""The sample challenges: one of each kind."""

from pathlib import Path

from cubegame.game.formats.game_file import read_game_text

CODES = (Path(__file__).parent / "samples" / "code-v2.txt").read_text().split()
DAILY, SURVIVAL, PUZZLE, GAME = (read_game_text(code).challenge for code in CODES)
