"""The pieces from which a sheet is stacked."""

from collections.abc import Iterable
from typing import NamedTuple

from . import svg


class Block(NamedTuple):
    """SVG elements with their top left corner at (0, 0), and their height in pixels."""

    drawing: str
    height: float

    def scaled(self, scale: float) -> "Block":
        return Block(svg.scaled(0, 0, scale, self.drawing), scale * self.height)


def stacked(blocks: Iterable[Block], gap: float) -> Block:
    """Puts the blocks one under another, with `gap` pixels between each two."""
    drawings, top = [], 0.0
    for block in blocks:
        drawings.append(svg.scaled(0, top, 1, block.drawing))
        top += block.height + gap
    return Block("".join(drawings), max(0, top - gap))
