"""The rows of a table, under a header that has been found.

One rule keeps a table from being misread: a row is answered only if it is certain which cell is its
board. `_certain_cells` applies it.
"""

import re
from collections.abc import Iterator

from .._errors import InvalidInputError
from . import cells
from .header import Header
from .lines import Line, Lines, Reader

# What psql prints under a table, and what closes a block of code in Markdown.
_FOOTER = re.compile(r"\s*(\(\d+ rows?\)|```+)\s*", re.IGNORECASE)
_PRINTED = "this looks like a printed table that cannot be read with certainty; save it as CSV"

#: The number of the line on which a row starts, its board, and all its cells.
Row = tuple[int, str, list[str]]


class Table:
    def __init__(self, reader: Reader, header: Header, lines: Lines) -> None:
        self._reader, self._header, self._lines = reader, header, lines
        #: The lines of the current row: a quoted cell may have several.
        self._taken: list[Line] = []
        # Markdown is the one drawn layout that is a file format. Its borders have no plus signs.
        self._is_printed = header.layout.is_drawn and header.layout.delimiter != "|"
        self._has_dashed_frame = bool(header.title) and cells.is_closing(header.title[-1].text)

    def rows(self) -> Iterator[Row | None]:
        """The rows before the closing line. None says that the lines at hand are used up."""
        self._reader.within = " of the board"
        header, taken, at_hand = self._header, self._taken, self._lines.at_hand
        column, width, is_csv = header.column, len(header.names), not header.layout.is_drawn
        held, is_first = None, True
        try:
            for row in header.layout.rows(self._texts()):
                text, number = taken[0]
                # Nearly every row is whole, on one line, and has a letter where its board starts.
                if is_csv and len(row) == width and len(taken) == 1 and row[column][:1].isalpha():
                    yield number, row[column], row
                elif cells.is_closing(text) and not (
                    is_first or (self._has_dashed_frame and not is_csv)
                ):
                    break
                elif not self._is_skipped(row, is_first):
                    row = self._certain_cells(row)
                    yield from filter(None, [held])
                    held = number, header.cell_in(row), row
                    # A printed board may go on in the next line, so its row waits for that line.
                    if not self._is_printed or self._reader.is_interactive:
                        yield held
                        held = None
                is_first = is_first and not "".join(row).strip()
                taken.clear()
                if not at_hand:
                    yield None
        except cells.CsvError as error:
            raise self._refusal(f"cannot read this row, so check its quotes: {error}") from None
        yield held

    def _texts(self) -> Iterator[str]:
        taken = self._taken
        for line in self._lines:
            # The reader drops blank lines, but inside a quoted cell they are part of its text.
            blanks = "\n" * (line.number - taken[-1].number - 1) if taken else ""
            taken.append(line)
            yield blanks + line.text

    def _is_skipped(self, row: list[str], is_first: bool) -> bool:
        """Whether this is an empty row, a border or a footer. Warns of a missing board."""
        (text, number), layout = self._taken[0], self._header.layout
        content, board = "".join(row).strip(), self._header.cell_in(row)
        # Further down in CSV, dashes stand for missing values, and get the error of a bad board.
        is_border = cells.is_border(content) and (is_first or layout.is_drawn or not content)
        self._is_printed |= is_border and layout.is_drawn and "+" in text
        # Cells of dashes are padded or short, and a border is neither.
        is_dashes = " " in text.strip() and (layout.delimiter != " " or len(board) < 3)
        if text.strip() == '""' or (is_border and board and is_dashes and not is_first):
            what = 'a lone ""' if not board else "a row of dashes"
            cause = f"{what} is skipped; if it stands for a missing board, later cases shift"
            self._reader.warn(cause, text, number)
        return is_border or bool(_FOOTER.fullmatch(text))

    def _certain_cells(self, row: list[str]) -> list[str]:
        """The cells of a row, in the header's columns. Refuses it if its board is in doubt."""
        layout, names, column, *_ = self._header
        if layout.delimiter == " ":
            row = self._under_their_names(row)
        is_in_doubt = len(row) > len(names) and self._may_be_shifted(row)
        if self._is_printed and (is_in_doubt or not cells.is_board(self._header.cell_in(row))):
            raise self._refusal(_PRINTED)
        if is_in_doubt:
            mark = "a tab" if layout.delimiter == "\t" else repr(layout.delimiter)
            remedy = "write it as \\|" if layout.is_drawn else "put the cell in quotes"
            raise self._refusal(
                f"this row has {len(row)} cells, but the header has {len(names)}; if a cell holds "
                f"{mark}, {remedy}; if the first column has no name, as with R's row names, name it"
            )
        # Two ditto marks are valid CSV: they quote all the lines between them.
        lines = (line.text.split(layout.delimiter) for line in self._taken)
        found = (parts[column] for parts in lines if len(parts) >= len(names))
        boards = [cells.bare(cell) for cell in found if cells.is_board(cell)]
        if len(self._taken) > 1 and boards not in ([], [cells.bare(self._header.cell_in(row))]):
            cause = "a quoted cell starts here, and swallows what looks like a row with a board"
            self._reader.warn(f'{cause}; if the " is a ditto mark, replace it', *self._taken[0])
        return row

    def _may_be_shifted(self, row: list[str]) -> bool:
        """Whether the surplus cells of a row that is too wide may stand before its board."""
        layout, names, column, lines, _ = self._header
        rivals = row[column + 1 : column + 1 + len(row) - len(names)]
        has_rival = any(map(cells.is_like_a_board, rivals))
        if not layout.is_drawn:
            # A spare delimiter at the end of a CSV row is common, and harmless.
            return has_rival or bool("".join(row[len(names) :]).strip())
        name, cell = (layout.spans(line.text)[column] for line in (lines[-1], self._taken[0]))
        return name != cell and (has_rival or not all(rivals))

    def _under_their_names(self, row: list[str]) -> list[str]:
        """Spaces do not show empty cells, so compare where the cells stand. Empty if in doubt."""
        layout, names, column, lines, _ = self._header
        head, text = lines[-1].text.rstrip(), self._taken[0].text.rstrip()
        if len(row) > len(names):
            return []
        can_count = len(row) == len(names) or column == 0
        if "  " not in f" {head}\n {text}":
            return row if can_count else []
        # For each cell, the columns whose names it overlaps.
        under = [
            [i for i, name in enumerate(layout.spans(head)) if name[0] < end and start < name[1]]
            for start, end in layout.spans(text)
        ]
        placed = {found[0]: cell for found, cell in zip(under, row, strict=True) if len(found) == 1}
        if len(placed) == len(row):
            return [placed.get(index, "") for index in range(len(names))]
        if not can_count:
            return []
        # A board that stands under no name is still certain, if it is set apart and the only one.
        is_alone = sum(map(cells.is_board, row)) == 1 and f"  {row[column]}" in f"  {text}"
        return row if column in under[column] or (is_alone and not under[column]) else []

    def _refusal(self, cause: str) -> Exception:
        text, number = self._taken[0]
        return self._reader.locate(InvalidInputError(cause), number, text)
