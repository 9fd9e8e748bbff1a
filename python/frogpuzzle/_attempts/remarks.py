"""Pass 3: sets remarks aside. This answer has one of each kind:

    The presses are:                    a lead-in
    1. left (A is blocked)              round brackets after a step
    2. up - both coins move             the rest of a numbered or bulleted line
    3. down: B reaches the edge         a colon after a step, up to the next comma
    4. down  # B falls                  a comment

    That takes 4 presses.               a closing paragraph

This file finds the remarks, and `harmless.py` checks that dropping them loses no step.
"""

from collections.abc import Iterator

from .harmless import Remark, check_harmless
from .tokens import LINE_ENDS, PROSE, Kind, Token, graded_kind

_ENDS_OF_A_LEAD_IN = (":", "=", "is", "are")
#: After the step of a numbered or bulleted line, any of these or an arrow starts a remark.
_STARTS_OF_AN_EXPLANATION = (":", "-", "=", "|", "to", "from", "over")
_STARTS_OF_AN_ITEM = ("label", "bullet")
_SIGNS_OF_A_REMARK = {*PROSE, "comment"}
_FILLERS = ("wrapper", "mark", "comment", "verb", "plural")
# Fewer words on a line of their own may be a misspelt step.
_MIN_WORDS_OF_A_SENTENCE = 3


def set_remarks_aside(tokens: list[Token]) -> list[Token]:
    """Returns the tokens that are not part of a remark."""
    # Most answers have nothing that could be a remark.
    if not any(token.kind in _SIGNS_OF_A_REMARK or token.text in ("(", ":") for token in tokens):
        return tokens
    graded = graded_kind(tokens)
    positions = [index for index, token in enumerate(tokens) if token.kind == graded]
    if not positions:
        return tokens
    start = _end_of_lead_in(tokens[: positions[0]])
    end = positions[-1] + _start_of_closing(tokens[positions[-1] :])
    remarks = [Remark(tokens[:start], None), Remark(tokens[end:], None)]

    lines = list(_lines(tokens[start:end]))
    # If every step is on a line that starts with "#", those lines are Markdown's headings.
    has_comment_lines = any(line[0].kind != "comment" and _has(line, graded) for line in lines)
    kept: list[Token] = []
    for line in lines:
        if has_comment_lines and line[0].kind == "comment" and _has(line, graded, *PROSE):
            remarks.append(Remark(line, None))
        else:
            _split_line(line, graded, kept, remarks)
    check_harmless(remarks, kept, graded)
    return kept


def _has(tokens: list[Token], *kinds: str) -> bool:
    return any(token.kind in kinds for token in tokens)


def _lines(tokens: list[Token]) -> Iterator[list[Token]]:
    """Each line, with the token that ends it."""
    start = 0
    for end, token in enumerate(tokens, 1):
        if token.kind in LINE_ENDS or end == len(tokens):
            yield tokens[start:end]
            start = end


def _first_of_substance(tokens: list[Token]) -> Kind | None:
    """The kind of the first token that is not punctuation or a word such as "move"."""
    return next((token.kind for token in tokens if token.kind not in _FILLERS), None)


def _is_sentence(line: list[Token]) -> bool:
    words = sum(token.kind in (*PROSE, "verb", "plural") for token in line)
    return words >= _MIN_WORDS_OF_A_SENTENCE or any(token.text == "!" for token in line)


def _end_of_lead_in(before: list[Token]) -> int:
    """How many of the tokens `before` the first step are a lead-in.

    It ends with the last colon, "=", "is" or "are", or with the last line that is a heading, a
    table's header or a sentence.
    """
    if not _has(before, "word"):
        return 0
    end = offset = 0
    for line in _lines(before):
        for index, token in enumerate(line):
            if token.text.lower() in _ENDS_OF_A_LEAD_IN and not _ends_with_label(line, index):
                end = offset + index + 1
        offset += len(line)
        is_heading = line[0].kind == "comment" or line[0].text == "|"
        is_item = _first_of_substance(line) in _STARTS_OF_AN_ITEM
        if line[-1].kind in LINE_ENDS and not is_item and (is_heading or _is_sentence(line)):
            end = offset
    return end if _has(before[:end], "word") else 0


