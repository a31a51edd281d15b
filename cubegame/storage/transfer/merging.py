"""What an import changes in a store, by the rules in docs/storage.md. It touches no disk."""

from collections import defaultdict
from collections.abc import Set
from dataclasses import replace
from hashlib import blake2b

from cubegame.game.results import DailyResult, Result, ResultKey, settled
from cubegame.game.scorecard import Scorecard
from cubegame.rules.board import BOARDS, Board
from cubegame.storage import rows
from cubegame.storage.transfer import facts
from cubegame.storage.transfer.progress import Progress, WholeGame

_SHARED_DIGITS = 12  # of the ids of one game's versions


def family_of(card: Scorecard) -> tuple[str, str]:
    """What the versions of a game that was played on several computers have in common."""
    return card.id[:_SHARED_DIGITS], card.branch_of or card.id


class Merge:
    """The games, results and facts to write. `in_use` has the ids that open windows have locked."""

    def __init__(self, held: Progress, offered: Progress, in_use: Set[str]) -> None:
        self.held, self._offered, self._in_use = held, offered, in_use
        self.games: dict[str, WholeGame] = {}  # by the id that each was offered under
        self.results: dict[ResultKey, Result] = {}
        self.facts = facts.joined(held.facts, offered.facts)
        self._cards: dict[str, Scorecard] = {}  # what each offered game is kept as

        self._merge_games()
        for key, result in offered.results.items():
            if (standing := self._settled(key, result)) != held.results.get(key):
                self.results[key] = standing
        # For each board with no game under way here, the one that was under way there.
        self.to_continue = {
            board: game.card.id
            for board in BOARDS.values()
            if (game := self.games.get(offered.facts.get(rows.current_key(board), "")))
            and game.start
            and game.card.board is board
            and self._is_free(board)
        }
        last = BOARDS.get(offered.facts.get(rows.LAST_BOARD, "cube3"))
        is_newcomer = all(map(self._is_free, BOARDS.values()))
        self.last_board = last if is_newcomer and last in self.to_continue else None

    def __bool__(self) -> bool:
        return bool(self.games or self.results or self.facts)

    def _is_free(self, board: Board) -> bool:
        game = self.held.games.get(self.held.facts.get(rows.current_key(board), ""))
        return game is None or game.card.is_blank

    def _merge_games(self) -> None:
        held = self.held
        families: defaultdict[object, dict[str, WholeGame]] = defaultdict(dict)
        for game in held.games.values():
            families[family_of(game.card)][game.card.id] = game
        fixed = {
            *self._in_use,
            *(held.facts.get(rows.current_key(board)) for board in BOARDS.values()),
            *(
                each.game
                for (_, day), each in held.results.items()
                if isinstance(each, DailyResult) and (each.finished or self._is_open(day))
            ),
        }
        for game_id, game in self._offered.games.items():
            if not game.card.begun:
                continue
            family = families[family_of(game.card)]
            versions = sorted(family.values(), key=lambda each: each.card.id != game_id)
            if same := next((each for each in versions if _covers(each, game)), None):
                self._cards[game_id] = same.card
                continue
            earlier = (each for each in versions if _gives_way(each, game, each.card.id in fixed))
            if former := next(earlier, None):
                card = replace(game.card, id=former.card.id, branch_of=former.card.branch_of)
                game = family[card.id] = game._replace(card=card)
            elif game_id in held.games:
                game = _as_a_branch(game)
            self._cards[game_id] = game.card
            if former or game.card.id not in held.games:
                self.games[game_id] = game

    def _is_open(self, day: str) -> bool:
        return f"daily-{day}" in self._in_use

    def _settled(self, key: ResultKey, offered: Result) -> Result:
        held = self.held.results.get(key)
        if held and key[1] in self._in_use:  # a run of Survival that is on screen
            return held
        if isinstance(offered, DailyResult):
            card = self._cards.get(offered.game)
            offered = offered._replace(game=card.id) if card else offered
            if isinstance(held, DailyResult) and self._came_first(key[1], held, offered, card):
                return offered
        return settled(held, offered)

    def _came_first(
        self, day: str, held: DailyResult, offered: DailyResult, card: Scorecard | None
    ) -> bool:
        """Whether the other computer's attempt at a day takes the place of this one's."""
        if offered.game == held.game:
            return False
        own = self.held.games.get(held.game)
        if own is None:  # it never had a move
            return not held.finished and (offered.finished or card is not None)
        if card is None or not offered.finished or self._is_open(day):
            return False
        return (card.started, False) < (own.card.started, not held.finished)


def _is_lost(game: WholeGame) -> bool:
    """Whether a stored game's moves went to damage, and were not deleted by the player."""
    return game.start is None and game.revision == 0


def _is_as_good(card: Scorecard, other: Scorecard) -> bool:
    return card.best >= other.best and card.highest >= other.highest


def _goes_on_from(game: WholeGame, earlier: WholeGame) -> bool:
    return game.start == earlier.start and game.line.startswith(earlier.to_last_move)


def _covers(held: WholeGame, offered: WholeGame) -> bool:
    """Whether the offered version has nothing to add to the held one."""
    if not _is_as_good(held.card, offered.card) or (_is_lost(held) and offered.start):
        return False
    if held.start and offered.start:
        return _goes_on_from(held, offered)
    return held.card.played >= offered.card.played


def _gives_way(held: WholeGame, offered: WholeGame, is_fixed: bool) -> bool:
    """Whether the offered version can take the held one's place, with nothing lost."""
    if not (offered.start and _is_as_good(offered.card, held.card)):
        return False
    return _is_lost(held) or (not is_fixed and _goes_on_from(offered, held))


def _as_a_branch(game: WholeGame) -> WholeGame:
    """Under an id of its own, which is the same at every import."""
    card = game.card
    digits = blake2b(game.to_last_move + repr(card.played).encode(), digest_size=6).hexdigest()
    own = replace(card, id=card.id[:_SHARED_DIGITS] + digits, branch_of=card.branch_of or card.id)
    return game._replace(card=own)
