"""Hints for error messages, for when the user passes the wrong kind of puzzle object.

For example, `solve(["BFW", "FBW"])` passes a list where one board is expected, so its error
suggests `solve_many`. `_kind_of` classifies the value, and `_ADVICE` holds the hint for each kind.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import starmap
from numbers import Integral
from typing import Literal

from . import _core
from ._errors import InvalidInputError
from ._libraries import is_from

#: The kind of argument that a function expects. "solution" is for `show`, which also takes a board.
Expected = Literal["board", "solution", "boards", "grid", "grids", "labels"]

_FROG = ("board", "solution", "boards")
_COINS = ("grid", "grids")

# Each entry is (the kind that was passed, the expected kinds that it applies to, the hint).
_ADVICE = [
    ("none", _FROG, "solve_path gives None past its limit, so pass it limit=None"),
    ("number", _FROG, "solve gives only a number of moves, so pass the board or solve_path(board)"),
    ("bytes", ("board", "solution", "grid"), "call decode() on it first"),
    ("table", (*_FROG, *_COINS, "labels"), "this is a whole table, so pass one of its columns"),
    ("mapping", ("boards", "grids"), "pass its values, and its keys as labels"),
    ("presses", ("grid",), "these are presses, not a grid; pass show(grid, presses)"),
    ("moves", _FROG, "these are moves, not boards; pass play(board, moves), or solve_path(board)"),
    ("solutions", _FROG, "these are several solutions; show one, as in show(next(iter(paths)))"),
    ("boards", ("board",), "for one board of a list use boards[0], and for all use solve_many"),
    ("boards", ("solution",), "for boards that are not one solution, use gallery"),
    ("board", _COINS, "this looks like a frog board, so use the functions of frogpuzzle itself"),
    ("boards", _COINS, "these look like frog boards, so use the functions of frogpuzzle itself"),
    ("grid", _FROG, "this looks like a Two Coins grid, so use two_coins.solve or two_coins.show"),
    ("grid", ("grids",), "this looks like one grid, so pass [grid] or use two_coins.show"),
    ("grids", _FROG, "these look like Two Coins grids, so use two_coins.gallery"),
    ("grids", ("grid",), "for one grid of a list use grids[0], and for all use two_coins.gallery"),
]
_COLLECTION_OF = {
    "board": "boards",
    "grid": "grids",
    "row": "grid",
    "move": "moves",
    "press": "presses",
}


def next_step(expected: Expected, value: object) -> str:
    """The text to append to an error message, which is empty if there is no advice."""
    kind = _kind_of(value)
    found = (text for known, cases, text in _ADVICE if known == kind and expected in cases)
    return next((f"; {text}" for text in found), "")


@contextmanager
def advising(expected: Expected, value: object) -> Iterator[None]:
    """Appends the hint from `next_step` to an input or type error raised inside the block."""
    try:
        yield
    except InvalidInputError as error:
        error.cause += next_step(expected, value)
        error.args = (error.cause, *error.args[1:])
        raise
    except TypeError as error:
        error.args = (f"{error}{next_step(expected, value)}",)
        raise


def _kind_of(value: object, depth: int = 0) -> str | None:
    """Classifies `value` for `_ADVICE`. It looks only at the start, and consumes no iterator."""
    if value is None or isinstance(value, bytes | Integral):
        return "none" if value is None else "bytes" if isinstance(value, bytes) else "number"
    if isinstance(value, str):
        return _kind_of_text(value[:200].strip())
    if isinstance(value, Mapping) and isinstance(next(iter(value.values()), None), str):
        return "mapping"
    if isinstance(value, Mapping) or hasattr(value, "columns"):
        return "table"
    if isinstance(value, starmap):
        return "solutions"
    first = _first_item(value)
    if first is None or depth > 1:
        return None
    if is_from(first, "frogpuzzle", "Solution"):
        return "solutions"
    return _COLLECTION_OF.get(_kind_of(first, depth + 1) or "")


def _kind_of_text(text: str) -> str | None:
    if text.lower() in _core.MOVES:
        return "move"
    if text.lower() in _core.PRESSES:
        return "press"
    if re.fullmatch(r"[.#oO\s]+", text):
        return "grid" if "\n" in text else "row"
    return "board" if re.fullmatch("[BWF]+", text.upper()) else None


def _first_item(value: object) -> object:
    is_column = isinstance(value, Sequence) or getattr(value, "shape", ()) != ()
    return next(iter(value), None) if is_column else None  # type: ignore[call-overload]
