"""The rows of Two Coins and Hide and Seek."""

import random
from functools import partial

import numpy as np
import oracle
from measure import ceiling, compiled, heading, in_turns, row, seconds, speedup

from frogpuzzle import hide_and_seek, two_coins

_SIDE = 20


def _grid(rng: random.Random, exits: int | None) -> list[str]:
    """A fifth of the cells are walls. Unless `exits` is None, so is the rim but for that many."""
    cells = [(r, c) for r in range(_SIDE) for c in range(_SIDE)]
    walls = {cell for cell in cells if rng.random() < 0.2}
    if exits is not None:
        rim = [(r, c) for r, c in cells if {r, c} & {0, _SIDE - 1}]
        walls = (walls | set(rim)) - set(rng.sample(rim, exits))
    coins = rng.sample([cell for cell in cells if cell not in walls], 2)
    signs = dict.fromkeys(walls, "#") | dict.fromkeys(coins, "o")
    return ["".join(signs.get((r, c), ".") for c in range(_SIDE)) for r in range(_SIDE)]


def coins() -> None:
    heading("`two_coins.solve` on 20 x 20 grids, against `pathfinding`'s breadth-first search")
    rng = random.Random(1)
    for kind, exits, count in (("open", None, 3000), ("walled in", 0, 50), ("one exit", 1, 100)):
        grids = [_grid(rng, exits) for _ in range(count)]
        for limit in (10, None):
            _compare_coins(kind, grids, limit)
    _compare_counts(grids)
    pack = partial(two_coins.generate, _SIDE, _SIDE, 10, presses=100, seed=1, progress=False)
    elapsed = seconds(pack)
    row("`generate(20, 20, 10, presses=100)`", elapsed, "", "at most 3 s", elapsed <= 3)
    row("the same with `maze=True`", seconds(partial(pack, maze=True)))
    levels = two_coins.generate(_SIDE, _SIDE, 2000, presses=30, seed=1)
    analyze = partial(two_coins.analyze, levels, threads=1, progress=False)
    row("`analyze` on generated grids of 30 presses, one thread", seconds(analyze) / len(levels))
    _compare_grades(levels, rng)


def _compare_grades(levels: list[list[str]], rng: random.Random) -> None:
    """Half of the attempts are optimal, and the others end early with a random press."""
    attempts = [two_coins.solve_path(grid, None) or [] for grid in levels]
    for presses in attempts[::2]:
        presses[rng.randrange(len(presses)) :] = [rng.choice(two_coins.PRESSES)]
    many = partial(two_coins.grade_many, levels, attempts, progress=False)
    t = in_turns(
        {
            "loop": partial(seconds, lambda: list(map(two_coins.grade, levels, attempts))),
            "one": partial(seconds, partial(many, threads=1)),
            "all": partial(seconds, many),
        }
    )
    loop, one, every = (t[name] / len(levels) for name in ("loop", "one", "all"))
    speedup("`grade_many` on those, one thread, against a loop over `grade`", one, loop, 1)
    speedup("the same on every core, against one thread", every, one)
    _compare_steps(levels[:200], attempts[:200])


def _compare_steps(levels: list[list[str]], attempts: list[list[two_coins.Press]]) -> None:
    def loop() -> list[tuple[int | None, list[two_coins.Press]]]:
        return [
            (
                two_coins.grade(grid, presses[: step + 1]).remaining,
                two_coins.hints(grid, presses[:step]),
            )
            for grid, presses in zip(levels, attempts, strict=True)
            for step in range(len(presses))
        ]

    steps = partial(two_coins.grade_steps, threads=1, progress=False)
    t = in_turns(
        {
            "loop": partial(seconds, loop),
            "steps": partial(seconds, partial(steps, levels, attempts)),
            "larger": partial(seconds, partial(steps, levels * 10, attempts * 10)),
        }
    )
    count = sum(map(len, attempts))
    work = "`grade_steps` on those, per press, against a loop over `grade` and `hints`"
    speedup(work, t["steps"] / count, t["loop"] / count)
    ceiling("ten times the rows, over that", t["larger"] / count / 10, t["larger"] / t["steps"], 12)


def _compare_counts(grids: list[list[str]]) -> None:
    cases, presses = [",".join(grid) for grid in grids], two_coins.solve_many(grids, None).tolist()
    t = in_turns(
        {
            "ours": partial(seconds, lambda: list(map(two_coins.count_solutions, grids))),
            "search": partial(compiled, "coins-unlimited", cases, presses),
        }
    )
    speedup("one exit, `count_solutions`", t["ours"] / len(grids), t["search"], 10)


def _compare_coins(kind: str, grids: list[list[str]], limit: int | None) -> None:
    def solve_all() -> list[int]:
        return [two_coins.solve(grid, limit) for grid in grids]

    name, cases = "coins" if limit else "coins-unlimited", [",".join(grid) for grid in grids]
    t = in_turns(
        {"ours": partial(seconds, solve_all), "search": partial(compiled, name, cases, solve_all())}
    )
    speedup(f"{kind}, `max_presses={limit}`", t["ours"] / len(grids), t["search"], 5)


def seeking() -> None:
    starts, targets = np.random.default_rng(1).integers(0, 100_001, (2, 1_000_000))
    pairs = list(zip(starts[:100_000].tolist(), targets[:100_000].tolist(), strict=True))
    solve, recursion = hide_and_seek.solve, oracle.hide_and_seek
    cases, answers = [f"{a} {b}" for a, b in pairs[:1000]], [solve(a, b) for a, b in pairs[:1000]]
    t = in_turns(
        {
            "search": partial(compiled, "seek", cases, answers),
            "many": lambda: (
                seconds(lambda: hide_and_seek.solve_many(starts, targets)) / len(starts)
            ),
            "python": lambda: seconds(lambda: [recursion(a, b) for a, b in pairs]) / len(pairs),
            "one": lambda: seconds(lambda: [solve(a, b) for a, b in pairs]) / len(pairs),
        }
    )
    heading("Hide and Seek on random pairs up to 100,000, per pair")
    speedup("compiled breadth-first search with an array", t["search"], t["search"])
    speedup("`hide_and_seek.solve_many`", t["many"], t["search"], 2000)
    speedup("halving recursion in Python", t["python"], t["python"])
    speedup("`hide_and_seek.solve`", t["one"], t["python"], 10)
