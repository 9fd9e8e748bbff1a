"""Sheets printed by a real browser keep every puzzle on one page."""

import re
import shutil

import needs
import numpy as np
import pytest

import frogpuzzle as fp
from frogpuzzle import two_coins

pdfium = pytest.importorskip("pypdfium2")
playwright = pytest.importorskip("playwright.sync_api")

BROWSER = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = [
    needs.child,
    pytest.mark.slow,
    pytest.mark.skipif(not BROWSER, reason="needs chromium"),
]


def frogs(length, count, **options):
    return fp.gallery(fp.sample(length, count, seed=1), **options)


def coins(side, count, **options):
    return two_coins.gallery(two_coins.generate(side, side, count, presses=12, seed=1), **options)


SHEETS = {
    **{f"60 boards of {n}": lambda n=n: frogs(n, 60, answers=False) for n in (11, 12, 13)},
    "a few boards": lambda: frogs(9, 2),
    "a key of long boards": lambda: frogs(100, 21, answers="solution"),
    "a key that fills a page": lambda: frogs(1000, 3, answers="solution"),
    "30 grids": lambda: coins(12, 30),
    "large grids": lambda: coins(20, 3, across=1, answers="solution"),
    "many grids": lambda: coins(8, 200, across=8),
}


@pytest.fixture(scope="module")
def tab():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=BROWSER).new_page()


def cut_pages(tab, svg, paper, folder):
    """For each printed page, whether a card reaches the top or bottom edge of the picture."""
    (folder / "sheet.svg").write_text(svg, "utf-8")
    tab.goto((folder / "sheet.svg").as_uri())
    for page in pdfium.PdfDocument(tab.pdf(format=paper)):
        pixels = page.render(scale=2).to_numpy()[..., :3].astype(int)
        printed = np.flatnonzero((pixels < 250).any(axis=(1, 2)))
        assert len(printed) > 40, "a page is blank, or a sliver"
        # The background is lighter than every frame, tile and wall.
        yield bool(pixels[[printed[2], printed[-3]]].min() < 200)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("make", SHEETS.values(), ids=SHEETS)
def test_no_puzzle_crosses_a_page(tab, make, paper, tmp_path):
    assert not any(cut_pages(tab, make().svg, paper, tmp_path))


def test_without_the_page_rule_some_would(tab, tmp_path):
    svg = re.sub("<style>.*</style>", "", SHEETS["many grids"]().svg)
    assert any(cut_pages(tab, svg, "Letter", tmp_path))
