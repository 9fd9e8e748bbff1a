"""Tallies as bars on matplotlib axes, which several may share."""

from __future__ import annotations

from math import log10
from typing import Any, NamedTuple

from .._libraries import axes
from .._warn import warn
from .tally import Tally

# A bar under this part of the tallest is a pixel or two high.
_VANISHING = 1 / 200
# Towards the largest float, matplotlib's margins and ticks overflow.
_HUGE = 1e200
_SHARE_TOP = 2


class _Chart(NamedTuple):
    """What a later chart must know of an earlier one. Its bars carry it, and so take it along."""

    tally: Tally
    share: bool
    #: The scale that was asked for, by it or by one before it.
    log: bool | None


def new_axes() -> axes.Axes:
    try:
        from matplotlib import pyplot
    except ImportError as error:
        how = "pip install matplotlib, or install frogpuzzle[plot]"
        raise ImportError(f"plot needs matplotlib: {how}") from error
    return pyplot.subplots()[1]


def draw(
    tally: Tally,
    ax: axes.Axes,
    share: bool,
    log: bool | None,
    label: str | None,
    style: dict[str, Any],
) -> None:
    earlier = _drawn_on(ax)
    if any(chart.share != share for chart, _ in earlier):
        warn("this mixes counts and shares on one axis; pass the same share= to every plot")
    if log is None and earlier:
        log = earlier[-1][0].log
    scale = tally.share if share else float
    heights = list(map(scale, [*tally.counts, tally.rest] if tally.rest else tally.counts))
    name = tally.name if label is None else label
    bars: Any = ax.bar(range(len(heights)), heights, label=name, **style)
    bars.frogpuzzle_chart = _Chart(tally, share, log)
    _keep_all_in_sight(bars, [others for _, others in earlier], style)
    if tally.rest:
        bars[-1].set_hatch("///")
        if not style.keys() & {"edgecolor", "ec"}:
            bars[-1].set_edgecolor("white")
    if inexact := [(k, heights[k], scale(e)) for k, e in enumerate(tally.errors or ()) if e]:
        values, counts, errors = zip(*inexact, strict=True)
        ax.errorbar(values, counts, errors, fmt="none", ecolor="0.15", elinewidth=1, capsize=1.5)

    ax.set_xlabel(tally.value_name)
    ax.set_ylabel(f"share of {tally.things}" if share else tally.things)
    if not earlier:
        ax.set_title(tally.title, fontsize="medium", wrap=True)
    elif ax.get_title() == earlier[0][0].tally.title:
        ax.set_title("")
    if earlier or label is not None:
        ax.legend()
    _lay_out_values(ax)
    _choose_scale(ax, log)


def _drawn_on(ax: axes.Axes) -> list[tuple[_Chart, Any]]:
    """Each chart of ours, with its bars."""
    every: list[Any] = ax.containers
    return [(bars.frogpuzzle_chart, bars) for bars in every if hasattr(bars, "frogpuzzle_chart")]


def _keep_all_in_sight(bars: Any, earlier: list[Any], style: dict[str, Any]) -> None:
    """Lower bars stand in front. See-through ones would blend into colours not in the legend."""
    for value, bar in enumerate(bars):
        if "zorder" not in style and bar.get_height():
            bar.set_zorder(1 - log10(bar.get_height()) / 1000)
        # A bar as high as an earlier one would hide it.
        twins = sum(o[value].get_height() == bar.get_height() for o in earlier if value < len(o))
        if twins and "width" not in style:
            width = bar.get_width() / (1 + twins)
            bar.set(x=value - width / 2, width=width)


def _lay_out_values(ax: axes.Axes) -> None:
    """Whole ticks, and past all of them a named place for each kind of rest."""
    from matplotlib.ticker import MaxNLocator

    sharing: list[Any] = ax.get_shared_x_axes().get_siblings(ax)
    drawn = [(chart.tally, bars) for each in sharing for chart, bars in _drawn_on(each)]
    last = max(len(tally.counts) for tally, _ in drawn) - 1
    whole = MaxNLocator("auto", steps=[1, 2, 5, 10], integer=True, min_n_ticks=1)
    ax.xaxis.set_major_locator(whole)
    names = dict.fromkeys(tally.rest_label for tally, _ in drawn if tally.rest)
    if not names:
        return
    # Wide enough for a name beside the last number.
    pitch = 1 + max(0, last) // 10
    places = {name: last + pitch * number for number, name in enumerate(names, 1)}
    for tally, bars in drawn:
        if tally.rest:
            bars[-1].set_x(places[tally.rest_label] - bars[-1].get_width() / 2)
    ticks = [round(tick) for tick in whole.tick_values(0, max(1, last)) if 0 <= tick <= last]
    ax.set_xticks([*ticks, *places.values()], [*map(str, ticks), *places])
    ax.update_datalim([(max(places.values()) + 0.5, 0)], updatey=False)
    ax.autoscale_view(scaley=False)


def _choose_scale(ax: axes.Axes, log: bool | None) -> None:
    heights = [bar.get_height() for _, bars in _drawn_on(ax) for bar in bars if bar.get_height()]
    lowest, tallest = min(heights, default=1), max(heights, default=1)
    if log is None and (lowest < _VANISHING * tallest or ax.get_yscale() == "log"):
        log = True
    if log and tallest > _HUGE:
        ax.set(ylim=(1, 1e308), yscale="log")
        ax.set_yticks([10.0**power for power in range(0, 301, 50)])
        ax.set_yticks([], minor=True)
    elif log is not None:
        ax.set_yscale("log" if log else "linear")
    # A margin is a part of the whole range, and so can be many powers of ten on a log scale.
    if log and all(chart.share for chart, _ in _drawn_on(ax)) and ax.get_ylim()[1] > _SHARE_TOP:
        ax.set_ylim(top=_SHARE_TOP, auto=None)
