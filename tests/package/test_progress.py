import io
import sys
import threading
from math import inf
from types import SimpleNamespace

import numpy as np
import pytest

import frogpuzzle as fp
from frogpuzzle import _core


def long_work(progress):
    return fp.distribution(26, threads=1, progress=progress)


@pytest.mark.parametrize(
    ("progress", "is_terminal", "patience", "shown"),
    [
        (True, False, inf, True),
        (False, True, 0, False),
        (None, False, 0, False),
        (None, True, inf, False),
        (None, True, 0, True),
    ],
)
def test_progress_shows_on_long_work_in_a_terminal_or_when_forced(
    capsys, monkeypatch, progress, is_terminal, patience, shown
):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    monkeypatch.setattr("frogpuzzle._progress._PATIENCE_SECONDS", patience)
    long_work(progress)
    output, errors = capsys.readouterr()
    assert (output, "distribution:" in errors) == ("", shown)
    # Only a bar that was asked for stays.
    assert errors.rpartition("\r")[2].startswith("distribution: 100%") == bool(progress)


def closed():
    stream = io.StringIO()
    stream.close()
    return stream


def full(*_):
    raise OSError(28, "No space left on device")


@pytest.mark.parametrize(
    "stream",
    [
        None,
        closed(),
        SimpleNamespace(write=len, flush=int),
        SimpleNamespace(write=full, flush=full, isatty=lambda: True),
    ],
    ids=["absent", "closed", "bare", "full"],
)
@pytest.mark.parametrize("progress", [None, True])
def test_a_bar_never_fails_the_work(monkeypatch, stream, progress):
    monkeypatch.setattr(sys, "stderr", stream)
    assert fp.solve_many(["FBWB"], progress=progress).tolist() == [1]


def test_the_bar_of_an_estimate_only_rises_and_roughly_with_the_time():
    # The core reports at even intervals.
    shares = []
    _core.estimate(50, bytes(32), 1, (1, shares.append))
    assert shares == sorted(shares)
    assert shares == pytest.approx(np.linspace(0, 1, len(shares)), abs=0.3)


@pytest.mark.parametrize("kernel", ["ipykernel.iostream", "pyodide_kernel.display"])
@pytest.mark.parametrize("progress", [None, True])
def test_in_a_notebook_only_a_bar_that_was_asked_for_stays(monkeypatch, progress, kernel):
    shown = []

    def display(content, **_):
        shown.append(content.get("text/plain"))
        return SimpleNamespace(update=display)

    stream = type("OutStream", (io.StringIO,), {"__module__": kernel})()
    monkeypatch.setattr(sys, "stderr", stream)
    monkeypatch.setitem(sys.modules, "IPython.display", SimpleNamespace(display=display))
    monkeypatch.setattr("frogpuzzle._progress._PATIENCE_SECONDS", 0)
    long_work(progress)
    assert (stream.getvalue(), shown[0][:13]) == ("", "distribution:")
    assert shown[-1].startswith("distribution: 100%") if progress else shown[-1] == ""


def test_bars_leave_no_threads_behind():
    before = set(threading.enumerate())
    for _ in range(20):
        fp.solve_many(["F"], progress=True)
    assert set(threading.enumerate()) <= before


def test_a_bar_leaves_the_start_method_open(python):
    script = """
import multiprocessing, frogpuzzle
frogpuzzle.solve_many(["F"], progress=True)
print(multiprocessing.get_start_method(allow_none=True))
"""
    assert python(script) == "None"
