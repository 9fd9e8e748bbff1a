"""Users' labels, made safe and short enough to draw."""

import re
import unicodedata
from collections.abc import Sized
from itertools import islice
from textwrap import wrap
from typing import Any

from frogpuzzle import _core
from frogpuzzle._errors import InvalidInputError
from frogpuzzle._frames.columns import first_rows
from frogpuzzle._frames.order import check_paired

MAX_LETTERS = 40

# These are unsafe in XML even if escaped: control characters, surrogates and two noncharacters.
_NOT_IN_XML = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def read(labels: Any, name: str, puzzles: object, count: int, most: int) -> list[str]:
    """Returns cleaned labels, and raises an error unless there is one for each puzzle.

    At most `most` labels are read. `count` is the number of puzzles that were read under the same
    cap. `name` is the name of the puzzles' argument, for messages.
    """
    check_paired(**{name: puzzles}, labels=labels)
    head = first_rows(labels, most, "labels")
    values = list(islice(head.to_pylist() if hasattr(head, "to_pylist") else head, most))
    wanted, found = count, len(values)
    if isinstance(puzzles, Sized) and isinstance(labels, Sized):
        wanted, found = len(puzzles), len(labels)
    if wanted != found:
        raise InvalidInputError(
            f"{name} and labels must have as many rows, not {wanted:,} and {found:,}; "
            "give one label for each, with None for a blank one"
        )
    return list(map(_cleaned, values))


def _cleaned(label: object) -> str:
    if _core.is_missing(label):
        return ""
    words = " ".join(str(label).split(maxsplit=MAX_LETTERS))
    clipped = words if len(words) <= MAX_LETTERS else words[: MAX_LETTERS - 1] + "…"
    return _NOT_IN_XML.sub("\ufffd", clipped)


def width(label: str, size: float) -> float:
    """Estimates a label's width in pixels, generously: it may be all capitals or emoji."""

    def ems(letter: str) -> float:
        if unicodedata.east_asian_width(letter) in "WF":
            return 1.3
        is_narrow = letter.isascii() and not letter.isupper() and letter not in "mw@%&#"
        return 0.65 if is_narrow else 1.0

    return size * sum(map(ems, label))


def wrapped(label: str, size: float, room: float) -> list[str]:
    """Wraps a label into lines that are each at most `room` pixels wide."""
    attempts = (wrap(label, letters) for letters in range(MAX_LETTERS, 0, -1))
    return next(lines for lines in attempts if all(width(line, size) <= room for line in lines))
