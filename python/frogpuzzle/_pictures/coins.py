"""Pictures of Two Coins. The grid is drawn in units of one cell, then scaled."""

from collections.abc import Sequence
from textwrap import wrap

from . import svg
from .picture import Picture
from .svg import MARGIN, tag

_MAX_SIDE = 100
_MAX_DRAWN_PRESSES = 2000
_MAX_NAMED_PRESSES = 40
_GRID_SIZE = 640
_LINE_HEIGHT = 18

_WALL = "#44535a"
_GOLD = "#ffd23f"
_STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}

_Cell = tuple[int, int]


def draw(rows: list[str], routes: Sequence[list[_Cell]], presses: Sequence[str]) -> Picture:
    """`routes` holds each coin's cells, from its start for as long as it stays on the grid."""
    down = _window(len(rows), [route[0][0] for route in routes])
    across = _window(len(rows[0]), [route[0][1] for route in routes])
    shown = [row[across.start : across.stop] for row in rows[down.start : down.stop]]

    alt = "Two Coins"
    notes = []
    if presses:
        fallen = sum(len(route) <= len(presses) for route in routes)
        outcome = ("no coin falls", "one coin falls", "both coins fall")[fallen]
        alt += f", {len(presses):,} {'press' if len(presses) == 1 else 'presses'}: {outcome}"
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
    inner = max(size * width, svg.text_width(alt))
    lines = [line for note in notes for line in wrap(note, int(inner / svg.text_width("n")))]
    top = MARGIN + _LINE_HEIGHT
    bottom = top + size * height

    coins = (
        _coin(route, presses, colour, shift)
        for route, colour, shift in zip(routes, (svg.ORANGE, svg.BLUE), (-0.12, 0.12), strict=True)
    )
    # An inner <svg> cuts off what leaves the window.
    grid = tag(
        "svg",
        svg.scaled(across.start, down.start, 1, _floor_plan(shown)),
        *coins,
        x=MARGIN,
        y=top,
        width=size * width,
        height=size * height,
        viewBox=f"{across.start - 1} {down.start - 1} {width} {height}",
    )
    starts = " and ".join(f"row {route[0][0]}, column {route[0][1]}" for route in routes)
    return svg.picture(
        inner + 2 * MARGIN,
        bottom + _LINE_HEIGHT * len(lines) + MARGIN,
        alt,
        "\n".join([*shown, f"Coins start at {starts}.", *notes]),
        svg.text(alt, MARGIN, MARGIN + 11),
        grid,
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


def _coin(route: list[_Cell], presses: Sequence[str], colour: str, shift: float) -> str:
    """A coin at its start, and its route. `shift` keeps the two routes from hiding each other."""
    cells = route[: _MAX_DRAWN_PRESSES + 1]
    falls = len(route) <= len(presses) <= _MAX_DRAWN_PRESSES
    if falls:
        down, across = _STEPS[presses[-1]]
        cells = [*cells, (cells[-1][0] + down, cells[-1][1] + across)]
    points = [(column + 0.5 + shift, row + 0.5 + shift) for row, column in cells]
    x, y = points[-1]
    if falls:
        strokes = ([(x - 0.2, y - rise), (x + 0.2, y + rise)] for rise in (0.2, -0.2))
        end = "".join(svg.line(stroke, colour, 0.13) for stroke in strokes)
    else:
        end = tag("circle", cx=x, cy=y, r=0.17, fill=colour)
    row, column = route[0]
    coin = tag(
        "circle", cx=column + 0.5, cy=row + 0.5, r=0.33, fill=_GOLD, stroke=colour, stroke_width=0.1
    )
    return svg.line(points, colour, 0.11) + coin + end if presses else coin
