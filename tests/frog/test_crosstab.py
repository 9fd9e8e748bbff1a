from collections import Counter
from functools import cache
from itertools import combinations
from math import comb

import oracle
import pytest
from cases import boards
from hypothesis import given
from hypothesis import strategies as st
from needs import pl

import frogpuzzle as fp

FEATURES = {
    "frog": lambda board: board.index("F"),
    "blacks": lambda board: board.count("B"),
    "black_runs": oracle.black_runs,
}
CHOICES = [*(by for n in (1, 2, 3) for by in combinations(FEATURES, n)), ("black_runs", "frog")]
searched = cache(oracle.fewest_moves)


def rows(table):
    return list(zip(*table.values(), strict=True))


@pytest.mark.parametrize("by", CHOICES, ids=",".join)
def test_cross_tables_equal_search(by):
    # A head has 11 tiles, so the longest of these have tails too.
    for length in (1, 2, 3, 4, 7, 12, 13, 14):
        truth = Counter(
            (*(FEATURES[name](board) for name in by), moves)
            for board, moves in searched(length).items()
        )
        table = fp.crosstab(length, by)
        assert list(table) == [*by, "moves", "boards"]
        assert rows(table) == sorted((*key, count) for key, count in truth.items())


def test_many_shards_and_tasks_add_up():
    table = pl.DataFrame(fp.crosstab(27, FEATURES))

    def margin(name):
        return table.group_by(name).agg(pl.sum("boards")).sort(name)["boards"].to_list()

    assert margin("moves") == fp.distribution(27).counts
    assert margin("frog") == [2**26] * 27
    assert margin("blacks") == [27 * comb(26, blacks) for blacks in range(27)]
    assert margin("black_runs") == [27 * comb(27, 2 * runs) for runs in range(14)]
    hardest = fp.analyze(pl.Series(fp.hardest(27)), columns=[*FEATURES, "moves"])
    top = table.filter(pl.col("moves") == pl.max("moves")).rows()
    assert top == sorted((*key, count) for key, count in Counter(hardest.rows()).items())


def test_one_name_will_do_and_threads_change_nothing():
    assert fp.crosstab(22, "frog", threads=1) == fp.crosstab(22, ["frog", "frog"])


def test_refusals():
    with pytest.raises(fp.TooLargeError, match="length 32; analyze a sample"):
        fp.crosstab(33, "frog")
    for by in ("moves", [], [None]):
        with pytest.raises(fp.InvalidInputError, match="choose from frog, blacks, black_runs"):
            fp.crosstab(5, by)


@given(st.lists(boards(300)))
def test_analyze_offers_the_features_but_only_by_name(column):
    table = fp.analyze(column, columns=FEATURES)
    assert table == {name: list(map(measure, column)) for name, measure in FEATURES.items()}
    assert not {"frog", "blacks"} & set(fp.analyze(column[:1]))
