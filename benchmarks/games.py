"""The positions, games and stores that the benchmarks play on. All are seeded."""

import random
import time
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from cubegame.game.formats.game_file import GameFile
from cubegame.game.formats.share_code import code_for
from cubegame.game.keeping.attempt import Attempt
from cubegame.game.keeping.entries import KeptMistake, OwnPuzzle
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.keeping.scorecard import Scorecard, new_id
from cubegame.game.timeline import Recording, Timeline
from cubegame.modes.endless.rating import Rated
from cubegame.modes.endless.task import read_puzzle
from cubegame.rules.actions import Action
from cubegame.rules.board import CUBE
from cubegame.rules.geometry import DIRECTIONS
from cubegame.rules.new_tiles import scattered
from cubegame.rules.state import WINNING_TILE, State, starting_state
from cubegame.rules.step import MoveRefused, Step, apply
from cubegame.storage import rows
from cubegame.storage.library import Library
from cubegame.storage.progress import LAST_BOARD, Progress, current_key
from cubegame.storage.store import Store
from cubegame.ui.keymap import LAYER_TWISTS

# The default keys for each action, as tests.xserver names them.
CHORDS = {
    **{Action("slide", way): f"arrow_{way}" for way in DIRECTIONS},
    **{Action("turn", way): f"shift+arrow_{way}" for way in DIRECTIONS},
    **{twist: str(n) for n, twist in enumerate(LAYER_TWISTS.values(), 1)},
    **{twist.reverse: f"shift+{n}" for n, twist in enumerate(LAYER_TWISTS.values(), 1)},
}


def full_cube() -> Timeline:
    """53 tiles, the most that the rules let twist. It deals no more, so it twists for ever."""
    tiles = [0, *(2 ** (1 + square % 10) for square in range(53))]
    random.Random(1).shuffle(tiles)
    return Timeline(starting_state(1, tiles=tiles, new_tiles=False))


def endless_game(moves: int) -> Timeline:
    """Twists of a cube that deals no tiles: no quick player survives this long in a real game."""
    chance, twists = random.Random(1), list(CUBE.twists)
    tiles = [value if square % 5 else 0 for square, value in enumerate(full_cube().start.tiles)]
    timeline = Timeline(starting_state(1, tiles=tiles, new_tiles=False))
    for _ in range(moves):
        timeline.play(chance.choice(twists))
    return timeline


def legal_actions(state: State, chance: random.Random) -> list[Action]:
    """Any turns and then one move, by a player who merges when it sees how. Not for a lost game."""
    turns: list[Action] = []
    while True:
        slides = _possible(state, list(CUBE.slides))
        choices = [step for step in slides if step.merges]
        if not choices and len(turns) >= 2:
            choices = slides + _possible(state, [chance.choice(list(CUBE.twists))])
        if choices:
            return [*turns, chance.choice(choices).action]
        turns.append(chance.choice(list(CUBE.turns)))
        state = apply(state, turns[-1]).after


def _possible(state: State, actions: list[Action]) -> list[Step]:
    steps = []
    for action in actions:
        with suppress(MoveRefused):
            steps.append(apply(state, action))
    return steps


def play_on(timeline: Timeline, moves: int) -> list[Action]:
    """Makes that many moves, or fewer if the game ends, and returns the actions."""
    chance, before = random.Random(timeline.cursor), timeline.cursor
    for _ in range(moves):
        if not timeline.state.over:
            for action in legal_actions(timeline.state, chance):
                timeline.play(action)
    return timeline.actions[before:]


def real_game(moves: int) -> Timeline:
    timeline = Timeline(starting_state(1))
    play_on(timeline, moves)
    return timeline


def make_store(folder: Path, current: Timeline, past_games: int = 0) -> None:
    with Library(folder) as library:
        if past_games:
            past = real_game(1000)
            for _ in range(past_games):
                library.save(KeptGame(past.copy_as_played(), "fresh"))
        library.save(game := KeptGame(current.copy_as_played(), "fresh"))
        library.remember(current_key(game.card.board), game.card.id, firm=True)
        library.remember(LAST_BOARD, game.card.board.name, firm=True)
        library.remember("welcomed", True)  # or a game with no moves gets the welcome box


def _puzzle_code(seed: int) -> str:
    tiles = scattered([512, 256, 256, 8, 4], seed)
    start = starting_state(1, tiles=tiles, new_tiles=False)
    return code_for(GameFile(Timeline(start), True, f"Puzzle {seed}", goal=1024))


def add_years_of_play(folder: Path, years: int) -> None:
    """What a keen player stores.

    Each day has three games, the daily game, five endless puzzles, a run of Survival and three
    mistakes, and each week a puzzle of the player's own.
    """
    chance, today, progress = random.Random(1), date.today(), Progress()
    played, puzzle = real_game(200), read_puzzle(_puzzle_code(0))
    game, tiles = KeptGame(played, "fresh").as_attempt(), " ".join(map(str, played.state.tiles))
    solving = Timeline(puzzle.start)
    play_on(solving, 4)
    solved, puzzle_notes = KeptGame(solving, "puzzle").as_attempt(), puzzle.notes()
    run = Attempt(Scorecard(origin="puzzle", begun=True), Recording(bytes(100), 100))

    def add(model: Attempt, **fields: Any) -> None:
        when = time.time() - days_ago * 86_400 + chance.random()
        card = replace(model.card, id=new_id(), started=when, played=when, **fields)
        progress.attempts[card.id] = model._replace(card=card)

    for days_ago in range(365 * years, 0, -1):
        day = (today - timedelta(days_ago)).isoformat()
        for _ in range(3):
            moves = {2**n: chance.randrange(2**n) for n in range(8, 12)}
            seconds = {2**n: chance.random() * 2**n for n in range(8, 12)}
            add(game, milestones=moves, milestone_seconds=seconds)
        won = {"goal": WINNING_TILE, "ended": True, "result": 40, "notes": {"coach": 30}}
        add(game, origin="daily", task=f"daily:{day}", **won)
        for _ in range(5):
            rated = Rated(len(progress.attempts), day, chance.randint(2, 6), chance.choice([0, 1]))
            task, notes = f"endless:{chance.randbytes(8).hex()}", puzzle_notes | rated._asdict()
            add(solved, task=task, ended=True, result=4, notes=notes)
        add(run, task=f"survival:{days_ago}", ended=True, result=days_ago % 9)
        for _ in range(3):
            mistake = "cube3", tiles, True, True, 2048, "left", 1 + chance.random(), day
            name = chance.randbytes(8).hex()
            progress.entries["mistake", name] = KeptMistake(*mistake, days_ago > 4)
        if days_ago % 7 == 0:
            own = OwnPuzzle(time.time() - days_ago * 86_400, "").changed_to(_puzzle_code(days_ago))
            progress.entries["own_puzzle", new_id()] = own
    Store(folder).write(lambda db: rows.write(db, progress, Progress()))
