"""Reading a file of frog boards.

The contest's format has one board per line and ends with a line of dashes, the "closing line". A
table with a column named `board` is accepted too.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, compress, count, islice
from typing import NamedTuple, TypeVar

from frogpuzzle._errors import InvalidInputError, PuzzleError

from .cells import QUOTES, CsvError, holds_a_board, is_closing, split_rows, unquoted
from .lines import Block, Reader
from .table import MAX_HEADER_LINE, Header, find_header

_IF_A_TABLE = (
    "; if this is a table, name its column of boards 'board', "
    f"above every board and within the first {MAX_HEADER_LINE} lines"
)

_Result = TypeVar("_Result")


class Batch(NamedTuple):
    """Boards that have not been validated yet, with the line where each one's row starts."""

    boards: list[str]
    numbers: Iterable[int]
    #: All the cells of each row. This is empty if the file is not a table.
    cells: list[list[str]]


class BoardFile:
    """A file of boards. The constructor reads just enough to detect whether it is a table."""

    def __init__(self, reader: Reader) -> None:
        self._reader, self.header = reader, find_header(reader)

    def answered(self, answer: Callable[[list[str]], _Result]) -> Iterator[tuple[Batch, _Result]]:
        """Yields the boards in batches, each with the result of calling `answer` on its boards.

        If a row is bad, the boards before it are yielded first, and then the error is raised.
        """
        has_answers = False
        for batch in self._table(self.header) if self.header else self._plain():
            whole, boards = "".join(batch.boards), batch.boards
            if any(quote in whole for quote in QUOTES):
                boards = list(map(unquoted, boards))
            try:
                answers = answer(boards)
            except PuzzleError as error:
                if (bad := error.row) is None:
                    raise
                yield batch._replace(cells=batch.cells[:bad]), answer(boards[:bad])
                if isinstance(error, InvalidInputError) and (
                    self.header or not (has_answers or bad)
                ):
                    error.cause += (
                        "; correct this row, or delete it" if self.header else _IF_A_TABLE
                    )
                number = list(batch.numbers)[bad]
                within = " of the board" if self.header else ""
                raise self._reader.locate(error, number, boards[bad], within) from None
            has_answers = has_answers or bool(boards)
            yield batch, answers

    def _plain(self) -> Iterator[Batch]:
        blocks, first = self._reader.blocks(), 1
        for text, lines in blocks:
            closings = compress(count(), map(is_closing, lines))
            end = next(closings, len(lines)) if "-" in text else len(lines)
            numbers = compress(count(first), map(str.strip, lines))
            yield Batch(list(filter(str.strip, lines[:end])), numbers, [])
            if end < len(lines):
                later = (line for block in blocks for line in block.lines)
                return self._expect_no_board(chain(lines[end + 1 :], later), first + end)
            first += len(lines)

    def _table(self, header: Header) -> Iterator[Batch]:
        rest = islice(
            chain.from_iterable(map(Block.with_endings, self._reader.blocks())), header.start, None
        )
        rows = split_rows(rest, header.delimiter)
        number = header.start + len(next(rows)[1]) + 1
        accepted: list[tuple[str, int, list[str]]] = []
        may_be_border, doubt = True, None
        try:
            for cells, lines in rows:
                # A lone "" is not an empty row: it is how a missing board is saved in one column.
                if not "".join(cells).strip() and cells != [""]:
                    pass
                elif may_be_border and header.is_border(lines[0]):
                    may_be_border = False
                elif len(lines) == 1 and (is_closing(lines[0]) or lines[0].strip() == "```"):
                    yield _batch(accepted)
                    return self._expect_no_board(rest, number)
                elif doubt := header.doubt(cells, lines):
                    break
                else:
                    may_be_border = False
                    accepted.append((cells[header.column], number, cells))
                number += len(lines)
                # Answer what has arrived before waiting for more.
                if number > self._reader.count:
                    yield _batch(accepted)
                    accepted = []
        except CsvError as error:
            doubt = f"cannot read this row, so check its quotes: {error}"
        yield _batch(accepted)
        if doubt:
            raise self._reader.locate(InvalidInputError(doubt), number)

    def _expect_no_board(self, rest: Iterable[str], closing: int) -> None:
        """Checks the lines after the closing line, whose number is `closing`."""
        # On a terminal, reading more than has arrived would wait for the user.
        arrived = self._reader.count - closing if self._reader.is_interactive else None
        for number, line in enumerate(islice(rest, arrived), closing + 1):
            if holds_a_board(line):
                cause = (
                    f"this board comes after line {closing}, which closes the file; "
                    "delete that line, or put a board there if one is missing"
                )
                raise self._reader.locate(InvalidInputError(cause), number)


def _batch(rows: list[tuple[str, int, list[str]]]) -> Batch:
    return Batch([row[0] for row in rows], [row[1] for row in rows], [row[2] for row in rows])


def answer_lines(answers: Iterable[int], first_case: int = 1) -> str:
    # A single formatting operation takes half as long as one for each line.
    numbers = tuple(chain.from_iterable(enumerate(answers, first_case)))
    return ("%d. %d\n" * (len(numbers) // 2)) % numbers
