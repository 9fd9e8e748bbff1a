"""Splitting lines into cells, and recognising boards and the closing line."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from importlib.util import find_spec, module_from_spec
from typing import Any

from frogpuzzle._core import MAX_TEXT, is_board

#: In the order in which they are tried. A space stands for any run of white space.
DELIMITERS = ",;\t| "
QUOTES = "\"'"

# `csv` limits a cell to far less than the longest board, and raising that limit would affect the
# user's whole program. So this is a private copy of the module behind it.
_spec: Any = find_spec("_csv")
_csv = module_from_spec(_spec)
_spec.loader.exec_module(_csv)
_csv.field_size_limit(MAX_TEXT)
CsvError: type[Exception] = _csv.Error

# In a table with bars, `\|` is a bar inside a cell. `csv` would drop any other backslash, so we
# double those.
_double_backslashes = partial(re.compile(r"\\(?!\|)").sub, r"\\\\")


def split_rows(lines: Iterable[str], delimiter: str) -> Iterator[tuple[list[str], list[str]]]:
    """Yields the cells of each row, and its lines. A quoted cell may span several lines."""
    taken: list[str] = []

    def feed() -> Iterator[str]:
        for line in lines:
            taken.append(line)
            yield _double_backslashes(line) if delimiter == "|" else line
        if taken:
            raise CsvError("a quote is never closed")

    rows = _csv.reader(feed(), delimiter=delimiter, escapechar="\\" if delimiter == "|" else None)
    for cells in map(str.split, feed()) if delimiter == " " else rows:
        yield cells, taken
        taken = []


def bare(cell: str) -> str:
    return cell.strip().strip(QUOTES)


def unquoted(line: str) -> str:
    """Removes a pair of quotes, but not a single one."""
    text = line.strip()
    is_quoted = len(text) > 1 and text[0] == text[-1] and text[0] in QUOTES
    # Replace the opening quote with a space, so that positions in error messages stay correct.
    return line.replace(text[0], " ", 1).rstrip()[:-1] if is_quoted else line


def count_boards(cells: Iterable[str]) -> int:
    return sum(map(is_board, map(bare, cells)))


def holds_a_board(line: str) -> bool:
    """Whether any word of the line is a board."""
    return any(is_board(word[0]) for word in re.finditer(r"\w+", line))


def is_closing(line: str) -> bool:
    """Whether this is the line of dashes that ends the list of boards.

    A spreadsheet may have put quotes around the dashes, and empty cells after them.
    """
    return "-" in line and not bare(line.strip().rstrip(",;")).strip("-")
