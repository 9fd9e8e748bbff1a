"""Users' labels and titles, made safe and short enough to draw."""

import re
import unicodedata
from functools import cache

from frogpuzzle import _core
from frogpuzzle._errors import InvalidInputError
from frogpuzzle._frames.columns import first_rows

from .svg import CAPTION_SIZE

# These are unsafe in XML even if escaped: control characters, surrogates and two noncharacters.
_NOT_IN_XML = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def read(labels: object, count: int) -> list[str]:
    """Returns a clean label for each of `count` puzzles. By default they count from 0."""
    values = list(first_rows(range(count) if labels is None else labels, count + 1, "labels"))
    if len(values) != count:
        raise InvalidInputError(
            f"the sheet has {count:,} puzzles, but another number of labels; give one label for "
            "each, with None for a blank one"
        )
    return [cleaned(value, 40) for value in values]


def cleaned(label: object, most_letters: int) -> str:
    words = "" if _core.is_missing(label) else " ".join(str(label).split(maxsplit=most_letters))
    clipped = words if len(words) <= most_letters else words[: most_letters - 1] + "…"
    return _NOT_IN_XML.sub("\ufffd", clipped)


def width(text: str) -> float:
    """Estimates a width in pixels, generously: the text may be all capitals or emoji."""
    return CAPTION_SIZE * sum(map(_ems, text))


@cache
def _ems(letter: str) -> float:
    is_narrow = letter.isascii() and not letter.isupper() and letter not in "mw@%&#"
    return 1.3 if unicodedata.east_asian_width(letter) in "WF" else 0.65 if is_narrow else 1.0


def wrapped(text: str, room: float) -> list[str]:
    """Wraps text into lines of at most `room` pixels. Only a word that is too long is broken."""
    lines, used = [""], 0.0
    for word in re.findall(r"\S+ ?", text):
        for piece in [word] if width(word.strip()) <= room else word:
            if used + width(piece.strip()) > room:
                lines.append("")
                used = 0
            lines[-1] += piece
            used += width(piece)
    return [line.strip() for line in lines]
