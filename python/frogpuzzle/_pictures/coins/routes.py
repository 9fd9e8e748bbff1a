"""Pictures of Two Coins.

A long route crosses itself, so it is split into parts, each drawn in its own panel. A log under
each panel lists the presses, and the row and column that each coin has reached after them.
"""

from collections.abc import Sequence
from math import ceil
from textwrap import wrap

from frogpuzzle import _core
from frogpuzzle._pictures import svg
from frogpuzzle._pictures.picture import Picture
from frogpuzzle._pictures.review import drawn_note, note_width
from frogpuzzle._pictures.svg import MARGIN, tag

from . import shapes
from .marks import Mark, judged
from .shapes import Cell, Coin, Window

_MAX_DRAWN_PRESSES = 2000
_PRESSES_PER_PANEL = 25
_MAX_PANELS = 8
# A larger grid has one panel, since several would be too small to read.
_MAX_SIDE_OF_PANELS = 30
_MAX_NAMED_PRESSES = _PRESSES_PER_PANEL * _MAX_PANELS
_PRESSES_PER_LINE = 5

# In pixels.
_GRID_SIZE, _PANEL_SIZE = 640, 440
_RULER = 14
_LINE_HEIGHT = 18
_REASON_WIDTH = 300
#: The three columns under a panel: the presses, and the position of each coin.
_PRESSES_WIDTH, _POSITION_WIDTH = 290, 70

# The orange of a route is too light for text.
_TEXT_COLOURS = ("#b34700", svg.BLUE)

#: One line of that log: some presses, then the position of each coin.
_Line = tuple[str, ...]


