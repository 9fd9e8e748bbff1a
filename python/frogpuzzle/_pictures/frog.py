"""Pictures of frog boards and solutions. Boards are drawn in units of one cell, then scaled."""

from collections.abc import Sequence

from .. import _core
from .._errors import InvalidInputError
from . import svg
from .picture import Picture
from .steps import Section, Step, as_text, excerpt
from .svg import MARGIN, tag

_BOARD_WIDTH = 820
_CAPTION_HEIGHT = 24
_SECONDS_A_MOVE = 0.7
_SECONDS_AT_MOST = 45

_OUTLINE = "#17501a"
_FROG = tag(
    "g",
    *(tag("ellipse", cx=x, cy=0.74, rx=0.17, ry=0.21) for x in (0.18, 0.82)),
    tag("ellipse", cx=0.5, cy=0.68, rx=0.29, ry=0.27),
    tag("ellipse", cx=0.5, cy=0.76, rx=0.16, ry=0.16, fill="#d9f2a6", stroke="none"),
    *(tag("ellipse", cx=x, cy=0.94, rx=0.15, ry=0.05) for x in (0.24, 0.76)),
    tag("ellipse", cx=0.5, cy=0.43, rx=0.42, ry=0.23),
    *(tag("circle", cx=x, cy=0.2, r=0.16, fill=svg.WHITE) for x in (0.29, 0.71)),
    *(tag("circle", cx=x, cy=0.21, r=0.07, fill=svg.INK, stroke="none") for x in (0.3, 0.7)),
    tag("path", d="M.26 .46Q.5 .63 .74 .46", fill="none", stroke_linecap="round"),
    id="frog",
    fill=svg.GREEN,
    stroke=_OUTLINE,
    stroke_width=0.04,
)


def show(board_or_solution: str | Sequence[str], *, animate: bool = False) -> Picture:
    """Draw a board, or a solution with a row for each move and a dot on each flipped tile.

    `animate=True` plays the moves on one board instead. Past 128 cells or 160 moves the picture is
    abridged, and says so.

    >>> show(solve_path("FWBBWBW"))
    <Picture: 2 moves on a frog board of 7 cells>
    """
    if isinstance(board_or_solution, str):
        boards: Sequence[str] = [board_or_solution]
    elif isinstance(board_or_solution, Sequence):
        boards = board_or_solution
    else:
        hint = "; solve_path gives None past its limit" if board_or_solution is None else ""
        kind = type(board_or_solution).__name__
        raise TypeError(f"show takes a board or a solution, not {kind}{hint}")
    if not boards:
        raise InvalidInputError("a solution has at least one board")

    sections = excerpt(boards)
    moves, length = len(boards) - 1, len(_core.clean(boards[0]))
    alt = f"frog board of {length:,} {'cell' if length == 1 else 'cells'}"
    if moves == 0:
        return _one_board(sections[0], f"A {alt}")
    alt = f"{moves:,} {'move' if moves == 1 else 'moves'} on a {alt}"
    return _animation(sections, alt) if animate else _rows(sections, alt)


