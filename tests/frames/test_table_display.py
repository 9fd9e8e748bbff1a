"""Our dicts of lists display as tables, and otherwise stay plain dicts."""

import json
import pickle
from xml.etree import ElementTree

import pytest
from cases import displayed
from needs import pa, pd, pl

import frogpuzzle as fp

TABLES = {
    "analyze": fp.analyze(fp.sample(16, 20, seed=1)),
    "crosstab": fp.crosstab(5, "frog"),
    "grade_many": fp.grade_many(["FBWB"], ["hop_right"]),
    "coins analyze": fp.two_coins.analyze(["oo"]),
    "coins grade_many": fp.two_coins.grade_many(["oo"], ["L"]),
}


def cells(table):
    page = ElementTree.fromstring(f"<div>{displayed(table)['text/html']}</div>")
    return [["".join(cell.itertext()) for cell in row][1:] for row in page.iter("tr")]


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_it_displays_every_cell_and_stays_a_dict(table):
    rows = [list(table), *(list(map(str, row)) for row in zip(*table.values(), strict=True))]
    assert cells(table) == rows
    assert [
        line.split()[-len(table) :] for line in displayed(table)["text/plain"].splitlines()[:-1]
    ] == rows

    plain = dict(table)
    assert isinstance(table, dict)
    assert (table, repr(table), json.dumps(table)) == (plain, repr(plain), json.dumps(plain))
    stored = pickle.dumps(table)
    assert (type(pickle.loads(stored)), pickle.loads(stored)) == (dict, plain)
    assert b"frogpuzzle" not in stored
    for frame in (pd.DataFrame, pl.DataFrame, pa.table):
        assert frame(table).equals(frame(plain))


def test_a_long_or_wide_table_is_abridged():
    table = fp.analyze(["F" + "B" * 5000] * 1000, columns=["board", "length"])
    assert len(cells(table)) == 1 + 21
    assert cells(table)[-1] == ["F" + "B" * 36 + "...", "5001"]
    assert "1,000 rows; abridged" in displayed(table)["text/html"]


def test_text_is_escaped():
    table = fp.grade_many(["F"], ["<b>$x$</b>"], columns=["error", "fault"], errors="stop")
    table["<i>"] = ["&amp;"]
    assert cells(table) == [["error", "fault", "<i>"], [table["error"][0], "unreadable", "&amp;"]]


@pytest.mark.parametrize("value", [3, [1, 2]])
def test_a_dict_that_is_no_longer_a_table_displays_as_a_dict(value):
    table = fp.analyze(["F"], columns=["moves"])
    table["more"] = value
    assert displayed(table) == {"text/plain": repr(table)}


def test_displaying_does_not_import_pandas(python):
    script = "import sys, frogpuzzle; frogpuzzle.analyze(['F'])._repr_html_(); print(*sys.modules)"
    assert "pandas" not in python(script).split()


def test_boards_are_shortened_and_have_a_fixed_width():
    html = displayed(fp.analyze(["F" + "W" * 99], columns=["board", "moves"]))["text/html"]
    assert f"<td><samp>F{'W' * 36}...</samp></td><td>0</td>" in html


def test_floats_are_shown_to_a_few_digits_and_kept_whole():
    table = fp.grade_many(["FBWB"], ["walk_right walk_left hop_right"], columns=["efficiency"])
    table["efficiency"] += [1.0, 12345.678912, 1 / 300_000]
    assert cells(table) == [["efficiency"], ["0.333"], ["1.0"], ["12345.679"], ["3.33e-06"]]
    assert table["efficiency"][0] == 1 / 3
