"""The frog's rows: solving, long boards, and difficulty."""

import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import cache, partial

import oracle
import polars as pl
from measure import REPEATS, ceiling, compiled, heading, process, row, seconds, speedup

import frogpuzzle as fp
from frogpuzzle import solve, solve_many, solve_moves


@cache
def _boards() -> list[str]:
    return fp.sample(100, 1_000_000, seed=1)


@cache
def _baseline() -> float:
    return compiled("depth-9", _boards()[:1000], solve_many(_boards()[:1000]).tolist(), 40)


def _each(boards: list[str], work: Callable[[list[str]], object]) -> float:
    return seconds(lambda: work(boards)) / len(boards)


def solving() -> None:
    boards, baseline = _boards(), _baseline()
    some = boards[:50_000]
    heading("Solving random 100-cell boards, per board")
    speedup("**baseline**: compiled depth-9 search", baseline, baseline)
    bfs = compiled("frog-bfs", some[:300], solve_many(some[:300]).tolist())
    speedup("depth-9 breadth-first search, `pathfinding` crate", bfs, baseline)
    speedup(
        "depth-9 search in plain Python",
        _each(some[:20], lambda b: [*map(oracle.judge, b)]),
        baseline,
    )

    def many(column: list[str] | pl.Series, threads: int) -> float:
        return seconds(lambda: solve_many(column, None, threads=threads, progress=False)) / len(
            column
        )

    column = pl.Series(boards)
    one, two = many(column, 1), many(column, 2)
    speedup("`solve_many(list, limit=None, threads=1)`", many(boards, 1), baseline, 1000)
    speedup("the same from an Arrow column", one, baseline, 1000)
    speedup("two threads, against that one", two, one, 1.7)
    kernel = compiled("kernel", boards, solve_many(column, None).tolist())
    ceiling("bare kernel; the result is the Arrow row over it", kernel, one / kernel, 1.25)
    short = many(pl.Series(fp.sample(20, 1_000_000, seed=2)), 1)
    row(
        "length 20 from polars, one thread",
        short,
        f"{1e-6 / short:.3g} M/s",
        "15 M/s",
        short < 1 / 15e6,
    )

    exact = _each(some, lambda b: [solve(s, limit=None) for s in b])
    speedup("`solve(s, limit=None)`", exact, baseline, 400)
    speedup("`solve(s)`", _each(some, lambda b: [solve(s) for s in b]), baseline, 2000)
    near = [board for moves in (7, 8, 9) for board in fp.sample(100, 1000, moves=moves, seed=3)]
    own = compiled("depth-9", near, solve_many(near).tolist())
    speedup(
        "`solve(s)` on boards that need 7 to 9 moves, against the baseline on those",
        _each(near, lambda b: [solve(s) for s in b]),
        own,
        100,
    )
    paths = _each(some[:5000], lambda b: [solve_moves(s, limit=None) for s in b])
    speedup("`solve_moves(s, limit=None)`", paths, baseline, 20)
    pairs = _each(
        some[:5000], lambda b: [solve(s, None, target=t) for s, t in zip(b, b[::-1], strict=True)]
    )
    speedup("`solve(s, limit=None, target=t)`", pairs, baseline, 10)

    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as output:
        fp.io.write_boards(boards, f"{folder}/boards.txt")
        for flags in ([], ["--limit", "none"]):
            judge = ["-m", "frogpuzzle", "judge", f"{folder}/boards.txt", *flags]
            elapsed, peak = min(process(*judge, output=output) for _ in range(REPEATS))
            name = " ".join(["frogpuzzle judge", *flags])
            speedup(f"`{name}`, a million boards", elapsed / len(boards), baseline, 300)
        ceiling("its whole run, and peak memory", elapsed, peak, 100, " MB")

    def import_time(module: str) -> float:
        script = (
            f"import time; t = time.perf_counter(); import {module}; print(time.perf_counter() - t)"
        )
        return min(
            float(subprocess.check_output([sys.executable, "-c", script])) for _ in range(REPEATS)
        )

    ours = import_time("frogpuzzle")
    ceiling("`import frogpuzzle`, over numpy's", ours, ours / import_time("numpy"), 0.25)


def lengths() -> None:
    heading("Long boards, per board")
    for function, megabytes in ((solve, 100), (solve_moves, 2000)):
        times = {}
        for length in (10**power for power in range(2, 8)):
            boards = fp.sample(length, max(1, 10**6 // length), seed=length)
            times[length] = _each(boards, lambda b: [function(s, None) for s in b])  # noqa: B023
            if length > 100:
                work = f"`{function.__name__}`, {length:,} cells, over a tenth as many"
                ceiling(work, times[length], times[length] / times[length // 10], 12)
        script = f"import frogpuzzle as f; f.{function.__name__}(*f.sample(10**7, 1, seed=1), None)"
        elapsed, peak = process("-c", script)
        ceiling("a whole process for the longest, and peak memory", elapsed, peak, megabytes, " MB")


def difficulty() -> None:
    heading("Difficulty")
    plain = seconds(lambda: oracle.analysis(14), 1)
    speedup("plain Python, all columns for all boards of length 14", plain, plain)
    speedup("`analyze` on them", seconds(partial(fp.analyze, list(fp.boards(14)))), plain, 50)
    median = statistics.median(
        seconds(partial(fp.analyze, [board]), 1) for board in _boards()[:500]
    )
    ceiling("`analyze`, median 100-cell board, over the baseline", median, median / _baseline(), 5)

    table = compiled("census", ["22"], [len(fp.distribution(22).counts) - 1], 2)
    speedup("compiled breadth-first table, length 22", table, table)
    speedup(
        "`distribution(22, threads=1)`", seconds(lambda: fp.distribution(22, threads=1)), table, 20
    )
    for call in ("distribution(30)", "hardest(30)", "distribution(1000, 12)"):
        elapsed, peak = process("-c", f"import frogpuzzle; frogpuzzle.{call}")
        ceiling(f"`{call}`, and peak memory", elapsed, peak, 500, " MB")
    for moves, uniform in ((9, True), (90, True), (115, False)):
        draw = partial(fp.sample, 100, 100, moves=moves, seed=1, uniform=uniform)
        row(f"`sample(100, 100, moves={moves}, uniform={uniform})`", seconds(draw))
