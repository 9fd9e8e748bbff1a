"""A sheet of Two Coins grids."""

from itertools import accumulate

from frogpuzzle import _core
from frogpuzzle._frames.columns import Grids, Labels, first_rows
from frogpuzzle._frames.items import plain_column, plain_grid
from frogpuzzle._pictures import labels, page, svg
from frogpuzzle._pictures.page import MAX_CARDS, Card
from frogpuzzle._pictures.picture import Picture
from frogpuzzle._words import several

from . import shapes
from .shapes import Window

# This caps a sheet at about the size of 160 grids of 20 x 20, the contest's largest.
_MAX_CELLS = MAX_CARDS * 20 * 20

# In pixels.
_THUMBNAIL = 170
_MIN_CELL_SIZE, _MAX_CELL_SIZE = 6, 28


def draw(grids: Grids, names: Labels, answers: bool) -> Picture:
    # Reading one grid more than can be drawn shows whether there are more.
    first = first_rows(grids, MAX_CARDS + 1, "grids", of_lists=True)
    head = _core.coins_clean_many(plain_column(first, "grids", plain_grid))
    windows = list(map(_window, head[:MAX_CARDS]))
    areas = accumulate(len(window.down) * len(window.across) for window in windows)
    shown = sum(area <= _MAX_CELLS for area in areas)
    cards = [_card(head[index], windows[index], answers) for index in range(shown)]
    texts = None if names is None else labels.read(names, "grids", grids, len(head), MAX_CARDS + 1)
    return page.draw(cards, page.title_of(grids, "Two Coins grid", shown, len(head)), texts)


def _window(rows: list[str]) -> Window:
    _, routes, _ = _core.coins_routes(rows, [])
    return Window.around([route[0] for route in routes], rows)


def _card(rows: list[str], window: Window, has_answer: bool) -> Card:
    shown = window.crop(rows)
    height, width = len(shown), len(shown[0])
    size = max(_MIN_CELL_SIZE, min(_MAX_CELL_SIZE, _THUMBNAIL / max(height, width)))
    # A thumbnail's coins overflow their cells a little, so that they stand out.
    radius = max(0.33, min(0.6, 4.5 / size))
    coins = (
        shapes.start((x + 0.5, y + 0.5), svg.INK, radius)
        for y, row in enumerate(shown)
        for x, cell in enumerate(row)
        if cell == "o"
    )
    drawing = svg.scaled(0, 0, size, shapes.floor_plan(shown), *coins)
    answer = _answer(rows) if has_answer else ""
    return Card(drawing, size * width, size * height, "\n".join(shown), answer, window.note(rows))


def _answer(rows: list[str]) -> str:
    presses = _core.coins_solve(rows, None)
    return "impossible" if presses < 0 else several(presses, "press")
