"""One Two Coins grid as a card of a sheet, and what a sheet of grids says at its top."""

from frogpuzzle import _core
from frogpuzzle._pictures import svg
from frogpuzzle._pictures.block import Block
from frogpuzzle._pictures.card import Answers, Card
from frogpuzzle._pictures.heading import Defaults
from frogpuzzle._words import several

from . import shapes

# In pixels. 13 is 2.6 mm on A4 paper; the sheet shrinks a grid further only if it would not fit.
_THUMBNAIL, _MIN_CELL_SIZE, _MAX_CELL_SIZE = 170, 13, 28

_COIN_RADIUS = 0.38

_INSTRUCTIONS: dict[Answers, str] = {
    False: "Each press (up, down, left or right) moves both coins one cell that way. A coin that "
    "faces a wall stays where it is, and the coins may share a cell. A coin that moves over the "
    "edge of the grid falls off.\n"
    "Goal: make exactly one coin fall. If both fall together, you lose. Use as few presses as you "
    "can, and write them in order.",
    "solution": "Each grid has one of its shortest solutions. up\N{MULTIPLICATION SIGN}3 left "
    "means three presses up, and then one to the left.",
}


def defaults(answers: Answers) -> Defaults:
    return Defaults("Two Coins grid", _INSTRUCTIONS.get(answers, ""), _legend())


def _legend() -> Block:
    wall, floor = shapes.floor_plan(["#"]), shapes.floor_plan(["."])
    coin = floor + shapes.start((0.5, 0.5), svg.INK, _COIN_RADIUS)
    parts = (0, wall, "wall"), (80, floor, "floor"), (160, coin, "coin")
    drawn = (svg.scaled(x, 5, 16, part) + svg.text(name, x + 22, 18) for x, part, name in parts)
    return Block("".join(drawn), 26)


def card(rows: list[str]) -> Card:
    height, width = len(rows), len(rows[0])
    size = max(_MIN_CELL_SIZE, min(_MAX_CELL_SIZE, _THUMBNAIL / max(height, width)))
    starts = (route[0] for route in _core.coins_routes(rows, [])[1])
    coins = "".join(shapes.start((x + 0.5, y + 0.5), svg.INK, _COIN_RADIUS) for y, x in starts)
    presses = _core.coins_solve_path(rows, None) or []
    answer = several(len(presses), "press") if presses else "impossible"
    drawing = shapes.floor_plan(rows) + coins
    return Card(drawing, width, height, size, "\n".join(rows), answer, presses)
