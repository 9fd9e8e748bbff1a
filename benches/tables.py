"""The rows of the batch calls and the cross table."""

import random
from collections.abc import Callable
from functools import partial
from typing import Any

import pandas as pd
import polars as pl
from measure import ceiling, heading, in_turns, process, row, seconds, speedup

import frogpuzzle as fp


def _timed(**works: Callable[[], object]) -> dict[str, float]:
    return in_turns({name: partial(seconds, work) for name, work in works.items()}, rounds=5)


def _attempt(board: str, rng: random.Random) -> list[fp.Move]:
    """A player who errs one time in five, until the board is solved."""
    moves = []
    while best := fp.hints(board):
        choices = fp.neighbors(board)
        moves.append(rng.choice(best if rng.random() < 0.8 else list(choices)))
        board = choices[moves[-1]]
    return moves


def _graded_in_a_loop(boards: "pd.Series[str]", attempts: list[list[fp.Move]]) -> pd.DataFrame:
    grades = map(fp.grade, boards.tolist(), attempts)
    rows = [(g.solved, g.perfect, *_scores(g), g.used, g.optimal, g.first_mistake) for g in grades]
    kinds = {"solved": "bool", "perfect": "bool"}
    kinds |= dict.fromkeys(["efficiency", "partial_credit"], "float64")
    kinds |= {"used": "int64", "optimal": "int64", "first_mistake": "Int64"}
    return pd.DataFrame(rows, columns=list(kinds)).astype(kinds)


def _scores(grade: fp.Grade) -> tuple[float, float]:
    """`efficiency` and `partial_credit`. This is quicker than reading the two properties."""
    if grade.solved:
        return grade.optimal / grade.used if grade.used else 1, 1
    return 0, max(0, grade.optimal - grade.remaining) / max(1, grade.optimal)


def _reply(moves: list[fp.Move]) -> str:
    """A language model's whole reply: a paragraph of thought, and a numbered answer."""
    thought = "The frog could hop_left first, but that leaves a white tile behind. " * 8
    steps = (f"{number}. {move.replace('_', ' ')}" for number, move in enumerate(moves, 1))
    return f"{thought}\n<answer>\n" + "\n".join(steps) + "\n</answer>"


def _replies(boards: list[str], attempts: list[list[fp.Move]]) -> None:
    grade = partial(fp.grade_many, threads=1, progress=False)
    replies = list(map(_reply, attempts))
    if grade(boards, replies) != grade(boards, attempts):
        raise AssertionError("the replies are not graded as their moves are")
    short, long = (_reply(["walk_right", "walk_left"] * pairs) for pairs in (1000, 10_000))
    t = _timed(
        replies=partial(grade, boards, replies),
        short=partial(grade, ["FB"], [short]),
        long=partial(grade, ["FB"], [long]),
    )
    row("`grade_many` on the same as whole replies", t["replies"] / len(boards))
    ceiling("a reply of 20,000 moves, over one of 2,000", t["long"], t["long"] / t["short"], 12)


def _hints(length: int) -> None:
    boards = pl.Series(fp.sample(length, 1_000_000, seed=1))
    t = _timed(
        solve=lambda: fp.solve_many(boards, None, threads=1, progress=False),
        hints=lambda: fp.hints_many(boards, threads=1, progress=False),
    )
    work = f"`hints_many` from polars at length {length}, over `solve_many`"
    ceiling(work, t["hints"] / len(boards), t["hints"] / t["solve"], 6)


def _grades() -> None:
    rng, boards = random.Random(1), pd.Series(fp.sample(20, 100_000, seed=1))
    attempts = [_attempt(board, rng) for board in boards]
    texts = pd.Series(list(map(" ".join, attempts)))
    grade = partial(fp.grade_many, boards, threads=1, progress=False)
    if not grade(attempts).equals(_graded_in_a_loop(boards, attempts)):
        raise AssertionError("the loop disagrees with grade_many")
    t = _timed(
        loop=partial(_graded_in_a_loop, boards, attempts),
        lists=partial(grade, attempts),
        texts=partial(grade, texts),
        places=partial(grade, [list(map(fp.MOVES.index, moves)) for moves in attempts]),
    )
    loop = t["loop"] / len(boards)
    speedup("a loop over `grade` at length 20, into pandas", loop, loop)
    speedup("`grade_many` on those lists of moves", t["lists"] / len(boards), loop, 10)
    speedup("`grade_many` on the same as strings", t["texts"] / len(boards), loop, 10)
    speedup(
        "on lists of integers, against names",
        t["places"] / len(boards),
        t["lists"] / len(boards),
        1,
    )
    _replies(boards.tolist()[:2000], attempts[:2000])


