"""Reading a table with a column named `board`. A row is accepted only if its board is certain.

    Autumn levels,,     A title is skipped, as long as it holds no board.
    note,board          The header has a cell named `board`, and a board in the row after it.
    easy,FBWB           Accepted.
    like FB,BF,FBWB     Refused: there is an extra cell, so the board could be BF or FBWB.

Markdown is a table with bars between its cells. Its outer bars make an empty cell at each end.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import filterfalse, islice
from typing import NamedTuple

from frogpuzzle._core import is_board
from frogpuzzle._errors import InvalidInputError

from .cells import (
    DELIMITERS,
    CsvError,
    bare,
    count_boards,
    holds_a_board,
    is_closing,
    split_rows,
    unquoted,
)
from .lines import Reader

#: A header starts within this many lines, not counting blank ones.
MAX_HEADER_LINE = 20

# A " that means "same as above" opens a quoted cell, which swallows the rows up to the next one.
_HIDDEN_BOARD = (
    'a quoted cell starts here and hides a row with a board; if the " is a ditto mark, replace it, '
    "and otherwise put the cell on one line"
)


class Header(NamedTuple):
    delimiter: str
    names: list[str]
    #: The index of the column of boards.
    column: int
    #: The number of lines above the header, and the header's own lines.
    start: int
    lines: list[str]

    def is_border(self, line: str) -> bool:
        """Outside Markdown a border needs two dashes, since one may stand for a missing board."""
        has_a_rule = "-" in line if self.delimiter == "|" else "--" in line
        return (has_a_rule or "==" in line) and not re.search(r"[^-=:+|,;\s]", line)

    def boards_in(self, lines: list[str]) -> int:
        """Counts the boards that a person sees, who pays no attention to quotes and escapes."""
        return sum(count_boards(line.split(self.delimiter.strip(" ") or None)) for line in lines)

    def doubt(self, cells: list[str], lines: list[str]) -> str | None:
        """Says why the board of a row is not certain, and what to do. None if it is certain."""
        width, column = len(self.names), self.column
        if (
            len(cells) == width
            and len(lines) == 1
            and self.delimiter != " "
            and cells[column].strip()
        ):
            return None
        if len(lines) > 1 and self._hides_a_row(cells, lines):
            return _HIDDEN_BOARD
        seen = self.boards_in(lines)
        # A spare comma at the end of a row is common and harmless, but a spare bar is neither.
        is_too_wide = cells[width:] if self.delimiter == "|" else "".join(cells[width:]).strip()
        if is_too_wide or (len(cells) != width and seen > 1):
            return (
                f"this row has {len(cells)} cells, but the header has {width}; put quotes around a "
                "cell that holds the delimiter (in Markdown, write \\|), or name every column in "
                "the header, including a column of row names"
            )
        if not bare("".join(cells[column : column + 1])):
            return "this row has no board under the heading; fill it in, or delete the row"
        if self.delimiter == " " and (seen > 1 or not self._is_aligned(lines[0])):
            return "spaces leave it unclear which cell is the board; save the table as CSV"
        return None

    def _hides_a_row(self, cells: list[str], lines: list[str]) -> bool:
        """Whether a ditto mark has opened a quoted cell, and so swallowed other rows.

        A ditto mark stands alone in its cell. So the quoted text then starts with the delimiter or
        a line break, which a prompt or a path seldom does. One of its lines must also look like a
        row: it has two cells or more, and a board under the heading.
        """
        starts = (self.delimiter, "\r", "\n")
        if not any(_has_lines(cell) and cell.lstrip(" ").startswith(starts) for cell in cells):
            return False
        split = (line.split(self.delimiter) for line in lines)
        under = (row[self.column] for row in split if len(row) > max(1, self.column))
        boards = [bare(cell) for cell in under if is_board(unquoted(cell))]
        # One of these may be the row's own board, or a later cell of its own, such as a target.
        own_cells = {bare(cell) for cell in cells if not _has_lines(cell)}
        return len(boards) > 1 or not set(boards) <= own_cells

    def _is_aligned(self, line: str) -> bool:
        """Whether the board is under its heading, in a table that is aligned with spaces.

        An empty cell leaves only spaces, so counting cells is not enough. Here `FBWB` is the first
        cell, but not in the first column. In a short row, every cell must be under its heading.

            board  target
                   FBWB
        """
        texts = self.lines[0].rstrip(), line.rstrip()
        headings, cells = ([word.span() for word in re.finditer(r"\S+", text)] for text in texts)
        checked = [self.column] if len(cells) == len(headings) else range(len(cells))
        return "  " not in " {}\n {}".format(*texts) or all(
            cells[i][0] < headings[i][1] and headings[i][0] < cells[i][1] for i in checked
        )


def _has_lines(cell: str) -> bool:
    return "\n" in cell or "\r" in cell


def find_header(reader: Reader) -> Header | None:
    """Returns the header, or None if the file is not a table. A doubtful header is an error."""
    header = _first_header(reader)
    if header and len(_board_columns(header.names)) > 1:
        cause = "several columns are named 'board'; rename all but one"
    elif header and header.boards_in(header.lines) > count_boards(
        filterfalse(_has_lines, header.names)
    ):
        cause = _HIDDEN_BOARD
    else:
        return header
    raise reader.locate(InvalidInputError(cause), header.start + 1)


def _board_columns(names: list[str]) -> list[int]:
    return [index for index, name in enumerate(names) if bare(name).lower() == "board"]


def _first_header(reader: Reader) -> Header | None:
    """Finds the first row that has a `board` cell, and a board in the next row that holds text.

    If there is none, the first row with just the name will do. That way an empty table is still a
    table, and a mistyped first board is reported as one. This reads no further than it must,
    because a person may be typing the input.
    """
    fallback = None
    nonblank = ((start, line) for start, line in enumerate(reader.peek()) if line.strip())
    for start, line in islice(nonblank, MAX_HEADER_LINE):
        if count_boards([line]) or (reader.is_interactive and is_closing(line)):
            break
        for header, rows in _candidates(reader, start):
            fallback = fallback or header
            with suppress(CsvError):
                if count_boards(
                    next((row for row in rows if any(map(str.isalnum, "".join(row)))), [])
                ):
                    return header
        # A header further down would make this line a title, and its board would be lost.
        if holds_a_board(line):
            break
    return fallback


def _candidates(reader: Reader, start: int) -> Iterator[tuple[Header, Iterator[list[str]]]]:
    """Yields each way to read the row at `start` as a header, with the rows after it."""
    for delimiter in DELIMITERS:
        # An unclosed quote must not pull in the whole file.
        rows = split_rows(islice(reader.peek(), start, start + 1000), delimiter)
        with suppress(CsvError):
            names, lines = next(rows)
            if columns := _board_columns(names):
                yield (
                    Header(delimiter, names, columns[0], start, lines),
                    (cells for cells, _ in rows),
                )
