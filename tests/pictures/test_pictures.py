import base64
import inspect
import io
import pickle
import re
from types import SimpleNamespace
from xml.etree import ElementTree

import numpy as np
import oracle
import pytest
from cases import KNOWN_BOARDS, NEEDS_TEN, boards, corridor, displayed, public_objects
from hypothesis import given
from needs import pl

import frogpuzzle as fp
from frogpuzzle import two_coins

SVG = "{http://www.w3.org/2000/svg}"
CARDS = f".//{SVG}rect[@rx='6']/.."


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def frogs(svg):
    """The column of each."""
    return [int(x) for x in re.findall(r'translate\((\d+) [\d.]+\)" fill="#74cc4e"', svg)]


def long_path(length):
    return fp.solve_path(fp.sample(length, 1, seed=1)[0], None)


def checkerboard(side):
    rows = [(".#" * side)[row % 2 :][:side] for row in range(side)]
    return ["o#o" + rows[0][3:], *rows[1:]]


SHOWN = {
    "board": lambda: fp.show("F"),
    "huge board": lambda: fp.show("BW" * 2_000_000 + "F"),
    "solved": lambda: fp.solve_path("BF"),
    "largest whole solution": lambda: fp.play(
        "F" + "BW" * 63 + "B", ["hop_right", "hop_left"] * 80
    ),
    "largest animation": lambda: fp.show(SHOWN["largest whole solution"](), animate=True),
    "huge solution": lambda: long_path(10_000),
    "huge animation": lambda: fp.show(long_path(10_000), animate=True),
    "gallery": lambda: fp.gallery(fp.sample(128, 160, seed=1)),
    "empty gallery": lambda: fp.gallery([]),
    "coin gallery": lambda: two_coins.gallery(two_coins.generate(20, 20, 160, presses=9, seed=1)),
    "census": lambda: fp.distribution(14),
    "huge census": lambda: fp.distribution(1000, 12),
    "empty census": lambda: fp.distribution(5, 0),
    "huge grid": lambda: two_coins.show(checkerboard(1000), ["down"]),
    "huge route": lambda: two_coins.show(corridor(50_000), ["left"] * 50_000),
    "winding route": lambda: two_coins.show(
        ["." * 100, "oo" + "." * 98, *["." * 100] * 98],
        (["right"] * 98 + ["down"] + ["left"] * 98 + ["down"]) * 11,
    ),
    "wide coin census": lambda: two_coins.distribution(corridor(3000)),
    "no placements": lambda: two_coins.distribution("#"),
}


@pytest.mark.parametrize("make", SHOWN.values(), ids=SHOWN)
def test_every_output_is_small_plain_svg_with_a_text_alternative(make):
    bundle = displayed(make())
    assert set(bundle) == {"text/plain", "text/html", "image/svg+xml"}
    assert sum(map(len, bundle.values())) < 1_000_000
    svg = bundle["image/svg+xml"]
    root = ElementTree.fromstring(svg)
    assert root.findtext(f"{SVG}title")
    assert root.findtext(f"{SVG}desc")
    assert not re.search(r"<script|<style|<image|<use|.<svg|url\(|href=| id=|clip", svg)
    image = re.fullmatch(
        r'<img src="data:image/svg\+xml;base64,([^"]*)" alt="[^"]+"( onload="[^"]+")?>',
        bundle["text/html"],
    )
    assert bool(image[2]) == ("<animate" in svg)
    assert base64.b64decode(image[1]).decode() == svg


@given(boards(100))
def test_a_solution_has_a_named_row_and_a_frog_for_each_board_and_a_dot_for_each_hop(board):
    path = fp.solve_path(board, None)
    svg = fp.show(path).svg
    root = ElementTree.fromstring(svg)
    assert [t for t in texts(svg) if t[:3] in ("hop", "wal")] == [
        m.replace("_", " ") for m in path.moves
    ]
    assert frogs(svg) == [b.index("F") for b in path]
    dots = [
        float(dot.get("cx")) - 0.5 for dot in root.iter(f"{SVG}circle") if dot.get("r") == "0.27"
    ]
    assert dots == [
        b.index("F") for b, move in zip(path, path.moves, strict=False) if "hop" in move
    ]


