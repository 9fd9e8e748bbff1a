"""The pair of numbers that opens a Two Coins file, and is all of a Hide and Seek file."""

import re
from collections.abc import Iterator

from .._errors import InvalidInputError, TooLargeError
from .lines import Reader


def read_pair(reader: Reader, lines: Iterator[tuple[str, int]], names: str) -> tuple[int, int, int]:
    """Two whole numbers, on one line or two, and the number of the line where they end."""
    values: list[int] = []
    for line, number in lines:
        for word in re.finditer(r"\S+", line):
            fault = re.search(r"[^0-9]" if len(values) < 2 else r".", word[0])
            if fault:
                cause = f"unexpected {fault[0]!r}; expected just {names}, two whole numbers"
                error = InvalidInputError(cause, position=word.start() + fault.start())
                raise reader.locate(error, number, line)
            # Twenty digits already pass the limit, and `int` refuses thousands.
            values.append(int(word[0].lstrip("0")[:20] or "0"))
            if values[-1] >= 2**63:
                cause = "a number must be below 2**63; use a smaller one"
                raise reader.locate(TooLargeError(cause, position=word.start()), number)
        if len(values) == 2:
            return values[0], values[1], number
    cause = f"expected {names}, two whole numbers, but found {'one' if values else 'none'}"
    raise reader.locate(InvalidInputError(cause), number if values else 1)


def expect_end(reader: Reader, lines: Iterator[tuple[str, int]], cause: str) -> None:
    # Nobody should have to close a terminal to show that nothing follows.
    if not reader.is_interactive and (extra := next(lines, None)):
        raise reader.locate(InvalidInputError(cause), extra[1], extra[0])
