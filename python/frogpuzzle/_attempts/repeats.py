"""Pass 2: writes out repeats.

In "left x3, 2x up", the token "left" comes to stand for three presses and "up" for two. The
tokens of the counts are dropped.
"""

import re

from .notation import FLAGS
from .refusal import unreadable
from .tokens import Token, capped_number, written

MAX_ADDED_STEPS = 100_000

_DIGITS = re.compile(r"\d+  # the 3 of x3", FLAGS)
_OPENING_OF = {"]": "[", ")": "(", "}": "{"}


def write_out_repeats(tokens: list[Token]) -> list[Token]:
    """Multiplies each step by its count, and returns the tokens without the counts."""
    added = 0
    last_repeated = None
    for index, count in enumerate(tokens):
        if count.kind != "count":
            continue
        neighbours = _step_before(tokens, index), _step_after(tokens, index)
        steps = [step for step in neighbours if step is not None and step is not last_repeated]
        times = _value(count)
        if len(steps) != 1 or len(steps[0].steps) != 1 or times == 0:
            context = written(tokens[max(0, index - 2) : index + 2])
            rule = "a count must repeat exactly one step, at least once"
            raise unreadable(context, rule, 'write it straight after that step, as "x3"')
        added += times - 1
        if added > MAX_ADDED_STEPS:
            rule = f"counts may add at most {MAX_ADDED_STEPS:,} steps to an attempt"
            raise unreadable(count.text, rule, "write the steps out in full")
        last_repeated = steps[0]
        last_repeated.steps *= times
    return [token for token in tokens if token.kind != "count"]


def _value(count: Token) -> int:
    digits = _DIGITS.search(count.text)
    if digits is None:
        return 2  # "twice"
    return capped_number(digits[0])


def _step_before(tokens: list[Token], count: int) -> Token | None:
    """The step that a count follows. Brackets or quotes may enclose it, but only it.

    So `['left'] * 2` has such a step, and `['up', 'left'] * 2` has none.
    """
    step = count - 1
    while step >= 0 and (tokens[step].kind == "wrapper" or tokens[step].text in _OPENING_OF):
        step -= 1
    if step < 0 or tokens[step].kind != "step":
        return None
    closings = [token.text for token in tokens[step + 1 : count]]
    openings = [token.text for token in reversed(tokens[max(0, step - len(closings)) : step])]
    is_alone = openings == [_OPENING_OF.get(closing, closing) for closing in closings]
    return tokens[step] if is_alone else None


def _step_after(tokens: list[Token], count: int) -> Token | None:
    """The step that follows a count such as "3x" or "3 times". The other forms never lead."""
    may_lead = tokens[count].text[0].isdigit() and count + 1 < len(tokens)
    return tokens[count + 1] if may_lead and tokens[count + 1].kind == "step" else None
