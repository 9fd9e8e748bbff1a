"""Runs every check, in an environment of its own. Needs only Python and Rust."""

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


def test(python: Path) -> None:
    # These watch the clock, so they get the machine to themselves.
    alone = "tests/test_interrupts.py"
    # The tests start hundreds of interpreters, which must not each compile the libraries afresh.
    caches = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(python.parents[1] / "pyc")}
    pytest = [str(python), "-m", "pytest", "-q"]
    run(*pytest, "--ignore", alone, "--numprocesses=2", "--dist=loadfile", **caches)
    run(*pytest, alone, **caches)


def check_rust() -> None:
    run("cargo", "fmt", "--check")
    clippy = ["cargo", "clippy", "--locked", "--all-targets", "--features", "python"]
    run(*clippy, "--", "--deny", "warnings", PYO3_PYTHON=sys.executable)
    run("cargo", "test", "--locked", "--test", "core")


def build_wheel(python: Path) -> Path:
    """Builds it from the source distribution, which shows that this lacks nothing."""
    shutil.rmtree(DIST, ignore_errors=True)
    build = ["build", "--release", "--locked", "--sdist", "--out"]
    # Zig links against an old glibc, so that the wheel runs on old systems too.
    portable = ["--zig", "--compatibility", "manylinux2014"] if sys.platform == "linux" else []
    variables = {
        "CARGO_TARGET_DIR": str(ROOT / "target"),
        "PATH": os.pathsep.join([str(python.parent), os.environ["PATH"]]),
    }
    run(python.with_name("maturin"), *build, DIST, *portable, "--interpreter", python, **variables)
    (wheel,) = DIST.glob("*.whl")
    return wheel


def check_package() -> tuple[Path, Path]:
    """Checks the Python source and the wheel. Returns the wheel, and a Python that has it."""
    python = environment(sys.executable, "check", "check")
    run(python, "-m", "ruff", "format", "--check")
    run(python, "-m", "ruff", "check")
    run(python, "-m", "mypy")
    wheel = build_wheel(python)
    install(python, wheel)
    run(python, "-m", "abi3audit", "--strict", wheel)
    run(python, "-m", "mypy.stubtest", "--mypy-config-file", "pyproject.toml", "frogpuzzle._core")
    return wheel, python


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("others", nargs="*", metavar="PYTHON", help="test the wheel on these too")
    parser.add_argument("--installs", action="store_true", help="also try each way to install")
    parser.add_argument("--oldest", metavar="PYTHON", help="and on this, with the oldest libraries")
    arguments = parser.parse_args()
    start = time.monotonic()

    with ThreadPoolExecutor() as pool:
        package = pool.submit(check_package)
        check_rust()
    wheel, python = package.result()
    test(python)
    print(f"The usual checks passed in {time.monotonic() - start:.0f} s.", flush=True)

    if arguments.installs:
        run(python, "-m", "pytest", "-q", "-m", "installs")
    others = [(interpreter, "test") for interpreter in arguments.others]
    for interpreter, group in others + [(arguments.oldest, "oldest")] * bool(arguments.oldest):
        version = subprocess.check_output([interpreter, "--version"], text=True).split()[1]
        other = environment(interpreter, f"{group}-{version}", group)
        install(other, wheel)
        test(other)
    print(f"All checks passed in {time.monotonic() - start:.0f} s.")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"Failed: {' '.join(map(str, error.cmd))}")
