"""An attempt as someone wrote it, turned into a plain list.

The core reads what programs write, such as "hop_right, walk_left". It hands any other text to this
package, which reads it in five passes. Take this reply from a language model:

    Let me think. <answer>Moves: 1. hop-R x2 (over B) 2. walk-L</answer>

    pass                    what is left after it
    1  find_answer          Moves: 1. hop-R x2 (over B) 2. walk-L
    2  write_out_repeats    Moves: 1. hop-R hop-R (over B) 2. walk-L
    3  set_remarks_aside    Moves: 1. hop-R hop-R 2. walk-L
    4  drop_labels          Moves: hop-R hop-R, walk-L
    5  read_steps           ["hop_right", "hop_right", "walk_left"]

The first pass works on text. Its result is split into tokens, and the others work on those. Each
pass takes linear time, and refuses a text that could mean two things. When you meet a text that
the passes do not settle, refuse it too, instead of adding a special case.
"""

from .answer import find_answer, listed_indices
from .characters import simplified
from .labels import drop_labels
from .notation import NOTATIONS, Notation
from .refusal import unreadable
from .remarks import set_remarks_aside
from .repeats import write_out_repeats
from .steps import read_steps
from .tokens import tokenize


def read(attempt: str | list[str], noun: str) -> list[str] | list[int]:
    """Returns the names of an attempt's steps, or their indices, or the boards of a path.

    The core calls this. `noun` is "move" for the frog, and "press" for Two Coins.
    """
    notation = NOTATIONS[noun]
    if not isinstance(attempt, str):
        return _read_answer(_as_bulleted_list(attempt), notation)
    answer = find_answer(simplified(attempt), notation)
    indices = listed_indices(answer)
    if indices == [] or (indices and notation.has_indices):
        return indices
    return _read_answer(answer, notation)


def _read_answer(answer: str, notation: Notation) -> list[str]:
    tokens = tokenize(answer, notation)
    tokens = write_out_repeats(tokens)
    tokens = set_remarks_aside(tokens)
    tokens = drop_labels(tokens, notation)
    return read_steps(tokens, answer, notation)


def _as_bulleted_list(items: list[str]) -> str:
    """Gives each item a line of its own, so that no remark runs on into the next item.

    The bullets keep the numbers in `["1 up", "2 left", "3 up"]` from passing for labels.
    """
    lines = [" ".join(simplified(item).split()) for item in items]
    if "" in lines:
        rule = f"item {lines.index('')} of the list is empty"
        raise unreadable("", rule, "write a step in every item")
    return ",\n".join(f"- {line}" for line in lines)
