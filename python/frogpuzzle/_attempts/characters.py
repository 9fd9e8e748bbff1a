"""Replaces Unicode's variants of a character, so that the patterns need to know only one."""

import re
import unicodedata
from functools import lru_cache

_VARIANTS = {
    "-": "\N{SOFT HYPHEN}\N{MINUS SIGN}\u2010\u2012\u2013\u2014\u2015",
    "'": "\u2018\u2019",
    '"': "\u201c\u201d",
    ",": "\N{IDEOGRAPHIC COMMA}",
    ".": "\N{IDEOGRAPHIC FULL STOP}",
    "•": "·◦●▪",
    "↑": "⬆",
    "↓": "⬇",
    "←": "⬅",
    "→": "➡⟶➔➜",
    # These have no width. The last one makes an arrow display as an emoji.
    " ": "\u200b\u2060\ufeff\ufe0f",
}
_USUAL_FORM = {variant: usual for usual, variants in _VARIANTS.items() for variant in variants}

_UNUSUAL_CHARACTER = re.compile(
    r"""
    [^\x00-\x7f]        # such as a dash, or a full-width comma
    """,
    re.VERBOSE,
)


def simplified(text: str) -> str:
    """The text in Unicode's NFKC form, with one kind of dash, quote, bullet and line ending."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.isascii():
        return text
    # Normalising the whole text at once would take quadratic time on a long run of accents.
    return _UNUSUAL_CHARACTER.sub(lambda found: _usual_form(found[0]), text)


@lru_cache(maxsize=4096)
def _usual_form(character: str) -> str:
    normal = unicodedata.normalize("NFKC", character)
    return _USUAL_FORM.get(normal, normal)
