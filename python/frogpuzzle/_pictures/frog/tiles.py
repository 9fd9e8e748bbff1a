"""The frog and its tiles, in units of one cell."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from frogpuzzle._pictures import svg
from frogpuzzle._pictures.svg import tag

LEGEND_HEIGHT = 14

_BOARD_WIDTH = 820
_CELLS_PER_LINE = 34
# In pixels.
_SMALL_FROG = 15

_FROG = "".join(
    [
        *(tag("ellipse", cx=x, cy=0.74, rx=0.17, ry=0.21) for x in (0.18, 0.82)),
        tag("ellipse", cx=0.5, cy=0.68, rx=0.29, ry=0.27),
        tag("circle", cx=0.5, cy=0.76, r=0.16, fill="#d9f2a6", stroke="none"),
        *(tag("ellipse", cx=x, cy=0.94, rx=0.15, ry=0.05) for x in (0.24, 0.76)),
        tag("ellipse", cx=0.5, cy=0.43, rx=0.42, ry=0.23),
        *(tag("circle", cx=x, cy=0.2, r=0.16, fill=svg.WHITE) for x in (0.29, 0.71)),
        *(tag("circle", cx=x, cy=0.21, r=0.07, fill=svg.INK, stroke="none") for x in (0.3, 0.7)),
        tag("path", d="M.26 .46Q.5 .63 .74 .46", fill="none", stroke_linecap="round"),
    ]
)


def cell_size(cells: int, largest: int) -> int:
    return max(7, min(largest, _BOARD_WIDTH // cells))


def frog(x: float, y: float, size: int) -> str:
    """Draws the frog. A small one gets a bright cell behind it, to stand out among the tiles."""
    ground = ""
    if size < _SMALL_FROG:
        ground = tag("rect", x=0.05, width=0.9, height=1, fill="#b5f23d", stroke="none")
    # This green is light, so that a photocopy does not turn the frog into a black tile.
    looks = {"fill": "#74cc4e", "stroke": "#17501a", "stroke_width": "0.06"}
    return tag("g", ground, _FROG, transform=f"translate({x:g} {y:.6g})", **looks)


def tiles(rows: Sequence[tuple[str, float]], paper: str = svg.PAPER) -> str:
    """Rows of tiles, each with its top edge. Their outlines let a photocopy show the white ones.

    A shape for each tile would make a large picture too big for a notebook. So there are three
    layers of thick strokes, in tenths of a cell: a dark bar on each side of the frog, a smaller
    square for each white tile, and the gaps between the columns, which go through all rows at once.
    """
    bars, squares, first, last = [], [], 10 * rows[0][1], 10 * rows[-1][1] + 10
    for cells, top in rows:
        before, _, after = cells.partition("F")
        bars.append(f"M0 {10 * top + 5:g}h{10 * len(before)}m10 0h{10 * len(after)}")
        squares.append(f"M-1.5 {10 * top + 5:g}")
        squares += (f"m{10 * len(others) + 3} 0h7" for others in cells.split("W")[:-1])
    gaps = f"M-.7 {(first + last) / 2:g}" + "h1.4m8.6 0" * (
        1 + max(len(cells) for cells, _ in rows)
    )
    layers = (bars, svg.INK, 9.4), (squares, svg.WHITE, 7.8), ([gaps], paper, last - first)
    paths = (tag("path", d="".join(d), stroke=colour, stroke_width=w) for d, colour, w in layers)
    return tag("g", *paths, fill="none", transform="scale(.1)")


def flip_mark(x: float, y: float) -> str:
    return tag("circle", cx=x + 0.5, cy=y + 0.5, r=0.27, fill=svg.ORANGE)


def flip_legend(x: float, top: float) -> str:
    """Explains `flip_mark`, in pixels. It is `LEGEND_HEIGHT` high."""
    dot = tag("circle", cx=x + 5, cy=top + 10, r=4, fill=svg.ORANGE)
    return dot + svg.text("flipped tile", x + 14, top + 14, font_size=11, fill=svg.FAINT)


class Wrapping(NamedTuple):
    """A long board is wrapped like text, so that its cells stay large."""

    #: The number of cells on each line.
    across: int
    lines: int
    #: The distance between lines, in cells.
    pitch: float

    @classmethod
    def of(cls, cells: int, pitch: float) -> "Wrapping":
        lines = ceil(cells / _CELLS_PER_LINE)
        return cls(ceil(cells / lines), lines, pitch)

    @property
    def height(self) -> float:
        return 1 + self.pitch * (self.lines - 1)

    def corner(self, cell: int) -> tuple[int, float]:
        return cell % self.across, cell // self.across * self.pitch

    def tiles(self, cells: str, paper: str = svg.PAPER) -> str:
        """The tiles, and a thread from the end of each line to the start of the next."""
        starts = range(0, len(cells), self.across)
        turn = f"h.25v{self.pitch / 2:g}H-.25v{self.pitch / 2:g}h.25"
        thread = "".join(f"M{self.across} {self.corner(at)[1] + 0.5:g}{turn}" for at in starts[:-1])
        drawn = tiles([(cells[at : at + self.across], self.corner(at)[1]) for at in starts], paper)
        return drawn + svg.stroked("path", svg.BLUE, 0.1, d=thread) if thread else drawn
