"""How the lines of a table are cut into cells, and what a row or a cell looks like."""

import re
from collections.abc import Iterable, Iterator
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from types import ModuleType
from typing import NamedTuple, cast

from .._core import MAX_TEXT

#: What spreadsheets and data frames put between cells.
DELIMITERS = ",;\t"
#: What Markdown and database shells put there.
BARS = "|│"
QUOTES = "\"'"

_RULE = re.compile(r"[\s+:|]*[-=─][-=\s+:|─-╋]*|[┌├└][─-╋]*")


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
    """A space as the `delimiter` stands for any number of them."""

    delimiter: str
    #: Drawn for the eye, as in Markdown: cells are padded, and a quote is a letter like any other.
    is_drawn: bool = False

    def rows(self, lines: Iterable[str]) -> Iterator[list[str]]:
        """The cells of each row. A quoted cell may take several lines."""
        rows: Iterator[list[str]] = _csv.reader(
            (line.rstrip() + "\n" for line in lines),
            delimiter=self.delimiter,
            skipinitialspace=True,
            quoting=_csv.QUOTE_NONE if self.is_drawn else _csv.QUOTE_MINIMAL,
            # Otherwise a stray quote would swallow the rows after it without a word.
            strict=True,
        )
        return ([cell.strip() for cell in row] for row in rows) if self.is_drawn else rows


def is_empty(line: str) -> bool:
    return not line.strip().strip(DELIMITERS + " ")


def is_rule(cells: list[str]) -> bool:
    """Whether a row only draws a line, as `|---|:-:|` and `----+----` do."""
    return bool(_RULE.fullmatch("".join(cells).strip()))


def bare(cell: str) -> str:
    return cell.strip().strip(QUOTES)


def is_board(cell: str) -> bool:
    return bool(re.fullmatch("[BW]*F[BW]*", bare(cell).upper()))


def is_like_a_board(text: str) -> bool:
    """Whether it is a board, or could be one with a slip in it."""
    letters = bare(text.strip().strip(DELIMITERS)).upper()
    return 2 * sum(map(letters.count, "BWF")) > len(letters)
