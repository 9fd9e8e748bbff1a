"""Inputs that several test files share."""

import inspect
from functools import cached_property
from pathlib import Path

import pytest
from hypothesis import strategies as st

import frogpuzzle as fp

ROOT = Path(__file__).parent.parent


def _table(name):
    return [line.split("\t") for line in (ROOT / "tests/data" / name).read_text().splitlines()]


# From an independent implementation of the scan, and from a search of every board.
KNOWN_BOARDS = {board: int(moves) for board, moves in _table("boards.tsv")}
KNOWN_CENSUS = {int(length): list(map(int, row.split())) for length, row in _table("census.tsv")}
# Boards with their moves, solutions and detours, from an independent implementation of the lattice.
KNOWN_SOLUTIONS = [(board, *map(int, numbers)) for board, *numbers in _table("solutions.tsv")]
# By length: the most moves and the boards that need them, from an independent implementation.
KNOWN_HARDEST = {int(n): (int(moves), int(count)) for n, moves, count in _table("hardest.tsv")}
# Boards with a lookahead, a spare and the chance, from a plain recursion in fractions.
KNOWN_CHANCES = [(b, int(n), int(spare), float(p)) for b, n, spare, p in _table("chances.tsv")]
# Boards with their moves and naive moves, from an independent implementation of the naive plan.
KNOWN_NAIVE = [(board, *map(int, numbers)) for board, *numbers in _table("naive.tsv")]

NEEDS_TEN = "BWWWBBBWWWBF"

PROPERTY = property | cached_property


def boards(most=120):
    side = st.text("BW", max_size=most // 2)
    return st.builds("{}F{}".format, side, side)


def corridor(presses):
    """A Two Coins grid that needs exactly this many presses."""
    wall = "#" * (presses + 3)
    return [wall, "." * (presses - 1) + "o#o#", wall]


@st.composite
def grids(draw):
    height, width = draw(st.integers(1, 5)), draw(st.integers(2, 5))
    cells = draw(st.lists(st.sampled_from(".#"), min_size=height * width, max_size=height * width))
    for spot in draw(st.permutations(range(len(cells))))[:2]:
        cells[spot] = "o"
    return ["".join(cells[row * width :][:width]) for row in range(height)]


def room(side):
    """A Two Coins grid with no inner walls, one exit in a corner, and the coins far from it."""
    inside = ["#" + "." * (side - 2) + "#"] * (side - 3)
    return ["#." + "#" * (side - 2), *inside, "#" + "oo".rjust(side - 2, ".") + "#", "#" * side]


def public_objects():
    for module in (fp, fp.io, fp.two_coins, fp.hide_and_seek):
        yield module.__name__, module
        for name in module.__all__:
            value = getattr(module, name)
            if inspect.isroutine(value) or inspect.isclass(value):
                yield f"{module.__name__}.{name}", value
            for member, inner in inspect.getmembers(value) if inspect.isclass(value) else []:
                if (
                    member[0] != "_"
                    and not hasattr(list, member)
                    and member not in getattr(value, "__dataclass_fields__", ())
                    and (inspect.isfunction(inner) or isinstance(inner, PROPERTY))
                ):
                    yield f"{module.__name__}.{name}.{member}", inner


def walls(grid):
    """A Two Coins grid without its coins."""
    return tuple(row.replace("o", ".") for row in grid)


def images(grid):
    """A grid's four rotations and their mirror images, each as one string."""
    for _ in range(4):
        grid = ["".join(column) for column in zip(*grid[::-1], strict=True)]
        yield from ("\n".join(grid), "\n".join(grid[::-1]))


def displayed(value):
    """Its forms in a notebook, by their media types."""
    return pytest.importorskip("IPython.core.formatters").DisplayFormatter().format(value)[0]
