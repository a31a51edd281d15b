"""One line of results, and how it is printed."""

from typing import NamedTuple

_COLUMNS = "| {:<44} | {:>10} | {:<27} | {:>6} | {:<12} |"  # of a Markdown table
HEADING = _COLUMNS.format("What", "Game", "Baseline", "Ratio", "Target") + "\n" + "|---" * 5 + "|"
_PER_BASE_UNIT = {"ms": 1e3, "µs": 1e6, "MiB": 2**-20, "B": 1.0, "%": 100.0, "px": 1.0}


class Figure(NamedTuple):
    name: str
    value: float  # in seconds, bytes, or shares of a core
    baseline: float
    unit: str  # to print in
    against: str  # what the baseline is
    limit: float | None  # of the ratio; None for a figure that only informs

    @property
    def ratio(self) -> float:
        return self.value / self.baseline

    @property
    def missed(self) -> bool:
        return self.limit is not None and bool(self.ratio > self.limit)

    def __str__(self) -> str:
        factor = _PER_BASE_UNIT[self.unit]
        value, baseline = (
            f"{each * factor:.1f} {self.unit}" for each in (self.value, self.baseline)
        )
        target = "" if self.limit is None else f"{self.limit:g}{', MISSED' * self.missed}"
        ratio = f"{self.ratio:.3g}"
        return _COLUMNS.format(self.name, value, f"{baseline}, {self.against}", ratio, target)
