"""How results are displayed in a notebook. The drawing code is imported only when needed."""

from typing import Any

from frogpuzzle._pictures.picture import Picture


class Displayed:
    """A mixin that builds IPython's display methods from `_picture` and `__str__`."""

    def __init_subclass__(cls) -> None:
        # IPython prefers a class's own `__repr__`, which a dataclass has, to an inherited method.
        cls._repr_pretty_ = Displayed._repr_pretty_  # type: ignore[method-assign]

    def _picture(self) -> Picture:
        raise NotImplementedError

    def _repr_svg_(self) -> str:
        return self._picture().svg

    def _repr_html_(self) -> str:
        return self._picture()._repr_html_()

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        lines = str(self).splitlines()
        # Inside a list or dict, the rows line up only if the first one also starts on a new line.
        is_nested = len(printer.stack) > 1 and len(lines) > 1
        for number, line in enumerate(lines):
            if number or is_nested:
                printer.break_()
            printer.text(line)
