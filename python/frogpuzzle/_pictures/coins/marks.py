"""Finds what to say about an attempt at Two Coins: its verdict, and the presses to mark."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from frogpuzzle import _core
from frogpuzzle._pictures import review


class Mark(NamedTuple):
    """The first mistake, or the press that lost the game. One press may be both."""

    #: The index of the press.
    press: int
    loses_game: bool
    note: str

    def symbol(self, x: float, y: float, size: float) -> str:
        return (review.loss_mark if self.loses_game else review.mistake_mark)(x, y, size)


def judged(rows: list[str], presses: Sequence[str]) -> tuple[str, list[Mark]]:
    """Returns the verdict on some legal presses, and their marks."""
    _, used, optimal, remaining, first_mistake = _core.coins_grade(rows, presses)
    if optimal is None:
        return "not solved; the grid is impossible", []

    def remaining_after(index: int) -> int | None:
        return _core.coins_grade(rows, presses[: index + 1])[3]

    def mark(index: int) -> Mark:
        left = remaining_after(index)
        # Before the first mistake, every press brought the goal one closer.
        effect = "loses the game" if left is None else f"wastes {index + 1 + left - optimal}"
        better = review.advice(_core.coins_hints(rows, presses[:index]))
        prefix = "first mistake: " if index == first_mistake else ""
        note = f"{prefix}press {index + 1:,} ({presses[index]}) {effect}; {better}"
        return Mark(index, left is None, note)

    to_mark = set() if first_mistake is None else {first_mistake}
    if remaining is None:
        # A game that cannot be won stays so, which allows a binary search.
        lost = bisect_left(range(used), True, key=lambda index: remaining_after(index) is None)
        to_mark.add(lost)
        verdict = f"not solved; press {lost + 1:,} lost the game"
    else:
        verdict = review.verdict("press", used, optimal, remaining)
    return verdict, list(map(mark, sorted(to_mark)))
