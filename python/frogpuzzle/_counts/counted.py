"""The base class of every kind of distribution."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate
from math import sqrt
from typing import Any

from frogpuzzle._displayed import Displayed
from frogpuzzle._errors import InvalidInputError
from frogpuzzle._libraries import axes, pd, pl
from frogpuzzle._pictures.picture import Picture

from . import plot
from .tally import Tally


class Counted(Displayed):
    """A mixin that builds statistics, data frames and charts from `counts` and `_tally`."""

    counts: Sequence[float]

    def _tally(self) -> Tally:
        raise NotImplementedError

    def _length(self) -> int | None:
        return getattr(self, "length", None)

    def _is_cut_off(self) -> bool:
        return False

    @property
    def shares(self) -> list[float]:
        """Each count divided by `total`.

        Examples
        --------
        >>> distribution(4).shares
        [0.875, 0.125]
        """
        return list(map(self._tally().share, self.counts))

    @property
    def mean(self) -> float | None:
        """The mean difficulty, or None if `limit` left the difficulty of some boards unknown.

        For Two Coins it is over the placements that can be solved, and None if none can.

        Examples
        --------
        >>> distribution(4).mean, distribution(4, limit=1).mean
        (0.125, None)
        """
        if self._is_cut_off() or not any(self.counts):
            return None
        return sum(value * count for value, count in enumerate(self.counts)) / sum(self.counts)

    @property
    def std(self) -> float | None:
        """The standard deviation of the difficulty, or None where `mean` is None.

        Examples
        --------
        >>> round(distribution(20).std, 2)
        2.65
        """
        if (mean := self.mean) is None:
            return None
        whole = sum(self.counts)
        return sqrt(sum((k - mean) ** 2 * (count / whole) for k, count in enumerate(self.counts)))

    def quantile(self, q: float | Fraction | Decimal) -> int | None:
        """Return the lowest difficulty whose cumulative share of the total is at least `q`.

        Parameters
        ----------
        q : float, Fraction or Decimal
            A share from 0 to 1. For example, 0.5 gives the median.

        Returns
        -------
        int or None
            A number of moves or presses. It is None if it is `limit` or more, or if too few
            coin placements can be solved.

        Raises
        ------
        InvalidInputError
            If `q` is outside that range.

        Examples
        --------
        >>> distribution(20).quantile(0.5), distribution(20, limit=10).quantile(0.5)
        (12, None)
        """
        if not 0 <= q <= 1:
            raise InvalidInputError(f"q must be a share from 0 to 1, not {q!r}")
        # Use exact fractions, since the hardest boards are too few to change a sum of floats.
        sums = list(accumulate(map(Fraction, [*self.counts, self._tally().rest])))
        whole = sums.pop()
        # A float `q` is a rounded share, so it is compared with shares that are rounded likewise.
        is_exact = q == 1 or isinstance(q, Fraction | Decimal)
        for value, below in enumerate(sums):
            if below and (below / whole if is_exact else float(below / whole)) >= q:
                return value
        return None

    def _columns(self) -> dict[str, list[Any]]:
        tally, length = self._tally(), self._length()
        counts = [*tally.counts, tally.rest] if tally.rest else list(tally.counts)
        columns: dict[str, list[Any]] = {} if length is None else {"length": [length] * len(counts)}
        columns[tally.value_name] = [*range(len(tally.counts)), None][: len(counts)]
        columns[tally.things] = counts
        columns["share"] = list(map(tally.share, counts))
        if tally.errors:
            columns["error"] = list(tally.errors)
        return columns

    def _typed_columns(self, whole: Any, nullable: Any, real: Any) -> list[tuple[str, Any, Any]]:
        """Each column's name, values and dtype. Counts are floats, as they can exceed 64 bits."""
        # Any coin grid may have impossible placements, but only a limit hides a frog board's moves.
        kinds = {
            "length": whole,
            "presses": nullable,
            "moves": nullable if self._is_cut_off() else whole,
        }
        return [
            (name, cells, kinds[name]) if name in kinds else (name, list(map(float, cells)), real)
            for name, cells in self._columns().items()
        ]

    def to_pandas(self) -> pd.DataFrame:
        """Return a pandas frame with a row for each difficulty.

        Returns
        -------
        pandas.DataFrame
            The columns are `length` (only for the frog), `moves` or `presses`, the count as
            a float in `boards` or `placements`, and `share`. An estimate also has the
            standard `error`. Boards past `limit`, or impossible placements, form one last
            row with a null difficulty.

        Examples
        --------
        >>> distribution(4, limit=1).to_pandas()
           length  moves  boards  share
        0       4      0    28.0  0.875
        1       4   <NA>     4.0  0.125
        """
        import pandas as pd

        columns = self._typed_columns("int64", "Int64", "float64")
        return pd.DataFrame({name: pd.Series(cells, dtype=kind) for name, cells, kind in columns})

    def to_polars(self) -> pl.DataFrame:
        """Return a polars frame with a row for each difficulty.

        Returns
        -------
        polars.DataFrame
            The columns are `length` (only for the frog), `moves` or `presses`, the count as
            a float in `boards` or `placements`, and `share`. An estimate also has the
            standard `error`. Boards past `limit`, or impossible placements, form one last
            row with a null difficulty.

        Examples
        --------
        >>> distribution(4, limit=1).to_polars().rows()
        [(4, 0, 28.0, 0.875), (4, None, 4.0, 0.125)]
        """
        import polars as pl

        columns = self._typed_columns(pl.Int64, pl.Int64, pl.Float64)
        return pl.DataFrame([pl.Series(name, cells, dtype=kind) for name, cells, kind in columns])

    def plot(
        self,
        ax: axes.Axes | None = None,
        *,
        share: bool | None = None,
        log: bool | None = None,
        label: str | None = None,
        **style: Any,
    ) -> axes.Axes:
        """Draw a bar chart with matplotlib, which must be installed.

        Several charts on the same axes become outlines in their own colours, with a legend.

        Parameters
        ----------
        ax : matplotlib.axes.Axes, optional
            Where to draw. By default it makes a new figure.
        share : bool, optional
            Whether to draw shares of the total in place of counts. By default it follows
            the earlier charts on these axes, and otherwise draws counts.
        log : bool, optional
            Whether the y axis is logarithmic. By default it is, if some bar would otherwise
            vanish.
        label : str, optional
            This chart's name in the legend.
        **style
            Other keywords, such as `color`, which go to `Axes.bar`.

        Returns
        -------
        matplotlib.axes.Axes
            The axes that were drawn on.

        Raises
        ------
        InvalidInputError
            If `share` disagrees with an earlier chart on the same y axis.

        Examples
        --------
        >>> ax = distribution(12).plot()
        >>> distribution(20).plot(ax, label="twenty").get_yscale()
        'log'
        """
        ax = plot.new_axes() if ax is None else ax
        plot.draw(self._tally(), ax, share, log, label, style)
        return ax

    def _picture(self) -> Picture:
        from . import chart

        return chart.as_picture(self._tally())

    def __str__(self) -> str:
        from . import chart

        return chart.as_text(self._tally())
