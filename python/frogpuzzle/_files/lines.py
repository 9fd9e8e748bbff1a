"""Text in, numbered lines out: the one place that knows about encodings and line endings."""

from __future__ import annotations

import codecs
import io
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from .._core import MAX_TEXT
from .._errors import InvalidInputError, PuzzleError, TooLargeError

Source = str | os.PathLike[str] | IO[str] | IO[bytes]

_CHUNK = 1 << 20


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
        self.is_interactive = file.isatty()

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
        pieces: Iterator[str]
        if isinstance(self._file, io.BufferedIOBase):
            pieces = codecs.iterdecode(
                iter(partial(self._file.read1, _CHUNK), b""), "utf-8", "replace"
            )
        else:
            pieces = self._lines_of_text_file()
        newlines = io.IncrementalNewlineDecoder(None, translate=True)
        for index, piece in enumerate(pieces):
            yield newlines.decode(piece if index else piece.removeprefix("\ufeff"))
        yield "\n"

    def _lines_of_text_file(self) -> Iterator[str]:
        try:
            while piece := self._file.readline(_CHUNK):
                if not isinstance(piece, str):
                    raise TypeError("the file must be open for text, or buffered")
                yield piece
        except UnicodeError as error:
            raise self.locate(InvalidInputError(f"cannot decode the file: {error}")) from None

    def locate(self, error: PuzzleError, line: int | None = None, text: str = "") -> PuzzleError:
        """`error` with the file and line in front. Positions count from 1 here, as in an editor."""
        place = self._name if line is None else f"{self._name}, line {line}"
        if error.position is not None:
            place += f", position {error.position + 1}"
        is_garbled = "\ufffd" in text or "\0" in text
        hint = " (the file is not plain UTF-8 text; save it as that)" if is_garbled else ""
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
    elif hasattr(source, "readline"):
        yield Reader(source)
    else:
        raise TypeError(f"expected a path or an open file, not {type(source).__name__}")
