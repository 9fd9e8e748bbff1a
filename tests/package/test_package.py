"""The installed package as a whole: its imports, its types, and what users store from it."""

import ast
import copy
import inspect
import io
import pickle
import platform
import shutil
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path
from typing import get_type_hints

import needs
import numpy as np
import pytest
from cases import KNOWN_BOARDS, KNOWN_CENSUS, ROOT, public_objects
from needs import pd, pl
from numpy.typing import NDArray

import frogpuzzle as fp

# The default columns of the releases whose tables are stored.
FIRST_COLUMNS = [
    "board",
    "length",
    "moves",
    "solutions",
    "best_first_moves",
    "detours",
    "min_flips",
]
FIRST_COLUMNS += ["black_runs", "inner_whites", "error"]


def raised(work, *arguments):
    with pytest.raises(fp.PuzzleError) as caught:
        work(*arguments)
    return caught.value


def results():
    return [
        fp.solve_path("FWBBWBW"),
        fp.grade("FBWB", ["walk_right"]),
        fp.distribution(6, 3),
        fp.two_coins.distribution("...."),
        fp.Picture("<svg/>", "nothing"),
        fp.analyze(["FBWB"], columns=FIRST_COLUMNS),
        fp.PuzzleError("cause"),
        raised(fp.solve_many, ["F", "FX"]),
        fp.TooLargeError("cause", 3),
    ]


def assert_same(restored, original):
    kind = dict if isinstance(original, dict) else type(original)
    assert (type(restored), str(restored)) == (kind, str(original))
    if isinstance(original, fp.Solution):
        assert (restored, restored.moves) == (original, original.moves)
    else:
        assert getattr(restored, "__dict__", {}) == getattr(original, "__dict__", {})


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_results_errors_and_functions_pickle(protocol):
    for value in [
        *results(),
        fp.two_coins.grade("oo", "up"),
        fp.show("BFW"),
        raised(fp.distribution, 99),
    ]:
        assert_same(pickle.loads(pickle.dumps(value, protocol)), value)
        assert_same(copy.deepcopy(value), value)
    for function in (fp.solve, fp.analyze, fp.two_coins.solve, fp.hide_and_seek.solve):
        assert pickle.loads(pickle.dumps(function, protocol)) is function


def test_pickles_of_the_first_release_still_open():
    stored = (ROOT / "tests/data/results-0.1.0.pickle").read_bytes()
    assert b"frogpuzzle._" not in stored
    for restored, original in zip(pickle.loads(stored), results(), strict=True):
        assert_same(restored, original)


def one_of_every_class():
    estimate = fp.Estimate(5, 80, [55.0, 17.0, 8.0], [0.0, 2.0, 0.0])
    return [*results(), estimate, fp.two_coins.grade("oo", "up")]


@pytest.mark.parametrize("release", ["0.3.0", "0.4.0", "0.5.0", "0.6.0"])
def test_pickles_of_every_class_still_open(release):
    stored = (ROOT / f"tests/data/results-{release}.pickle").read_bytes()
    assert b"frogpuzzle._" not in stored
    values = pickle.loads(stored)
    for restored, original in zip(values, one_of_every_class(), strict=True):
        assert_same(restored, original)
    classes = {value for _, value in public_objects() if inspect.isclass(value)}
    assert classes <= set(map(type, values)), "a new class needs a stored pickle"
    assert values[1].remaining == fp.solve("BFWB")


def test_a_pickled_sheet_still_prints_in_pages(tmp_path):
    stored = (ROOT / "tests/data/sheet-0.6.0.pickle").read_bytes()
    pickle.loads(stored).save(tmp_path / "sheet.html")
    assert (tmp_path / "sheet.html").read_text("utf-8").count("<svg") == 2


