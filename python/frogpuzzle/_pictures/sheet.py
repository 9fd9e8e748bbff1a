"""The layout of both galleries: pages with a card for each puzzle, and no card across two pages."""

import operator
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Literal, NamedTuple, SupportsIndex

from frogpuzzle._errors import InvalidInputError, TooLargeError

from . import labels, svg
from .picture import Picture
from .svg import MARGIN, tag

Answers = bool | Literal["solution"]

MAX_PUZZLES = 1000
MAX_CELLS = 400_000
_MAX_ACROSS = 8

# In pixels. A page has nearly the shape of both A4 and US Letter paper.
_PAGE_WIDTH, _PAGE_HEIGHT, _PAPER_MARGIN = 1000, 1360, 30
_MIN_CARD_WIDTH, _MAX_CELL_SIZE = 170, 80
_PADDING, _GAP, _LINE_HEIGHT = 10, 6, 17

_OUTLINE = "#9dbab6"


class Card(NamedTuple):
    """One puzzle of a gallery."""

    #: SVG elements with their top left corner at (0, 0), and their size, in units of one cell.
    drawing: str
    width: float
    height: float
    #: The size of a cell in pixels, unless the user chooses how many puzzles are in a row.
    cell_size: float
    #: The puzzle as text, for the picture's description.
    text: str
    #: The fewest steps, and the names of the steps of one solution. Both may be empty.
    answer: str
    solution: Sequence[str]


def check(cells: Sequence[int], answers: object) -> None:
    """Checks a request before any work is done. `cells` is the size of each puzzle."""
    if answers not in (True, False, "solution"):
        raise InvalidInputError(f'answers must be True, False or "solution", not {answers!r:.40}')
    if len(cells) > MAX_PUZZLES or sum(cells) > MAX_CELLS:
        limits = f"{MAX_PUZZLES:,} puzzles and {MAX_CELLS:,} cells"
        raise TooLargeError(f"a sheet holds at most {limits}; pass fewer, or make several sheets")


def draw(
    cards: Sequence[Card], captions: object, title: str, across: SupportsIndex | None
) -> Picture:
    names, title = labels.read(captions, len(cards)), labels.cleaned(title, 200)
    room = _PAGE_WIDTH - 2 * MARGIN + _GAP
    widest = max([_MIN_CARD_WIDTH, *(card.cell_size * card.width for card in cards)])
    columns = (
        max(1, int(room // (widest + 2 * _PADDING + _GAP)))
        if across is None
        else operator.index(across)
    )
    if isinstance(across, bool) or not 1 <= columns <= _MAX_ACROSS:
        raise InvalidInputError(f"across must be from 1 to {_MAX_ACROSS}, not {across}")
    step = room / columns
    width = 2 * MARGIN - _GAP + step * max(1, min(columns, len(cards)))
    heading, heading_height = _text(title, width - 2 * MARGIN, font_weight="bold")
    start = MARGIN + heading_height + _GAP

    body, page, top = [svg.scaled(MARGIN, MARGIN, 1, heading)], 0, float(start)
    for first in range(0, len(cards), columns):
        row = zip(cards[first : first + columns], names[first:], strict=False)
        contents = [
            _content(card, name, step - _GAP - 2 * _PADDING, across is not None)
            for card, name in row
        ]
        tallest = max(height for _, height in contents)
        # Only a very long solution can make a row taller than a page. Such a row is shrunk to fit.
        scale = min(1, (_PAGE_HEIGHT - start - MARGIN - 2 * _PADDING) / tallest)
        height = scale * tallest + 2 * _PADDING
        if top > start and top + height > _PAGE_HEIGHT - MARGIN:
            page, top = page + 1, start
            body.append(svg.scaled(MARGIN, page * _PAGE_HEIGHT + MARGIN, 1, heading))
        frame = tag("rect", width=step - _GAP, height=height, rx=6, fill="none", stroke=_OUTLINE)
        for column, (content, _) in enumerate(contents):
            inside = svg.scaled(_PADDING, _PADDING, scale, content)
            body.append(
                svg.scaled(MARGIN + column * step, page * _PAGE_HEIGHT + top, 1, frame, inside)
            )
        top += height + _GAP

    # This rule makes a browser print our pages, scaled to its paper. Other viewers ignore it.
    paper = (side + 2 * _PAPER_MARGIN for side in (_PAGE_WIDTH, _PAGE_HEIGHT))
    body.append(tag("style", "@page{{size:{}px {}px;margin:{}px}}".format(*paper, _PAPER_MARGIN)))
    described = "\n\n".join(
        "\n".join(filter(None, [name, card.answer, card.text]))
        for card, name in zip(cards, names, strict=True)
    )
    return svg.picture(
        width, page * _PAGE_HEIGHT + top + _GAP - 1, title, described or title, *body
    )


def _content(card: Card, name: str, room: float, fills_room: bool) -> tuple[str, float]:
    """Returns the SVG inside one card's frame, and its height."""
    heading, top = _text(name, room)
    # The answer goes to the right of the name if both fit on a line, and otherwise under it.
    if card.answer and labels.width(f"{name} {card.answer}") > room:
        top += _LINE_HEIGHT * bool(name)
    if card.answer:
        heading += svg.text(card.answer, room, top - 6, fill=svg.FAINT, text_anchor="end")
    size = min(
        _MAX_CELL_SIZE if fills_room else card.cell_size, room / max(card.width, card.height)
    )
    drawing, bottom = svg.scaled(0, top + 4, size, card.drawing), top + 4 + size * card.height
    if not card.solution:
        return heading + drawing, bottom
    key, key_height = _text(" ".join(_with_repeats(card.solution)), room)
    return heading + drawing + svg.scaled(0, bottom + 8, 1, key), bottom + 8 + key_height


def _text(text: str, room: float, **looks: str) -> tuple[str, int]:
    """Returns wrapped text with its top left corner at (0, 0), and its height."""
    lines = labels.wrapped(text, room)
    drawn = (
        svg.text(line, 0, 11 + _LINE_HEIGHT * i, **looks) for i, line in enumerate(lines) if line
    )
    return "".join(drawn), _LINE_HEIGHT * len(lines)


def _with_repeats(steps: Iterable[str]) -> Iterable[str]:
    """Writes a step that is repeated as the step, a multiplication sign and a count."""
    counted = ((step, len(list(repeats))) for step, repeats in groupby(steps))
    return (step + f"\N{MULTIPLICATION SIGN}{count}" * (count > 1) for step, count in counted)
