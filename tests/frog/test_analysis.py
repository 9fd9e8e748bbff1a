import math

import oracle
import pytest
from cases import KNOWN_NAIVE, KNOWN_SOLUTIONS, boards
from hypothesis import given
from hypothesis import strategies as st

import frogpuzzle as fp

COLUMNS = ["board", *oracle.analysis(1)["F"], "naive_moves"]


def with_a_frog(runs):
    tiles = "".join(runs)
    return st.integers(0, len(tiles)).map(lambda gap: f"{tiles[:gap]}F{tiles[gap:]}")


def rows_of(table):
    return [dict(zip(table, cells, strict=True)) for cells in zip(*table.values(), strict=True)]


@pytest.mark.parametrize("length", range(1, 11))
def test_every_column_equals_its_definition(length):
    truth = oracle.analysis(length)
    expected = [
        {"board": board, **row, "naive_moves": oracle.naive_moves(board)}
        for board, row in truth.items()
    ]
    assert list(fp.analyze(truth)) == COLUMNS
    # Many boards of one length share a search; a lone one has its own lattice.
    assert rows_of(fp.analyze(truth)) == expected
    assert [rows_of(fp.analyze([board]))[0] for board in truth] == expected


@given(boards(140))
def test_long_boards_and_their_mirror_images(board):
    row, image = rows_of(fp.analyze([board, board[::-1]]))
    assert {**image, "board": board} == row
    assert row["min_flips"] == oracle.min_flips(board) <= row["moves"] == fp.solve(board, None)
    assert (row["black_runs"], row["inner_whites"]) == (
        oracle.black_runs(board),
        oracle.inner_whites(board),
    )
    assert row["best_first_moves"] == len(fp.hints(board))


@given(boards(140))
def test_a_board_and_its_mirror_image_have_one_canonical_text(board):
    table = fp.analyze([board.lower(), board[::-1]], columns=["canonical"])
    assert table["canonical"] == [min(board, board[::-1])] * 2


@given(
    boards(140)
    | st.lists(st.sampled_from(["BBBB", "WWW", "B", "W"]), max_size=25).flatmap(with_a_frog)
)
def test_the_naive_plan_equals_a_search_over_real_moves(board):
    (row,) = rows_of(fp.analyze([board], columns=["moves", "naive_moves"]))
    assert row["moves"] <= row["naive_moves"] == oracle.naive_moves(board)


def test_known_naive_moves():
    table = fp.analyze([row[0] for row in KNOWN_NAIVE], columns=["board", "moves", "naive_moves"])
    assert list(zip(*table.values(), strict=True)) == KNOWN_NAIVE


@pytest.mark.parametrize("tiles", [63, 64, 65, 128, 9_999_999])
def test_the_naive_plan_at_the_end_of_a_word_and_of_the_longest_board(tiles):
    # Either way the frog walks to the gap after the second tile, and hops left.
    near, far = (form.format("B" + "W" * (tiles - 3) + "BB") for form in ("F{}", "{}F"))
    assert fp.analyze([near, far], columns=["naive_moves"])["naive_moves"] == [3, tiles - 1]


def test_the_solution_column_has_no_cut_off():
    column = [*fp.boards(6), *fp.sample(100, 20, seed=1), *fp.sample(3000, 1, seed=1)]
    expected = [" ".join(fp.solve_moves(board, None)) for board in column]
    for others in ([], ["detours"]):
        assert fp.analyze(column, columns=["solution", *others])["solution"] == expected
    assert "" in expected
    assert all(fp.grade_many(column, expected)["perfect"])


def test_the_share_of_boards_with_a_choice_of_first_move():
    choices = fp.analyze(fp.boards(14), columns=["best_first_moves"])["best_first_moves"]
    assert round(sum(n > 1 for n in choices) / sum(n > 0 for n in choices), 2) == 0.28


def test_each_column_alone_is_the_same():
    column = fp.sample(40, 300, seed=1)
    table = fp.analyze(column, threads=1)
    for name in COLUMNS:
        assert fp.analyze(column, columns=[name]) == {name: table[name]}
    assert list(fp.analyze(column, columns=("moves", "board"))) == ["moves", "board"]


def test_known_solutions_and_detours():
    names = ["board", "moves", "solutions", "detours"]
    table = fp.analyze([row[0] for row in KNOWN_SOLUTIONS], columns=names, errors="report")
    for row, (board, moves, solutions, detours) in zip(
        rows_of(table), KNOWN_SOLUTIONS, strict=True
    ):
        assert fp.count_solutions(board) == solutions
        fitting = solutions if solutions < 2**63 else None
        assert list(row.values()) == [board, moves, fitting, detours]


def test_a_long_row_lacks_only_the_count_that_does_not_fit():
    (long,) = fp.sample(100_000, 1, seed=1)
    row, image, small = rows_of(fp.analyze([long, long[::-1], "FBWB"], errors="report"))
    assert [name for name in COLUMNS if row[name] is None] == ["solutions"]
    assert {**image, "board": long} == row
    assert (row["moves"], small["solutions"], small["error"]) == (fp.solve(long, None), 1, None)
    assert fp.analyze([long], columns=["detours", "error"])["error"] == [None]


def test_about_half_the_counts_at_500_cells_do_not_fit():
    counts = fp.analyze(fp.sample(500, 1000, seed=1), columns=["log10_solutions"])
    assert 400 < sum(log >= math.log10(2**63) for log in counts["log10_solutions"]) < 600


def test_a_count_past_64_bits_is_an_error_of_its_row():
    board = "F" + "BWWWBBBBWW" * 20
    assert fp.count_solutions(board) >= 2**63
    with pytest.raises(fp.TooLargeError, match=r"^row 1: .* log10_solutions"):
        fp.analyze(["F", board, "X"])
    (row,) = rows_of(fp.analyze([board], errors="report"))
    assert (row["solutions"], row["moves"]) == (None, fp.solve(board, None))
    assert "2**63" in row["error"]


def test_the_logarithm_of_the_count_at_any_size():
    column = [*fp.boards(7), *(fp.sample(n, 1, seed=1)[0] for n in (100, 500, 600, 20_000))]
    logs = fp.analyze(column, columns=["log10_solutions"])["log10_solutions"]
    assert logs == pytest.approx([math.log10(fp.count_solutions(b)) for b in column], rel=1e-14)
    assert logs[-1] > 400


def test_bad_options():
    with pytest.raises(fp.InvalidInputError, match="unknown column 'score'; choose from board"):
        fp.analyze(["F"], columns=["score"])
    with pytest.raises(TypeError, match="list of names, not one str; leave it out"):
        fp.analyze(["F"], columns="all")
    with pytest.raises(fp.InvalidInputError, match="errors must be"):
        fp.analyze(["F"], errors="ignore")
