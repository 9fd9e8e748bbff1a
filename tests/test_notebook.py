"""The example notebook runs, and its pictures appear in a real JupyterLab."""

import io
import json
import os
import secrets
import shutil
import subprocess
import sys
import time

import nbformat
import pytest
from cases import ROOT
from nbclient import NotebookClient
from PIL import Image

STORED = ROOT / "docs/study.ipynb"
BROWSER = shutil.which("chromium") or shutil.which("chromium-browser")
PICTURES = '.jp-OutputArea-output img[src^="data:image/svg"]'
GREEN, PAPER = (0x3F, 0xA5, 0x35), (0xD5, 0xE6, 0xE4)


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def pictures(notebook):
    bundles = (output.get("data", {}) for output in outputs(notebook))
    return [bundle["image/svg+xml"] for bundle in bundles if "image/svg+xml" in bundle]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("notebook")


@pytest.fixture(scope="module")
def executed(folder):
    notebook = nbformat.read(STORED, 4)
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("MPLBACKEND")
        NotebookClient(notebook, timeout=120, resources={"metadata": {"path": folder}}).execute()
    return notebook


def test_the_stored_notebook_is_small_and_current(executed, folder):
    assert pictures(executed) == pictures(nbformat.read(STORED, 4)) != []
    assert len((folder / "pack.csv").read_text().splitlines()) == 1 + 50
    assert STORED.stat().st_size < 300_000


@pytest.fixture(scope="module")
def lab(executed, folder):
    """The address and token of a JupyterLab on loopback that keeps all its files in `folder`."""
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


@pytest.mark.skipif(not BROWSER, reason="needs chromium on the PATH")
@pytest.mark.parametrize(("theme", "trust"), [("light", "trusted"), ("dark", "untrusted")])
def test_every_picture_renders_in_jupyterlab(lab, executed, folder, theme, trust):
    from playwright.sync_api import expect, sync_playwright

    url, token = lab
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=BROWSER)
        page = browser.new_page(color_scheme=theme, viewport={"width": 1300, "height": 1400})
        page.goto(f"{url}lab/workspaces/{theme}-{trust}/tree/{trust}.ipynb?token={token}")
        page.wait_for_selector(
            f'body[data-jp-theme-name="JupyterLab {theme.title()}"]', state="attached"
        )
        expect(page.locator(PICTURES)).to_have_count(len(pictures(executed)), timeout=60_000)
        page.wait_for_selector("#jupyterlab-splash", state="detached")
        is_trusted = page.locator(".jp-RenderedHTML.jp-mod-trusted").count() > 0
        assert is_trusted == (trust == "trusted")

        for number, picture in enumerate(page.locator(PICTURES).all()):
            shot = Image.open(io.BytesIO(picture.screenshot())).convert("RGB")
            colours = {colour: count for count, colour in shot.getcolors(1 << 24)}
            assert min(colours.get(GREEN, 0), colours.get(PAPER, 0)) > 20, number
            # For looking at: pytest --basetemp=FOLDER keeps these where you can find them.
            page.screenshot(path=folder / f"{theme}-{trust}-{number}.png")
