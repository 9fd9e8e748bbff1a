"""The page layout of both galleries: a printable grid with one card for each puzzle."""

from collections.abc import Sequence, Sized
from typing import NamedTuple

from frogpuzzle._words import several

from . import labels, svg
from .picture import Picture
from .svg import CAPTION_HEIGHT, CAPTION_SIZE, MARGIN, tag

MAX_CARDS = 160

# In pixels.
_PAGE_WIDTH = 1000
#: With `_PAGE_WIDTH`, this gives nearly the aspect ratio of both A4 and US Letter paper.
_PAGE_HEIGHT = 1360
_PAPER_MARGIN = 30
_MIN_CARD_WIDTH = 170
_PADDING = 8
_GAP = 8
_LINE_HEIGHT = 17

_OUTLINE = "#9dbab6"


class Card(NamedTuple):
    """One puzzle of a gallery."""

    #: SVG elements with their top left corner at (0, 0), followed by their size in pixels.
    drawing: str
    width: float
    height: float
    #: The puzzle as text, for the picture's description.
    text: str
    #: The puzzle's fewest moves or presses, or "" if answers are hidden.
    answer: str
    #: A note that says which part of a large puzzle is shown, or "" if all of it is.
    note: str


def draw(cards: Sequence[Card], title: str, names: Sequence[str] | None) -> Picture:
    """Lays out the cards in as many columns as fit. Without `names`, they are numbered from 0."""
    names = list(map(str, range(len(cards)))) if names is None else names[: len(cards)]
    content_width = max([_MIN_CARD_WIDTH, *(card.width for card in cards)])
    column_step = content_width + 2 * _PADDING + _GAP
    columns = max(1, min(len(cards), int((_PAGE_WIDTH - 2 * MARGIN + _GAP) // column_step)))
    width = 2 * MARGIN + max(columns * column_step - _GAP, svg.text_width(title))

    body = [svg.text(title, MARGIN, MARGIN + 11)]
    top: float = MARGIN + CAPTION_HEIGHT
    for first in range(0, len(cards), columns):
        row = list(zip(cards[first : first + columns], names[first:], strict=False))
        headings = [_heading(card, name, content_width) for card, name in row]
        heading_height = _LINE_HEIGHT * max(lines for _, lines in headings) + 4
        height = heading_height + max(card.height for card, _ in row) + 2 * _PADDING
        # If a row would cross a page break when printed, move it to the next page.
        if top % _PAGE_HEIGHT + height > _PAGE_HEIGHT:
            top += _PAGE_HEIGHT - top % _PAGE_HEIGHT + MARGIN
        frame = tag(
            "rect", width=column_step - _GAP, height=height, rx=6, fill="none", stroke=_OUTLINE
        )
        for column, ((card, _), (heading, _)) in enumerate(zip(row, headings, strict=True)):
            drawing = svg.scaled(_PADDING, _PADDING + heading_height, 1, card.drawing)
            body.append(svg.scaled(MARGIN + column * column_step, top, 1, frame, heading, drawing))
        top += height + _GAP

    if top > _PAGE_HEIGHT:
        # This CSS rule tells a browser the page size for printing. Other viewers ignore it.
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
    """Returns the SVG text above a card's drawing, and the number of lines that it takes."""
    baseline = _PADDING + 11
    # The answer goes to the right of the name if both fit on a line, and otherwise under it.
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
    """Returns a gallery's title, such as "3 frog boards".

    `read` is the number of puzzles that were read from the input, and `shown` is the number drawn.
    If `read` is larger, the title says that the gallery is abridged.
    """
    whole = several(len(puzzles) if isinstance(puzzles, Sized) else read, noun)
    if read == shown:
        return whole
    rest = f"of {whole}" if isinstance(puzzles, Sized) else f"{noun}s"
    return f"abridged: the first {shown} {rest}"
