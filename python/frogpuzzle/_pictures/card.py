"""One puzzle of a sheet, with its label, and its answer or the room to write one."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from . import svg, user_text
from .block import Block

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

    def draw(self, card: Card, caption: str) -> Block:
        """Draws what is inside one card's frame."""
        top_line = self._top_line(card, caption)
        largest = _MAX_CELL_SIZE if self.fills_room else card.cell_size
        # A tall grid is drawn no higher than its card is wide, so that a row stays short.
        size = min(largest, self.room / max(card.width, card.height))
        top = top_line.height + 4
        drawing = top_line.drawing + svg.scaled(0, top, size, card.drawing)
        bottom = top + size * card.height

        if self.answers == "solution" and card.solution:
            under = user_text.block(_with_repeat_counts(card.solution), self.room)
        elif not self.answers:
            under = self._writing_lines()
        else:
            return Block(drawing, bottom)
        return Block(
            drawing + svg.scaled(0, bottom + 8, 1, under.drawing), bottom + 8 + under.height
        )

    def _top_line(self, card: Card, caption: str) -> Block:
        """The caption and the fewest steps. Those go to its right if they fit, or else under it."""
        drawing, height = user_text.block(caption, self.room)
        if self.answers:
            if caption and user_text.width(f"{caption} {card.answer}") > self.room:
                height += user_text.LINE_HEIGHT
            drawing += svg.text(
                card.answer, self.room, height - 6, fill=svg.FAINT, text_anchor="end"
            )
        return Block(drawing, height)

    def _writing_lines(self) -> Block:
        handwritten_width = _HANDWRITING * user_text.width(" ".join(self.longest[:200]))
        count = min(_MAX_WRITING_LINES, 1 + int(handwritten_width / self.room))
        heights = [_WRITING_HEIGHT * (line + 1) - 8 for line in range(count)]
        path = "".join(f"M0 {y}h{self.room:g}" for y in heights)
        return Block(svg.stroked("path", svg.FAINT, 1.4, d=path), heights[-1])


def _with_repeat_counts(steps: Sequence[str]) -> str:
    """The steps as a key prints them, with a count after each that repeats."""
    words = []
    for step, run in groupby(steps):
        count = len(list(run))
        words.append(step if count == 1 else f"{step}\N{MULTIPLICATION SIGN}{count}")
    return " ".join(words)
