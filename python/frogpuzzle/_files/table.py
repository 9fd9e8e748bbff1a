"""A table with a column named `board`, as spreadsheets and data frames save it."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from .._core import MAX_TEXT
from .._errors import InvalidInputError
from .lines import Block, Reader

DELIMITERS = ",;\t"


class Header(NamedTuple):
    delimiter: str
    width: int
    #: Where the boards are.
    place: int


def is_empty(line: str) -> bool:
    return not line.strip().strip(DELIMITERS + " ")


def header_of(reader: Reader, line: str, number: int) -> Header | None:
    """None unless the line has a cell named `board`."""
    if "board" not in line.lower():
        return None
    readings = []
    for delimiter in DELIMITERS:
        with suppress(csv.Error):
            names = [cell.strip().strip("\"'").lower() for cell in next(_rows([line], delimiter))]
            if names.count("board") > 1:
                cause = "several columns are named 'board'; rename all but one"
                raise reader.locate(InvalidInputError(cause), number)
            if "board" in names:
                readings.append(Header(delimiter, len(names), names.index("board")))
    return max(readings, key=lambda header: header.width, default=None)


def _rows(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    # Unless strict, a stray quote would swallow the rows after it without a word.
    ended = (line.rstrip() + "\n" for line in lines)
    return csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)


def column(reader: Reader, header: Header, blocks: Iterable[Block]) -> Iterator[Block]:
    """The board of each row, as soon as the lines at hand are used up."""
    reader.within = " of the board"
    at_hand: deque[tuple[str, int]] = deque()
    # The lines of the current row: a quoted cell may have several.
    taken: list[tuple[str, int]] = []

    def lines() -> Iterator[str]:
        for block in blocks:
            at_hand.extend(zip(*block, strict=True))
            while at_hand:
                taken.append(at_hand.popleft())
                yield taken[-1][0]

    rows = _rows(lines(), header.delimiter)
    boards: list[str] = []
    numbers: list[int] = []
    try:
        while (cells := _next_row(rows)) is not None:
            if "".join(cells[header.width :]).strip():
                raise csv.Error(f"it has {len(cells)} cells, but the first has {header.width}")
            if "".join(cells).strip():
                boards.append(cells[header.place] if header.place < len(cells) else "")
                numbers.append(taken[0][1])
            taken.clear()
            if not at_hand:
                yield Block(boards, numbers)
                boards, numbers = [], []
    except csv.Error as error:
        yield Block(boards, numbers)
        line, number = taken[0]
        cause = f"cannot read this row, so check its quotes: {error}"
        raise reader.locate(InvalidInputError(cause), number, line) from None


def _next_row(rows: Iterator[list[str]]) -> list[str] | None:
    # The limit is the whole program's, and far below the longest board.
    usual = csv.field_size_limit(MAX_TEXT)
    try:
        return next(rows, None)
    finally:
        csv.field_size_limit(usual)
