"""The line of dashes that closes a frog file."""

from . import cells
from .lines import Lines, Reader

CLOSING_LINE = "---"


def is_closing(line: str) -> bool:
    """A spreadsheet may have put quotes around it, and empty cells after it."""
    return "-" in line and not cells.bare(line.strip().rstrip(cells.DELIMITERS)).strip("-")


def warn_if_more(reader: Reader, rest: Lines) -> None:
    # Nobody should have to close a terminal to show that nothing follows.
    for line in list(rest.at_hand) if reader.is_interactive else rest:
        if not is_closing(line.text) and not cells.is_empty(line.text):
            reader.warn("this and all else after the closing line is ignored", *line)
            return
