"""Adds to each row of an attempt what its move achieved."""

from collections.abc import Sequence
from itertools import accumulate

from frogpuzzle import _core
from frogpuzzle._pictures.review import advice

from .excerpt import Row, Section, excerpt


def marked(
    boards: Sequence[str], optimal: int, wasted: Sequence[int], target: str | None
) -> list[Section]:
    """The sections of an attempt. `optimal` and `wasted` are those of its `Grade`."""
    remaining = list(accumulate((cost - 1 for cost in wasted), initial=optimal))
    # Row 0 is the start, so the move at index `i` is in row `i + 1`.
    first_mistake = next((row for row, cost in enumerate(wasted, 1) if cost), None)

    def mark(row: Row) -> Row:
        mistake = ""
        if row.number and (cost := wasted[row.number - 1]):
            hints = _core.hints(boards[row.number - 1], target=target)
            prefix = "first mistake: " if row.number == first_mistake else ""
            mistake = f"{prefix}wastes {cost}; {advice(hints)}"
        return row._replace(remaining=remaining[row.number], mistake=mistake)

    sections = excerpt(boards, first_mistake)
    return [section._replace(rows=list(map(mark, section.rows))) for section in sections]
