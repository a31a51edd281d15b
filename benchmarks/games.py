"""The positions, games and stores that the benchmarks play on. All are seeded."""

import random
import time
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from cubegame.game.game_file import GameFile
from cubegame.game.kept_game import KeptGame
from cubegame.game.results import (
    DailyResult,
    EndlessResult,
    FirstTry,
    MistakeResult,
    OwnPuzzle,
    Result,
    ResultKey,
    SurvivalResult,
)
from cubegame.game.share_code import code_for
from cubegame.game.timeline import Timeline
from cubegame.rules.actions import Action
from cubegame.rules.board import CUBE
from cubegame.rules.geometry import DIRECTIONS
from cubegame.rules.new_tiles import scattered
from cubegame.rules.state import State, starting_state
from cubegame.rules.step import MoveRefused, Step, apply
from cubegame.storage import rows
from cubegame.storage.database import STORE_NAME, connection
from cubegame.storage.library import Library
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
                library.make_current(KeptGame(past.copy_as_played(), "fresh"))
        library.make_current(KeptGame(current.copy_as_played(), "fresh"))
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
    chance, today, played = random.Random(1), date.today(), real_game(200)
    snapshot = KeptGame(played, "fresh").snapshot()
    tiles = " ".join(map(str, played.state.tiles))
    results: dict[ResultKey, Result] = {}
    with connection(folder / STORE_NAME, sound=True) as db:
        db.execute("BEGIN")
        for days_ago in range(365 * years, 0, -1):
            day = (today - timedelta(days_ago)).isoformat()
            for origin in ("fresh", "fresh", "fresh", "daily"):
                card = replace(
                    snapshot.card,
                    id=chance.randbytes(12).hex(),
                    origin=origin,
                    played=time.time() - days_ago * 86_400 + chance.random(),
                    milestones={2**n: chance.randrange(2**n) for n in range(8, 12)},
                    milestone_seconds={2**n: chance.random() * 2**n for n in range(8, 12)},
                )
                rows.write_game(db, snapshot._replace(card=card))
            results["daily", day] = DailyResult(card.id, "scramble", True, 40, 30)
            for number in range(len(results), len(results) + 5):
                result = EndlessResult(number, day, chance.randint(2, 6), chance.choice([0, 1]))
                results["endless", (puzzle := chance.randbytes(8).hex())] = result
                results["first_try", puzzle] = FirstTry(chance.randbytes(16).hex())
            run = SurvivalResult(days_ago, card.played, True, "00" * 100, days_ago % 9, True)
            results["survival", chance.randbytes(12).hex()] = run
            for _ in range(3):
                mistake = "cube3", tiles, True, True, 2048, "left", 1 + chance.random(), day
                results["mistake", chance.randbytes(8).hex()] = MistakeResult(
                    *mistake, days_ago > 4
                )
            if days_ago % 7 == 0:
                own = OwnPuzzle(card.played, card.played, _puzzle_code(days_ago))
                results["own_puzzle", chance.randbytes(8).hex()] = own
        rows.offer_results(db, results)
        db.execute("COMMIT")
