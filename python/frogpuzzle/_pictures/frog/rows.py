"""A solution or an attempt, with its boards one above the other."""

from collections.abc import Sequence
from typing import NamedTuple

from frogpuzzle._pictures import svg
from frogpuzzle._pictures.picture import Picture
from frogpuzzle._pictures.review import mistake_mark
from frogpuzzle._pictures.svg import CAPTION_HEIGHT, MARGIN, tag

from .excerpt import Row, Section, as_text
from .tiles import LEGEND_HEIGHT, cell_size, flip_legend, flip_mark, frog, tiles

# On a wide board the rows are in groups, under a ruler of column numbers, to guide the eye.
_WIDE, _ROWS_PER_GROUP = 30, 5
_GROUP_GAP, _RULER_HEIGHT = 8, 16


class _Layout(NamedTuple):
    """The dimensions of the picture. `cells` is a count, and the rest are in pixels."""

    cells: int
    size: int
    pitch: int
    font: int
    #: Where the names of the moves begin, after the numbers of the rows.
    names: float
    left: int
    #: After the board, an attempt has its moves to go. They end here, where its mistakes begin.
    mistakes: float
    width: float


def _layout(rows: Sequence[Row]) -> _Layout:
    cells = max(len(row.cells) for row in rows)
    size = cell_size(cells, 15 if len(rows) > 24 else 28)
    pitch = max(10, size + size // 6)
    font = min(svg.CAPTION_SIZE, pitch - 1)
    names = MARGIN + max(svg.text_width(f"{row.number}0", font) for row in rows)
    left = names + max(svg.text_width(f"{row.move:10}", font) for row in rows)
    mistakes: float = round(left) + size * cells
    if rows[0].progress:
        mistakes += font + max(svg.text_width(row.progress, font) for row in rows)
    longest = max((row.mistake for row in rows), key=len)
    width = mistakes + 2 * font + svg.text_width(longest, font) if longest else mistakes
    return _Layout(cells, size, pitch, font, names, round(left), mistakes, width)


def draw(sections: Sequence[Section], title: str) -> Picture:
    layout = _layout([row for section in sections for row in section.rows])
    body = [svg.text(title, MARGIN, MARGIN + 11)]
    top = MARGIN + CAPTION_HEIGHT
    for section in sections:
        if section.note:
            body.append(svg.text(section.note, MARGIN, top + 14, font_style="italic"))
            top += CAPTION_HEIGHT
        drawn, top = _section(section, layout, top)
        body.append(drawn)
    body.append(flip_legend(layout.left, top))
    top += LEGEND_HEIGHT
    headings = map(svg.text_width, [title, *(section.note for section in sections)])
    width = max(layout.width, MARGIN + max(headings))
    return svg.picture(width + MARGIN, top + MARGIN, title, as_text(sections), *body)


def _section(section: Section, layout: _Layout, top: int) -> tuple[str, int]:
    """Returns a section's SVG, and the y coordinate of its bottom."""
    is_wide, size, font = layout.cells > _WIDE, layout.size, layout.font
    ruler = ""
    if is_wide:
        ruler = _ruler(section.first_cell, layout, top)
        top += _RULER_HEIGHT - _GROUP_GAP
    numbers, names, marks, frogs = [], [], [], []
    for index, row in enumerate(section.rows):
        if is_wide and index % _ROWS_PER_GROUP == 0:
            top += _GROUP_GAP
        baseline, y = top + size / 2 + font / 3, round(top / size, 3)
        numbers.append(svg.text(str(row.number), layout.names - font / 2, baseline))
        names.append(_words(row, layout, baseline))
        marks.append("" if row.flipped is None else flip_mark(row.flipped, y))
        frogs.append((row.frog, y))
        top += layout.pitch
    route = svg.line(((x + 0.5, y + 0.5) for x, y in frogs), svg.GREEN, 2.2 / size)
    cells = tiles([(row.cells, y) for row, (_, y) in zip(section.rows, frogs, strict=True)])
    drawn = svg.scaled(
        layout.left, 0, size, cells, *marks, route, *(frog(*at, size) for at in frogs)
    )
    faint = tag("g", *numbers, text_anchor="end", fill=svg.FAINT)
    return ruler + tag("g", faint, *names, font_size=font) + drawn, top


def _words(row: Row, layout: _Layout, baseline: float) -> str:
    """The move's name before the board, and for an attempt what it achieved, after the board."""
    looks = {"font_weight": "bold", "fill": svg.RED} if row.mistake else {}
    words = svg.text(row.move.replace("_", " "), layout.names, baseline, **looks)
    if row.progress:
        words += svg.text(row.progress, layout.mistakes, baseline, text_anchor="end")
    if row.mistake:
        font = layout.font
        words += mistake_mark(layout.mistakes + 1.1 * font, baseline - font / 3, 1.1 * font)
        words += svg.text(row.mistake, layout.mistakes + 2 * font, baseline, **looks)
    return words


def _ruler(first_cell: int, layout: _Layout, top: int) -> str:
    numbers = (
        svg.text(f"{first_cell + cell:,}", layout.left + layout.size * (cell + 0.5), top + 12)
        for cell in range(-first_cell % 10, layout.cells, 10)
    )
    return tag("g", *numbers, font_size=10, text_anchor="middle", fill=svg.FAINT)
