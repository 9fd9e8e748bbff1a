"""One board, alone or as a card of a gallery. A long one is wrapped into lines."""

from frogpuzzle import _core
from frogpuzzle._pictures import svg
from frogpuzzle._pictures.card import Answers, Card
from frogpuzzle._pictures.picture import Picture
from frogpuzzle._pictures.svg import CAPTION_HEIGHT, MARGIN
from frogpuzzle._words import several

from .steps import Section
from .tiles import Wrapping, cell_size, frog

# The distance between the lines of a wrapped board, in cells.
_LINE_PITCH = 1.5
# In pixels: two of the widest cards fit on a page.
_WIDEST_CARD, _LARGEST_CARD_CELL = 460, 21

#: The default instructions of a sheet, by its `answers`.
INSTRUCTIONS: dict[Answers, str] = {
    False: "The frog can walk: it swaps places with the tile next to it. Or it can hop: it swaps "
    "places with the tile two places away, and that tile changes colour. The tile in between does "
    "not change. The frog cannot leave its row.\n"
    "Goal: bring the black tiles together, with no white tile anywhere between them. The frog may "
    "end anywhere. Use the fewest moves. Write them as walk-L (left), hop-R (right) and so on.",
    "solution": "Each row has one of its shortest solutions. hop-R\N{MULTIPLICATION SIGN}3 walk-L "
    "means three hops to the right, and then a walk to the left.",
}


def _wrapped(cells: str, wrapping: Wrapping, size: int, paper: str = svg.PAPER) -> str:
    return wrapping.tiles(cells, paper) + frog(*wrapping.corner(cells.index("F")), size)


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


def card(board: str) -> Card:
    wrapping = Wrapping.of(len(board), _LINE_PITCH)
    size = min(_LARGEST_CARD_CELL, _WIDEST_CARD // wrapping.across)
    moves = [
        m.replace("_left", "-L").replace("_right", "-R") for m in _core.solve_moves(board, None)
    ]
    drawing, answer = _wrapped(board, wrapping, size, svg.WHITE), several(len(moves), "move")
    return Card(drawing, wrapping.across, wrapping.height, size, board, answer, moves)
