"""Chooses the picture for a path of boards: a solution, or an attempt with its marks."""

from collections.abc import Sequence

from frogpuzzle import _core
from frogpuzzle._errors import InvalidInputError
from frogpuzzle._pictures.picture import Picture
from frogpuzzle._pictures.review import verdict
from frogpuzzle._words import several

from . import animation, board, rows
from .excerpt import excerpt
from .marks import marked


def draw_solution(boards: Sequence[str], animate: bool) -> Picture:
    """Draws the boards with no marks, since they may aim at any board. There may be only one."""
    if not boards or str(boards[0]).startswith(tuple(_core.MOVES)):
        raise InvalidInputError(
            "a solution is a list of at least one board, and not of moves; get one from "
            "solve_path(board, limit=None), or call show(board, moves)"
        )
    sections = excerpt(boards)
    subject = f"frog board of {several(len(boards[0].strip()), 'cell')}"
    if len(boards) == 1:
        return board.draw(sections[0], f"A {subject}")
    title = f"{several(len(boards) - 1, 'move')} on a {subject}"
    if animate:
        return animation.draw(sections, title, _core.solve(boards[-1], 1) == 0)
    return rows.draw(sections, title)


def draw_attempt(
    boards: Sequence[str], moves: Sequence[str], target: str | None, animate: bool
) -> Picture:
    """`moves` lead through `boards`."""
    is_solved, used, optimal, wasted, _ = _core.grade(boards[0], moves, target)
    remaining = optimal - used + sum(wasted)
    title = f"The attempt: {verdict('move', used, optimal, remaining)}"
    sections = marked(boards, optimal, wasted, target)
    return animation.draw(sections, title, is_solved) if animate else rows.draw(sections, title)
