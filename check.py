"""Runs the checks, in an environment of their own. Needs only Python and Rust."""

import argparse
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
DIST = ROOT / "dist"
PYODIDE = "314"
QUICK = "not slow and not installs"
SIDE_BY_SIDE = ("--numprocesses=2", "--dist=loadfile")


def run(*command: str | Path, **variables: str) -> None:
    print("$", *command, flush=True)
    subprocess.run(command, cwd=ROOT, env={**os.environ, **variables}, check=True)


def environment(interpreter: str, name: str, group: str) -> Path:
    """Makes or updates a virtual environment, and returns its Python."""
    folder = ROOT / f".venv-{name}"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        run(interpreter, "-m", "venv", folder)
    run(python, "-m", "pip", "install", "--quiet", "pip>=25.1")
    run(python, "-m", "pip", "install", "--quiet", "--no-compile", "--group", group)
    return python


def install(python: Path, wheel: Path) -> None:
    run(python, "-m", "pip", "uninstall", "--quiet", "--yes", "frogpuzzle")
    run(python, "-m", "pip", "install", "--quiet", wheel)


def test(python: Path, chosen: str, *options: str) -> None:
    # The tests start hundreds of interpreters, which must not each compile the libraries afresh.
    caches = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(python.parents[1] / "pyc")}
    run(python, "-m", "pytest", "-q", "-m", chosen, *options, **caches)


def run_quick_tests(python: Path) -> None:
    test(python, QUICK, *SIDE_BY_SIDE)


def build_wheel(python: Path) -> Path:
    """Builds it from the source distribution, which shows that this lacks nothing."""
    shutil.rmtree(DIST, ignore_errors=True)
    # Its files all bear one fixed date, so cargo would take an earlier build of them for current.
    run("cargo", "clean", "--quiet", "--release", "--package", "frogpuzzle")
    build = ["build", "--release", "--locked", "--sdist", "--out"]
    maturin = python.with_name("maturin")
    run(maturin, *build, DIST, "--interpreter", python, CARGO_TARGET_DIR=str(ROOT / "target"))
    (wheel,) = DIST.glob("*.whl")
    return wheel


def check_package() -> tuple[Path, Path]:
    """Returns the wheel, and a Python that has it."""
    python = environment(sys.executable, "check", "check")
    run(python, "-m", "ruff", "format", "--check")
    run(python, "-m", "ruff", "check")
    wheel = build_wheel(python)
    install(python, wheel)
    return wheel, python


def build_site(python: Path) -> None:
    """Any warning fails it, such as one for a broken link or an incomplete docstring."""
    run(python, "-m", "pip", "install", "--quiet", "--no-compile", "--group", "site")
    options = ["--fail-on-warning", "--fresh-env", "--quiet", "--conf-dir=docs"]
    run(python, "-m", "sphinx", *options, ".", "site/html")


def check_the_rest(python: Path, wheel: Path) -> None:
    build_site(python)
    clippy = ["cargo", "clippy", "--locked", "--workspace", "--all-targets", "--all-features"]
    run(*clippy, "--", "--deny", "warnings", PYO3_PYTHON=sys.executable)
    run(python, "-m", "mypy")
    run(python, "-m", "mypy.stubtest", "--mypy-config-file", "pyproject.toml", "frogpuzzle._core")
    run(python, "-m", "abi3audit", "--strict", wheel)
    test(python, "slow", *SIDE_BY_SIDE)
    test(python, "installs")


def check_pyodide(wheel: Path) -> None:
    """Tests a wheel for Pyodide under Node, and then in a page in Chromium."""
    python, folder = environment(sys.executable, "check", "check"), ROOT / ".venv-pyodide"
    shutil.rmtree(folder, ignore_errors=True)
    run("npm", "install", "--silent", "--prefix", folder, f"pyodide@{PYODIDE}")
    platform = wheel.stem.rpartition("-")[2]
    target = ["--quiet", "--only-binary=:all:", "--python-version=3.14", f"--platform={platform}"]
    packages: list[str | Path] = [wheel, "hypothesis", "micropip", "pytest", "tabulate"]
    run(python, "-m", "pip", "download", *target, "--dest", folder / "wheels", *packages)
    local: list[str | Path] = ["--no-index", "--no-compile", "--find-links", folder / "wheels"]
    run(python, "-m", "pip", "install", *target, *local, "--target", folder / "packages", *packages)
    run("node", "tests/pyodide/python.mjs", folder, "pytest", "-q", "-m", QUICK)
    test(python, "installs", "tests/pyodide")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("others", nargs="*", metavar="PYTHON", help="test the wheel on these too")
    parser.add_argument("--oldest", metavar="PYTHON", help="and on this, with the oldest libraries")
    parser.add_argument("--all", action="store_true", help="add the slower checks")
    parser.add_argument("--pyodide", metavar="WHEEL", type=Path, help="test only this wheel")
    arguments = parser.parse_args()
    if not (ROOT / "proofs/Cargo.toml").exists():
        sys.exit("The checks need the git checkout, since a source distribution lacks proofs/.")
    if arguments.pyodide:
        return check_pyodide(arguments.pyodide.resolve())
    start = time.monotonic()

    with ThreadPoolExecutor() as pool:
        package = pool.submit(check_package)
        run("cargo", "fmt", "--all", "--check")
        run("cargo", "test", "--locked", "--workspace", "--test", "core", "--test", "proofs")
    wheel, python = package.result()
    run_quick_tests(python)
    print(f"The quick checks passed in {time.monotonic() - start:.0f} s.", flush=True)

    others = [(interpreter, "test") for interpreter in arguments.others]
    if arguments.oldest:
        others.append((arguments.oldest, "oldest"))
    for interpreter, group in others:
        version = subprocess.check_output([interpreter, "--version"], text=True).split()[1]
        other = environment(interpreter, f"{group}-{version}", group)
        install(other, wheel)
        run_quick_tests(other)
    if arguments.all:
        check_the_rest(python, wheel)
        print(f"All checks passed in {time.monotonic() - start:.0f} s.")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"Failed: {' '.join(map(str, error.cmd))}")
