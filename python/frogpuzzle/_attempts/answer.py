"""Pass 1: finds the answer in a whole reply.

"<think>walk_left?</think> It is <answer>hop_right</answer>!" gives "hop_right".
"""

import re

from .notation import FLAGS, LETTER, Notation
from .refusal import unreadable

_START_OF_THINKING = re.compile(r"<think>  # <think>perhaps up, or", FLAGS)
_END_OF_THINKING = re.compile(r"</think>  # <think>perhaps up</think> left", FLAGS)
_START_OF_ANSWER = re.compile(
    r"""
    <answer> | \\boxed\ *\{                 # <answer>left, up
    """,
    FLAGS,
)
_MARKED_ANSWER = re.compile(
    r"""
    <answer>                                # <answer>left, up</answer>
    (?P<tagged> [^<]* (?: <(?!/?answer>) [^<]* )* )
    </answer>
    |
    \\boxed\ *\{                            # \boxed{\text{left, up}}
    (?P<boxed> [^{}]* (?: \{ [^{}]* \} [^{}]* )* )
    \}
    """,
    FLAGS,
)
_ECHO_OF_A_PROMPT = re.compile(
    r"""
    (?: <answer> | \\boxed\{ )
    (?: [`'"\ ]* (?: and | \.\.\. ) [`'"\ ]*    # between `<answer>` and `</answer>`
        (?: </answer> | \} )
      | \ * </answer> [`'"\ ]* tags             # in <answer></answer> tags
    )
    """,
    FLAGS,
)
_TWO_WORDS = re.compile(
    rf"""
    {LETTER} [,.:!]* \s+ {LETTER}           # No, wait.
    """,
    FLAGS,
)
_JOINED = re.compile(
    r"""
    [\s*`$]* (?: (?: , | \+ | and | then | next ) [\s*`$:]* )+      # </answer>, and then <answer>
    """,
    FLAGS,
)
_LIST_OF_INDICES = re.compile(
    r"""
    (?: \[ | \( (?! \s*\d+\s*\) ) )         # [3, 0] or (3, 0), but (3) may be a count
    (?P<items> [\d,\s]* )
    [\])]
    """,
    FLAGS,
)
_AROUND_INDICES = re.compile(
    r"""
    ```[a-z]*                               # ```json
    | np\.u?int\d+ \( (?P<index>\d+) \)     # np.int64(3)
    """,
    FLAGS,
)
_MAX_DIGITS = 18


def find_answer(reply: str, notation: Notation) -> str:
    """Returns the last marked answer after the thinking. With none, all of it is the answer."""
    *thinking, answer = _END_OF_THINKING.split(reply)
    if thinking and not answer.strip():
        raise unreadable("</think>", "nothing follows the thinking", "write the answer after it")
    _check_nothing_opens(_START_OF_THINKING, answer, 0)
    # Look twice, since there may be a box inside the tags, or tags inside a box.
    answer = _last_marked(_last_marked(answer, notation), notation)
    for opening, closing in ("[]", "()"):
        if answer.count(opening) > answer.count(closing):
            rule = "a bracket is not closed, so the answer may have been cut off"
            raise unreadable(answer[answer.rindex(opening) :], rule, f'close it with "{closing}"')
    if answer.count('"') % 2:
        rule = "a quotation mark has no partner, so it may be a ditto mark or a cut-off"
        raise unreadable(answer[answer.rindex('"') :], rule, "write every step, and close quotes")
    return answer


def _check_nothing_opens(opening: re.Pattern[str], text: str, start: int) -> None:
    if unclosed := opening.search(text, start):
        rule = "it is not closed, so the reply may have been cut off"
        raise unreadable(text[unclosed.start() :], rule, "close it, and end with the whole answer")


def _last_marked(text: str, notation: Notation) -> str:
    marked = list(_MARKED_ANSWER.finditer(text))
    _check_nothing_opens(_START_OF_ANSWER, text, marked[-1].end() if marked else 0)
    answers = [found for found in marked if not _ECHO_OF_A_PROMPT.match(text, found.start())]
    if not answers:
        return text
    if len(answers) > 1:
        _check_last_replaces(answers[-2], answers[-1], notation)
    return _content(answers[-1])


def _content(answer: re.Match[str]) -> str:
    return answer["tagged"] or answer["boxed"] or ""


def _check_last_replaces(earlier: re.Match[str], last: re.Match[str], notation: Notation) -> None:
    """Refuses a last answer that is empty, or that may be one part of a longer answer.

    An example of the second kind is `<answer>up</answer>, <answer>left</answer>`.
    """
    between = last.string[earlier.end() : last.start()]
    content = _content(last).strip()
    is_one_step = re.fullmatch(notation.step, content, FLAGS)
    may_continue = _JOINED.fullmatch(between) or (is_one_step and not _TWO_WORDS.search(between))
    if not content or (may_continue and earlier.lastgroup == last.lastgroup):
        rule = "the last answer is empty, or might continue the one before it"
        written = last.string[earlier.start() : last.end()]
        raise unreadable(written, rule, "write all the steps in one pair of tags")


def listed_indices(answer: str) -> list[int] | None:
    """The numbers of an answer that is only a list of them, such as `[3, 0]`, or is empty."""
    if not answer.strip():
        return []
    bare = _AROUND_INDICES.sub(r" \g<index>", answer).strip("*_`.$ \t\n")
    if not (found := _LIST_OF_INDICES.fullmatch(bare)):
        return None
    numbers = found["items"].replace(",", " ").split()
    return None if any(len(n) > _MAX_DIGITS for n in numbers) else list(map(int, numbers))
