"""Users' labels, titles and instructions, made safe to draw and wrapped into lines."""

import re
import unicodedata
from functools import cache
from numbers import Integral, Real

from frogpuzzle import _core
from frogpuzzle._errors import InvalidInputError
from frogpuzzle._frames.columns import first_rows

from . import svg
from .block import Block

LINE_HEIGHT = 17
_MAX_LABEL_LENGTH = 40

# These are unsafe in XML even if escaped: control characters, surrogates and two noncharacters.
_NOT_IN_XML = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def captions(labels: object, count: int) -> list[str]:
    """Turns the `labels` of `count` puzzles into text. By default they count from 1."""
    values = list(
        first_rows(range(1, count + 1) if labels is None else labels, count + 1, "labels")
    )
    if len(values) != count:
        raise InvalidInputError(f"give each puzzle a label or None, which makes {count:,} in all")
    return list(map(_caption, values))


def _caption(label: object) -> str:
    if isinstance(label, Real) and not isinstance(label, Integral) and not _core.is_missing(label):
        # A float this large is probably an integer from a column with nulls, so keep its digits.
        label = format(float(label), ".0f" if 1000 <= abs(float(label)) < 1e15 else ".4g")
    words = cleaned(label)
    return words if len(words) <= _MAX_LABEL_LENGTH else words[: _MAX_LABEL_LENGTH - 1] + "…"


def cleaned(text: object) -> str:
    """The text on one line. White space is collapsed only as far as any sheet could show."""
    words = "" if _core.is_missing(text) else " ".join(str(text).split(maxsplit=2000))
    return _NOT_IN_XML.sub("\ufffd", words[:20_000])


def width(text: str) -> float:
    """Estimates a width in pixels, generously: the text may be all capitals or emoji."""
    return svg.CAPTION_SIZE * sum(map(_ems, text))


@cache
def _ems(letter: str) -> float:
    if letter in " .,:;()-fijlrt":
        return 0.45
    is_narrow = letter.isascii() and not letter.isupper() and letter not in "mw@%&#"
    return 1.3 if unicodedata.east_asian_width(letter) in "WF" else 0.65 if is_narrow else 1.0


def block(text: str, room: float, **looks: str) -> Block:
    """Draws text in lines of at most `room` pixels.

    Only a word that is too long for a line is broken.
    """
    lines, used = [""], 0.0
    for word in re.findall(r"\S+ ?", text):
        for piece in [word] if width(word.strip()) <= room else word:
            if used + width(piece.strip()) > room:
                lines.append("")
                used = 0
            lines[-1] += piece
            used += width(piece)
    # The first letter gives the direction of every line, so that Hebrew may mention the frog's F.
    first = unicodedata.bidirectional(next(filter(str.isalpha, text), "a"))
    mark = "\N{RIGHT-TO-LEFT ISOLATE}" if first in ("R", "AL") else ""
    numbered = (each for each in enumerate(map(str.strip, lines)) if each[1])
    drawn = (svg.text(mark + line, 0, 11 + LINE_HEIGHT * i, **looks) for i, line in numbered)
    return Block("".join(drawn), LINE_HEIGHT * len(lines))
