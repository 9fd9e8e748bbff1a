"""How the lines of a table are cut into cells, and what a row or a cell looks like."""

import re
from collections.abc import Iterable, Iterator
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from itertools import pairwise
from types import ModuleType
from typing import NamedTuple, cast
from unicodedata import east_asian_width

from .._core import MAX_TEXT

#: What spreadsheets and data frames put between cells.
DELIMITERS = ",;\t"
QUOTES = "\"'"
CLOSING_LINE = "---"

#: A cell between spaces: some words in quotes, or one word.
_SPACED_CELL = re.compile(r'"(?:[^"]|"")*"(?!\S)|\S+')
_BOX_BARS = "[│┃║┆]"


def _own_csv_parser() -> ModuleType:
    """A second copy of the module behind `csv`, with a limit on the size of a cell of its own.

    The usual limit is far below the longest board, and raising it would affect the whole program.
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
    """One way to cut a line into cells."""

    delimiter: str
    #: Whether the table is drawn for the eye, as in Markdown. If not, it is CSV with quoting.
    is_drawn: bool = False
    #: Whether its rows have outer bars, which are not part of any cell.
    is_framed: bool = False

    def rows(self, lines: Iterable[str]) -> Iterator[list[str]]:
        """The cells of each row. In CSV, a quoted cell may take several lines."""
        if self.is_drawn:
            return map(self._drawn_cells, lines)
        trim = _keeping_tabs if self.delimiter == "\t" else str.rstrip
        # Without `strict`, a stray quote would silently swallow the rows after it.
        options = {"delimiter": self.delimiter, "skipinitialspace": True, "strict": True}
        rows: Iterator[list[str]] = _csv.reader((trim(line) + "\n" for line in lines), **options)
        return rows

    def spans(self, line: str) -> list[tuple[int, int]]:
        """Where each cell of a drawn row starts and ends on the screen."""
        shown = "".join(c * 2 if east_asian_width(c) in "WF" else c for c in line)
        if self.delimiter == " ":
            return [cell.span() for cell in _SPACED_CELL.finditer(shown)]
        bars = [bar.start() for bar in re.finditer(self._bar, shown)]
        return list(pairwise([*[0] * (not self.is_framed), *bars, len(shown)]))

    @property
    def _bar(self) -> str:
        return r"(?<!\\)\|" if self.delimiter == "|" else _BOX_BARS

    def _drawn_cells(self, line: str) -> list[str]:
        if self.delimiter == " ":
            return [re.sub('^"(.*)"$', r"\1", cell) for cell in _SPACED_CELL.findall(line)]
        row = [cell.strip().replace("\\|", "|") for cell in re.split(self._bar, line)]
        return row[not row[0] : len(row) - (not row[-1])] if self.is_framed else row


def _keeping_tabs(line: str) -> str:
    """Trims the end of a line, where tabs still count as empty cells."""
    text = line.rstrip()
    return text + "\t" * line.count("\t", len(text))


def layouts(header: str) -> list[Layout]:
    """The ways in which this line might be the header of a table."""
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
    """A spreadsheet may have put quotes around the dashes, and empty cells after them."""
    return "-" in line and not bare(line.strip().rstrip(DELIMITERS)).strip("-")


def bare(cell: str) -> str:
    return cell.strip().strip(QUOTES)


def is_board(cell: str) -> bool:
    return bool(re.fullmatch("[BW]*F[BW]*", bare(cell).upper()))


def is_like_a_board(text: str) -> bool:
    """Whether it is a board, or could be one with a slip in it."""
    letters = bare(text.strip().strip(DELIMITERS)).upper()
    return 2 * sum(map(letters.count, "BWF")) > len(letters)
