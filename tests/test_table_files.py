"""Frog files that are tables, as people and their programs save them."""

import bz2
import csv
import gzip
import io
import lzma
import warnings
import zipfile

import pandas as pd
import pytest
from cases import boards
from hypothesis import given
from hypothesis import strategies as st

import frogpuzzle as fp

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

BOTH = ["FBWB", "BWWBFBWWB"]
PRINTED = "this looks like a printed table.* save it as CSV"
# In each, {0} and {1} stand for those two boards.
TABLES = {
    "dashes in a cell": 'board,note\n{0},"first\n---\nsecond"\n{1},none\n',
    "a board after a cell of two lines": 'note,board\n"first\nsecond",{0}\n,{1}\n',
    "underlined": "board\n-----\n{0}\n{1}\n-----\n",
    "a row of dashes": "n,board\n-,-\n1,{0}\n2,{1}\n",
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
    "fenced": "```csv\nn,board\n1,{0}\n2,{1}\n```\n",
    "psql": " n | board\n---+------\n 1 | {0}\n   | {1}\n(2 rows)\n",
    "psql, one column": " board\n------\n {0}\n {1}\n(2 rows)\n",
    "sqlite": "n|board\n1|{0}\n2|{1}\n",
    "sqlite, columns": "n   board\n--  -----\n1   {0}\n2   {1}\n",
    "sqlite, ruled": "+-+-+\n| n | board |\n+-+-+\n| 1 | {0} |\n| 2 | {1} |\n+-+-+\n",
    "sqlite, boxed": "┌───┬───┐\n│ n │ board │\n├───┼───┤\n│ 1 │ {0} │\n│ 2 │ {1} │\n└───┴───┘\n",
    "quoted cells between bars": 'note|board\n"a|b"|{0}\nc|{1}\n',
    "spaces": '  name  board size\n"a b" {0} 4\nc   {1} 9\n',
    "an escaped bar": "| n | target | board |\n|-|-|-|\n| a | F | {0} |\n| b \\| c | F | {1} |\n",
    "no outer bars": "| n | board | t |\n|-|-|-|\n1 | {0} | F\n| 2 | {1} | F\n",
    "a bar in a later cell": "| n | board | a |\n|-|-|-|\n| 1 | {0} | a | b |\n| 2 | {1} |\n",
    "round corners": "╭─┬─╮\n│ n │ board │\n╞═╪═╡\n│ 1 │ {0} │\n│ 2 │ {1} │\n╰─┴─╯\n",
    "a frame of dashes": "-----\n| board |\n-----\n| {0} |\n-----\n| {1} |\n-----\n",
    "ditto marks in columns": 'n  note  board\n1  "     {0}\n2  "     {1}\n',
    "an empty cell in columns": "n  target  board\n1  F       {0}\n2          {1}\n",
    "two spaces, not aligned": "n  board\n1  {0}\n1000000000  {1}\n",
    "a delimiter at the end": "n,board\n1,{0},\n2,{1},\n",
    "spaces, with a note left out": "board note\n{0}\n{1} hard\n",
}


def read(text):
    return list(fp.io.read_boards(io.StringIO(text.format(*BOTH))))


@pytest.mark.parametrize("text", TABLES.values(), ids=TABLES)
def test_every_kind_of_table_gives_its_boards_in_silence(text):
    assert read(text) == read(text.swapcase()) == BOTH
    assert list(fp.io.read_boards(io.BytesIO(text.format(*BOTH).encode("utf-16")))) == BOTH


@pytest.mark.parametrize("text", ["board\n", "title\nn,board\n", "board\n---\n", "|board|\n|-|\n"])
def test_a_table_may_be_empty(text):
    assert read(text) == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("FBXB\nboard\n{1}\n", "line 1, position 3: unexpected 'X'.* and F$"),
        ("title\n{0}\nboard\n{1}\n", "line 1, position 1: .* above every board"),
        ("1,{0}\nn,board\n2,{1}\n", "line 1, position 1: .* above every board"),
        ("my board\n{0}\n", "line 1, position 1: .* name its column"),
        ("note\n" * 20 + "board\n{0}\n", "line 1, .* within the first 20 lines"),
        ("title\nn,board\n1,FBXB\n", "line 3, position 3 of the board: unexpected 'X'"),
        ("board\nFBXB\nboard\n{1}\n", "line 2, position 3 of the board"),
        ("n,board\n1,{0}\n-,-\n2,{1}\n", "line 3, position 1 of the board: unexpected '-'"),
        ('"n"\t"board"\n"1"\t1\t"{0}"\n', "line 2: this row has 3 cells.* R's row names"),
        ("name board\nmy level {0}\n", f"line 2: {PRINTED}"),
        ("board  target\n{0}   F\n       {1}\n", f"line 3: {PRINTED}"),
        ("note  target  board\na b   {0}\n", f"line 2: {PRINTED}"),
        ("  board\n0  {0}\n", f"line 2: {PRINTED}"),
        ("│ n ┆ board │\n│ --- ┆ --- │\n│ i64 ┆ str │\n│ 1 ┆ {0} │\n", f"line 3: {PRINTED}"),
        ("│ n │ board │\n│ 1 │ {0} │\n│ 1 row │\n", f"line 3: {PRINTED}"),
        ("target,board,note\n0,{0},{1},\n", "line 2: this row has 4 cells"),
        ("target\tboard\tnote\n0\t{0}\t{1}\t\n", "line 2: this row has 4 cells"),
        ("| n | target | board |\n|-|-|-|\n| a | b | {0} | {1} |\n", r"line 3: .* as \\\|"),
        ("note|target|board\na|b|{0}|\n", "line 2: this row has 4 cells"),
        ("| n | target | board |\n|-|-|-|\n| a|b | {0} | null |\n", "line 3: this row has 4 cells"),
        ("| note | t    | board | x |\n| a|b  | {0} | null  | y |\n", "line 2: this row has 5"),
        ("0,1,{0}\nn,board\n2,{1}\n", "line 1, position 1: .* above every board"),
        ("n board target\n1 {0} {1}\n{0} {1}\n", f"line 3: {PRINTED}"),
    ],
)
def test_no_board_is_skipped_and_no_cell_is_guessed(text, message):
    with pytest.raises(fp.InvalidInputError, match=message):
        read(text)


