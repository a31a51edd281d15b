"""Stores 1 to 3 and progress file 1, read as today's progress. Only this knows their ways.

They kept games apart from each mode's own kind of result. Ids come from the contents, so that the
same store gives the same attempts whenever it is read, and importing it again adds nothing.

- Store 1: its one game in progress becomes the cube's, and its one Best becomes one for each rule.
  A helped game's first help is unknown, so its milestones do not count.
- Store 2: the editor's drafts go to My puzzles.
- Store 3 and progress file 1: results become attempts, with only an outcome where no moves were
  kept. A finished sprint stays in the calendar and the streak; an unfinished one is a past game.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from hashlib import blake2b
from typing import Any

from cubegame.game.formats.file_contents import fingerprint_of
from cubegame.game.formats.game_file import GameFileError, read_game_text
from cubegame.game.keeping.attempt import Attempt
from cubegame.game.keeping.entries import KeptMistake, OwnPuzzle, Rival, digest_of
from cubegame.game.keeping.scorecard import Scorecard
from cubegame.game.timeline import Recording
from cubegame.jobs import report_progress
from cubegame.rules.actions import ACTION_NAMED, ACTION_STORED_AS
from cubegame.rules.board import CUBE
from cubegame.rules.state import WINNING_TILE, State
from cubegame.storage import rows
from cubegame.storage.progress import BEST, CURRENT, LAST_BOARD, Progress, best_key, current_key

_SPRINT_GOAL = 256
_FINGERPRINT = re.compile("[0-9a-f]{16}")
_LONGEST_DEAL = 20_000  # tiles; how far a fingerprint's deal is searched for
_STILL_KEPT = (
    BEST,
    CURRENT,
    LAST_BOARD,
    "course_finished:",
    "challenge_sent:",
    "welcomed",
    "edge_merges_setting",
    "endless_spares",
    "puzzle_rule",
)

Values = dict[str, Any]


def from_old_tables(tables: rows.Tables) -> Progress:
    """Raises Damaged."""
    games = rows.attempts_from(tables["games"], tables["chunks"])
    for id, *_, revision, _ in tables["games"]:
        if revision == 0:  # its moves went to damage, and were not deleted by the player
            games[id].card.deleted = False
    results = rows.values_from(tables.get("results", []))
    return from_old_values(games, results, rows.values_from(tables["facts"]))


def from_old_values(games: dict[str, Attempt], results: Values, facts: Values) -> Progress:
    """It changes the games' scorecards."""
    facts = {key.removeprefix("remembered:"): value for key, value in facts.items()}
    facts = {key: value for key, value in facts.items() if value is not None}
    _from_version_1(games, results, facts)
    _from_version_2(results, facts)
    return _FromVersion3(games, results, facts).progress


def _from_version_1(games: dict[str, Attempt], results: Values, facts: Values) -> None:
    if current := facts.pop("current", None):
        facts[current_key(CUBE)] = current
    if best := facts.pop("best", None):  # one for both rules
        for card, _ in games.values():
            if card.counts and card.best > facts.get(best_key(card.category), 0):
                facts[best_key(card.category)] = card.best
        if best not in _under(BEST, facts).values():  # its game was lost to damage
            facts["best:cube3:on"] = best
    for name, moves in _under("puzzle:", facts).items():
        if type(moves) is int and moves > 0:  # par with hints earned a star too, and stars stay
            results[f"puzzle:{name}"] = {"moves": moves, "unhinted": moves}
    for day, result in _under("sprint:", facts).items():
        results[f"daily:{day}"] = result | {"kind": "sprint", "finished": True}


def _from_version_2(results: Values, facts: Values) -> None:
    drafts = _under("draft:", facts)
    if code := facts.get("editor_draft"):
        drafts[blake2b(code.encode(), digest_size=12).hexdigest()] = {"begun": 0, "code": code}
    for id, draft in drafts.items():
        results.setdefault(f"own_puzzle:{id}", draft)


