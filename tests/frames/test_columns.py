"""Columns from numpy, pandas, polars and pyarrow, into every function that takes one."""

import io
import pickle
import sys
import types

import numpy as np
import pytest
from any_frame import as_dict
from cases import boards
from hypothesis import given
from hypothesis import strategies as st
from needs import pa, pd, pl

import frogpuzzle as fp

pytestmark = pytest.mark.filterwarnings("ignore:bad puzzles", "ignore:unreadable attempts")

# The default type of text, which changed in pandas 3.
TEXT = str(pd.Series([""]).dtype)


def chunked(rows, kind):
    half = len(rows) // 2
    return pa.chunked_array([rows[:half], [], rows[half:]], kind)


def polars_chunked(rows):
    parts = [pl.Series(part, dtype=pl.String) for part in (["junk", *rows[:1]], rows[1:])]
    return pl.concat(parts, rechunk=False)[1:]


def encoded(rows):
    return [row and row.encode() for row in rows]


def masked(rows, dtype):
    return np.ma.array([row or "" for row in rows], dtype, mask=[row is None for row in rows])


def written(column):
    file = io.StringIO()
    fp.io.write_boards(column, file)
    return file.getvalue()


KINDS = {
    "list": list,
    "generator": iter,
    "numpy object": lambda rows: np.array(rows, dtype=object),
    "pandas": lambda rows: pd.Series(rows, dtype=TEXT),
    "pandas object": lambda rows: pd.Series(rows, dtype=object),
    "pandas python strings": lambda rows: pd.Series(rows, dtype="string[python]"),
    "pandas arrow": lambda rows: pd.Series(rows, dtype=pd.ArrowDtype(pa.string())),
    "pandas categorical": lambda rows: pd.Series(rows, dtype="category"),
    "pandas index": lambda rows: pd.Index(rows, dtype=object),
    "polars": lambda rows: pl.Series(rows, dtype=pl.String),
    "polars categorical": lambda rows: pl.Series(rows, dtype=pl.Categorical),
    "polars enum": lambda rows: pl.Series(rows, dtype=pl.Enum(sorted(set(rows) - {None}))),
    "polars chunked": polars_chunked,
    "arrow": lambda rows: pa.array(rows, pa.string()),
    "arrow view": lambda rows: pa.array(rows, pa.string_view()),
    "arrow sliced": lambda rows: pa.array([None, "junk", *rows, "junk"], pa.large_string())[2:-1],
    "arrow chunked": lambda rows: chunked(rows, pa.string()),
    "arrow dictionary": lambda rows: pa.array(["junk", *rows], pa.string()).dictionary_encode()[1:],
    "arrow chunked dictionary": lambda rows: chunked(rows, pa.dictionary(pa.int8(), pa.string())),
    "arrow dictionary of views": lambda rows: pa.DictionaryArray.from_arrays(
        pa.array(range(len(rows)), pa.uint32()), pa.array(rows, pa.string_view())
    ),
    "arrow from a polars categorical": lambda rows: pl.Series(rows, dtype=pl.Categorical).to_arrow(
        compat_level=pl.CompatLevel.newest()
    ),
    "arrow nulls in the dictionary": lambda rows: pa.array(rows, pa.string()).dictionary_encode(
        "encode"
    ),
}
# These cannot hold every string, or are not quite what they claim to be.
ALL_KINDS = KINDS | {
    "bytes": encoded,
    "masked": lambda rows: masked(rows, "U"),
    "masked bytes": lambda rows: masked(rows, "S"),
    "polars binary": lambda rows: pl.Series(encoded(rows), dtype=pl.Binary),
    "arrow binary": lambda rows: pa.array(encoded(rows), pa.binary()),
    "arrow large binary": lambda rows: pa.array(encoded(rows), pa.large_binary()),
}
every_kind = pytest.mark.parametrize("kind", ALL_KINDS.values(), ids=ALL_KINDS)
ROWS = ["WWBBFBW", " wwfbwbw ", "FWBBWBW", "BW" * 20 + "F", "WWBBFBW"]


