"""Long calls stop on Ctrl-C, let other threads run, and survive forks and crowds."""

import hashlib
import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial

import needs
import numpy as np
import pytest
from cases import corridor, room

import frogpuzzle as fp

pytestmark = needs.threads

PRESS_AFTER, TURNS = 0.1, 2
# In units of `patience()`. Timers can be very late on a shared machine.
LATEST_PRESS = 3


@cache
def board(length):
    return fp.sample(length, 1, seed=1)[0]


@cache
def patience():
    """The work that a call may do after the signal: a few times one step that has no check."""
    longest, start = board(10**7), time.thread_time()
    fp.solve(longest, None)
    return max(0.3, 4 * (time.thread_time() - start))


def press_ctrl_c():
    if os.name == "posix":
        os.kill(os.getpid(), signal.SIGINT)
    else:
        # What the console's own thread does.
        signal.raise_signal(signal.SIGINT)


def on_one_thread_pool():
    with ThreadPoolExecutor(1) as pool:
        fp.distribution(30, executor=pool)


class Stalled:
    """An executor with no workers, whose tasks fail after a long wait."""

    def submit(self, *_):
        future = Future()
        giving_up = threading.Timer(20, future.cancel)
        future.add_done_callback(lambda _: giving_up.cancel())
        giving_up.start()
        return future


# Each makes its input, and gives a call that runs for several times `PRESS_AFTER`.
LONG_CALLS = {
    "solve with a target": lambda: partial(fp.solve, board(10**7), None, target=board(10**7)[::-1]),
    "solve_moves": lambda: partial(fp.solve_moves, board(10**7), None),
    "solve_moves with a target": lambda: partial(
        fp.solve_moves, board(10**7), None, target=board(10**7)[::-1]
    ),
    "solve_many, long boards": lambda: partial(fp.solve_many, [board(10**7)] * 100, None),
    "solve_many, many boards": lambda: partial(fp.solve_many, [board(100)] * 30_000_000, None),
    "solve_many with targets": lambda: partial(
        fp.solve_many, [board(100)] * 10_000_000, None, targets=board(100)[::-1]
    ),
    "hints_many with targets, long boards": lambda: partial(
        fp.hints_many, [board(10**5)] * 1000, targets=board(10**5)[::-1]
    ),
    "hints_many": lambda: partial(fp.hints_many, [board(190)] * 5_000_000),
    "hints_many, long boards": lambda: partial(fp.hints_many, [board(10**6)] * 1000),
    "grade_many, long boards": lambda: partial(
        fp.grade_many, [board(10**6)] * 1000, ["walk_left walk_right"] * 1000
    ),
    "grade_many, long attempts": lambda: partial(
        fp.grade_many, [board(20)] * 10_000, [["walk_left", "walk_right"] * 10_000] * 10_000
    ),
    "grade_many, written answers": lambda: partial(
        fp.grade_many, ["FBWB"] * 10**6, ["<answer>Hop right</answer>"] * 10**6
    ),
    "grade, a long written answer": lambda: partial(fp.grade, "FB", "Walk-R walk-L " * 300_000),
    "grade_steps": lambda: partial(
        fp.grade_steps, [board(150)] * 300, [["walk_left", "walk_right"] * 10_000] * 300
    ),
    "grade_steps, a long board": lambda: partial(
        fp.grade_steps, [board(10**6)], [["walk_left", "walk_right"] * 500], columns=["hints"]
    ),
    "two_coins.grade_steps": lambda: partial(
        fp.two_coins.grade_steps, [room(500)], [["left", "right"] * 1000]
    ),
    "play": lambda: partial(fp.play, board(20_000), ["walk_left", "walk_right"] * 29_000),
    "count_solutions": lambda: partial(fp.count_solutions, board(10**7)),
    "count_solutions, a huge count": lambda: partial(fp.count_solutions, "F" + "BWWWWBBB" * 60_000),
    "grade": lambda: partial(fp.grade, board(10**6), ["walk_left", "walk_right"] * 900),
    "analyze": lambda: partial(fp.analyze, [board(100)] * 1_000_000),
    "analyze, a long board": lambda: partial(fp.analyze, [board(10**7)], errors="report"),
    "analyze, short boards": lambda: partial(fp.analyze, [board(20)] * 1_000_000),
    "success_chance": lambda: partial(fp.success_chance, [board(20)] * 100, lookahead=0, spare=14),
    "success_chance, a long lookahead": lambda: partial(
        fp.success_chance, [board(128)] * 1000, lookahead=8
    ),
    "distribution": lambda: partial(fp.distribution, 32),
    "distribution on an executor": lambda: on_one_thread_pool,
    "distribution on a stalled executor": lambda: partial(fp.distribution, 9, executor=Stalled()),
    "crosstab": lambda: partial(fp.crosstab, 32, "frog"),
    "hardest": lambda: partial(fp.hardest, 128),
    "estimate": lambda: partial(fp.estimate, 40, effort=100),
    "boards": lambda: partial(list, fp.boards(32, moves=34)),
    "sample": lambda: partial(fp.sample, 100, 10**7),
    "sample by chance": lambda: partial(fp.sample, 100, 10**7, moves=90),
    "sample by runs": lambda: partial(fp.sample, 10_000, 10**5, moves=5),
    "sample by search": lambda: partial(fp.sample, 10_000, 10**5, moves=9000, uniform=False),
    "two_coins.solve_many": lambda: partial(
        fp.two_coins.solve_many, [corridor(300_000)] * 10_000, None
    ),
    "two_coins.solve_many, from strings": lambda: partial(
        fp.two_coins.solve_many, ["\n".join(room(1000))] * 10_000
    ),
    "two_coins.analyze": lambda: partial(fp.two_coins.analyze, [room(40)] * 5000, errors="report"),
    "two_coins.grade_many": lambda: partial(
        fp.two_coins.grade_many, [room(40)] * 100_000, ["LULULURD"] * 100_000
    ),
    "two_coins.distribution": lambda: partial(fp.two_coins.distribution, corridor(9000)),
    "two_coins.count_solutions": lambda: partial(fp.two_coins.count_solutions, room(360)),
    "two_coins.placements": lambda: partial(deque, fp.two_coins.placements(room(100)), 0),
    "two_coins.hardest": lambda: partial(fp.two_coins.hardest, corridor(9000)),
    "two_coins.generate": lambda: partial(fp.two_coins.generate, 50, 50, 1000, presses=700),
    "two_coins.generate, mazes": lambda: partial(
        fp.two_coins.generate, 50, 50, 1000, presses=700, maze=True
    ),
    "hide_and_seek.solve_many": lambda: partial(
        fp.hide_and_seek.solve_many, np.arange(10**4)[:, None], np.arange(10**4) + 2**62
    ),
}


