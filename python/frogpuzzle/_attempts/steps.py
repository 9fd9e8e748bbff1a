"""Pass 5: the rest must be steps, with punctuation and a few words such as "then"."""

from itertools import pairwise

from .labels import doubtful_number
from .notation import Notation, are_initials
from .refusal import unreadable
from .restating import Placed, check_said_once
from .tokens import Token, graded_kind, written


def read_steps(tokens: list[Token], answer: str, notation: Notation) -> list[str]:
    """Returns the full names of the steps. If there are none, it returns the boards."""
    if ellipsis := next((token for token in tokens if token.text.startswith("..")), None):
        remedy = (
            "write every step; if you saved an array, call tolist() first, since numpy abridges it"
        )
        raise unreadable(ellipsis.text, "an ellipsis may stand for steps that are left out", remedy)
    graded = graded_kind(tokens)
    placed: list[Placed] = []
    gap: list[Token] = []
    for index, token in enumerate(tokens):
        if token.kind == graded:
            placed.append(Placed(gap, token))
            gap = []
        elif token.kind in ("number", "total", "label"):
            raise doubtful_number(tokens, index, notation)
        elif token.kind in ("word", "symbol") or (
            token.kind == "plural" and placed and graded == "step"
        ):
            rule = f"it is neither a {notation.noun} nor part of a remark"
            remedy = f"{notation.advice}, and put <answer> and </answer> around just the steps"
            raise unreadable(_phrase(tokens, index), rule, remedy)
        else:
            gap.append(token)
    if not placed:
        raise unreadable(answer, f"it names no {notation.noun}", notation.advice)

    if notation.arrows:
        _check_arrows(placed, gap, notation)
        _check_initials(placed, notation)
    _check_slashes(placed)
    if graded == "step":
        check_said_once(placed)
    return [step for _, token in placed for step in token.steps]


def _phrase(tokens: list[Token], start: int) -> str:
    """The unknown token at `start` with those that belong to it, as in "wlak-L" or "I give"."""
    end = start + 1
    while end < len(tokens) and (tokens[end].kind == "word" or tokens[end].text in ("-", "_")):
        end += 1
    return written(tokens[start:end])


def _check_arrows(placed: list[Placed], after_last: list[Token], notation: Notation) -> None:
    """An arrow beside named presses may be one more press, unless it is all that separates two."""
    for gap, token in [*placed, (after_last, None)]:
        arrows = [each for each in gap if each.kind == "arrow"]
        if not arrows:
            continue
        is_between_names = (
            token is not None and token is not placed[0].token and token.text.isalpha()
        )
        is_alone = len(arrows) == 1 and not any(each.text in (",", ";") for each in gap)
        if arrows[0].steps or not (is_between_names and is_alone):
            rule = "this arrow may or may not be a press"
            raise unreadable(arrows[0].text, rule, notation.advice)


def _check_initials(placed: list[Placed], notation: Notation) -> None:
    """Letters beside a full name may be a word, like the "u" of "u press down"."""
    for earlier, later in pairwise(placed):
        tokens = [earlier.token, later.token]
        is_mixed = are_initials(earlier.token.text) != are_initials(later.token.text)
        if is_mixed and "joiner" not in later.layout:
            rule = "initials stand beside a full name, with no comma between"
            raise unreadable(written(tokens), rule, notation.advice)


def _check_slashes(placed: list[Placed]) -> None:
    """In "up, left/right" the slash offers a choice, whereas in "up / left" it separates."""
    gaps = [{token.text for token in gap} for gap, _ in placed[1:]]
    has_slash = ["/" in gap for gap in gaps]
    if any(has_slash) and not all(has_slash):
        index = has_slash.index(True)
        choice = written([placed[index].token, placed[index + 1].token])
        rule = "a slash among other separators may offer a choice"
        raise unreadable(choice, rule, "write one list, with commas between its steps")
