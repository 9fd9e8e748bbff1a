"""A dict of lists that IPython displays as a table."""

from html import escape
from typing import Any

from frogpuzzle._words import several

_MAX_WHOLE_ROWS = 60
_ROWS_AT_EACH_END = 10
# A message can wrap at its spaces, so it may be longer than a board.
_MAX_WORD_LENGTH, _MAX_MESSAGE_LENGTH = 40, 260
# These columns hold puzzles, whose letters should line up from row to row.
_FIXED_WIDTH = ("board", "canonical")


class TableDict(dict[str, list[Any]]):
    """A dict that differs from a plain one only in its display. It is pickled as a plain dict."""

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (dict(self),)

    def _excerpt(self) -> tuple[list[list[str]], str] | None:
        """The header and the rows to show, with a summary; None if this is no longer a table."""
        lengths = {len(cells) if isinstance(cells, list) else -1 for cells in self.values()}
        if len(lengths) != 1 or (count := lengths.pop()) < 0:
            return None
        is_abridged = count > _MAX_WHOLE_ROWS
        end = _ROWS_AT_EACH_END
        shown = [*range(end), *range(count - end, count)] if is_abridged else range(count)
        rows = [[str(row), *(_text(cells[row]) for cells in self.values())] for row in shown]
        if is_abridged:
            rows.insert(end, ["..."] * (1 + len(self)))
        summary = f"a dict of {several(len(self), 'column')} with {several(count, 'row')}"
        if is_abridged:
            summary += "; abridged"
        return [["", *map(_text, self)], *rows], summary

    def _repr_html_(self) -> str | None:
        if not (excerpt := self._excerpt()):
            return None
        (header, *rows), summary = excerpt
        # A long name may break after an underscore, so that more columns fit on the screen.
        head = "".join(f"<th>{escape(name)}</th>" for name in header).replace("_", "_<wbr/>")
        forms = (
            "<td><samp>{}</samp></td>" if name in _FIXED_WIDTH else "<td>{}</td>" for name in self
        )
        line = f"<tr><th>{{}}</th>{''.join(forms)}</tr>"
        body = "".join(line.format(*map(escape, row)) for row in rows)
        # These classes keep MathJax from typesetting text between dollar signs.
        table = '<table class="dataframe tex2jax_ignore mathjax_ignore">'
        return f"{table}<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table><p>{summary}</p>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        is_nested = len(printer.stack) > 1
        if is_nested or not (excerpt := self._excerpt()):
            printer.pretty(... if cycle else dict(self))
            return
        rows, summary = excerpt
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ("  ".join(map(str.rjust, row, widths)) for row in rows)
        printer.text("\n".join([*lines, f"({summary})"]))


def _text(cell: object) -> str:
    if isinstance(cell, float):
        # Three decimals, or three significant digits of a number below 1.
        cell = round(cell, 3) if abs(cell) >= 1 else float(f"{cell:.3g}")
    text = str(cell)
    most = _MAX_MESSAGE_LENGTH if " " in text else _MAX_WORD_LENGTH
    return text if len(text) <= most else text[: most - 3] + "..."
