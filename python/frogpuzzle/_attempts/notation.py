"""The words of each puzzle. All the patterns of this package ignore letter case."""

import re
from collections.abc import Callable
from typing import NamedTuple

FLAGS = re.VERBOSE | re.IGNORECASE | re.MULTILINE

LETTER = r"[^\W\d_]"
_END_OF_NAME = rf"""
    (?: (?!{LETTER})        # left, but not the start of leftover
      | (?=x\ ?\d) )        # the left of leftx3
"""
_MOVE = rf"""
    (?: walk | hop | w | h )        # hop_right, Hop - R, hop\_right, HR
    [-_\\\ ]*
    (?: left | right | l | r )
    {_END_OF_NAME}
"""
_PRESS = rf"""
    (?: up | down | left | right    # left
      | [udlr]+ )                   # LLU, which is three presses
    {_END_OF_NAME}
"""
_BOARD = rf"""
    [bw]* f [bw]* (?!{LETTER})      # BWFBBW
"""
_NOTHING = "(?!)"

_PRESS_BY_INITIAL = {"u": "up", "d": "down", "l": "left", "r": "right"}


class Notation(NamedTuple):
    """How one puzzle's steps are written."""

    #: What a step is called, and how to write one. Both are for error messages.
    noun: str
    advice: str
    #: The pattern of a step, and a function that gives the full names of what it matched.
    step: str
    full_names: Callable[[str], tuple[str, ...]]
    #: Whether a list may give each step as a number.
    has_indices: bool
    #: The pattern of a board.
    board: str
    #: The arrows that can stand for steps, each with the name of its step.
    arrows: dict[str, str]


def _moves_in(written: str) -> tuple[str, ...]:
    is_left = written.lower().endswith(("left", "l"))
    if written[0] in "wW":
        return ("walk_left",) if is_left else ("walk_right",)
    return ("hop_left",) if is_left else ("hop_right",)


def are_initials(written: str) -> bool:
    """Whether presses are written as letters, like LLU, and not as a name."""
    return not written.strip("udlrUDLR")


def _presses_in(written: str) -> tuple[str, ...]:
    initials = written if are_initials(written) else written[0]
    return tuple(_PRESS_BY_INITIAL[initial] for initial in initials.lower())


NOTATIONS = {
    "move": Notation(
        noun="move",
        advice="write each move as walk_left, walk_right, hop_left or hop_right",
        step=_MOVE,
        full_names=_moves_in,
        has_indices=True,
        board=_BOARD,
        arrows={},
    ),
    "press": Notation(
        noun="press",
        advice="write each press as up, down, left or right",
        step=_PRESS,
        full_names=_presses_in,
        has_indices=False,
        board=_NOTHING,
        arrows={"↑": "up", "↓": "down", "←": "left", "→": "right"},
    ),
}
