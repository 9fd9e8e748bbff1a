"""Frog files that are tables, as people and their programs save them."""

import bz2
import csv
import gzip
import io
import lzma
import random
import zipfile

import pytest
from cases import boards
from hypothesis import given
from hypothesis import strategies as st
from needs import pd

import frogpuzzle as fp

BOTH = ["FBWB", "BWWBFBWWB"]
SHORT_BOARDS = list(fp.boards(4))
SPACES = "spaces leave it unclear.* save the table as CSV"
# In each, {0} and {1} stand for those two boards.
TABLES = {
    "dashes in a cell": 'board,note\n{0},"first\n---\nsecond"\n{1},none\n',
    "a board after a cell of two lines": 'note,board\n"first\nsecond",{0}\n,{1}\n',
    "a last row that starts with dashes": 'note,board\nok,{0}\n"---\ntitle: x",{1}\n',
    "paths in cells": 'n,board,attempt\n1,{0},"{0}\nBBFB"\n2,{1},"Solve:\n{1}\nThanks"\n',
    "replies in cells": 'board,reply,score\n{0},"From\n{0}\nBBFB",1\n{1},"\n{1}",0\n',
    "commas in a path": 'board,attempt\n{0},"{0},\nBFWB,\nBWFB"\n{1},none\n',
    "underlined": "board\n-----\n{0}\n{1}\n-----\n",
    "a title": "Frog levels, autumn,,\n,,\nlevel,board,note\n1,{0},easy\n2,{1},hard\n",
    "a title with the word": "Frog board list\nBoard,,\nlevel,board,note\n1,{0}\n2,{1}\n",
    "a title with a quote": '"Frog\nlevel,board\n1,{0}\n2,{1}\n',
    "an underlined title": "Levels\n------\nboard\n{0}\n{1}\n",
    "the longest title": "note\n" * 19 + "board\n{0}\n{1}\n",
    "Excel": "sep=;\r\nlevel;board\r\n1;{0}\r\n2;{1}\r\n",
    "PowerShell": '#TYPE System.Object\n"level","board"\n"1","{0}"\n"2","{1}"\n',
    "a header that wraps": '"level\nnumber",board\n1,{0}\n2,{1}\n',
    "a header that wraps later": 'board,"level\nnumber"\n{0},1\n{1},2\n',
    "names like boards": "fbwb,bwwf,board\n1,1,{0}\n2,2,{1}\n",
    "Markdown": '| note | board |\n|:-|-:|\n| "a" b | {0} |\n| " | {1} |\n',
    "pandas with bars": "|target|board|note\n0|BBBF|{0}|\n1|BF|{1}|\n",
    "spaces": "n board size\n1 {0} 4\n2 {1} 9\n",
    "a footer after the closing line": "board\n{0}\n{1}\n---\n2 boards\n",
    "fenced": "```csv\nn,board\n1,{0}\n2,{1}\n```\n",
    "other line separators": "n,board\na\u2028b,{0}\nc\fd,{1}\n",
    "sqlite": "n|board\n1|{0}\n2|{1}\n",
    "sqlite, columns": "n   board\n--  -----\n1   {0}\n2   {1}\n",
    "quoted cells between bars": 'note|board\n"a|b"|{0}\nc|{1}\n',
    "an escaped bar": "| n | target | board |\n|-|-|-|\n| a | F | {0} |\n| b \\| c | F | {1} |\n",
    "ditto marks in columns": 'n  note  board\n1  "     {0}\n2  "     {1}\n',
    "a delimiter at the end": "n,board\n1,{0},\n2,{1},\n",
    "spaces, with a note left out": "board note\n{0}\n{1} hard\n",
}


def read(text):
    return list(fp.io.read_boards(io.StringIO(text.format(*BOTH))))


@pytest.mark.parametrize("text", TABLES.values(), ids=TABLES)
def test_every_kind_of_table_gives_its_boards(text):
    assert read(text) == read(text.swapcase()) == BOTH
    assert list(fp.io.read_boards(io.BytesIO(text.format(*BOTH).encode("utf-16")))) == BOTH


@pytest.mark.parametrize("text", ["board\n", "title\nn,board\n", "board\n---\n", "|board|\n|-|\n"])
def test_a_table_may_be_empty(text):
    assert read(text) == []