def outcome(board):
    try:
        return fp.solve(board, None)
    except (TypeError, fp.InvalidInputError):
        return None


@every_kind
@pytest.mark.parametrize("rows", [ROWS, []])
def test_every_kind_gives_the_answers_of_a_list(kind, rows):
    assert fp.solve_many(kind(rows), None).tolist() == [fp.solve(row, None) for row in rows]
    assert as_dict(fp.analyze(kind(rows))) == fp.analyze(rows)
    assert np.array_equal(fp.hints_many(kind(rows)), fp.hints_many(rows))
    assert fp.solve_many(rows, targets=kind(rows)).tolist() == [0] * len(rows)
    attempts = ["hop_left" if row[-1] == "F" else "walk_right, walk_left" for row in rows]
    assert as_dict(fp.grade_many(kind(rows), kind(attempts))) == fp.grade_many(rows, attempts)
    assert written(kind(rows)).split() == [*(row.strip().upper() for row in rows), "---"]


@every_kind
def test_missing_and_bad_rows_are_named_or_reported(kind):
    def graded(column):
        return fp.grade_many(column, [""] * 4)

    def as_targets(column):
        return fp.solve_many(["F"] * 4, targets=column)

    for work in (fp.solve_many, fp.hints_many, fp.analyze, written, graded, as_targets):
        with pytest.raises(fp.InvalidInputError, match=r"row 2: .*the board is missing"):
            work(kind(["F", "F", None, "X"]))
        with pytest.raises(fp.InvalidInputError, match=r"row 1, position 1: .*unexpected 'X'"):
            work(kind(["F", "FX", None, "F"]))
    with pytest.raises(fp.InvalidInputError, match="row 1: the attempt is missing"):
        fp.grade_many(["FB"] * 2, kind(["walk_right", None]))
    table = as_dict(fp.analyze(kind(["fbwb", None, "FX"]), errors="report"))
    assert (table["board"], table["moves"]) == (["FBWB", None, None], [1, None, None])
    assert table["error"][0] is None
    assert "missing" in table["error"][1]
    assert table["error"][2].startswith("position 1: unexpected 'X'")


@every_kind
def test_every_kind_holds_grids(kind):
    assert fp.two_coins.solve_many(kind(["oo", "###\n#o#\n#o#\n###"])).tolist() == [1, -1]
    with pytest.raises(fp.InvalidInputError, match="in grid 1: the grid is missing"):
        fp.two_coins.solve_many(kind(["oo", None]))
    with pytest.raises(fp.InvalidInputError, match="in grid 2, row 1, position 0") as caught:
        fp.two_coins.solve_many(kind(["oo", "oo", "oo\nx."]))
    assert (caught.value.grid, caught.value.row) == (2, 1)


LISTS = {
    "numpy": np.array,
    "pandas": pd.Series,
    "polars": pl.Series,
    "polars array": lambda rows: pl.Series([rows[1], *rows], dtype=pl.Array(pl.String, 2))[1:],
    "arrow": lambda rows: pa.array([["junk"], *rows])[1:],
    "arrow chunked": lambda rows: chunked(rows, pa.large_list(pa.string())),
}


@pytest.mark.parametrize("kind", LISTS.values(), ids=LISTS)
def test_a_column_of_lists_holds_grids(kind):
    grids = [["oo", ".."], ["#o", "#o"], ["o.", ".o"]]
    answers = fp.two_coins.solve_many(kind(grids))
    assert answers.tolist() == list(map(fp.two_coins.solve, grids))
    with pytest.raises(TypeError, match=r"grid 1\W+row 1"):
        fp.two_coins.solve_many(kind([grids[0], ["oo", None]]))


