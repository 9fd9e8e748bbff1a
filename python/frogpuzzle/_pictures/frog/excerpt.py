"""Choosing which parts of a solution to show, and formatting them as text."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from frogpuzzle import _core
from frogpuzzle._errors import PuzzleError
from frogpuzzle._words import several

MAX_CELLS = 128
_MAX_DRAWN_MOVES = 160
_FIRST_ROWS, _LAST_ROWS = 60, 20
_ROWS_AROUND_A_MISTAKE = 3

_STYLES = {"B": "97;40", "W": "30;107", "F": "1;30;102", "b": "1;93;40", "w": "1;31;107"}


class Row(NamedTuple):
    """One board of a solution, as it is shown. Indices count from the first visible cell."""

    number: int
    #: The name of the move that led to the board, or "start".
    move: str
    cells: str
    flipped: int | None = None
    #: For an attempt only: the fewest moves from this board, and what was wrong with the move.
    remaining: int | None = None
    mistake: str = ""

    @property
    def progress(self) -> str:
        return "" if self.remaining is None else f"{self.remaining:,} to go"

    @property
    def frog(self) -> int:
        return self.cells.index("F")


class Section(NamedTuple):
    """Consecutive rows that show the same range of cells. `note` says what was left out."""

    note: str
    first_cell: int
    rows: list[Row]


def window_on(board: str) -> range:
    """The cells around the frog."""
    first = max(0, min(board.index("F") - MAX_CELLS // 2, len(board) - MAX_CELLS))
    return range(len(board))[first : first + MAX_CELLS]


def section(board: str, left_out: str = "") -> Section:
    """Returns a section with no rows yet, whose visible cells surround the frog of `board`."""
    window = window_on(board)
    notes = [f"{left_out} left out"] if left_out else []
    if len(window) < len(board):
        notes.append(f"cells {window[0]:,} to {window[-1]:,} of {len(board):,}")
    return Section(f"abridged: {', '.join(notes)}" if notes else "", window[0], [])


def _moves(boards: Sequence[str], rows: range) -> Iterator[tuple[int, str, str, str]]:
    """The number of each row, the move that led to it, the board before, and its own board."""
    before = max(0, rows.start - 1)
    part = [boards[row] for row in range(before, rows.stop)]
    try:
        moves = ["start", *_core.moves_between(part)]
    except PuzzleError as error:
        error.row = before + (error.row or 0)
        raise
    part = [board.strip().upper() for board in part]
    for row in rows:
        yield row, moves[row - before], part[max(0, row - before - 1)], part[row - before]


def _shown_rows(count: int, in_view: int | None) -> list[range]:
    """The ranges of rows to show, in order. They do not overlap."""
    if count <= _MAX_DRAWN_MOVES + 1:
        return [range(count)]
    first, last = range(_FIRST_ROWS), range(count - _LAST_ROWS, count)
    if in_view is None:
        return [first, last]
    start = max(first.stop, in_view - _ROWS_AROUND_A_MISTAKE)
    around = range(start, min(last.start, in_view + _ROWS_AROUND_A_MISTAKE + 1))
    return [first, around, last] if around else [first, last]


def excerpt(boards: Sequence[str], in_view: int | None = None) -> list[Section]:
    """Selects what to show: a whole solution if it is small enough.

    A long solution is cut to its start, its end, and the rows around row `in_view`. A wide board
    is cut to the cells near the frog.
    """
    parts = _shown_rows(len(boards), in_view)
    sections: list[Section] = []
    for number, move, before, board in chain.from_iterable(_moves(boards, part) for part in parts):
        frog = board.index("F")
        left_out = number - sections[-1].rows[-1].number - 1 if sections else 0
        if left_out or not sections or not 0 <= frog - sections[-1].first_cell < MAX_CELLS:
            sections.append(section(board, several(left_out, "move") if left_out else ""))
        first = sections[-1].first_cell
        cells = board[first : first + MAX_CELLS]
        # The tile that the frog swapped with is now where the frog was.
        origin = before.index("F")
        flipped = origin - first if board[origin] != before[frog] else -1
        sections[-1].rows.append(
            Row(number, move, cells, flipped if 0 <= flipped < len(cells) else None)
        )
    return sections


def as_text(sections: Sequence[Section], *, colour: bool = False) -> str:
    digits = len(str(sections[-1].rows[-1].number)) if sections else 0
    lines = []
    for note, _, rows in sections:
        if note:
            lines.append(f"({note})")
        for row in rows:
            cells = [c.lower() if i == row.flipped else c for i, c in enumerate(row.cells)]
            if colour:
                cells = [f"\x1b[{_STYLES[cell]}m{cell}\x1b[0m" for cell in cells]
            parts = f"{row.number:>{digits}}", f"{row.move:<10}", "".join(cells)
            lines.append("  ".join(filter(None, [*parts, row.progress, row.mistake])))
    return "\n".join(lines)
