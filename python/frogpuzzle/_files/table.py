"""The rows of a table, under a header that has been found."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .._errors import InvalidInputError
from . import cells
from .cells import BARS, CsvError
from .closing import is_closing, warn_if_more
from .header import Header
from .lines import Line, Lines, Reader

# What psql prints under a table, and what closes a block of code in Markdown.
_FOOTER = re.compile(r"\s*(\(\d+ rows?\)|```+)\s*", re.IGNORECASE)


class Rows(NamedTuple):
    """Some boards, not yet validated, and the number of the line on which each one's row starts."""

    boards: list[str]
    numbers: Sequence[int]
    #: All the cells of each row. A plain file has none.
    cells: list[list[str]]


class Table:
    def __init__(self, reader: Reader, header: Header, lines: Lines) -> None:
        self._reader, self._header, self._lines = reader, header, lines
        #: The lines of the current row: a quoted cell may have several.
        self._taken: list[Line] = []

    def batches(self) -> Iterator[Rows]:
        """The rows before the closing line, as soon as the lines at hand are used up."""
        self._reader.within = " of the board"
        header, lines, taken = self._header, self._lines, self._taken
        place, width = header.place, len(header.names)
        numbers: list[int] = []
        batch, is_first = Rows([], numbers, []), True
        try:
            for row in header.layout.rows(self._texts()):
                # Nearly every row is whole, on one line, and has a letter where its board starts.
                is_usual = len(row) == width and len(taken) == 1 and row[place][:1].isalpha()
                if not is_usual and not is_first and is_closing(taken[0].text):
                    break
                if is_usual or self._has_a_board(row, is_first):
                    batch.boards.append(row[place] if is_usual else header.cell_in(row))
                    numbers.append(taken[0].number)
                    batch.cells.append(row)
                is_first = is_first and not "".join(row).strip()
                taken.clear()
                if not lines.at_hand:
                    yield batch
                    numbers = []
                    batch = Rows([], numbers, [])
        except CsvError as error:
            yield batch
            raise self._refusal(f"cannot read this row, so check its quotes: {error}") from None
        except InvalidInputError:
            yield batch
            raise
        yield batch
        warn_if_more(self._reader, lines)

    def _texts(self) -> Iterator[str]:
        taken = self._taken
        for line in self._lines:
            # The reader drops blank lines, but inside a quoted cell they are part of its text.
            blanks = "\n" * (line.number - taken[-1].number - 1) if taken else ""
            taken.append(line)
            yield blanks + line.text

    def _has_a_board(self, row: list[str], is_first: bool) -> bool:
        """Whether an unusual row is meant to have one. Refuses it if its cells are in doubt."""
        text = self._taken[0].text
        if text.strip() == '""':
            cause = 'a lone "" is skipped; if it stands for a missing board, later cases shift'
            self._reader.warn(cause, *self._taken[0])
        # Further down in a spreadsheet, dashes more likely stand for values that are missing.
        may_be_a_rule = is_first or self._header.layout.delimiter in f"{BARS} "
        is_a_rule = may_be_a_rule and cells.is_rule(row)
        if is_a_rule or not "".join(row).strip() or _FOOTER.fullmatch(text):
            return False
        self._check_width(row)
        self._warn_if_swallowed(row)
        return True

    def _check_width(self, row: list[str]) -> None:
        layout, names, place = self._header
        count = f"this row has {len(row)} cells, but the header has {len(names)}"
        if "".join(row[len(names) :]).strip():
            mark = {" ": "a space", "\t": "a tab"}.get(layout.delimiter, repr(layout.delimiter))
            raise self._refusal(
                f"{count}; if a cell holds {mark}, put it in quotes; if the first column has "
                "no name, as with R's row names, name it or save with row.names=FALSE"
            )
        if len(row) < len(names) and layout.delimiter == " " and place > 0:
            raise self._refusal(
                f"{count}, and spaces cannot show which is empty; part the cells with commas"
            )

    def _warn_if_swallowed(self, row: list[str]) -> None:
        """Two ditto marks are valid CSV: they quote all that lies between them."""
        unquoting = self._header.layout._replace(is_drawn=True)
        # A cell's first line is the rest of a line on which it stood in column `place`.
        wrapped = (
            unquoting.delimiter * place + cell for place, cell in enumerate(row) if "\n" in cell
        )
        lines = (line for cell in wrapped for line in cell.split("\n"))
        if any(map(self._header.fits, unquoting.rows(lines))):
            cause = (
                "a quoted cell starts here, and swallows what looks like a row with a board; "
                'if the " is a ditto mark, replace it'
            )
            self._reader.warn(cause, *self._taken[0])

    def _refusal(self, cause: str) -> Exception:
        text, number = self._taken[0]
        return self._reader.locate(InvalidInputError(cause), number, text)
