"""One board, alone or as a card of a gallery. A long one is wrapped into lines."""

from __future__ import annotations

from frogpuzzle import _core
from frogpuzzle._pictures import svg
from frogpuzzle._pictures.page import Card
from frogpuzzle._pictures.picture import Picture
from frogpuzzle._pictures.svg import CAPTION_HEIGHT, MARGIN
from frogpuzzle._words import several

from .steps import MAX_CELLS, Section, section
from .tiles import Wrapping, cell_size, frog

# The distance between the lines of a wrapped board, in cells.
_LINE_PITCH = 1.3
# In pixels: two of the widest cards fit on a page.
_WIDEST_CARD, _LARGEST_CARD_CELL = 460, 21


def _wrapped(cells: str, wrapping: Wrapping, size: int) -> str:
    return wrapping.tiles(cells) + frog(*wrapping.corner(cells.index("F")), size)


def draw(shown: Section, title: str) -> Picture:
    (row,) = shown.rows
    wrapping = Wrapping.of(len(row.cells), _LINE_PITCH)
    size = cell_size(wrapping.across, 44)
    top = MARGIN + (CAPTION_HEIGHT if shown.note else 0)
    return svg.picture(
        2 * MARGIN + size * wrapping.across,
        top + size * wrapping.height + MARGIN,
        title,
        f"{row.cells} {shown.note}".strip(),
        svg.text(shown.note, MARGIN, top - 10) if shown.note else "",
        svg.scaled(MARGIN, top, size, _wrapped(row.cells, wrapping, size)),
    )


def card(board: str, has_answer: bool) -> Card:
    note, first_cell, _ = section(board)
    cells = board[first_cell : first_cell + MAX_CELLS]
    wrapping = Wrapping.of(len(cells), _LINE_PITCH)
    size = min(_LARGEST_CARD_CELL, _WIDEST_CARD // wrapping.across)
    drawing = svg.scaled(0, 0, size, _wrapped(cells, wrapping, size))
    answer = several(_core.solve(board, None), "move") if has_answer else ""
    return Card(drawing, size * wrapping.across, size * wrapping.height, cells, answer, note)
