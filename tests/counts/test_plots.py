"""`plot` shows what was counted. Where it matters, these tests look at the pixels."""

import sys

import numpy as np
import pytest

import frogpuzzle as fp
from frogpuzzle import two_coins

FigureCanvasAgg = pytest.importorskip("matplotlib.backends.backend_agg").FigureCanvasAgg
Figure = pytest.importorskip("matplotlib.figure").Figure

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning", "error::UserWarning")


@pytest.fixture
def ax():
    return FigureCanvasAgg(Figure()).figure.subplots()


def pixels(ax):
    ax.figure.canvas.draw()
    return np.array(ax.figure.canvas.buffer_rgba(), int)


def pixels_owed_to(bar):
    """How many change plainly when the bar is taken away."""
    with_it = pixels(bar.axes)
    bar.set_visible(False)
    without = pixels(bar.axes)
    bar.set_visible(True)
    return (abs(with_it - without).max(axis=2) > 20).sum()


def ticks(ax):
    ax.figure.canvas.draw()
    low, high = ax.get_xlim()
    labels = zip(ax.get_xticks(), ax.get_xticklabels(), strict=True)
    return {label.get_text(): place for place, label in labels if low <= place <= high}


@pytest.mark.parametrize("share", [False, True])
@pytest.mark.parametrize(
    ("length", "limit", "scale"),
    [(8, None, "linear"), (20, None, "log"), (100, 10, "log"), (1000, 3, "log"), (5, 0, "linear")],
)
def test_the_lowest_bar_is_seen(ax, length, limit, scale, share):
    census = fp.distribution(length, limit)
    assert census.plot(ax, share=share) is ax
    counts = [count for count in (*census.counts, census.beyond) if count]
    heights = [count / (census.total if share else 1) for count in counts]
    assert [bar.get_height() for bar in ax.patches] == heights
    assert ax.get_yscale() == scale
    assert pixels_owed_to(ax.patches[np.argmin(heights)]) > 50


def test_the_scale_can_be_chosen(ax):
    assert fp.distribution(8).plot(ax, log=True).get_yscale() == "log"
    assert fp.distribution(7).plot(ax).get_yscale() == "log"
    assert fp.distribution(20).plot(ax, log=False).get_yscale() == "linear"


def test_a_scale_that_was_chosen_stays(ax):
    fp.distribution(20).plot(ax, log=False)
    assert fp.distribution(22).plot(ax).get_yscale() == "linear"


@pytest.mark.parametrize("share", [False, True])
def test_one_axis_has_one_unit(share):
    left, right = FigureCanvasAgg(Figure()).figure.subplots(1, 2, sharey=True)
    fp.distribution(8).plot(left, share=share)
    census = fp.distribution(9)
    for ax in (left, right):
        with pytest.raises(fp.InvalidInputError, match="already shows"):
            census.plot(ax, share=not share)
        heights = [bar.get_height() for bar in census.plot(ax).containers[-1]]
        assert heights == (census.shares if share else census.counts)


def test_an_axis_of_shares_ends_near_one(ax):
    fp.distribution(1000, 3).plot(ax, share=True).figure.canvas.draw()
    assert ax.get_ylim()[0] < 1e-290 < 1 <= ax.get_ylim()[1] <= 2


def test_overlaid_shares_end_near_one_and_errors_keep_their_colour(ax):
    fp.distribution(12).plot(ax, share=True)
    fp.Estimate(5, 10**30, [1.0, 1e30], [0.5, 1e20]).plot(ax).figure.canvas.draw()
    assert 1 <= ax.get_ylim()[1] <= 2
    marks, line = ax.collections[0].get_color()[0], outlines(ax)[-1].get_edgecolor()
    assert marks[:3] == pytest.approx(0.7 * np.array(line[:3]))


def outlines(ax):
    return [patch for patch in ax.patches if patch.get_visible()]


