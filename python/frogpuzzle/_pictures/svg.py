"""The few SVG elements that pictures use, and their shared colours.

Styles are attributes, because some viewers strip CSS. There is no `<use>`, inner `<svg>` or
clipping, which Qt or SDL skip, and no id to clash with another picture's. Each picture brings its
own background, so that it looks the same in light and dark themes.
"""

from collections.abc import Iterable
from html import escape

from .picture import Picture

PAPER = "#d5e6e4"
INK = "#1d2a30"
FAINT = "#48605f"
WHITE = "#ffffff"
GREEN = "#3fa535"
ORANGE = "#f2690d"
BLUE = "#1f6fc4"
# Dark enough to stay dark in black and white.
RED = "#9c1420"

MARGIN = 12
CAPTION_SIZE = 13
CAPTION_HEIGHT = 24


def tag(name: str, /, *children: str, **attributes: str | float) -> str:
    """An element. An underscore in an attribute's name becomes a hyphen."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else round(value, 2)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def text(content: str, x: float, y: float, **attributes: str | float) -> str:
    return tag("text", escape(content), x=x, y=y, **attributes)


def text_width(content: str, size: float = CAPTION_SIZE) -> float:
    """Estimates a width in pixels that is enough for the widest common sans-serif font."""
    return 0.62 * size * len(content)


def stroked(name: str, colour: str, width: float, /, **shape: str | float) -> str:
    """An element that is only a line, with round ends."""
    style = {"stroke_linejoin": "round", "stroke_linecap": "round"}
    return tag(name, **shape, fill="none", stroke=colour, stroke_width=width, **style)


def line(points: Iterable[tuple[float, float]], colour: str, width: float) -> str:
    return stroked("polyline", colour, width, points=" ".join(f"{x:g},{y:g}" for x, y in points))


def scaled(x: float, y: float, scale: float, *children: str) -> str:
    return tag("g", *children, transform=f"translate({x:g} {y:.7g}) scale({scale:g})")


def picture(
    width: float,
    height: float,
    alt: str,
    description: str,
    *body: str,
    paper: str = PAPER,
    **more: str,
) -> Picture:
    width, height = round(width), round(height)
    texts = tag("title", escape(alt)), tag("desc", escape(description))
    background = tag("rect", width=width, height=height, rx=8, fill=paper)
    root = {
        "xmlns": "http://www.w3.org/2000/svg",
        "viewBox": f"0 0 {width} {height}",
        "role": "img",
    }
    # Without a direction of its own, the text would run off the picture in a right-to-left page.
    root |= {"direction": "ltr", "fill": INK, "font_family": "sans-serif", **more}
    svg = tag(
        "svg", *texts, background, *body, **root, width=width, height=height, font_size=CAPTION_SIZE
    )
    return Picture(svg, alt)
