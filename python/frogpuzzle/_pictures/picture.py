"""A finished picture."""

from __future__ import annotations

import os

from frogpuzzle._errors import InvalidInputError


def _is_another_picture_format(suffix: str) -> bool:
    from mimetypes import guess_type

    kind, compression = guess_type(f"picture{suffix}", strict=False)
    # Python 3.10 knows the first two only if the system does.
    if suffix in (".webp", ".avif") or compression:
        return True
    is_picture = (kind or "").startswith(
        ("image/", "video/", "application/pdf", "application/postscript")
    )
    return is_picture and suffix != ".svg"


class Picture:
    """A plain SVG image that displays itself in a notebook.

    `show` and `gallery` return one. It needs no script or network.

    Parameters
    ----------
    svg : str
        The image, as text. It is kept as the attribute `svg`.
    alt : str
        One line that says what it shows. It is kept as the attribute `alt`.

    Examples
    --------
    >>> show("BWFBBW").svg.startswith("<svg")
    True
    """

    __module__ = "frogpuzzle"

    #: For a sheet, the same content as an SVG image for each page of paper.
    _pages: tuple[str, ...] = ()

    def __init__(self, svg: str, alt: str) -> None:
        self.svg = svg
        self.alt = alt

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the picture to a file, as SVG or as a web page.

        Parameters
        ----------
        path : str or path
            A name that ends in `.svg` gives one image. One that ends in `.html` gives a
            page that needs no other file. In that form a sheet prints page by page from a
            browser, and an animation has its controls.

        Raises
        ------
        InvalidInputError
            If the name belongs to another picture format, such as `.png` or `.pdf`. Any other
            name gets SVG.

        Examples
        --------
        >>> show("BWFBBW").save("board.svg")
        """
        from pathlib import Path

        from frogpuzzle._files.writing import write_text

        from .markup import as_document

        suffix = Path(path).suffix.lower()
        if _is_another_picture_format(suffix):
            raise InvalidInputError(
                "a picture is saved as SVG or HTML; end the name with .svg to convert it, or with "
                ".html to print it from a browser"
            )
        is_html = suffix in (".html", ".htm")
        write_text(
            path,
            as_document(self._pages or [self._repr_html_()], self.alt) if is_html else self.svg,
        )

    def _repr_svg_(self) -> str:
        return self.svg

    def _repr_html_(self) -> str:
        from .markup import as_html

        return as_html(self.svg, self.alt)

    def __repr__(self) -> str:
        return f"<Picture: {self.alt}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Picture) and self.svg == other.svg

    def __hash__(self) -> int:
        return hash(self.svg)