def _cell_size(cells: int, largest: int) -> int:
    return max(7, min(largest, _BOARD_WIDTH // cells))


def _tiles(steps: Sequence[Step], pitch: float = 1) -> str:
    """The tiles of each step, `pitch` apart, with a dot on each flipped one."""
    rows = [(step.cells, round(row * pitch, 3)) for row, step in enumerate(steps)]
    height = rows[-1][1] + 1
    # The dashes of one very thick line are the seams between all tiles.
    seams = tag(
        "path",
        d=f"M.95 {height / 2:g}H{len(steps[0].cells) - 0.5:g}" if len(steps[0].cells) > 1 else "",
        stroke=svg.PAPER,
        stroke_width=height + 0.1,
        stroke_dasharray=".1 .9",
    )
    dots = (
        tag("circle", cx=step.flipped + 0.5, cy=row * pitch + 0.5, r=0.27)
        for row, step in enumerate(steps)
        if step.flipped is not None and 0 <= step.flipped < len(step.cells)
    )
    return "".join(
        [
            svg.runs(rows, "W", svg.WHITE),
            svg.runs(rows, "B", svg.INK),
            seams,
            tag("g", *dots, fill=svg.ORANGE),
        ]
    )


def _frog(x: float, y: float, *children: str) -> str:
    return tag("use", *children, href="#frog", x=x, y=y)


def _one_board(section: Section, alt: str) -> Picture:
    (step,) = section.steps
    size = _cell_size(len(step.cells), 44)
    top = MARGIN + (_CAPTION_HEIGHT if section.note else 0)
    return svg.picture(
        2 * MARGIN + size * len(step.cells),
        top + size + MARGIN,
        alt,
        f"{step.cells} {section.note}".strip(),
        tag("defs", _FROG),
        svg.text(section.note, MARGIN, top - 10) if section.note else "",
        svg.scaled(MARGIN, top, size, _tiles([step]), _frog(step.frog, 0)),
    )


def _rows(sections: Sequence[Section], alt: str) -> Picture:
    cells = len(sections[0].steps[0].cells)
    is_long = sum(len(section.steps) for section in sections) > 24
    size = _cell_size(cells, 15 if is_long else 28)
    pitch = max(10, size + size // 6)
    font = min(svg.CAPTION_SIZE, pitch - 1)
    names = MARGIN + svg.text_width(f"{sections[-1].steps[-1].number}0", font)
    left = round(names + svg.text_width("walk right", font))

    body = [tag("defs", _FROG), svg.text(alt, MARGIN, MARGIN + 11)]
    top = MARGIN + _CAPTION_HEIGHT
    for note, steps in sections:
        if note:
            body.append(svg.text(note, MARGIN, top + 14, font_style="italic"))
            top += _CAPTION_HEIGHT
        baselines = [
            (step, top + row * pitch + size / 2 + font / 3) for row, step in enumerate(steps)
        ]
        numbers = (svg.text(str(step.number), names - font / 2, y) for step, y in baselines)
        moves = (svg.text(step.move.replace("_", " "), names, y) for step, y in baselines)
        frogs = [(step.frog, row * pitch / size) for row, step in enumerate(steps)]
        route = svg.line(((x + 0.5, round(y + 0.5, 2)) for x, y in frogs), svg.GREEN, 2.2 / size)
        body += [
            tag("g", *numbers, font_size=font, text_anchor="end", fill=svg.FAINT),
            tag("g", *moves, font_size=font),
            svg.scaled(
                left, top, size, _tiles(steps, pitch / size), route, *(_frog(*at) for at in frogs)
            ),
        ]
        top += pitch * len(steps)
    legend = "flipped tile"
    body += [
        tag("circle", cx=left + 5, cy=top + 10, r=4, fill=svg.ORANGE),
        svg.text(legend, left + 14, top + 14, font_size=11, fill=svg.FAINT),
    ]
    captions = map(svg.text_width, [alt, *(section.note for section in sections)])
    width = max(left + size * cells, MARGIN + max(captions))
    return svg.picture(width + MARGIN, top + 14 + MARGIN, alt, as_text(sections), *body)


def _animation(sections: Sequence[Section], alt: str) -> Picture:
    frames = [(step, note) for note, steps in sections for step in steps]
    cells = len(frames[0][0].cells)
    size = _cell_size(cells, 44)
    top = MARGIN + _CAPTION_HEIGHT + size * 0.8
    # The last board stays for three beats.
    beats = len(frames) + 2
    loop = {
        "dur": f"{min(_SECONDS_AT_MOST, beats * _SECONDS_A_MOVE):g}s",
        "repeatCount": "indefinite",
    }

    body, captions = [tag("defs", _FROG)], []
    for beat, (step, note) in enumerate(frames):
        caption = f"{step.number:,} of {frames[-1][0].number:,}: {step.move.replace('_', ' ')}"
        captions.append(f"{caption} ({note})" if note else caption)
        end = beat + 1 if beat + 1 < len(frames) else beats
        times = f"0;{beat / beats:.5f};{end / beats:.5f}"
        appear = tag(
            "animate",
            attributeName="opacity",
            values="0;1;0",
            keyTimes=times,
            calcMode="discrete",
            **loop,
        )
        board = svg.scaled(MARGIN, top, size, _tiles([step]))
        label = svg.text(captions[-1], MARGIN, MARGIN + 11)
        # A viewer that cannot animate shows the first board.
        body.append(tag("g", appear, label, board, opacity=int(beat == 0)))

    start = frames[0][0].frog
    places = []
    for beat in range(beats):
        here, there = (frames[min(i, len(frames) - 1)][0] for i in (beat, beat + 1))
        lift = 0 if there is here else -0.2 if there.flipped is None else -0.9
        x = here.frog - start
        places += [f"{x} 0"] * 3 + [f"{(x + there.frog - start) / 2:g} {lift}"]
    jump = tag(
        "animateTransform",
        attributeName="transform",
        type="translate",
        values=";".join([*places, places[-1]]),
        **loop,
    )
    body.append(svg.scaled(MARGIN, top, size, _frog(start, 0, jump)))
    width = 2 * MARGIN + max(size * cells, *map(svg.text_width, captions))
    return svg.picture(width, top + size + MARGIN, f"{alt}, animated", as_text(sections), *body)
