"""One Two Coins grid as a card of a gallery."""

from frogpuzzle import _core
from frogpuzzle._pictures import svg
from frogpuzzle._pictures.sheet import Answers, Card
from frogpuzzle._words import several

from . import shapes

# In pixels. 13 is 2.6 mm on A4 paper; the sheet shrinks a grid further only if it would not fit.
_THUMBNAIL, _MIN_CELL_SIZE, _MAX_CELL_SIZE = 170, 13, 28


def card(rows: list[str], answers: Answers) -> Card:
    height, width = len(rows), len(rows[0])
    size = max(_MIN_CELL_SIZE, min(_MAX_CELL_SIZE, _THUMBNAIL / max(height, width)))
    starts = (route[0] for route in _core.coins_routes(rows, [])[1])
    coins = "".join(shapes.start((x + 0.5, y + 0.5), svg.INK, 0.38) for y, x in starts)
    presses = _core.coins_solve_path(rows, None) if answers else None
    answer = several(len(presses), "press") if presses else "impossible"
    solution = presses if presses and answers == "solution" else []
    drawing = shapes.floor_plan(rows) + coins
    return Card(drawing, width, height, size, "\n".join(rows), answer if answers else "", solution)
