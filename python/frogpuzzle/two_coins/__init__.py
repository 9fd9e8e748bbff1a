"""Two Coins: each press moves both coins, and exactly one must fall off the grid.

A grid is a sequence of rows, or one multi-line string, of `.` (floor), `#` (wall) and two `o`.

    solve, solve_path, solve_many   the fewest presses, a solution, and a whole column of answers
    generate, analyze               make a set of grids, and describe how hard each is
    play, grade, grade_many         replay and grade a player's attempts
    grade_steps                     find the presses at which attempts go wrong
    distribution, hardest           count one grid's placements of the coins, and find the hardest
    show, gallery                   draw a grid or an attempt, and a sheet to print

>>> two_coins.solve("oo")
1
"""

from .analysis import analyze
from .counting import Distribution, distribution, hardest, placements
from .drawing import gallery, show
from .playing import Grade, grade, grade_many, grade_steps, hints, play
from .sampling import generate
from .solving import PRESSES, Press, count_solutions, solve, solve_many, solve_path

__all__ = [
    "PRESSES",
    "Distribution",
    "Grade",
    "Press",
    "analyze",
    "count_solutions",
    "distribution",
    "gallery",
    "generate",
    "grade",
    "grade_many",
    "grade_steps",
    "hardest",
    "hints",
    "placements",
    "play",
    "show",
    "solve",
    "solve_many",
    "solve_path",
]


def __dir__() -> list[str]:
    """Keeps what this module imports out of tab completion."""
    return __all__