def _steps_in_a_loop(boards: list[str], attempts: list[list[fp.Move]]) -> dict[str, list[Any]]:
    rows = []
    for attempt, (board, moves) in enumerate(zip(boards, attempts, strict=True)):
        path = fp.play(board, moves)
        left = [fp.solve(each, None) for each in path]
        for step, move in enumerate(moves):
            wasted, hints = 1 + left[step + 1] - left[step], " ".join(fp.hints(path[step]))
            rows.append(
                (attempt, step, path[step], move, left[step], left[step + 1], wasted, hints)
            )
    names = ["attempt", "step", "board", "move", "optimal", "remaining", "wasted", "hints"]
    return dict(zip(names, map(list, zip(*rows, strict=True)), strict=True))


def _steps(length: int, count: int, marks: tuple[int | None, int | None]) -> None:
    """`marks` are the targets from lists and from polars."""
    rng, boards = random.Random(1), fp.sample(length, count, seed=1)
    attempts = [_attempt(board, rng) for board in boards]
    columns = pl.Series(boards), pl.Series(list(map(" ".join, attempts)))
    grade = partial(fp.grade_steps, threads=1, progress=False)
    if grade(boards, attempts) != _steps_in_a_loop(boards, attempts):
        raise AssertionError("the loop disagrees with grade_steps")
    t = _timed(
        loop=partial(_steps_in_a_loop, boards, attempts),
        lists=partial(grade, boards, attempts),
        polars=partial(grade, *columns),
        larger=partial(grade, boards * 10, attempts * 10),
    )
    each = {name: elapsed / sum(map(len, attempts)) for name, elapsed in t.items()}
    loop = each["loop"]
    speedup(f"a loop over `play`, `solve` and `hints` at length {length}, per step", loop, loop)
    speedup("`grade_steps` on those lists", each["lists"], loop, marks[0])
    speedup("the same from polars columns", each["polars"], loop, marks[1])
    ceiling("ten times the rows, over that", each["larger"] / 10, t["larger"] / t["lists"], 12)


def _targets() -> None:
    boards, targets = (fp.sample(100, 20_000, seed=seed) for seed in (1, 2))
    many = partial(fp.solve_many, boards, None, threads=1, progress=False)

    def loop(aims: list[str]) -> list[int]:
        return [fp.solve(s, None, target=t) for s, t in zip(boards, aims, strict=True)]

    # How fast one target is depends on where its frog is, so take the mean over several.
    shared = targets[:5]
    if many(targets=targets).tolist() != loop(targets):
        raise AssertionError("the loop disagrees with solve_many")
    t = _timed(
        loop=partial(loop, targets),
        each=partial(many, targets=targets),
        shared_loop=lambda: [loop([target] * len(boards)) for target in shared],
        shared=lambda: [many(targets=target) for target in shared],
        hints=partial(fp.hints_many, boards, targets=targets, threads=1, progress=False),
    )
    rows = len(boards)
    speedup(
        "a loop over `solve(s, None, target=t)` at length 100", t["loop"] / rows, t["loop"] / rows
    )
    speedup("`solve_many(targets=)`, one for each row", t["each"] / rows, t["loop"] / rows, 4)
    ceiling("`hints_many` with those, over that", t["hints"] / rows, t["hints"] / t["each"], 6)
    rows *= len(shared)
    speedup("`solve_many(targets=)`, one for all", t["shared"] / rows, t["shared_loop"] / rows, 8)


def batches() -> None:
    heading("Many at once, per row, on one thread")
    _hints(20)
    _hints(100)
    _grades()
    _steps(20, 10_000, (3, 5))
    _steps(100, 1000, (None, None))
    _targets()


def crosstab() -> None:
    features = ["frog", "blacks", "black_runs"]
    t = _timed(
        census=partial(fp.distribution, 24),
        one=partial(fp.crosstab, 24, "frog"),
        all=partial(fp.crosstab, 24, features),
    )
    elapsed, peak = process("-c", "import frogpuzzle; frogpuzzle.distribution(24)")
    heading("Cross tables at length 24, on every core, over `distribution(24)`")
    ceiling('`crosstab(24, "frog")`', t["one"], t["one"] / t["census"], 10)
    ceiling("by all three features", t["all"], t["all"] / t["census"], 10)
    row("a process for `distribution(24)`, and peak memory", elapsed, f"{peak:.3g} MB")
    elapsed, peak = process("-c", f"import frogpuzzle; frogpuzzle.crosstab(24, {features})")
    row("the same for all three features", elapsed, f"{peak:.3g} MB")
