"""The frog's rows: solving, all solutions, long boards, and difficulty."""

import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Callable
from functools import partial
from heapq import nlargest
from itertools import product
from pathlib import Path
from timeit import timeit

import oracle
import polars as pl
from measure import ceiling, compiled, heading, in_turns, process, row, seconds, speedup

import frogpuzzle as fp
from frogpuzzle import solve, solve_many, solve_moves

_Timing = Callable[[], float]
# Long boards have more solutions than their column can hold.
_analyze = partial(fp.analyze, errors="report", threads=1, progress=False)


def _search(name: str, boards: list[str]) -> _Timing:
    return partial(compiled, name, boards, solve_many(boards, 10).tolist())


def _each(boards: list[str], work: Callable[[list[str]], object]) -> _Timing:
    return lambda: seconds(partial(work, boards)) / len(boards)


def _many(column: list[str] | pl.Series, threads: int) -> _Timing:
    work = partial(solve_many, column, None, threads=threads, progress=False)
    return lambda: seconds(work) / len(column)


def _import_time(module: str) -> float:
    script = f"from time import perf_counter as t; s = t(); import {module}; print(t() - s)"
    return float(subprocess.check_output([sys.executable, "-c", script]))


def solving() -> None:
    boards = fp.sample(100, 1_000_000, seed=1)
    column, some, few = pl.Series(boards), boards[:50_000], boards[:5000]
    near = [board for moves in (7, 8, 9) for board in fp.sample(100, 1000, moves=moves, seed=3)]
    with tempfile.TemporaryDirectory() as folder, Path(folder, "answers").open("wb") as output:
        fp.io.write_boards(boards, f"{folder}/boards")
        judge = partial(process, "-m", "frogpuzzle", "judge", f"{folder}/boards", output=output)
        peak = judge()[1]
        t = in_turns(
            {
                "baseline": _search("depth-9", boards[:1000]),
                "bfs": _search("frog-bfs", boards[:200]),
                "python": _each(boards[:10], lambda b: [oracle.judge(s) for s in b]),
                "list": _many(boards, 1),
                "arrow": _many(column, 1),
                "two": _many(column, 2),
                "kernel": partial(compiled, "kernel", boards, solve_many(column, None).tolist()),
                "short": _many(pl.Series(fp.sample(20, 1_000_000, seed=2)), 1),
                "exact": _each(some, lambda b: [solve(s, limit=None) for s in b]),
                "limited": _each(some, lambda b: [solve(s) for s in b]),
                "near baseline": _search("depth-9", near),
                "near": _each(near, lambda b: [solve(s) for s in b]),
                "moves": _each(few, lambda b: [solve_moves(s, limit=None) for s in b]),
                "path": _each(few, lambda b: deque((fp.solve_path(s, None) for s in b), 0)),
                "target": _each(
                    few, lambda b: [solve(b[i - 1], None, target=s) for i, s in enumerate(b)]
                ),
                "judge": lambda: judge()[0] / len(boards),
                "exact judge": lambda: judge("--limit", "none")[0] / len(boards),
                "import": partial(_import_time, "frogpuzzle"),
                "numpy": partial(_import_time, "numpy"),
            }
        )
    baseline, short = t["baseline"], t["short"]
    heading("Solving random 100-cell boards, per board")
    speedup("**baseline**: compiled depth-9 search", baseline, baseline)
    speedup("depth-9 breadth-first search, `pathfinding` crate", t["bfs"], baseline)
    speedup("depth-9 search in plain Python", t["python"], baseline)
    speedup("`solve_many(list, limit=None, threads=1)`", t["list"], baseline, 1400)
    speedup("the same from an Arrow column", t["arrow"], baseline, 1000)
    speedup("two threads, against that one", t["two"], t["arrow"], 1.7)
    ceiling("bare kernel, and the Arrow row over it", t["kernel"], t["arrow"] / t["kernel"], 1.25)
    row(
        "length 20 from polars, one thread",
        short,
        f"{1e-6 / short:.3g} M/s",
        "15 M/s",
        short < 1 / 15e6,
    )
    speedup("`solve(s, limit=None)`", t["exact"], baseline, 200)
    speedup("the same, against a higher aim", t["exact"], baseline, 400)
    speedup("`solve(s)`", t["limited"], baseline, 2000)
    speedup(
        "`solve(s)` at 7 to 9 moves, against search on those", t["near"], t["near baseline"], 100
    )
    speedup("`solve_moves(s, limit=None)`", t["moves"], baseline, 20)
    speedup("`solve_path(s, limit=None)`", t["path"], baseline)
    speedup("`solve(s, limit=None, target=t)`", t["target"], baseline, 10)
    speedup("`frogpuzzle judge` on a million boards", t["judge"], baseline, 300)
    ceiling("its whole run, and peak memory", t["judge"] * len(boards), peak, 100, " MB")
    speedup("the same with `--limit none`", t["exact judge"], baseline)
    ceiling("`import frogpuzzle`, over numpy's", t["import"], t["import"] / t["numpy"], 0.25)


