"""Every mode is played at random on three computers, with exports and imports in any order."""

import shutil
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from itertools import count, permutations
from random import Random

import pytest

from cubegame.coach.puzzle_maker import make_puzzle
from cubegame.game.contests.challenge import ContestKind, challenge_from, contest_on
from cubegame.game.formats.share_code import code_for
from cubegame.game.keeping.entries import KeptMistake, OwnPuzzle, Rival
from cubegame.game.keeping.records import records_in
from cubegame.game.keeping.scorecard import CATEGORIES
from cubegame.game.session import HelpRefused, Session
from cubegame.modes.catalogue import MODES
from cubegame.modes.daily.results import best_streak, streak
from cubegame.modes.daily.task import Daily, daily_results
from cubegame.modes.endless.rating import FULL
from cubegame.modes.endless.task import rated_puzzles, rating_history, read_puzzle
from cubegame.modes.puzzle.my_puzzles import MyPuzzles
from cubegame.modes.puzzle.task import all_puzzles, count_stars
from cubegame.modes.race import Race
from cubegame.modes.rivals import note_opened
from cubegame.modes.survival import Survival, survival_record
from cubegame.modes.transfer import contents_of
from cubegame.rules.actions import ACTION_STORED_AS, setting_action
from cubegame.rules.board import BOARDS, CUBE
from cubegame.rules.state import starting_state
from cubegame.storage.library import Library
from cubegame.storage.reading import read_model
from cubegame.wording import trn
from tests.boards import act
from tests.storage.computers import exported, imported, play_badly, play_well, stored
from tests.storage.games import current_game, make_current, new_game

TODAY = date(2026, 3, 14)
DAYS = [TODAY - timedelta(days) for days in range(3)]
PUZZLES = all_puzzles()[:3]
RACE = Race(contest_on(ContestKind.GAME, starting_state(1), 8))
MISTAKE = KeptMistake("flat4", "2 2" + " 0" * 14, False, True, 2048, "down", 2.0, str(TODAY))
STEPS = 50


@cache
def endless_puzzles():
    return [read_puzzle(code_for(make_puzzle(CUBE, 2, seed))) for seed in (1, 2, 3)]


def look_round_and_take_help(session, dice):
    if dice.random() < 0.3 and not session.state.board.flat:
        session.play(act("turn-left"))
        session.play(act("turn-right"))
    with suppress(HelpRefused):
        if dice.random() < 0.15:
            session.undo()
        if dice.random() < 0.15:
            session.ask_for_hint()


def play_freely(library, dice):
    board = BOARDS[dice.choice(["cube3", "flat4"])]
    game = current_game(library, board)
    if game is None or dice.random() < 0.3:
        game = new_game(0, dice.randrange(1000), board=board)
    session = Session(make_current(library, game), save=library.save)
    if board is CUBE and dice.random() < 0.3:
        session.play(setting_action(not game.state.edge_merges))
    look_round_and_take_help(play_badly(session, dice.randrange(12), dice), dice)


def delete_a_game(library, dice):
    games = [card for card in library.scorecards() if not card.task]
    if past := [card for card in games if card.id != library.recall(f"current:{card.board.name}")]:
        library.delete(dice.choice(past).id)


def play_a_task(library, dice):
    day = dice.choice(DAYS)
    tasks = [Daily(day), Survival(1), RACE, dice.choice(PUZZLES), dice.choice(endless_puzzles())]
    task = dice.choice([Daily(day), *tasks])
    session = task.take_up(library, lambda: day)
    if session.finished and not isinstance(task, Daily):
        session = task.begin_again(library, lambda: day)
    if isinstance(task, Daily) and dice.random() < 0.7:
        session.note_coach(dice.choice([15, 30]))  # as two releases' coaches might differ
    if dice.random() < 0.75:
        play_well(session, dice.choice([0, 1, 8, 30] if isinstance(task, Daily) else [0, 1, 2, 8]))
    else:
        play_badly(session, 1, dice).give_up()
    look_round_and_take_help(session, dice)
    if dice.random() < 0.15:
        getattr(session, "skip", session.give_up)()


def collect(library, dice):
    own, id = MyPuzzles(library), dice.choice("ab") * 24
    own.save(id, replace(PUZZLES[0].as_file(), title=str(dice.random())))
    mistake = MISTAKE._replace(weight=dice.random(), closed=dice.random() < 0.3)
    library.enter("a", mistake.joined(library.entries(KeptMistake).get("a", mistake)))
    note_opened(challenge_from(RACE.contest, []), library)


PASTIMES = [*[play_a_task] * 8, *[play_freely] * 3, delete_a_game, collect]


