"""The top of every page of a sheet: its title, its instructions, and a line for a name."""

from typing import NamedTuple

from frogpuzzle._errors import TooLargeError
from frogpuzzle._words import several

from . import svg, user_text
from .block import Block, stacked
from .card import Answers

#: A page is 1,000 pixels wide, and this is the width inside its margins.
PAGE_ROOM = 1000 - 2 * svg.MARGIN

_MAX_TITLE_LENGTH = 200
_MAX_INSTRUCTION_LINES = 20
#: The heading is this much larger than the cards' text, and so about 10 points on paper.
_SCALE = 1.4
_ROOM = PAGE_ROOM / _SCALE


class Heading(NamedTuple):
    title: str
    block: Block
    width: float


class Defaults(NamedTuple):
    """What a puzzle's sheet says, unless the user gives a title or instructions."""

    #: What one puzzle is called in the title, such as "frog board".
    noun: str
    instructions: str
    #: A drawing that goes with the rules of a handout.
    example: Block


def heading(
    title: str | None, instructions: str | None, answers: Answers, count: int, defaults: Defaults
) -> Heading:
    """The heading for `count` puzzles. The first three arguments are those of `gallery`."""
    if title is None:
        title = several(count, defaults.noun)
        if answers == "solution":
            title = f"Answer key: {title}"
    title = _checked_title(title)

    is_handout = not answers
    blocks = [user_text.block(title, _ROOM, font_weight="bold")]
    blocks += _instruction_lines(defaults.instructions if instructions is None else instructions)
    if is_handout and instructions is None:
        blocks.append(defaults.example)
    if is_handout:
        line = svg.line([(44, 24), (320, 24)], svg.INK, 1)
        blocks.append(Block(svg.text("Name", 0, 22) + line, 28))
    width = PAGE_ROOM if len(blocks) > 1 else _SCALE * user_text.width(title)
    return Heading(title, stacked(blocks, 0).scaled(_SCALE), width)


def _checked_title(title: str) -> str:
    title = user_text.cleaned(title)
    if len(title) > _MAX_TITLE_LENGTH:
        limit = f"{_MAX_TITLE_LENGTH} characters"
        raise TooLargeError(f"a title may have at most {limit}; move the rest to instructions")
    return title


def _instruction_lines(instructions: str) -> list[Block]:
    if not isinstance(instructions, str):
        raise TypeError("instructions must be one string, with a line break between its lines")
    # One line too many is enough for the refusal below.
    lines = instructions.strip().splitlines()[: _MAX_INSTRUCTION_LINES + 1]
    blocks = [user_text.block(user_text.cleaned(line), _ROOM) for line in lines]
    if sum(block.height for block in blocks) > _MAX_INSTRUCTION_LINES * user_text.LINE_HEIGHT:
        raise TooLargeError(f"instructions may fill {_MAX_INSTRUCTION_LINES} lines; shorten them")
    return blocks
