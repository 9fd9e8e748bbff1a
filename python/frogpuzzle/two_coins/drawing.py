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
    """Draw the grid with its coins, and the route that each takes under `presses`.

    The heading is the verdict on those presses. The first mistake and the press that lost the game
    are marked, each with a better press. A press after a coin has fallen is an error.

    If `presses` is None, as `solve_path` may return, the picture says why there is no route.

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
    """Draw a sheet with each grid whole. To print it, save it as `.html` for a browser.

    `grids` is what `solve_many` takes: up to 1,000 grids, with up to 200 rows and columns each and
    400,000 cells in all. The other arguments are those of `frogpuzzle.gallery`.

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