def draw(grid: list[str], attempt: object, reason: str) -> Picture:
    """Draws a grid, and the routes that its coins take under the presses of `attempt`.

    `reason` says why there is no route, or is empty.
    """
    # `rows` is the grid without its coins. `routes` lists each coin's cells, until that coin falls.
    rows, routes, presses = _core.coins_routes(grid, attempt)
    verdict, marks = judged(grid, presses) if presses else ("", [])
    window = Window.around([route[0] for route in routes], rows)
    shown = window.crop(rows)
    looks = zip("AB", routes, (svg.ORANGE, svg.BLUE), (-0.14, 0.14), strict=True)
    coins = [Coin(*look, window) for look in looks]
    title, notes = _title(coins, presses, verdict), _notes(presses, window.note(rows))

    # Leave a margin of one cell around the grid, in which to draw fallen coins.
    height, width = len(window.down) + 2, len(window.across) + 2
    parts = _parts(len(presses), max(map(len, window)) <= _MAX_SIDE_OF_PANELS)
    logs = [_log(coins, presses, part) for part in parts]
    room = _GRID_SIZE if len(parts) == 1 else _PANEL_SIZE
    size = max(6, min(36, room // max(height, width)))
    ruler = _RULER if presses else 0
    least_width = _PRESSES_WIDTH + 2 * _POSITION_WIDTH + MARGIN if presses else 0
    panel_width = max(ruler + size * width, least_width, _REASON_WIDTH if reason else 0)
    panel_height = ruler + size * height + _LINE_HEIGHT * max(map(len, logs)) + ruler

    body = [svg.text(title, MARGIN, MARGIN + 11)]
    for line, mark in enumerate(marks, 1):
        body.append(drawn_note(mark.note, MARGIN + 11 + _LINE_HEIGHT * line, mark.symbol))
    first_top = MARGIN + _LINE_HEIGHT * (1 + len(marks))
    for number, (part, log) in enumerate(zip(parts, logs, strict=True)):
        left = MARGIN + number % 2 * panel_width
        top = first_top + number // 2 * panel_height
        corner = left + ruler + size, top + ruler + size
        cells = [coin.route[part.start] for coin in coins]
        by_layer = zip(*(coin.layers(presses, part, cells) for coin in coins), strict=True)
        layers = (shape for layer in by_layer for shape in layer)
        body.append(svg.scaled(*corner, size, shapes.floor_plan(shown), *layers))
        if presses:
            body.append(svg.scaled(*corner, 1, _rulers(window, size), _names(coins, cells, size)))
            symbols = (_symbols(mark, coins, presses, size) for mark in marks if mark.press in part)
            body.append(svg.scaled(*corner, 1, *symbols))
            body.append(svg.scaled(left, top + ruler + size * height, 1, _drawn_log(log)))

    note_widths = (note_width(mark.note) for mark in marks)
    inner = max(panel_width * min(2, len(parts)), svg.text_width(title), *note_widths)
    bottom = top + panel_height
    if presses:
        body.append(_legend(bottom))
        bottom += _LINE_HEIGHT
    lines = [
        line for note in (reason, *notes) for line in wrap(note, int(inner / svg.text_width("n")))
    ]
    starts = " and ".join(f"row {route[0][0]}, column {route[0][1]}" for route in routes)
    listed = ("{} (A: {}; B: {})".format(*line) for log in logs for line in log[2:])
    return svg.picture(
        inner + 2 * MARGIN,
        bottom + _LINE_HEIGHT * len(lines) + MARGIN,
        f"{title}. {reason}" if reason else title,
        "\n".join(
            [*shown, f"Coins start at {starts}.", *listed, *(mark.note for mark in marks), *notes]
        ),
        *body,
        *(svg.text(line, MARGIN, bottom + 13 + _LINE_HEIGHT * i) for i, line in enumerate(lines)),
    )


def _title(coins: Sequence[Coin], presses: Sequence[str], verdict: str) -> str:
    if not presses:
        return "Two Coins"
    fallen = "".join(coin.name for coin in coins if len(coin.route) <= len(presses))
    outcome = ("no coin falls", f"one coin falls ({fallen})", "both coins fall")[len(fallen)]
    return f"Two Coins, {verdict}: {outcome}"


def _symbols(mark: Mark, coins: Sequence[Coin], presses: Sequence[str], size: int) -> str:
    """Draws a mark on the edge towards which its press pushed each coin."""
    symbols = []
    for coin in coins:
        cell = coin.route[mark.press]
        if coin.is_shown(cell):
            x, y = coin.edge(cell, presses[mark.press])
            symbols.append(mark.symbol(size * x, size * y, max(10, size * 0.42)))
    return "".join(symbols)


def _notes(presses: Sequence[str], window_note: str) -> list[str]:
    limits = {"names": _MAX_NAMED_PRESSES, "routes": _MAX_DRAWN_PRESSES}
    cuts = (f"{what} of the first {most:,}" for what, most in limits.items() if len(presses) > most)
    return [*(f"abridged: {cut} presses" for cut in cuts), *filter(None, [window_note])]


def _parts(presses: int, may_be_several: bool) -> list[range]:
    """The indices of the presses in each panel."""
    drawn = range(min(presses, _MAX_DRAWN_PRESSES))
    most = _MAX_PANELS if may_be_several else 1
    each = _PRESSES_PER_PANEL * max(1, ceil(len(drawn) / (_PRESSES_PER_PANEL * most)))
    return [drawn[first : first + each] for first in drawn[::each]] or [drawn]


def _log(coins: Sequence[Coin], presses: Sequence[str], part: range) -> list[_Line]:
    """The lines under one panel: a header, where the coins begin, and then the presses."""
    if not part or part.start >= _MAX_NAMED_PRESSES:
        return []
    lines: list[_Line] = [
        ("presses, then each coin's row and column", *(f"coin {coin.name}" for coin in coins)),
        ("start" if part.start == 0 else f"after {part.start}", *_positions(coins, part.start)),
    ]
    for first in range(part.start, min(part.stop, _MAX_NAMED_PRESSES), _PRESSES_PER_LINE):
        names = presses[first : first + _PRESSES_PER_LINE]
        last = first + len(names)
        numbers = f"{first + 1}-{last}" if len(names) > 1 else str(last)
        lines.append((f"{numbers}: {', '.join(names)}", *_positions(coins, last)))
    return lines


def _positions(coins: Sequence[Coin], presses: int) -> list[str]:
    return [coin.position(presses) for coin in coins]


def _drawn_log(log: list[_Line]) -> str:
    texts = []
    for number, (presses, *positions) in enumerate(log):
        y = 13 + _LINE_HEIGHT * number
        texts.append(svg.text(presses, 0, y, fill=svg.INK if number else svg.FAINT))
        for column, (position, colour) in enumerate(zip(positions, _TEXT_COLOURS, strict=True)):
            x = _PRESSES_WIDTH + _POSITION_WIDTH * column
            texts.append(svg.text(position, x, y, fill=colour, font_weight="bold"))
    return "".join(texts)


def _rulers(window: Window, size: int) -> str:
    """Draws the row and column numbers, outside the margin where fallen coins appear."""
    digits = len(str(max(window.down[-1], window.across[-1])))
    stride = next(stride for stride in (1, 2, 5, 10) if stride * size >= 7 * digits + 2)
    numbers = [
        svg.text(str(row), -size - 2, size * (y + 0.5) + 4, text_anchor="end")
        for y, row in enumerate(window.down)
        if row % stride == 0
    ] + [
        svg.text(str(column), size * (x + 0.5), -size - 2, text_anchor="middle")
        for x, column in enumerate(window.across)
        if column % stride == 0
    ]
    return tag("g", *numbers, font_size=11, fill=svg.FAINT)


def _names(coins: Sequence[Coin], cells: Sequence[Cell], size: int) -> str:
    """Draws each coin's letter where it starts this part, unless both coins share a cell."""
    letters = []
    for coin, cell in zip(coins, cells, strict=True):
        if size >= 14 and coin.is_shown(cell) and cells[0] != cells[1]:
            x, y = coin.point(cell, 0)
            letters.append(svg.text(coin.name, size * x, size * (y + 0.18)))
    return tag("g", *letters, font_size=size / 2, font_weight="bold", text_anchor="middle")


def _legend(top: float) -> str:
    names = ("starts", "ends", "falls", "there and back")
    marks = (shapes.start, shapes.stay, shapes.fall, shapes.both_ways)
    return "".join(
        svg.scaled(MARGIN + 8 + 72 * index, top + 6, 20, mark((0, 0), svg.FAINT))
        + svg.text(name, MARGIN + 22 + 72 * index, top + 10, font_size=11, fill=svg.FAINT)
        for index, (name, mark) in enumerate(zip(names, marks, strict=True))
    )
