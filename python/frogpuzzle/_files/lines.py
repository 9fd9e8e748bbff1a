"""Turning a file into lines. Only this module handles encodings and line endings."""

from __future__ import annotations

import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, count, islice
from pathlib import Path
from typing import Any, NamedTuple, Protocol, runtime_checkable

import webencodings

from frogpuzzle._core import MAX_TEXT
from frogpuzzle._errors import InvalidInputError, PuzzleError, TooLargeError


@runtime_checkable
class _Readable(Protocol):
    def read(self, size: int = ..., /) -> str | bytes: ...


Source = str | os.PathLike[str] | _Readable

_CHUNK = 1 << 18
# Control characters, and the surrogates that stand for bytes which are not UTF-8.
_BINARY = re.compile("[\0-\x08\udc80-\udcff]")
_NOT_TEXT = (
    "the file is not UTF-8 text; unpack it if it is compressed, or save it as CSV in UTF-8 "
    "if it is a spreadsheet"
)


class Block(NamedTuple):
    """As many whole lines as were available without waiting."""

    text: str
    #: The same without their line endings. Splitting this way is several times as fast.
    lines: list[str]

    def with_endings(self) -> Iterator[str]:
        return io.StringIO(self.text, newline="")


class Reader:
    """The lines of a file, as soon as they arrive."""

    def __init__(self, file: Any) -> None:
        self._file, self._name = file, str(getattr(file, "name", "<input>"))
        self.is_interactive = hasattr(file, "isatty") and file.isatty()
        #: The number of lines that have arrived so far.
        self.count = 0
        self._peeked: list[Block] = []
        self._unread = self._read_blocks()

    def peek(self) -> Iterator[str]:
        """Yields the lines from the start of the file, with their endings, and keeps them."""
        for index in count():
            if index == len(self._peeked):
                self._peeked += islice(self._unread, 1)
            if index == len(self._peeked):
                return
            yield from self._peeked[index].with_endings()

    def blocks(self) -> Iterator[Block]:
        return chain(self._peeked, self._unread)

    def lines(self) -> Iterator[tuple[int, str]]:
        """Yields the lines that are not blank, each after its number."""
        lines = (line for block in self.blocks() for line in block.lines)
        return ((number, line) for number, line in enumerate(lines, 1) if line.strip())

    def _read_blocks(self) -> Iterator[Block]:
        # This one changes nothing, but holds back a chunk's last CR in case an LF follows.
        keep_crlf_whole = io.IncrementalNewlineDecoder(None, translate=False)
        to_lf = io.IncrementalNewlineDecoder(None, translate=True)
        unfinished, size = list[str](), 0
        try:
            for chunk in chain(map(keep_crlf_whole.decode, self._text()), ["\n"]):
                if end := 1 + max(map(chunk.rfind, "\r\n")):
                    text, unfinished, size = "".join([*unfinished, chunk[:end]]), [], 0
                    block = Block(text, to_lf.decode(text, final=True).split("\n")[:-1])
                    self.count += len(block.lines)
                    yield block
                unfinished.append(chunk[end:])
                if (size := size + len(chunk) - end) > MAX_TEXT:
                    cause = f"a line may have at most {MAX_TEXT:,} characters; use a shorter board"
                    raise self.locate(TooLargeError(cause), self.count + 1)
        except UnicodeError as error:
            cause = f"cannot decode the file: {error}"
            raise self.locate(InvalidInputError(cause), self.count + 1) from None

    def _text(self) -> Iterator[str]:
        if isinstance(self._file.read(0), bytes):
            chunks = iter(partial(getattr(self._file, "read1", self._file.read), _CHUNK), b"")
            yield from webencodings.iter_decode(chunks, "utf-8", "surrogateescape")[0]
        else:
            texts = iter(partial(getattr(self._file, "readline", self._file.read), _CHUNK), "")
            yield next(texts, "").removeprefix("\ufeff")
            yield from texts

    def locate(
        self, error: PuzzleError, line: int, text: str = "", within: str = ""
    ) -> PuzzleError:
        """Copies `error` with the file and line in front. Positions count from 1 here.

        `text` is the text at fault. `within` says what the position counts in, if not in the line.
        """
        if _BINARY.search(text):
            error = InvalidInputError(_NOT_TEXT)
        position = "" if error.position is None else f", position {error.position + 1}{within}"
        return type(error)(f"{self._name}, line {line}{position}: {error.cause}", line=line)


@contextmanager
def reading(source: Source) -> Iterator[Reader]:
    """Provides a `Reader`. A path is opened and later closed, but an open file is left open."""
    if isinstance(source, str | os.PathLike):
        with Path(source).open("rb") as file:
            yield Reader(file)
    elif hasattr(source, "read"):
        yield Reader(source)
    else:
        raise TypeError(f"expected a path or an open file, not {type(source).__name__}")
