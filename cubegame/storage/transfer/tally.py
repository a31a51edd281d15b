"""How much an export or an import has carried, and that in words."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

from cubegame.game.results import MistakeResult, OwnPuzzle, Result, ResultKey, SurvivalResult
from cubegame.game.scorecard import Scorecard
from cubegame.storage.transfer.facts import BEST
from cubegame.wording import tr, trn


def _is_listed(result: Result) -> bool:
    """False for what the player would look for in vain, such as a deleted puzzle."""
    match result:
        case OwnPuzzle(code="") | MistakeResult(closed=True) | SurvivalResult(actions=""):
            return False
    return True


class Tally(NamedTuple):
    games: int = 0
    days: int = 0
    puzzles: int = 0
    own_puzzles: int = 0
    runs: int = 0
    challenges: int = 0
    mistakes: int = 0
    bests: int = 0
    others: int = 0  # told of only when there is nothing else

    @classmethod
    def of(
        cls, cards: Iterable[Scorecard], results: Mapping[ResultKey, Result], facts: Iterable[str]
    ) -> Self:
        """`facts` are the keys of Bests and of remembered things."""
        cards, facts = list(cards), list(facts)
        kinds = Counter(kind for (kind, _), result in results.items() if _is_listed(result))
        named = (
            sum(not card.deleted for card in cards),
            kinds["daily"],
            kinds["puzzle"] + kinds["endless"] + kinds["own_result"],
            kinds["own_puzzle"],
            kinds["survival"],
            kinds["challenge"],
            kinds["mistake"],
            sum(key.startswith(BEST) for key in facts),
        )
        return cls(*named, len(cards) + len(results) + len(facts) - sum(named))

    def labels(self) -> list[str]:
        """One for each figure that is not 0, to be shown as a list."""
        labels = (
            trn("{count} game", "{count} games", self.games),
            trn("{count} daily result", "{count} daily results", self.days),
            trn("{count} puzzle result", "{count} puzzle results", self.puzzles),
            trn("{count} puzzle of your own", "{count} puzzles of your own", self.own_puzzles),
            trn("{count} Survival run", "{count} Survival runs", self.runs),
            trn("{count} challenge", "{count} challenges", self.challenges),
            trn("{count} mistake to practise", "{count} mistakes to practise", self.mistakes),
            trn("{count} best score", "{count} best scores", self.bests),
        )
        named = [label for label, count in zip(labels, self, strict=False) if count]
        return named or [tr("details of lessons, practice or earlier games")] * bool(self.others)
