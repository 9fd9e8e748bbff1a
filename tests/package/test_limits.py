"""Each documented limit at its size, and far past it. On Linux, under a memory cap."""

import re
import subprocess
import sys

import needs
import pytest
from cases import ROOT, corridor

import frogpuzzle as fp

CAPPED = """
import itertools, sys, time
import numpy, frogpuzzle as fp
{setup}
if sys.platform == "linux":
    import resource
    size = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (size + {megabytes} * 10**6,) * 2)
start = time.process_time()
try:
    print({call})
except fp.TooLargeError as error:
    print("refused" if time.process_time() - start < 10 else "slow", error)
"""

HUGE = "s = 'F'.ljust(10**9, 'B')"
HUGE_ARRAY = "cells = numpy.broadcast_to('.', (10_000, 10_000))"
LONGEST = "s, = fp.sample(10**7, 1, seed=1)"
GRIDS = f"sys.path.append({str(ROOT / 'tests')!r}); from cases import corridor, room"
ENDLESS = """
import io
class Zeros(io.RawIOBase):
    readable, readinto = lambda _: True, lambda _, buffer: io.BytesIO(bytes(999)).readinto(buffer)
file = io.BufferedReader(Zeros())
"""


@pytest.mark.parametrize(
    ("setup", "call", "advice"),
    [
        ("s = 'F' + 'B' * 10**7", "fp.solve(s)", "10,000,000 cells"),
        (HUGE, "fp.solve_moves(s)", "10,000,000 cells"),
        ("s = 'é' * 10**9", "fp.solve('F', target=s)", "10,000,000 cells"),
        (HUGE, "fp.solve_many(['F'] + [s] * 1000)", "row 1: a board may have at most 10,000,000"),
        (LONGEST, "fp.solve_path(s, None)", "solve_moves"),
        (LONGEST, "fp.play(s, [])", "solve_moves"),
        ("", "fp.play('F' + 'B' * 9999, ['walk_right', 'walk_left'] * 10**6)", "solve_moves"),
        ("", "fp.play('FB', itertools.cycle(['walk_right', 'walk_left']))", "at most"),
        (LONGEST, "fp.grade(s, ['walk_right', 'walk_left'] * 10**5)", "grade fewer moves"),
        (LONGEST, "fp.gallery([s] * 1000)", "400,000 cells"),
        (LONGEST, "fp.all_solutions(s)", "solve_moves"),
        (LONGEST, "fp.random_solution(s)", "solve_moves"),
        ("", "fp.distribution(33)", "executor.*limit.*estimate"),
        ("", "fp.distribution(10**30)", "10,000,000 cells"),
        ("", "fp.distribution(1001, 12)", "to length 1,000"),
        ("", "fp.distribution(100, 14)", "at most 13"),
        (
            "from concurrent.futures import Executor",
            "fp.distribution(49, executor=Executor())",
            "48 on an executor",
        ),
        ("", "fp.hardest(129)", "length 128"),
        ("", "fp.estimate(129)", "length 128"),
        ("", "fp.estimate(50, effort=10**9)", "at most 10,000"),
        ("", "fp.boards(33, moves=20)", "length 32"),
        ("", "fp.sample(100, 10**12)", "10,000,000 boards"),
        ("", "fp.sample(10**7, 10**6)", "1,000,000,000 cells"),
        ("", "fp.sample(10**6, 1, moves=5)", "length 10,000"),
        (
            "",
            "fp.two_coins.solve(['oo' + '.' * 10**5] + ['.' * (10**5 + 2)] * 10**5)",
            "1,000,000 cells",
        ),
        ("", "fp.two_coins.solve(itertools.repeat('..'))", "1,000,000 cells"),
        ("s = '.' * 10**9", "fp.two_coins.solve(s)", "1,000,000 cells"),
        (HUGE_ARRAY, "fp.two_coins.solve(cells)", "1,000,000 cells"),
        (HUGE_ARRAY, "fp.two_coins.solve_many(cells[None])", "1,000,000 cells"),
        (HUGE_ARRAY, "fp.two_coins.gallery([cells])", "1,000,000 cells"),
        ("", "fp.play('FB', numpy.broadcast_to(1, 10**9))", "30,000,000 moves"),
        (
            f"g = [row[0] * 300_000 + row for row in {corridor(2)}]",
            "fp.two_coins.distribution(g)",
            "work limit",
        ),
        *(
            (GRIDS, f"fp.two_coins.{call}", advice)
            for call, advice in [
                ("count_solutions(room(1000))", "work limit"),
                ("hardest(corridor(300_000))", "work limit"),
                ("hardest(['.#' * 10**5])", "placements"),
                ("placements(corridor(300_000), presses=10**5)", "work limit"),
                ("gallery([room(1000)] * 1000)", "400,000 cells"),
                ("analyze([room(1000)])", "work limit"),
                ("analyze([itertools.repeat('..')])", "1,000,000 cells"),
                ("play('oo', ['up'] * 10**7)", "1,000,000 presses"),
                ("grade_many(['oo'], ['U' * 10**7])", "1,000,000 presses"),
                ("hints('oo', ['up'] * 10**7)", "1,000,000 presses"),
                ("generate(10**6, 10**6, 1, presses=5)", "2,500 cells"),
                ("generate(8, 8, 10**9, presses=5)", "100,000 grids"),
            ]
        ),
        ("", "fp.hide_and_seek.solve_path(10**7, 0)", "10,000,000 positions"),
        ("", "fp.hide_and_seek.solve_path(2**63 - 1, 0)", "10,000,000 positions"),
        ("import io", "fp.io.read_grid(io.StringIO('99999999 99999999'))", "1,000,000 cells"),
        *(
            pytest.param("", call, "line 1: a line may have", marks=needs.posix("devices"))
            for call in (
                "next(fp.io.read_boards('/dev/zero'))",
                "fp.io.read_positions(open('/dev/zero'))",
            )
        ),
        (ENDLESS, "next(fp.io.read_boards(file))", "line 1: a line may have"),
        (ENDLESS, "fp.io.read_positions(io.TextIOWrapper(file))", "line 1: a line may have"),
    ],
)
@pytest.mark.slow
def test_far_past_a_limit_is_a_quick_refusal(python, setup, call, advice):
    assert re.match(
        f"refused .*{advice}", python(CAPPED.format(setup=setup, call=call, megabytes=300))
    )