def test_a_key_and_grades_from_0_6_0_open_whole_and_gain_the_new_scores(tmp_path):
    stored = (ROOT / "tests/data/key-and-grades-0.6.0.pickle").read_bytes()
    key, frog, coins = pickle.loads(stored)
    key.save(tmp_path / "key.html")
    html = (tmp_path / "key.html").read_text("utf-8")
    assert (key.alt, html.count("<svg"), html.count(">hop-R</text>")) == ("Old key", 2, 8)
    assert frog == fp.grade("BWFBBW", "walk_right hop_left")
    assert coins == fp.two_coins.grade(["####", ".oo#", "####"], "left")
    assert (frog.efficiency, frog.partial_credit) == (0.5, 1)
    assert (coins.efficiency, coins.partial_credit) == (0, 0.5)


def test_changing_a_list_from_a_result_leaves_the_result_alone():
    changed = []
    for result, fresh in zip(one_of_every_class(), one_of_every_class(), strict=True):
        for name in dir(result):
            if name[0] != "_" and isinstance(items := getattr(result, name, None), list):
                items.append(items[0])
                assert getattr(result, name) == getattr(fresh, name) != items
                changed.append(name)
        assert str(result) == str(fresh)
    assert {"moves", "wasted", "counts", "errors"} <= set(changed)

    path = fp.solve_path("BWWBFBWWB")
    path.moves.reverse()
    assert fp.grade(path[0], path).perfect


def test_the_errors_are_value_errors():
    assert (
        fp.InvalidInputError.__mro__[1:3]
        == fp.TooLargeError.__mro__[1:3]
        == (fp.PuzzleError, ValueError)
    )


def test_importing_and_solving_load_nothing_else(python):
    script = """
import sys
before = set(sys.modules)
import frogpuzzle
frogpuzzle.solve("FBWB")
print(*sorted(set(sys.modules) - before))
frogpuzzle.two_coins.solve("oo"), frogpuzzle.hide_and_seek.solve(1, 2), frogpuzzle.solve_path("F")
frogpuzzle.distribution(4).mean, frogpuzzle.two_coins.distribution("..").std
print(*{"numpy", "tqdm", "matplotlib", "frogpuzzle._pictures.svg"} & set(sys.modules))
"""
    assert python(script) == "frogpuzzle frogpuzzle._core frogpuzzle._errors"


@pytest.mark.parametrize("module", [fp.io, fp.two_coins, fp.hide_and_seek])
def test_tab_completion_offers_only_public_names(module):
    assert dir(module) == sorted(module.__all__)


def test_every_listed_name_is_there():
    assert all(hasattr(fp, name) for name in dir(fp))
    assert set(fp.__all__) <= set(dir(fp))
    assert not hasattr(fp, "solve_everything")


@pytest.mark.parametrize("module", [fp.two_coins, fp.hide_and_seek])
def test_help_and_errors_show_public_names(module):
    assert module.solve.__module__.startswith(module.__name__)
    with pytest.raises(TypeError, match=r"^solve\(\) missing"):
        module.solve()


def test_imports_run_one_way():
    """This counts the imports inside functions too, and a name from a package as that package."""
    folder, imports = Path(fp.__file__).parent, {}
    for path in folder.rglob("*.py"):
        parts = path.relative_to(folder.parent).with_suffix("").parts
        found = imports[".".join(parts).removesuffix(".__init__")] = set()
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                found.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                source = resolve_name("." * node.level + (node.module or ""), ".".join(parts[:-1]))
                for alias in node.names:
                    inner = folder.parent.joinpath(*source.split("."), alias.name)
                    is_module = inner.is_dir() or any(inner.parent.glob(f"{alias.name}.*"))
                    found.add(f"{source}.{alias.name}" if is_module else source)
    assert "frogpuzzle._pictures.frog.path" in imports["frogpuzzle._frog.solution"]
    # This raises an error that names any cycle.
    TopologicalSorter(imports).prepare()


def test_every_type_hint_can_be_looked_up():
    for _, value in public_objects():
        get_type_hints(getattr(value, "fget", getattr(value, "func", value)))
    assert get_type_hints(fp.solve_many)["return"] == NDArray[np.int32]


