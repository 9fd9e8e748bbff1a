"""The floor, the coins and their routes, drawn in units of one cell."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from . import svg
from .svg import tag

_WALL = "#44535a"
_GOLD = "#ffd23f"
_STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}

Cell = tuple[int, int]
_Point = tuple[float, float]


class Coin(NamedTuple):
    """One coin, as a window of the grid shows it."""

    #: Its cells, from the start for as long as it stays on the grid.
    route: list[Cell]
    colour: str
    #: Off the middle of each cell, so that the two routes do not hide each other.
    shift: float
    down: range
    across: range

    def is_shown(self, cell: Cell) -> bool:
        return cell[0] in self.down and cell[1] in self.across

    def point(self, cell: Cell, shifts: float = 1) -> _Point:
        offset = 0.5 + shifts * self.shift
        return cell[1] - self.across.start + offset, cell[0] - self.down.start + offset

    def layers(self, presses: Sequence[str], part: range) -> tuple[str, str, str]:
        """Its start, its route and its end, under that part of the presses."""
        cells = self.route[part.start : part.stop + 1]
        first = start(self.point(cells[0], 0), self.colour) * self.is_shown(cells[0])
        is_last_shown = self.is_shown(cells[-1])
        end = stay(self.point(cells[-1]), self.colour) if part else ""
        if len(cells) <= len(part):
            rows, columns = _STEPS[presses[part[-1]]]
            cells.append((cells[-1][0] + rows, cells[-1][1] + columns))
            end = fall(self.point(cells[-1]), self.colour)
        steps = (step for step in dict.fromkeys(pairwise(cells)) if any(map(self.is_shown, step)))
        arrows = "".join(_arrow(self.point(a), self.point(b)) for a, b in steps if a != b)
        trail = svg.stroked("path", self.colour, 0.08, d=arrows) if arrows else ""
        return first, trail, end * is_last_shown

    def badges(self, numbers: range, size: int) -> str:
        """Where it is after the presses with those numbers. In pixels, since text scales badly."""
        by_cell: dict[Cell, list[str]] = defaultdict(list)
        for number in numbers:
            by_cell[self.route[number]].append(str(number))
        badges = []
        for cell, visits in by_cell.items():
            # A number would hide the mark on its last cell.
            if self.is_shown(cell) and cell != self.route[: numbers.stop + 1][-1]:
                label = ",".join(visits) if len(visits) < 3 else f"{visits[0]},…"
                x, y = self.point(cell, 0)[0] * size, self.point(cell, 1.8)[1] * size
                width = svg.text_width(label, 10) + 4
                box = tag(
                    "rect", x=x - width / 2, y=y - 6, width=width, height=12, rx=4, fill=self.colour
                )
                badges += [box, svg.text(label, x, y + 3.6, fill=svg.WHITE)]
        style = {"text_anchor": "middle", "font_weight": "bold"}
        return tag("g", *badges, font_size=10, **style) if badges else ""


def floor_plan(rows: list[str]) -> str:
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


def _arrow(tail: _Point, tip: _Point) -> str:
    """A step, with its head past the middle so that a step back does not cover it."""
    (x, y), dx, dy = tail, round(tip[0] - tail[0]), round(tip[1] - tail[1])
    barbs = [(-0.13 * dx + side * dy, -0.13 * dy + side * dx) for side in (0.11, -0.11)]
    head = "m{:g} {:g}".format(*barbs[0]) + f"l{-barbs[0][0]:g} {-barbs[0][1]:g}"
    head += "l{:g} {:g}".format(*barbs[1])
    return f"M{x:g} {y:g}l{dx} {dy}m{-0.34 * dx:g} {-0.34 * dy:g}{head}"


def start(at: _Point, colour: str) -> str:
    return tag("circle", cx=at[0], cy=at[1], r=0.33, fill=_GOLD, stroke=colour, stroke_width=0.1)


def stay(at: _Point, colour: str) -> str:
    return tag(
        "circle", cx=at[0], cy=at[1], r=0.17, fill=colour, stroke=svg.WHITE, stroke_width=0.04
    )


def fall(at: _Point, colour: str) -> str:
    cross = f"M{at[0] - 0.2:g} {at[1] - 0.2:g}l.4 .4m0 -.4l-.4 .4"
    return svg.stroked("path", colour, 0.13, d=cross)
