"""Exact answers to the "Hop, don't walk" frog puzzle, Two Coins, and Hide and Seek.

>>> import frogpuzzle
>>> frogpuzzle.solve("FWBBWBW")
2
"""

from . import _core
from ._core import count_solutions, diameter, hints, most_moves, neighbors, solve, solve_moves
from ._errors import InvalidInputError, PuzzleError, TooLargeError

__version__: str = _core.VERSION

# `io` is public too, but `import *` must not hide the standard module of that name.
__all__ = [
    "MOVES",
    "Distribution",
    "Estimate",
    "Grade",
    "InvalidInputError",
    "Move",
    "Picture",
    "PuzzleError",
    "Solution",
    "TooLargeError",
    "all_solutions",
    "analyze",
    "boards",
    "count_solutions",
    "crosstab",
    "diameter",
    "distribution",
    "estimate",
    "gallery",
    "grade",
    "grade_many",
    "hardest",
    "hide_and_seek",
    "hints",
    "hints_many",
    "most_moves",
    "neighbors",
    "play",
    "random_solution",
    "sample",
    "show",
    "solve",
    "solve_many",
    "solve_moves",
    "solve_path",
    "two_coins",
]

# Everything else is imported on first use, because importing `typing` and `dataclasses` takes
# longer than most scripts spend solving. Type checkers treat any `TYPE_CHECKING` as true.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import hide_and_seek, two_coins
    from . import io as io
    from ._analysis import analyze
    from ._census import boards, crosstab, distribution, hardest
    from ._distribution import Distribution
    from ._estimate import Estimate, estimate
    from ._pictures.frog import gallery, show
    from ._pictures.picture import Picture
    from ._playing import Grade, grade, grade_many, play
    from ._sampling import sample
    from ._solution import MOVES, Move, Solution
    from ._solving import all_solutions, hints_many, random_solution, solve_many, solve_path
else:
    _MODULES = ("hide_and_seek", "io", "two_coins")
    _NAMES_BY_MODULE = {
        "_analysis": ("analyze",),
        "_census": ("boards", "crosstab", "distribution", "hardest"),
        "_distribution": ("Distribution",),
        "_estimate": ("Estimate", "estimate"),
        "_pictures.frog": ("gallery", "show"),
        "_pictures.picture": ("Picture",),
        "_playing": ("Grade", "grade", "grade_many", "play"),
        "_sampling": ("sample",),
        "_solution": ("MOVES", "Move", "Solution"),
        "_solving": ("all_solutions", "hints_many", "random_solution", "solve_many", "solve_path"),
    }

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name in _MODULES:
            return import_module(f".{name}", __name__)
        for module, names in _NAMES_BY_MODULE.items():
            if name in names:
                globals()[name] = getattr(import_module(f".{module}", __name__), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "io", "__version__"]


del TYPE_CHECKING
