"""A sequence of boards and the moves between them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from frogpuzzle import _core
from frogpuzzle._displayed import Displayed
from frogpuzzle._pictures.picture import Picture

Move = Literal["walk_left", "walk_right", "hop_left", "hop_right"]
MOVES: tuple[Move, ...] = tuple(_core.MOVES)


class Solution(Displayed, list[str]):
    """The boards of a path, as a list, with the moves between them.

    `solve_path` and `play` return one. It draws itself in a notebook. Printed, it marks
    each flipped tile with a small letter.

    Parameters
    ----------
    boards : iterable of str, optional
        The boards from the first to the last. One move must lead from each to the next.
    moves : iterable of str, optional
        Those moves, if they are known already. By default they are worked out from the
        boards.

    Examples
    --------
    >>> path = solve_path("FWBBWBW")
    >>> path, path.moves
    (['FWBBWBW', 'WWFBWBW', 'WWBBFBW'], ['hop_right', 'hop_right'])
    >>> print(path)
    0  start       FWBBWBW
    1  hop_right   wWFBWBW
    2  hop_right   WWbBFBW
    """

    __module__ = "frogpuzzle"

    #: Some boards and the moves between them, to reuse while the list still has those boards.
    _known: tuple[list[str], list[Move]] = ([], [])

    def __init__(self, boards: Iterable[str] = (), moves: Iterable[Move] = ()) -> None:
        list.__init__(self, boards)
        self._known = self[:], list(moves)

    @property
    def moves(self) -> list[Move]:
        """A new list of the move from each board to the next. It follows changes to the boards.

        Examples
        --------
        >>> Solution(["FBW", "BBF"]).moves
        ['hop_right']
        """
        boards, moves = self._known
        if boards != self or len(moves) != len(self) - 1:
            self._known = self[:], _core.moves_between(self)
        return self._known[1][:]

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_known"}

    def __str__(self) -> str:
        from frogpuzzle._pictures.frog.excerpt import as_text, excerpt

        return as_text(excerpt(self))

    def _picture(self) -> Picture:
        from frogpuzzle._pictures.frog.path import draw_solution

        return draw_solution(self, animate=False)
