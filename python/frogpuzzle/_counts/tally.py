"""Counts by difficulty, with the words that describe them."""

from collections.abc import Sequence
from typing import NamedTuple


class Tally(NamedTuple):
    """The data of a chart. `counts[k]` items have the value `k`, and `rest` have no known value.

    For example, `things` is "boards", `value_name` is "moves", and `rest_label` is "10+".
    """

    title: str
    #: The label in a legend.
    name: str
    value_name: str
    things: str
    total: int
    counts: Sequence[float]
    rest_label: str = ""
    rest: int = 0
    #: If the counts are estimates: their standard errors.
    errors: Sequence[float] | None = None

    def share(self, count: float) -> float:
        return count / self.total if count else 0.0

    def percentage(self, count: float) -> str:
        percent = 100 * self.share(count)
        if 0 < count < self.total and not 0.1 <= percent <= 99.9:
            return "<0.1%" if percent < 0.1 else ">99.9%"
        return f"{percent:.1f}%"
