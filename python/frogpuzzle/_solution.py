"""A sequence of boards and the moves between them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property, wraps
from typing import Any, Literal, SupportsIndex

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
        list.__init__(self, boards)
        if given := list(moves):
            self.moves = given

    @cached_property
    def moves(self) -> list[Move]:
        """The move from each board to the next. These are recomputed if the list is changed.

        >>> Solution(["FBW", "BBF"]).moves
        ['hop_right']
        """
        return _core.moves_between(self)

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        # With later protocols, `copy` restores `moves` first, and appending the boards clears it.
        return super().__reduce_ex__(1)

    def __str__(self) -> str:
        from ._pictures.steps import as_text, excerpt

        return as_text(excerpt(self))

    def _picture(self) -> frogpuzzle.Picture:
        return frogpuzzle.show(self)


def _dropping_moves(change: Callable[..., Any]) -> Callable[..., Any]:
    """Wraps a method that changes the list, so that `moves` is worked out again when next read."""

    @wraps(change)
    def method(self: Solution, /, *arguments: Any, **options: Any) -> Any:
        self.__dict__.pop("moves", None)
        return change(self, *arguments, **options)

    return method


for _name in (
    *("append", "clear", "extend", "insert", "pop", "remove", "reverse", "sort"),
    *("__delitem__", "__iadd__", "__imul__", "__setitem__"),
):
    setattr(Solution, _name, _dropping_moves(getattr(list, _name)))