def work_until_stopped(call):
    """Presses Ctrl-C from another thread, and returns the work that the call does after that.

    Work is CPU time for each busy core, which stands still while other programs have the machine.
    The press comes only if the call lets that thread run, so a very late one is a failure too.
    """
    stop, at_the_press = threading.Event(), []

    def press_after_some_turns():
        for _ in range(TURNS):
            if stop.wait(PRESS_AFTER / TURNS):
                return
        at_the_press.append(time.process_time())
        press_ctrl_c()

    # A shell starts background jobs with Ctrl-C ignored.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    presser = threading.Thread(target=press_after_some_turns)
    start, start_on_the_clock = time.process_time(), time.monotonic()
    presser.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            call()
        busy = max(1, (time.process_time() - start) / (time.monotonic() - start_on_the_clock))
        assert (at_the_press[0] - start) / busy < PRESS_AFTER + LATEST_PRESS * patience()
        return (time.process_time() - at_the_press[0]) / busy
    finally:
        stop.set()
        presser.join()
        signal.signal(signal.SIGINT, previous)


@pytest.mark.parametrize("prepare", LONG_CALLS.values(), ids=LONG_CALLS)
def test_ctrl_c_stops_a_long_call_and_other_threads_run_meanwhile(prepare):
    assert work_until_stopped(prepare()) < patience()
    assert fp.solve_many(["FWBBWBW"]).tolist() == [2]


def test_a_call_that_never_looks_for_signals_would_fail_that():
    start = time.thread_time()
    hashlib.pbkdf2_hmac("sha256", b"", b"", 300_000)
    rounds = round(3 * patience() * 300_000 / (time.thread_time() - start))
    assert work_until_stopped(partial(hashlib.pbkdf2_hmac, "sha256", b"", b"", rounds)) > patience()


def threaded_work(seed):
    boards = fp.sample(100, 100_000, seed=seed)
    return int(fp.solve_many(boards, None).sum()), fp.distribution(23), fp.analyze(boards[:100])


@pytest.mark.filterwarnings("ignore:.*multi-threaded")
@pytest.mark.parametrize(
    "method",
    [pytest.param("fork", marks=needs.posix("fork")), pytest.param("spawn", marks=needs.child)],
)
def test_threaded_calls_work_in_a_child_after_the_parent_used_them(method):
    expected = [threaded_work(seed) for seed in range(2)]
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map_async(threaded_work, range(2)).get(60) == expected


def test_many_threads_at_once():
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(threaded_work, [1] * 8)) == [threaded_work(1)] * 8
