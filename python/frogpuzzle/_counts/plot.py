"""Plotting with matplotlib: one distribution as bars, or several on one axes as outlines."""

from __future__ import annotations

from typing import Any, NamedTuple

from frogpuzzle._errors import InvalidInputError
from frogpuzzle._libraries import axes

from .tally import Tally

# A bar shorter than this fraction of the tallest is only a pixel or two high.
_VANISHING = 1 / 200
# Towards the largest float, matplotlib's margins and ticks overflow.
_HUGE = 1e200
_SHARE_TOP = 2
# Later outlines are thinner and dashed, so that an identical earlier one stays visible.
_OUTLINES = [("solid", 3.0), ("dashed", 1.8), ("dotted", 1.8), ("dashdot", 1.2)]
_TITLE_POSITIONS: tuple[Any, ...] = ("left", "center", "right")


class _Chart(NamedTuple):
    """What later charts need to know about this one. It is stored on the chart's bars."""

    tally: Tally
    share: bool
    #: The `log` argument of this chart, or else of the latest earlier chart that set it.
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
    share: bool | None,
    log: bool | None,
    label: str | None,
    style: dict[str, Any],
) -> None:
    earlier, share = _drawn_on(ax), _shows_shares(ax, share)
    if log is None and earlier:
        log = earlier[-1][0].log
    scale = tally.share if share else float
    heights = list(map(scale, [*tally.counts, tally.rest] if tally.rest else tally.counts))
    name = tally.name if label is None else label
    bars: Any = ax.bar(range(len(heights)), heights, label=name, **style)
    bars.frogpuzzle_chart = _Chart(tally, share, log)
    if tally.rest:
        bars[-1].set_hatch("///")
        if not style.keys() & {"edgecolor", "ec"}:
            bars[-1].set_edgecolor("white")
    if inexact := [(k, heights[k], scale(e)) for k, e in enumerate(tally.errors or ()) if e]:
        values, counts, errors = zip(*inexact, strict=True)
        darker = tuple(0.7 * part for part in bars[0].get_facecolor()[:3])
        ax.errorbar(values, counts, errors, fmt="none", ecolor=darker, elinewidth=1)

    ax.set_xlabel(ax.get_xlabel() or tally.value_name)
    ax.set_ylabel(ax.get_ylabel() or (f"share of {tally.things}" if share else tally.things))
    if len(earlier) == 1:
        _turn_into_outline(ax, earlier[0][1], 0)
    if earlier:
        _turn_into_outline(ax, bars, len(earlier))
    _update_title(ax, [*(chart.tally for chart, _ in earlier), tally])
    _lay_out_x_axis(ax)
    _choose_scale(ax, log)
    if earlier or label is not None:
        _add_legend(ax, share)
    _adjust_y_axis(ax)


def _drawn_on(ax: axes.Axes) -> list[tuple[_Chart, Any]]:
    """The charts that this module has drawn on `ax`, each with its bars."""
    every: list[Any] = ax.containers
    return [(bars.frogpuzzle_chart, bars) for bars in every if hasattr(bars, "frogpuzzle_chart")]


def _shows_shares(ax: axes.Axes, share: bool | None) -> bool:
    """Whether to draw shares. One y axis has one unit, which its first chart chooses."""
    sharing: list[Any] = ax.get_shared_y_axes().get_siblings(ax)
    unit = next((chart.share for each in sharing for chart, _ in _drawn_on(each)), bool(share))
    if share is not None and bool(share) != unit:
        raise InvalidInputError(
            f"this y axis already shows {'shares' if unit else 'counts'}; leave out share, or pass "
            "the same value to the first plot"
        )
    return unit


def _turn_into_outline(ax: axes.Axes, bars: Any, number: int) -> None:
    """Hides the bars and draws their tops as one line. Filled bars would hide each other."""
    from matplotlib.colors import to_rgba

    count = len(bars.frogpuzzle_chart.tally.counts)
    dashes, width = _OUTLINES[number % len(_OUTLINES)]
    fill = bars[0].get_facecolor() if bars else to_rgba("none")
    colour = fill if fill[3] or not bars else bars[0].get_edgecolor()
    looks: dict[str, Any] = {"edgecolor": colour, "linestyle": dashes, "linewidth": width}
    heights = [bar.get_height() for bar in bars[:count]] or [0]
    edges = [value - 0.5 for value in range(len(heights) + 1)]
    ax.stairs(heights, edges, baseline=None, label=bars.get_label(), **looks)
    bars.set_label("_nolegend_")
    for bar in bars[:count]:
        bar.set_visible(False)
    # The hatched bar for `Tally.rest` is separate from the outline, so only remove its fill.
    for bar in bars[count:]:
        bar.set(fill=False, **looks)


