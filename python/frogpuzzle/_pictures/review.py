"""The words and the marks that show how an attempt went, for both puzzles."""

from collections.abc import Callable, Sequence

from frogpuzzle._words import several

from . import svg

# In pixels.
_NOTE_INDENT = 20


def verdict(noun: str, used: int, optimal: int, remaining: int) -> str:
    """Such as "solved in 9 moves; 7 would do". `noun` is "move" or "press"."""
    if remaining:
        needed = several(remaining, f"more {noun}")
        return f"not solved; {needed} {'is' if remaining == 1 else 'are'} needed"
    comparison = "that is the fewest" if used == optimal else f"{optimal:,} would do"
    return f"solved in {several(used, noun)}; {comparison}"


def advice(hints: Sequence[str]) -> str:
    """What the player should have done, given the steps that were optimal."""
    return f"{hints[0].replace('_', ' ')} was better" if hints else "it was already solved"


def mistake_mark(x: float, y: float, size: float) -> str:
    """An exclamation mark on a dark square, centred on (x, y). It needs no colour and no font."""
    return _mark(x, y, size, "M0 -.27v.3m0 .23v.01")


def loss_mark(x: float, y: float, size: float) -> str:
    """Like `mistake_mark`, with a cross."""
    return _mark(x, y, size, "M-.22 -.22l.44 .44m0 -.44l-.44 .44")


def drawn_note(
    note: str, baseline: float, symbol: Callable[[float, float, float], str] = mistake_mark
) -> str:
    """A line at the picture's left margin that says what went wrong, after its symbol."""
    words = svg.text(note, svg.MARGIN + _NOTE_INDENT, baseline, fill=svg.RED, font_weight="bold")
    return symbol(svg.MARGIN + 7, baseline - 4, 15) + words


def note_width(note: str) -> float:
    return _NOTE_INDENT + svg.text_width(note)


def _mark(x: float, y: float, size: float, sign: str) -> str:
    looks = {"fill": svg.RED, "stroke": svg.WHITE, "stroke_width": "0.08"}
    square = svg.tag("rect", x=-0.5, y=-0.5, width=1, height=1, rx=0.15, **looks)
    return svg.scaled(x, y, size, square, svg.stroked("path", svg.WHITE, 0.16, d=sign))