def test_only_large_pictures_are_abridged_and_they_say_so():
    assert (
        "abridged"
        not in fp.show(fp.solve_path(max(KNOWN_BOARDS, key=lambda b: len(b) == 97), None)).svg
    )
    for name in (name for name in SHOWN if name.startswith("huge") and "census" not in name):
        assert any("abridged" in text for text in texts(SHOWN[name]()._repr_svg_())), name
    path = long_path(400)
    assert f"{len(path) - 80} moves left out" in str(path)


def test_a_plain_list_of_boards_is_a_solution_only_if_moves_join_them():
    path = fp.solve_path("FWBBWBW")
    assert fp.show(list(path)) == fp.show(path) != fp.show(path, animate=True)
    with pytest.raises(fp.InvalidInputError, match="row 1: no move leads here"):
        fp.show([path[0], path[2]])
    with pytest.raises(fp.InvalidInputError, match="unexpected '<'"):
        fp.show("<script>F")
    with pytest.raises(TypeError, match="limit=None"):
        fp.show(None)


def test_a_changed_solution_is_drawn_as_it_now_is():
    path = fp.solve_path("FWBBWBW")
    path.reverse()
    assert str(path).count("hop_left") == 2
    path = long_path(400)
    path[-3] = path[0]
    with pytest.raises(fp.InvalidInputError, match=f"row {len(path) - 3}: no move"):
        fp.show(path)


@pytest.mark.parametrize(
    "work",
    [
        lambda: fp.show(fp.solve_path(NEEDS_TEN)),
        lambda: fp.play(NEEDS_TEN, fp.solve_moves(NEEDS_TEN)),
        lambda: fp.grade(NEEDS_TEN, fp.solve_moves(NEEDS_TEN)),
        lambda: fp.grade_many([NEEDS_TEN], [fp.solve_moves(NEEDS_TEN)]),
        lambda: fp.gallery(fp.solve_path(NEEDS_TEN)),
    ],
)
def test_the_error_after_a_none_names_the_way_past_the_limit(work):
    with pytest.raises((TypeError, fp.InvalidInputError), match="limit=None"):
        work()


GRID = ["#o#", "#o."]


@pytest.mark.parametrize(
    ("work", "value", "advice"),
    [
        (fp.show, fp.hardest(18), "use gallery"),
        (fp.show, pl.Series(fp.hardest(18)), "gallery draws many"),
        (fp.show, fp.solve("FBWB"), r"solve_path\(board"),
        (fp.gallery, fp.analyze(["F"]), "one of its columns"),
        (fp.solve_many, fp.analyze(pl.Series(["F"])), "one of its columns"),
        (fp.solve, fp.sample(9, 1), "use solve_many"),
        (fp.analyze, None, "another collection, not NoneType$"),
        (fp.hints, np.array(["F"]), "use solve_many"),
        (lambda labels: fp.gallery(["F"], labels=labels), True, "labels must be a list"),
        (lambda labels: fp.gallery(["F"], labels=labels), [1, 2], "give each puzzle a label"),
    ],
)
def test_a_likely_mistake_gets_a_next_step(work, value, advice):
    with pytest.raises((TypeError, fp.InvalidInputError), match=advice):
        work(value)


def test_signatures_name_nothing_private():
    for name, value in public_objects():
        if inspect.isfunction(value):
            assert not re.search(r"(?<!\w)_\w", str(inspect.signature(value))), name


