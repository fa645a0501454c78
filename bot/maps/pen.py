"""Draws smooth shapes and firm letters."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.maps.lettering import font

Point = tuple[float, float]

SMOOTHING = 2
"""Pillow's shapes have jagged edges, so they are drawn this many times larger and then shrunk."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def round(cls, centre: Point, across: float, down: float) -> "Box":
        return cls(centre[0] - across, centre[1] - down, centre[0] + across, centre[1] + down)

    def meets(self, other: "Box") -> bool:
        is_level = self.top < other.bottom and other.top < self.bottom
        return is_level and self.left < other.right and other.left < self.right


class Pen:
    """Draws shapes at once, and keeps the letters until the shapes have been smoothed."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._layer = Image.new("RGBA", (size[0] * SMOOTHING, size[1] * SMOOTHING))
        self._draw = ImageDraw.Draw(self._layer)
        self._texts: list[tuple[Point, str, int, str, str]] = []

    def line(self, points: Sequence[Point], colour: str, width: int) -> None:
        self._draw.line(_scaled(points), colour, width * SMOOTHING, joint="curve")

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        self._draw.polygon(_scaled(points), colour)

    def disc(self, at: Point, radius: int, fill: str, rim: str = "", width: int = 0) -> None:
        self._draw.circle(
            _scaled([at])[0], radius * SMOOTHING, fill, rim or fill, width * SMOOTHING
        )

    def box(self, box: Box, fill: str | None, rim: str, width: int = 2) -> None:
        corners = _scaled([(box.left, box.top), (box.right, box.bottom)])
        self._draw.rounded_rectangle(corners, 10 * SMOOTHING, fill, rim, width * SMOOTHING)

    def text(self, at: Point, text: str, size: int, colour: str, anchor: str = "mm") -> None:
        self._texts.append((at, text, size, colour, anchor))

    def onto(self, sheet: Image.Image) -> Image.Image:
        layer = self._layer.reduce(SMOOTHING)
        sheet.paste(layer, mask=layer)
        draw = ImageDraw.Draw(sheet)
        for (x, y), text, size, colour, anchor in self._texts:
            # The font has one weight, which is thin at a phone's size, and sits a little low.
            draw.text((x, y - size * 0.06), text, colour, font(size), anchor, stroke_width=0.4)
        return sheet


def _scaled(points: Sequence[Point]) -> list[Point]:
    return [(x * SMOOTHING, y * SMOOTHING) for x, y in points]
