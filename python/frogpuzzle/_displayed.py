"""How results show themselves in a notebook. The pictures load only once one is wanted."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ._pictures.picture import Picture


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
