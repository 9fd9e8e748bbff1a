"""Which parts of a solution are shown, and their form as text."""

from collections.abc import Sequence
from typing import NamedTuple

from .. import _core
from .._errors import InvalidInputError

MAX_CELLS = 128
MAX_MOVES = 160
_FIRST_ROWS, _LAST_ROWS = 60, 20

_STYLES = {"B": "97;40", "W": "30;107", "F": "1;30;102", "b": "1;93;40", "w": "1;31;107"}


class Step(NamedTuple):
    """A board and the move that led to it. Places count from the first cell shown."""

    number: int
    move: str
    cells: str
    frog: int
    came_from: int

    @property
    def flipped(self) -> int | None:
        """A hop leaves the flipped tile where the frog was."""
        return self.came_from if self.move.startswith("hop") else None


class Section(NamedTuple):
    """Consecutive steps that show the same cells, under a note if anything was left out."""

    note: str
    steps: list[Step]


def _step(boards: Sequence[str], number: int, window: range) -> Step:
    board = _core.clean(boards[number])
    frog = came_from = board.index("F")
    move = "start"
    if number > 0:
        before = _core.clean(boards[number - 1])
        came_from = before.index("F")
        moves = {after: name for name, after in _core.neighbors(before).items()}
        if board not in moves:
            raise InvalidInputError("no move leads here from the board before", number)
        move = moves[board]
    cells = board[window.start : window.stop]
    return Step(number, move, cells, frog - window.start, came_from - window.start)


def excerpt(boards: Sequence[str]) -> list[Section]:
    """All of a modest solution. Of a larger one, its start and end, and the cells near the frog."""
    rows = range(len(boards))
    shown = rows if len(rows) <= MAX_MOVES + 1 else [*rows[:_FIRST_ROWS], *rows[-_LAST_ROWS:]]
    sections: list[Section] = []
    window = range(0)
    for row in shown:
        board = _core.clean(boards[row])
        frog = board.index("F")
        left_out = row - sections[-1].steps[-1].number - 1 if sections else 0
        if left_out or frog not in window:
            first = max(0, min(frog - MAX_CELLS // 2, len(board) - MAX_CELLS))
            window = range(len(board))[first : first + MAX_CELLS]
            notes = [f"{left_out:,} moves left out"] if left_out else []
            if len(window) < len(board):
                notes.append(f"cells {window[0]:,} to {window[-1]:,} of {len(board):,}")
            sections.append(Section(f"abridged: {', '.join(notes)}" if notes else "", []))
        sections[-1].steps.append(_step(boards, row, window))
    return sections


def as_text(sections: Sequence[Section], *, colour: bool = False) -> str:
    digits = len(str(sections[-1].steps[-1].number)) if sections else 0
    lines = []
    for note, steps in sections:
        if note:
            lines.append(f"({note})")
        for step in steps:
            cells = [c.lower() if i == step.flipped else c for i, c in enumerate(step.cells)]
            if colour:
                cells = [f"\x1b[{_STYLES[cell]}m{cell}\x1b[0m" for cell in cells]
            lines.append(f"{step.number:>{digits}}  {step.move:<10}  {''.join(cells)}")
    return "\n".join(lines)
