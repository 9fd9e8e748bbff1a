"""One puzzle of a sheet, with its label, and its answer or the room to write one."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from . import labels, svg

Answers = bool | Literal["solution"]

# In pixels.
_MAX_CELL_SIZE, _WRITING_HEIGHT = 80, 34
# Handwriting is wider than print, and a pupil may need spare steps.
_HANDWRITING = 1.5
_MAX_WRITING_LINES = 12


class Card(NamedTuple):
    #: SVG elements with their top left corner at (0, 0), and their size, in units of one cell.
    drawing: str
    width: float
    height: float
    #: The size of a cell in pixels, unless the user chooses how many puzzles are in a row.
    cell_size: float
    #: The puzzle as text, for the picture's description.
    text: str
    #: The fewest steps, and the names of the steps of one solution.
    answer: str
    solution: Sequence[str]


class Style(NamedTuple):
    """What all the cards of one sheet have in common."""

    #: The width inside a card's frame, in pixels.
    room: float
    #: Whether a puzzle grows to fill that width.
    fills_room: bool
    answers: Answers
    #: The steps of the longest solution. Every card has the same room to write, which grows
    #: with these up to a limit, so that none gives a hint.
    longest: Sequence[str]

    def draw(self, card: Card, name: str) -> tuple[str, float]:
        """Returns the SVG inside one card's frame, and its height."""
        heading, top = labels.block(name, self.room)
        if self.answers:
            # The answer goes to the right of the name if both fit on a line, or else under it.
            if name and labels.width(f"{name} {card.answer}") > self.room:
                top += labels.LINE_HEIGHT
            heading += svg.text(card.answer, self.room, top - 6, fill=svg.FAINT, text_anchor="end")
        largest = _MAX_CELL_SIZE if self.fills_room else card.cell_size
        # A tall grid is drawn no higher than its card is wide, so that a row stays short.
        size = min(largest, self.room / max(card.width, card.height))
        bottom = top + 4 + size * card.height
        under, height = self._under(card)
        drawn = svg.scaled(0, top + 4, size, card.drawing) + svg.scaled(0, bottom + 8, 1, under)
        return heading + drawn, bottom + (height and height + 8)

    def _under(self, card: Card) -> tuple[str, float]:
        """The solution on an answer key or the lines on a handout, and their height."""
        if self.answers == "solution" and card.solution:
            counted = ((step, len(list(repeats))) for step, repeats in groupby(card.solution))
            steps = (step + f"\N{MULTIPLICATION SIGN}{n}" * (n > 1) for step, n in counted)
            return labels.block(" ".join(steps), self.room)
        if self.answers:
            return "", 0
        needed = 1 + int(_HANDWRITING * labels.width(" ".join(self.longest[:200])) / self.room)
        rows = [_WRITING_HEIGHT * (i + 1) - 8 for i in range(min(_MAX_WRITING_LINES, needed))]
        rules = "".join(f"M0 {y}h{self.room:g}" for y in rows)
        return svg.stroked("path", svg.FAINT, 1.4, d=rules), rows[-1]
