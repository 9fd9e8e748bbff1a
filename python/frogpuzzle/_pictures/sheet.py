"""The layout of both galleries: rows of cards under a heading, as one picture and as pages."""

import operator
from collections.abc import Sequence
from typing import SupportsIndex

from frogpuzzle._errors import InvalidInputError, TooLargeError

from . import svg, user_text
from .block import Block, stacked
from .card import Answers, Card, Style
from .heading import PAGE_ROOM, Heading
from .picture import Picture
from .svg import MARGIN

MAX_PUZZLES = 1000
MAX_CELLS = 400_000
_MAX_ACROSS = 8

# In pixels. A page of this height fits on A4 and US Letter paper, when it is scaled to their width.
_PAGE_HEIGHT = 1290
_PAGE_NUMBER_HEIGHT = 16
_MIN_CARD_WIDTH = 170
#: The space between a card's frame and its content, and between one frame and the next.
_PADDING, _GAP = 10, 6


def check(cells: Sequence[int], answers: object) -> None:
    """Checks a request before any work is done. `cells` is the size of each puzzle."""
    if answers not in (True, False, "solution"):
        raise InvalidInputError(f'answers must be True, False or "solution", not {answers!r:.40}')
    if len(cells) > MAX_PUZZLES or sum(cells) > MAX_CELLS:
        limits = f"{MAX_PUZZLES:,} puzzles and {MAX_CELLS:,} cells"
        raise TooLargeError(f"a sheet holds at most {limits}; pass fewer, or make several sheets")


def draw(
    cards: Sequence[Card],
    heading: Heading,
    labels: object,
    answers: Answers,
    across: SupportsIndex | None,
) -> Picture:
    """Draws a sheet. The last three arguments are those of `gallery`."""
    captions = user_text.captions(labels, len(cards))
    columns = _columns_that_fit(cards) if across is None else _checked_across(across)
    # This is the distance from the left edge of one card to that of the next.
    pitch = (PAGE_ROOM + _GAP) / columns
    style = Style(
        room=pitch - _GAP - 2 * _PADDING,
        fills_room=across is not None,
        answers=answers,
        longest=max((card.solution for card in cards), key=len, default=[]),
    )
    contents = list(map(style.draw, cards, captions))

    # On every page, the rows of cards have this much height between the heading and the number.
    free_height = _PAGE_HEIGHT - 2 * MARGIN - heading.block.height - _PAGE_NUMBER_HEIGHT - 2 * _GAP
    rows = [
        _framed_row(contents[first : first + columns], style.room, free_height)
        for first in range(0, len(cards), columns)
    ]
    # On a screen, a few cards under a short title need not take the width of a page.
    width = min(PAGE_ROOM, max(pitch * len(cards) - _GAP, heading.width))
    sheet = _picture(heading, rows, width, _description(cards, captions, answers))
    sheet._pages = _drawn_pages(heading, _paginated(rows, free_height))
    return sheet


def _columns_that_fit(cards: Sequence[Card]) -> int:
    widest = max([_MIN_CARD_WIDTH, *(card.cell_size * card.width for card in cards)])
    return max(1, int((PAGE_ROOM + _GAP) // (widest + 2 * _PADDING + _GAP)))


def _checked_across(across: SupportsIndex) -> int:
    if isinstance(across, bool) or not 1 <= operator.index(across) <= _MAX_ACROSS:
        raise InvalidInputError(f"across must be from 1 to {_MAX_ACROSS}, not {across}")
    return operator.index(across)


def _framed_row(contents: Sequence[Block], room: float, max_height: float) -> Block:
    """Frames some cards side by side. A row that would be too tall for a page is shrunk to fit."""
    tallest = max(content.height for content in contents)
    scale = min(1, (max_height - 2 * _PADDING) / tallest)
    width, height = room + 2 * _PADDING, scale * tallest + 2 * _PADDING
    frame = svg.stroked("rect", svg.FAINT, 1.4, width=width, height=height, rx=6)
    cards = []
    for column, content in enumerate(contents):
        inside = svg.scaled(_PADDING, _PADDING, scale, content.drawing)
        cards.append(svg.scaled(column * (width + _GAP), 0, 1, frame, inside))
    return Block("".join(cards), height)


def _paginated(rows: Sequence[Block], free_height: float) -> list[list[Block]]:
    """Fills one page after another with whole rows. There is always at least one page."""
    pages: list[list[Block]] = [[]]
    used_height = 0.0
    for row in rows:
        if pages[-1] and used_height + row.height > free_height:
            pages.append([])
            used_height = 0
        pages[-1].append(row)
        used_height += row.height + _GAP
    return pages


def _drawn_pages(heading: Heading, pages: Sequence[list[Block]]) -> tuple[str, ...]:
    """The SVG of each page. If there are several, each ends with its number, such as "2 / 5"."""
    drawn = []
    for number, rows in enumerate(pages, 1):
        footer = []
        if len(pages) > 1:
            text = svg.text(f"{number} / {len(pages)}", PAGE_ROOM / 2, 13, text_anchor="middle")
            footer.append(Block(text, _PAGE_NUMBER_HEIGHT))
        drawn.append(_picture(heading, rows + footer, PAGE_ROOM, "").svg)
    return tuple(drawn)


def _description(cards: Sequence[Card], captions: Sequence[str], answers: Answers) -> str:
    """The sheet as text, with a paragraph for each card."""
    paragraphs = []
    for card, caption in zip(cards, captions, strict=True):
        lines = [caption, card.answer if answers else "", card.text]
        paragraphs.append("\n".join(line for line in lines if line))
    return "\n\n".join(paragraphs)


def _picture(heading: Heading, rows: Sequence[Block], width: float, description: str) -> Picture:
    content = stacked([heading.block, *rows], _GAP)
    return svg.picture(
        width + 2 * MARGIN,
        content.height + 2 * MARGIN,
        heading.title,
        description or heading.title,
        svg.scaled(MARGIN, MARGIN, 1, content.drawing),
        paper=svg.WHITE,
    )
