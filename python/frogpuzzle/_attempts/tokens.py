"""Splits an answer into tokens, which the later passes work on.

1. Hop right twice, then BBFB
label, mark, step, count, joiner, joiner, board
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, cast

from .notation import FLAGS, LETTER, NOTATIONS, Notation

Kind = Literal[
    "step",  # hop_right, or LLU
    "board",  # BWFBBW
    "count",  # x3
    "total",  # 6 moves
    "label",  # the 2 of "2. left"
    "number",  # any other number
    "joiner",  # a comma, or a word such as "then"
    "verb",  # the "press" of "press up"
    "plural",  # the "Moves" of "Moves: hop_right"
    "arrow",  # an arrow that is not played as a press
    "comment",  # the # or // that starts a comment, or a Markdown heading
    "blank_line",
    "line_break",
    "bullet",
    "wrapper",  # a quote, or a mark of emphasis
    "mark",  # other punctuation that means nothing, such as a dash
    "word",  # any other word
    "symbol",  # any other character, or an ellipsis
]

LINE_ENDS = ("line_break", "blank_line")
#: The kinds that the last pass refuses, and that can therefore stand only in a remark.
PROSE = ("word", "symbol", "number", "total")

NUMBER_WORDS = {
    "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9,
    "ten": 10,
}  # fmt: skip
NUMBER = rf"(?: \d+ | {' | '.join(NUMBER_WORDS)} )"

_TIMES = r"(?: [x\N{MULTIPLICATION SIGN}] | \\times )"
_SIZE = rf"""
    \d+ \ ? {_TIMES} \ ? \d+                        # the 8x8 of "an 8x8 grid"
