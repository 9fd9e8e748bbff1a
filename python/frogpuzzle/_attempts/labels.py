"""Pass 4: checks the labels, and drops them.

The numbers of "1. left 2. up" are labels. Those of "1. left 3. up" or "3 left, 1 up" are not, and
may be counts, so those texts are refused.
"""

from frogpuzzle._errors import InvalidInputError

from .notation import Notation
from .refusal import unreadable
from .tokens import LINE_ENDS, Token, written


def drop_labels(tokens: list[Token], notation: Notation) -> list[Token]:
    """Returns the tokens with a joiner in place of each label, since a label separates steps."""
    starts = [index for index, token in enumerate(tokens) if token.kind == "label"]
    # With nothing to label, they are just numbers, which the next pass refuses.
    if not starts or not any(token.kind in ("step", "board") for token in tokens):
        return tokens
    items = [tokens[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
    numbers = [item[0].text.lstrip("0") or "0" for item in items]

    early_step = next((token for token in tokens[: starts[0]] if token.kind == "step"), None)
    if early_step and tokens[starts[0] - 1].kind in LINE_ENDS:
        rule = f"this may be a {notation.noun}, but it comes before the first label"
        raise unreadable(early_step.text, rule, "write the list between <answer> and </answer>")
    if early_step or (numbers == ["1", "2"] and all(_is_bare(tokens, i) for i in starts)):
        raise doubtful_number(tokens, starts[0], notation)
    first = 0 if numbers[0] == "0" else 1
    # Markdown allows every label to be 1.
    stride = 0 if set(numbers) == {"1"} else 1
    for position, (number, item) in enumerate(zip(numbers, items, strict=True)):
        if number != str(first + stride * position):
            rule = "a number is a label only if the labels count up from 0 or 1, or are all 1"
            remedy = (
                'write one label such as "1." before each step, or a count such as "x3" after it'
            )
            raise unreadable(written(item), rule, remedy)
        _check_item(item)
        item[0].kind = "joiner"
    return tokens


def doubtful_number(tokens: list[Token], index: int, notation: Notation) -> InvalidInputError:
    """The error for the number at `index`."""
    rule = "a bare number may be a label, a count or an index"
    steps = 'the indices of moves as "[3, 0]"' if notation.has_indices else "each press by name"
    remedy = f'write a label as "1.", a count as "x3", and {steps}'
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
            rule = "a second step under one label might just explain the first"
            raise unreadable(written(item), rule, "give each step a label, or put commas between")
        if token.kind in ("step", "joiner", "word"):
            may_take_step = token.kind != "step"
