"""Saved pictures in real browsers. A printed sheet has every puzzle whole, on one page."""

import base64
import re
import shutil

import needs
import numpy as np
import pytest

import frogpuzzle as fp
from frogpuzzle import two_coins

pdfium = pytest.importorskip("pypdfium2")
playwright = pytest.importorskip("playwright.sync_api")
webdriver = pytest.importorskip("selenium.webdriver")
PrintOptions = pytest.importorskip("selenium.webdriver.common.print_page_options").PrintOptions

pytestmark = [needs.child, pytest.mark.slow]

CENTIMETRES = {"A4": (21.0, 29.7), "Letter": (21.59, 27.94)}
FROG, COIN = (0x74, 0xCC, 0x4E), (0xFF, 0xD2, 0x3F)


def frogs(length, count, **options):
    return fp.gallery(fp.sample(length, count, seed=1), **options)


def coins(side, count, **options):
    return two_coins.gallery(two_coins.generate(side, side, count, presses=12, seed=1), **options)


SHEETS = {
    "a handout": lambda: frogs(12, 60, answers=False),
    "a few boards": lambda: frogs(9, 2),
    "a key that fills a page": lambda: frogs(1000, 2, answers="solution", across=1),
    "a handout of grids": lambda: coins(8, 24, answers=False),
    "large grids": lambda: coins(20, 3, across=1, answers="solution"),
    "many grids": lambda: coins(8, 150, across=8),
}


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"needs {names[0]}")


@pytest.fixture(scope="module")
def tab():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(
            executable_path=program("chromium", "chromium-browser")
        ).new_page()


@pytest.fixture(scope="module")
def chromium(tab):
    def as_pdf(path, paper, scale):
        tab.goto(path.as_uri())
        margin = dict.fromkeys(["top", "left", "right", "bottom"], "1cm")
        return tab.pdf(format=paper, scale=scale, margin=margin)

    return as_pdf


@pytest.fixture(scope="module")
def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = program("firefox")

    def as_pdf(path, paper, scale):
        driver.get(path.as_uri())
        how = PrintOptions()
        (how.page_width, how.page_height), how.scale = CENTIMETRES[paper], scale
        return base64.b64decode(driver.print_page(how))

    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield as_pdf


def count_figures(page):
    """The frogs and coins that a printed page shows, found as patches of their colours."""
    pixels = page.render(scale=2, rev_byteorder=True).to_numpy()[..., :3]
    is_near = [
        (abs(pixels - np.array(colour, np.int16)) < 25).all(axis=2) for colour in (FROG, COIN)
    ]
    # The shortest stretch of blank paper that counts as a gap between two figures, in pixels.
    return _patches(is_near[0], 6) + _patches(is_near[1], 1)


def _patches(mask, gap):
    """Cuts along blank rows and columns until nothing can be cut, and counts the pieces."""
    for side in (mask, mask.T):
        filled = np.flatnonzero(side.any(axis=1))
        if not len(filled):
            return 0
        parts = np.split(filled, np.flatnonzero(np.diff(filled) > gap) + 1)
        if len(parts) > 1:
            return sum(_patches(side[part[0] : part[-1] + 1], gap) for part in parts)
    return 1


def printed_and_drawn(as_pdf, html, paper, scale, folder):
    """The figures on each printed page, and those in each SVG of the file."""
    (folder / "sheet.html").write_text(html, "utf-8")
    document = pdfium.PdfDocument(as_pdf(folder / "sheet.html", paper, scale))
    drawn = [len(re.findall('fill="#(?:74cc4e|ffd23f)"', page)) for page in html.split("<svg")[1:]]
    return list(map(count_figures, document)), drawn


def as_html(picture, folder):
    picture.save(folder / "saved.html")
    return (folder / "saved.html").read_text("utf-8")


@pytest.mark.parametrize(("paper", "scale"), [("A4", 0.5), ("Letter", 1), ("Letter", 2)])
@pytest.mark.parametrize("make", SHEETS.values(), ids=SHEETS)
@pytest.mark.parametrize("browser", ["chromium", "firefox"])
def test_every_page_prints_with_all_its_puzzles(browser, make, paper, scale, request, tmp_path):
    as_pdf, html = request.getfixturevalue(browser), as_html(make(), tmp_path)
    printed, drawn = printed_and_drawn(as_pdf, html, paper, scale, tmp_path)
    assert printed == drawn


def test_without_the_style_sheet_chromium_would_not_keep_the_pages(chromium, tmp_path):
    html = re.sub("(?s)<style>.*</style>", "", as_html(SHEETS["many grids"](), tmp_path))
    printed, drawn = printed_and_drawn(chromium, html, "Letter", 2, tmp_path)
    assert printed != drawn


def test_a_saved_animation_has_its_buttons(tab, tmp_path):
    fp.show(fp.solve_path("FWBBWBW"), animate=True).save(tmp_path / "frog.html")
    tab.goto((tmp_path / "frog.html").as_uri())
    tab.get_by_role("button", name="Pause").click()
    playwright.expect(tab.get_by_role("button")).to_have_text(["Back", "Play", "Next"])


def test_a_saved_animation_has_a_slider_and_answers_the_arrow_keys(tab, tmp_path):
    path = fp.solve_path(fp.sample(100, 1, seed=1)[0], None)
    fp.show(path, animate=True).save(tmp_path / "frog.html")
    tab.goto((tmp_path / "frog.html").as_uri())
    slider, caption = tab.get_by_role("slider"), tab.locator("g > text:visible")
    playwright.expect(slider).not_to_have_value("0")
    slider.fill("49")
    playwright.expect(caption).to_contain_text(f"49 of {len(path.moves)}:")
    for key, move in (("ArrowRight", 50), ("ArrowRight", 51), ("ArrowLeft", 50)):
        tab.keyboard.press(key)
        playwright.expect(caption).to_contain_text(f"{move} of ")
        playwright.expect(slider).to_have_value(str(move))
        slider.blur()
    playwright.expect(tab.locator("svg > text")).to_have_text("flipped tile")


def test_a_saved_page_fits_a_phone(tab, tmp_path):
    fp.show(fp.solve_path("BWWBFBWWB"), animate=True).save(tmp_path / "frog.html")
    screen = {"width": 360, "height": 640}
    with tab.context.browser.new_page(viewport=screen, is_mobile=True) as phone:
        phone.goto((tmp_path / "frog.html").as_uri())
        phone.get_by_role("slider").wait_for()
        assert phone.evaluate("[innerWidth, document.body.scrollWidth]") == [360, 360]


def test_text_stays_inside_a_picture_in_a_right_to_left_page(tab):
    tab.set_content(f'<body dir="rtl">{frogs(9, 2, answers=False).svg}</body>')
    picture = tab.locator("svg").bounding_box()
    assert min(text.bounding_box()["x"] for text in tab.locator("text").all()) > picture["x"]


def test_hebrew_instructions_read_from_the_right_around_a_latin_letter(tab):
    tab.set_content(fp.gallery(["FBWB"], instructions="הצפרדע (F) קופצת.").svg)
    line = tab.locator("text", has_text="(F)")
    first, latin, last = line.evaluate(
        "line => [...'הF.'].map(c => line.getExtentOfChar(line.textContent.indexOf(c)).x)"
    )
    assert first > latin > last >= 0
