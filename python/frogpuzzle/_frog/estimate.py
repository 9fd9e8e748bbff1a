"""Estimating how many boards of one length need each number of moves."""

from __future__ import annotations

from dataclasses import dataclass
from typing import SupportsIndex

from frogpuzzle import _core
from frogpuzzle._counts.counted import Counted
from frogpuzzle._counts.tally import Tally
from frogpuzzle._frozen import copying
from frogpuzzle._progress import supervised
from frogpuzzle._seeds import Seed, key_of
from frogpuzzle._words import several


@copying("counts", "errors")
@dataclass(frozen=True)
class Estimate(Counted):
    """An estimate of the number of boards of one length at each difficulty.

    Its `mean` and other statistics are estimates too. It shows as a bar chart in a notebook, and
    when printed.

    Attributes:
        length: The number of cells in each board, including the frog's.
        total: The exact number of boards of this length.
        counts: About `counts[k]` boards need `k` moves, from 0 to the most that any needs.
        errors: The standard error of each count, or 0 where it is exact. About 19 in 20 of the
            others lie within two errors of the truth.

    >>> print(Estimate(5, 80, [55.0, 17.0, 8.0], [0.0, 2.0, 0.0]))
    Estimate for length 5: 80 boards, mean about 0.4 moves
    moves                                  boards  error  share
        0  ##############################      55  exact  68.8%
        1  #########                           17  11.8%  21.2%
        2  ####                                 8  exact  10.0%
    """

    __module__ = "frogpuzzle"

    length: int
    total: int
    counts: list[float]
    errors: list[float]

    def _tally(self) -> Tally:
        title = (
            f"Estimate for length {self.length}: {several(self.total, 'board')}, "
            f"mean about {self.mean:.1f} moves"
        )
        name = f"length {self.length}, estimated"
        return Tally(title, name, "moves", "boards", self.total, self.counts, errors=self.errors)


def estimate(
    length: SupportsIndex,
    *,
    seed: Seed = None,
    effort: SupportsIndex = 1,
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Estimate:
    """Estimate how many boards of `length` cells need each number of moves, up to length 128.

    Every difficulty gets a count and its standard error, however rare it is. The counts for the
    lowest and the highest difficulty are exact. `effort` is a whole number: four times as much
    takes up to four times as long, and halves the errors. A `seed`, as in `sample`, gives the same
    estimate on any number of threads.

    >>> curve = estimate(24, seed=1)
    >>> len(curve.counts) - 1, curve.counts[0], curve.errors[0]
    (25, 6648.0, 0.0)
    >>> abs(curve.counts[16] - distribution(24).counts[16]) < 3 * curve.errors[16]
    True
    """
    tiles = _core.tiles_in(length)
    with supervised("estimate", threads, progress) as control:
        counts, errors = zip(*_core.estimate(length, key_of(seed), effort, control), strict=True)
    return Estimate(tiles + 1, (tiles + 1) << tiles, list(counts), list(errors))
