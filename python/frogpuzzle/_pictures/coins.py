"""Pictures of Two Coins. The grid is drawn in units of one cell, then scaled."""

from collections.abc import Sequence
from itertools import pairwise
from textwrap import wrap

from .._words import several
from . import svg
from .picture import Picture
from .svg import MARGIN, tag

_MAX_SIDE = 100
_MAX_DRAWN_PRESSES = 2000
_MAX_NAMED_PRESSES = 40
_GRID_SIZE = 640
_LINE_HEIGHT = 18
_LEAST_WIDTH = 230

_WALL = "#44535a"
_GOLD = "#ffd23f"
_STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}

_Cell = tuple[int, int]
_Point = tuple[float, float]


def draw(
    rows: list[str], routes: Sequence[list[_Cell]], presses: Sequence[str], remark: str
) -> Picture:
    """`routes` holds each coin's cells, from its start for as long as it stays on the grid."""
    down = _window(len(rows), [route[0][0] for route in routes])
    across = _window(len(rows[0]), [route[0][1] for route in routes])
    shown = [row[across.start : across.stop] for row in rows[down.start : down.stop]]

    title, notes = "Two Coins", []
    if presses:
        fallen = sum(len(route) <= len(presses) for route in routes)
        outcome = ("no coin falls", "one coin falls", "both coins fall")[fallen]
        title += f", {several(len(presses), 'press')}: {outcome}"
        more = len(presses) - _MAX_NAMED_PRESSES
        notes.append(", ".join(presses[:_MAX_NAMED_PRESSES]) + f" and {more:,} more" * (more > 0))
    if len(presses) > _MAX_DRAWN_PRESSES:
        notes.append(f"abridged: routes of the first {_MAX_DRAWN_PRESSES:,} presses")
    if (len(down), len(across)) != (len(rows), len(rows[0])):
        cells = f"rows {down[0]} to {down[-1]}, columns {across[0]} to {across[-1]}"
        notes.append(f"abridged: {cells} of a {len(rows):,} x {len(rows[0]):,} grid")

    # A margin of one cell is where coins fall.
    height, width = len(down) + 2, len(across) + 2
    size = max(6, min(36, _GRID_SIZE // max(height, width)))
    inner = max(size * width, svg.text_width(title), _LEAST_WIDTH * bool(presses or remark))
    columns = int(inner / svg.text_width("n"))
    lines = [line for note in (remark, *notes) for line in wrap(note, columns)]
    top = MARGIN + _LINE_HEIGHT
    legend = top + size * height
    bottom = legend + (_LINE_HEIGHT + 6) * bool(presses)

    # The shifts keep the two routes from hiding each other.
    coins = [
        _coin(route, presses, down, across, colour, shift)
        for route, colour, shift in zip(routes, (svg.ORANGE, svg.BLUE), (-0.14, 0.14), strict=True)
    ]
    layers = (part for layer in zip(*coins, strict=True) for part in layer)
    starts = " and ".join(f"row {route[0][0]}, column {route[0][1]}" for route in routes)
    return svg.picture(
        inner + 2 * MARGIN,
        bottom + _LINE_HEIGHT * len(lines) + MARGIN,
        f"{title}. {remark}" if remark else title,
        "\n".join([*shown, f"Coins start at {starts}.", *notes]),
        svg.text(title, MARGIN, MARGIN + 11),
        svg.scaled(MARGIN + size, top + size, size, _floor_plan(shown), *layers),
        _legend(legend + 6) if presses else "",
        *(svg.text(line, MARGIN, bottom + 13 + _LINE_HEIGHT * i) for i, line in enumerate(lines)),
    )


def _window(cells: int, coins: list[int]) -> range:
    """Around both coins if they fit, or else around the first."""
    middle = sum(coins) // 2 + 1 if abs(coins[0] - coins[1]) < _MAX_SIDE - 1 else coins[0]
    first = max(0, min(middle - _MAX_SIDE // 2, cells - _MAX_SIDE))
    return range(cells)[first : first + _MAX_SIDE]


def _floor_plan(rows: list[str]) -> str:
    height, width = len(rows), len(rows[0])
    seams = [f"M{x} 0V{height}" for x in range(width + 1)]
    seams += [f"M0 {y}H{width}" for y in range(height + 1)]
    return "".join(
        [
            tag("rect", width=width, height=height, fill=svg.WHITE),
            tag("path", d="".join(seams), stroke=svg.PAPER, stroke_width=0.06),
            svg.runs(((row, top) for top, row in enumerate(rows)), "#", _WALL),
        ]
    )


def _legend(top: float) -> str:
    marks = {"starts": _start, "ends": _stay, "falls": _fall}
    return "".join(
        svg.scaled(MARGIN + 8 + 72 * place, top + 6, 20, mark((0, 0), svg.FAINT))
        + svg.text(name, MARGIN + 20 + 72 * place, top + 10, font_size=11, fill=svg.FAINT)
        for place, (name, mark) in enumerate(marks.items())
    )


def _coin(
    route: list[_Cell],
    presses: Sequence[str],
    down: range,
    across: range,
    colour: str,
    shift: float,
) -> tuple[str, str, str]:
    """What the window shows of a coin's start, its route and its end."""

    def is_shown(cell: _Cell) -> bool:
        return cell[0] in down and cell[1] in across

    def point(cell: _Cell, shift: float = shift) -> _Point:
        return cell[1] - across.start + 0.5 + shift, cell[0] - down.start + 0.5 + shift

    start = _start(point(route[0], 0), colour) if is_shown(route[0]) else ""
    cells = route[: _MAX_DRAWN_PRESSES + 1]
    end = _stay(point(cells[-1]), colour) if 0 < len(presses) <= _MAX_DRAWN_PRESSES else ""
    if len(route) <= min(len(presses), _MAX_DRAWN_PRESSES):
        rows, columns = _STEPS[presses[len(route) - 1]]
        cells = [*cells, (route[-1][0] + rows, route[-1][1] + columns)]
        end = _fall(point(cells[-1]), colour)
    steps = (step for step in dict.fromkeys(pairwise(cells)) if any(map(is_shown, step)))
    arrows = "".join(_arrow(point(a), point(b)) for a, b in steps if a != b)
    trail = svg.stroked("path", colour, 0.08, d=arrows) if arrows else ""
    return start, trail, end * is_shown(route[-1])


def _arrow(start: _Point, end: _Point) -> str:
    """A step, with its head past the middle so that a step back does not cover it."""
    (x, y), dx, dy = start, round(end[0] - start[0]), round(end[1] - start[1])
    barbs = [(-0.13 * dx + side * dy, -0.13 * dy + side * dx) for side in (0.11, -0.11)]
    head = "m{:g} {:g}".format(*barbs[0]) + f"l{-barbs[0][0]:g} {-barbs[0][1]:g}"
    head += "l{:g} {:g}".format(*barbs[1])
    return f"M{x:g} {y:g}l{dx} {dy}m{-0.34 * dx:g} {-0.34 * dy:g}{head}"


def _start(at: _Point, colour: str) -> str:
    return tag("circle", cx=at[0], cy=at[1], r=0.33, fill=_GOLD, stroke=colour, stroke_width=0.1)


def _stay(at: _Point, colour: str) -> str:
    return tag(
        "circle", cx=at[0], cy=at[1], r=0.17, fill=colour, stroke=svg.WHITE, stroke_width=0.04
    )


def _fall(at: _Point, colour: str) -> str:
    cross = f"M{at[0] - 0.2:g} {at[1] - 0.2:g}l.4 .4m0 -.4l-.4 .4"
    return svg.stroked("path", colour, 0.13, d=cross)
