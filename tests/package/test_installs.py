"""Each way to install gives a working package in a clean environment. Two of them compile it."""

import os
import subprocess

import pytest
from cases import ROOT

venv = pytest.importorskip("venv")
pytestmark = pytest.mark.installs

SOURCES = {
    "wheel": lambda: next((ROOT / "dist").glob("*.whl")),
    "sdist": lambda: next((ROOT / "dist").glob("*.tar.gz")),
    "git": lambda: f"git+{ROOT.as_uri()}",
}


@pytest.mark.parametrize("source", SOURCES.values(), ids=SOURCES)
def test_the_command_and_solve_run(source, tmp_path):
    def run(program, *arguments, **options):
        path = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin") / program
        return subprocess.check_output([path, *arguments], cwd=tmp_path, text=True, **options)

    venv.create(tmp_path / "env", with_pip=True)
    run("python", "-m", "pip", "install", source())
    assert run("frogpuzzle", "judge", input="FWBBWBW\n-\n") == "1. 2\n"
    script = "import frogpuzzle as fp; print(fp.solve('FWBBWBW'), fp.analyze(['F'])['moves'])"
    assert run("python", "-c", script) == "2 [0]\n"
