"""A distribution as a bar chart, in text and in SVG."""

from itertools import accumulate
from typing import NamedTuple

from frogpuzzle._pictures import svg
from frogpuzzle._pictures.picture import Picture
from frogpuzzle._pictures.svg import MARGIN
from frogpuzzle._words import amount

from .tally import Tally

_MAX_BARS = 64
_TEXT_BAR = 30
_SVG_BAR = 320
_ROW_HEIGHT = 17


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


def _bars(tally: Tally) -> list[_Bar]:
    """Returns a header row, then a bar for each value, or for each range if there are many."""
    # Never group estimates: neighbours are correlated, so the error of their sum is unknown.
    stride = 1 if tally.errors else max(1, -(-len(tally.counts) // _MAX_BARS))
    groups = [range(len(tally.counts))[i : i + stride] for i in range(0, len(tally.counts), stride)]
    rows = [
        (
            f"{g[0]}-{g[-1]}" if len(g) > 1 else str(g[0]),
            sum(tally.counts[g.start : g.stop]),
            False,
        )
        for g in groups
    ]
    if tally.rest:
        rows.append((tally.rest_label, tally.rest, True))
    most = max((row[1] for row in rows), default=1) or 1
    header = [tally.things, "error", "share"] if tally.errors else [tally.things, "share"]
    bars = [_Bar(tally.value_name, header, 0)]
    for index, (label, count, is_rest) in enumerate(rows):
        figures = _estimated(count, tally.errors[index]) if tally.errors else [amount(count)]
        bars.append(_Bar(label, [*figures, tally.percentage(count)], count / most, is_rest))
    return bars


def as_text(tally: Tally) -> str:
    bars = _bars(tally)
    labels, widths = max(len(bar.label) for bar in bars), list(map(len, _longest_figures(bars)))
    lines = (
        f"{bar.label:>{labels}}  {'#' * round(bar.length * _TEXT_BAR):<{_TEXT_BAR}}  "
        + "  ".join(map(str.rjust, bar.figures, widths))
        for bar in bars
    )
    return "\n".join([tally.title, *lines])


def as_picture(tally: Tally) -> Picture:
    bars = _bars(tally)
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
        max(edges[-1], MARGIN + svg.text_width(tally.title)) + MARGIN,
        2 * MARGIN + 20 + len(bars) * _ROW_HEIGHT,
        tally.title,
        as_text(tally),
        svg.text(tally.title, MARGIN, MARGIN + 11, font_weight="bold"),
        svg.tag("g", *body, text_anchor="end", font_size=12),
    )
