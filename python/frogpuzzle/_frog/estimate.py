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

    `estimate` returns one. It shows as a bar chart in a notebook, and when printed. It also
    has `shares`, `mean`, `std`, `quantile`, `plot`, `to_pandas` and `to_polars`. Those are
    estimates too.

    Attributes
    ----------
    length : int
        The number of cells in a board, counting the frog's.
    total : int
        The exact number of boards of this length.
    counts : list of float
        About `counts[k]` boards need `k` moves, from 0 to the most that any needs.
    errors : list of float
        The standard error of each count, in boards, or 0 where it is exact. About 19 in 20
        of the other counts lie within two errors of the truth.

    Examples
    --------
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
    """Estimate how many boards of a length need each number of moves.

    Every difficulty gets a count and its standard error, however rare it is. The counts up
    to 12 moves and at the most moves are exact. Length 100 takes about ten seconds.

    Parameters
    ----------
    length : int
        The number of cells in a board, counting the frog's.
    seed : int, sequence of int or numpy.random.Generator, optional
        Makes the result repeatable. Within one release, the same arguments and seed give
        the same result on every platform. If any other argument differs, the results are
        unrelated. A generator advances, and a `BitGenerator` or `SeedSequence` acts as its
        `default_rng`. By default every call gives a new result.
    effort : int, default 1
        How much work to do, from 1 to 10,000. Four times the effort takes up to four times
        as long, and halves the errors.
    threads : int, optional
        The most threads to use. The default is one for each core. The result does not
        depend on it.
    progress : bool, optional
        True shows a progress bar, and False hides it. By default a bar appears after one
        second, in a terminal or in Jupyter.

    Returns
    -------
    Estimate
        The counts and their standard errors, with statistics and charts.

    Raises
    ------
    TooLargeError
        If `length` is over 128.

    Examples
    --------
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
