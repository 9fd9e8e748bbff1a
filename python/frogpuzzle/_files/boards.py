"""The frog judge's format: a board a line, closed by a line of dashes. A table will do too."""

import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, takewhile
from traceback import walk_stack
from typing import TypeVar

from .. import _core
from .._errors import InvalidInputError, PuzzleError
from . import table
from .lines import Block, Reader

CLOSING_LINE = "---"

_QUOTES = "\"'"
_RENAME = "; if this is a table, name its column of boards 'board' in the first line"

_Result = TypeVar("_Result")


def board_blocks(reader: Reader) -> Iterator[Block]:
    """The boards before the closing line, not yet validated."""
    blocks = _before_closing_line(reader)
    for lines, numbers in blocks:
        first = next((row for row, line in enumerate(lines) if not table.is_empty(line)), None)
        if first is None:
            continue
        if header := table.header_of(reader, lines[first], numbers[first]):
            rows = chain([Block(lines[first + 1 :], numbers[first + 1 :])], blocks)
            yield from map(_unquoted, table.column(reader, header, rows))
        else:
            head = _unquoted(Block(lines[first:], numbers[first:]))
            _refuse_other_tables(reader, head.lines[0], head.numbers[0])
            yield head
            yield from map(_unquoted, blocks)
        return


def _refuse_other_tables(reader: Reader, line: str, number: int) -> None:
    """Any other fault of the first line is named like those of the rest."""
    try:
        _core.clean(line)
    except InvalidInputError as error:
        text = line.strip().upper()
        is_like_a_board = 2 * sum(map(text.count, "BWF")) > len(text)
        if not is_like_a_board or any(mark in text for mark in table.DELIMITERS):
            error.cause += _RENAME
            raise reader.locate(error, number, line) from None


def _unquoted(block: Block) -> Block:
    def bare(line: str) -> str:
        text = line.strip()
        is_quoted = len(text) > 1 and text[0] == text[-1] and text[0] in _QUOTES
        # A space keeps the positions of what follows.
        return line.replace(text[0], " ", 1).rstrip()[:-1] if is_quoted else line

    whole = "".join(block.lines)
    if any(quote in whole for quote in _QUOTES):
        return Block(list(map(bare, block.lines)), block.numbers)
    return block


def _before_closing_line(reader: Reader) -> Iterator[Block]:
    blocks = reader.blocks()
    for lines, numbers in blocks:
        dashed = (row for row, line in enumerate(lines) if _is_closing(line))
        end = next(dashed, len(lines)) if "-" in "".join(lines) else len(lines)
        yield Block(lines[:end], numbers[:end])
        if end < len(lines):
            rest = [Block(lines[end:], numbers[end:])]
            _warn_if_more(reader, rest if reader.is_interactive else chain(rest, blocks))
            return


def _is_closing(line: str) -> bool:
    return "-" in line and not line.strip().rstrip(table.DELIMITERS).strip(_QUOTES).strip("-")


def _warn_if_more(reader: Reader, blocks: Iterable[Block]) -> None:
    lines = chain.from_iterable(zip(*block, strict=True) for block in blocks)
    for line, number in lines:
        if not _is_closing(line) and not table.is_empty(line):
            ignored = PuzzleError("this and all else after the closing line is ignored")
            warnings.warn(str(reader.locate(ignored, number, line)), stacklevel=_callers_level())
            return


def _callers_level() -> int:
    """The `stacklevel` of the first caller outside the package."""
    modules = (frame.f_globals.get("__name__", "") for frame, _ in walk_stack(sys._getframe(1)))
    return 1 + len(list(takewhile(lambda name: name.startswith("frogpuzzle."), modules)))


def answer_blocks(reader: Reader, answer: Callable[[list[str]], _Result]) -> Iterator[_Result]:
    """`answer` of each block of boards. The boards before a bad one are still answered."""
    for lines, numbers in board_blocks(reader):
        try:
            answers = answer(lines)
        except PuzzleError as error:
            if error.row is None:
                raise
            yield answer(lines[: error.row])
            raise reader.locate(error, numbers[error.row], lines[error.row]) from None
        yield answers


def answer_lines(answers: Iterable[int], first_case: int = 1) -> str:
    return "".join([f"{case}. {moves}\n" for case, moves in enumerate(answers, first_case)])
