"""Reading a Two Coins file in the contest's format: `ROWS COLS`, then the rows."""

from itertools import islice

from frogpuzzle import _core
from frogpuzzle._errors import InvalidInputError, PuzzleError, TooLargeError

from .lines import Reader
from .numbers import expect_end, read_pair


def read(reader: Reader) -> list[str]:
    lines = reader.lines()
    height, width, header = read_pair(reader, lines, "ROWS COLS")
    if height * width == 0:
        raise reader.locate(InvalidInputError("ROWS and COLS must be at least 1"), header)
    if height * width > _core.MAX_GRID_CELLS:
        cause = f"a grid may have at most {_core.MAX_GRID_CELLS:,} cells; use a smaller one"
        raise reader.locate(TooLargeError(cause), header)

    rows: list[str] = []
    numbers: list[int] = []
    for number, line in islice(lines, height):
        row = line.strip()
        if len(row) != width:
            # If an invalid character explains the wrong length, report that character instead.
            fault = _grid_error([line])
            if fault is None or fault.position is None:
                fault = InvalidInputError(f"this row has {len(row)} cells, but COLS is {width}")
            raise reader.locate(fault, number, line)
        rows.append(line)
        numbers.append(number)
    if len(rows) < height:
        cause = f"ROWS is {height}, but the file ends after {len(rows)}"
        raise reader.locate(InvalidInputError(cause), header)
    expect_end(reader, lines, f"ROWS is {height}, but there are more")

    if fault := _grid_error(rows):
        if fault.row is None:
            raise reader.locate(fault, numbers[-1])
        raise reader.locate(fault, numbers[fault.row], rows[fault.row])
    return [row.strip().lower() for row in rows]


def _grid_error(rows: list[str]) -> PuzzleError | None:
    try:
        _core.coins_clean(rows)
    except PuzzleError as error:
        return error
    return None
