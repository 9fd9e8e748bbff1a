"""Tallies as bars on matplotlib axes, which several may share."""

from __future__ import annotations

from math import log1p
from typing import Any, NamedTuple

from .._libraries import axes
from .tally import Tally

# A bar under this part of the tallest is a pixel or two high.
_VANISHING = 1 / 200
# Towards the largest float, matplotlib's margins and ticks overflow.
_HUGE = 1e200


class _Drawn(NamedTuple):
    """What a later chart must know of an earlier one. Its bars carry it, and so take it along."""

    tally: Tally
    bars: Any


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
    scale = tally.share if share else float
    heights = list(map(scale, [*tally.counts, tally.rest] if tally.rest else tally.counts))
    name = tally.name if label is None else label
    bars: Any = ax.bar(range(len(heights)), heights, label=name, **style)
    bars.frogpuzzle_tally = tally
    _let_others_show_through(bars, max(heights[: len(tally.counts)], default=0), style)
    if tally.rest:
        bars[-1].set_hatch("///")
    if inexact := [(k, heights[k], scale(e)) for k, e in enumerate(tally.errors or ()) if e]:
        values, counts, errors = zip(*inexact, strict=True)
        ax.errorbar(values, counts, errors, fmt="none", ecolor="0.15", elinewidth=1, capsize=1.5)

    ax.set_xlabel(tally.value_name)
    ax.set_ylabel(f"share of {tally.things}" if share else tally.things)
    if not earlier:
        ax.set_title(tally.title, fontsize="medium", wrap=True)
    elif ax.get_title() == earlier[0].tally.title:
        ax.set_title("")
    if earlier or label is not None:
        ax.legend()
    _lay_out_values(ax)
    _choose_scale(ax, log)


def _drawn_on(ax: axes.Axes) -> list[_Drawn]:
    ours = (bars for bars in ax.containers if hasattr(bars, "frogpuzzle_tally"))
    return [_Drawn(bars.frogpuzzle_tally, bars) for bars in ours]


def _let_others_show_through(bars: Any, peak: float, style: dict[str, Any]) -> None:
    for bar in bars:
        colour = bar.get_facecolor()[:3]
        if not style.keys() & {"edgecolor", "ec"}:
            bar.set_edgecolor(colour)
        if "alpha" not in style:
            bar.set_facecolor((*colour, 0.55))
        if "zorder" not in style:
            # The lower chart stands in front.
            bar.set_zorder(1 - log1p(peak) / 1000)


def _lay_out_values(ax: axes.Axes) -> None:
    """Whole ticks, and past all of them a named place for each kind of rest."""
    from matplotlib.ticker import MaxNLocator

    sharing: list[Any] = ax.get_shared_x_axes().get_siblings(ax)
    drawn = [chart for each in sharing for chart in _drawn_on(each)]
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
