"""Pictures of grids and routes."""

from __future__ import annotations

import frogpuzzle
from frogpuzzle import _core
from frogpuzzle._frames.columns import (
    Grid,
    Grids,
    Labels,
)
from frogpuzzle._frames.items import Presses, plain_attempt, plain_grid
from frogpuzzle._words import several

from .solving import solve


def show(grid: Grid, presses: Presses | None = ()) -> frogpuzzle.Picture:
    """Draw the grid with its coins, and the route that each takes under `presses`.

    If `presses` is None, as `solve_path` may return, the picture says why there is no route.

    >>> grid = ["#####", "..o.#", "#.#o#", "#####"]
    >>> two_coins.show(grid, two_coins.solve_path(grid))
    <Picture: Two Coins, 3 presses: one coin falls (A)>
    >>> two_coins.show(["###", "#o#", "#o#", "###"], None)
    <Picture: Two Coins. It is impossible: no presses drop exactly one coin.>
    """
    from frogpuzzle._pictures.coins.routes import draw

    rows = _core.coins_clean(plain_grid(grid))
    steps = [] if presses is None else plain_attempt(presses)
    plan, routes, names = _core.coins_routes(rows, steps)
    return draw(plan, routes, names, _why_no_route(rows) if presses is None else "")


def gallery(grids: Grids, *, labels: Labels = None, answers: bool = True) -> frogpuzzle.Picture:
    """Draw a sheet with a thumbnail of each grid, and its exact fewest presses.

    `grids` is what `solve_many` takes. `labels` and `answers` are as in `frogpuzzle.gallery`. Past
    160 grids, or 64,000 cells in all, the sheet is abridged and says so.

    >>> two_coins.gallery(two_coins.generate(8, 8, 10, presses=6, seed=1), answers=False)
    <Picture: 10 Two Coins grids>
    """
    from frogpuzzle._pictures.coins.card import draw

    return draw(grids, labels, answers)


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