"""
_STAR_COUNT = rf"""
    (?: (?<= {LETTER} | ['"\]↑↓←→] ) \*             # the *2 of up*2
      | (?<= (?: {LETTER} | ['"\]↑↓←→] ) \  ) \*\ ? # the * 2 of ['up'] * 2
    )
    \d+ (?! \d | [.):]? \* )                        # but *2.* is a label in italics
"""
_MARKED_LABEL = r"""
    \d+ (?= [\ *_`]* [.):] (?!\d) )                 # the 2 of 2. or 2) or **2**:
"""
_JOINER = rf"""
    [,;+] | (?: first | then | next | and | finally ) (?!{LETTER})      # up, and then left
"""
_VERB = rf"""
    (?: step | move | press | go | start ) (?!{LETTER})     # Press up; a printed path has "start"
"""
_PLURAL = rf"""
    (?: steps | moves | presses ) (?!{LETTER})      # Moves: hop_right
"""
_ARROW = r"""
    [↑↓←→⇒] | [-=]> | \\(?: rightarrow | to ) \b    # up -> left
    | (?<!^) (?<![a-z]) >                           # up > left, but not <up> or a Markdown quote
"""
_COMMENT = r"""
    \#+ (?![\#\d]) | //                             # "up",  # to the wall; but #2 is a label
"""
_WRAPPER = r"""
    \*+ | _+ | `+ | ['"$]                           # **up**, 'up'
"""
_MARK = r"""
    [-=:|/\\!•\#()\[\]{}>] | <(?=[a-z])             # (up) - [left] / <down>
    | \.(?!\.)                                      # a full stop, but not an ellipsis
"""
_WORD = rf"""
    {LETTER}+ (?: '{LETTER}+ )?                     # I'll, whose ll is not two presses
"""
_SYMBOL = r"""
    \.+ | \S                                        # ... or ?
"""


@dataclass(slots=True)
class Token:
    kind: Kind
    text: str
    #: The whole answer, and where the token starts in it. Errors quote from there.
    source: str
    start: int
    #: The full names of the steps that it stands for. A board stands for itself, in capitals.
    steps: tuple[str, ...] = ()


def written(tokens: Sequence[Token]) -> str:
    """The part of the answer that runs from the first of these tokens to the last."""
    first, last = tokens[0], tokens[-1]
    return first.source[first.start : last.start + len(last.text)]


def capped_number(digits: str) -> int:
    """The value of a count or a total, cut to ten digits.

    Python is slow to convert a huge number, and ten digits already exceed every limit.
    """
    return int(digits.lstrip("0")[:10] or "0")


def graded_kind(tokens: Sequence[Token]) -> Kind:
    """What the attempt consists of: its steps if it names any, and otherwise its boards."""
    return "step" if any(token.kind == "step" for token in tokens) else "board"


@cache
def _token_pattern(noun: str) -> re.Pattern[str]:
    """The pattern of any one token. The first kind that matches wins, so their order matters."""
    notation = NOTATIONS[noun]
    count = rf"""
        {_TIMES} \ ? \d+                                        # x3
        | \d+ \ ? {_TIMES} (?: (?!{LETTER}) | (?={notation.step}) )     # 3x
        | (?: \d+ \ ? times | twice ) (?!{LETTER})              # 3 times
    """
    markup = rf"""
        ``` (?: (?! {notation.step} | {notation.board} | {_VERB} )
                [a-z]+ (?=\ *$)                                 # ```python, but not ```left
              | (?: json | python | text ) \b )                 # ```json ["up"]```
        | \\ (?: text | math ) [a-z]*                           # \text{{up}}
        | \\ (?: left | right ) (?= \\?[()\[\]{{}}] )           # \left[ is a bracket in LaTeX
        | np\.str_                                              # np.str_('up')
    """
    kinds = {
        "step": notation.step,
        "joiner": _JOINER,
        "board": notation.board,
        "blank_line": r"\n \s* \n",
        "line_break": r"\n",
        "markup": markup,
        "size": _SIZE,
        "count": rf"{count} | \( (?: {count} ) \) | {_STAR_COUNT}",
        "total": rf"{NUMBER} \ (?: {_PLURAL} )",
        "label": _MARKED_LABEL,
        "number": r"\d+",
        "verb": _VERB,
        "plural": _PLURAL,
        "arrow": _ARROW,
        "comment": _COMMENT,
        "wrapper": _WRAPPER,
        "mark": _MARK,
        "word": _WORD,
        "symbol": _SYMBOL,
    }
    choices = " | ".join(f"(?P<{kind}> {pattern} )" for kind, pattern in kinds.items())
    return re.compile(rf"[^\S\n]* (?: {choices} )", FLAGS)


def tokenize(answer: str, notation: Notation) -> list[Token]:
    """Returns the tokens of an answer. Spaces, code fences and LaTeX's commands are dropped."""
    # Spaces with no token after them would be scanned again from each one.
    answer = answer.rstrip()
    tokens = []
    for found in _token_pattern(notation.noun).finditer(answer):
        group = cast("str", found.lastgroup)
        if group == "markup":
            continue
        kind = cast("Kind", "word" if group == "size" else group)
        token = Token(kind, found[group], answer, found.start(group))
        if kind == "step":
            token.steps = notation.full_names(token.text)
        elif kind == "board":
            token.steps = (token.text.upper(),)
        tokens.append(token)
    _find_bullets_and_line_numbers(tokens)
    _find_steps_among_arrows(tokens, notation)
    return tokens


def _find_bullets_and_line_numbers(tokens: list[Token]) -> None:
    """Corrects the kinds that depend on being at the start of a line.

    The number in "2 left" or "Step 2 left" is a label there. After a bullet it may be a count.
    """
    is_first, may_be_label = True, True
    for token in tokens:
        if is_first and _is_bullet(token):
            token.kind = "bullet"
        elif may_be_label and token.kind == "number":
            token.kind = "label"
        is_first = token.kind in LINE_ENDS
        is_filler = token.kind in ("wrapper", "mark", "comment", "verb") or (
            token.kind == "joiner" and token.text not in (",", ";")
        )
        may_be_label = is_first or (may_be_label and is_filler)


def _is_bullet(token: Token) -> bool:
    is_before_space = token.source[token.start + 1 : token.start + 2].isspace()
    return token.text == "•" or (token.text in ("-", "*", "+") and is_before_space)


def _find_steps_among_arrows(tokens: list[Token], notation: Notation) -> None:
    """Arrows are presses if nothing else is. Beside names, a → only leads to the next thing.

    The other three then keep the kind "arrow" but get `steps`, so that later passes can refuse
    them as possible presses.
    """
    arrows = [token for token in tokens if token.text in notation.arrows]
    has_names = bool(arrows) and graded_kind(tokens) == "step"
    for arrow in arrows:
        if not has_names:
            arrow.kind = "step"
        if not has_names or arrow.text != "→":
            arrow.steps = (notation.arrows[arrow.text],)