@pytest.mark.parametrize(
    ("text", "answered", "message"),
    [
        ("title\n{0}\nboard\n{1}\n", 0, "line 1, position 1: .* above every board"),
        ("1,{0}\nn,board\n2,{1}\n", 0, "line 1, position 1: .* above every board"),
        ("Start with BFWB\nn,board\n1,{0}\n", 0, "line 1, position 1: .* above every board"),
        ("note\n" * 20 + "board\n{0}\n", 0, "line 1, .* within the first 20 lines"),
        ("title\nn,board\n1,FBXB\n", 0, "line 3, position 3 of the board: unexpected 'X'"),
        ("n,board\n-,-\n1,{0}\n", 0, "line 2, position 1 of the board: unexpected '-'"),
        ("board\n-\n{0}\n", 0, "line 3: .* line 2, which closes the file"),
        ("n,board\n1,{0}\n-,-\n2,{1}\n", 1, "line 3, .* unexpected '-'.* correct this row"),
        ("|n|board|\n|-|-|\n|1|{0}|\n|?|?|\n|2|{1}|\n", 1, r"line 4, .* unexpected '\?'"),
        ('board\n{0}\n""\n{1}\n', 1, "line 3: this row has no board"),
        ('"n"\t"board"\n"1"\t1\t"{0}"\n', 0, "line 2: this row has 3 cells.* row names"),
        ("target,board,note\n0,{0},{1},\n", 0, "line 2: this row has 4 cells"),
        ("note|target|board\na|b|{0}|\n", 0, "line 2: this row has 4 cells"),
        ("| n | target | board |\n|-|-|-|\n| a | b | {0} | |\n", 0, r"line 3: .* write \\\|"),
        ("note|board|target\na\\|{0}|{1}\n", 0, "line 2: this row has 2 cells"),
        ("name board\nmy level {0}\n", 0, "line 2: this row has 3 cells"),
        ("board  target\n{0}   x\n       {1}\n", 1, f"line 3: {SPACES}"),
        ("board  a  b\nF         2\n", 0, f"line 2: {SPACES}"),
        ("n board target\n1 {0} {1}\n", 0, f"line 2: {SPACES}"),
        ('board\tnote\n{0}\t"\nFW\tsame\n{1}\t"\n', 0, "line 2: .* ditto"),
        ('board\tnote\n{0}\ta\nFW\t"\n{1}\t"\n', 1, "line 3: .* ditto"),
        ('board\t"\nFW\t"\n{0}\ta\n', 0, "line 1: .* ditto"),
        ('n,board,note,by\n1,{0},"\n2,FW,a\n3,{1},"\n', 0, "line 2: .* ditto"),
        ('note,board\na,{0}\n",FW\n",{1}\n', 1, "line 3: .* ditto"),
        ('n,board,note\n"a,b",{0},"\nc,{1},"\n', 0, "line 2: .* ditto"),
        ('board,note,target\n{0},",{1}\n{1},",{1}\n', 0, "line 2: .* ditto"),
        ('board,note,"\nFW,x,a\nFB,y,"\n{0},z,b\n', 0, "line 1: .* ditto"),
        ('board\n"{0}"\n"BWWBF', 1, "line 3: .* never closed"),
    ],
)
def test_a_doubtful_row_is_an_error_after_the_boards_before_it(text, answered, message):
    found = []
    with pytest.raises(fp.InvalidInputError, match=message):
        found.extend(fp.io.read_boards(io.StringIO(text.format(*BOTH))))
    assert found == BOTH[:answered]


def zipped(data):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("sheet.csv", data, zipfile.ZIP_DEFLATED)
    return file.getvalue()


@pytest.mark.parametrize(
    "pack",
    [
        gzip.compress,
        bz2.compress,
        lzma.compress,
        zipped,
        lambda _: pd.DataFrame({"board": BOTH}).to_parquet(),
    ],
)
@pytest.mark.parametrize("reader", [fp.io.read_boards, fp.io.read_grid, fp.io.read_positions])
def test_a_file_that_is_not_text_says_what_to_do(pack, reader):
    with pytest.raises(fp.InvalidInputError, match=r"not UTF-8 text; unpack it .* save it as CSV"):
        list(reader(io.BytesIO(pack(b"\nboard\nFBWB\n"))))