def test_a_gallery_has_a_card_for_each_board_with_its_moves():
    picture = fp.gallery(pl.Series([" fbwb", "F", NEEDS_TEN]))
    assert texts(picture.svg) == ["3 frog boards", "1", "1 move", "2", "0 moves", "3", "10 moves"]
    assert frogs(picture.svg) == [0, 0, 11]
    with pytest.raises(fp.InvalidInputError, match="row 1, position 0: unexpected '<'"):
        fp.gallery(["F", "<b>"])


@pytest.mark.parametrize("column", [list, iter, pl.Series, np.array])
def test_a_coin_gallery_has_a_card_for_each_grid(column):
    svg = two_coins.gallery(column([GRID, ["#o#", "#o#"], ["###", "#oo"]])).svg
    assert texts(svg)[1:] == ["1", "1 press", "2", "1 press", "3", "1 press"]
    assert svg.count('fill="#ffd23f"') == 6
    assert texts(two_coins.gallery([["####", "#oo#", "####"], corridor(11)]).svg)[2::2] == [
        "impossible",
        "11 presses",
    ]


@pytest.mark.parametrize(("puzzle", "level"), [(fp, "FBWB"), (two_coins, GRID)])
def test_a_sheet_to_hand_out_has_labels_and_no_answers(puzzle, level):
    options = {"labels": ["Level 1", "Level 2"], "answers": False}
    svg = puzzle.gallery([level] * 2, instructions="", **options).svg
    assert texts(svg)[1:] == ["Name", "Level 1", "Level 2"]
    assert not re.search("move|press", svg)
    shown = texts(puzzle.gallery([level] * 2, **options).svg)
    assert "Goal: " in " ".join(shown)
    assert ({"wall", "floor", "coin"} <= set(shown)) == (puzzle is two_coins)


def test_a_frog_handout_has_a_worked_example_and_explains_a_wrapped_board():
    handout = fp.gallery(["FBWB"], answers=False).svg
    words = " ".join(texts(handout))
    assert "turn a stray black tile white" in words
    assert "Example: walk-R gives hop-R gives Solved!" in words
    assert frogs(handout) == [1, 2, 4, 0]
    assert fp.grade("BFBWBW", "walk-R hop-R").solved
    for answers in (True, False, "solution"):
        for board in ("F" + "B" * 33, "F" + "B" * 34):
            svg = fp.gallery([board], answers=answers).svg
            assert (
                ("blue thread" in " ".join(texts(svg))) == ("#1f6fc4" in svg) == (len(board) > 34)
            )


@pytest.mark.parametrize(("puzzle", "level"), [(fp, "FBWB"), (two_coins, GRID)])
def test_a_key_says_that_it_is_one(puzzle, level):
    assert puzzle.gallery([level], answers="solution").alt.startswith("Answer key: 1 ")
    assert puzzle.gallery([level], answers="solution", title="Mine").alt == "Mine"


def test_every_card_of_a_handout_has_the_same_room_to_write():
    def lines(boards):
        svg = fp.gallery(boards, answers=False).svg
        return [path.count("M") for path in re.findall(r'd="(M0 26h[^"]*)"', svg)]

    assert lines(["FBWB"]) == [1]
    assert lines(["FBWB", NEEDS_TEN]) == lines([NEEDS_TEN]) * 2 > [2]


@pytest.mark.parametrize(("puzzle", "level"), [(fp, "FBWB"), (two_coins, GRID)])
def test_instructions_replace_the_default_text_and_stay_text(puzzle, level):
    assert "means three" in " ".join(texts(puzzle.gallery([level], answers="solution").svg))
    for answers in (True, False, "solution"):
        svg = puzzle.gallery([level], answers=answers, instructions="<b>Règles</b>\n& but\0").svg
        assert texts(svg)[1:4] == ["<b>Règles</b>", "& but\ufffd", "1" if answers else "Name"]
    assert "a b" in texts(puzzle.gallery([level], instructions=f"a{' ' * 10**5}b").svg)
    longest = "\n".join(["x"] * 20)
    assert texts(puzzle.gallery([level], instructions=longest).svg).count("x") == 20
    title = "W" * 200
    assert "".join(texts(puzzle.gallery([level], title=title).svg)).startswith(title)


