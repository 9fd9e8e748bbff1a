"""Reading and writing the three puzzles' files, in their programming contest formats.

A source is a path or an open file, in UTF-8 or, with a byte order mark, UTF-16. Line endings, blank
lines, letter case and white space around a line do not matter. A destination is a path or an open
text file. If writing to a path fails, the existing file is left unchanged.

>>> frogpuzzle.io.write_boards(["BWFBBW"], "one.txt")
>>> list(frogpuzzle.io.read_boards("one.txt"))
['BWFBBW']
"""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator
from typing import SupportsIndex

from . import _core
from ._errors import InvalidInputError
from ._files import grid as grid_format
from ._files.boards import BoardFile, answer_lines
from ._files.lines import Source, reading
from ._files.numbers import expect_end, read_pair
from ._files.writing import Destination, write_text
from ._frames.columns import Boards, readable
from ._frames.items import plain_grid
from ._frames.order import check_ordered

__all__ = [
    "read_boards",
    "read_grid",
    "read_positions",
    "write_answers",
    "write_boards",
    "write_grid",
]


def read_boards(source: Source) -> Iterator[str]:
    r"""Iterate lazily over the boards of a frog file.

    The contest's format has a board on each line, and then a line of dashes, which may be
    missing. The file may also be a CSV, TSV or Markdown table with a column named `board`.

    Parameters
    ----------
    source : path or file
        A path, or a file that is open for reading. Bytes must be UTF-8, or UTF-16 with a
        byte order mark.

    Yields
    ------
    str
        Each board, in capitals.

    Raises
    ------
    InvalidInputError
        If a row is bad or doubtful, or if a board comes after the line of dashes. The
        message names the line, and the boards before it have been yielded.

    Examples
    --------
    >>> list(frogpuzzle.io.read_boards(StringIO("bwfbbw\r\n\r\nFW\r\n---\r\n")))
    ['BWFBBW', 'FW']
    """
    with reading(source) as reader:
        for _, lines in BoardFile(reader).answered(_core.board_lines):
            yield from lines.split()


def read_grid(source: Source) -> list[str]:
    r"""Return the grid in a Two Coins file.

    The file has the line `ROWS COLS`, and then the rows.

    Parameters
    ----------
    source : path or file
        A path, or a file that is open for reading. Bytes must be UTF-8, or UTF-16 with a
        byte order mark.

    Returns
    -------
    list of str
        The rows, in lower case.

    Raises
    ------
    InvalidInputError
        If the file does not have that form. The message names the line.

    Examples
    --------
    >>> frogpuzzle.io.read_grid(StringIO("2 2\no#\n.o\n"))
    ['o#', '.o']
    """
    with reading(source) as reader:
        return grid_format.read(reader)


def read_positions(source: Source) -> tuple[int, int]:
    r"""Return the two positions in a Hide and Seek file.

    The file has the one line `START TARGET`.

    Parameters
    ----------
    source : path or file
        A path, or a file that is open for reading. Bytes must be UTF-8, or UTF-16 with a
        byte order mark.

    Returns
    -------
    tuple of int
        The start and the target.

    Raises
    ------
    InvalidInputError
        If the file does not have that form. The message names the line.

    Examples
    --------
    >>> frogpuzzle.io.read_positions(StringIO("5 17\n"))
    (5, 17)
    """
    with reading(source) as reader:
        lines = reader.lines()
        start, target, _ = read_pair(reader, lines, "START TARGET")
        expect_end(reader, lines, "expected just START TARGET, but there is more")
        return start, target


def write_boards(boards: Boards, destination: Destination) -> None:
    """Write a frog file in the contest's format.

    It has each board in capitals on its own line, and then a line of dashes.

    Parameters
    ----------
    boards : iterable of str
        Boards such as "BWFBBW", in any iterable or in a numpy, pandas, polars or pyarrow
        column.
    destination : path or file
        A path, or a text file that is open for writing. If writing to a path fails, the old
        file is left unchanged.

    Raises
    ------
    InvalidInputError
        If a board is missing or not valid. The error's `row` is its position.

    Examples
    --------
    >>> frogpuzzle.io.write_boards(["bwfbbw", "FW"], sys.stdout)
    BWFBBW
    FW
    ---
    """
    lines = _core.board_lines(readable(boards))
    write_text(destination, f"{lines}---\n")


def write_grid(grid: str | Iterable[str], destination: Destination) -> None:
    """Write a Two Coins file in the contest's format.

    It has the line `ROWS COLS`, and then the rows.

    Parameters
    ----------
    grid : str or sequence of str
        The rows of a grid, or one string with a line for each. A row has `.` for floor, `#`
        for a wall and `o` for a coin, and may also be a sequence of characters. There are
        two coins.
    destination : path or file
        A path, or a text file that is open for writing. If writing to a path fails, the old
        file is left unchanged.

    Raises
    ------
    InvalidInputError
        If `grid` is not a valid grid.

    Examples
    --------
    >>> frogpuzzle.io.write_grid(["o#", ".o"], sys.stdout)
    2 2
    o#
    .o
    """
    rows = _core.coins_clean(plain_grid(grid))
    write_text(destination, "\n".join([f"{len(rows)} {len(rows[0])}", *rows, ""]))


def write_answers(
    answers: Iterable[SupportsIndex], destination: Destination, *, limit: SupportsIndex | None = 10
) -> None:
    """Write frog answers in the contest's format.

    Each line is `k. M`, where `k` counts the cases from 1 and `M` is the answer.

    Parameters
    ----------
    answers : iterable of int
        The fewest moves of each board, or -1, as `solve_many(boards, limit=10)` gives them.
    destination : path or file
        A path, or a text file that is open for writing. If writing to a path fails, the old
        file is left unchanged.
    limit : int or None, default 10
        The judge's cut-off, from which it expects -1. None allows any answer.

    Raises
    ------
    InvalidInputError
        If an answer is `limit` or more.

    Examples
    --------
    >>> answers = solve_many(["WWFBWBW", "BWWWBBBWWWBF"], limit=10)
    >>> frogpuzzle.io.write_answers(answers, sys.stdout)
    1. 1
    2. -1
    """
    check_ordered("answers", answers)
    cut_off = None if limit is None else operator.index(limit)
    checked = (_answer(row, value, cut_off) for row, value in enumerate(answers))
    write_text(destination, answer_lines(checked))


def _answer(row: int, value: SupportsIndex, limit: int | None) -> int:
    try:
        answer = operator.index(value)
    except TypeError:
        kind = type(value).__name__
        raise TypeError(f"row {row}: an answer must be an integer, not {kind}") from None
    if limit is not None and answer >= limit:
        raise InvalidInputError(
            f"the answer is {answer}, but the judge expects -1 for {limit} moves or more; solve "
            f"with limit={limit}, or pass limit=None to write_answers for exact answers",
            row,
        )
    return answer


def __dir__() -> list[str]:
    """Keeps what this module imports out of tab completion."""
    return __all__
