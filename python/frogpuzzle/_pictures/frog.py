"""Pictures of frog boards and solutions."""

from collections.abc import Iterable, Sequence, Sized

from .. import _core
from .._columns import Arrow, Boards, first_rows
from .._errors import InvalidInputError
from .._warn import warn
from .._words import several
from . import animation, sheet, svg
from .captions import captions
from .picture import Picture
from .steps import MAX_CELLS, MAX_MOVES, Row, Section, excerpt, section
from .svg import CAPTION_HEIGHT, MARGIN
from .tiles import cell_size, frog, tiles

_MAX_GALLERY = MAX_MOVES
_USE_GALLERY = "; for boards that are not one solution, use gallery"
_LIFT_THE_LIMIT = "; solve_path gives None past its limit, so pass it limit=None"


def show(board_or_solution: str | Sequence[str], *, animate: bool = False) -> Picture:
    """Draw a board, or a solution with a row for each move and a dot on each flipped tile.

    `animate=True` plays the moves on one board instead, and in a trusted notebook has buttons to
    pause and step. Past 128 cells or 160 moves the picture is abridged, and says so.

    >>> show(solve_path("FWBBWBW"))
    <Picture: 2 moves on a frog board of 7 cells>
    """
    if isinstance(board_or_solution, str):
        boards: Sequence[str] = [_core.clean(board_or_solution)]
    elif isinstance(board_or_solution, Sequence):
        boards = board_or_solution
    else:
        hint = _USE_GALLERY * hasattr(board_or_solution, "__iter__")
        if board_or_solution is None:
            hint = _LIFT_THE_LIMIT
        kind = type(board_or_solution).__name__
        raise TypeError(f"show takes a board or a solution, not {kind}{hint}")
    if not boards:
        raise InvalidInputError("a solution has at least one board")

    try:
        sections = excerpt(boards)
    except InvalidInputError as error:
        raise _with_advice(error, boards) from None
    title = f"frog board of {several(len(boards[0].strip()), 'cell')}"
    if len(boards) == 1:
        if animate and isinstance(board_or_solution, str):
            warn("one board has no moves to animate; pass solve_path(board, limit=None)")
        return _one_board(sections[0], f"A {title}")
    title = f"{several(len(boards) - 1, 'move')} on a {title}"
    if animate:
        return animation.draw(sections, title, _core.solve(boards[-1], 1) == 0)
    return sheet.draw(sections, title, is_solution=True)


def _with_advice(error: InvalidInputError, boards: Sequence[str]) -> InvalidInputError:
    culprit = boards[error.row or 0]
    if culprit.lower() in _core.MOVES:
        return InvalidInputError(
            "these are moves, not boards; pass play(board, moves), or solve_path(board)"
        )
    try:
        _core.clean(culprit)
    except InvalidInputError:
        return error
    # It is a board, so its fault is that it does not follow from the one before.
    return InvalidInputError(error.cause + _USE_GALLERY, error.row)


def _one_board(shown: Section, title: str) -> Picture:
    (row,) = shown.rows
    size = cell_size(len(row.cells), 44)
    top = MARGIN + (CAPTION_HEIGHT if shown.note else 0)
    return svg.picture(
        2 * MARGIN + size * len(row.cells),
        top + size + MARGIN,
        title,
        f"{row.cells} {shown.note}".strip(),
        svg.text(shown.note, MARGIN, top - 10) if shown.note else "",
        svg.scaled(MARGIN, top, size, tiles([row.cells]), frog(row.frog, 0, size)),
    )


def gallery(boards: Boards, *, labels: Arrow | Iterable[object] | None = None) -> Picture:
    """Draw a row for each board, with its exact fewest moves.

    `boards` is what `solve_many` takes. Past 160 boards or 128 cells the picture is abridged, and
    says so. `labels` is a column with a caption for each board, such as its name or a score. Each
    is drawn as plain text, and clipped past 40 characters.

    >>> gallery(hardest(18))
    <Picture: 2 frog boards>
    """
    if boards is None:
        raise TypeError(f"gallery takes boards, not None{_LIFT_THE_LIMIT}")
    # One more than is drawn shows that there are more, where the boards have no length.
    head = _core.board_lines(first_rows(boards, _MAX_GALLERY + 1)).splitlines()
    shown = head[:_MAX_GALLERY]
    title = several(len(boards) if isinstance(boards, Sized) else len(head), "frog board")
    if len(head) > len(shown):
        whole = f"of {title}" if isinstance(boards, Sized) else "frog boards"
        title = f"abridged: the first {len(shown)} {whole}"

    texts = (
        [""] * len(head)
        if labels is None
        else captions(labels, boards, len(head), _MAX_GALLERY + 1)
    )
    sections: list[Section] = []
    for number, board in enumerate(shown):
        own = section(board)
        if not sections or own.note != sections[-1].note:
            sections.append(own)
        cells = board[own.first_cell : own.first_cell + MAX_CELLS]
        moves = several(_core.solve(board, None), "move")
        sections[-1].rows.append(Row(number, moves, cells, caption=texts[number]))
    return sheet.draw(sections, title, is_solution=False)
