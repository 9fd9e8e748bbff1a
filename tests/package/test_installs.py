"""Each way to install gives a working package in a clean environment. Two of them compile it."""

import os
import re
import subprocess
import sys
import tarfile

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
        folder = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
        activated = {**os.environ, "PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}
        command = [folder / program, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=activated, text=True, **options)

    venv.create(tmp_path / "env", with_pip=True)
    options = []
    if source is SOURCES["sdist"]:
        # This one is built by the oldest maturin that the package allows, and git by the newest.
        oldest = re.search(r'"maturin>=([\d.]+)', (ROOT / "pyproject.toml").read_text("utf-8"))[1]
        run("python", "-m", "pip", "install", f"maturin=={oldest}")
        options = ["--no-build-isolation"]
    run("python", "-m", "pip", "install", *options, source())
    assert run("frogpuzzle", "judge", input="FWBBWBW\n-\n") == "1. 2\n"
    script = "import frogpuzzle as fp; print(fp.solve('FWBBWBW'), fp.analyze(['F'])['moves'])"
    assert run("python", "-c", script) == "2 [0]\n"


def test_check_py_says_that_it_needs_the_git_checkout(tmp_path):
    with tarfile.open(SOURCES["sdist"]()) as archive:
        (script,) = (name for name in archive.getnames() if name.endswith("/check.py"))
        assert not any("/proofs/Cargo.toml" in name for name in archive.getnames())
        (tmp_path / "check.py").write_bytes(archive.extractfile(script).read())
    done = subprocess.run([sys.executable, tmp_path / "check.py"], capture_output=True, text=True)
    assert (done.returncode, "git checkout" in done.stderr) == (1, True)