def test_pydantic_can_validate_calls():
    pydantic = pytest.importorskip("pydantic")
    checked = pydantic.validate_call(config={"arbitrary_types_allowed": True})
    # It takes no compiled function, whatever its annotations.
    for name, value in public_objects():
        if inspect.isfunction(value) and "self" not in inspect.signature(value).parameters:
            assert checked(value), name
    for column in (list, pd.Series, pl.Series):
        assert checked(fp.solve_many)(column(["FBWB"]), targets="BBFB").tolist() == [1]
        table = checked(fp.analyze)(column(["FBWB"]))
        assert (type(table), list(table["moves"])) == (type(fp.analyze(column(["F"]))), [1])
    for seed in (int, lambda n: (n, 9), np.random.default_rng):
        assert checked(fp.sample)(9, 2, seed=seed(1)) == fp.sample(9, 2, seed=seed(1))
    file = io.StringIO()
    checked(fp.io.write_boards)(["fb"], file)
    assert list(checked(fp.io.read_boards)(io.StringIO(file.getvalue()))) == ["FB"]


@needs.child
@pytest.mark.slow
def test_a_users_script_type_checks_strictly(tmp_path):
    script = """
import frogpuzzle as fp
import numpy as np
import polars as pl
from typing import Any

packs = [fp.sample(9, 2, seed=(1, 9)), fp.sample(9, 2, seed=np.random.default_rng(1))]
moves: list[fp.Move] = fp.solve_moves("FBWB", None) + fp.solve_path("F", limit=None).moves
path: fp.Solution = fp.play("FBWB", moves)
wasted: list[int] = fp.grade(path[0], path.moves).wasted
total: int = fp.solve("F") + int(fp.solve_many(fp.sample(9, 2), threads=1)[0])
mean: float | None = fp.distribution(9).mean
svg: str = fp.show(path, animate=True).svg
presses: list[fp.two_coins.Press] | None = fp.two_coins.solve_path(fp.io.read_grid("grid.txt"))
seconds: int = fp.hide_and_seek.solve(*fp.io.read_positions("pair.txt"))
lists: dict[str, list[Any]] = fp.analyze(["F"])
frame: pl.DataFrame = fp.analyze(pl.Series(["F"]))

# Strict mode reports each of these comments unless the mistake beside it is caught.
fp.solve(b"F")  # type: ignore[arg-type]
fp.play("F", [1.5])  # type: ignore[list-item]
fp.solve_path("F").moves  # type: ignore[union-attr]
fp.solve_path("F", None, target="F").moves  # type: ignore[union-attr]
fp.analyze(["F"]).shape  # type: ignore[attr-defined]
fp.analyze(pl.Series(["F"])).iloc  # type: ignore[attr-defined]
fp.solve_all  # type: ignore[attr-defined]
"""
    (tmp_path / "user.py").write_text(script)
    mypy = [sys.executable, "-m", "mypy", "--strict", "user.py"]
    done = subprocess.run(mypy, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.skipif(
    platform.machine() != "x86_64" or not shutil.which("qemu-x86_64"),
    reason="needs qemu-x86_64 to pose as an older CPU",
)
@pytest.mark.parametrize("cpu", ["qemu64", "Nehalem"])
@pytest.mark.slow
def test_the_same_answers_on_a_cpu_without_avx2(cpu):
    old_python = ["qemu-x86_64", "-cpu", cpu, sys.executable]
    script = f"""
import frogpuzzle as fp
known = {KNOWN_BOARDS}
assert {{board: fp.solve(board, None) for board in known}} == known
assert fp.distribution(16).counts == {KNOWN_CENSUS[16]}
"""
    subprocess.run([*old_python, "-c", script], check=True)

    # The command reaches the batch kernel without numpy, which has its own demands on the CPU.
    judge = [*old_python, "-m", "frogpuzzle", "judge", "--limit", "none"]
    answers = subprocess.check_output(judge, input="\n".join([*KNOWN_BOARDS] * 80), text=True)
    assert list(map(int, answers.split()[1::2])) == [*KNOWN_BOARDS.values()] * 80
