"""The floor, the coins and their routes, drawn in units of one cell."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from frogpuzzle._pictures import svg
from frogpuzzle._pictures.svg import tag

_WALL = "#44535a"
_GOLD = "#ffd23f"
_MAX_SIDE = 100
_OFFSETS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}

Cell = tuple[int, int]
_Point = tuple[float, float]


class Window(NamedTuple):
    """The rows and the columns of a grid that are drawn."""

    down: range
    across: range

    @classmethod
    def around(cls, coins: Sequence[Cell], rows: list[str]) -> "Window":
        """Returns a window that contains both coins if they fit, and otherwise the first."""

        def side(cells: int, a: int, b: int) -> range:
            middle = (a + b) // 2 + 1 if abs(a - b) < _MAX_SIDE - 1 else a
            first = max(0, min(middle - _MAX_SIDE // 2, cells - _MAX_SIDE))
            return range(cells)[first : first + _MAX_SIDE]

        return cls(*map(side, (len(rows), len(rows[0])), *coins))

    def crop(self, rows: list[str]) -> list[str]:
        return [rows[row][self.across.start : self.across.stop] for row in self.down]

    def note(self, rows: list[str]) -> str:
        """A caption that says which part is shown, or "" if the whole grid is."""
        down, across = self
        if (len(down), len(across)) == (len(rows), len(rows[0])):
            return ""
        cells = f"rows {down[0]} to {down[-1]}, columns {across[0]} to {across[-1]}"
        return f"abridged: {cells} of a {len(rows):,} x {len(rows[0]):,} grid"


class Coin(NamedTuple):
    """One coin, as a window of the grid shows it."""

    name: str
    #: The coin's cell at the start and after each press, until it falls.
    route: list[Cell]
    colour: str
    #: The route's offset from the centres of cells, so that the two routes do not overlap.
    shift: float
    window: Window

    def is_shown(self, cell: Cell) -> bool:
        return cell[0] in self.window.down and cell[1] in self.window.across

    def point(self, cell: Cell, shifts: float = 1) -> _Point:
        offset = 0.5 + shifts * self.shift
        down, across = self.window
        return cell[1] - across.start + offset, cell[0] - down.start + offset

    def edge(self, cell: Cell, press: str) -> _Point:
        """The point on the coin's route at which `press` would take it out of `cell`."""
        (x, y), (rows, columns) = self.point(cell), _OFFSETS[press]
        reach = 0.55 - self.shift * (rows + columns)
        return x + reach * columns, y + reach * rows

    def layers(
        self, presses: Sequence[str], part: range, starts: Sequence[Cell]
    ) -> tuple[str, str, str]:
        """The SVG for the start marker, route and end marker, for the press indices in `part`.

        An end marker on one of the `starts` moves into a corner, to keep off the coin's letter.
        """
        cells = self.route[part.start : part.stop + 1]
        first = start(self.point(cells[0], 0), self.colour) if self.is_shown(cells[0]) else ""
        is_last_shown = self.is_shown(cells[-1])
        # The route has no cell after the press that makes the coin fall.
        if len(cells) <= len(part):
            rows, columns = _OFFSETS[presses[part[-1]]]
            cells.append((cells[-1][0] + rows, cells[-1][1] + columns))
            end = fall(self.point(cells[-1]), self.colour)
        elif part:
            end = stay(self.point(cells[-1], 2.5 if cells[-1] in starts else 1), self.colour)
        else:
            end = ""
        arrows = "".join(
            _arrow(self.point(a), self.point(b))
            for a, b in dict.fromkeys(pairwise(cells))
            if a != b and (self.is_shown(a) or self.is_shown(b))
        )
        trail = svg.stroked("path", self.colour, 0.08, d=arrows) if arrows else ""
        return first, trail, end if is_last_shown else ""

    def position(self, presses: int) -> str:
        """The coin's row and column after this many presses, as text."""
        return "{}, {}".format(*self.route[presses]) if presses < len(self.route) else "falls"


def floor_plan(rows: list[str]) -> str:
    height, width = len(rows), len(rows[0])
    seams = [f"M{x} 0V{height}" for x in range(width + 1)]
    seams += [f"M0 {y}H{width}" for y in range(height + 1)]
    # Each run of walls in a row is one stroke, as thick as a cell.
    runs = ((y, run) for y, row in enumerate(rows) for run in re.finditer("#+", row))
    walls = (f"M{run.start()} {y}.5H{run.end()}" for y, run in runs)
    floor = tag("rect", width=width, height=height, fill=svg.WHITE)
    lines = tag("path", d="".join(seams), stroke=svg.FAINT, stroke_width=0.05)
    return floor + lines + tag("path", d="".join(walls), stroke=_WALL, fill="none")


def _arrow(base: _Point, tip: _Point) -> str:
    """The path from one cell to the next. Its head is off centre, so a return does not cover it."""
    (x, y), dx, dy = base, round(tip[0] - base[0]), round(tip[1] - base[1])
    barbs = [(-0.13 * dx + side * dy, -0.13 * dy + side * dx) for side in (0.11, -0.11)]
    head = "m{:g} {:g}".format(*barbs[0]) + f"l{-barbs[0][0]:g} {-barbs[0][1]:g}"
    head += "l{:g} {:g}".format(*barbs[1])
    return f"M{x:g} {y:g}l{dx} {dy}m{-0.34 * dx:g} {-0.34 * dy:g}{head}"


def start(at: _Point, colour: str, radius: float = 0.33) -> str:
    return tag("circle", cx=at[0], cy=at[1], r=radius, fill=_GOLD, stroke=colour, stroke_width=0.1)


def stay(at: _Point, colour: str) -> str:
    x, y = at
    return tag("circle", cx=x, cy=y, r=0.17, fill=colour, stroke=svg.WHITE, stroke_width=0.04)


def both_ways(at: _Point, colour: str) -> str:
    """An arrow that is followed there and back. Its two arrowheads form a ring."""
    ends = (at[0] - 0.5, at[1]), (at[0] + 0.5, at[1])
    return svg.stroked("path", colour, 0.08, d=_arrow(*ends) + _arrow(*ends[::-1]))


def fall(at: _Point, colour: str) -> str:
    cross = f"M{at[0] - 0.2:g} {at[1] - 0.2:g}l.4 .4m0 -.4l-.4 .4"
    return svg.stroked("path", colour, 0.13, d=cross)
