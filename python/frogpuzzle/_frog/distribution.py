"""How many boards of one length need each number of moves."""

from dataclasses import dataclass

from frogpuzzle._counts.counted import Counted
from frogpuzzle._counts.tally import Tally
from frogpuzzle._frozen import copying
from frogpuzzle._words import several


@copying("counts")
@dataclass(frozen=True)
class Distribution(Counted):
    """The exact number of boards of one length at each difficulty.

    `distribution` returns one. It shows as a bar chart in a notebook, and when printed. It
    also has `shares`, `mean`, `std`, `quantile`, `plot`, `to_pandas` and `to_polars`.

    Attributes
    ----------
    length : int
        The number of cells in a board, counting the frog's.
    counts : list of int
        `counts[k]` boards need `k` moves. It stops at the last count that is not 0.
    beyond : int
        The number of boards that need `limit` moves or more. It is 0 if there was no limit.

    Examples
    --------
    >>> print(distribution(6, limit=3))
    Length 6: 192 boards
    moves                                  boards  share
        0  ##############################      96  50.0%
        1  ##############                      46  24.0%
        2  #############                       42  21.9%
       3+  ##                                   8   4.2%
    """

    __module__ = "frogpuzzle"

    length: int
    counts: list[int]
    beyond: int

    @property
    def total(self) -> int:
        """The number of boards of this length.

        Examples
        --------
        >>> distribution(6).total
        192
        """
        return sum(self.counts) + self.beyond

    def _is_cut_off(self) -> bool:
        return self.beyond > 0

    def _tally(self) -> Tally:
        title = f"Length {self.length}: {several(self.total, 'board')}"
        if self.mean is not None:
            title += f", mean {self.mean:.2f} moves"
        name, rest = f"length {self.length}", f"{len(self.counts)}+"
        return Tally(title, name, "moves", "boards", self.total, self.counts, rest, self.beyond)
