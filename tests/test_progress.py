import io
import sys
from math import inf
from types import SimpleNamespace

import pytest

import frogpuzzle as fp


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
