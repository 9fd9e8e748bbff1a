"""Timing, the compiled baselines, and the table's lines."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import IO, TypeVar

ROOT = Path(__file__).resolve().parent.parent
_MOMENT = 0.1

_Name = TypeVar("_Name")

# A child starts out with its parent's peak memory, so a small go-between starts the real one.
_MEASURE_CHILD = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
unit = 1 if sys.platform == "darwin" else 1024
print(time.perf_counter() - start, peak * unit, file=sys.stderr)
"""


def seconds(work: Callable[[], object]) -> float:
    """The quickest of as many runs as fit in a moment."""
    times: list[float] = []
    while sum(times) < _MOMENT:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def in_turns(timings: Mapping[_Name, Callable[[], float]], rounds: int = 7) -> dict[_Name, float]:
    """The least of each timing, taken in turns so that a slow spell does not fall on just one."""
    taken = [{name: timing() for name, timing in timings.items()} for _ in range(rounds)]
    return {name: min(times[name] for times in taken) for name in timings}


def process(*arguments: str, output: IO[bytes] | None = None) -> tuple[float, float]:
    """The seconds and peak megabytes of a new Python process."""
    command = [sys.executable, "-c", _MEASURE_CHILD, sys.executable, *arguments]
    done = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, check=True)
    elapsed, peak = map(float, done.stderr.split())
    return elapsed, peak / 1e6


@cache
def _baselines() -> str:
    build = ["cargo", "bench", "--bench", "baselines", "--no-run", "--message-format=json", "-q"]
    messages = subprocess.run(build, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    artifacts = [json.loads(line) for line in messages.splitlines()]
    return next(
        str(a["executable"]) for a in artifacts if a.get("target", {}).get("kind") == ["bench"]
    )


def compiled(
    name: str, cases: Sequence[str], expected: Sequence[float], tolerance: float = 0
) -> float:
    """Seconds a case of a compiled baseline, which must give the package's answers."""
    times: list[float] = []
    while sum(times) < _MOMENT:
        elapsed, *answers = subprocess.check_output(
            [_baselines(), name], input="\n".join(cases), text=True
        ).split()
        if any(abs(int(a) - b) > tolerance for a, b in zip(answers, expected, strict=True)):
            raise AssertionError(f"the baseline {name} disagrees with the package")
        times.append(float(elapsed))
    return min(times) / len(cases)


def duration(elapsed: float) -> str:
    for unit, size in (("s", 1), ("ms", 1e-3), ("µs", 1e-6)):
        if elapsed >= size:
            return f"{elapsed / size:.3g} {unit}"
    return f"{elapsed * 1e9:.3g} ns"


def heading(title: str) -> None:
    print(f"\n### {title}\n\n| work | time | result | target |\n| --- | ---: | ---: | --- |")


def row(work: str, elapsed: float, result: str = "", target: str = "", met: bool = True) -> None:
    print(
        f"| {work} | {duration(elapsed)} | {result} | {target}{'' if met else ' **missed**'} |",
        flush=True,
    )


def speedup(work: str, elapsed: float, baseline: float, target: float | None = None) -> None:
    ratio = baseline / elapsed
    shown = f"{ratio:,.0f}x" if ratio >= 100 else f"{ratio:.3g}x"
    row(work, elapsed, shown, f"{target:,}x" if target else "", ratio >= (target or 0))


def ceiling(work: str, elapsed: float, value: float, most: float, unit: str = "x") -> None:
    row(work, elapsed, f"{value:.3g}{unit}", f"at most {most:,}{unit}", value <= most)
