"""Every example in the README, the manual and the docstrings runs and shows what it says."""

import doctest
import inspect
import io
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

import needs
import pytest
from cases import ROOT, public_objects

import frogpuzzle as fp

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]
OPTIONAL = {".plot(": "matplotlib", "import dask": "dask", "import resvg_py": "resvg_py"}
# Later examples on a page use what these make, so without them the whole page is skipped.
FRAMES = re.compile("pandas|polars")


class WithoutTypes(doctest.OutputChecker):
    """numpy prints the type of an array unless it is the default, which has 32 bits in Pyodide."""

    def check_output(self, want, got, flags):
        return super().check_output(
            *(re.sub(r", dtype=int\d\d", "", t) for t in (want, got)), flags
        )


def check_examples(texts, name, names):
    """A text that needs an absent library is left out, and the test then counts as skipped."""
    if not needs.HAS_FRAMES and any(map(FRAMES.search, re.findall(">>> .*", "\n".join(texts)))):
        pytest.skip("the examples need pandas or polars")
    checker = WithoutTypes() if needs.IS_PYODIDE else None
    absent = {sign: library for sign, library in OPTIONAL.items() if not find_spec(library)}
    left_out = {text: absent[sign] for text in texts for sign in absent if sign in text}
    usable = "\n".join(text for text in texts if text not in left_out)
    test = doctest.DocTestParser().get_doctest(usable, names, name, name, 0)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    failed, attempted = doctest.DocTestRunner(checker, verbose=False, optionflags=flags).run(test)
    assert failed == 0
    for library in left_out.values():
        pytest.skip(f"some examples need {library}")
    assert attempted > 0


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE
    )


@pytest.fixture(autouse=True)
def _scratch_folder(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", dict(public_objects()))
def test_every_public_name_has_an_example_that_runs(name):
    names = {name: getattr(fp, name) for name in fp.__all__}
    names.update(frogpuzzle=fp, sys=sys, StringIO=io.StringIO)
    check_examples([inspect.getdoc(dict(public_objects())[name])], name, names)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "pycon")], ids=lambda page: page.name
)
def test_python_examples(page):
    toy = blocks(ROOT / "docs/algorithm.md", "pycon") * ("#a-toy-table" in page.read_text("utf-8"))
    check_examples([*toy, *blocks(page, "pycon")], page.name, {})


@needs.child
@needs.posix("shell")
@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "console")], ids=lambda page: page.name
)
def test_shell_examples(page):
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]:
        line, _, expected = example.partition("\n")
        done = subprocess.run(
            line,
            shell=True,
            env={**os.environ, "PATH": path},
            text=True,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        assert done.stdout == expected, line


def test_the_stored_pictures_are_what_the_package_draws():
    check_examples(blocks(ROOT / "README.md", "pycon"), "README.md", {})
    assert (ROOT / "docs/attempt.svg").read_text() == Path("attempt.svg").read_text()
    assert (ROOT / "docs/solution.svg").read_text() == fp.show(fp.solve_path("BWWBFBWWB")).svg


@pytest.mark.slow
def test_the_table_of_lengths_is_true():
    text = (ROOT / "docs/difficulty.md").read_text("utf-8")
    rows = re.findall(r"^\| (\d+) \| ([\d.]+) \| (\d+) \| ([\d,]+) \|", text, re.MULTILINE)
    assert [row[0] for row in rows] == ["10", "20", "30", "50", "100"]
    for length, mean, most, count in rows:
        hardest = fp.hardest(int(length))
        assert (str(fp.solve(hardest[0], None)), f"{len(hardest):,}") == (most, count)
        if int(length) <= 30:
            assert f"{fp.distribution(int(length)).mean:.2f}" == mean
        else:
            moves = fp.solve_many(fp.sample(int(length), 200_000, seed=1))
            assert moves.mean() == pytest.approx(float(mean), abs=0.1)


def test_the_reference_lists_exactly_the_public_names():
    listed = re.findall(r"^- `([\w.]+)`: ", (ROOT / "docs/reference.md").read_text("utf-8"), re.M)
    public = [
        f"{module.__name__}.{name}".removeprefix("frogpuzzle.")
        for module in (fp, fp.io, fp.two_coins, fp.hide_and_seek)
        for name in module.__all__
        if not inspect.ismodule(getattr(module, name))
    ]
    assert sorted(listed) == sorted(public)


@pytest.mark.parametrize("parameter", ["threads", "progress", "seed", "errors"])
def test_a_common_parameter_is_described_in_the_same_words_everywhere(parameter):
    descriptions = [
        re.search(rf"(?m)^{parameter} : .*\n((?:    .*\n)+)", inspect.getdoc(value))[1]
        for _, value in public_objects()
        if inspect.isroutine(value) and parameter in inspect.signature(value).parameters
    ]
    assert len(descriptions) > 1 == len(set(descriptions))


def test_the_oldest_libraries_that_are_tried_are_those_that_are_claimed():
    project, manual = ((ROOT / n).read_text("utf-8") for n in ("pyproject.toml", "docs/solving.md"))
    tried = dict(re.findall(r'"(\w+)==([\d.]+?)(?:\.0)*"', project))
    required = re.findall(r'"(numpy|tqdm|webencodings|matplotlib)>=([\d.]+)"', project)
    stated = re.findall(r"(numpy|pandas|polars|pyarrow) ([\d.]*\d)", manual)[:4]
    assert len(required) == len(stated) == 4
    for library, version in required + stated:
        assert tried[library] == version.removesuffix(".0")
