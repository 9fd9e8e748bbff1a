"""The row for Pyodide. As a program, this prints the time of `solve_many` for each board."""

import subprocess
import sys
from functools import partial
from pathlib import Path
from timeit import repeat

import frogpuzzle as fp

_ROOT = Path(__file__).resolve().parent.parent


def _time_in(*python: str) -> float:
    return float(subprocess.check_output([*python, "benches.browser"], cwd=_ROOT))


def pyodide() -> None:
    from measure import ceiling, heading, in_turns

    heading("In Pyodide under Node, warm, over one native thread")
    if not (_ROOT / ".venv-pyodide").exists():
        print("| skipped: run `python check.py --pyodide WHEEL` first | | | |")
        return
    pythons = {
        "native": [sys.executable, "-m"],
        "pyodide": ["node", "tests/pyodide/python.mjs", ".venv-pyodide"],
    }
    t = in_turns({name: partial(_time_in, *python) for name, python in pythons.items()}, rounds=3)
    ceiling(
        "`solve_many` on a list of 100-cell boards", t["pyodide"], t["pyodide"] / t["native"], 3
    )


if __name__ == "__main__":
    boards = fp.sample(100, 300_000, seed=1)
    print(min(repeat(partial(fp.solve_many, boards, threads=1), number=1, repeat=8)) / len(boards))
