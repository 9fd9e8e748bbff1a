"""A finished picture, and how objects show one in a notebook."""

from __future__ import annotations

import os
from typing import Any

from .._errors import InvalidInputError


class Displayed:
    """Gives a class with a `_picture` and a `__str__` its forms for IPython."""

    def __init_subclass__(cls) -> None:
        # IPython prefers a class's own `__repr__`, which a dataclass has, to an inherited method.
        cls._repr_pretty_ = Displayed._repr_pretty_  # type: ignore[method-assign]

    def _picture(self) -> Picture:
        raise NotImplementedError

    def _repr_svg_(self) -> str:
        return self._picture().svg

    def _repr_html_(self) -> str:
        """Untrusted notebooks drop SVG, but keep an image with a data URL."""
        from base64 import b64encode
        from html import escape

        picture = self._picture()
        url = "data:image/svg+xml;base64," + b64encode(picture.svg.encode()).decode()
        return f'<img src="{url}" alt="{escape(picture.alt)}">'

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))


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

        from .._files.writing import write_text

        if Path(path).suffix.lower() in (".png", ".jpg", ".jpeg", ".gif", ".pdf"):
            raise InvalidInputError("a picture is saved as SVG; give the file the ending .svg")
        write_text(path, self.svg)

    def _picture(self) -> Picture:
        return self

    def __repr__(self) -> str:
        return f"<Picture: {self.alt}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Picture) and self.svg == other.svg

    def __hash__(self) -> int:
        return hash(self.svg)
