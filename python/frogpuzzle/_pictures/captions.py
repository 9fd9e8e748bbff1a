"""Users' labels, made fit to stand beside a row."""

import re
import unicodedata
from collections.abc import Sized
from itertools import islice
from typing import Any

from .. import _core
from .._columns import first_rows, matched
from .._errors import InvalidInputError

MAX_LETTERS = 40

# Not even if they are escaped: control characters, and halves of a surrogate pair.
_NOT_IN_XML = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def captions(labels: Any, boards: object, rows: int, most: int) -> list[str]:
    """One for each of the first `rows` boards, which are all of them if fewer than `most`."""
    matched(boards=boards, labels=labels)
    head = first_rows(labels, most, "labels")
    values = list(islice(head.to_pylist() if hasattr(head, "to_pylist") else head, most))
    are_sized = isinstance(boards, Sized) and isinstance(labels, Sized)
    if len(values) != rows or (are_sized and len(boards) != len(labels)):  # type: ignore[arg-type]
        raise InvalidInputError("boards and labels must have as many rows")
    return list(map(_caption, values))


def _caption(label: object) -> str:
    if _core.is_missing(label):
        return ""
    words = " ".join(str(label).split(maxsplit=MAX_LETTERS))
    clipped = words if len(words) <= MAX_LETTERS else words[: MAX_LETTERS - 1] + "…"
    return _NOT_IN_XML.sub("\ufffd", clipped)


def width(caption: str, size: float) -> float:
    """Enough in any common font. Unlike our own words, it may be all capitals or emoji."""

    def ems(letter: str) -> float:
        if unicodedata.east_asian_width(letter) in "WF":
            return 1.3
        is_narrow = letter.isascii() and not letter.isupper() and letter not in "mw@%&#"
        return 0.65 if is_narrow else 1.0

    return size * sum(map(ems, caption))
