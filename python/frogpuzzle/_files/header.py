"""Finding the header of a table. It may come after a title, and may span several lines.

    Frog board list,,       A title: it contains the word "board", but has no board under it.
    level,board,note        The header: it has a cell named `board`, with a board under it.
    1,FBWB,easy

If no line has both the name and a board under it, a line with just the name is accepted. That way
an empty table is still a table, and a mistyped first board is reported as an invalid board.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from .._errors import InvalidInputError
from . import cells
from .cells import CsvError, Layout
from .lines import Line, Lines, Reader

#: A header starts within this many lines, not counting blank ones.
MAX_LINES = 20


class Header(NamedTuple):
    layout: Layout
    names: list[str]
    #: The index of the column of boards.
    column: int
    #: `lines` runs from the start of the file to the end of the header. `title` is the part of it
    #: above the header.
    lines: list[Line]
    title: list[Line]

    def cell_in(self, row: list[str]) -> str:
        return row[self.column] if self.column < len(row) else ""


def take_header(reader: Reader, lines: Lines) -> Header | None:
    """Finds the header, and consumes it and any title. If there is none, consumes nothing.

    The best candidate has a board directly under its `board` cell. The next best has a board
    elsewhere in its first row. The last resort is the first plausible candidate.
    """
    header, has_a_board = None, False
    for candidate, row in _candidates(lines):
        # The chosen line has a board in its first row, though in the wrong column. Other layouts of
        # that line may still do better, but later lines are not considered.
        if header and has_a_board and candidate.title != header.title:
            break
        if cells.is_board(candidate.cell_in(row)):
            header = candidate
            break
        # Any title contains spaces, so accept space as the delimiter only if the next row also has
        # several cells.
        is_plausible = candidate.layout.delimiter != " " or len(row) > 1
        if is_plausible and not has_a_board and (not header or any(map(cells.is_board, row))):
            header, has_a_board = candidate, any(map(cells.is_board, row))
    if header is None:
        return None
    *_, last = islice(lines, len(header.lines))
    if sum(map(_is_board_heading, header.names)) > 1:
        cause = "several columns are named 'board'; rename all but one"
        raise reader.locate(InvalidInputError(cause), last.number)
    for line in header.title:
        if any(len(word) > 2 and cells.is_board(word) for word in re.findall(r"\w+", line.text)):
            reader.warn("this line holds a board, but is skipped as a title", *line)
    return header


def _candidates(lines: Lines) -> Iterator[tuple[Header, list[str]]]:
    """Yields each possible header with its first row, from the top of the file down.

    It reads no further ahead than necessary, because a person may be typing the input.
    """
    title: list[Line] = []
    for line in islice(lines.ahead(), MAX_LINES):
        if cells.is_like_a_board(line.text) and "board" not in line.text.lower():
            return
        found = [
            each
            for layout in cells.layouts(line.text)
            if (each := _parse_header(lines, title, layout))
        ]
        # Prefer the delimiter that gives the most cells. Consider spaces only if no other delimiter
        # splits the line.
        delimited = [f for f in found if f[0].layout.delimiter != " " and len(f[0].names) > 1]
        yield from sorted(delimited, key=lambda f: -len(f[0].names)) or found
        title = [*title, line]


def _parse_header(
    lines: Lines, title: list[Line], layout: Layout
) -> tuple[Header, list[str]] | None:
    """Parses the lines after `title` as a header. Returns it with its first row, or None."""
    seen = list(title)

    def texts() -> Iterator[str]:
        # An unclosed quote must not pull in the whole file.
        for line in islice(lines.ahead(), len(title), 10 * MAX_LINES):
            seen.append(line)
            yield line.text

    rows, found = layout.rows(texts()), None
    with suppress(CsvError):
        names = next(rows)
        columns = [column for column, name in enumerate(names) if _is_board_heading(name)]
        header = columns and Header(layout, names, columns[0], list(seen), title)
        if header and not any(_belongs_to_table(line, header) for line in title):
            found = header, list[str]()
            return header, next((row for row in rows if not cells.is_border("".join(row))), [])
    return found


def _is_board_heading(cell: str) -> bool:
    return cells.bare(cell).lower() == "board"


def _belongs_to_table(line: Line, header: Header) -> bool:
    """Whether a line above `header` is a row of data or the real header, rather than a title."""
    with suppress(CsvError):
        row = next(header.layout.rows([line.text]))
        # In a row that is too wide, the board may have moved right.
        moved = row[header.column : header.column + len(row) - len(header.names) + 1]
        is_data = cells.is_like_a_board(header.cell_in(row)) or any(map(cells.is_board, moved))
        has_columns = sum(map(bool, row)) > 1 and (
            header.layout.delimiter != " " or "  " in line.text
        )
        is_named_elsewhere = any(map(_is_board_heading, row)) and not _is_board_heading(
            header.cell_in(row)
        )
        return is_data or (has_columns and is_named_elsewhere)
    return False
