"""Suggestions for working around a size limit, which are appended to error messages.

The core identifies each suggestion by a key. The Python API and the command word it differently.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple


class _Words(NamedTuple):
    python: str
    #: None if the command has no equivalent.
    command: str | None


_WORDS = {
    "small limit": _Words(
        "pass a limit of at most {} (to length {:,})",
        "pass a --limit of at most {} (to length {:,})",
    ),
    "executor": _Words("pass an executor (to length {})", None),
    "estimate": _Words("use estimate (to length {})", "run frogpuzzle estimate (to length {})"),
    "list": _Words("list them lazily with boards({}, moves={})", None),
    "sample": _Words(
        "draw some with sample({}, n, moves={})",
        "draw some with frogpuzzle sample {} N --moves {}",
    ),
    "solve a sample": _Words(
        "solve a sample with solve_many, which shows the common difficulties",
        "pipe frogpuzzle sample into frogpuzzle analyze, which shows the common difficulties",
    ),
    "analyze a sample": _Words("analyze a sample, and name the features in its columns", None),
    "any difficulty": _Words("leave out moves", "leave out --moves"),
    "local search": _Words(
        "sample(length, n, moves=..., uniform=False) looks for hard boards by local search",
        "frogpuzzle sample with --moves and --non-uniform looks for hard boards by local search",
    ),
    "moves alone": _Words("solve_moves gives the moves alone at any length", "leave out --path"),
    "seconds alone": _Words("solve gives the seconds alone", "leave out --path"),
}


def advice(
    remedies: Iterable[tuple[str, list[int]]], front_end: Literal["python", "command"]
) -> str:
    """Formats the suggestions that follow the cause in an error message."""
    ways = ((getattr(_WORDS[name], front_end), figures) for name, figures in remedies)
    text = ", or ".join(words.format(*figures) for words, figures in ways if words)
    return f"; {text}" if text else ""
