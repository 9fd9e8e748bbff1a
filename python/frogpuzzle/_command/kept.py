"""The columns of an input table that `analyze --keep` copies to its output."""

import re
from collections.abc import Collection

from .._files.header import Header
from .._files.lines import Reader
from .._files.table import Rows

_NUMBER = re.compile(r"\s*[-+]?\d+([.,]\d+)?([eE][-+]?\d+)?\s*")


class Kept:
    """Every column but the boards. `ours` are the names that the output has already."""

    def __init__(self, reader: Reader, header: Header, ours: Collection[str]) -> None:
        self._reader = reader
        # The outer bars of a drawn table make an empty column on each side.
        self._places = [
            place
            for place, name in enumerate(header.names)
            if place != header.place and (name or not header.layout.is_drawn)
        ]
        self.names: list[str] = []
        taken = {name.lower() for name in header.names} | set(ours)
        for name in (header.names[place] for place in self._places):
            if name.lower() in ours:
                while name.lower() in taken:
                    name += "_input"
                taken.add(name.lower())
            self.names.append(self._as_text(name))

    def columns(self, rows: Rows) -> list[list[str]]:
        return [
            [
                self._as_text(row[place], number) if place < len(row) else ""
                for row, number in zip(rows.cells, rows.numbers, strict=True)
            ]
            for place in self._places
        ]

    def _as_text(self, cell: str, number: int | None = None) -> str:
        """An apostrophe keeps a spreadsheet from running a cell as a formula."""
        if "\ufffd" in cell:
            self._reader.warn("letters of a kept cell are lost", cell, number)
        is_formula = cell.lstrip().startswith(("=", "+", "-", "@")) and not _NUMBER.fullmatch(cell)
        return f"'{cell}" if is_formula else cell