@given(
    st.lists(
        st.tuples(st.text(st.characters(codec="utf-8", exclude_characters="\0fF\\")), boards())
    ),
    st.sampled_from(",;\t|"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_any_table_that_csv_writes(rows, delimiter, quoting):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter, quoting=quoting).writerows([("note", "BOARD"), *rows])
    found = list(fp.io.read_boards(io.BytesIO(file.getvalue().encode())))
    assert found == [board for _, board in rows]


def random_tables(other_cell):
    """Yields a delimiter, the rows of a table from its header on, and its boards.

    `other_cell` makes a cell from a random generator. A plain seeded loop is much quicker than
    Hypothesis for so many tables.
    """
    rng = random.Random(1)
    for _ in range(6000):
        others = rng.randint(1, 3)
        column, levels = rng.randint(0, others), rng.choices(SHORT_BOARDS, k=rng.randint(1, 6))
        rows = [["note"] * others, *([other_cell(rng) for _ in range(others)] for _ in levels)]
        for row, cell in zip(rows, ["board", *levels], strict=True):
            row.insert(column, cell)
        yield rng.choice(",;\t|"), rows, levels


@pytest.mark.parametrize("ending", ["\n", "\r\n"], ids=ascii)
def test_ditto_marks_never_lose_a_row(ending):
    cells = ['"', '"', '" ', "", "easy", "7", "FBWB"]
    for delimiter, rows, levels in random_tables(lambda rng: rng.choice(cells)):
        text, found = "".join(delimiter.join(row) + ending for row in rows), []
        try:
            found.extend(fp.io.read_boards(io.StringIO(text, newline="")))
        except fp.InvalidInputError:
            assert found == levels[: len(found)], text
        else:
            assert found == levels, text


def test_a_valid_log_with_paths_in_its_cells_is_never_refused():
    def path(rng):
        parts = rng.choices([*SHORT_BOARDS[:9], "Path:", "1,FB", 'say "F"'], k=rng.randint(0, 4))
        return rng.choice([",\n", ";\n", "\t\n", "|\n", "\n", ", ", ",\r\n"]).join(parts)

    for delimiter, rows, levels in random_tables(path):
        file = io.StringIO()
        csv.writer(file, delimiter=delimiter).writerows(rows)
        assert list(fp.io.read_boards(io.BytesIO(file.getvalue().encode()))) == levels, rows


def test_long_boards_are_read_without_touching_the_csv_modules_limit():
    board, limits = "F" + "BW" * 100_000, set()

    class Spy(io.StringIO):
        def readline(self, size):
            limits.add(csv.field_size_limit())
            return super().readline(size)

    usual = csv.field_size_limit()
    assert list(fp.io.read_boards(Spy("n,board\n" + f"1,{board}\n" * 3))) == [board] * 3
    assert limits == {usual}
    assert usual < len(board)


def kept(command, text, *more):
    code, output, errors = command("analyze", "--keep", "--columns", "moves", *more, stdin=text)
    assert code == 0
    return list(csv.reader(io.StringIO(output))), errors


def test_kept_cells_stay_text(command):
    text = 'id,board,=note\n007,FBWB,"é,\n\nb"\n-1,F,=1+1\n@x,F\n+a,F,-b\n'
    rows = [["007", "é,\n\nb", "1"], ["-1", "'=1+1", "0"], ["'@x", "", "0"], ["'+a", "'-b", "0"]]
    assert kept(command, text.encode()) == ([["id", "'=note", "moves"], *rows], "")


@pytest.mark.parametrize(
    "cell",
    [b'" a  \r\n\r\n b \r c\t"', b" padded ", b"Jos\xe9", b"Jos\xe8", b"a\\b"],
    ids=lambda cell: repr(cell[:9]),
)
@pytest.mark.parametrize("delimiter", [b",", b"|"])
def test_kept_cells_are_copied_byte_for_byte(command, cell, delimiter):
    table = delimiter.join([b"note", b"board\r\n" + cell, b"F\r\n"])
    _, output, _ = command("analyze", "--keep", "--columns=moves", stdin=table)
    assert output.encode(errors="surrogateescape") == b"note,moves\n" + cell + b",0\n"


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Moves,moves_input,board\n5,6,F\n", ["Moves_input_input,moves_input,moves", "5,6,0"]),
        ("| n | board |\n|-|-|\n| 1 | F |\n", ["n,moves", "1,0"]),
        (",board\n0,F\n", [",moves", "0,0"]),
        ("| n | board |\n|-|-|\n| a \\| b | F |\n", ["n,moves", "a | b,0"]),
        ("|   | board |\n|-|-|\n| 7 | F |\n", [",moves", "7,0"]),
        ("F\n", ["moves", "0"]),
    ],
)
def test_which_columns_are_kept(command, text, rows):
    assert kept(command, text.encode())[0] == [row.split(",") for row in rows]


@pytest.mark.parametrize(
    ("cell", "written"),
    [
        *((number, number) for number in ("-.5", "+5.", "-1e3")),
        *((f"{sign}A1", f"'{sign}A1") for sign in "\uff1d\uff0b\uff0d\uff20"),
        ("\tx", "'\tx"),
        ("\rx", '"\'\rx"'),
        ("x;-1", "x;-1"),
        ("x;=1+2", "x;'=1+2"),
        ("x\t@y", "x\t'@y"),
        pytest.param(f"-{'9' * 500_000}x", f"'-{'9' * 500_000}x", id="linear time"),
    ],
)
def test_no_spreadsheet_runs_a_kept_cell(command, cell, written):
    table = f'note,board\n"{cell}",F\n'.encode()
    assert (
        command("analyze", "--keep", "--columns=moves", stdin=table)[1]
        == f"note,moves\n{written},0\n"
    )


def test_rows_before_a_bad_one_are_kept(command):
    code, output, _ = command("analyze", "--keep", "--columns=moves", stdin=b"n,board\na,F\nb,X\n")
    assert (code, output) == (2, "n,moves\na,0\n")


def test_keep_refuses_to_drop_cells_outside_the_headers_bars(command):
    table = b"|board|\n|FBWB|\n0|FBWB|a\n"
    code, _, errors = command("analyze", "--keep", stdin=table)
    assert (code, "line 3: this row has a cell outside the header's bars" in errors) == (2, True)
    assert command("judge", stdin=table)[1] == "1. 1\n2. 1\n"