@pytest.mark.parametrize("lengths", [(12, 16), (16, 12), (12, 12), (12, 12, 12), (20, 16, 12)])
@pytest.mark.parametrize("options", [{}, {"share": True}, {"share": True, "log": False}])
def test_overlaid_series_are_outlines_that_all_show(ax, lengths, options):
    for length in lengths:
        fp.distribution(length).plot(ax, **options)
    legend = ax.get_legend()
    assert [text.get_text() for text in legend.get_texts()] == [f"length {n}" for n in lengths]
    assert len({line.get_edgecolor() for line in outlines(ax)}) == len(lengths)
    assert ax.get_title() == ""

    ax.figure.canvas.draw()
    tallest = max(line.get_data().values.max() for line in outlines(ax))
    is_above = legend.get_window_extent().y0 > ax.transData.transform((0, tallest))[1]
    assert is_above != (options == {"share": True} and ax.get_yscale() == "log")
    lowest = min(line.get_data().values.min() for line in outlines(ax))
    assert is_above or legend.get_window_extent().y1 < ax.transData.transform((0, lowest))[1]
    legend.remove()
    for line, census in zip(outlines(ax), map(fp.distribution, lengths), strict=True):
        assert not line.get_fill()
        assert list(line.get_data().values) == (census.shares if options else census.counts)
        assert pixels_owed_to(line) > 300


def test_any_two_charts_can_be_overlaid(ax):
    for census in (fp.distribution(5, 0), two_coins.distribution("#"), fp.distribution(1000, 3)):
        census.plot(ax, label="named", width=0.5, hatch="x")
    ax.figure.canvas.draw()
    assert len(ax.get_legend().get_texts()) == 3


@pytest.mark.parametrize("position", ["left", "center", "right"])
@pytest.mark.parametrize("plots_before", [0, 1])
def test_a_users_title_stays(ax, position, plots_before):
    for number in range(3):
        if number == plots_before:
            ax.set_title("Mine", loc=position)
        fp.distribution(6 + number).plot(ax)
        assert number < plots_before or ax.get_title(position) == "Mine"
    assert "".join(map(ax.get_title, ["left", "center", "right"])) == "Mine"


def test_counts_get_whole_ticks(ax):
    two_coins.Distribution([0, 2, 1], 0).plot(ax)
    assert all(tick == round(tick) for tick in ax.get_yticks())


def test_what_has_no_number_stands_over_a_name(ax):
    two_coins.Distribution([0, 2, 1], 4).plot(ax)
    assert ticks(ax) == {"0": 0, "1": 1, "2": 2, "never": 3}
    two_coins.Distribution([0, 2, 1, 1, 1], 1).plot(ax)
    assert ticks(ax) == {"0": 0, "1": 1, "2": 2, "3": 3, "4": 4, "never": 5}
    assert [bars[-1].get_x() + 0.4 for bars in ax.containers] == pytest.approx([5, 5])


def test_axes_that_share_their_ticks_share_the_names():
    left, right = FigureCanvasAgg(Figure()).figure.subplots(1, 2, sharex=True)
    fp.distribution(20, limit=10).plot(left)
    fp.distribution(20).plot(right)
    assert left.patches[-1].get_x() + 0.4 == pytest.approx(ticks(left)["10+"])
    assert ticks(left)["10+"] > 20


@pytest.mark.parametrize("length", [1, 4, 5, 20])
def test_ticks_are_whole(ax, length):
    shown = ticks(fp.distribution(length).plot(ax))
    assert all(
        float(name.replace("\N{MINUS SIGN}", "-")) == at == round(at) for name, at in shown.items()
    )
    assert 0 in shown.values()


@pytest.mark.parametrize(("share", "unit"), [(False, 1), (True, 80)])
def test_an_estimate_shows_its_errors(ax, share, unit):
    fp.Estimate(5, 80, [55.0, 17.0, 8.0], [0.0, 2.0, 0.0]).plot(ax, share=share)
    ((low, high),) = ax.collections[0].get_segments()
    assert [*low, *high] == pytest.approx([1, 15 / unit, 1, 19 / unit])
    assert ax.get_title().startswith("Estimate")


def test_style_goes_to_the_bars(ax):
    bar = fp.distribution(6).plot(ax, color="red", alpha=1, width=0.5).patches[0]
    assert (bar.get_facecolor(), bar.get_width()) == ((1, 0, 0, 1), 0.5)


def test_plot_says_how_to_install_matplotlib(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    with pytest.raises(ImportError, match="pip install matplotlib"):
        fp.distribution(4).plot()


def test_a_users_axis_labels_stay(ax):
    ax.set(xlabel="Züge", ylabel="Bretter")
    fp.distribution(6).plot(ax)
    assert (ax.get_xlabel(), ax.get_ylabel()) == ("Züge", "Bretter")
