"""Pictures of frog boards and solutions."""

from __future__ import annotations

import warnings
from collections.abc import Sequence

from frogpuzzle import _core
from frogpuzzle._errors import InvalidInputError
from frogpuzzle._frames.columns import Boards, Labels, first_rows
from frogpuzzle._pictures import page
from frogpuzzle._pictures.frog import animation, rows
from frogpuzzle._pictures.frog import board as one_board
from frogpuzzle._pictures.frog.steps import excerpt
from frogpuzzle._pictures.labels import read as read_labels
from frogpuzzle._pictures.page import MAX_CARDS
from frogpuzzle._pictures.picture import Picture
from frogpuzzle._words import several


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
            cause = "one board has no moves to animate; pass solve_path(board, limit=None)"
            warnings.warn(cause, stacklevel=2)
        return one_board.draw(sections[0], f"A {title}")
    title = f"{several(len(boards) - 1, 'move')} on a {title}"
    if animate:
        return animation.draw(sections, title, _core.solve(boards[-1], 1) == 0)
    return rows.draw(sections, title)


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
    cards = [one_board.card(board, answers) for board in head[:MAX_CARDS]]
    names = (
        None if labels is None else read_labels(labels, "boards", boards, len(head), MAX_CARDS + 1)
    )
    return page.draw(cards, page.title_of(boards, "frog board", len(cards), len(head)), names)
