"""Pictures of grids and routes."""

from __future__ import annotations

from typing import Literal, SupportsIndex

from frogpuzzle import _core
from frogpuzzle._errors import TooLargeError
from frogpuzzle._frames.columns import Grid, Grids, Labels, first_rows
from frogpuzzle._frames.items import Presses, plain_attempt, plain_grid, plain_grids
from frogpuzzle._frames.order import check_paired
from frogpuzzle._pictures.picture import Picture
from frogpuzzle._words import several

from .solving import solve

#: The longest side of a grid that fits a page of a sheet.
_LONGEST = 200


def show(grid: Grid, presses: Presses | None = ()) -> Picture:
    """Draw a grid, and the route that each coin takes under some presses.

    The heading is the verdict on the presses. The first mistake and the press that lost the
    game are marked, each with a better press.

    Parameters
    ----------
    grid : str or sequence of str
        The rows of a grid, or one string with a line for each. A row has `.` for floor, `#`
        for a wall and `o` for a coin, and may also be a sequence of characters. There are
        two coins.
    presses : list, str or None, optional
        An attempt or a solution, such as `["left", "up"]` or "LU". By default there are no
        presses. With None, which `solve_path` may return, the picture says why there is no
        route.

    Returns
    -------
    Picture
        An SVG image, which displays itself in a notebook and has a `save` method.

    Raises
    ------
    InvalidInputError
        If `grid` is not valid, if the presses cannot be read, or if one comes after a coin
        has fallen.

    Examples
    --------
    >>> grid = ["#####", "..o.#", "#.#o#", "#####"]
    >>> two_coins.show(grid, two_coins.solve_path(grid))
    <Picture: Two Coins, solved in 3 presses; that is the fewest: one coin falls (A)>
    >>> two_coins.show(["###", "#o#", "#o#", "###"], None)
    <Picture: Two Coins. It is impossible: no presses drop exactly one coin.>
    """
    from frogpuzzle._pictures.coins.routes import draw

    rows = _core.coins_clean(plain_grid(grid))
    if presses is None:
        return draw(rows, [], _why_no_route(rows))
    return draw(rows, plain_attempt(presses), "")


def gallery(
    grids: Grids,
    *,
    labels: Labels = None,
    answers: bool | Literal["solution"] = True,
    title: str | None = None,
    instructions: str | None = None,
    across: SupportsIndex | None = None,
) -> Picture:
    """Draw a sheet of grids, as a handout, an answer key or an overview.

    Parameters
    ----------
    grids : iterable
        Grids, in any iterable or in a numpy, pandas, polars or pyarrow column. Each is a
        list of rows such as `["o.", "#o"]`, or one string with a line for each row.
    labels : iterable, optional
        A caption for each puzzle, in place of its number from 1. It is clipped past 40
        characters.
    answers : {True, False, "solution"}, default True
        True prints the fewest presses for each puzzle. False makes a handout, with the
        rules and room to write. "solution" makes an answer key, with one shortest solution
        under each puzzle.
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
        If a grid is not valid, if there is not one label for each, or if `across` is out of
        range.
    TooLargeError
        If there are over 1,000 grids, over 200 rows or columns in one, or over 400,000
        cells in all.

    Examples
    --------
    >>> two_coins.gallery(two_coins.generate(8, 8, 10, presses=6, seed=1), answers=False)
    <Picture: 10 Two Coins grids>
    """
    from frogpuzzle._pictures import sheet
    from frogpuzzle._pictures.coins.card import card, defaults
    from frogpuzzle._pictures.heading import heading

    check_paired(grids=grids, labels=labels)
    first = first_rows(grids, sheet.MAX_PUZZLES + 1, "grids", of_lists=True)
    clean = _core.coins_clean_many(plain_grids(first), sheet.MAX_CELLS)
    sheet.check([len(rows) * len(rows[0]) for rows in clean], answers)
    for index, rows in enumerate(clean):
        if max(len(rows), len(rows[0])) > _LONGEST:
            cause = f"a sheet takes grids of at most {_LONGEST} rows and columns; use show"
            raise TooLargeError(cause, grid=index)
    top = heading(title, instructions, answers, len(clean), defaults(answers))
    return sheet.draw(list(map(card, clean)), top, labels, answers, across)


def _why_no_route(rows: list[str]) -> str:
    needed = solve(rows, None)
    if needed < 0:
        return "It is impossible: no presses drop exactly one coin."
    remedy = (
        "pass solve_path(grid) to draw the route"
        if solve(rows) > 0
        else "pass max_presses=None to solve_path"
    )
    return f"It needs {several(needed, 'press')}; {remedy}."