@pytest.mark.parametrize("kind", LISTS.values(), ids=LISTS)
def test_a_column_of_lists_holds_attempts(kind):
    attempts = [["walk_right", "hop_left"], ["hop_left", "hop_right"], ["hop_left", None]]
    names = ["wasted", "first_mistake", "error"]
    table = fp.grade_many(["BWFBBW"] * 3, kind(attempts), errors="stop", columns=names)
    assert (table["wasted"], table["first_mistake"]) == ([1, 2, 0], [0, 1, 0])
    assert table["error"][2].startswith("move 1")


@pytest.mark.parametrize(
    "column",
    [
        [5, 6, None],
        [5, 6, np.ma.masked],
        [np.ma.array([5, 6, 0], mask=[0, 0, 1])],
        np.ma.array([5, 6, 0], mask=[0, 0, 1]),
        pd.Series([5, 6, None]),
        pd.Series([5, 6, None], dtype="Int64"),
        pl.Series([5, 6, None]),
        pl.Series([5, 6, None], dtype=pl.Int8),
        pa.chunked_array([[5], [6, None]]),
    ],
    ids=lambda column: type(column).__name__,
)
def test_a_missing_position_names_its_own_row(column):
    with pytest.raises(fp.InvalidInputError, match=r"row 2: start must .* is missing") as caught:
        fp.hide_and_seek.solve_many(column, 17)
    restored = pickle.loads(pickle.dumps(caught.value))
    assert (type(restored), restored.row) == (fp.InvalidInputError, 2)


@pytest.mark.parametrize("column", [[3, True], [[3], [True]], (3, 4.0)])
def test_a_list_of_positions_is_as_strict_as_one_position(column):
    with pytest.raises(TypeError, match="row 1: start must be an integer"):
        fp.hide_and_seek.solve_many(column, 17)


def test_whole_positions_of_any_kind():
    for column in (range(5, 7), [5, np.int8(6)], np.ma.array([5, 6]), pl.Series([5, 6])):
        seconds = fp.hide_and_seek.solve_many(column, 17)
        assert (type(seconds), seconds.tolist()) == (np.ndarray, [4, 4])


def test_a_stream_of_the_wrong_type_is_refused_unread():
    batches = iter([pa.record_batch([["F"]], ["board"])] * 3)
    reader = pa.RecordBatchReader.from_batches(pa.schema({"board": pa.string()}), batches)
    stream = types.SimpleNamespace(__arrow_c_stream__=reader.__arrow_c_stream__)
    with pytest.raises(TypeError, match="one column of text"):
        fp.solve_many(stream)
    assert len(list(batches)) == 3
    assert fp.solve_many(pa.array([], pa.float64())).tolist() == []


def test_a_library_may_be_half_imported(monkeypatch):
    for name in ("pandas", "polars", "pyarrow", "numpy.random"):
        monkeypatch.setitem(sys.modules, name, types.ModuleType(name))
    assert fp.analyze(fp.sample(1, 1, seed=(1, 2)))["moves"] == [0]


@given(
    st.sampled_from(sorted(KINDS)),
    st.lists(boards(40) | st.none() | st.text(max_size=14), max_size=40),
)
def test_any_column_is_read_row_for_row(name, rows):
    table = as_dict(fp.analyze(KINDS[name](rows), columns=["moves", "error"], errors="report"))
    assert table["moves"] == list(map(outcome, rows))
    assert [error is None for error in table["error"]] == [m is not None for m in table["moves"]]


@given(st.lists(st.binary(max_size=20).map(b"FB".__add__), max_size=10))
def test_an_arrow_column_that_is_not_really_text(rows):
    column = pa.array(rows, pa.binary()).view(pa.string())
    table = fp.analyze(column, columns=["moves"], errors="report")
    assert table["moves"].to_pylist() == [outcome(row.decode(errors="replace")) for row in rows]