@pytest.mark.parametrize(
    ("setup", "call", "megabytes"),
    [
        (LONGEST, "fp.solve(s, None) > 9 * 10**6", 50),
        (LONGEST, "len(fp.solve_moves(s, None)) == fp.solve(s, None)", 1000),
        (LONGEST, "len(fp.solve_moves(s, None, target=s[::-1])) > 10**7", 1500),
        (
            "s, = fp.sample(20_000, 1, seed=1)",
            "len(fp.solve_path(s, None)) == fp.solve(s, None) + 1",
            600,
        ),
        ("", "None not in fp.analyze(fp.sample(100, 1000, seed=1))['solutions']", 400),
        (
            "s, = fp.sample(10**5, 1, seed=1)",
            "fp.analyze([s], errors='report')['detours'][0] > 0",
            30,
        ),
        # Periodic boards have the widest lattices.
        (
            "s = 'WWBBBBWW' * 40_000 + 'F' + 'WWBBBBWW' * 85_000",
            "all(fp.analyze([s], errors='report')['error'])",
            100,
        ),
        (LONGEST, "fp.count_solutions(s) > 2**10**6", 800),
        ("", "fp.distribution(30).beyond == 0", 400),
        ("", "len(fp.hardest(128)) == 1962", 500),
        ("", "len(fp.distribution(1000, 13).counts) == 13", 400),
        ("", "len(fp.sample(1000, 1, moves=11)) == 1", 500),
        ("", "len(fp.hide_and_seek.solve_path(10**7 - 1, 0)) == 10**7", 700),
    ],
)
@pytest.mark.slow
def test_at_a_limit_is_answered(python, setup, call, megabytes):
    assert python(CAPPED.format(setup=setup, call=call, megabytes=megabytes)) == "True"


@pytest.mark.parametrize("side", [64, 1000])
def test_a_winding_grid_with_no_cut_off(side):
    rows = ["#" * side]
    for turn in range(side // 2 - 1):
        rows += ["#" + "." * (side - 2) + "#", ("#." + "#" * (side - 2))[:: 1 if turn % 2 else -1]]
    rows[1] = "#oo" + rows[1][3:]
    presses = fp.two_coins.solve_path(rows, None)
    assert len(presses) >= "".join(rows).count(".")
    assert "one coin falls" in fp.two_coins.show(rows, presses).alt
    if side == 64:
        assert fp.two_coins.distribution(rows).counts[len(presses)] > 0


@needs.memory_cap
@pytest.mark.parametrize(
    "call",
    [
        "fp.solve_many(itertools.repeat('F'))",
        "fp.two_coins.analyze(itertools.repeat('oo'))",
        "fp.analyze(['F' + 'BW' * 9 + 'B'] * 10**6, columns=['solutions'])",
        "fp.analyze(['F'] * 2 * 10**6)",
        "fp.sample(100, 10**7)",
        "fp.sample(100, 10**6)",
        "fp.sample(22, 10**6, moves=14)",
        "fp.sample(1000, 1, moves=11)",
        "fp.play('FB', ['walk_right', 'walk_left'] * 2 * 10**6)",
        "fp.grade('FB', 'walk_right walk_left'.split() * 4 * 10**6)",
        "fp.solve_moves(fp.sample(10**7, 1)[0], None)",
        "fp.count_solutions(fp.sample(10**7, 1)[0])",
        "fp.hide_and_seek.solve_path(10**7 - 1, 0)",
        "fp.two_coins.play(['#' * 302, '#' + '.' * 298 + 'oo#'], 'L R ' * 500_000)",
        "fp.two_coins.solve_path('.' * 999_997 + 'oo#', None)",
    ],
)
def test_want_of_memory_raises_instead_of_aborting(python, call):
    setup = f"""
def exhausted():
    try:
        {call}
    except MemoryError:
        return True
"""
    assert python(CAPPED.format(setup=setup, call="exhausted()", megabytes=120)) == "True"


@needs.pyodide
@pytest.mark.parametrize(
    "call",
    [
        lambda: fp.sample(100, 10**7),
        lambda: fp.analyze(["F"] * 16_000_000),
        lambda: fp.play("F" + "B" * 39, ["walk_right", "walk_left"] * 15_000_000),
    ],
    ids=["sample", "analyze", "play"],
)
def test_a_request_past_a_32_bit_address_space_is_an_error(call):
    with pytest.raises(MemoryError):
        call()
    assert fp.solve("FBWB") == 1


@needs.child
@needs.memory_cap
@pytest.mark.parametrize("name", ["judge", "analyze", "two-coins", "hide-and-seek"])
def test_the_command_refuses_an_endless_line(name):
    capped = f"ulimit -v 1000000; exec '{sys.executable}' -m frogpuzzle {name} /dev/zero"
    done = subprocess.run(["sh", "-c", capped], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "/dev/zero, line 1: a line may have at most 20,000,000 characters" in done.stderr
