"""The columns of an input table that `analyze --keep` copies to its output."""

import re
from collections.abc import Collection

from frogpuzzle._files.table import Header

_NUMBER = re.compile(r" *[-+]?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d+)?\s*")
# A spreadsheet treats a cell that starts like this as a formula. The last four characters are the
# full-width forms of = + - @.
_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")


class Kept:
    """The input columns to copy, which are all except the column of boards.

    `computed` holds the names of the computed columns. A name that clashes with one gets `_input`
    added.
    """

    def __init__(self, header: Header, computed: Collection[str]) -> None:
        # The outer bars of Markdown, and the spaces that pad its cells, are not part of the data.
        ends = header.names[0] + header.names[-1]
        self._is_markdown = header.delimiter == "|" and not ends.strip()
        inside = range(self._is_markdown, len(header.names) - self._is_markdown)
        self._columns = [index for index in inside if index != header.column]
        self.names: list[str] = []
        names = self.cells(header.names)
        taken = {name.lower() for name in names} | set(computed)
        for name in names:
            if name.lower() in computed:
                while name.lower() in taken:
                    name += "_input"
                taken.add(name.lower())
            self.names.append(name)

    def would_drop(self, row: list[str]) -> bool:
        """Whether the row has text outside the bars that frame the header."""
        outside = row[0] + "".join(row[len(self._columns) + 2 :])
        return self._is_markdown and bool(outside.strip())

    def cells(self, row: list[str]) -> list[str]:
        cells = (row[index] if index < len(row) else "" for index in self._columns)
        return [_escape_formulas(cell.strip() if self._is_markdown else cell) for cell in cells]


def _escape_formulas(cell: str) -> str:
    """Prefixes an apostrophe wherever a spreadsheet would run the text as a formula."""
    # A spreadsheet that splits on semicolons or tabs sees a new cell after each of them, and
    # ignores quotes that do not start one of its own cells.
    pieces = re.split(r"(?<=.\t)|(?<=;)", cell)
    return "".join(
        f"'{piece}" if _FORMULA.match(piece) and not _NUMBER.fullmatch(piece.rstrip(";")) else piece
        for piece in pieces
    )