def _lengths_of(
    call: str, work: Callable[[list[str]], object], longest: int, megabytes: int
) -> None:
    """`call` is what `work` does, written for one board `s`."""
    name = call.partition("(")[0]
    lengths = [10**power for power in range(2, 8) if 10**power <= longest]
    times = in_turns({n: _each(fp.sample(n, max(1, 10**6 // n), seed=n), work) for n in lengths})
    for length, elapsed in list(times.items())[1:]:
        ceiling(
            f"`{name}`, {length:,} cells, over a tenth as many",
            elapsed,
            elapsed / times[length // 10],
            12,
        )
    script = f"import frogpuzzle as f; s, = f.sample({longest}, 1, seed=1); f.{call}"
    ceiling("a process for the longest, and peak memory", *process("-c", script), megabytes, " MB")


def lengths() -> None:
    heading("Long boards, per board")
    _lengths_of("solve(s, None)", lambda b: [solve(s, None) for s in b], 10**7, 100)
    _lengths_of("solve_moves(s, None)", lambda b: [solve_moves(s, None) for s in b], 10**7, 2000)
    _lengths_of("analyze([s], errors='report')", _analyze, 10**5, 200)


def solutions() -> None:
    boards = fp.sample(100, 10_000, seed=1)
    t = in_turns(
        {
            "baseline": _search("depth-9", boards[:1000]),
            "default": _each(boards, _analyze),
            "solutions": _each(boards, partial(_analyze, columns=["solutions"])),
            "naive": _each(boards, partial(_analyze, columns=["naive_moves"])),
            "count": _each(boards, lambda b: [fp.count_solutions(s) for s in b]),
            "first": _each(boards, lambda b: [next(fp.all_solutions(s)) for s in b]),
            "random": _each(boards, lambda b: [fp.random_solution(s, seed=1) for s in b]),
        }
    )
    baseline = t["baseline"]
    heading("Every shortest solution: the mean of 10,000 random 100-cell boards, on one thread")
    speedup("**baseline**: compiled depth-9 search", baseline, baseline)
    speedup("`analyze`", t["default"], baseline, 25)
    speedup('`analyze(columns=["solutions"])`', t["solutions"], baseline, 40)
    ceiling("all columns, over that one", t["default"], t["default"] / t["solutions"], 2.25)
    ceiling("`naive_moves`, over `solutions`", t["naive"], t["naive"] / t["solutions"], 0.2)
    speedup("`count_solutions(s)`", t["count"], baseline, 8)
    speedup("`next(all_solutions(s))`", t["first"], baseline)
    speedup("`random_solution(s)`", t["random"], baseline)
    _periodic()


def _periodic() -> None:
    """Boards that repeat one block have the most solutions to follow."""
    blocks = ("".join(block) for size in range(1, 9) for block in product("BW", repeat=size))
    tilings = {(block * 3000)[:2999] for block in blocks}
    boards = [f"{tiles[:frog]}F{tiles[frog:]}" for tiles in tilings for frog in (0, 750, 1500)]
    once = {board: timeit(partial(_analyze, [board]), number=1) for board in boards}
    timings = {board: _each([board], _analyze) for board in nlargest(5, once, key=once.__getitem__)}
    t = in_turns({"random": _each(fp.sample(3000, 100, seed=1), _analyze), **timings}, rounds=3)
    slowest = max(t[board] for board in timings)
    work = "`analyze` on the slowest 3,000 cells of a period up to eight, over random ones"
    row(work, slowest, f"{slowest / t['random']:.3g}x")


def player() -> None:
    heading("`success_chance` for each random board on one thread, against simulating 1,000 games")
    for length, count, lookahead, target in (
        (16, 300, 2, 50),
        (100, 30, 2, None),
        (16, 300, 0, None),
    ):
        boards, name = fp.sample(length, count, seed=1), "player" if lookahead else "random-player"
        exact = partial(fp.success_chance, lookahead=lookahead, threads=1, progress=False)
        # The tolerance is five standard deviations of the wins, at their widest.
        simulated = partial(compiled, name, boards, (1000 * exact(boards)).tolist(), 80)
        t = in_turns({"exact": _each(boards, exact), "simulated": simulated}, rounds=3)
        speedup(f"{length} cells, `lookahead={lookahead}`", t["exact"], t["simulated"], target)


def difficulty() -> None:
    t = in_turns(
        {
            "python": partial(seconds, partial(oracle.analysis, 14)),
            "analyze": partial(seconds, partial(fp.analyze, list(fp.boards(14)))),
            "table": partial(compiled, "census", ["22"], [len(fp.distribution(22).counts) - 1]),
            "census": partial(seconds, partial(fp.distribution, 22, threads=1)),
        },
        rounds=2,
    )
    heading("Difficulty")
    speedup("plain Python, all columns for all boards of length 14", t["python"], t["python"])
    speedup("`analyze` on them", t["analyze"], t["python"], 50)
    speedup("compiled breadth-first table, length 22", t["table"], t["table"])
    speedup("`distribution(22, threads=1)`", t["census"], t["table"], 20)
    easy = process("-c", "import frogpuzzle; frogpuzzle.distribution(1000, 12)")
    ceiling("`distribution(1000, 12)`, and peak memory", *easy, 500, " MB")
    for moves, uniform in ((9, True), (90, True), (115, False)):
        draw = partial(fp.sample, 100, 100, moves=moves, seed=1, uniform=uniform)
        row(f"`sample(100, 100, moves={moves}, uniform={uniform})`", seconds(draw))
    _sample_sizes()


def _sample_sizes() -> None:
    draw = partial(fp.sample, seed=1, progress=False)
    works: dict[str, Callable[[], object]] = {
        "one": partial(draw, 100, 1, moves=40),
        "many": partial(draw, 100, 1000, moves=40),
        "hardest": partial(draw, 40, 5, moves=45),
        "list": partial(fp.hardest, 40, progress=False),
    }
    t = in_turns({name: partial(seconds, work) for name, work in works.items()}, rounds=3)
    ceiling("`sample(100, 1, moves=40)`, over 1,000 such boards", t["one"], t["one"] / t["many"], 1)
    work = "`sample(40, 5, moves=45)`, over `hardest(40)`"
    ceiling(work, t["hardest"], t["hardest"] / t["list"], 2)


def full_size() -> None:
    def run(call: str) -> tuple[float, float]:
        return process("-c", f"import frogpuzzle; frogpuzzle.{call}")

    baseline = "distribution(30)"
    targets = {
        "hardest(100)": 2,
        "estimate(100, seed=1)": 5,
        **{f"sample(100, 1000, moves={m}, seed=1)": 0.5 for m in (13, 40, 59)},
    }
    rounds = [{call: run(call) for call in (baseline, *targets)} for _ in range(2)]
    best = {call: min(results[call] for results in rounds) for call in rounds[0]}
    census, peak = best[baseline]
    heading("Length 100, each in a new process on every core, over a full census at length 30")
    row(f"**baseline**: `{baseline}`", census, f"1x, {peak:.0f} MB", "at most 500 MB", peak <= 500)
    for call, most in targets.items():
        elapsed, peak = best[call]
        is_met = elapsed <= most * census and peak < 1000
        result = f"{elapsed / census:.2g}x, {peak:.0f} MB"
        row(f"`{call}`", elapsed, result, f"at most {most}x, 1,000 MB", is_met)
