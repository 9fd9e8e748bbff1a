"""Pictures of frog boards and solutions."""

from __future__ import annotations

from collections.abc import Sequence

from .. import _core
from .._columns import Boards, Labels, first_rows
from .._errors import InvalidInputError
from .._warn import warn
from .._words import several
from . import animation, page, sheet, svg
from .labels import read as read_labels
from .page import MAX_CARDS, Card
from .picture import Picture
from .steps import MAX_CELLS, Section, excerpt, section
from .svg import CAPTION_HEIGHT, MARGIN
from .tiles import Wrapping, cell_size, frog

# The distance between the lines of a wrapped board, in cells.
_LINE_PITCH = 1.3
# In pixels: two of the widest cards fit on a page.
_WIDEST_CARD, _LARGEST_CARD_CELL = 460, 21


def show(board_or_solution: str | Sequence[str], *, animate: bool = False) -> Picture:
    """Draw a board, or a solution with a row for each move and a dot on each flipped tile.

    `animate=True` plays the moves on one board instead, and in a trusted notebook has buttons to
    pause and step. Past 128 cells or 160 moves the picture is abridged, and says so.

    >>> show(solve_path("FWBBWBW"))
    <Picture: 2 moves on a frog board of 7 cells>
    """
    if isinstance(board_or_solution, str):
        boards: Sequence[str] = [_core.clean(board_or_solution)]
    elif isinstance(board_or_solution, Sequence) and not isinstance(board_or_solution, bytes):
        boards = board_or_solution
    else:
        kind = type(board_or_solution).__name__
        raise TypeError(
            f"show takes a board or a solution, not {kind}; solve_path(board, limit=None) always "
            "gives a solution, and gallery draws many boards"
        )
    if not boards:
        raise InvalidInputError("a solution has at least one board")
    sections = excerpt(boards)
    title = f"frog board of {several(len(boards[0].strip()), 'cell')}"
    if len(boards) == 1:
        if animate and isinstance(board_or_solution, str):
            warn("one board has no moves to animate; pass solve_path(board, limit=None)")
        return _one_board(sections[0], f"A {title}")
    title = f"{several(len(boards) - 1, 'move')} on a {title}"
    if animate:
        return animation.draw(sections, title, _core.solve(boards[-1], 1) == 0)
    return sheet.draw(sections, title)


def _wrapped(cells: str, wrapping: Wrapping, size: int) -> str:
    return wrapping.tiles(cells) + frog(*wrapping.corner(cells.index("F")), size)


def _one_board(shown: Section, title: str) -> Picture:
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


def gallery(boards: Boards, *, labels: Labels = None, answers: bool = True) -> Picture:
    """Draw a sheet with each board and its exact fewest moves.

    `boards` is what `solve_many` takes. Past 160 boards or 128 cells the picture is abridged, and
    says so. `labels` is a column with a caption for each board, such as its name or a score, which
    replaces its index. Each is drawn as plain text, and clipped past 40 characters.
    `answers=False` leaves out the fewest moves, for a sheet to hand out.

    >>> gallery(hardest(18))
    <Picture: 2 frog boards>
    """
    # Reading one board more than can be drawn shows whether there are more.
    head = _core.board_lines(first_rows(boards, MAX_CARDS + 1)).splitlines()
    cards = [_card(board, answers) for board in head[:MAX_CARDS]]
    names = (
        None if labels is None else read_labels(labels, "boards", boards, len(head), MAX_CARDS + 1)
    )
    return page.draw(cards, page.title_of(boards, "frog board", len(cards), len(head)), names)


def _card(board: str, has_answer: bool) -> Card:
    note, first_cell, _ = section(board)
    cells = board[first_cell : first_cell + MAX_CELLS]
    wrapping = Wrapping.of(len(cells), _LINE_PITCH)
    size = min(_LARGEST_CARD_CELL, _WIDEST_CARD // wrapping.across)
    drawing = svg.scaled(0, 0, size, _wrapped(cells, wrapping, size))
    answer = several(_core.solve(board, None), "move") if has_answer else ""
    return Card(drawing, size * wrapping.across, size * wrapping.height, cells, answer, note)
