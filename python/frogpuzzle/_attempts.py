"""Converting a player's moves (an attempt) to what the core reads: text, a list or a tuple."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, Literal, SupportsIndex

from . import _core
from ._columns import PLAIN_TYPES, Arrow, is_iterable, readable, with_plain_rows
from ._errors import PuzzleError
from ._libraries import is_from
from ._order import check_ordered

Moves = str | bytes | Iterable[str | SupportsIndex]
Presses = str | bytes | Iterable[str]
Attempts = Arrow | Iterable[Moves | None]
GradingErrors = Literal["raise", "stop"]


def plain_attempt(attempt: Any) -> object:
    """Converts an iterable of moves to a list. The core reads or rejects any other value."""
    if (
        type(attempt) in PLAIN_TYPES
        or isinstance(attempt, str | bytes)
        or _core.is_missing(attempt)
    ):
        return attempt
    steps: list[object] = []
    try:
        check_ordered("the steps of an attempt", attempt)
        if isinstance(attempt, list) and is_from(attempt, "frogpuzzle", "Solution"):
            return attempt.moves  # type: ignore[attr-defined]
        # Converting a whole array is much faster than iterating, and gives built-in Python types.
        for method in ("tolist", "to_pylist", "as_py"):
            if hasattr(attempt, method):
                return getattr(attempt, method)()
        if not is_iterable(attempt):
            return attempt
        steps.extend(islice(attempt, _core.MAX_MOVES + 1))
    except (TypeError, PuzzleError) as error:
        # Append the error for the core to raise or report. The moves before it still count.
        steps.append(error)
    return steps


def plain_attempts(column: object) -> object:
    """Arrow data, or a list with `plain_attempt` of each row."""
    rows = readable(column, "attempts", of_lists=True)
    return rows if isinstance(rows, Arrow) else with_plain_rows(rows, plain_attempt)
