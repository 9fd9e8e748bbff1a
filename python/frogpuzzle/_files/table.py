"""Reading the rows of a table, once its header has been found.

A row is accepted only if it is certain which cell holds its board. For example:

    note,board
    easy,FBWB           Accepted.
    like FB,BF,FBWB     Rejected: there is an extra cell, so the board could be BF or FBWB.

`_certain_cells` applies this rule. A "printed" table is a program's screen output, such as that of
psql or pandas. It may have wrapped or truncated a board, so it is checked more strictly.
"""

import re
from collections.abc import Iterator

from .._errors import InvalidInputError
from . import cells
from .header import Header
from .lines import Line, Lines, Reader

# Matches the row count that psql prints under a table, or the end of a Markdown code block.
_FOOTER = re.compile(r"\s*(\(\d+ rows?\)|```+)\s*", re.IGNORECASE)
_AMBIGUOUS_PRINTED_TABLE = (
    "this looks like a printed table that cannot be read with certainty; save it as CSV"
)

#: A row's first line number, its board, and all its cells.
Row = tuple[int, str, list[str]]


class Table:
    def __init__(self, reader: Reader, header: Header, lines: Lines) -> None:
        self._reader, self._header, self._lines = reader, header, lines
        #: The lines of the current row. There are several if a quoted cell contains line breaks.
        self._row_lines: list[Line] = []
        # Every visual layout except Markdown is screen output. psql also uses "|", and is detected
        # later by the plus signs in its borders.
        self._is_printed = header.layout.is_visual and header.layout.delimiter != "|"
        self._has_dashed_frame = bool(header.title) and cells.is_closing(header.title[-1].text)

    def rows(self) -> Iterator[Row | None]:
        """Yields the rows before the closing line.

        It also yields None whenever the buffered lines run out, so that the caller can process the
        rows so far before waiting for more input.
        """
        self._reader.within = " of the board"
        header, row_lines, buffered = self._header, self._row_lines, self._lines.buffered
        column, width, is_csv = header.column, len(header.names), not header.layout.is_visual
        pending, is_first = None, True
        try:
            for row in header.layout.rows(self._texts()):
                text, number = row_lines[0]
                # Fast path: a complete one-line CSV row whose board starts with a letter.
                if (
                    is_csv
                    and len(row) == width
                    and len(row_lines) == 1
                    and row[column][:1].isalpha()
                ):
                    yield number, row[column], row
                elif cells.is_closing(text) and not (
                    is_first or (self._has_dashed_frame and not is_csv)
                ):
                    break
                elif not self._is_skipped(row, is_first):
                    row = self._certain_cells(row)
                    yield from filter(None, [pending])
                    pending = number, header.cell_in(row), row
                    # A printed board may wrap onto the next line, so hold its row back until that
                    # line has been checked.
                    if not self._is_printed or self._reader.is_interactive:
                        yield pending
                        pending = None
                is_first = is_first and not "".join(row).strip()
                row_lines.clear()
                if not buffered:
                    yield None
        except cells.CsvError as error:
            raise self._row_error(f"cannot read this row, so check its quotes: {error}") from None
        yield pending

    def _texts(self) -> Iterator[str]:
        row_lines = self._row_lines
        for line in self._lines:
            # The reader drops blank lines, but inside a quoted cell they are part of its text.
            blanks = "\n" * (line.number - row_lines[-1].number - 1) if row_lines else ""
            row_lines.append(line)
            yield blanks + line.text

    def _is_skipped(self, row: list[str], is_first: bool) -> bool:
        """Whether this is an empty row, a border or a footer. Warns if a board may be missing."""
        (text, number), layout = self._row_lines[0], self._header.layout
        content, board = "".join(row).strip(), self._header.cell_in(row)
        # In CSV only the first row can be a border. Later dashes stand for missing values, and are
        # reported as an invalid board.
        is_border = cells.is_border(content) and (is_first or layout.is_visual or not content)
        self._is_printed |= is_border and layout.is_visual and "+" in text
        # Distinguish placeholders, "| - | - |", from a border, "|---|---|". Placeholders are padded
        # with spaces. Where spaces are the delimiter, they must also be short.
        is_placeholder = " " in text.strip() and (layout.delimiter != " " or len(board) < 3)
        if text.strip() == '""' or (is_border and board and is_placeholder and not is_first):
            what = 'a lone ""' if not board else "a row of dashes"
            cause = f"{what} is skipped; if it stands for a missing board, later cases shift"
            self._reader.warn(cause, text, number)
        return is_border or bool(_FOOTER.fullmatch(text))

    def _certain_cells(self, row: list[str]) -> list[str]:
        """Returns a row's cells in the header's columns. Raises if its board is ambiguous."""
        layout, names, column, *_ = self._header
        if layout.delimiter == " ":
            row = self._align_with_header(row)
        is_ambiguous = len(row) > len(names) and self._may_be_shifted(row)
        if self._is_printed and (is_ambiguous or not cells.is_board(self._header.cell_in(row))):
            raise self._row_error(_AMBIGUOUS_PRINTED_TABLE)
        if is_ambiguous:
            mark = "a tab" if layout.delimiter == "\t" else repr(layout.delimiter)
            remedy = "write it as \\|" if layout.is_visual else "put the cell in quotes"
            raise self._row_error(
                f"this row has {len(row)} cells, but the header has {len(names)}; if a cell holds "
                f"{mark}, {remedy}; if the first column has no name, as with R's row names, name it"
            )
        if len(row) == 1 < len(names) and layout.delimiter == "|":
            cause = "this row has only one cell; if it continues the row above, later cases shift"
            self._reader.warn(cause, *self._row_lines[0])
        # A " that means "same as above" (a ditto mark) opens a quoted cell, and the next one closes
        # it. That is valid CSV, but it hides the rows in between, so warn.
        lines = (line.text.split(layout.delimiter) for line in self._row_lines)
        found = (parts[column] for parts in lines if len(parts) >= len(names))
        boards = [cells.bare(cell) for cell in found if cells.is_board(cell)]
        if len(self._row_lines) > 1 and boards not in ([], [cells.bare(self._header.cell_in(row))]):
            cause = "a quoted cell starts here, and swallows what looks like a row with a board"
            self._reader.warn(f'{cause}; if the " is a ditto mark, replace it', *self._row_lines[0])
        return row

    def _may_be_shifted(self, row: list[str]) -> bool:
        """Whether a row's extra cells may come before its board, and so have pushed it right."""
        layout, names, column, lines, _ = self._header
        later_cells = row[column + 1 : column + 1 + len(row) - len(names)]
        has_later_board = any(map(cells.is_like_a_board, later_cells))
        if not layout.is_visual:
            # A spare delimiter at the end of a CSV row is common, and harmless. But sqlite puts
            # unquoted cells between bars, so there an empty cell may be the real board.
            may_be_empty_board = layout.delimiter == "|" and not all(later_cells)
            return has_later_board or may_be_empty_board or bool("".join(row[len(names) :]).strip())
        name, spans = layout.spans(lines[-1].text)[column], layout.spans(self._row_lines[0].text)
        if name in spans:
            return spans.index(name) != column
        is_last_column = column == len(names) - 1
        return has_later_board or is_last_column or not all(later_cells)

    def _align_with_header(self, row: list[str]) -> list[str]:
        """Assigns the cells of a space-separated row to columns. Returns [] if that is ambiguous.

        An empty cell leaves only spaces, so counting cells is not enough. Here `FBWB` is the second
        cell, but its position on the screen shows that it belongs to the third column:

            level  note  board
            1            FBWB
        """
        layout, names, column, lines, _ = self._header
        head, text = lines[-1].text.rstrip(), self._row_lines[0].text.rstrip()
        if len(row) > len(names):
            return []
        can_match_by_order = len(row) == len(names) or column == 0
        if "  " not in f" {head}\n {text}":
            return row if can_match_by_order else []
        # For each cell, find the columns whose headings it overlaps on the screen.
        under = [
            [i for i, name in enumerate(layout.spans(head)) if name[0] < end and start < name[1]]
            for start, end in layout.spans(text)
        ]
        placed = {found[0]: cell for found, cell in zip(under, row, strict=True) if len(found) == 1}
        if len(placed) == len(row):
            return [placed.get(index, "") for index in range(len(names))]
        if not can_match_by_order:
            return []
        # A board under no heading is still unambiguous if it is the row's only board, and either
        # starts the line or follows at least two spaces.
        is_alone = sum(map(cells.is_board, row)) == 1 and f"  {row[column]}" in f"  {text}"
        return row if column in under[column] or (is_alone and not under[column]) else []

    def _row_error(self, cause: str) -> Exception:
        text, number = self._row_lines[0]
        return self._reader.locate(InvalidInputError(cause), number, text)
