"""A finished picture."""

from __future__ import annotations

import os

from frogpuzzle._displayed import Displayed
from frogpuzzle._errors import InvalidInputError


class Picture(Displayed):
    """A plain SVG image that displays itself in a notebook. It needs no script or network.

    Attributes:
        svg: The image, as text.
        alt: One line that says what it shows.

    >>> show("BWFBBW").svg.startswith("<svg")
    True
    """

    __module__ = "frogpuzzle"

    def __init__(self, svg: str, alt: str) -> None:
        self.svg = svg
        self.alt = alt

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the image to an `.svg` file.

        >>> show("BWFBBW").save("board.svg")
        """
        from pathlib import Path

        from frogpuzzle._files.writing import write_text

        if Path(path).suffix.lower() in (".png", ".jpg", ".jpeg", ".gif", ".pdf"):
            raise InvalidInputError(
                "a picture is saved as SVG; give the file the ending .svg, and then print it from "
                "a browser or convert it"
            )
        write_text(path, self.svg)

    def _picture(self) -> Picture:
        return self

    def __repr__(self) -> str:
        return f"<Picture: {self.alt}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Picture) and self.svg == other.svg

    def __hash__(self) -> int:
        return hash(self.svg)
