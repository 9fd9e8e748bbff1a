"""Keeping the lists in a frozen result safe from its callers."""

from collections.abc import Callable
from typing import TypeVar

_Class = TypeVar("_Class", bound=type)


def copying(*fields: str) -> Callable[[_Class], _Class]:
    """Makes these list fields of a frozen dataclass give a new copy whenever they are read.

    Otherwise `result.counts.sort()` would change `result.mean`. The lists stay in the instance's
    `__dict__` under their own names, which is where pickles have them.
    """

    def copied(name: str) -> property:
        return property(
            lambda self: list(vars(self)[name]),
            lambda self, items: vars(self).update({name: list(items)}),
        )

    def decorate(kind: _Class) -> _Class:
        for name in fields:
            setattr(kind, name, copied(name))
        return kind

    return decorate
