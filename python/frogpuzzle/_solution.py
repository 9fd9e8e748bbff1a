"""A sequence of boards and the moves between them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import Literal

import frogpuzzle

from . import _core
from ._displayed import Displayed

Move = Literal["walk_left", "walk_right", "hop_left", "hop_right"]
MOVES: tuple[Move, ...] = tuple(_core.MOVES)


class Solution(Displayed, list[str]):
    """The boards from the start to the end, as a list, with the `moves` between them.

    It draws itself in a notebook. Printed, it marks each flipped tile with a small letter.

    >>> path = solve_path("FWBBWBW")
    >>> path, path.moves
    (['FWBBWBW', 'WWFBWBW', 'WWBBFBW'], ['hop_right', 'hop_right'])
    >>> print(path)
    0  start       FWBBWBW
    1  hop_right   wWFBWBW
    2  hop_right   WWbBFBW
    """

    __module__ = "frogpuzzle"

    def __init__(self, boards: Iterable[str] = (), moves: Iterable[Move] = ()) -> None:
        super().__init__(boards)
        if given := list(moves):
            self.moves = given

    @cached_property
    def moves(self) -> list[Move]:
        """The move from each board to the next. Unless given, they are worked out from the boards.

        >>> Solution(["FBW", "BBF"]).moves
        ['hop_right']
        """
        return _core.moves_between(self)

    def __str__(self) -> str:
        from ._pictures.steps import as_text, excerpt

        return as_text(excerpt(self))

    def _picture(self) -> frogpuzzle.Picture:
        return frogpuzzle.show(self)
