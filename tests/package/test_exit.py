"""The interpreter exits quietly, wherever in the package a daemon thread is at that moment."""

import subprocess
import sys

import needs
import pytest

pytestmark = needs.child

# `pause` is where the thread is when the exit begins. `Slow` makes the exit last until it wakes.
SCRIPT = """
import sys, threading, time, warnings
import frogpuzzle as fp
from frogpuzzle import _core, hide_and_seek, two_coins

warnings.simplefilter("ignore")

class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(0.3)

is_inside = threading.Event()

def pause(*_, sleep=time.sleep, **__):
    is_inside.set()
    while True:
        sleep(0.001)

def slowly(first):
    yield first
    pause()

def failing(error):
    yield "walk_right"
    raise error

def tidy(item):
    try:
        yield item
        yield item
    finally:
        pause()

def subclass(method):
    return type("Odd", (str,), {{method: pause}})

def having(method):
    return type("Odd", (), {{method: pause}})()

class SlowNumpy:
    find_spec = staticmethod(lambda name, *_: pause() if name == "numpy" else None)

def work():
    {}

threading.Thread(target=work, daemon=True).start()
assert is_inside.wait(30)
time.slow = Slow()
"""

PLACES = {
    "a long call": "is_inside.set(); fp.distribution(32)",
    "boards": "fp.solve_many(slowly('F'))",
    "boards to write": "fp.io.write_boards(slowly('F'), sys.stdout)",
    "the start of a column": "fp.analyze(having('__iter__'))",
    "moves": "fp.play('FB', slowly('walk_right'))",
    "attempts": "fp.grade_many(['FB'], [slowly('walk_right')])",
    "a written attempt": "import re; re.compile = pause; fp.play('FB', 'Walk right')",
    "cleanup after a bad move": "fp.grade_many(['FB'], [tidy('jump')], errors='stop')",
    "cleanup after a bad board": "fp.solve_many(tidy(7))",
    "cleanup after a bad row": "two_coins.solve(tidy(7))",
    "cleanup after a bad grid": "two_coins.analyze([tidy(7)], errors='report')",
    "a board's finalizer": "fp.solve_many(subclass('__del__')('F') for _ in 'x')",
    "a row's finalizer": "two_coins.solve(subclass('__del__')('oo') for _ in 'x')",
    "a board's length": "fp.solve(subclass('__len__')('F')); pause()",
    "rows of a grid": "two_coins.solve(slowly('oo'))",
    "positions": "hide_and_seek.solve_many([having('__index__')], 1)",
    "an integer": "hide_and_seek.solve(having('__index__'), 1)",
    "an Arrow stream": "fp.solve_many(having('__arrow_c_stream__'))",
    "an attribute": "_core.board_lines(having('__getattr__'))",
    "progress": "_core.distribution(32, None, (None, pause))",
    "the import of numpy": "sys.meta_path.insert(0, SlowNumpy); fp.solve_many(['F'])",
    "an error": "fp.PuzzleError.__init__ = pause; fp.solve('X')",
    "an error's text": "fp.grade_many(['F'], [failing(TypeError(having('__str__')))])",
}


@pytest.mark.parametrize("work", PLACES.values(), ids=PLACES)
def test_exit_under_a_daemon_thread(work):
    command = [sys.executable, "-c", SCRIPT.format(work)]
    done = subprocess.run(command, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_long_call_from_a_finalizer_at_exit_is_answered(python):
    script = """
import os, time, frogpuzzle as fp

class Late:
    def __del__(self, solve=fp.solve, board="BW" * 4_000_000 + "F", write=os.write):
        write(1, b"%d" % (solve(board, None, target=board[::-1]) > 0))

time.late = Late()
"""
    assert python(script) == "1"
