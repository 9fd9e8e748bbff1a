"""Pictures of frog boards and solutions."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from typing import SupportsIndex

from frogpuzzle import _core
from frogpuzzle._errors import InvalidInputError, TooLargeError
from frogpuzzle._frames.columns import Boards, Labels, first_rows
from frogpuzzle._frames.items import Moves
from frogpuzzle._frames.order import check_paired
from frogpuzzle._pictures import sheet
from frogpuzzle._pictures.card import Answers
from frogpuzzle._pictures.frog.card import card, defaults
from frogpuzzle._pictures.frog.path import draw_attempt, draw_solution
from frogpuzzle._pictures.heading import heading
from frogpuzzle._pictures.picture import Picture

from .playing import play
from .solution import MOVES

#: The longest board that fits a page of a sheet.
_LONGEST = 1000


def show(
    board_or_solution: str | Sequence[str],
    moves: Moves | None = None,
    *,
    target: str | None = None,
    animate: bool = False,
) -> Picture:
    """Draw a board, a solution, or an attempt with its mistakes marked.

    A solution has a row for each move, and a dot on each flipped tile. An attempt also has
    the moves that are still to go after each row. A move that wasted anything is marked
    with its cost and a better move, and the heading is the verdict. Past 128 cells or 160
    moves the picture is abridged, and says so.

    Parameters
    ----------
    board_or_solution : str or sequence of str
        One board such as "BWFBBW", or the boards of a path, as `solve_path` gives them.
    moves : list or str, optional
        An attempt at that one board: a list of moves, a `Solution`, or text such as "hop-R
        x2, walk-L".
    target : str, optional
        With `moves`, the board that the attempt must reach. By default the goal is any
        solved board.
    animate : bool, default False
        Whether to play the moves on one board. In Jupyter, and when saved as HTML, the
        animation has a slider and buttons.

    Returns
    -------
    Picture
        An SVG image, which displays itself in a notebook and has a `save` method.

    Raises
    ------
    InvalidInputError
        If a board is not valid, if no move joins two boards of a path, or if the attempt is
        illegal or cannot be read.

    See Also
    --------
    gallery : A sheet of many boards.

    Examples
    --------
    >>> show(solve_path("FWBBWBW"))
    <Picture: 2 moves on a frog board of 7 cells>
    >>> show("BWFBBW", "walk_right, hop_left")
    <Picture: The attempt: solved in 2 moves; 1 would do>
    """
    if moves is not None:
        if not isinstance(board_or_solution, str):
            raise TypeError("moves need the board on which they start; pass show(board, moves)")
        played = play(board_or_solution, moves)
        return draw_attempt(played, played.moves, target, animate)
    if target is not None:
        raise TypeError("a target is for grading an attempt; pass show(board, moves, target=...)")
    if isinstance(board_or_solution, str):
        if board_or_solution.startswith(MOVES):
            raise InvalidInputError("these are moves, and not a board; pass show(board, moves)")
        board = _core.clean(board_or_solution)
        if animate:
            cause = "one board has no moves to animate; pass solve_path(board, limit=None)"
            warnings.warn(cause, stacklevel=2)
        return draw_solution([board], animate=False)
    if isinstance(board_or_solution, Sequence) and not isinstance(board_or_solution, bytes):
        return draw_solution(board_or_solution, animate)
    raise TypeError(
        f"show takes a board or a solution, not {type(board_or_solution).__name__}; "
        "solve_path(board, limit=None) always gives a solution, and gallery draws many boards"
    )


def gallery(
    boards: Boards,
    *,
    labels: Labels = None,
    answers: Answers = True,
    title: str | None = None,
    instructions: str | None = None,
    across: SupportsIndex | None = None,
) -> Picture:
    """Draw a sheet of boards, as a handout, an answer key or an overview.

    Parameters
    ----------
    boards : iterable of str
        Boards such as "BWFBBW", in any iterable or in a numpy, pandas, polars or pyarrow
        column.
    labels : iterable, optional
        A caption for each puzzle, in place of its number from 1. It is clipped past 40
        characters.
    answers : {True, False, "solution"}, default True
        True prints the fewest moves for each puzzle. False makes a handout, with the rules
        and room to write. "solution" makes an answer key, with one shortest solution under
        each puzzle.
    title : str, optional
        The heading of every page, of up to 200 characters. By default it counts the
        puzzles.
    instructions : str, optional
        Up to 20 lines of plain text under the title, in place of a handout's rules or a
        key's notation. An empty string leaves those out.
    across : int, optional
        The number of puzzles in a row, from 1 to 8. Fewer print larger. By default as many
        as fit.

    Returns
    -------
    Picture
        The sheet. To print it, call its `save` method with a name that ends in `.html`, and
        open that file in a browser.

    Raises
    ------
    InvalidInputError
        If a board is not valid, if there is not one label for each, or if `across` is out of
        range.
    TooLargeError
        If there are over 1,000 boards, over 1,000 cells in one, or over 400,000 cells in
        all.

    Examples
    --------
    >>> gallery(hardest(18))
    <Picture: 2 frog boards>
    >>> gallery(hardest(18), answers="solution", title="The key", across=1)
    <Picture: The key>
    """
    if boards is None:
        raise TypeError("boards is None; if it came from solve_path, pass that limit=None")
    check_paired(boards=boards, labels=labels)
    first = first_rows(boards, sheet.MAX_PUZZLES + 1, "boards")
    # Each board takes a byte for each cell, and one for its line feed.
    clean = _core.board_lines(first, sheet.MAX_CELLS + sheet.MAX_PUZZLES).split()
    sheet.check(list(map(len, clean)), answers)
    for row, board in enumerate(clean):
        if len(board) > _LONGEST:
            raise TooLargeError(f"a sheet takes at most {_LONGEST:,} cells a board; use show", row)
    top = heading(title, instructions, answers, len(clean), defaults(clean, answers))
    return sheet.draw(list(map(card, clean)), top, labels, answers, across)
