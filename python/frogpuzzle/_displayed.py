"""How results show themselves in a notebook. The pictures load only once one is wanted."""

from __future__ import annotations

from typing import Any, Protocol


class _Drawing(Protocol):
    """A `Picture`, which cannot be named here because it is `Displayed` itself."""

    svg: str
    alt: str


class Displayed:
    """Gives a class with a `_picture` and a `__str__` its forms for IPython."""

    def __init_subclass__(cls) -> None:
        # IPython prefers a class's own `__repr__`, which a dataclass has, to an inherited method.
        cls._repr_pretty_ = Displayed._repr_pretty_  # type: ignore[method-assign]

    def _picture(self) -> _Drawing:
        raise NotImplementedError

    def _repr_svg_(self) -> str:
        return self._picture().svg

    def _repr_html_(self) -> str:
        from ._pictures.player import as_html

        picture = self._picture()
        return as_html(picture.svg, picture.alt)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        lines = str(self).splitlines()
        # Inside a list or dict, rows line up only if the first starts a line too.
        is_nested = len(printer.stack) > 1 and len(lines) > 1
        for number, line in enumerate(lines):
            if number or is_nested:
                printer.break_()
            printer.text(line)