@pytest.mark.parametrize("across", [None, 1, 8])
@pytest.mark.parametrize("puzzle", [fp, two_coins], ids=["frog", "coins"])
def test_a_key_has_a_whole_shortest_solution_under_each_puzzle(puzzle, across):
    if puzzle is fp:
        levels = [fp.sample(length, 1, seed=1)[0] for length in (9, 100, 1000)]
    else:
        levels = [corridor(150), *two_coins.generate(20, 20, 2, presses=100, seed=1)]
    svg = puzzle.gallery(levels, labels=[None] * 3, answers="solution", across=across).svg
    drawn = ElementTree.fromstring(svg).findall(CARDS)
    for level, card in zip(levels, drawn, strict=True):
        _, *lines = (text.text for text in card.iter(f"{SVG}text"))
        runs = re.findall(r"([a-zLR-]+)\W?(\d*)", " ".join(lines))
        steps = " ".join(f"{name} " * int(count or 1) for name, count in runs)
        assert puzzle.grade(level, steps.replace("-L", " left").replace("-R", " right")).perfect


def pages(picture, folder):
    picture.save(folder / "sheet.html")
    return re.findall("<svg.*?</svg>", (folder / "sheet.html").read_text("utf-8"), re.DOTALL)


def test_a_title_stays_text_and_heads_every_page(tmp_path):
    title = "</title><b>A & B</b>"
    picture = fp.gallery(["F"] * 200, title=title, instructions="Go", across=2)
    printed = pages(pickle.loads(pickle.dumps(picture)), tmp_path)
    assert (picture.alt, texts(picture.svg).count(title), len(printed) > 3) == (title, 1, True)
    assert all(texts(page)[:2] == [title, "Go"] for page in printed)
    assert [text for page in printed for text in texts(page)[2:-1]] == texts(picture.svg)[2:]
    numbers = [f"{number} / {len(printed)}" for number in range(1, len(printed) + 1)]
    assert [texts(page)[-1] for page in printed] == numbers
    (only,) = pages(fp.gallery(["F"]), tmp_path)
    assert "1 / 1" not in texts(only)
    assert "<b>" not in (tmp_path / "sheet.html").read_text("utf-8")


def test_a_sheet_holds_every_puzzle_whole_up_to_its_limits():
    column = [*fp.sample(300, 999, seed=1), "W" * 999 + "F"]
    assert (
        ElementTree.fromstring(fp.gallery(column).svg).findtext(f"{SVG}desc").split()[3::4]
        == column
    )
    assert len(frogs(fp.gallery(column).svg)) == 1000
    assert two_coins.gallery([checkerboard(200)] * 10).svg.count('fill="#ffd23f"') == 20


@pytest.mark.parametrize(
    ("work", "kind", "message"),
    [
        (lambda: fp.gallery(fp.boards(40)), fp.TooLargeError, "1,000 puzzles"),
        (lambda: fp.gallery(["F", "F" + "W" * 1000]), fp.TooLargeError, "row 1: .*1,000 cells"),
        (lambda: two_coins.gallery([checkerboard(200)] * 11), fp.TooLargeError, "400,000 cells"),
        (lambda: two_coins.gallery([corridor(200)]), fp.TooLargeError, "grid 0: .*200 rows"),
        (lambda: fp.gallery(["F"], answers="no"), fp.InvalidInputError, "answers must be"),
        (lambda: two_coins.gallery(["oo"], answers=None), fp.InvalidInputError, "answers must be"),
        (lambda: fp.gallery(["F"], title="a" * 201), fp.TooLargeError, "200 .* to instructions"),
        (lambda: fp.gallery(["F"], instructions="a\n" * 21), fp.TooLargeError, "20 lines"),
        (lambda: fp.gallery(["F"], instructions="a " * 10**7), fp.TooLargeError, "20 lines"),
        (lambda: fp.gallery(["F"], instructions=["a"]), TypeError, "instructions must be one"),
        (lambda: fp.gallery(["F"], across=0), fp.InvalidInputError, "from 1 to 8"),
        (lambda: fp.gallery(["F"], across=1.5), TypeError, "integer"),
    ],
)
def test_a_sheet_that_cannot_be_drawn_is_refused(work, kind, message):
    with pytest.raises(kind, match=message):
        work()


