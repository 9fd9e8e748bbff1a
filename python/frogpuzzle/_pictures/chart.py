"""A distribution as a bar chart: in text, in SVG and on matplotlib axes."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from .._libraries import axes
from . import svg
from .picture import Displayed, Picture
from .svg import MARGIN

_MAX_BARS = 64
_TEXT_BAR = 30
_SVG_BAR = 320
_ROW_HEIGHT = 17


def mean_of(counts: Sequence[float]) -> float:
    return sum(value * count for value, count in enumerate(counts)) / sum(counts)


def amount(count: float, error: float = 0) -> str:
    """All the digits, unless they are too many or not known."""
    return f"{round(count):,}" if count < (10**4 if error else 10**18) else f"{count:.3e}"


def _share(count: float, total: float) -> str:
    percent = 100 * count / total if count else 0
    if 0 < count < total and not 0.1 <= percent <= 99.9:
        return "<0.1%" if percent < 0.1 else ">99.9%"
    return f"{percent:.1f}%"


class _Bar(NamedTuple):
    label: str
    #: The columns to the right of the bar.
    figures: list[str]
    #: As a fraction of the longest bar.
    length: float
    is_rest: bool = False


def _estimated(count: float, error: float) -> list[str]:
    return [amount(count, error), f"{error / count:.1%}" if error else "exact"]


def _longest_figures(bars: list[_Bar]) -> list[str]:
    return [max(column, key=len) for column in zip(*(bar.figures for bar in bars), strict=True)]


class Chart(NamedTuple):
    """`counts[k]` things have the value `k`, and `rest` have none that is known."""

    title: str
    value_name: str
    things: str
    counts: Sequence[float]
    rest_label: str
    rest: int
    #: If the counts are estimates: their standard errors.
    errors: Sequence[float] | None = None

    def bars(self) -> list[_Bar]:
        """The column heads, then a bar for each value, or for each range if there are too many."""
        # Neighbouring estimates are not independent, so the error of their sum is not known.
        step = 1 if self.errors else max(1, -(-len(self.counts) // _MAX_BARS))
        groups = [range(len(self.counts))[i : i + step] for i in range(0, len(self.counts), step)]
        rows = [
            (
                f"{g[0]}-{g[-1]}" if len(g) > 1 else str(g[0]),
                sum(self.counts[g.start : g.stop]),
                False,
            )
            for g in groups
        ]
        if self.rest:
            rows.append((self.rest_label, self.rest, True))
        total, most = sum(self.counts) + self.rest, max((row[1] for row in rows), default=1) or 1
        bars = [_Bar(self.value_name, [self.things, *["error"] * bool(self.errors), "share"], 0)]
        for place, (label, count, is_rest) in enumerate(rows):
            figures = _estimated(count, self.errors[place]) if self.errors else [amount(count)]
            bars.append(_Bar(label, [*figures, _share(count, total)], count / most, is_rest))
        return bars

    def as_text(self) -> str:
        bars = self.bars()
        labels, widths = max(len(bar.label) for bar in bars), list(map(len, _longest_figures(bars)))
        lines = (
            f"{bar.label:>{labels}}  {'#' * round(bar.length * _TEXT_BAR):<{_TEXT_BAR}}  "
            + "  ".join(map(str.rjust, bar.figures, widths))
            for bar in bars
        )
        return "\n".join([self.title, *lines])

    def as_picture(self) -> Picture:
        bars = self.bars()
        labels = MARGIN + max(svg.text_width(bar.label) for bar in bars)
        widths = [svg.text_width(f" {figure:>6}") for figure in _longest_figures(bars)]
        edges = list(accumulate(widths, initial=labels + _SVG_BAR + 8))[1:]
        body = []
        for row, bar in enumerate(bars):
            y = MARGIN + 34 + row * _ROW_HEIGHT
            cells = [(bar.label, labels), *zip(bar.figures, edges, strict=True)]
            texts = (svg.text(content, x, y) for content, x in cells)
            body.append(svg.tag("g", *texts, fill=svg.INK if row else svg.FAINT))
            if bar.length:
                colour = svg.ORANGE if bar.is_rest else svg.GREEN
                length = max(1, bar.length * _SVG_BAR)
                body.append(
                    svg.tag("rect", x=labels + 8, y=y - 11, width=length, height=13, fill=colour)
                )
        return svg.picture(
            max(edges[-1], MARGIN + svg.text_width(self.title)) + MARGIN,
            2 * MARGIN + 20 + len(bars) * _ROW_HEIGHT,
            self.title,
            self.as_text(),
            svg.text(self.title, MARGIN, MARGIN + 11, font_weight="bold"),
            svg.tag("g", *body, text_anchor="end", font_size=12),
        )

    def draw_on(self, ax: axes.Axes) -> None:
        heights = [float(count) for count in self.counts]
        ax.bar(range(len(heights)), heights, yerr=self.errors, color=svg.GREEN)
        if self.rest:
            label = f"{self.rest_label}: {_share(self.rest, sum(self.counts) + self.rest)}"
            ax.bar([len(self.counts)], [float(self.rest)], color=svg.ORANGE, label=label)
            ax.legend()
        ax.locator_params(axis="x", integer=True)
        ax.set(title=self.title, xlabel=self.value_name, ylabel=self.things)


class Charted(Displayed):
    """Gives a class with a `_chart` its printed, notebook and matplotlib forms."""

    def _chart(self) -> Chart:
        raise NotImplementedError

    def _picture(self) -> Picture:
        return self._chart().as_picture()

    def __str__(self) -> str:
        return self._chart().as_text()

    def plot(self, ax: axes.Axes | None = None) -> axes.Axes:
        """Draw the bar chart on matplotlib axes, or on new ones, and return them.

        >>> distribution(12).plot().get_xlabel()
        'moves'
        """
        if ax is None:
            try:
                from matplotlib import pyplot
            except ImportError as error:
                how = "pip install matplotlib, or install frogpuzzle[plot]"
                raise ImportError(f"plot needs matplotlib: {how}") from error
            _, ax = pyplot.subplots()
        self._chart().draw_on(ax)
        return ax
