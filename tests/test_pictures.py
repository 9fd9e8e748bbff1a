import base64
import re
from xml.etree import ElementTree

import pytest
from cases import KNOWN_BOARDS, boards, corridor
from hypothesis import given
from IPython.core.formatters import DisplayFormatter

import frogpuzzle as fp
from frogpuzzle import two_coins

SVG = "{http://www.w3.org/2000/svg}"


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter(f"{SVG}text")]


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
    "census": lambda: fp.distribution(14),
    "huge census": lambda: fp.distribution(1000, 12),
    "empty census": lambda: fp.distribution(5, 0),
    "huge grid": lambda: two_coins.show(checkerboard(1000), ["down"]),
    "huge route": lambda: two_coins.show(corridor(50_000), ["left"] * 50_000),
    "wide coin census": lambda: two_coins.distribution(corridor(3000)),
    "no placements": lambda: two_coins.distribution("#"),
}


@pytest.mark.parametrize("make", SHOWN.values(), ids=SHOWN)
def test_every_output_is_small_plain_svg_with_a_text_alternative(make):
    bundle, _ = DisplayFormatter().format(make())
    assert set(bundle) == {"text/plain", "text/html", "image/svg+xml"}
    assert sum(map(len, bundle.values())) < 1_000_000
    svg = bundle["image/svg+xml"]
    root = ElementTree.fromstring(svg)
    assert root.findtext(f"{SVG}title")
    assert root.findtext(f"{SVG}desc")
    assert not re.search(r"<script|<style|<image|url\(|href=\"[^#]", svg)
    image = re.fullmatch(
        r'<img src="data:image/svg\+xml;base64,(.*)" alt=".+">', bundle["text/html"]
    )
    assert base64.b64decode(image[1]).decode() == svg


@given(boards(100))
def test_a_solution_has_a_named_row_and_a_frog_for_each_board_and_a_dot_for_each_hop(board):
    path = fp.solve_path(board, None)
    svg = fp.show(path).svg
    root = ElementTree.fromstring(svg)
    assert [t for t in texts(svg) if t[:3] in ("hop", "wal")] == [
        m.replace("_", " ") for m in path.moves
    ]
    assert [float(frog.get("x")) for frog in root.iter(f"{SVG}use")] == [b.index("F") for b in path]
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
    with pytest.raises(TypeError, match="past its limit"):
        fp.show(None)


def test_save(tmp_path):
    picture = fp.show("BFW")
    picture.save(tmp_path / "board.svg")
    assert (tmp_path / "board.svg").read_text() == picture.svg
    with pytest.raises(fp.InvalidInputError, match="saved as SVG"):
        picture.save(tmp_path / "board.png")


def test_each_coin_has_its_route():
    root = ElementTree.fromstring(two_coins.show(corridor(2), ["left", "left"]).svg)
    routes = [
        line.get("points")
        for line in root.iter(f"{SVG}polyline")
        if line.get("points").count(",") == 3
    ]
    assert routes == ["1.38,1.38 0.38,1.38 -0.62,1.38", "3.62,1.62 3.62,1.62 3.62,1.62"]


def test_charts_show_the_share_beyond_the_limit():
    census = fp.distribution(20, limit=10)
    assert texts(census._repr_svg_())[-3:] == ["10+", "8,616,066", "82.2%"]
    assert str(census).split()[-4:] == ["10+", "#" * 30, "8,616,066", "82.2%"]
    assert DisplayFormatter().format(census)[0]["text/plain"] == str(census)
    assert str(fp.distribution(1000, 3)).split()[-2:] == ["5.358e+303", ">99.9%"]
