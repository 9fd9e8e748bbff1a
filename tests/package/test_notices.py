"""The package carries the licences and notices of the crates that are compiled into it."""

import json
import re
import subprocess
from importlib.metadata import distribution
from pathlib import Path

import needs
import pytest
from cases import ROOT

NOTICES = (ROOT / "notices/THIRD-PARTY-NOTICES.txt").read_text("utf-8")
LISTED = set(re.findall(r"^  ([\w-]+) (\d+\.\d+\.\d+)$", NOTICES, re.MULTILINE))
TARGETS = re.findall(r'"((?:x86_64|aarch64|wasm32)-.+)"', (ROOT / "notices/about.toml").read_text())


def cargo(*arguments):
    command = ["cargo", *arguments, "--locked", "--features=python"]
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def test_the_installed_package_has_them():
    (file,) = (f for f in distribution("frogpuzzle").files if f.name == "THIRD-PARTY-NOTICES.txt")
    assert file.read_text("utf-8") == NOTICES


def test_they_cover_every_platform_and_have_no_placeholder():
    assert "wasm32-unknown-emscripten" in TARGETS
    # The Apache licence's own appendix has such placeholders, in square brackets.
    assert not re.search("<year>|<copyright|<owner>", NOTICES, re.IGNORECASE)


@needs.child
@pytest.mark.slow
def test_they_are_not_stale():
    targets = [f"--target={target}" for target in TARGETS]
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", *targets)
    linked = set(re.findall(r"^(?!frogpuzzle )(\S+) v(\S+)", tree, re.MULTILINE))
    platforms = [f"--filter-platform={target}" for target in TARGETS]
    crates = json.loads(cargo("metadata", "--format-version=1", *platforms))["packages"]
    folders = {(c["name"], c["version"]): Path(c["manifest_path"]).parent for c in crates}
    assert linked <= LISTED <= set(folders), "regenerate them as CONTRIBUTING.md says"

    notices = [file for crate in linked for file in folders[crate].glob("NOTICE*")]
    assert notices
    for file in notices:
        assert file.read_text("utf-8").strip() in NOTICES, f"add {file.name} to about.toml"
