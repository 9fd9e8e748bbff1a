"""The example notebook runs, and its pictures appear in a real JupyterLab."""

import io
import json
import math
import os
import re
import secrets
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import needs
import pytest
from cases import ROOT

import frogpuzzle as fp

nbformat = pytest.importorskip("nbformat")
NotebookClient = pytest.importorskip("nbclient").NotebookClient
Image = pytest.importorskip("PIL.Image")
playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect

pytestmark = [needs.child, pytest.mark.slow]

STORED = ROOT / "docs/study.ipynb"
BROWSER = shutil.which("chromium") or shutil.which("chromium-browser")
IMAGES = '.jp-OutputArea-output img[src^="data:image/svg"]'
PLAYERS = ".jp-OutputArea-output svg[data-beat]"
FROG, COIN, PAPER = (0x74, 0xCC, 0x4E), (0xFF, 0xD2, 0x3F), (0xD5, 0xE6, 0xE4)
TWO_ANIMATIONS = """import frogpuzzle as fp
display(*[fp.show(fp.solve_path("BWWBFBWWB"), animate=True)] * 2)"""
GRADE_THE_GAME = """steps = fp.grade_steps(*zip(*log))
print("graded:", steps["attempt"], steps["wasted"])"""

needs_browser = pytest.mark.skipif(not BROWSER, reason="needs chromium on the PATH")


