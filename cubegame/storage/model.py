"""The player's progress in memory, which is all that screens and modes read."""

import threading
from collections import Counter, defaultdict
from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import Any, cast
from zlib import crc32

from cubegame.game.keeping.attempt import Attempt
from cubegame.game.keeping.entries import KIND_OF, AnyEntry, Entry
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.keeping.scorecard import Category, Scorecard
from cubegame.jobs import Answer, Arguments
from cubegame.rules.board import Board
from cubegame.storage.merging import additions
from cubegame.storage.progress import CURRENT, Progress, best_key

_SHELVES = 128  # ten years of keen play put about 300 attempts on each


class Model:
    """Any thread may call it, and no call touches the disk. Change nothing that it returns.

    The window changes it; the `Writer` brings in what the store holds, and takes what is unsaved.
    """

    def __init__(self) -> None:
        self.changes = 0  # grows whenever an answer may have changed
        self.card_changes = 0  # the same for scorecards, but not as one attempt is played on
        self.has_read = False  # the facts and each board's game are known
        self.is_complete = False  # and so is all the rest

        self._lock = threading.RLock()
        self._progress, self._unsaved = Progress(), Progress()
        self._dropped: set[str] = set()
        self._provisional: set[str] = set()  # facts that yield to those of a store not yet read
        self._by_task: defaultdict[str, dict[str, Attempt]] = defaultdict(dict)
        self._by_mode: defaultdict[str, dict[str, Attempt]] = defaultdict(dict)
        self._by_shelf: defaultdict[int, dict[str, Attempt]] = defaultdict(dict)
        self._last_put = ""
        self._versions: Counter[object] = Counter()  # by mode, by shelf, and by kind of entry
        self._worked_out: dict[object, tuple[int, Any]] = {}

    def attempt(self, id: str) -> Attempt | None:
        return self._progress.attempts.get(id)

    def attempts_at(self, task: str) -> list[Attempt]:
        with self._lock:
            return list(self._by_task.get(task, {}).values())

    def attempts_in(self, mode: str) -> list[Attempt]:
        with self._lock:
            return list(self._by_mode[mode].values())

    def worked_out(
        self, mode: str, work: Callable[[list[Attempt], *Arguments], Answer], *arguments: *Arguments
    ) -> Answer:
        """What a module's function makes of a mode's attempts, kept until one of them changes."""
        key = (work, *arguments)
        return self._cached(key, mode, lambda: work(self.attempts_in(mode), *arguments))

    def worked_out_in_parts(
        self, work: Callable[[list[Attempt], *Arguments], Answer], *arguments: *Arguments
    ) -> list[Answer]:
        """The same for every attempt that has had a move, as one answer for each shelf of them.

        A move changes one shelf, so only that is gone through again. A family shares a shelf.
        """

        def work_through(shelf: int) -> Answer:
            with self._lock:
                begun = [each for each in self._by_shelf[shelf].values() if each.card.begun]
            return work(begun, *arguments)

        return [
            self._cached((work, shelf, *arguments), shelf, partial(work_through, shelf))
            for shelf in range(_SHELVES)
        ]

    def scorecards(self) -> list[Scorecard]:
        """Of every attempt that has had a move, deleted ones too, last played first."""
        with self._lock:
            cards = [card for card, _ in self._progress.attempts.values() if card.begun]
        return sorted(cards, key=attrgetter("played"), reverse=True)

    def current(self, board: Board) -> Attempt | None:
        """The board's game in progress."""
        with self._lock:
            return self._progress.current(board)

    def last_board(self) -> Board:
        with self._lock:
            return self._progress.last_board

    def best(self, category: Category) -> int:
        return int(self.recall(best_key(category)) or 0)

    def entries(self, kind: type[AnyEntry]) -> dict[str, AnyEntry]:
        """By name."""

        def gather() -> dict[str, AnyEntry]:
            with self._lock:
                found = self._progress.entries.items()
                return {name: entry for (_, name), entry in found if isinstance(entry, kind)}

        return self._cached(kind, kind, gather)

    def recall(self, key: str) -> Any:
        """What was last remembered under this key, or None."""
        with self._lock:
            return self._progress.facts.get(key)

    def save(self, game: KeptGame) -> None:
        """Call after every change to the game or its scorecard."""
        attempt, card = game.as_attempt(), game.card
        if attempt != game.saved:
            self.put(attempt, game.saved)
            game.saved = attempt
        if card.counts and card.best > self.best(card.category):
            self.remember(best_key(card.category), card.best, firm=True)

    def put(self, attempt: Attempt, former: Attempt | None) -> None:
        """Saves an attempt that goes on from `former`. If an import came between, both are kept."""
        id = attempt.card.id
        with self._lock:
            held = self.attempt(id)
            self._change(Progress({id: attempt}))
            if held and held != former:
                self._change(additions(self._progress, Progress({id: held})))

    def delete(self, id: str) -> None:
        """Its moves go and its scorecard stays, so that no result falls."""
        with self._lock:
            if held := self.attempt(id):
                self._change(Progress({id: Attempt(replace(held.card, deleted=True))}))

    def drop(self, id: str) -> None:
        """Forgets a free game that never had a move."""
        with self._lock:
            if (held := self.attempt(id)) and not held.card.begun:  # an import may have come since
                self._dropped.add(id)
                del self._progress.attempts[id], self._by_shelf[_shelf_of(held)][id]
                self._unsaved.attempts.pop(id, None)

    def enter(self, name: str, entry: Entry) -> None:
        self._change(Progress(entries={(KIND_OF[type(entry)], name): entry}))

    def remember(self, key: str, value: object, firm: bool = False) -> None:
        """Keeps a small JSON value, such as which lessons are done.

        Before the store could be read, a stored value outranks it unless it is `firm`.
        """
        with self._lock:
            if firm:
                self._provisional.discard(key)
            elif not (self.has_read or key in self._progress.facts):
                self._provisional.add(key)
            if value != self.recall(key):
                self._change(Progress(facts={key: deepcopy(value)}))

    def take_in(self, stored: Progress, known: Progress, is_complete: bool = True) -> None:
        """Adds what the store holds, which held `known` before. What it lacks is then unsaved."""
        news = stored.beyond(known)
        with self._lock:
            for key in self._provisional & stored.facts.keys():
                self._progress.facts.pop(key, None)
            self._provisional.clear()
            self._merge(news)
            self._unsaved = self._progress.beyond(stored)
            self.has_read, self.is_complete = True, is_complete

    def unsaved(self) -> tuple[Progress, set[str]]:
        """What is to be written, and the ids of the attempts that are to be removed."""
        with self._lock:
            return self._unsaved.beyond(Progress()), set(self._dropped)

    def note_written(self, written: Progress) -> None:
        with self._lock:
            self._unsaved = self._unsaved.beyond(written)

    def _merge(self, news: Progress) -> None:
        """The store's attempts are merged among themselves already, so new ones are just added.

        Only one that this has too, or that claims a board, has anything to be settled.
        """
        claims = {id for key, id in news.facts.items() if key.startswith(CURRENT)}
        added, disputed = Progress(), Progress(entries=news.entries, facts=news.facts)
        for id, attempt in news.attempts.items():
            is_disputed = id in self._progress.attempts or id in claims
            (disputed if is_disputed else added).attempts[id] = attempt
        added.update(additions(self._progress, disputed))
        self._apply(added)

    def _change(self, changes: Progress) -> None:
        with self._lock:
            self._apply(changes)
            self._unsaved.update(changes)

    def _apply(self, changes: Progress) -> None:
        self._progress.update(changes)
        for id, attempt in changes.attempts.items():
            self._dropped.discard(id)
            shelf = _shelf_of(attempt)
            self._by_shelf[shelf][id] = attempt
            self._versions[shelf] += 1
            if attempt.card.task:
                self._by_task[attempt.card.task][id] = attempt
                self._by_mode[attempt.card.mode][id] = attempt
                self._versions[attempt.card.mode] += 1
            if id != self._last_put:
                self._last_put = id
                self.card_changes += 1
        self._versions.update(map(type, changes.entries.values()))
        self.changes += 1

    def _cached(self, key: object, topic: object, work: Callable[[], Answer]) -> Answer:
        version, kept = self._versions[topic], self._worked_out.get(key)
        if kept is None or kept[0] != version:
            kept = self._worked_out[key] = version, work()
        return cast(Answer, kept[1])


def _shelf_of(attempt: Attempt) -> int:
    return crc32(attempt.card.family.encode()) % _SHELVES
