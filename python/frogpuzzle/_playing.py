"""Replaying and grading a player's moves."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from . import _core
from ._solution import Move, Solution


def play(s: str, moves: Iterable[Move]) -> Solution:
    """Return the boards that `moves` pass through, from board `s` on.

    A move that would leave the board is an error that gives its index.

    >>> play("BWFBBW", ["walk_right", "hop_left"])
    ['BWFBBW', 'BWBFBW', 'BFBBBW']
    """
    return Solution(*_core.play(s, moves))


@dataclass(frozen=True)
class Grade:
    """How an attempt compares with the best.

    Attributes:
        solved: Whether the last board is solved.
        used: The number of moves made.
        optimal: The fewest moves that solve the first board.
        wasted: For each move: 0 if it was optimal, 1 if it changed nothing, 2 if it went backwards.
        first_mistake: The index of the first move that wasted anything, or None.

    >>> attempt = grade("BWFBBW", ["walk_right", "hop_left"])
    >>> attempt.used - attempt.optimal == sum(attempt.wasted)
    True
    """

    __module__ = "frogpuzzle"

    solved: bool
    used: int
    optimal: int
    wasted: list[int]
    first_mistake: int | None


def grade(s: str, moves: Iterable[Move]) -> Grade:
    """Grade an attempt at board `s`. Every optimal move counts as correct.

    >>> grade("BWFBBW", ["walk_right", "hop_left"])
    Grade(solved=True, used=2, optimal=1, wasted=[1, 0], first_mistake=0)
    """
    left = _core.distances(s, moves)
    wasted = [1 + after - before for before, after in pairwise(left)]
    first_mistake = next((index for index, waste in enumerate(wasted) if waste), None)
    return Grade(left[-1] == 0, len(wasted), left[0], wasted, first_mistake)