@pytest.mark.parametrize(
    ("text", "found", "message"),
    [
        ('board\tnote\n{0}\t"\nFW\tsame\n{1}\t"\n', BOTH[:1], "line 2: .* ditto"),
        ('board,note\n{0},"\n{1},"\n', BOTH[:1], "line 2: .* ditto"),
        (
            "| n | board |\n|-|-|\n| 1 | {0} |\n| - | - |\n| 2 | {1} |\n",
            BOTH,
            "line 4: a row of dashes",
        ),
        ("board|note\n{0}|see\n{1}\n", BOTH, "line 3: this row has only one cell"),
        ("Start with BFWB\nn,board\n1,{0}\n2,{1}\n", BOTH, "line 1: this line holds a board"),
        ('note,board\na,{0}\n",FW\n",{1}\n', BOTH, "line 3: .* ditto"),
        (
            pd.DataFrame({"board": ["{0}", None, None, "{1}"]}).to_csv(index=False),
            BOTH,
            "line 3: a lone",
        ),
    ],
)
def test_rows_that_valid_csv_hides_get_one_warning(text, found, message):
    with pytest.warns(UserWarning, match=message) as caught:
        assert read(text) == found
    assert [warning.filename for warning in caught] == [__file__]


def test_no_part_of_a_wrapped_board_is_answered():
    text = "+-+\n| n | board |\n+-+\n| 1 | FBWB |\n+-+\n| 2 | BWWBFBW |\n|   | WB |\n+-+\n"
    found = []
    with pytest.raises(fp.InvalidInputError, match=f"line 7: {PRINTED}"):
        found.extend(fp.io.read_boards(io.StringIO(text)))
    assert found == ["FBWB"]


def zipped(data):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("sheet.csv", data)
    return file.getvalue()


@pytest.mark.parametrize(
    ("pack", "message"),
    [
        (gzip.compress, "gzip; unpack"),
        (bz2.compress, "bzip2; unpack"),
        (lzma.compress, "xz; unpack"),
        (zipped, "workbook .* save the sheet as CSV"),
        (lambda _: pd.DataFrame({"board": BOTH}).to_parquet(), "Parquet format; save"),
    ],
)
@pytest.mark.parametrize("reader", [fp.io.read_boards, fp.io.read_grid, fp.io.read_positions])
def test_other_formats_are_named(pack, message, reader):
    with pytest.raises(fp.InvalidInputError, match=message):
        list(reader(io.BytesIO(pack(b"\nboard\nFBWB\n"))))


@given(
    st.lists(st.tuples(st.text(st.characters(codec="utf-8", exclude_characters="\0")), boards())),
    st.sampled_from(",;\t|"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_any_table_that_csv_writes(rows, delimiter, quoting):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter, quoting=quoting).writerows([("note", "BOARD"), *rows])
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*ditto")
        found = list(fp.io.read_boards(io.BytesIO(file.getvalue().encode())))
    assert found == [board for _, board in rows]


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
    assert "line 2: letters of a kept cell are lost" in kept(command, text.encode("cp1252"))[1]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Moves,moves_input,board\n5,6,F\n", ["Moves_input_input,moves_input,moves", "5,6,0"]),
        ("| n | board |\n|-|-|\n| 1 | F |\n", ["n,moves", "1,0"]),
        (",board\n0,F\n", [",moves", "0,0"]),
        ("| n | board |\n|-|-|\n| a \\| b | F |\n", ["n,moves", "a | b,0"]),
        ("|   | board |\n|-|-|\n| 7 | F |\n", [",moves", "7,0"]),
        ("board  a  b\nF         2\n", ["a,b,moves", ",2,0"]),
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
        ("\tx", '"\'\tx"'),
        ("\rx", '"\'\nx"'),
        ("x;-1", '"x;-1"'),
        ("x;=1+2", '"x;\'=1+2"'),
        ("x\t@y", '"x\t\'@y"'),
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
