"""The frog judge's format: a board a line, closed by a line of dashes. A table will do too."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TypeVar

from .. import _core
from .._errors import InvalidInputError, PuzzleError
from . import cells
from .closing import is_closing, warn_if_more
from .header import MAX_LINES, take_header
from .lines import Line, Lines, Reader
from .table import Rows, Table

_RENAME = (
    "; if this is a table, name its column of boards 'board', "
    f"above every board and within the first {MAX_LINES} lines"
)

_Result = TypeVar("_Result")


class BoardFile:
    """Making one reads as far as it takes to tell a table from a plain file."""

    def __init__(self, reader: Reader) -> None:
        self._reader, self._lines = reader, Lines(reader)
        while (first := next(self._lines.ahead(), None)) and cells.is_empty(first.text):
            next(iter(self._lines))
        self.header = take_header(reader, self._lines)
        if first and not self.header and not is_closing(first.text):
            _refuse_other_tables(reader, first)

    def batches(self) -> Iterator[Rows]:
        """The boards before the closing line, not yet validated."""
        table = self.header and Table(self._reader, self.header, self._lines)
        for rows in table.batches() if table else self._plain():
            whole = "".join(rows.boards)
            has_quotes = any(quote in whole for quote in cells.QUOTES)
            yield rows._replace(boards=list(map(_unquoted, rows.boards))) if has_quotes else rows

    def _plain(self) -> Iterator[Rows]:
        for texts, numbers in self._lines.blocks():
            dashed = (row for row, text in enumerate(texts) if is_closing(text))
            end = next(dashed, len(texts)) if "-" in "".join(texts) else len(texts)
            yield Rows(texts[:end], numbers[:end], [])
            if end < len(texts):
                self._lines.at_hand.extend(map(Line, texts[end:], numbers[end:]))
                warn_if_more(self._reader, self._lines)
                return

    def answered(self, answer: Callable[[list[str]], _Result]) -> Iterator[tuple[Rows, _Result]]:
        """Each batch with `answer` of its boards. Those before a bad one are still answered."""
        for rows in self.batches():
            try:
                answers = answer(rows.boards)
            except PuzzleError as error:
                if (bad := error.row) is None:
                    raise
                good = Rows(rows.boards[:bad], rows.numbers[:bad], rows.cells[:bad])
                yield good, answer(good.boards)
                raise self._reader.locate(error, rows.numbers[bad], rows.boards[bad]) from None
            yield rows, answers


def _refuse_other_tables(reader: Reader, first: Line) -> None:
    """Any other fault of the first line is named like those of the rest."""
    text = _unquoted(first.text)
    try:
        _core.clean(text)
    except InvalidInputError as error:
        has_cells = any(mark in text.strip() for mark in cells.DELIMITERS + cells.BARS)
        if has_cells or not cells.is_like_a_board(text):
            error.cause += _RENAME
            raise reader.locate(error, first.number, text) from None


def _unquoted(line: str) -> str:
    text = line.strip()
    is_quoted = len(text) > 1 and text[0] == text[-1] and text[0] in cells.QUOTES
    # A space keeps the positions of what follows.
    return line.replace(text[0], " ", 1).rstrip()[:-1] if is_quoted else line


def answer_lines(answers: Iterable[int], first_case: int = 1) -> str:
    # One format for all the lines takes half the time of one for each.
    numbers = tuple(chain.from_iterable(enumerate(answers, first_case)))
    return ("%d. %d\n" * (len(numbers) // 2)) % numbers
