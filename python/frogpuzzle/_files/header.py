"""Finding the header of a table, which may stand under a title and may wrap.

    Frog board list,,       A title. It has the word, but no board under it.
    level,board,note        The header: it has a cell named `board`, and a board under that.
    1,FBWB,easy

If no line has both, one that has the name will do, so that an empty table is still a table, and a
mistyped first board gets its own error.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from .._errors import InvalidInputError
from . import cells
from .cells import BARS, DELIMITERS, CsvError, Layout
from .closing import is_closing
from .lines import Line, Lines, Reader

#: A header starts within this many lines, not counting blank ones.
MAX_LINES = 20


class Header(NamedTuple):
    layout: Layout
    names: list[str]
    #: Where the boards are.
    place: int

    def cell_in(self, row: list[str]) -> str:
        return row[self.place] if self.place < len(row) else ""

    def fits(self, row: list[str]) -> bool:
        return cells.is_board(self.cell_in(row))


class _Candidate(NamedTuple):
    header: Header
    #: The lines of the file up to the header's end.
    height: int
    first_row: list[str] | None


def take_header(reader: Reader, lines: Lines) -> Header | None:
    """Takes the header and all above it off `lines`. Takes nothing if there is none."""
    named = None
    for candidate in _candidates(lines):
        if candidate.first_row and candidate.header.fits(candidate.first_row):
            named = candidate
            break
        # Spaces part the words of any title too, so they need more of a sign.
        if candidate.header.layout.delimiter != " " or len(candidate.first_row or ()) > 1:
            named = named or candidate
    if named is None:
        return None
    *_, last = islice(lines, named.height)
    if sum(map(_is_the_name, named.header.names)) > 1:
        cause = "several columns are named 'board'; rename all but one"
        raise reader.locate(InvalidInputError(cause), last.number)
    return named.header


def _candidates(lines: Lines) -> Iterator[_Candidate]:
    """From the top down. It looks no further ahead than it must, since a person may be typing."""
    above: list[Line] = []
    for start, line in enumerate(islice(lines.ahead(), MAX_LINES)):
        is_a_board = cells.is_like_a_board(line.text) and "board" not in line.text.lower()
        if is_a_board or (not above and is_closing(line.text)):
            return
        found = (_read_at(lines, start, layout) for layout in _layouts(line.text))
        # Of the ways to cut a line, spaces come last, and otherwise the one with most cells first.
        yield from sorted(
            (each for each in found if each and not _holds_a_row(above, each.header)),
            key=lambda each: (each.header.layout.delimiter == " ", -len(each.header.names)),
        )
        above.append(line)


def _layouts(line: str) -> list[Layout]:
    is_padded = {bar: line.lstrip().startswith(bar) or f" {bar} " in line for bar in BARS}
    return [Layout(mark, is_padded.get(mark, False)) for mark in f"{DELIMITERS}{BARS} "]


def _read_at(lines: Lines, start: int, layout: Layout) -> _Candidate | None:
    """The header that begins on that line, if the row there has the name."""
    height = start

    def texts() -> Iterator[str]:
        nonlocal height
        # An unclosed quote must not pull in the whole file.
        for line in islice(lines.ahead(), start, start + 10 * MAX_LINES):
            height += 1
            yield line.text

    rows, candidate = layout.rows(texts()), None
    with suppress(CsvError):
        names = next(rows)
        if places := [place for place, name in enumerate(names) if _is_the_name(name)]:
            candidate = _Candidate(Header(layout, names, places[0]), height, None)
            filled = (row for row in rows if "".join(row).strip() and not cells.is_rule(row))
            return candidate._replace(first_row=next(filled, None))
    return candidate


def _is_the_name(cell: str) -> bool:
    return cells.bare(cell).lower() == "board"


def _holds_a_row(title: list[Line], header: Header) -> bool:
    """Whether boards stand above the header, as where a table was sorted with its header in it."""
    for line in title:
        with suppress(CsvError):
            row = next(header.layout.rows([line.text]))
            if len(row) <= len(header.names) and cells.is_like_a_board(header.cell_in(row)):
                return True
    return False
