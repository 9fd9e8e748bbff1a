"""The frog judge's format: a board a line, closed by a line of dashes. A table will do too."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, groupby
from typing import Any, NamedTuple, TypeVar

from .. import _core
from .._errors import InvalidInputError, PuzzleError
from . import cells
from .header import MAX_LINES, take_header
from .lines import Line, Lines, Reader
from .table import Row, Table

_RENAME = (
    "; if this is a table, name its column of boards 'board', "
    f"above every board and within the first {MAX_LINES} lines"
)

_Result = TypeVar("_Result")


class Rows(NamedTuple):
    """Some boards, not yet validated, and the number of the line on which each one's row starts."""

    boards: list[str]
    numbers: Sequence[int]
    #: All the cells of each row. A plain file has none.
    cells: Sequence[list[str]]


class BoardFile:
    """Making one reads as far as it takes to tell a table from a plain file."""

    def __init__(self, reader: Reader) -> None:
        self._reader, self._lines = reader, Lines(reader)
        while (first := next(self._lines.ahead(), None)) and cells.is_empty(first.text):
            next(iter(self._lines))
        # Dashes on the first line close an empty file, unless they are the top of a table's frame.
        is_closed = first is not None and cells.is_closing(first.text)
        self.header = (
            None if is_closed and reader.is_interactive else take_header(reader, self._lines)
        )
        if first and not self.header and not is_closed:
            _refuse_other_tables(reader, first)

    def batches(self) -> Iterator[Rows]:
        """The boards before the closing line, not yet validated."""
        table = self.header and Table(self._reader, self.header, self._lines)
        for rows in _in_batches(table.rows()) if table else self._plain():
            whole = "".join(rows.boards)
            has_quotes = any(quote in whole for quote in cells.QUOTES)
            yield rows._replace(boards=list(map(_unquoted, rows.boards))) if has_quotes else rows
        # Nobody should have to close a terminal to show that nothing follows.
        for line in list(self._lines.at_hand) if self._reader.is_interactive else self._lines:
            if not cells.is_closing(line.text) and not cells.is_empty(line.text):
                self._reader.warn("this and all else after the closing line is ignored", *line)
                return

    def _plain(self) -> Iterator[Rows]:
        for texts, numbers in self._lines.blocks():
            dashed = (row for row, text in enumerate(texts) if cells.is_closing(text))
            end = next(dashed, len(texts)) if "-" in "".join(texts) else len(texts)
            yield Rows(texts[:end], numbers[:end], [])
            if end < len(texts):
                self._lines.at_hand.extend(map(Line, texts[end:], numbers[end:]))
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


def _in_batches(rows: Iterator[Row | None]) -> Iterator[Rows]:
    """Starts a new batch at each None. The rows before a refusal are still given."""
    for is_row, group in groupby(rows, bool):
        batch: list[Any] = []
        try:
            batch.extend(group if is_row else ())
        finally:
            if batch:
                numbers, boards, all_cells = zip(*batch, strict=True)
                yield Rows(list(boards), numbers, all_cells)


def _refuse_other_tables(reader: Reader, first: Line) -> None:
    """Any other fault of the first line is named like those of the rest."""
    text = _unquoted(first.text)
    try:
        _core.clean(text)
    except InvalidInputError as error:
        has_cells = any(mark in text.strip() for mark in f"{cells.DELIMITERS}|│")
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
