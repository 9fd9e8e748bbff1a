"""Turning a file into numbered lines. Only this module handles encodings and line endings."""

from __future__ import annotations

import io
import os
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import Any, NamedTuple, Protocol, runtime_checkable

import webencodings

from .._core import MAX_TEXT
from .._errors import InvalidInputError, PuzzleError, TooLargeError
from .._warn import warn


@runtime_checkable
class _Readable(Protocol):
    def read(self) -> str | bytes: ...


Source = str | os.PathLike[str] | _Readable

_CHUNK = 1 << 20
# The first chunk is small, because lines that are buffered for lookahead are handled one by one.
_FIRST_CHUNK = 1 << 12

_NOT_TEXT = "the file is not plain UTF-8 text; save it as that"
# Hints for problems that are invisible in an editor, keyed by the character that reveals them.
_HIDDEN_CAUSES = {
    "\ufffd": _NOT_TEXT,
    "\0": _NOT_TEXT,
    "\ufeff": "the line holds a second byte order mark, as where files were joined; delete it",
    "\x1a": "the line holds a Ctrl-Z, an old mark for the end of a file; delete it",
}

_UNPACK = "; unpack it first, or pipe its text in"
_EXPORT = "; save its table as CSV"
# Formats that are not text, keyed by their magic bytes.
_OTHER_FORMATS = {
    b"\x1f\x8b": "compressed with gzip" + _UNPACK,
    b"BZh91AY": "compressed with bzip2" + _UNPACK,
    b"\xfd7zXZ": "compressed with xz" + _UNPACK,
    b"\x28\xb5\x2f\xfd": "compressed with zstd" + _UNPACK,
    b"PK\x03\x04": "a workbook (.xlsx, .ods) or a zip archive; save the sheet as CSV, or unzip it",
    b"\xd0\xcf\x11\xe0": "an Excel workbook (.xls)" + _EXPORT,
    b"PAR1\x15": "in the Parquet format" + _EXPORT,
}


class Line(NamedTuple):
    text: str
    number: int


class Block(NamedTuple):
    """Lines that are not blank, and the number of each."""

    lines: list[str]
    numbers: Sequence[int]


class Reader:
    """Yields lines as soon as they arrive, in blocks of as many as are available."""

    def __init__(self, file: Any) -> None:
        self._file = file
        self._name = str(getattr(file, "name", "<input>"))
        self.is_interactive = hasattr(file, "isatty") and file.isatty()
        #: Follows a position in messages, such as " of the board", if it is not relative to the
        #: line.
        self.within = ""
        self._warned_of: set[str] = set()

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
        """Yields the text in chunks, with every line ending converted to a line feed."""
        is_binary = isinstance(self._file.read(0), bytes)
        newlines = io.IncrementalNewlineDecoder(None, translate=True)
        yield from map(newlines.decode, self._decoded() if is_binary else self._lines_of_text())
        yield "\n"

    def _decoded(self) -> Iterator[str]:
        read = getattr(self._file, "read1", self._file.read)
        first = read(_FIRST_CHUNK)
        for mark, what in _OTHER_FORMATS.items():
            if first.startswith(mark):
                raise self.locate(InvalidInputError(f"the file is {what}"))
        chunks = chain([first], iter(partial(read, _CHUNK), b"")) if first else ()
        yield from webencodings.iter_decode(chunks, "utf-8")[0]

    def _lines_of_text(self) -> Iterator[str]:
        read = partial(getattr(self._file, "readline", self._file.read), _CHUNK)
        try:
            if first := read():
                yield first.removeprefix("\ufeff")
                yield from iter(read, "")
        except UnicodeError as error:
            raise self.locate(InvalidInputError(f"cannot decode the file: {error}")) from None

    def locate(self, error: PuzzleError, line: int | None = None, text: str = "") -> PuzzleError:
        """Copies `error` with the file and line in front. Positions count from 1 here."""
        location = self._name if line is None else f"{self._name}, line {line}"
        if error.position is not None:
            location += f", position {error.position + 1}{self.within}"
        hint = next((f" ({cause})" for mark, cause in _HIDDEN_CAUSES.items() if mark in text), "")
        return type(error)(f"{location}: {error.cause}{hint}", line=line)

    def warn(self, cause: str, text: str, line: int | None) -> None:
        """Warns once for each cause, since a large file may repeat a problem on every line."""
        if cause not in self._warned_of:
            self._warned_of.add(cause)
            warn(str(self.locate(PuzzleError(cause), line, text)))


class Lines:
    """A reader's lines, with lookahead. They can be consumed one by one or in blocks."""

    def __init__(self, reader: Reader) -> None:
        self._blocks = reader.blocks()
        #: The lines that have been read from the file but not yet consumed.
        self.buffered: deque[Line] = deque()

    def _read_more(self) -> bool:
        block = next(self._blocks, None)
        self.buffered.extend(map(Line, *block) if block else ())
        return block is not None

    def ahead(self) -> Iterator[Line]:
        """Yields the upcoming lines without consuming them."""
        for index in count():
            while index == len(self.buffered):
                if not self._read_more():
                    return
            yield self.buffered[index]

    def __iter__(self) -> Iterator[Line]:
        while True:
            while self.buffered:
                yield self.buffered.popleft()
            if not self._read_more():
                return

    def blocks(self) -> Iterator[Block]:
        first = Block(
            [line.text for line in self.buffered], [line.number for line in self.buffered]
        )
        self.buffered.clear()
        return chain([first], self._blocks)


def _without_blanks(lines: list[str], first: int) -> Block:
    if all(map(str.strip, lines)):
        return Block(lines, range(first, first + len(lines)))
    numbers = [number for number, line in enumerate(lines, first) if line.strip()]
    return Block([lines[number - first] for number in numbers], numbers)


@contextmanager
def reading(source: Source) -> Iterator[Reader]:
    """Provides a `Reader`. A path is opened and later closed, but an open file is left open."""
    if isinstance(source, str | os.PathLike):
        with Path(source).open("rb") as file:
            yield Reader(file)
    elif hasattr(source, "read"):
        yield Reader(_readable_in_pieces(source))
    else:
        raise TypeError(f"expected a path or an open file, not {type(source).__name__}")


def _readable_in_pieces(source: Any) -> object:
    try:
        source.read(0)
    except TypeError:
        whole = source.read()
        return io.StringIO(whole) if isinstance(whole, str) else io.BytesIO(whole)
    return source
