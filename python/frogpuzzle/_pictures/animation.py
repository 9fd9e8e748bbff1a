"""A solution played on one board. A viewer that cannot animate shows the start.

Time goes in beats. Move `k` starts on beat `k`, with its caption, and its tiles change as it lands.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from . import svg
from .picture import Picture
from .steps import Row, Section, as_text
from .svg import CAPTION_HEIGHT, MARGIN, tag
from .tiles import cell_size, flip_mark, frog, tiles

_SECONDS_A_BEAT = 0.7
_SECONDS_FOR_ALL_BEATS = 45
_SECONDS_AT_THE_END = 3
# The part of a beat that the frog is in the air.
_JUMP = 0.4


class _Clock(NamedTuple):
    seconds_a_beat: float
    beats: float

    def animate(self, name: str, keys: Sequence[tuple[float, str]], **attributes: str) -> str:
        """`keys` has the beats at which an attribute takes its values."""
        return tag(
            name,
            values=";".join(value for _, value in keys),
            keyTimes=";".join(f"{beat / self.beats:.5f}" for beat, _ in keys),
            dur=f"{self.beats * self.seconds_a_beat:.3f}s",
            repeatCount="indefinite",
            **attributes,
        )

    def one_by_one(self, scenes: Sequence[tuple[float, str]]) -> list[str]:
        """Shows each scene from its beat until the next one's."""
        groups = []
        for (start, scene), (end, _) in pairwise([*scenes, (self.beats, "")]):
            keys = [(0, "none"), (start, "inline"), (end, "none")]
            appear = self.animate("animate", keys, attributeName="display", calcMode="discrete")
            groups.append(tag("g", appear, scene, display="none" if start else "inline"))
        return groups


def draw(sections: Sequence[Section], title: str, is_solved: bool) -> Picture:
    rows = [row for section in sections for row in section.rows]
    size = cell_size(len(rows[0].cells), 44)
    top = MARGIN + CAPTION_HEIGHT + size * 0.8
    seconds_a_beat = min(_SECONDS_A_BEAT, round(_SECONDS_FOR_ALL_BEATS / len(rows), 3))
    clock = _Clock(seconds_a_beat, len(rows) + _SECONDS_AT_THE_END / seconds_a_beat)

    captions = _captions(sections, is_solved)
    texts = [(beat, svg.text(caption, MARGIN, MARGIN + 11)) for beat, caption in captions]
    boards = [(beat and beat + _JUMP, _board(row)) for beat, row in enumerate(rows)]
    jumper = tag("g", _jumps(rows, clock), frog(rows[0].frog, 0, size))
    width = max(size * len(rows[0].cells), *(svg.text_width(caption) for _, caption in captions))
    return svg.picture(
        width + 2 * MARGIN,
        top + size + MARGIN,
        f"{title}, animated",
        as_text(sections),
        *clock.one_by_one(texts),
        svg.scaled(MARGIN, top, size, *clock.one_by_one(boards), jumper),
        # For the player.
        data_beat=str(seconds_a_beat),
        data_boards=str(len(rows)),
    )


def _captions(sections: Sequence[Section], is_solved: bool) -> list[tuple[float, str]]:
    last = sections[-1].rows[-1].number
    parts = [
        (f"{row.number:,} of {last:,}: {row.label.replace('_', ' ')}", note and f" ({note})")
        for note, _, rows in sections
        for row in rows
    ]
    captions: list[tuple[float, str]] = list(enumerate(map("".join, parts)))
    if is_solved:
        captions.append((len(parts) - 1 + _JUMP, ", solved".join(parts[-1])))
    return captions


def _board(row: Row) -> str:
    return tiles([row.cells]) + ("" if row.flipped is None else flip_mark(row.flipped, 0))


def _jumps(rows: Sequence[Row], clock: _Clock) -> str:
    keys: list[tuple[float, str]] = [(0, "0 0")]
    for beat, (before, after) in enumerate(pairwise(rows), 1):
        here, there = before.frog - rows[0].frog, after.frog - rows[0].frog
        lift = 0.9 if after.label.startswith("hop") else 0.2
        keys += [
            (beat, f"{here} 0"),
            (beat + _JUMP / 2, f"{(here + there) / 2:g} {-lift}"),
            (beat + _JUMP, f"{there} 0"),
        ]
    keys.append((clock.beats, keys[-1][1]))
    return clock.animate("animateTransform", keys, attributeName="transform", type="translate")