def earned(model):
    """Each result by name, as a figure that is better the higher it is."""
    figures = {"stars": count_stars(model), "rounds": survival_record(model).best}
    figures["runs"] = survival_record(model).runs
    figures["best streak"] = best_streak(model.attempts_in(Daily.mode), TODAY)
    for category in CATEGORIES:
        records = records_in(category, model.scorecards(), model.best(category))
        figures[category, "best"], figures[category, "tile"] = records.best, records.highest
        figures[category, "games"] = len(records.games)
    for day, result in daily_results(model).items():
        if result.finished:
            figures[day] = 1 / result.moves if result.moves else 0
            figures[day, "medal"] = 1 / result.medal if result.medal else 0
    for puzzle in PUZZLES:
        for place, moves in enumerate(puzzle.solutions(model) or ()):
            figures[puzzle.id, place] = 1 / moves if moves else 0
    for name, rated in rated_puzzles(model).items():
        figures[name] = rated.points
    if ending := RACE.ending([each for each in RACE.attempts(model) if each.card.ended]):
        figures["race"] = 1 / ending.card.result if ending.card.result else 0
    return figures


def lost_days(model):
    return {day for day, each in daily_results(model).items() if each.is_decided and not each.moves}


def failed_puzzles(model):
    return {(name, each) for name, each in rated_puzzles(model).items() if each.points < FULL}


def own_attempts_in_progress(progress):
    attempts = progress.attempts.items()
    return {id for id, (card, _) in attempts if not (card.ended or card.from_elsewhere)}


def moves_of(attempt):
    return sum(ACTION_STORED_AS[code].is_move for code in attempt.recording.line)


def labels_for(changes):
    """What a player would count as new or changed, had they compared the two stores."""
    attempts, entries = changes.attempts.values(), changes.entries.values()
    games = sum(1 for card, recording in attempts if recording.line and not card.task)
    modes = Counter(card.mode for card, _ in attempts)
    kinds = Counter(type(each) for each in entries if not getattr(each, "closed", False))
    bests = sum(key.startswith("best:") for key in changes.facts)
    labels = [
        trn("{count} game", "{count} games", games),
        *(mode.counted(modes[mode.mode]) for mode in MODES),
        trn("{count} puzzle of your own", "{count} puzzles of your own", kinds[OwnPuzzle]),
        trn("{count} challenge", "{count} challenges", kinds[Rival]),
        trn("{count} mistake to practise", "{count} mistakes to practise", kinds[KeptMistake]),
        trn("{count} best score", "{count} best scores", bests),
    ]
    labels = [label for label in labels if not label.startswith("0 ")]
    return labels or ["details of lessons, practice or earlier games"] * bool(changes)


def import_and_check(file, folder):
    held, before = stored(folder), read_model(folder)
    said = contents_of(imported(file, folder))
    now, after = stored(folder), read_model(folder)
    assert said == labels_for(now.beyond(held))
    assert not imported(file, folder)

    assert now.attempts.keys() >= held.attempts.keys()
    for id in own_attempts_in_progress(held) - own_attempts_in_progress(now):
        assert moves_of(now.attempts[id]) > moves_of(held.attempts[id])  # it went on there
    figures = earned(after)
    assert {name: was for name, was in earned(before).items() if figures[name] < was} == {}
    if lost_days(after) <= lost_days(before):
        assert streak(TODAY, daily_results(after)) >= streak(TODAY, daily_results(before))
    if failed_puzzles(after) <= failed_puzzles(before):
        assert rating_history(after)[-1] >= rating_history(before)[-1]


def exchange_all(folders, dice):
    pairs = list(permutations(folders, 2))
    for source, target in dice.sample(pairs, len(pairs)):
        import_and_check(exported(source), target)


def results(folder):
    model = read_model(folder)
    entries = sorted(map(repr, stored(folder).entries.values()))
    return earned(model), [mode.report(model) for mode in MODES], rating_history(model), entries


def give_up_every_day(folder):
    with Library(folder) as library:
        for attempt in library.attempts_in(Daily.mode):
            if not (attempt.card.ended or attempt.card.is_blank):
                library.put(attempt._replace(card=replace(attempt.card, ended=True)), attempt)


@pytest.mark.parametrize("seed", range(3))
def test_no_result_falls_and_all_three_end_with_the_same(seed, tmp_path):
    dice, folders = Random(seed), [tmp_path / name for name in "abc"]
    files, names = [], count()
    for folder in folders:
        with Library(folder) as library:
            collect(library, dice)
    for _ in range(STEPS):
        folder = dice.choice(folders)
        if files and dice.random() < 0.5:
            import_and_check(dice.choice(files[-3:] * 3 + files), folder)
            continue
        with Library(folder) as library:
            for _ in range(3):
                dice.choice(PASTIMES)(library, dice)
        files.append(shutil.copy(exported(folder), tmp_path / str(next(names))))

    exchange_all(folders, dice)
    assert results(folders[0]) == results(folders[1]) == results(folders[2])

    # A day that is still being played on one computer is not yet lost there.
    for folder in folders:
        give_up_every_day(folder)
    exchange_all(folders, dice)
    assert len({streak(TODAY, daily_results(read_model(each))) for each in folders}) == 1
    assert not any(imported(exported(one), other) for one, other in permutations(folders, 2))