def _ends_with_label(line: list[Token], end: int) -> bool:
    """Whether `line[:end]` ends with a label, as "**Step 1**" does and "Puzzle 3" does not."""
    last = [token.kind for token in line[max(0, end - 3) : end] if token.kind != "wrapper"]
    return last[-1:] == ["label"] and last[-2:-1] != ["word"]


def _start_of_closing(rest: list[Token]) -> int:
    """Where the closing paragraph starts among the tokens from the last step onwards.

    It is a sentence after a blank line, or a line that has a colon or is in brackets. It must not
    start as one more item of the list would.
    """
    offset, follows_blank_line = 0, False
    for line in _lines(rest):
        if offset and _has(line, *PROSE):
            is_item = _first_of_substance(line) in (*_STARTS_OF_AN_ITEM, "joiner")
            is_note = line[0].text == "(" or any(token.text == ":" for token in line)
            is_paragraph = follows_blank_line and _is_sentence(rest[offset:])
            is_closing = (is_note or is_paragraph) and not is_item and line[0].kind != "verb"
            return offset if is_closing else len(rest)
        offset += len(line)
        # A line with no step counts as blank. It may have held a code fence, which has no token.
        follows_blank_line |= line[-1].kind == "blank_line" or not _has(line, "step", "board")
    return len(rest)


def _split_line(line: list[Token], graded: Kind, kept: list[Token], remarks: list[Remark]) -> None:
    """Appends each part of one line either to `kept` or to `remarks`."""
    line_end = line[-1:] if line[-1].kind in LINE_ENDS else []
    line = line[: len(line) - len(line_end)]
    is_item = _first_of_substance(line) in _STARTS_OF_AN_ITEM
    last_prose = max((i for i, token in enumerate(line) if token.kind in PROSE), default=-1)
    # The latest step of the line, which a remark may name.
    subject: Token | None = None
    # Most remarks can start only straight after a step or a board, or after the quotes around one.
    # This is the kind of that token, and None anywhere else.
    attached_to: Kind | None = None

    index = 0
    while index < len(line):
        token, end, is_remark = line[index], index + 1, False
        if token.kind == "comment" and index > 0:
            end, is_remark = len(line), True
        elif token.kind == "total":
            is_remark = not _has(line[max(0, index - 1) : index + 2], "step")
        elif attached_to and is_item and index <= last_prose and _starts_explanation(token):
            end, is_remark = _start_of_next_item(line, index), True
        elif attached_to and token.text in ("(", ":"):
            end = _end_of_aside(line, index)
            is_remark = _is_remark(line[index:end], attached_to)

        if is_remark:
            remarks.append(Remark(line[index:end], subject))
        else:
            for each in line[index:end]:
                kept.append(each)
                if each.kind == graded:
                    subject = each
                if each.kind in ("step", "board"):
                    attached_to = each.kind
                elif each.kind != "wrapper" and each.text != "]":
                    attached_to = None
        index = end
    kept += line_end


def _starts_explanation(token: Token) -> bool:
    return token.kind == "arrow" or token.text.lower() in _STARTS_OF_AN_EXPLANATION


def _start_of_next_item(line: list[Token], start: int) -> int:
    """The index of the next label that has a step after it, or else the length of the line."""
    label = None
    for index in range(start, len(line)):
        kind = line[index].kind
        if kind == "step" and label is not None:
            return label
        if kind not in _FILLERS:
            label = index if kind == "label" else None
    return len(line)


def _end_of_aside(line: list[Token], start: int) -> int:
    """Where the text ends that opens with the bracket or the colon at `start`.

    That is after the closing bracket, or for a colon before the next comma outside brackets.
    """
    depth = 0
    for index in range(start, len(line)):
        text = line[index].text
        depth += (text == "(") - (text == ")")
        if depth <= 0 and line[start].text == "(":
            return index + 1
        if depth <= 0 and text in (",", ";"):
            return index
    return len(line)


def _is_remark(aside: list[Token], attached_to: Kind) -> bool:
    """Whether the text in brackets or after a colon is prose, or names its step again.

    Otherwise it is more of the list, as in "(1) up (2) left" or "hop_left: FWB hop_right: BWF".
    """
    names_a_step = attached_to == "step" and _first_of_substance(aside) in ("step", "joiner")
    return names_a_step or _has(aside, *PROSE)
