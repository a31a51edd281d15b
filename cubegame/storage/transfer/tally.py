"""How much an export or an import has carried, and that in words."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, Self

from cubegame.game.results import ResultKey
from cubegame.game.scorecard import Scorecard
from cubegame.storage.transfer.facts import BEST, DRAFT
from cubegame.wording import tr, trn


class Tally(NamedTuple):
    games: int = 0
    days: int = 0
    puzzles: int = 0
    own_puzzles: int = 0
    runs: int = 0
    bests: int = 0
    others: int = 0  # told of only when there is nothing else

    @classmethod
    def of(
        cls, cards: Iterable[Scorecard], results: Iterable[ResultKey], facts: Iterable[str]
    ) -> Self:
        """`facts` are the keys of Bests and of remembered things."""
        cards, facts = list(cards), list(facts)
        kinds = Counter(kind for kind, _ in results)
        named = (
            sum(not card.deleted for card in cards),
            kinds["daily"],
            kinds["puzzle"] + kinds["endless"],
            sum(key.startswith(DRAFT) for key in facts),
            kinds["survival"],
            sum(key.startswith(BEST) for key in facts),
        )
        return cls(*named, len(cards) + kinds.total() + len(facts) - sum(named))

    def labels(self) -> list[str]:
        """One for each figure that is not 0, to be shown as a list."""
        labels = (
            trn("{count} game", "{count} games", self.games),
            trn("{count} daily result", "{count} daily results", self.days),
            trn("{count} puzzle result", "{count} puzzle results", self.puzzles),
            trn("{count} puzzle of your own", "{count} puzzles of your own", self.own_puzzles),
            trn("{count} Survival run", "{count} Survival runs", self.runs),
            trn("{count} best score", "{count} best scores", self.bests),
        )
        named = [label for label, count in zip(labels, self, strict=False) if count]
        return named or [tr("details of lessons, practice or earlier games")] * bool(self.others)
