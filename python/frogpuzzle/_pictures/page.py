"""The page layout of both galleries: cards in as many columns as fit, ready to print."""

from collections.abc import Sequence, Sized
from typing import NamedTuple

from .._words import several
from . import labels, svg
from .picture import Picture
from .svg import CAPTION_HEIGHT, CAPTION_SIZE, MARGIN, tag

MAX_CARDS = 160

# In pixels.
_PAGE_WIDTH = 1000
#: With that width, a page has nearly the shape of both A4 and US Letter paper.
_PAGE_HEIGHT = 1360
_PAPER_MARGIN = 30
_LEAST_WIDTH = 170
_PADDING = 8
_GAP = 8
_LINE_HEIGHT = 17

_OUTLINE = "#9dbab6"


class Card(NamedTuple):
    """One puzzle of a gallery."""

    #: SVG elements that start at the origin, and their size in pixels.
    drawing: str
    width: float
    height: float
    #: The puzzle as text, for the picture's description.
    text: str
    #: Its fewest moves or presses, unless those are left out.
    answer: str
    #: Says which part of a large puzzle is shown.
    note: str


def draw(cards: Sequence[Card], title: str, names: Sequence[str] | None) -> Picture:
    """Without `names`, the cards are numbered from 0."""
    names = list(map(str, range(len(cards)))) if names is None else names[: len(cards)]
    inner = max([_LEAST_WIDTH, *(card.width for card in cards)])
    pitch = inner + 2 * _PADDING + _GAP
    columns = max(1, min(len(cards), int((_PAGE_WIDTH - 2 * MARGIN + _GAP) // pitch)))
    width = 2 * MARGIN + max(columns * pitch - _GAP, svg.text_width(title))

    body = [svg.text(title, MARGIN, MARGIN + 11)]
    top: float = MARGIN + CAPTION_HEIGHT
    for first in range(0, len(cards), columns):
        row = list(zip(cards[first : first + columns], names[first:], strict=False))
        headings = [_heading(card, name, inner) for card, name in row]
        heading_height = _LINE_HEIGHT * max(lines for _, lines in headings) + 4
        height = heading_height + max(card.height for card, _ in row) + 2 * _PADDING
        # A row that a printer would cut in two starts the next page instead.
        if top % _PAGE_HEIGHT + height > _PAGE_HEIGHT:
            top += _PAGE_HEIGHT - top % _PAGE_HEIGHT + MARGIN
        frame = tag("rect", width=pitch - _GAP, height=height, rx=6, fill="none", stroke=_OUTLINE)
        for column, ((card, _), (heading, _)) in enumerate(zip(row, headings, strict=True)):
            drawing = svg.scaled(_PADDING, _PADDING + heading_height, 1, card.drawing)
            body.append(svg.scaled(MARGIN + column * pitch, top, 1, frame, heading, drawing))
        top += height + _GAP

    if top > _PAGE_HEIGHT:
        # This tells a browser where the pages end. Other viewers ignore it.
        paper = [
            round(side) + 2 * _PAPER_MARGIN for side in (max(width, _PAGE_WIDTH), _PAGE_HEIGHT)
        ]
        body.append(
            tag("style", "@page{{size:{}px {}px;margin:{}px}}".format(*paper, _PAPER_MARGIN))
        )
    described = (
        "\n".join(filter(None, [name, card.answer, card.note, card.text]))
        for card, name in zip(cards, names, strict=True)
    )
    return svg.picture(width, top - _GAP + MARGIN, title, "\n\n".join(described) or title, *body)


def _heading(card: Card, name: str, width: float) -> tuple[str, int]:
    """The texts above a drawing, and how many lines they take."""
    baseline = _PADDING + 11
    # The answer stands to the right of a name that is short enough, and otherwise under it.
    lines = labels.wrapped(name, CAPTION_SIZE, width)
    is_beside = labels.width(name, CAPTION_SIZE) + svg.text_width(f" {card.answer}") <= width
    faint = [card.answer] * bool(card.answer and not is_beside)
    faint += labels.wrapped(card.note, CAPTION_SIZE, width)
    coloured = [(line, svg.INK) for line in lines or [""]] + [(line, svg.FAINT) for line in faint]
    texts = [
        svg.text(line, _PADDING, baseline + _LINE_HEIGHT * number, fill=colour)
        for number, (line, colour) in enumerate(coloured)
        if line
    ]
    if card.answer and is_beside:
        right = _PADDING + width
        texts.append(svg.text(card.answer, right, baseline, fill=svg.FAINT, text_anchor="end"))
    return "".join(texts), len(coloured)


def title_of(puzzles: object, noun: str, shown: int, read: int) -> str:
    """`read` counts the puzzles that were looked at. It exceeds `shown` if some are left out."""
    whole = several(len(puzzles) if isinstance(puzzles, Sized) else read, noun)
    if read == shown:
        return whole
    rest = f"of {whole}" if isinstance(puzzles, Sized) else f"{noun}s"
    return f"abridged: the first {shown} {rest}"