class _FromVersion3:
    """Each kind of result becomes attempts or entries."""

    def __init__(self, games: dict[str, Attempt], results: Values, facts: Values) -> None:
        self._results, self._facts = results, facts
        kept = {key: value for key, value in facts.items() if key.startswith(_STILL_KEPT)}
        self.progress = Progress(games, facts=kept)
        for card, recording in games.values():
            if card.origin == "daily":
                is_sprint = recording.start and recording.start.dealt
                card.goal = _SPRINT_GOAL if is_sprint else WINNING_TILE
        self._entries()
        self._days()
        self._runs()
        self._puzzles()
        self._endless_puzzles()
        self._challenges()

    def _add(self, id: str, task: str, line: bytes = b"", **fields: Any) -> Scorecard:
        card = Scorecard(id, origin="puzzle", started=0.0, played=0.0, task=task)
        moves = sum(ACTION_STORED_AS[code].is_move for code in line)
        card = replace(card, moves=moves, begun=moves > 0, **fields)
        self.progress.attempts[id] = Attempt(card, Recording(line, len(line)))
        return card

    def _note_on_screen(self, fact: str, value: str, card: Scorecard) -> None:
        if self._facts.get(fact) == value:
            self.progress.facts["on_screen"] = card.id

    def _entries(self) -> None:
        entries = self.progress.entries
        for id, own in _under("own_puzzle:", self._results).items():
            puzzle = OwnPuzzle(own["begun"], "", own.get("sent", False))
            entries["own_puzzle", id] = puzzle.changed_to(own["code"])
        for name, mistake in _under("mistake:", self._results).items():
            entries["mistake", name] = KeptMistake(**mistake)
        for contest, rival in _under("challenge:", self._results).items():
            code = rival["code"]
            entries["rival", contest + digest_of(code)] = Rival(rival["opened"], contest, code)

    def _days(self) -> None:
        for day, result in _under("daily:", self._results).items():
            notes = {name: result[name] for name in ("coach", "late") if result.get(name)}
            outcome = {"ended": result.get("finished", False), "result": result.get("moves")}
            if result["kind"] == "sprint":  # its game, finished or not, stays as a past game
                if outcome["ended"]:
                    task = f"daily:{day}:sprint"
                    self._add(_id_of(task, result["game"]), task, notes=notes, **outcome)
                continue
            game = self.progress.attempts.get(result["game"])
            if game and (game.recording.start or outcome["ended"]):
                card = game.card
                card.helped, card.first_help = False, None  # only a review can have noted any
            else:
                card = self._add(result["game"], "", origin="daily", goal=WINNING_TILE)
            card.task, card.notes = f"daily:{day}", notes
            card.ended, card.result = outcome["ended"], outcome["result"]
            self._note_on_screen("daily_on_screen", day, card)

    def _runs(self) -> None:
        for id, run in _under("survival:", self._results).items():
            card = self._add(id, f"survival:{run['seed']}", bytes.fromhex(run["actions"]))
            card.started = card.played = run["started"]
            if run["finished"]:
                card.ended, card.result = True, run["cleared"]
            card.notes = {} if run["counts"] else {"known": True}
            card.from_elsewhere = id != self._facts.get("survival_last_played")
            self._note_on_screen("survival_on_screen", id, card)

    def _puzzles(self) -> None:
        solved = _under("puzzle:", self._results) | _under("own_result:", self._results)
        half_played = _under("puzzle_progress:", self._facts)
        half_played.pop("endless", None)
        without_deal = self._fingerprints_without_deal({*solved, *half_played})

        def task_named(name: str) -> str:
            if _FINGERPRINT.fullmatch(name):
                return f"puzzle:own:{without_deal.get(name, name)}"
            return f"puzzle:{name}"

        for name, best in solved.items():
            task = task_named(name)
            for moves in {best["moves"], best.get("unhinted")} - {None}:
                hinted = moves != best.get("unhinted")
                card = self._add(_id_of(task, moves, hinted), task, ended=True, result=moves)
                card.helped = card.hinted = hinted
        for name in half_played:
            self._half_played(_id_of(name), task_named(name), name)

    def _half_played(self, id: str, task: str, slot: str) -> Scorecard:
        progress = self._facts[f"puzzle_progress:{slot}"]
        actions = (ACTION_NAMED[name] for name in progress["actions"] if name in ACTION_NAMED)
        card = self._add(id, task, Recording.of(actions).line)
        hint_since = self._facts.get(f"puzzle_hint:{slot}") != progress.get("hint_before")
        card.helped = card.hinted = progress["hinted"] or hint_since
        return card

    def _fingerprints_without_deal(self, wanted: set[str]) -> dict[str, str]:
        """Version 3 put the deal into the fingerprint of a puzzle that has new tiles."""
        found: dict[str, str] = {}
        codes = (own["code"] for own in _under("own_puzzle:", self._results).values())
        for start, goal, _ in _puzzles_in(*codes):
            if start.new_tiles:
                report_progress()
                names = wanted.intersection(_fingerprints_with_deal(start, goal))
                found |= dict.fromkeys(names, fingerprint_of(start, goal))
        return found

    def _endless_puzzles(self) -> None:
        rated = _under("endless:", self._results)
        for name, result in rated.items():
            id = _id_of(name, *sorted(result.items()))
            self._add(id, f"endless:{name}", ended=True, notes=result)
        for start, goal, code in _puzzles_in(*self._facts.get("endless_queue", [])):
            if (name := fingerprint_of(start, goal)) not in rated:
                self._endless_puzzle_in_play(name, code)
                return

    def _endless_puzzle_in_play(self, name: str, code: str) -> None:
        id, task = _id_of("endless", name), f"endless:{name}"
        if self._facts.get("puzzle_progress:endless", {}).get("of") == name:
            card = self._half_played(id, task, "endless")
        else:
            card = self._add(id, task)
        worth = self._results.get(f"first_try:{name}", {}).get("worth", 1)
        card.notes = {"code": code} | ({"tried": True} if worth < 1 else {})
        card.helped = card.hinted = card.hinted or worth == 0

    def _challenges(self) -> None:
        for contest, own in _under("challenge_try:", self._results).items():
            task, line = f"race:{contest}", bytes.fromhex(own["actions"])
            if own["number"] > 1 and not own["finished"]:  # only the latest try was kept
                self._add(_id_of(task, "earlier"), task, ended=True)
            notes = {"aid": own["aid"]} if own["aid"] else {}
            id = _id_of(task, own["number"])
            card = self._add(id, task, line, ended=own["finished"], notes=notes)
            self._note_on_screen("challenge_on_screen", contest, card)


def _under(prefix: str, values: Values) -> Values:
    """Those whose key begins so, by the rest of it."""
    return {key[len(prefix) :]: value for key, value in values.items() if key.startswith(prefix)}


def _id_of(*facts: object) -> str:
    return blake2b(repr(facts).encode(), digest_size=12).hexdigest()


def _fingerprints_with_deal(start: State, goal: int) -> Iterator[str]:
    """One for each number of tiles that may have been dealt."""
    facts = repr((start.tiles, start.edge_merges, start.new_tiles, start.seed, goal))
    beginning = blake2b(facts.removesuffix(")").encode(), digest_size=8)
    for dealt in range(1, _LONGEST_DEAL):
        digest = beginning.copy()
        digest.update(b", %d)" % dealt)
        yield digest.hexdigest()


def _puzzles_in(*codes: str) -> Iterator[tuple[State, int, str]]:
    """The start and goal of each code that is a puzzle, with that code."""
    for code in filter(None, codes):
        with suppress(GameFileError):
            if (file := read_game_text(code)).goal:
                yield file.timeline.state, file.goal, code
