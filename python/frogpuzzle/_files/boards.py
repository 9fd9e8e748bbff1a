"""The frog judge's format: a board a line, closed by a line of dashes."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TypeVar

from .._errors import PuzzleError
from .lines import Block, Reader

CLOSING_LINE = "---"

_Result = TypeVar("_Result")


def board_blocks(reader: Reader) -> Iterator[Block]:
    """The lines before the closing one, not yet validated."""
    blocks = reader.blocks()
    for lines, numbers in blocks:
        dashed = (row for row, line in enumerate(lines) if "-" in line and _is_closing(line))
        end = next(dashed, len(lines))
        yield Block(lines[:end], numbers[:end])
        if end < len(lines):
            rest = [Block(lines[end:], numbers[end:])]
            _warn_if_more(reader, rest if reader.is_interactive else chain(rest, blocks))
            return


def _is_closing(line: str) -> bool:
    return not line.strip().strip("-")


def _warn_if_more(reader: Reader, blocks: Iterable[Block]) -> None:
    lines = chain.from_iterable(zip(*block, strict=True) for block in blocks)
    for line, number in lines:
        if not _is_closing(line):
            ignored = PuzzleError("this and all else after the closing line is ignored")
            warnings.warn(str(reader.locate(ignored, number)), stacklevel=4)
            return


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


def answer_lines(answers: Iterable[int], first_case: int = 1) -> list[str]:
    return [f"{case}. {moves}\n" for case, moves in enumerate(answers, first_case)]
