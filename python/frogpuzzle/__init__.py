"""Exact answers to the "Hop, don't walk" frog puzzle, Two Coins, and Hide and Seek.

A board is a string of black (B) and white (W) tiles with one empty cell, F, where the frog stands.
The frog walks by swapping with the next tile, or hops by swapping with the tile two cells away,
which flips that tile's colour. The goal is a board with no white tile between two black ones, in
the fewest moves.

    solve, solve_path, solve_many   the fewest moves, a solution, and a whole column of answers
    sample, analyze                 make a set of boards, and describe how hard each is
    play, grade, grade_many         replay and grade a player's attempts
    grade_steps                     find the moves at which attempts go wrong
    distribution, estimate          count the boards of one length by difficulty
    show, gallery                   draw a board, a solution or an attempt, and a sheet to print
    two_coins, hide_and_seek, io    the sister puzzles, and the contests' files

`solve` and `solve_path` follow the contest, which gives up at ten moves. Pass `limit=None` for the
exact answer.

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
    "grade_steps",
    "hardest",
    "hide_and_seek",
    "hints",
    "hints_many",
    "most_moves",
    "naive_path",
    "neighbors",
    "play",
    "random_solution",
    "sample",
    "show",
    "solve",
    "solve_many",
    "solve_moves",
    "solve_path",
    "success_chance",
    "two_coins",
]

# Everything else is imported on first use, because importing `typing` and `dataclasses` takes
# longer than most scripts spend solving. Type checkers treat any `TYPE_CHECKING` as true.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import hide_and_seek, two_coins
    from . import io as io
    from ._frog.analysis import analyze, success_chance
    from ._frog.counting import boards, crosstab, distribution, hardest
    from ._frog.distribution import Distribution
    from ._frog.drawing import gallery, show
    from ._frog.estimate import Estimate, estimate
    from ._frog.playing import Grade, grade, grade_many, grade_steps, play
    from ._frog.sampling import sample
    from ._frog.solution import MOVES, Move, Solution
    from ._frog.solving import (
        all_solutions,
        hints_many,
        naive_path,
        random_solution,
        solve_many,
        solve_path,
    )
    from ._pictures.picture import Picture
else:
    _MODULES = ("hide_and_seek", "io", "two_coins")
    _NAMES_BY_MODULE = {
        "_frog.analysis": "analyze success_chance",
        "_frog.counting": "boards crosstab distribution hardest",
        "_frog.distribution": "Distribution",
        "_frog.drawing": "gallery show",
        "_frog.estimate": "Estimate estimate",
        "_frog.playing": "Grade grade grade_many grade_steps play",
        "_frog.sampling": "sample",
        "_frog.solution": "MOVES Move Solution",
        "_frog.solving": (
            "all_solutions hints_many naive_path random_solution solve_many solve_path"
        ),
        "_pictures.picture": "Picture",
    }

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name in _MODULES:
            return import_module(f".{name}", __name__)
        for module, names in _NAMES_BY_MODULE.items():
            if name in names.split():
                globals()[name] = getattr(import_module(f".{module}", __name__), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "io", "__version__"]


del TYPE_CHECKING
