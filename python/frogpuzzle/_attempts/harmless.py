"""Part of pass 3: refuses a remark that may change which steps are meant.

"left (to the wall)" is one press. "left (then up)" and "left (3 cells)" may be more.
"""

import re
from typing import NamedTuple

from .notation import FLAGS
from .refusal import unreadable
from .tokens import NUMBER, NUMBER_WORDS, Kind, Token, capped_number, written

_COUNT_IN_WORDS = re.compile(
    rf"""
    \b (?<!over\ ) (?!1\b) {NUMBER} [\ -]?          # 3 cells; but a hop is "over two tiles"
    (?: more | cells? | tiles | squares? | spaces? | units? | places | rows | columns ) \b
    | \b (?: times | thrice | repeat | until | all\ the\ way | range\( )
    | \.\.\.
    """,
    FLAGS,
)
_NUMBER_ALONE = re.compile(
    rf"""
    \W* (?: by\  )? (?!1\b) {NUMBER}                 # the ": 3" of "up: 3"
    (?: \ (?: step | move | press ) )? \W*
    """,
    FLAGS,
)
_SIDE = re.compile(
    r"""
    (?<![a-z]) (?: left | right ) (?![a-z])         # jump_left, or "hop to the left"
    """,
    FLAGS,
)


class Remark(NamedTuple):
    tokens: list[Token]
    #: The step before it on its line, if there is one.
    subject: Token | None


def check_harmless(remarks: list[Remark], kept: list[Token], graded: Kind) -> None:
    """`kept` is the answer without its `remarks`, and its tokens of kind `graded` are played."""
    played = [token for token in kept if token.kind == graded]
    total = sum(len(token.steps) for token in played)
    # A path may or may not show the board from which it starts.
    right_totals = {total} if graded == "step" else {total, total - 1}
    for remark in remarks:
        if not remark.tokens:
            continue
        text = written(remark.tokens)
        if _names_another_step(remark, graded):
            rule = (
                "this may be a further step, and a remark can describe only the step just before it"
            )
            raise unreadable(text, rule, "write the steps alone, or between <answer> and </answer>")
        is_between_steps = played and played[0].start < remark.tokens[0].start < played[-1].start
        totals = {_value(token) for token in remark.tokens if token.kind == "total"} - {1}
        wrong_totals = totals if is_between_steps else totals - right_totals
        if wrong_totals or _COUNT_IN_WORDS.search(text) or _NUMBER_ALONE.fullmatch(text):
            rule = (
                "this may be a count of further steps, or a total that is wrong or inside the list"
            )
            raise unreadable(text, rule, 'write every step, or put a count such as "x3" after one')


def _names_another_step(remark: Remark, graded: Kind) -> bool:
    """Whether it names anything but its subject, or names that as one more item of a list."""
    # The word "left" or "right" may be half of a misspelt frog move, such as jump_left. So it is
    # allowed only after a step on the same line, as in "hop_right (the tile goes left)", and only
    # in a remark without "then".
    may_go_on = remark.subject is None or any(t.text.lower() == "then" for t in remark.tokens)
    if graded == "step" and may_go_on and _SIDE.search(written(remark.tokens)):
        return True
    own = remark.subject.steps[-1:] if remark.subject else ()
    # This says whether a separator or a step has come since the last word. The "left" of "- left"
    # or "blocked, left" may then be a further press, whereas that of "it moves left" is not.
    continues_list = False
    for token in remark.tokens:
        is_step = token.kind in (graded, "arrow") and bool(token.steps)
        if is_step and (token.steps != own or continues_list):
            return True
        if token.text in ("-", ".") or token.kind in ("arrow", "joiner", graded):
            continues_list = True
        elif token.kind in ("word", "plural"):
            continues_list = False
    return False


def _value(total: Token) -> int | None:
    number = total.text.split()[0].lower()
    return capped_number(number) if number.isdigit() else NUMBER_WORDS.get(number)
