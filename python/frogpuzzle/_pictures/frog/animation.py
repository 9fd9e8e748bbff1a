"""A solution animated on one board. A viewer that cannot animate shows the starting board.

Time is measured in beats, one for each move. Move `k` and its caption start on beat `k`, and the
tiles change when the frog lands.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from frogpuzzle._pictures import svg
from frogpuzzle._pictures.picture import Picture
from frogpuzzle._pictures.review import drawn_note, note_width
from frogpuzzle._pictures.svg import CAPTION_HEIGHT, MARGIN, tag

from .excerpt import Row, Section, as_text
from .tiles import LEGEND_HEIGHT, Wrapping, cell_size, flip_legend, flip_mark, frog

_SECONDS_PER_BEAT = 0.7
_SECONDS_FOR_ALL_BEATS = 45
_SECONDS_AT_THE_END = 3
# The fraction of a beat that the frog spends in the air.
_JUMP = 0.4
# The distance between the lines of a wrapped board, in cells. It leaves room for a jump.
_LINE_PITCH = 2


class _Clock(NamedTuple):
    seconds_per_beat: float
    beats: float

    def animate(self, name: str, keys: Sequence[tuple[float, str]], **attributes: str) -> str:
        """Builds an SVG animation element. `keys` holds its keyframes, as (beat, value)."""
        return tag(
            name,
            values=";".join(value for _, value in keys),
            keyTimes=";".join(f"{beat / self.beats:.5f}" for beat, _ in keys),
            dur=f"{self.beats * self.seconds_per_beat:.3f}s",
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


class _Caption(NamedTuple):
    beat: float
    text: str
    mistake: str

    @property
    def width(self) -> float:
        return max(svg.text_width(self.text), note_width(self.mistake))

    def drawn(self, baseline: float) -> str:
        drawn = svg.text(self.text, MARGIN, baseline)
        if self.mistake:
            drawn += drawn_note(self.mistake, baseline + CAPTION_HEIGHT)
        return drawn


def draw(sections: Sequence[Section], title: str, is_solved: bool) -> Picture:
    rows = [row for section in sections for row in section.rows]
    wrapping = Wrapping.of(len(rows[0].cells), _LINE_PITCH)
    size = cell_size(wrapping.across, 44)
    # An attempt has its verdict above the caption, and a line for any mistake under it.
    is_attempt = bool(rows[0].progress)
    heading = svg.text(title, MARGIN, MARGIN + 11, font_weight="bold") if is_attempt else ""
    baseline = MARGIN + 11 + (CAPTION_HEIGHT if is_attempt else 0)
    top = MARGIN + CAPTION_HEIGHT * (3 if is_attempt else 1) + size * 0.8
    seconds_per_beat = min(_SECONDS_PER_BEAT, round(_SECONDS_FOR_ALL_BEATS / len(rows), 3))
    clock = _Clock(seconds_per_beat, len(rows) + _SECONDS_AT_THE_END / seconds_per_beat)

    captions = _captions(sections, is_solved)
    texts = [(each.beat, each.drawn(baseline)) for each in captions]
    boards = [(beat and beat + _JUMP, _board(row, wrapping)) for beat, row in enumerate(rows)]
    jumper = tag("g", _jumps(rows, wrapping, clock), frog(*wrapping.corner(rows[0].frog), size))
    width = max(size * wrapping.across, *(each.width for each in captions))
    if is_attempt:
        width = max(width, svg.text_width(title))
    bottom = top + size * wrapping.height + 4
    return svg.picture(
        width + 2 * MARGIN,
        bottom + LEGEND_HEIGHT + MARGIN,
        f"{title}, animated",
        as_text(sections),
        heading,
        *clock.one_by_one(texts),
        svg.scaled(MARGIN, top, size, *clock.one_by_one(boards), jumper),
        flip_legend(MARGIN, bottom),
        # The script in markup.py reads these.
        data_beat=str(seconds_per_beat),
        data_boards=str(len(rows)),
    )


def _captions(sections: Sequence[Section], is_solved: bool) -> list[_Caption]:
    """One caption for each row, and one more for when the frog has landed on a solved board."""
    last = sections[-1].rows[-1]

    def caption(beat: float, row: Row, outcome: str, note: str) -> _Caption:
        move = f"{row.number:,} of {last.number:,}: {row.move.replace('_', ' ')}"
        text = f"{move}, {outcome}" if outcome else move
        return _Caption(beat, f"{text} ({note})" if note else text, row.mistake)

    rows = [(row, section.note) for section in sections for row in section.rows]
    captions = [caption(beat, row, row.progress, note) for beat, (row, note) in enumerate(rows)]
    if is_solved:
        captions.append(caption(len(rows) - 1 + _JUMP, last, "solved", sections[-1].note))
    return captions


def _board(row: Row, wrapping: Wrapping) -> str:
    mark = "" if row.flipped is None else flip_mark(*wrapping.corner(row.flipped))
    return wrapping.tiles(row.cells) + mark


def _jumps(rows: Sequence[Row], wrapping: Wrapping, clock: _Clock) -> str:
    """Animates the frog's jumps, as offsets from its starting position."""
    positions = [wrapping.corner(row.frog) for row in rows]
    offsets = [(x - positions[0][0], y - positions[0][1]) for x, y in positions]
    keys: list[tuple[float, str]] = [(0, "0 0")]
    for beat, ((x, y), (next_x, next_y)) in enumerate(pairwise(offsets), 1):
        lift = 0.9 if rows[beat].move.startswith("hop") else 0.2
        keys += [
            (beat, f"{x} {y}"),
            (beat + _JUMP / 2, f"{(x + next_x) / 2:g} {(y + next_y) / 2 - lift:g}"),
            (beat + _JUMP, f"{next_x} {next_y}"),
        ]
    keys.append((clock.beats, keys[-1][1]))
    return clock.animate("animateTransform", keys, attributeName="transform", type="translate")
