"""Reading a file of frog boards.

The contest's format has one board per line and ends with a line of dashes, the "closing line". A
table with a column named `board` is accepted too.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, groupby
from typing import Any, NamedTuple, TypeVar

from .. import _core
from .._errors import InvalidInputError, PuzzleError
from . import cells
from .header import MAX_LINES, take_header
from .lines import Line, Lines, Reader
from .table import Row, Table

_RENAME_HINT = (
    "; if this is a table, name its column of boards 'board', "
    f"above every board and within the first {MAX_LINES} lines"
)

_Result = TypeVar("_Result")


class Rows(NamedTuple):
    """A batch of boards, not yet validated, with the line number where each one's row starts."""

    boards: list[str]
    numbers: Sequence[int]
    #: All the cells of each row. This is empty if the file is not a table.
    cells: Sequence[list[str]]


class BoardFile:
    """A file of boards. The constructor reads just enough to detect whether it is a table."""

    def __init__(self, reader: Reader) -> None:
        self._reader, self._lines = reader, Lines(reader)
        while (first := next(self._lines.ahead(), None)) and cells.is_empty(first.text):
            next(iter(self._lines))
        # Dashes on the first line end an empty file, unless they are a table's top border.
        is_closed = first is not None and cells.is_closing(first.text)
        self.header = (
            None if is_closed and reader.is_interactive else take_header(reader, self._lines)
        )
        if first and not self.header and not is_closed:
            _reject_unrecognised_table(reader, first)

    def batches(self) -> Iterator[Rows]:
        """Yields the boards before the closing line, in batches and not yet validated."""
        table = self.header and Table(self._reader, self.header, self._lines)
        for rows in _in_batches(table.rows()) if table else self._plain():
            whole = "".join(rows.boards)
            has_quotes = any(quote in whole for quote in cells.QUOTES)
            yield rows._replace(boards=list(map(_unquoted, rows.boards))) if has_quotes else rows
        # On a terminal, check only the buffered lines: reading more would wait for the user.
        for line in list(self._lines.buffered) if self._reader.is_interactive else self._lines:
            if not cells.is_closing(line.text) and not cells.is_empty(line.text):
                self._reader.warn("this and all else after the closing line is ignored", *line)
                return

    def _plain(self) -> Iterator[Rows]:
        for texts, numbers in self._lines.blocks():
            dashed = (row for row, text in enumerate(texts) if cells.is_closing(text))
            end = next(dashed, len(texts)) if "-" in "".join(texts) else len(texts)
            yield Rows(texts[:end], numbers[:end], [])
            if end < len(texts):
                self._lines.buffered.extend(map(Line, texts[end:], numbers[end:]))
                return

    def answered(self, answer: Callable[[list[str]], _Result]) -> Iterator[tuple[Rows, _Result]]:
        """Yields each batch together with the result of calling `answer` on its boards.

        If a board is invalid, the boards before it are yielded first, and then the error is raised.
        """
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
    """Groups rows into batches, split at each None. Rows before an error are still yielded."""
    for is_row, group in groupby(rows, bool):
        batch: list[Any] = []
        try:
            batch.extend(group if is_row else ())
        finally:
            if batch:
                numbers, boards, all_cells = zip(*batch, strict=True)
                yield Rows(list(boards), numbers, all_cells)


def _reject_unrecognised_table(reader: Reader, first: Line) -> None:
    """Raises a helpful error if the first line looks like a header with no `board` column.

    A first line that is just a mistyped board is reported later, like any other line.
    """
    text = _unquoted(first.text)
    try:
        _core.clean(text)
    except InvalidInputError as error:
        has_cells = any(mark in text.strip() for mark in f"{cells.DELIMITERS}|│")
        if has_cells or not cells.is_like_a_board(text):
            error.cause += _RENAME_HINT
            raise reader.locate(error, first.number, text) from None


def _unquoted(line: str) -> str:
    text = line.strip()
    is_quoted = len(text) > 1 and text[0] == text[-1] and text[0] in cells.QUOTES
    # Replace the opening quote with a space, so that positions in error messages stay correct.
    return line.replace(text[0], " ", 1).rstrip()[:-1] if is_quoted else line


def answer_lines(answers: Iterable[int], first_case: int = 1) -> str:
    # A single formatting operation takes half as long as one for each line.
    numbers = tuple(chain.from_iterable(enumerate(answers, first_case)))
    return ("%d. %d\n" * (len(numbers) // 2)) % numbers