def _update_title(ax: axes.Axes, tallies: list[Tally]) -> None:
    """Titles a single chart, and removes that title once there are more. Keeps a user's title."""
    titles = {position: ax.get_title(position) for position in _TITLE_POSITIONS}
    if len(tallies) == 1 and not any(titles.values()):
        ax.set_title(tallies[0].title, fontsize="medium", wrap=True)
    for position, title in titles.items():
        if len(tallies) > 1 and title == tallies[0].title:
            ax.set_title("", loc=position)


def _add_legend(ax: axes.Axes, share: bool) -> None:
    """Adds a legend, and extends the y axis to make room for it beyond the data."""
    # An axis of shares ends near 1, so on a log scale the room is under the curves.
    is_below = share and ax.get_yscale() == "log"
    legend, heights = ax.legend(loc="lower center" if is_below else "best"), _heights(ax)
    if not ax.get_autoscaley_on() or not 0 < max(heights, default=0) < _HUGE:
        return
    room = min(0.5, legend.get_window_extent().height / ax.bbox.height + 0.05)
    scale = ax.yaxis.get_transform()
    ends = [_SHARE_TOP, min(heights)] if is_below else [ax.get_ylim()[0], max(heights)]
    fixed, data = scale.transform(ends)
    (limit,) = scale.inverted().transform([fixed + (data - fixed) / (1 - room)])
    ax.set_ylim(*((max(limit, 1e-320), _SHARE_TOP) if is_below else (None, limit)), auto=None)


def _heights(ax: axes.Axes) -> list[float]:
    """The nonzero heights of all the bars that this module has drawn on `ax`."""
    return [bar.get_height() for _, bars in _drawn_on(ax) for bar in bars if bar.get_height()]


def _lay_out_x_axis(ax: axes.Axes) -> None:
    """Puts integer ticks on the x axis, then one labelled tick for each `Tally.rest_label`."""
    from matplotlib.ticker import MaxNLocator

    sharing: list[Any] = ax.get_shared_x_axes().get_siblings(ax)
    drawn = [(chart.tally, bars) for each in sharing for chart, bars in _drawn_on(each)]
    last = max(len(tally.counts) for tally, _ in drawn) - 1
    whole = MaxNLocator("auto", steps=[1, 2, 5, 10], integer=True, min_n_ticks=1)
    ax.xaxis.set_major_locator(whole)
    names = dict.fromkeys(tally.rest_label for tally, _ in drawn if tally.rest)
    if not names:
        return
    # This spacing leaves room for a label beside the last number.
    pitch = 1 + max(0, last) // 10
    positions = {name: last + pitch * number for number, name in enumerate(names, 1)}
    for tally, bars in drawn:
        if tally.rest:
            bars[-1].set_x(positions[tally.rest_label] - bars[-1].get_width() / 2)
    ticks = [round(tick) for tick in whole.tick_values(0, max(1, last)) if 0 <= tick <= last]
    ax.set_xticks([*ticks, *positions.values()], [*map(str, ticks), *positions])
    ax.update_datalim([(max(positions.values()) + 0.5, 0)], updatey=False)
    ax.autoscale_view(scaley=False)


def _choose_scale(ax: axes.Axes, log: bool | None) -> None:
    heights = _heights(ax)
    lowest, tallest = min(heights, default=1), max(heights, default=1)
    if log is None and (lowest < _VANISHING * tallest or ax.get_yscale() == "log"):
        log = True
    if log and tallest > _HUGE:
        ax.set(ylim=(1, 1e308), yscale="log")
        ax.set_yticks([10.0**power for power in range(0, 301, 50)])
        ax.set_yticks([], minor=True)
    elif log is not None:
        ax.set_yscale("log" if log else "linear")


def _adjust_y_axis(ax: axes.Axes) -> None:
    """Gives counts integer ticks, and keeps an axis of shares from extending far above 1."""
    from matplotlib.ticker import MaxNLocator

    are_shares = all(chart.share for chart, _ in _drawn_on(ax))
    if ax.get_yscale() == "linear" and not are_shares:
        ax.yaxis.set_major_locator(MaxNLocator("auto", steps=[1, 2, 5, 10], integer=True))
    # matplotlib's margin is a fraction of the range, which can be many powers of ten on a log
    # scale.
    elif are_shares and ax.get_ylim()[1] > _SHARE_TOP:
        ax.set_ylim(top=_SHARE_TOP, auto=None)
