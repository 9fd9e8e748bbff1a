"""The layout of both galleries: rows of cards under a heading, as one picture and as pages."""

import operator
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple, SupportsIndex

from frogpuzzle._errors import InvalidInputError, TooLargeError

from . import labels, svg
from .card import Answers, Card, Style
from .picture import Picture
from .svg import MARGIN

MAX_PUZZLES = 1000
MAX_CELLS = 400_000
_MAX_ACROSS = 8
_MAX_TITLE_LENGTH = 200

# In pixels. A page is 1,000 wide. At the full width of A4 or US Letter paper, its height fits too.
_ROOM, _PAGE_HEIGHT = 1000 - 2 * MARGIN, 1290
_MIN_CARD_WIDTH, _PADDING, _GAP = 170, 10, 6
_MAX_INSTRUCTION_LINES = 20
#: The heading is this much larger than the cards' text, and so about 10 points on paper.
_HEADING_SCALE = 1.4

#: SVG elements with their top left corner at (0, 0), and their height.
_Block = tuple[str, float]


class Heading(NamedTuple):
    """The top of every page."""

    title: str
    drawing: str
    height: float
    width: float


def check(cells: Sequence[int], answers: object) -> None:
    """Checks a request before any work is done. `cells` is the size of each puzzle."""
    if answers not in (True, False, "solution"):
        raise InvalidInputError(f'answers must be True, False or "solution", not {answers!r:.40}')
    if len(cells) > MAX_PUZZLES or sum(cells) > MAX_CELLS:
        limits = f"{MAX_PUZZLES:,} puzzles and {MAX_CELLS:,} cells"
        raise TooLargeError(f"a sheet holds at most {limits}; pass fewer, or make several sheets")


def heading(title: str, instructions: str, is_handout: bool, legend: str = "") -> Heading:
    """`legend` is one line of SVG that names the parts of a puzzle."""
    title, room = labels.cleaned(title), _ROOM / _HEADING_SCALE
    if len(title) > _MAX_TITLE_LENGTH:
        limit = f"{_MAX_TITLE_LENGTH} characters"
        raise TooLargeError(f"a title may have at most {limit}; move the rest to instructions")
    if not isinstance(instructions, str):
        raise TypeError("instructions must be one string, with a line break between its lines")
    # One line too many is enough for the refusal below.
    lines = instructions.strip().splitlines()[: _MAX_INSTRUCTION_LINES + 1]
    blocks = [labels.block(labels.cleaned(line), room) for line in lines]
    if sum(height for _, height in blocks) > _MAX_INSTRUCTION_LINES * labels.LINE_HEIGHT:
        raise TooLargeError(f"instructions may fill {_MAX_INSTRUCTION_LINES} lines; shorten them")
    name = svg.text("Name", 0, 22) + svg.line([(44, 24), (320, 24)], svg.INK, 1)
    blocks += [(legend, 26)] * bool(legend) + [(name, 28)] * is_handout
    drawn, height = _stacked([labels.block(title, room, font_weight="bold"), *blocks], 0)
    width = _ROOM if blocks else _HEADING_SCALE * labels.width(title)
    return Heading(title, svg.scaled(0, 0, _HEADING_SCALE, drawn), _HEADING_SCALE * height, width)


def draw(
    cards: Sequence[Card],
    top: Heading,
    names: object,
    answers: Answers,
    across: SupportsIndex | None,
) -> Picture:
    """`names` is the user's `labels`."""
    captions = labels.read(names, len(cards))
    columns = _columns(cards, across)
    pitch, spare = (_ROOM + _GAP) / columns, _PAGE_HEIGHT - 2 * MARGIN - top.height - _GAP
    longest = max((card.solution for card in cards), key=len, default=[])
    style = Style(pitch - _GAP - 2 * _PADDING, across is not None, answers, longest)
    contents = list(map(style.draw, cards, captions))
    rows = [_row(contents[i : i + columns], style, spare) for i in range(0, len(cards), columns)]
    pages: list[list[_Block]] = [[]]
    for row in rows:
        if pages[-1] and sum(height + _GAP for _, height in pages[-1]) + row[1] > spare:
            pages.append([])
        pages[-1].append(row)

    def picture(rows: list[_Block], width: float, description: str) -> Picture:
        drawn, height = _stacked([(top.drawing, top.height), *rows], _GAP)
        size, body = (width + 2 * MARGIN, height + 2 * MARGIN), svg.scaled(MARGIN, MARGIN, 1, drawn)
        return svg.picture(*size, top.title, description or top.title, body, paper=svg.WHITE)

    pairs = zip(captions, cards, strict=True)
    parts = (filter(None, [name, card.answer * bool(answers), card.text]) for name, card in pairs)
    # On a screen, a few cards under a short title need not take the width of a page.
    width = min(_ROOM, max(pitch * len(cards) - _GAP, top.width))
    sheet = picture(rows, width, "\n\n".join(map("\n".join, parts)))
    sheet._pages = tuple(picture(page, _ROOM, "").svg for page in pages)
    return sheet


def _columns(cards: Sequence[Card], across: SupportsIndex | None) -> int:
    if across is None:
        widest = max([_MIN_CARD_WIDTH, *(card.cell_size * card.width for card in cards)])
        return max(1, int((_ROOM + _GAP) // (widest + 2 * _PADDING + _GAP)))
    if isinstance(across, bool) or not 1 <= operator.index(across) <= _MAX_ACROSS:
        raise InvalidInputError(f"across must be from 1 to {_MAX_ACROSS}, not {across}")
    return operator.index(across)


def _row(contents: Sequence[_Block], style: Style, spare: float) -> _Block:
    """Frames some cards side by side. A row that would be taller than `spare` is shrunk to fit."""
    tallest = max(height for _, height in contents)
    scale = min(1, (spare - 2 * _PADDING) / tallest)
    width, height = style.room + 2 * _PADDING, scale * tallest + 2 * _PADDING
    frame = svg.stroked("rect", svg.FAINT, 1.4, width=width, height=height, rx=6)
    framed = (
        svg.scaled(i * (width + _GAP), 0, 1, frame, svg.scaled(_PADDING, _PADDING, scale, content))
        for i, (content, _) in enumerate(contents)
    )
    return "".join(framed), height


def _stacked(blocks: Sequence[_Block], gap: float) -> _Block:
    tops = list(accumulate((height + gap for _, height in blocks), initial=0.0))
    drawn = (svg.scaled(0, y, 1, block) for (block, _), y in zip(blocks, tops, strict=False))
    return "".join(drawn), tops[-1] - gap
