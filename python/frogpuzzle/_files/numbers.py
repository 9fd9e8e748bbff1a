"""Reading two integers: the start of a Two Coins file, or a whole Hide and Seek file."""

import re
from collections.abc import Iterator

from frogpuzzle._errors import InvalidInputError, TooLargeError

from .lines import Reader


def read_pair(reader: Reader, lines: Iterator[tuple[int, str]], names: str) -> tuple[int, int, int]:
    """Reads two whole numbers from one or two lines. Also returns the last line's number."""
    values: list[int] = []
    for number, line in lines:
        for word in re.finditer(r"\S+", line):
            fault = re.search(r"[^0-9]" if len(values) < 2 else r".", word[0])
            if fault:
                cause = f"unexpected {fault[0]!r}; expected just {names}, two whole numbers"
                error = InvalidInputError(cause, position=word.start() + fault.start())
                raise reader.locate(error, number, line)
            # Twenty digits already exceed the limit, and `int` raises an error on thousands.
            values.append(int(word[0].lstrip("0")[:20] or "0"))
            if values[-1] >= 2**63:
                cause = "a number must be below 2**63; use a smaller one"
                raise reader.locate(TooLargeError(cause, position=word.start()), number)
        if len(values) == 2:
            return values[0], values[1], number
    cause = f"expected {names}, two whole numbers, but found {'one' if values else 'none'}"
    raise reader.locate(InvalidInputError(cause), number if values else 1)


def expect_end(reader: Reader, lines: Iterator[tuple[int, str]], cause: str) -> None:
    # Skip this check on a terminal, where reading more would wait for the user.
    if not reader.is_interactive and (extra := next(lines, None)):
        raise reader.locate(InvalidInputError(cause), *extra)
