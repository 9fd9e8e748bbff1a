"""Writes reference.md, beside this file, from the docstrings of the installed package."""

import inspect
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any, get_args

import frogpuzzle

PAGE = Path(__file__).with_suffix(".md")
_MODULES = (frogpuzzle, frogpuzzle.io, frogpuzzle.two_coins, frogpuzzle.hide_and_seek)
_INTRODUCTION = """# Reference

Every public name, from its docstring. `help` shows the rest of each, with its types and an example.
"""


def _sentence(value: object) -> str:
    paragraph = " ".join((inspect.getdoc(value) or "").partition("\n\n")[0].split())
    # A full stop inside backticks ends nothing.
    return re.split(r"(?<=\.) (?=[^`]*(?:`[^`]*`[^`]*)*$)", paragraph)[0]


def _call(value: Any) -> str:
    parameters = inspect.signature(value).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]
    return str(inspect.Signature(bare))


def _rows(module: ModuleType, owners: dict[object, str]) -> Iterator[tuple[str, str]]:
    """Functions, then classes with their members, then the rest."""
    values = {name: getattr(module, name) for name in module.__all__}
    for name, value in values.items():
        if inspect.isroutine(value):
            yield name + _call(value), _sentence(value)
    for name, value in values.items():
        if inspect.isclass(value):
            yield name + _call(value), _sentence(value)
            yield from _members(name, value, owners)
    for name, value in values.items():
        if isinstance(value, tuple):
            yield name, f"`{value}`"
        elif choices := get_args(value):
            yield name, f"A type: one of {', '.join(f'`{choice!r}`' for choice in choices)}."


def _members(owner: str, kind: type, owners: dict[object, str]) -> Iterator[tuple[str, str]]:
    """`owners` has the class under which each member was first described."""
    shared: dict[str, list[str]] = {}
    for name, member in inspect.getmembers(kind):
        is_method = inspect.isfunction(member)
        if (
            name[0] == "_"
            or hasattr(list, name)
            or name in getattr(kind, "__dataclass_fields__", ())
            or not (is_method or isinstance(member, property | cached_property))
        ):
            continue
        if member in owners:
            shared.setdefault(owners[member], []).append(name)
        else:
            owners[member] = f"{kind.__module__}.{owner}"
            yield f"{owner}.{name}{_call(member) if is_method else ''}", _sentence(member)
    for first, names in shared.items():
        yield f"{owner}.{'`, `.'.join(names)}", f"As in `{first}`."


def page() -> str:
    parts, owners = [_INTRODUCTION], dict[object, str]()
    for module in _MODULES:
        rows = "".join(f"- `{name}`: {line}\n" for name, line in _rows(module, owners))
        parts += [f"## `{module.__name__}`\n", rows]
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_bytes(page().encode())