def outputs(notebook, kind):
    """Printed lines count as plain text."""
    found = (output for cell in notebook.cells for output in cell.get("outputs", []))
    bundles = (
        {"text/plain": output.text} if output.get("name") == "stdout" else output.get("data", {})
        for output in found
    )
    return [bundle[kind] for bundle in bundles if kind in bundle]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Where the notebook runs, beside the examples. It must leave nothing there."""
    shutil.copytree(ROOT / "examples", tmp_path_factory.getbasetemp() / "examples")
    return tmp_path_factory.mktemp("notebook")


@pytest.fixture(scope="module")
def executed(folder):
    notebook = nbformat.read(STORED, 4)
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("MPLBACKEND")
        NotebookClient(notebook, timeout=120, resources={"metadata": {"path": folder}}).execute()
    return notebook


def test_the_stored_notebook_is_small_and_current(executed, folder):
    for kind in ("image/svg+xml", "text/plain"):
        fresh, stored = ("".join(outputs(n, kind)) for n in (executed, nbformat.read(STORED, 4)))
        assert fresh == stored != ""
    assert any("a dict of 5 columns" in html for html in outputs(executed, "text/html"))
    assert len(outputs(executed, "image/png")) == 3
    assert STORED.stat().st_size < 450_000
    assert not list(folder.iterdir())


@pytest.fixture(scope="module")
def lab(executed, tmp_path_factory):
    """The address and token of a JupyterLab on loopback that keeps all its files in one folder."""
    folder = tmp_path_factory.mktemp("lab")
    homes = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"]
    token = secrets.token_hex()
    environment = {
        **os.environ,
        **dict.fromkeys(homes, str(folder / "home")),
        "JUPYTER_TOKEN": token,
    }
    for name in ("trusted", "untrusted"):
        executed.metadata["title"] = name
        nbformat.write(executed, folder / f"{name}.ipynb")
    cell = nbformat.v4.new_code_cell(TWO_ANIMATIONS)
    kernel = {"kernelspec": executed.metadata["kernelspec"]}
    nbformat.write(nbformat.v4.new_notebook(cells=[cell], metadata=kernel), folder / "new.ipynb")
    (game,) = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs/recipes.md").read_text("utf-8"))
    cells = list(map(nbformat.v4.new_code_cell, [game, GRADE_THE_GAME]))
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), folder / "game.ipynb")
    subprocess.run(
        [sys.executable, "-m", "nbformat.sign", "trusted.ipynb"],
        cwd=folder,
        env=environment,
        check=True,
    )

    settings = folder / "home/lab/user-settings/@jupyterlab"
    for name, values in {
        "apputils-extension/themes": {"adaptive-theme": True},
        "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
        "notebook-extension/tracker": {"windowingMode": "none"},
    }.items():
        path = settings / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values))

    options = ["--ip=127.0.0.1", "--port=0", "--no-browser", "--allow-root"]
    offline = ["--LabApp.extension_manager=readonly", "--LabApp.news_url=None"]
    command = [sys.executable, "-m", "jupyterlab", *options, *offline]
    with subprocess.Popen(command, cwd=folder, env=environment) as server:
        try:
            deadline = time.monotonic() + 60
            while not (
                found := [f for f in folder.glob("home/jpserver-*.json") if f.stat().st_size]
            ):
                assert server.poll() is None
                assert time.monotonic() < deadline
                time.sleep(0.1)
            yield json.loads(found[0].read_text())["url"], token
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=BROWSER)


@contextmanager
def opened(browser, lab, name, theme="light"):
    url, token = lab
    with browser.new_page(color_scheme=theme, viewport={"width": 1280, "height": 1400}) as page:
        page.set_default_timeout(60_000)
        page.goto(f"{url}lab/workspaces/{name}/tree/{name}.ipynb?token={token}")
        themed = f'body[data-jp-theme-name="JupyterLab {theme.title()}"]'
        page.wait_for_selector(themed, state="attached")
        page.wait_for_selector("#jupyterlab-splash", state="detached")
        yield page


@needs_browser
@pytest.mark.parametrize(("theme", "trust"), [("light", "trusted"), ("dark", "untrusted")])
def test_every_picture_renders_in_jupyterlab(lab, browser, executed, tmp_path, theme, trust):
    with opened(browser, lab, trust, theme) as page:
        pictures = page.locator(f"{IMAGES}, {PLAYERS}")
        expect(pictures).to_have_count(len(outputs(executed, "image/svg+xml")), timeout=60_000)
        expect(page.locator(PLAYERS)).to_have_count(int(trust == "trusted"))
        is_trusted = page.locator(".jp-RenderedHTML.jp-mod-trusted").count() > 0
        assert is_trusted == (trust == "trusted")
        for number, picture in enumerate(pictures.all()):
            shot = Image.open(io.BytesIO(picture.screenshot())).convert("RGB")
            colours = {colour: count for count, colour in shot.getcolors(1 << 24)}
            figure = COIN if "Two Coins" in (picture.get_attribute("alt") or "") else FROG
            # A small frog is mostly edges, whose colours are blended.
            near = sum(n for colour, n in colours.items() if math.dist(colour, figure) < 40)
            # A sheet's background is white, and any other picture's is tinted.
            assert min(near, colours.get(PAPER, 0) + colours.get((255, 255, 255), 0)) > 20, number
            # For looking at: pytest --basetemp=FOLDER keeps these where you can find them.
            page.screenshot(path=tmp_path / f"{number}.png")


@needs_browser
def test_an_animation_plays_when_its_cell_is_run_and_can_be_stepped(lab, browser):
    with opened(browser, lab, "new") as page:
        page.get_by_text("| Idle").wait_for()
        page.locator(".jp-Cell .cm-content").click()
        page.keyboard.press("Control+Enter")
        expect(page.locator(PLAYERS)).to_have_count(2, timeout=60_000)
        first, second = (svg.locator("..") for svg in page.locator(PLAYERS).all())

        def caption(player):
            return player.locator("g > text:visible")

        def press(name):
            first.get_by_role("button", name=name).click()

        expect(caption(first)).to_have_text("7 of 7: hop right, solved", timeout=30_000)
        press("Pause")
        # However late the pause came, stepping on reaches the start.
        for _ in range(8):
            if caption(first).text_content() != "0 of 7: start":
                press("Next")
        frames = {first.locator("svg").screenshot()}
        for name, text in [
            ("Next", "1 of 7: walk right"),
            ("Next", "2 of 7: hop left"),
            ("Back", "1 of 7: walk right"),
        ]:
            press(name)
            expect(caption(first)).to_have_text(text)
            frames.add(first.locator("svg").screenshot())
        assert len(frames) == 3
        for key, text in [("ArrowRight", "2 of 7: hop left"), ("ArrowLeft", "1 of 7: walk right")]:
            page.keyboard.press(key)
            expect(caption(first)).to_have_text(text)

        for text in ("solved", re.compile("[0-6] of 7")):
            expect(caption(second)).to_contain_text(text, timeout=30_000)
        expect(caption(first)).to_have_text("1 of 7: walk right")
        press("Play")
        expect(caption(first)).not_to_have_text("1 of 7: walk right", timeout=30_000)


@needs_browser
def test_the_recipe_for_playing_collects_a_log_from_clicks(lab, browser, tmp_path):
    first, second, _ = fp.sample(10, 3, moves=4, seed=1)
    slip = next(move for move in fp.neighbors(first) if move not in fp.hints(first))
    moves = [slip, *fp.solve_moves(fp.neighbors(first)[slip])]
    with opened(browser, lab, "game") as page:
        page.get_by_text("| Idle").wait_for()
        page.locator(".jp-Cell .cm-content").first.click()
        page.keyboard.press("Control+Enter")
        picture = page.locator(".widget-html svg")

        def press(name, board):
            """`board` is what the picture must show before the press."""
            expect(picture.locator("desc")).to_contain_text(board, timeout=60_000)
            page.get_by_role("button", name=name).click()

        for move, board in zip(moves, fp.play(first, moves), strict=False):
            press(move, board)
        expect(picture).to_contain_text(f"solved in {len(moves)} moves; 4 would do")
        expect(page.get_by_role("button", name="hop_left")).to_be_disabled()
        page.screenshot(path=tmp_path / "game.png")
        press("next board", "first mistake")
        hint = fp.hints(second)[0]
        press(hint, second)
        press("next board", fp.neighbors(second)[hint])
        expect(page.get_by_role("button", name="next board")).to_be_disabled()

        page.locator(".jp-Cell .cm-content").last.click()
        page.keyboard.press("Control+Enter")
        graded = f"graded: {[0] * len(moves) + [1]} {[*fp.grade(first, moves).wasted, 0]}"
        expect(page.get_by_text(graded)).to_be_visible(timeout=30_000)
