import io
import re
import tempfile
from functools import partial
from types import SimpleNamespace

import pytest
from cases import boards, grids
from hypothesis import assume, given
from hypothesis import strategies as st

import frogpuzzle as fp
from frogpuzzle.io import read_boards, read_grid, read_positions, write_answers, write_boards


def all_boards(source):
    return list(read_boards(source))


FILES = [
    (all_boards, "WWBBFBW\nFW\n---\n", ["WWBBFBW", "FW"]),
    (all_boards, "WWBBFBW\nFW\n", ["WWBBFBW", "FW"]),
    (all_boards, '"WWBBFBW"\n\'FW\'\n"---"\n', ["WWBBFBW", "FW"]),
    (all_boards, "board\nWWBBFBW\nFW\n", ["WWBBFBW", "FW"]),
    (all_boards, ',level,board\n0,"a, ""b""\nc",WWBBFBW\n1,,"FW"\n', ["WWBBFBW", "FW"]),
    (all_boards, ';;\n"Board";a,b;\nWWBBFBW;1,5;\n;;\nFW\n---;;\n;;\n', ["WWBBFBW", "FW"]),
    (read_grid, "2 3\no.#\n#o.\n", ["o.#", "#o."]),
    (read_positions, "5 17\n", (5, 17)),
]
STYLES = {
    "clean": lambda text: text,
    "Windows": lambda text: text.replace("\n", "\r\n"),
    "old Mac": lambda text: text.replace("\n", "\r"),
    "spreadsheet": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "no last newline": str.rstrip,
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \t\n\n"),
    "stray spaces": lambda text: " " + text.replace(" ", " \t").replace("\n", "\xa0\t\n "),
    "other case": str.swapcase,
}


class Trickle(io.BytesIO):
    """Arrives a byte at a time, as a slow pipe might."""

    def read1(self, size=-1):
        return super().read1(1)


@pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
@pytest.mark.parametrize(("read", "text", "expected"), FILES)
def test_files_as_people_save_them(tmp_path, style, read, text, expected):
    path = tmp_path / "input.txt"
    path.write_bytes(style(text).encode())
    with path.open(encoding="utf-8") as file:
        for source in (path, str(path), file, io.StringIO(style(text)), Trickle(path.read_bytes())):
            assert read(source) == expected
        assert not file.closed


@pytest.mark.parametrize(("read", "text", "expected"), FILES)
def test_encodings_are_read_by_their_mark_or_named_as_the_cause(read, text, expected):
    for encoding in ("utf-16-le", "utf-16-be"):
        assert read(Trickle(STYLES["spreadsheet"](text).encode(encoding))) == expected
    for encoding in ("utf-16-le", "utf-16-be", "utf-32"):
        with pytest.raises(fp.InvalidInputError, match="line 1: the file is not UTF-8 text"):
            read(io.BytesIO(text.encode(encoding)))


@pytest.mark.parametrize(
    "opened",
    [
        tempfile.NamedTemporaryFile,
        tempfile.SpooledTemporaryFile,
        partial(tempfile.TemporaryFile, buffering=0),
    ],
)
def test_any_binary_file(opened):
    for read, text, expected in FILES:
        with opened() as file:
            file.write(text.encode())
            file.seek(0)
            assert read(file) == expected


@pytest.mark.parametrize(("read", "text", "expected"), FILES)
def test_a_source_needs_only_read(read, text, expected):
    for whole in (text, text.encode()):
        file = io.StringIO(whole) if whole is text else io.BytesIO(whole)
        assert read(SimpleNamespace(read=file.read)) == expected


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (all_boards, "F\n\n BXF\n", "line 3, position 3: unexpected 'X'"),
        (all_boards, "F\nBW\n", "line 2: the board has no frog"),
        (all_boards, "BFW,\n", "line 1, position 4: unexpected ','"),
        (all_boards, "-BFW\n", "line 1, position 1: unexpected '-'"),
        (all_boards, "BWXF\nFW\n", "line 1, position 3: .* and F;"),
        (all_boards, '"F"\n"FX"\n', "line 2, position 3: unexpected 'X'"),
        (all_boards, ",0\n0,FBWB\n", "line 1, .* name its column of boards 'board'"),
        (all_boards, "puzzle\nFBWB\n", "line 1, .* name its column of boards 'board'"),
        (all_boards, "board,Board\nF,F\n", "line 1: several columns are named 'board'"),
        (all_boards, "n,board\n1,F\n\n2,FX\n", "line 4, position 2 of the board: unexpected 'X'"),
        (all_boards, "n,board\n1\n", "line 2: this row has no board"),
        (all_boards, "n,board\n1,F,FW\n", "line 2: .* 3 cells, but the header has 2"),
        (all_boards, 'board,n\nF,"1\nFW,2\n', "line 2: cannot read this row.* never closed"),
        (read_grid, "", "line 1: expected ROWS COLS"),
        (read_grid, "oo\n", "line 1, position 1: unexpected 'o'; expected just ROWS COLS"),
        (read_grid, "0 2\n", "line 1: ROWS and COLS must be at least 1"),
        (read_grid, "2 2\noo\n", "line 1: ROWS is 2, but the file ends after 1"),
        (read_grid, "1 2\noo\n\n..\n", "line 4: ROWS is 1, but there are more"),
        (read_grid, "2 2\noo.\n..\n", "line 2: this row has 3 cells, but COLS is 2"),
        (read_grid, "1 2\no o\n", "line 2, position 2: unexpected ' '"),
        (read_grid, "2 2\n oo\n\n .x\n", "line 4, position 3: unexpected 'x'"),
        (read_grid, "2 2\noo\n.o\n", "line 3, position 2: .* exactly two coins"),
        (read_grid, "1 2\no.\n", "line 2: .* only one"),
        (read_positions, "5\n", "line 1: expected START TARGET.* found one"),
        (read_positions, "5 -17\n", "line 1, position 3: unexpected '-'"),
        (read_positions, "5 100,000\n", "line 1, position 6: unexpected ','"),
        (read_positions, "5 100 000\n", "line 1, position 7: unexpected '0'"),
        (read_positions, "5 17\n6 18\n", "line 2: expected just START TARGET"),
    ],
)
def test_faults_name_file_line_and_cause(tmp_path, read, text, message):
    (tmp_path / "bad.txt").write_text(text)
    with pytest.raises(fp.InvalidInputError, match=rf"bad\.txt, {message}") as caught:
        read(tmp_path / "bad.txt")
    assert message.startswith(f"line {caught.value.line}")