@pytest.mark.parametrize("dtype", ["U", "S"])
def test_numpy_strings(dtype):
    assert fp.solve_many(np.array(ROWS, dtype=dtype)[::2]).tolist() == [0, 2, 0]


def test_a_long_chunked_column_crosses_task_boundaries():
    rows = fp.sample(30, 200_000, seed=1)
    column = pa.chunked_array([rows[i : i + 7001] for i in range(0, len(rows), 7001)])
    assert np.array_equal(fp.solve_many(column, None), fp.solve_many(rows, None))


@pytest.mark.parametrize("missing", [None, float("nan"), np.nan, pd.NA])
def test_every_spelling_of_missing(missing):
    for column in (["F", missing], pd.Series(["F", missing], dtype=object)):
        with pytest.raises(fp.InvalidInputError, match="row 1: the board is missing"):
            fp.solve_many(column)
        assert as_dict(fp.analyze(column, errors="report"))["moves"] == [0, None]


@pytest.mark.parametrize("column", [pa.nulls(2), pl.Series([None, None]), pd.Series([np.nan] * 2)])
def test_a_column_of_nothing_but_nulls(column):
    assert as_dict(fp.analyze(column, errors="report"))["moves"] == [None, None]


@pytest.mark.parametrize(
    "wrong",
    [
        "BFW",
        b"BFW",
        7,
        None,
        ["F", 7],
        np.array([["F"]]),
        np.array([1]),
        pa.array([1]),
        pl.Series([1.5]),
        pa.table({"F": ["F"]}),
        pd.DataFrame({"F": ["F"]}),
        pl.DataFrame({"F": ["F"]}),
    ],
    ids=lambda wrong: type(wrong).__name__,
)
def test_what_is_no_column_of_text_is_a_type_error(wrong):
    for work in (fp.solve_many, written):
        with pytest.raises(TypeError):
            work(wrong)


def test_a_filtered_frame_keeps_its_index():
    frame = pd.DataFrame({"text": ROWS}, index=[5, 3, 9, 9, 1]).iloc[[0, 2, 3, 4]]
    table = fp.analyze(frame["text"])
    assert table.index.equals(frame.index)
    assert fp.grade_many(frame["text"], [""] * 4).index.equals(frame.index)
    assert table["moves"].tolist() == [fp.solve(row, None) for row in frame["text"]]


@pytest.mark.parametrize("rows", [ROWS, [], [None]])
def test_tables_are_of_the_callers_kind_with_wide_integers(rows):
    def analyzed(name):
        return fp.analyze(KINDS[name](rows), errors="report")

    assert list(map(str, analyzed("pandas").dtypes)) == [TEXT, *["Int64"] * 9, TEXT]
    assert analyzed("polars").dtypes == [pl.String, *[pl.Int64] * 9, pl.String]
    assert analyzed("arrow").schema.types == [pa.string(), *[pa.int64()] * 9, pa.string()]
    assert (
        pd.DataFrame(analyzed("list")).shape
        == pl.DataFrame(analyzed("list")).shape
        == (len(rows), 11)
    )


@pytest.mark.parametrize("rows", [["FBWB", "F", None], []])
def test_grades_are_of_the_callers_kind_with_a_column_of_bool(rows):
    def graded(name):
        return fp.grade_many(KINDS[name](rows), [""] * len(rows), errors="stop")

    assert list(map(str, graded("pandas").dtypes)) == [
        *["boolean"] * 2,
        *["Float64"] * 2,
        *["Int64"] * 3,
        TEXT,
    ]
    assert graded("polars").dtypes == [
        pl.Boolean,
        pl.Boolean,
        *[pl.Float64] * 2,
        *[pl.Int64] * 3,
        pl.String,
    ]
    assert graded("arrow").schema.types == [
        pa.bool_(),
        pa.bool_(),
        *[pa.float64()] * 2,
        *[pa.int64()] * 3,
        pa.string(),
    ]
    for name in ("pandas", "polars", "arrow", "list"):
        assert as_dict(graded(name))["solved"] == [False, True, None][: len(rows)]


