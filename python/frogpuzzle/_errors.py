"""The package's exceptions.

Every public class sets `__module__` to `frogpuzzle`, so that pickles still load if the private
modules are reorganised.
"""


class PuzzleError(ValueError):
    """The base of this package's errors, which is a `ValueError`.

    Each parameter is kept as an attribute, which is None where it is unknown. All but
    `line` count from 0.

    Parameters
    ----------
    cause : str
        The message, without the place.
    row : int, optional
        The index of the bad row in a column, or of the bad row in one grid.
    position : int, optional
        The index of the bad character in that row.
    grid : int, optional
        The index of the bad grid, where a call takes many.
    line : int, optional
        The line of a file, counted from 1. `cause` names it too.

    Examples
    --------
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
    """The input breaks a rule, or asks for something that does not exist.

    Each parameter is kept as an attribute, which is None where it is unknown. All but
    `line` count from 0.

    Parameters
    ----------
    cause : str
        The message, without the place.
    row : int, optional
        The index of the bad row in a column, or of the bad row in one grid.
    position : int, optional
        The index of the bad character in that row.
    grid : int, optional
        The index of the bad grid, where a call takes many.
    line : int, optional
        The line of a file, counted from 1. `cause` names it too.

    Examples
    --------
    >>> solve("BFF")
    Traceback (most recent call last):
    frogpuzzle.InvalidInputError: position 2: unexpected 'F'; a board has exactly one frog
    """

    __module__ = "frogpuzzle"


class TooLargeError(PuzzleError):
    """The input exceeds a limit on size or work.

    The message gives the limit, and what to use instead. Each parameter is kept as an
    attribute, which is None where it is unknown. All but `line` count from 0.

    Parameters
    ----------
    cause : str
        The message, without the place.
    row : int, optional
        The index of the bad row in a column, or of the bad row in one grid.
    position : int, optional
        The index of the bad character in that row.
    grid : int, optional
        The index of the bad grid, where a call takes many.
    line : int, optional
        The line of a file, counted from 1. `cause` names it too.

    Examples
    --------
    >>> distribution(100)
    Traceback (most recent call last):
    frogpuzzle.TooLargeError: a full census stops at length 32, ...
    """

    __module__ = "frogpuzzle"