@pytest.mark.parametrize("header", ["", "board\n"])
def test_reading_is_lazy(header):
    file = io.StringIO(f"{header}FW\nnonsense\n")
    assert next(read_boards(file)) == "FW"
    assert file.read() == "nonsense\n"


@pytest.mark.parametrize("text", ["F\n-\n\nFW\n", "board\nF\n-\nFW\n", "F\n---\nTotal: 1\n2,FW"])
def test_a_board_after_the_closing_line_is_an_error_after_the_boards_before_it(text):
    found = []
    with pytest.raises(fp.InvalidInputError, match=r"line 4: .* line [23], which closes the file"):
        found.extend(read_boards(io.StringIO(text)))
    assert found == ["F"]


@given(st.lists(boards()))
def test_written_boards_read_back(column):
    file = io.StringIO()
    write_boards(map(str.lower, column), file)
    assert file.getvalue() == "".join(f"{line}\n" for line in [*column, "---"])
    assert all_boards(io.StringIO(file.getvalue())) == column


@given(grids())
def test_a_written_grid_reads_back(grid):
    file = io.StringIO()
    fp.io.write_grid("\r\n ".join(grid).upper(), file)
    assert file.getvalue().splitlines() == [f"{len(grid)} {len(grid[0])}", *grid]
    assert read_grid(io.StringIO(file.getvalue())) == grid


def test_a_bad_grid_costs_no_old_file(tmp_path):
    fp.io.write_grid("oo", tmp_path / "grid.txt")
    with pytest.raises(fp.InvalidInputError, match="exactly two coins"):
        fp.io.write_grid("..", tmp_path / "grid.txt")
    assert (tmp_path / "grid.txt").read_bytes() == b"1 2\noo\n"


def test_writing_to_a_path_survives_a_bad_row(tmp_path):
    path = tmp_path / "out.txt"
    write_answers(fp.solve_many(["F", "FBWB"], 1), path)
    with pytest.raises(fp.InvalidInputError, match="row 1, position 1"):
        write_boards(["F", "F\n-"], path)
    assert path.read_bytes() == b"1. 0\n2. -1\n"


def plain_boards(lines):
    cells = [line.strip() for line in lines]
    end = next((i for i, line in enumerate(cells) if set(line) == {"-"}), len(cells))
    if any(re.search(r"\b[BW]*F[BW]*\b", line.upper()) for line in cells[end:]):
        return None
    if all(set(line) <= set("BWFbwf") and line.upper().count("F") == 1 for line in cells[:end]):
        return [line.upper() for line in cells[:end]]
    return None


def plain_positions(lines):
    words = " ".join(lines).split()
    is_pair = len(words) == 2 and all(w.isascii() and w.isdigit() and int(w) < 2**63 for w in words)
    return tuple(map(int, words)) if is_pair else None


def plain_grid(lines):
    header = 1 if plain_positions(lines[:1]) else 2
    size, rows = plain_positions(lines[:header]), [line.strip().lower() for line in lines[header:]]
    cells, indents = "".join(rows), {line[: -len(line.lstrip())] for line in lines[header:]}
    fits = (
        size
        and len(indents) == 1
        and len(rows) == size[0]
        and all(len(row) == size[1] for row in rows)
    )
    return rows if fits and set(cells) <= set(".#o") and cells.count("o") == 2 else None


@pytest.mark.parametrize(
    ("read", "plain", "text"),
    [
        (all_boards, plain_boards, FILES[0][1]),
        (read_grid, plain_grid, FILES[-2][1]),
        (read_positions, plain_positions, FILES[-1][1]),
    ],
)
@given(data=st.data())
def test_a_damaged_file_is_read_plainly_or_refused(read, plain, text, data):
    raw = bytearray(text.encode())
    likely = st.sampled_from(
        [b"", b"\r", b"\n", b" ", b"-", b"F", b"o", b"1", b"\xc2\xa0", b"9" * 30]
    )
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(raw)))
        raw[at : at + data.draw(st.integers(0, 2))] = data.draw(likely | st.binary(max_size=3))
    # Quotes, tables and UTF-16 have their own tests.
    assume(not set(raw) & set(b"\"',;\xfe"))
    decoded = io.TextIOWrapper(io.BytesIO(raw), "utf-8-sig", "replace")
    expected = plain([line for line in decoded if line.strip()])
    try:
        found = read(io.BytesIO(raw))
    except fp.PuzzleError:
        # Python counts the four ASCII separators as white space; the core does not.
        assert expected is None or set(raw) & set(b"\x1c\x1d\x1e\x1f")
    else:
        assert found == expected
