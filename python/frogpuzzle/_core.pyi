from collections.abc import Callable, Sequence
from typing import SupportsIndex, TypeAlias, final, overload

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Self

from ._frames.tables import Columns
from ._frog.solution import Move
from .two_coins import Press

_Integer: TypeAlias = SupportsIndex
_Report: TypeAlias = Callable[[float], None] | None
_Route: TypeAlias = list[tuple[int, int]]

VERSION: str
MAX_MOVES: int
MAX_TEXT: int
MAX_GRID_CELLS: int
FEATURES: list[str]
MOVES: list[Move]
PRESSES: list[Press]

def solve(s: str, limit: _Integer | None = 10, *, target: str | None = None) -> int:
    """Return the fewest moves that solve board `s`, or -1 if that is `limit` or more.

    A board is a string of `B` and `W` tiles with one `F`, the frog. It is solved when no white tile
    lies between two black ones. `limit=None` gives the exact answer at any length.
    """

@overload
def solve_moves(s: str, limit: None, *, target: None = None) -> list[Move]:
    """Return the moves of one shortest solution."""

@overload
def solve_moves(
    s: str, limit: _Integer | None = 10, *, target: str | None = None
) -> list[Move] | None:
    """Return the moves of one shortest solution, or None where `solve` gives -1."""

def neighbors(s: str) -> dict[Move, str]:
    """Return each legal move from board `s`, with the board that it leads to."""

def hints(s: str, *, target: str | None = None) -> list[Move]:
    """Return every move that starts a shortest solution of board `s`."""

def count_solutions(s: str) -> int:
    """Return the number of different shortest move sequences that solve board `s`."""

def most_moves(length: _Integer) -> int:
    """Return the moves that the hardest board of `length` cells needs, exactly, at any length."""

def diameter(length: _Integer) -> int:
    """Return the most moves that lead from one board of `length` cells to another."""

def solve_path(
    s: str, limit: _Integer | None, target: str | None
) -> tuple[list[str], list[Move]] | None: ...
def solve_many(
    boards: object,
    targets: object,
    limit: _Integer | None,
    threads: _Integer | None,
    report: _Report,
) -> NDArray[np.int32]: ...
def solve_list(
    boards: object,
    targets: object,
    limit: _Integer | None,
    threads: _Integer | None,
    report: _Report,
) -> list[int]: ...
def hints_many(
    boards: object, targets: object, threads: _Integer | None, report: _Report
) -> NDArray[np.bool_]: ...
def grade_many(
    boards: object,
    column: object,
    targets: object,
    names: list[str] | None,
    errors: str,
    threads: _Integer | None,
    report: _Report,
) -> tuple[str | None, Columns]: ...
def play(s: str, moves: object) -> tuple[list[str], list[Move]]: ...
def moves_between(boards: list[str]) -> list[Move]: ...
def grade(
    s: str, moves: object, target: str | None
) -> tuple[bool, int, int, list[int], int | None]: ...
def is_missing(value: object) -> bool: ...
def is_board(text: str) -> bool: ...
def clean(s: str) -> str: ...
def board_lines(boards: object) -> str: ...
def tiles_in(length: _Integer) -> int: ...
def analyze(
    boards: object,
    names: list[str] | None,
    errors: str,
    threads: _Integer | None,
    report: _Report,
) -> Columns: ...
def distribution(
    length: _Integer, limit: _Integer | None, threads: _Integer | None, report: _Report
) -> list[int]: ...
def crosstab(
    length: _Integer, by: Sequence[int], threads: _Integer | None, report: _Report
) -> list[list[int]]: ...
def census_shards(length: _Integer, limit: _Integer | None) -> int | None: ...
def census_of_shards(length: _Integer, start: int, stop: int) -> list[int]: ...
def random_solution(s: str, seed: bytes) -> tuple[list[str], list[Move]]: ...
def estimate(
    length: _Integer, seed: bytes, effort: _Integer, threads: _Integer | None, report: _Report
) -> list[tuple[float, float]]: ...
def hardest(length: _Integer, threads: _Integer | None, report: _Report) -> list[str]: ...
def sample(
    length: _Integer,
    n: _Integer,
    moves: _Integer | None,
    seed: bytes,
    uniform: bool,
    threads: _Integer | None,
    report: _Report,
) -> list[str]: ...

@final
class Solutions:
    def __new__(cls, s: str) -> Self: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> tuple[list[str], list[Move]]: ...

@final
class Listing:
    def __new__(cls, length: _Integer, moves: _Integer) -> Self: ...
    def pages(self) -> int: ...
    def page(self, page: int) -> list[str]: ...

@final
class Placements:
    def __new__(cls, grid: object, presses: _Integer | None) -> Self: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> list[str]: ...

def coins_solve(grid: object, max_presses: _Integer | None) -> int: ...
def coins_solve_path(grid: object, max_presses: _Integer | None) -> list[Press] | None: ...
def coins_solve_many(
    grids: object, max_presses: _Integer | None, threads: _Integer | None, report: _Report
) -> NDArray[np.int32]: ...
def coins_census(grid: object, report: _Report) -> tuple[list[int], int]: ...
def coins_analyze(
    grids: object, names: list[str] | None, errors: str, threads: _Integer | None, report: _Report
) -> Columns: ...
def coins_clean(grid: object) -> list[str]: ...
def coins_clean_many(grids: object) -> list[list[str]]: ...
def coins_count_solutions(grid: object) -> int: ...
def coins_hardest(grid: object) -> list[list[str]]: ...
def coins_hints(grid: object, presses: object) -> list[Press]: ...
def coins_grade(
    grid: object, presses: object
) -> tuple[bool, int, int | None, int | None, int | None]: ...
def coins_grade_many(
    grids: object,
    column: object,
    names: list[str] | None,
    errors: str,
    threads: _Integer | None,
    report: _Report,
) -> tuple[str | None, Columns]: ...
def coins_generate(
    shape: tuple[_Integer, _Integer],
    n: _Integer,
    presses: _Integer,
    maze: bool,
    seed: bytes,
    threads: _Integer | None,
    report: _Report,
) -> list[list[str]]: ...
def coins_routes(grid: object, presses: object) -> tuple[list[str], list[_Route], list[Press]]: ...
def seek_solve(start: _Integer, target: _Integer) -> int:
    """Return the fewest seconds from `start` to `target`.

    Both are positions on a line, from 0 up. From `x`, one second leads to `x - 1`, `x + 1` or `2x`.
    """

def seek_positions(values: list[object], name: str) -> NDArray[np.int64]: ...
def seek_count_solutions(start: _Integer, target: _Integer) -> int: ...
def seek_solve_path(start: _Integer, target: _Integer) -> list[int]: ...
def seek_solve_many(starts: NDArray[np.int64], targets: NDArray[np.int64]) -> NDArray[np.int64]: ...
