"""Pass 4: checks the labels, and drops them.

The numbers of "1. left 2. up" are labels. Those of "1. left 3. up" or "3 left, 1 up" are not, and
may be counts, so those texts are refused.
"""

from frogpuzzle._errors import InvalidInputError

from .refusal import unreadable
from .tokens import Token, written


def drop_labels(tokens: list[Token]) -> list[Token]:
    """Returns the tokens with a joiner in place of each label, since a label separates steps."""
    starts = [index for index, token in enumerate(tokens) if token.kind == "label"]
    # With nothing to label, they are just numbers, which the next pass refuses.
    if not starts or not any(token.kind in ("step", "board") for token in tokens):
        return tokens
    items = [tokens[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
    numbers = [item[0].text.lstrip("0") or "0" for item in items]

    is_after_a_step = any(token.kind == "step" for token in tokens[: starts[0]])
    if is_after_a_step or (numbers == ["1", "2"] and all(_is_bare(tokens, i) for i in starts)):
        raise doubtful_number(tokens, starts[0])
    first = 0 if numbers[0] == "0" else 1
    # Markdown allows every label to be 1.
    stride = 0 if set(numbers) == {"1"} else 1
    for position, (number, item) in enumerate(zip(numbers, items, strict=True)):
        if number != str(first + stride * position):
            rule = "a number is a label only if the labels count up from 0 or 1"
            raise unreadable(written(item), rule, 'write labels as "1." and counts as "x3"')
        _check_item(item)
        item[0].kind = "joiner"
    return tokens


def doubtful_number(tokens: list[Token], index: int) -> InvalidInputError:
    """The error for the number at `index`."""
    rule = "a bare number may be a label, a count or an index"
    remedy = 'write a label as "1.", a count as "x3", and the indices of moves as "[3, 0]"'
    return unreadable(written(tokens[max(0, index - 1) : index + 2]), rule, remedy)


def _is_bare(tokens: list[Token], label: int) -> bool:
    """Whether nothing marks this number as a label, as in "2 left" or "move 2 left"."""
    before = tokens[label - 1].text.lower() if label else ""
    after = next((token for token in tokens[label + 1 :] if token.kind != "wrapper"), None)
    is_marked_before = before in ("step", "#", "**", "[", "|")
    is_marked_after = after and (after.text in (".", ")", ":", "-", "|") or after.kind == "board")
    return not (is_marked_before or is_marked_after)


def _check_item(item: list[Token]) -> None:
    """Checks the tokens from one label up to the next. Its steps must be joined to each other.

    An unknown word passes here, so that the next pass can refuse it with a better message.
    """
    if not any(token.kind in ("step", "board", "word") for token in item):
        raise unreadable(written(item), "a label has no step", "write a step after every label")
    may_take_step = True
    for token in item:
        if token.kind == "step" and not may_take_step:
            rule = "a second step under one label may only explain the first"
            raise unreadable(written(item), rule, "give each step a label, or put commas between")
        if token.kind in ("step", "joiner", "word"):
            may_take_step = token.kind != "step"