def test_the_frog_on_a_long_board_hides_nothing_of_its_neighbours():
    pixels = rendered(fp.gallery(["BBBF" + "B" * 96], across=1))
    rows, columns = places_of("b5f23d", pixels).T
    middle = round(rows.mean())
    tiles = places_of("1d2a30", pixels[middle : middle + 1])[:, 1]
    tiles = tiles[(tiles < columns.min()) | (tiles > columns.max())]
    widths = [len(run) for run in np.split(tiles, np.flatnonzero(np.diff(tiles) > 1) + 1)]
    assert max(widths[:6]) - min(widths[:6]) <= 1 < 20 < min(widths[:6])


@pytest.mark.parametrize(
    ("make", "columns"),
    [
        (lambda: two_coins.gallery(two_coins.generate(20, 20, 60, presses=9, seed=1)), 3),
        (lambda: fp.gallery(fp.sample(14, 100, seed=1)), 3),
        (lambda: fp.gallery(fp.sample(100, 60, seed=1), labels=["W" * 40] * 60), 2),
    ],
)
def test_a_sheet_has_columns_and_pages_that_fit_the_paper(make, columns, tmp_path):
    picture = make()
    cards = ElementTree.fromstring(picture.svg).findall(CARDS)
    assert len({card.get("transform") for card in cards}) == columns
    roots = list(map(ElementTree.fromstring, pages(picture, tmp_path)))
    assert sum(len(root.findall(CARDS)) for root in roots) == len(cards)
    assert all(int(root.get("height")) / int(root.get("width")) <= 11 / 8.5 for root in roots)
    assert min(map(int, re.findall(r'font-size="(\d+)"', picture.svg))) >= 13


