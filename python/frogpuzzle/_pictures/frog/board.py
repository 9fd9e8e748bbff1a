"""One board. A long one is wrapped into lines."""

from frogpuzzle._pictures import svg
from frogpuzzle._pictures.picture import Picture
from frogpuzzle._pictures.svg import CAPTION_HEIGHT, MARGIN

from .excerpt import Section
from .tiles import Wrapping, cell_size, frog

# The distance between the lines of a wrapped board, in cells.
_LINE_PITCH = 1.5


def wrapping_of(cells: str) -> Wrapping:
    return Wrapping.of(len(cells), _LINE_PITCH)


def wrapped(cells: str, wrapping: Wrapping, size: int, paper: str = svg.PAPER) -> str:
    return wrapping.tiles(cells, paper) + frog(*wrapping.corner(cells.index("F")), size)


def draw(shown: Section, title: str) -> Picture:
    (row,) = shown.rows
    wrapping = wrapping_of(row.cells)
    size = cell_size(wrapping.across, 44)
    top = MARGIN + (CAPTION_HEIGHT if shown.note else 0)
    return svg.picture(
        2 * MARGIN + size * wrapping.across,
        top + size * wrapping.height + MARGIN,
        title,
        f"{row.cells} {shown.note}".strip(),
        svg.text(shown.note, MARGIN, top - 10) if shown.note else "",
        svg.scaled(MARGIN, top, size, wrapped(row.cells, wrapping, size)),
    )
