"""The package's exceptions.

Every public class sets `__module__` to `frogpuzzle`, so that pickles still load if the private
modules are reorganised.
"""


class PuzzleError(ValueError):
    """The base of this package's errors.

    `row` and `position` say where the problem is, if that is known. Both count from 0, as does
    `grid`, which is set where a call takes many grids. `cause` is the message without them.
    An error in a file has the `line` instead, which counts from 1 and is named in `cause`.

    >>> try:
    ...     solve_many(["BFW", "BFX"])
    ... except PuzzleError as error:
    ...     print(error.row, error.position, error.cause)
    1 2 unexpected 'X'; a board holds only B, W and F
    """

    __module__ = "frogpuzzle"

    def __init__(
        self,
        cause: str,
        row: int | None = None,
        position: int | None = None,
        *,
        grid: int | None = None,
        line: int | None = None,
    ) -> None:
        super().__init__(cause, row, position)
        self.cause = cause
        self.row = row
        self.position = position
        self.grid = grid
        self.line = line

    def __str__(self) -> str:
        places = {"in grid": self.grid, "row": self.row, "position": self.position}
        place = ", ".join(f"{name} {index}" for name, index in places.items() if index is not None)
        return f"{place}: {self.cause}" if place else self.cause


class InvalidInputError(PuzzleError):
    """The input breaks a rule of the puzzle, or asks for something that does not exist.

    >>> solve("BFF")
    Traceback (most recent call last):
    frogpuzzle.InvalidInputError: position 2: unexpected 'F'; a board has exactly one frog
    """

    __module__ = "frogpuzzle"


class TooLargeError(PuzzleError):
    """The input exceeds a limit on size or work. The message gives the limit and alternatives.

    >>> distribution(100)
    Traceback (most recent call last):
    frogpuzzle.TooLargeError: a full census stops at length 32, ...
    """

    __module__ = "frogpuzzle"