def test_one_long_board_is_wrapped():
    (board,) = fp.sample(100, 1, seed=(1, 100))
    pixels, size = rendered(fp.show(board)), 820 // 34
    lines = [
        pixels[round(12 + size * (0.5 + 1.5 * line)), 12 + size // 2 :: size] for line in range(3)
    ]
    colours = {"1d2a30": "B", "ffffff": "W"}
    cells = [colours.get(bytes(pixel).hex(), "F") for line in lines for pixel in line[:34]]
    assert "".join(cells[:100]) == board


@pytest.mark.parametrize("column", [list, iter, pl.Series])
def test_labels_stay_text_and_are_clipped_visibly(column):
    labels = ["<script>&amp;_", None, "two\nlines\0", "W" * 1000]
    shown = texts(fp.gallery(["F"] * 4, labels=column(labels)).svg)
    names = [text for text in shown[1:] if text != "0 moves"]
    assert [*names[:2], "".join(names[2:])] == ["<script>&amp;_", "two lines\ufffd", "W" * 39 + "…"]


def test_labels_may_be_any_values_but_one_for_each_board():
    picture = fp.gallery(["F"] * 3, labels=[0.5, float("nan"), "\ud800"], answers=False)
    assert texts(picture.svg)[-2:] == ["0.5", "\ufffd"]
    floats = [1 / 3, np.float32(0.1), 2.0, 123456.0, 1e-9, 10**20, True]
    shown = texts(fp.gallery(["F"] * 7, labels=floats, answers=False, across=1).svg)
    assert shown[-7:] == ["0.3333", "0.1", "2", "123456", "1e-09", str(10**20), "True"]
    for count, labels in ((2, 1), (1, 2), (200, 199), (200, 100), (1, 10**9)):
        with pytest.raises(fp.InvalidInputError, match="give each puzzle a label or None"):
            fp.gallery(["F"] * count, labels=range(labels))
    with pytest.raises(TypeError, match="labels must be a collection"):
        fp.gallery(["F"], labels="a")


def test_the_columns_of_wide_rows_are_numbered():
    path = fp.play("B" * 150 + "F" + "W" * 149, ["walk_left", "walk_right"] * 10)
    svg = fp.show(path).svg
    assert "abridged: cells 86 to 213 of 300" in texts(svg)
    ruler = {
        text.text: float(text.get("x"))
        for text in ElementTree.fromstring(svg).find(f"{SVG}g[@text-anchor='middle']")
    }
    assert list(ruler) == list(map(str, range(90, 211, 10)))
    left, size = map(float, re.findall(r"translate\((\d+) 0\) scale\((\d+)\)", svg)[0])
    assert ruler["150"] == left + size * (frogs(svg)[0] + 0.5)


@pytest.mark.parametrize("value", [fp.solve_path("FWBBWBW"), fp.distribution(6)], ids=type)
def test_rows_line_up_inside_a_list_or_dict(value):
    rows = str(value).splitlines()
    assert displayed(value)["text/plain"] == str(value)
    for holder in ([value, value], {"a long key": value}, [{1: (value,)}]):
        lines = displayed(holder)["text/plain"].splitlines()
        columns = [line.index(row) for line in lines for row in rows if row in line]
        assert len(columns) >= len(rows)
        assert len(set(columns)) == 1


def scenes(picture):
    """Each caption of an animation, with the seconds at which it starts and ends."""
    found = {}
    for scene in ElementTree.fromstring(picture.svg).findall(f"{SVG}g[{SVG}text]"):
        timing = scene.find(f"{SVG}animate").attrib
        _, *times = map(float, timing["keyTimes"].split(";"))
        found[scene.findtext(f"{SVG}text")] = [t * float(timing["dur"][:-1]) for t in times]
    return found


@pytest.mark.parametrize("length", [9, 100])
def test_each_caption_names_the_move_being_made_and_the_end_stays(length):
    path = long_path(length)
    picture = fp.show(path, animate=True)
    (start, _), *moves, (end, (landed, over)) = scenes(picture).items()
    assert (start, end) == (f"0 of {len(path.moves)}: start", f"{moves[-1][0]}, solved")
    assert over - landed > 3

    jumps = next(ElementTree.fromstring(picture.svg).iter(f"{SVG}animateTransform")).attrib
    times = [float(t) * float(jumps["dur"][:-1]) for t in jumps["keyTimes"].split(";")]
    # A long board is wrapped into lines of 34 cells, which stand two cells apart.
    points = (map(float, value.split()) for value in jumps["values"].split(";"))
    places = [x + 34 * y / 2 for x, y in points]
    for (caption, seconds), move in zip(moves, path.moves, strict=True):
        before, after = np.interp(seconds, times, places)
        assert caption.endswith(move.replace("_", " "))
        assert after - before == pytest.approx(oracle.OFFSETS[move], abs=0.01)
    assert not any("solved" in text for text in scenes(fp.show(path[:-1], animate=True)))


def test_save(tmp_path):
    picture = fp.show("BFW")
    picture.save(tmp_path / "board.svg")
    assert (tmp_path / "board.svg").read_text() == picture.svg
    for suffix in [
        "png",
        "JPG",
        "gif",
        "pdf",
        "webp",
        "avif",
        "bmp",
        "tiff",
        "ico",
        "heic",
        "eps",
        "mp4",
        "svgz",
        "svg.gz",
    ]:
        with pytest.raises(fp.InvalidInputError, match="saved as SVG"):
            picture.save(tmp_path / f"board.{suffix}")
    picture.save(tmp_path / "board")
    assert sorted(file.name for file in tmp_path.iterdir()) == ["board", "board.svg"]
    animation = fp.show(fp.solve_path("FBWB"), animate=True)
    animation.save(tmp_path / "solution.HTML")
    assert animation._repr_html_() in (tmp_path / "solution.HTML").read_text()


def test_pymupdf_draws_every_tile_and_a_photocopy_keeps_them_apart():
    pymupdf = pytest.importorskip("pymupdf")
    (page,) = pymupdf.open(stream=fp.show("BBWWWBFBW").svg.encode(), filetype="svg")
    grey = page.get_pixmap(dpi=144, colorspace="gray")
    is_dark = np.frombuffer(grey.samples, np.uint8).reshape(grey.height, -1) < 128
    line = "".join(".#"[int(pixel)] for pixel in is_dark[grey.height * 2 // 5])
    cells = [
        line[round(len(line) * (12 + 44 * i) / 420) :][: len(line) * 44 // 420] for i in range(9)
    ]
    shapes = {".#.": "B", ".#.#.": "W"}
    assert "".join(shapes.get(re.sub(r"(.)\1+", r"\1", cell), "F") for cell in cells) == "BBWWWBFBW"


def rendered(picture):
    """By SDL, which knows much less of SVG than a browser does. Rows first."""
    pygame = pytest.importorskip("pygame")
    image = pygame.image.load(io.BytesIO(picture.svg.encode()), "picture.svg")
    return pygame.surfarray.array3d(image).swapaxes(0, 1)


def places_of(colour, pixels):
    return np.argwhere((pixels == tuple(bytes.fromhex(colour))).all(axis=2))


@pytest.mark.parametrize("animate", [False, True])
def test_another_renderer_draws_the_frog_and_the_tiles(animate):
    board = "BWWBFBWWB"
    pixels = rendered(fp.show(fp.solve_path(board), animate=True) if animate else fp.show(board))
    row = pixels[-12 - 24 - (18 if animate else 0), 12 + 22 :: 44][: len(board)]
    colours = {"1d2a30": "B", "ffffff": "W", "74cc4e": "F"}
    assert "".join(colours[bytes(pixel).hex()] for pixel in row) == board


def test_another_renderer_draws_a_frog_on_every_card():
    pixels = rendered(fp.gallery(["FBWB", "BFWB", "BWBF"]))
    bellies = np.unique(places_of("d9f2a6", pixels)[:, 1])
    assert np.count_nonzero(np.diff(bellies) > 1) == 2


def test_a_coin_does_not_hide_where_the_other_ends():
    picture = two_coins.show(["###", "#oo", "###"], ["right"])
    assert {"starts", "ends", "falls", "there and back"} < set(texts(picture.svg))
    pixels = rendered(picture)
    cells = pixels[44 : 44 + 5 * 36, 26 : 26 + 5 * 36].reshape(5, 36, 5, 36, 3)[2].swapaxes(0, 1)
    orange, blue, gold, wall = (
        [len(places_of(colour, cell)) for cell in cells]
        for colour in ("f2690d", "1f6fc4", "ffd23f", "44535a")
    )
    assert wall[1] > 1000
    assert min(gold[2], gold[3], orange[3], blue[4]) > 80
    assert orange[4] == blue[2] == 0


@pytest.mark.parametrize(("press", "step"), oracle.PRESSES.items())
def test_a_route_points_the_way_that_it_goes(press, step):
    svg = two_coins.show([".....", ".o...", ".....", "...o.", "....."], [press]).svg
    route = ElementTree.fromstring(svg).find(f".//{SVG}path[@stroke='#f2690d']").get("d")
    _, line, _, _, to_tip, from_tip = np.array(
        re.findall(r"[Mml]([-.\d]+) ([-.\d]+)", route), float
    )
    assert tuple(line[::-1]) == step
    assert line @ to_tip > 0 > line @ from_tip


def test_a_grid_without_a_route_says_why():
    for grid, why in ((corridor(11), "needs 11 presses"), (["###", "#o#", "#o#", "###"], "impos")):
        assert why in " ".join(texts(two_coins.show(iter(grid), two_coins.solve_path(grid)).svg))
        assert texts(two_coins.show(grid).svg) == ["Two Coins"]


def test_one_of_a_thing_is_singular():
    assert str(two_coins.distribution("..")).startswith("Two Coins: 1 placement\n")
    assert str(fp.distribution(1)).startswith("Length 1: 1 board,")


def test_charts_show_the_share_beyond_the_limit():
    census = fp.distribution(20, limit=10)
    assert texts(census._repr_svg_())[-3:] == ["10+", "8,616,066", "82.2%"]
    assert str(census).split()[-4:] == ["10+", "#" * 30, "8,616,066", "82.2%"]
    assert str(fp.distribution(1000, 3)).split()[-2:] == ["5.358e+303", ">99.9%"]
    assert displayed(census)["text/plain"] == str(census)


def test_each_line_of_a_long_route_gives_both_coins_cells():
    (grid,) = two_coins.generate(20, 20, 1, presses=98, seed=1)
    presses = two_coins.solve_path(grid, None)
    cells = [oracle.coins_of(grid)]
    for press in presses:
        cells.append(oracle.press(grid, cells[-1], press))
    picture = two_coins.show(grid, presses)
    shown, named = texts(picture.svg), []
    for index, text in enumerate(shown):
        if line := re.fullmatch(r"\d+-(\d+): (.*)", text):
            named += line[2].split(", ")
            wanted = ["{}, {}".format(*cell) if cell else "falls" for cell in cells[int(line[1])]]
            assert shown[index + 1 : index + 3] == wanted
    assert named == presses
    assert picture.alt.endswith(f"one coin falls ({'AB'[cells[-1].index(None)]})")
    # Each of the four panels has the whole grid, with every row and column numbered.
    assert picture.svg.count('stroke="#44535a"') == 4
    assert all(shown.count(str(number)) == 2 * 4 for number in range(20))


def test_a_grid_within_the_judges_limit_is_not_told_to_lift_it():
    assert two_coins.show("oo", None).alt.endswith(
        "1 press; pass solve_path(grid) to draw the route."
    )


def test_show_says_what_to_pass_for_one_board_to_animate():
    with pytest.warns(UserWarning, match="no moves to animate; pass solve_path"):
        assert fp.show("FBWB", animate=True) == fp.show("FBWB")


def test_a_long_animation_is_wrapped_and_its_cells_stay_large():
    (board,) = fp.sample(100, 1, seed=(1, 100))
    pixels = rendered(fp.show(fp.solve_path(board, None), animate=True))
    size = 820 // 34
    top = round(12 + 24 + 0.8 * size)
    lines = pixels[top + size // 2 :: 2 * size, 12 + size // 2 :: size][:3, :34].reshape(-1, 3)[
        :100
    ]
    colours = {"1d2a30": "B", "ffffff": "W"}
    assert "".join(colours.get(bytes(pixel).hex(), "F") for pixel in lines) == board


@pytest.mark.parametrize(("puzzle", "level"), [(fp, "FBWB"), (two_coins, "oo")])
def test_a_gallery_takes_arrow_data_that_cannot_be_iterated(puzzle, level):
    def stream(rows):
        return SimpleNamespace(__arrow_c_stream__=pl.Series([level] * rows).__arrow_c_stream__)

    assert puzzle.gallery(stream(2)).svg == puzzle.gallery([level] * 2).svg
    with pytest.raises(fp.TooLargeError, match="1,000 puzzles"):
        puzzle.gallery(stream(1001))


def test_showing_moves_alone_asks_for_their_board():
    for moves in (fp.solve_moves("FBWB"), "hop_right hop_left", []):
        with pytest.raises(fp.InvalidInputError, match=r"moves.* show\(board, moves\)"):
            fp.show(moves)
