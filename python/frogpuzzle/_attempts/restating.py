"""Part of pass 5: refuses a text that may say the same thing twice.

People restate a step, as in "Left - move left", or a whole list, as in "LLU = L, L, U". Playing
both would give a wrong grade. But steps really do repeat, so "left, left" and "LU LU" are fine.
What gives a restatement away is a change of spelling or of layout.
"""

from itertools import accumulate, pairwise
from typing import NamedTuple

from .notation import are_initials
from .refusal import unreadable
from .tokens import Token, written

#: Marks after which a writer may be explaining what came before. Between two single steps, "=>" is
#: just an arrow.
_EXPLAINING_A_STEP = {"=", "(", "["}
_EXPLAINING = {*_EXPLAINING_A_STEP, "=>"}
_CLOSING = {")", "]"}
_LAYOUT_KINDS = {"line_break", "blank_line", "bullet", "joiner"}


class Placed(NamedTuple):
    """The token of a step, and the tokens that separate it from the step before."""

    gap: list[Token]
    token: Token

    @property
    def layout(self) -> set[str]:
        """The parts of the gap that shape a list, such as its commas, bullets and line breaks."""
        kinds = {token.kind for token in self.gap if token.kind in _LAYOUT_KINDS}
        return {token.text for token in self.gap if token.text in _EXPLAINING} | kinds

    @property
    def has_verb(self) -> bool:
        return any(token.kind == "verb" for token in self.gap)


def check_said_once(placed: list[Placed]) -> None:
    for earlier, later in pairwise(placed):
        if _restates_step(earlier, later):
            rule = "the second of these might just say the first again"
            remedy = "write the step once, or put a comma between the two"
            raise unreadable(written([earlier.token, later.token]), rule, remedy)
    if halves := _equal_halves(placed):
        first, second = halves
        if _restates_list(first, second):
            rule = "the second half of the answer might just say the first half again"
            remedy = "write the list once, with commas between all its steps"
            raise unreadable(written([second[0].token, second[-1].token]), rule, remedy)


def _restates_step(earlier: Placed, later: Placed) -> bool:
    """Whether a step follows itself with no comma between, as in "left/L" or "Left [left]"."""
    if earlier.token.steps[-1] != later.token.steps[0] or "joiner" in later.layout:
        return False
    # In a run of initials such as LLU, only the letter that touches the other token counts.
    first, second = earlier.token.text.lower(), later.token.text.lower()
    is_respelled = first != second and not are_initials(first + second)
    gains_verb = later.has_verb and not earlier.has_verb
    marks = {token.text for token in later.gap}
    has_board = any(token.kind == "board" for token in later.gap)
    # An "=" or an opening bracket suggests a restatement, unless the gap also closes a bracket or
    # holds a board, as in "[left] [left]" and "hop_left = FB hop_left".
    is_explanation = bool(marks & _EXPLAINING_A_STEP) and not (marks & _CLOSING or has_board)
    return is_respelled or gains_verb or is_explanation


def _equal_halves(placed: list[Placed]) -> tuple[list[Placed], list[Placed]] | None:
    """Cuts the answer between two tokens so that both parts have the same steps, if it can."""
    steps = [step for _, token in placed for step in token.steps]
    half = len(steps) // 2
    if steps[:half] != steps[half:]:
        return None
    for cut, steps_so_far in enumerate(accumulate(len(token.steps) for _, token in placed), 1):
        if steps_so_far == half:
            return placed[:cut], placed[cut:]
    return None


def _restates_list(first: list[Placed], second: list[Placed]) -> bool:
    """Whether two halves with the same steps look like two lists.

    They do if their spellings or layouts differ, or if only the middle has a strong break.
    """
    is_one_step = len(first) == len(second) == len(first[0].token.steps) == 1
    spellings = [{token.text.lower() for _, token in half} for half in (first, second)]
    if spellings[0].isdisjoint(spellings[1]) and not is_one_step:
        return True

    middle = second[0].layout
    if not middle or "joiner" in middle:
        return False
    layouts = [[each.layout for each in half[1:]] for half in (first, second)]
    if layouts[0] != layouts[1] or ("bullet" in first[0].layout) != ("bullet" in middle):
        return True
    # Both are laid out alike. A line break may be where one list wraps, but a stronger break that
    # occurs only in the middle separates two lists.
    breaks = middle - {"line_break", "bullet"}
    return not is_one_step and bool(breaks.difference(*layouts[0]))
