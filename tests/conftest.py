import os
import subprocess
import sys

import needs
import pytest
from hypothesis import settings

os.environ["MPLBACKEND"] = "Agg"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
# For a long hunt: pytest --hypothesis-profile=fuzz
settings.register_profile("fuzz", max_examples=20_000, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        if {"python", "command"} & set(item.fixturenames):
            item.add_marker(needs.child)
        if item.get_closest_marker("slow"):
            item.add_marker(needs.speed)


@pytest.fixture
def python(tmp_path):
    """Runs a script in a new interpreter, and gives what it printed."""

    def run(script, timeout=120):
        path = tmp_path / "script.py"
        path.write_text(script, "utf-8")
        done = subprocess.run(
            [sys.executable, path], capture_output=True, text=True, timeout=timeout
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    return run


@pytest.fixture
def command(tmp_path):
    """Runs the command in a scratch folder, and gives its exit code, output and errors."""

    def run(*arguments, stdin=b""):
        done = subprocess.run(
            [sys.executable, "-m", "frogpuzzle", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            cwd=tmp_path,
            timeout=60,
        )
        # Results end their lines alike everywhere, and messages as the platform does.
        errors = done.stderr.decode().replace(os.linesep, "\n")
        return done.returncode, done.stdout.decode(errors="surrogateescape"), errors

    return run
