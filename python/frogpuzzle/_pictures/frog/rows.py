"""A solution, with its boards one above the other."""

from collections.abc import Sequence
from typing import NamedTuple

from frogpuzzle._pictures import svg
from frogpuzzle._pictures.picture import Picture
from frogpuzzle._pictures.svg import CAPTION_HEIGHT, MARGIN, tag

from .steps import Row, Section, as_text
from .tiles import cell_size, flip_mark, frog, tiles

# Wide boards get striped bands of rows and a ruler of column numbers, to make a row easy to follow.
_WIDE = 30
_ROWS_PER_BAND = 5
_BANDS_PER_RULER = 5
_BAND_PADDING = 4
_RULER_HEIGHT = 16
_BAND = "#b3cfcb"


class _Layout(NamedTuple):
    """The dimensions of the picture. `cells` is a count, and the rest are in pixels."""

    cells: int
    size: int
    pitch: int
    font: int
    #: Where the names of the moves begin, after the numbers of the rows.
    labels: float
    left: int

    @property
    def is_wide(self) -> bool:
        return self.cells > _WIDE

    @property
    def right(self) -> float:
        """The right edge. On a wide board it includes a second copy of the row number."""
        return self.left + self.size * self.cells + self.is_wide * (self.labels - MARGIN)


def _layout(rows: Sequence[Row]) -> _Layout:
    cells = max(len(row.cells) for row in rows)
    size = cell_size(cells, 15 if len(rows) > 24 else 28)
    pitch = max(10, size + size // 6)
    font = min(svg.CAPTION_SIZE, pitch - 1)
    labels = MARGIN + max(svg.text_width(f"{row.number}0", font) for row in rows)
    left = labels + max(svg.text_width(f"{row.label:10}", font) for row in rows)
    return _Layout(cells, size, pitch, font, labels, round(left))


def draw(sections: Sequence[Section], title: str) -> Picture:
    layout = _layout([row for section in sections for row in section.rows])
    body = [svg.text(title, MARGIN, MARGIN + 11)]
    top = MARGIN + CAPTION_HEIGHT
    for section in sections:
        if section.note:
            body.append(svg.text(section.note, MARGIN, top + 14, font_style="italic"))
            top += CAPTION_HEIGHT
        drawn, top = _section(section, layout, top)
        body += drawn
    body += [
        tag("circle", cx=layout.left + 5, cy=top + 10, r=4, fill=svg.ORANGE),
        svg.text("flipped tile", layout.left + 14, top + 14, font_size=11, fill=svg.FAINT),
    ]
    top += 14
    headings = map(svg.text_width, [title, *(section.note for section in sections)])
    width = max(layout.right, MARGIN + max(headings))
    return svg.picture(width + MARGIN, top + MARGIN, title, as_text(sections), *body)


def _section(section: Section, layout: _Layout, top: int) -> tuple[list[str], int]:
    """Returns a section's SVG elements, and the y coordinate of its bottom."""
    height = _ROWS_PER_BAND if layout.is_wide else len(section.rows)
    padding = _BAND_PADDING * layout.is_wide
    body, frogs = [], []
    for band, first in enumerate(range(0, len(section.rows), height)):
        rows = section.rows[first : first + height]
        if layout.is_wide and band % _BANDS_PER_RULER == 0:
            body.append(_ruler(section.first_cell, layout, top))
            top += _RULER_HEIGHT
        bottom = top + layout.pitch * len(rows) + 2 * padding
        background = _BAND if layout.is_wide and band % 2 == 0 else svg.PAPER
        if background == _BAND:
            width = layout.right - MARGIN + 8
            body.append(
                tag("rect", x=MARGIN - 4, y=top, width=width, height=bottom - top, fill=_BAND)
            )
        top += padding + (layout.pitch - layout.size) // 2
        body.append(_band(rows, layout, top, background))
        frogs += [(row.frog, (top + layout.pitch * i) / layout.size) for i, row in enumerate(rows)]
        top = bottom
    centres = ((x + 0.5, round(y + 0.5, 2)) for x, y in frogs)
    route = svg.line(centres, svg.GREEN, 2.2 / layout.size)
    drawn = (frog(x, y, layout.size) for x, y in frogs)
    return [*body, svg.scaled(layout.left, 0, layout.size, route, *drawn)], top


def _ruler(first_cell: int, layout: _Layout, top: int) -> str:
    numbers = (
        svg.text(f"{first_cell + cell:,}", layout.left + layout.size * (cell + 0.5), top + 12)
        for cell in range(-first_cell % 10, layout.cells, 10)
    )
    return tag("g", *numbers, font_size=10, text_anchor="middle", fill=svg.FAINT)


def _band(rows: Sequence[Row], layout: _Layout, top: int, background: str) -> str:
    size, font, step = layout.size, layout.font, layout.pitch / layout.size
    lines = [(row, top + i * layout.pitch + size / 2 + font / 3) for i, row in enumerate(rows)]
    ends = [layout.labels - font / 2, layout.right][: 1 + layout.is_wide]
    numbers = (svg.text(str(row.number), x, y) for row, y in lines for x in ends)
    labels = (svg.text(row.label.replace("_", " "), layout.labels, y) for row, y in lines)
    marks = (
        flip_mark(row.flipped, i * step) for i, row in enumerate(rows) if row.flipped is not None
    )
    cells = tiles([row.cells for row in rows], step, background)
    return (
        tag("g", *numbers, font_size=font, text_anchor="end", fill=svg.FAINT)
        + tag("g", *labels, font_size=font)
        + svg.scaled(layout.left, top, size, cells, *marks)
    )
