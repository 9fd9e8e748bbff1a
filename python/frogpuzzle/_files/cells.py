"""Splitting the lines of a table into cells, and recognising special rows and cells."""

import re
from collections.abc import Iterable, Iterator
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from itertools import pairwise
from types import ModuleType
from typing import NamedTuple, cast
from unicodedata import east_asian_width

from .._core import MAX_TEXT

#: The delimiters that spreadsheets and data frames write between cells.
DELIMITERS = ",;\t"
QUOTES = "\"'"
CLOSING_LINE = "---"

#: A cell of a space-separated row: either text in double quotes, or a single word.
_SPACED_CELL = re.compile(r'"(?:[^"]|"")*"(?!\S)|\S+')
_BOX_BARS = "[│┃║┆]"


def _own_csv_parser() -> ModuleType:
    """Loads a private copy of `_csv`, the module behind `csv`, with a larger field size limit.

    The default limit is far below the longest board. Raising it in the shared module would affect
    the user's whole program.
    """
    spec = cast(ModuleSpec, find_spec("_csv"))
    module = module_from_spec(spec)
    assert spec.loader
    spec.loader.exec_module(module)
    module.field_size_limit(MAX_TEXT)
    return module


_csv = _own_csv_parser()
CsvError: type[Exception] = _csv.Error


class Layout(NamedTuple):
    """A table format, which determines how a line is split into cells.

    1,FBWB          Layout(",")
    1 | FBWB        Layout("|", is_visual=True)
    | 1 | FBWB |    Layout("|", is_visual=True, is_framed=True)
    """

    delimiter: str
    #: Whether the table is laid out for people to read, as in Markdown. Otherwise it is CSV.
    is_visual: bool = False
    #: Whether each row starts and ends with a bar, which is not part of any cell.
    is_framed: bool = False

    def rows(self, lines: Iterable[str]) -> Iterator[list[str]]:
        """Yields the cells of each row. In CSV, a quoted cell may span several lines."""
        if self.is_visual:
            return map(self._visual_cells, lines)
        trim = _rstrip_keeping_tabs if self.delimiter == "\t" else str.rstrip
        # Without `strict`, a stray quote would silently swallow the rows after it.
        options = {"delimiter": self.delimiter, "skipinitialspace": True, "strict": True}
        rows: Iterator[list[str]] = _csv.reader((trim(line) + "\n" for line in lines), **options)
        return rows

    def spans(self, line: str) -> list[tuple[int, int]]:
        """The screen columns where each cell of a visual row starts and ends.

        A wide East Asian character takes two columns.
        """
        shown = "".join(c * 2 if east_asian_width(c) in "WF" else c for c in line)
        if self.delimiter == " ":
            return [cell.span() for cell in _SPACED_CELL.finditer(shown)]
        bars = [bar.start() for bar in re.finditer(self._bar, shown)]
        return list(pairwise([*[0] * (not self.is_framed), *bars, len(shown)]))

    @property
    def _bar(self) -> str:
        return r"(?<!\\)\|" if self.delimiter == "|" else _BOX_BARS

    def _visual_cells(self, line: str) -> list[str]:
        if self.delimiter == " ":
            return [re.sub('^"(.*)"$', r"\1", cell) for cell in _SPACED_CELL.findall(line)]
        row = [cell.strip().replace("\\|", "|") for cell in re.split(self._bar, line)]
        return row[not row[0] : len(row) - (not row[-1])] if self.is_framed else row


def _rstrip_keeping_tabs(line: str) -> str:
    """Strips trailing whitespace except tabs, which delimit empty cells in a TSV file."""
    text = line.rstrip()
    return text + "\t" * line.count("\t", len(text))


def layouts(header: str) -> list[Layout]:
    """The layouts to try if this line is the header of a table."""
    text = header.strip()
    is_framed = header.startswith("|") or (text.startswith("|") and text.endswith("|"))
    return [
        *map(Layout, DELIMITERS),
        Layout("|", text.startswith("|") or " | " in text, is_framed),
        Layout("│", True, bool(re.match(_BOX_BARS, text))),
        Layout(" ", True),
    ]


def is_empty(line: str) -> bool:
    return not line.strip().strip(DELIMITERS + " ")


def is_border(line: str) -> bool:
    return not any(map(str.isalnum, line))


def is_closing(line: str) -> bool:
    """Whether this is the line of dashes that ends the list of boards.

    A spreadsheet may have put quotes around the dashes, and empty cells after them.
    """
    return "-" in line and not bare(line.strip().rstrip(DELIMITERS)).strip("-")


def bare(cell: str) -> str:
    return cell.strip().strip(QUOTES)


def is_board(cell: str) -> bool:
    return bool(re.fullmatch("[BW]*F[BW]*", bare(cell).upper()))


def is_like_a_board(text: str) -> bool:
    """Whether the text is a board, perhaps with a typo: over half of it is B, W or F."""
    letters = bare(text.strip().strip(DELIMITERS)).upper()
    return 2 * sum(map(letters.count, "BWF")) > len(letters)
