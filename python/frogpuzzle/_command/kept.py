"""The columns of an input table that `analyze --keep` copies to its output."""

import re
from collections.abc import Collection, Iterable

from .._files.boards import Rows
from .._files.header import Header
from .._files.lines import Reader

_NUMBER = re.compile(r" *[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?\s*")
# A spreadsheet treats a cell that starts like this as a formula. The last four characters are the
# full-width forms of = + - @.
_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")


class Kept:
    """The input columns to copy, which are all except the column of boards.

    `computed` holds the names of the computed columns. A name that clashes with one gets `_input`
    added.
    """

    def __init__(self, reader: Reader, header: Header, computed: Collection[str]) -> None:
        self._reader = reader
        self._columns = [index for index in range(len(header.names)) if index != header.column]
        self.names: list[str] = []
        taken = {name.lower() for name in header.names} | set(computed)
        for name in (header.names[index] for index in self._columns):
            if name.lower() in computed:
                while name.lower() in taken:
                    name += "_input"
                taken.add(name.lower())
            self.names.append(self._escape_formulas(name))

    def columns(self, rows: Rows) -> list[list[str]]:
        return [
            [
                self._escape_formulas(row[index], number) if index < len(row) else ""
                for row, number in zip(rows.cells, rows.numbers, strict=True)
            ]
            for index in self._columns
        ]

    def _escape_formulas(self, cell: str, number: int | None = None) -> str:
        """Prefixes an apostrophe wherever a spreadsheet would run the text as a formula."""
        if "\ufffd" in cell:
            self._reader.warn("letters of a kept cell are lost", cell, number)
        # A spreadsheet that splits on semicolons or tabs sees a new cell after each of them, and
        # ignores quotes that do not start one of its own cells.
        pieces = re.split(r"(?<=.\t)|(?<=;)", cell)
        return "".join(
            f"'{piece}"
            if _FORMULA.match(piece) and not _NUMBER.fullmatch(piece.rstrip(";"))
            else piece
            for piece in pieces
        )


def csv_line(cells: Iterable[object]) -> str:
    """Unlike `csv.writer`, this also quotes a cell with another program's delimiter in it."""
    texts = ("" if cell is None else str(cell) for cell in cells)
    quoted = ('"' + t.replace('"', '""') + '"' if re.search('[,;\t\r\n"]', t) else t for t in texts)
    return (",".join(quoted) or '""') + "\n"
