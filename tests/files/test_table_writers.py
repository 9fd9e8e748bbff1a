"""Random tables from real writers give exactly their boards, or the first few and an error."""

import csv
import io
import random

import pytest
from needs import pd, pl
from tabulate import tabulate

import frogpuzzle as fp

NOTES = [
    *("", "", "", "easy", "two words", "a  b c", "-", "---", '"', 'say "hi"', "a,b", "a;b", "7"),
    *("a | b", "|", "F", "FBWB", "see FBWB", "two\nlines", "x\nFBWB", "board", "青蛙"),
]


def random_table(rng, share_missing):
    def board():
        return fp.sample(rng.choice([2, 5, 9, 70]), 1, seed=rng.getrandbits(32))[0]

    makers = {
        "id": lambda: str(rng.randrange(10 ** rng.randrange(1, 5))),
        "target": lambda: board() if rng.random() < 0.8 else "",
        "note": lambda: rng.choice(NOTES),
        "remark": lambda: rng.choice(NOTES),
    }
    names = ["board", *rng.sample(list(makers), rng.randrange(5))]
    rng.shuffle(names)
    # A missing board must not be replaced by the target beside it.
    makers["board"] = lambda: board() if rng.random() >= share_missing else ""
    rows = range(rng.randrange(1, 5))
    return {name: [makers[name]() for _ in rows] for name in names}


def by_csv(table, **options):
    file = io.StringIO()
    csv.writer(file, **options).writerows([list(table), *zip(*table.values(), strict=True)])
    return file.getvalue()


def markdown(table):
    cells = {
        name: [cell.replace("|", "\\|").replace("\n", " ") for cell in column]
        for name, column in table.items()
    }
    return pd.DataFrame(cells).to_markdown()


FILE_FORMATS = {
    "csv": by_csv,
    "csv, quoted": lambda table: by_csv(table, delimiter=";", quoting=csv.QUOTE_ALL),
    "tsv": lambda table: by_csv(table, delimiter="\t"),
    "pandas": lambda table: pd.DataFrame(table).to_csv(),
    "pandas with bars": lambda table: pd.DataFrame(table).to_csv(sep="|"),
    "polars": lambda table: pl.DataFrame(table).write_csv(),
    "markdown": markdown,
}
STYLES = ["plain", "simple", "github", "pipe", "grid", "psql", "presto", "pretty", "orgtbl", "rst"]
PRINTED = {
    "unnamed index": lambda table: pd.DataFrame(table).to_csv(index_label=False),
    "printed pandas": lambda table: pd.DataFrame(table).to_string(),
    "printed pandas, no index": lambda table: pd.DataFrame(table).to_string(index=False),
    "printed polars": lambda table: str(pl.DataFrame(table)),
    **{
        style: lambda table, style=style: tabulate(table, "keys", style)
        for style in [*STYLES, "fancy_grid", "rounded_outline", "double_grid"]
    },
}


# Of 300 random tables, at least this many must be read whole. That way a reader which refused
# everything would fail. The other printed formats are not supported, and may always be refused.
LEAST_READ = {
    **dict.fromkeys(FILE_FORMATS, 230),
    **dict.fromkeys(["github", "pipe", "presto", "orgtbl"], 170),
    **dict.fromkeys(["printed pandas, no index", "plain", "simple"], 60),
}


def outcome(text):
    """The boards that were given, and the error that followed them if there was one."""
    found = []
    try:
        found.extend(fp.io.read_boards(io.StringIO(text)))
    except fp.InvalidInputError as error:
        return found, error
    return found, None


@pytest.mark.parametrize("name", [*FILE_FORMATS, *PRINTED])
def test_a_table_is_read_right_or_refused_with_its_line_and_a_remedy(name):
    rng, write, read = random.Random(name), {**FILE_FORMATS, **PRINTED}[name], 0
    for _ in range(300):
        # With an unnamed index, "0,FBWB," cannot be told from a row with a spare comma at its end.
        table = random_table(rng, 0 if name == "unnamed index" else 0.05)
        text = write(table)
        found, error = outcome(text)
        # A row with no letter or digit in any cell holds no board, and counts as empty.
        rows = list(zip(table["board"], *table.values(), strict=True))
        boards = [row[0] for row in rows if any(map(str.isalnum, "".join(row)))]
        if error is None:
            assert found == boards, text
            read += 1
        else:
            assert found == boards[: len(found)], text
            assert 1 <= error.line <= text.count("\n") + 1, text
            assert "; " in error.cause or "check its quotes" in error.cause, text
            assert not (name in FILE_FORMATS and all(table["board"])), text
    assert read >= LEAST_READ.get(name, 0)