def test_the_default_table_goes_straight_into_an_analysis():
    table = fp.analyze(pd.Series(fp.sample(12, 200, seed=1))).dropna()
    numbers = table.drop(columns=["board", "length"])
    assert (len(table), numbers.to_numpy().dtype) == (200, np.int64)
    assert np.corrcoef(numbers.T).shape == (8, 8)
    assert np.linalg.lstsq(numbers, table["moves"], rcond=None)[0][0] == pytest.approx(1)
    pivot = table.pivot_table("solutions", index="moves", columns="detours")
    assert pivot.to_numpy().dtype == float


@pytest.mark.parametrize(
    ("call", "good", "extreme", "nullable"),
    [
        (fp.analyze, "FBWB", ["F", "FB"], set()),
        (
            lambda boards, **how: fp.grade_many(boards, [""] * len(boards), **how),
            "FBWB",
            ["F"],
            {"first_mistake"},
        ),
        (fp.two_coins.analyze, "oo", ["####\n#oo#\n####"], {"presses", "alone", "log10_solutions"}),
        (
            lambda grids, **how: fp.two_coins.grade_many(
                grids, ["U" * (g == "oo") for g in grids], **how
            ),
            "o\no",
            ["oo", "####\n#oo#\n####"],
            {"optimal", "remaining", "first_mistake"},
        ),
    ],
)
def test_a_type_is_nullable_only_if_the_arguments_allow_a_null(call, good, extreme, nullable):
    with pytest.raises(fp.InvalidInputError, match="choose from") as caught:
        call([], columns=["all"])
    names = str(caught.value).partition("choose from ")[2].split(", ")
    tables = [call(pd.Series(rows, dtype=object), columns=names) for rows in ([], [good], extreme)]
    assert tables[0].dtypes.equals(tables[1].dtypes)
    assert tables[0].dtypes.equals(tables[2].dtypes)
    numbers = pd.concat(tables[1:]).select_dtypes(["number", "bool"])
    assert {name for name in numbers if not isinstance(numbers[name].dtype, np.dtype)} == nullable
    assert set(numbers.columns[numbers.isna().any()]) == nullable
    assert (numbers.fillna(0) >= 0).all(axis=None)
    assert "error" not in call([good])


def test_a_column_of_empty_solutions_is_not_null():
    assert fp.analyze(pd.Series(["F"]), columns=["solution"])["solution"].tolist() == [""]


@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame, pa.table])
def test_a_whole_table_is_no_attempt_and_no_grid(frame):
    with pytest.raises(TypeError, match="not a whole table"):
        fp.play("FBWB", frame({"hop_right": ["walk_right"]}))
    with pytest.raises(TypeError, match="not a whole table"):
        fp.two_coins.solve(frame({"oo": ["o.o"]}))


def test_pandas_and_polars_work_without_pyarrow(python):
    script = """
import sys
class NoArrow:
    def find_spec(name, *_):
        if name == "pyarrow":
            raise ModuleNotFoundError(name)
sys.meta_path.insert(0, NoArrow)
import pandas as pd, polars as pl, frogpuzzle as fp
rows = ["FBWB", None]
for column in (pd.Series(rows), pd.Series(rows, dtype="category"), pl.Series(rows)):
    print(list(fp.analyze(column, errors="report")["moves"])[0], fp.solve_many(column[:1]))
"""
    assert python(script).splitlines() == ["1 [1]"] * 3


def test_arrow_columns_make_no_python_strings():
    import tracemalloc

    for column in (pl.Series(ROWS * 20_000), pd.Series(ROWS * 20_000, dtype="string[pyarrow]")):
        fp.solve_many(column[:1])
        tracemalloc.start()
        fp.solve_many(column)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert peak < 100_000
