"""Pictures of Two Coins.

A long route crosses itself, so it is cut into parts with a panel each. Numbers on the routes match
those in the list of presses under the panel.
"""

from collections.abc import Sequence
from math import ceil
from textwrap import wrap
from typing import NamedTuple

from .._words import several
from . import coin_shapes, svg
from .coin_shapes import Cell, Coin
from .picture import Picture
from .svg import MARGIN

_MAX_SIDE = 100
_MAX_DRAWN_PRESSES = 2000
_PRESSES_A_PANEL = 25
_MAX_PANELS = 8
# A larger grid has one panel, since several would be too small to read.
_MAX_SIDE_OF_PANELS = 30
_MAX_NAMED_PRESSES = _PRESSES_A_PANEL * _MAX_PANELS
_PRESSES_A_LINE = 5

# In pixels.
_GRID_SIZE, _PANEL_SIZE = 640, 480
_LEAST_NUMBERED_CELL = 14
_LINE_HEIGHT = 18
_LEAST_WIDTH = 300


class _Panel(NamedTuple):
    #: The indices of its presses.
    part: range
    #: The numbers, from 1, of the presses after which the coins are marked.
    marked: range
    lines: list[str]


def draw(
    rows: list[str], routes: Sequence[list[Cell]], presses: Sequence[str], remark: str
) -> Picture:
    """`routes` holds each coin's cells, from its start for as long as it stays on the grid."""
    down = _window(len(rows), [route[0][0] for route in routes])
    across = _window(len(rows[0]), [route[0][1] for route in routes])
    shown = [row[across.start : across.stop] for row in rows[down.start : down.stop]]
    looks = zip(routes, (svg.ORANGE, svg.BLUE), (-0.14, 0.14), strict=True)
    coins = [Coin(route, colour, shift, down, across) for route, colour, shift in looks]
    title, notes = _title(routes, presses), _notes(rows, down, across, presses)

    # A margin of one cell is where coins fall.
    height, width = len(down) + 2, len(across) + 2
    panels = _panels(presses, max(len(down), len(across)) <= _MAX_SIDE_OF_PANELS)
    room = _GRID_SIZE if len(panels) == 1 else _PANEL_SIZE
    size = max(6, min(36, room // max(height, width)))
    panel_width = max(size * width, _LEAST_WIDTH * bool(presses or remark))
    panel_height = size * height + _LINE_HEIGHT * max(len(panel.lines) for panel in panels)

    body = [svg.text(title, MARGIN, MARGIN + 11)]
    for number, panel in enumerate(panels):
        left = MARGIN + number % 2 * panel_width
        top = MARGIN + _LINE_HEIGHT + number // 2 * panel_height
        by_layer = zip(*(coin.layers(presses, panel.part) for coin in coins), strict=True)
        layers = (shape for layer in by_layer for shape in layer)
        body.append(
            svg.scaled(left + size, top + size, size, coin_shapes.floor_plan(shown), *layers)
        )
        if panel.marked and size >= _LEAST_NUMBERED_CELL:
            badges = (coin.badges(panel.marked, size) for coin in coins)
            body.append(svg.scaled(left + size, top + size, 1, *badges))
        body += _lines(panel.lines, left + size * (len(panels) > 1), top + size * height)

    inner = max(panel_width * min(2, len(panels)), svg.text_width(title))
    bottom = top + panel_height
    if presses:
        body.append(_legend(bottom + 6))
        bottom += _LINE_HEIGHT + 6
    lines = [
        line for note in (remark, *notes) for line in wrap(note, int(inner / svg.text_width("n")))
    ]
    starts = " and ".join(f"row {route[0][0]}, column {route[0][1]}" for route in routes)
    listed = (line for panel in panels for line in panel.lines)
    return svg.picture(
        inner + 2 * MARGIN,
        bottom + _LINE_HEIGHT * len(lines) + MARGIN,
        f"{title}. {remark}" if remark else title,
        "\n".join([*shown, f"Coins start at {starts}.", *listed, *notes]),
        *body,
        *_lines(lines, MARGIN, bottom),
    )


def _title(routes: Sequence[list[Cell]], presses: Sequence[str]) -> str:
    if not presses:
        return "Two Coins"
    fallen = sum(len(route) <= len(presses) for route in routes)
    outcome = ("no coin falls", "one coin falls", "both coins fall")[fallen]
    return f"Two Coins, {several(len(presses), 'press')}: {outcome}"


def _notes(rows: list[str], down: range, across: range, presses: Sequence[str]) -> list[str]:
    notes = []
    if len(presses) > _MAX_NAMED_PRESSES:
        notes.append(f"abridged: names of the first {_MAX_NAMED_PRESSES} presses")
    if len(presses) > _MAX_DRAWN_PRESSES:
        notes.append(f"abridged: routes of the first {_MAX_DRAWN_PRESSES:,} presses")
    if (len(down), len(across)) != (len(rows), len(rows[0])):
        cells = f"rows {down[0]} to {down[-1]}, columns {across[0]} to {across[-1]}"
        notes.append(f"abridged: {cells} of a {len(rows):,} x {len(rows[0]):,} grid")
    return notes


def _panels(presses: Sequence[str], may_be_several: bool) -> list[_Panel]:
    drawn = range(min(len(presses), _MAX_DRAWN_PRESSES))
    most = _MAX_PANELS if may_be_several else 1
    # In every panel, about five numbers on each route.
    scale = max(1, ceil(len(drawn) / (_PRESSES_A_PANEL * most)))
    each, stride = _PRESSES_A_PANEL * scale, _PRESSES_A_LINE * scale
    if len(presses) <= _PRESSES_A_LINE:
        stride = 1
    parts = [drawn[first : first + each] for first in drawn[::each]] or [drawn]
    return [
        _Panel(part, range(part.start + stride, part.stop, stride), _named(presses, part))
        for part in parts
    ]


def _named(presses: Sequence[str], part: range) -> list[str]:
    lines = []
    for first in range(part.start, min(part.stop, _MAX_NAMED_PRESSES), _PRESSES_A_LINE):
        names = presses[first : first + _PRESSES_A_LINE]
        numbers = f"{first + 1}" + f"-{first + len(names)}" * (len(names) > 1)
        lines.append(f"{numbers}: {', '.join(names)}")
    return lines


def _lines(lines: list[str], left: float, top: float) -> list[str]:
    return [svg.text(line, left, top + 13 + _LINE_HEIGHT * i) for i, line in enumerate(lines)]


def _window(cells: int, coins: list[int]) -> range:
    """Around both coins if they fit, or else around the first."""
    middle = sum(coins) // 2 + 1 if abs(coins[0] - coins[1]) < _MAX_SIDE - 1 else coins[0]
    first = max(0, min(middle - _MAX_SIDE // 2, cells - _MAX_SIDE))
    return range(cells)[first : first + _MAX_SIDE]


def _legend(top: float) -> str:
    marks = {"starts": coin_shapes.start, "ends": coin_shapes.stay, "falls": coin_shapes.fall}
    return "".join(
        svg.scaled(MARGIN + 8 + 72 * place, top + 6, 20, mark((0, 0), svg.FAINT))
        + svg.text(name, MARGIN + 20 + 72 * place, top + 10, font_size=11, fill=svg.FAINT)
        for place, (name, mark) in enumerate(marks.items())
    )
