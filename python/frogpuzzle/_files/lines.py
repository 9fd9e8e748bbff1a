"""Text in, numbered lines out: the one place that knows about encodings and line endings."""

from __future__ import annotations

import io
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple, cast

import webencodings

from .._core import MAX_TEXT
from .._errors import InvalidInputError, PuzzleError, TooLargeError

Source = str | os.PathLike[str] | IO[str] | IO[bytes]

_CHUNK = 1 << 20

_NOT_TEXT = "the file is not plain UTF-8 text; save it as that"
# What an editor does not show, by the character that it leaves in the text.
_HIDDEN_CAUSES = {
    "\ufffd": _NOT_TEXT,
    "\0": _NOT_TEXT,
    "\ufeff": "the line holds a second byte order mark, as where files were joined; delete it",
    "\x1a": "the line holds a Ctrl-Z, an old mark for the end of a file; delete it",
}


class Block(NamedTuple):
    """Lines that are not blank, and the number of each."""

    lines: list[str]
    numbers: Sequence[int]


class Reader:
    """Gives lines as soon as they arrive, in blocks as large as is at hand."""

    def __init__(self, file: IO[str] | IO[bytes]) -> None:
        self._file = file
        self._name = str(getattr(file, "name", "<input>"))
        # Nobody should have to close a terminal to show that nothing follows.
        self.is_interactive = hasattr(file, "isatty") and file.isatty()
        #: What positions count in, if that is not the line.
        self.within = ""

    def blocks(self) -> Iterator[Block]:
        first = 1
        unfinished: list[str] = []
        unfinished_size = 0
        for text in self._text():
            head, *rest = text.split("\n")
            unfinished.append(head)
            unfinished_size += len(head)
            if unfinished_size > MAX_TEXT:
                cause = f"a line may have at most {MAX_TEXT:,} characters; use a shorter board"
                raise self.locate(TooLargeError(cause), first)
            if rest:
                lines = ["".join(unfinished), *rest[:-1]]
                unfinished, unfinished_size = rest[-1:], len(rest[-1])
                yield _without_blanks(lines, first)
                first += len(lines)

    def lines(self) -> Iterator[tuple[str, int]]:
        for block in self.blocks():
            yield from zip(*block, strict=True)

    def _text(self) -> Iterator[str]:
        """Pieces of the text, with every line ending in a line feed."""
        is_binary = isinstance(self._file.read(0), bytes)
        newlines = io.IncrementalNewlineDecoder(None, translate=True)
        yield from map(newlines.decode, self._decoded() if is_binary else self._lines_of_text())
        yield "\n"

    def _decoded(self) -> Iterator[str]:
        read = getattr(self._file, "read1", self._file.read)
        yield from webencodings.iter_decode(iter(partial(read, _CHUNK), b""), "utf-8")[0]

    def _lines_of_text(self) -> Iterator[str]:
        read = partial(cast("IO[str]", self._file).readline, _CHUNK)
        try:
            if first := read():
                yield first.removeprefix("\ufeff")
                yield from iter(read, "")
        except UnicodeError as error:
            raise self.locate(InvalidInputError(f"cannot decode the file: {error}")) from None

    def locate(self, error: PuzzleError, line: int | None = None, text: str = "") -> PuzzleError:
        """`error` with the file and line in front. Positions count from 1 here, as in an editor."""
        place = self._name if line is None else f"{self._name}, line {line}"
        if error.position is not None:
            place += f", position {error.position + 1}{self.within}"
        hint = next((f" ({cause})" for mark, cause in _HIDDEN_CAUSES.items() if mark in text), "")
        return type(error)(f"{place}: {error.cause}{hint}", line=line)


def _without_blanks(lines: list[str], first: int) -> Block:
    if all(map(str.strip, lines)):
        return Block(lines, range(first, first + len(lines)))
    numbers = [number for number, line in enumerate(lines, first) if line.strip()]
    return Block([lines[number - first] for number in numbers], numbers)


@contextmanager
def reading(source: Source) -> Iterator[Reader]:
    """A reader of a path, which it closes afterwards, or of an open file, which it leaves open."""
    if isinstance(source, str | os.PathLike):
        with Path(source).open("rb") as file:
            yield Reader(file)
    elif hasattr(source, "read"):
        yield Reader(source)
    else:
        raise TypeError(f"expected a path or an open file, not {type(source).__name__}")
