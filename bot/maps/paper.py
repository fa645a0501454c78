"""Paints the sheet under a map: old paper, with the explored country lighter than the rest."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from bot.maps.pen import Point

Field = NDArray[np.floating]

UNKNOWN, EXPLORED, CONTOUR = (203, 186, 150), (244, 233, 205), (139, 114, 76)
COARSE = 6
"""The smooth parts are worked out at this fraction of the size, which is much quicker."""
REACH = 165
SHORE = 0.46
RIPPLES = ((SHORE, 0.75), (0.33, 0.32), (0.22, 0.2), (0.12, 0.12))
"""The level and the strength of each line round the explored country."""


def paper(
    size: tuple[int, int], origin: Point, places: Iterable[Point], ways: Iterable[Sequence[Point]]
) -> Image.Image:
    """`origin` is where the world's first spot falls, so that the coast stays put too."""
    small = (size[0] // COARSE, size[1] // COARSE)
    land = Image.new("L", small)
    pen = ImageDraw.Draw(land)
    for x, y in places:
        pen.circle((x / COARSE, y / COARSE), REACH / COARSE, fill=255)
    for way in ways:
        pen.line([(x / COARSE, y / COARSE) for x, y in way], fill=255, width=REACH // COARSE)
    height: Field = np.asarray(land.filter(ImageFilter.GaussianBlur(52 / COARSE)), np.float32) / 255
    rough = _waves(small, origin)
    height = _enlarged(height + rough * np.minimum(height * 2, 1) * 0.11, size)
    slope = np.hypot(*np.gradient(height)) + 1e-5
    colour = _mixed(
        np.array(UNKNOWN, np.float32), EXPLORED, np.clip((height - SHORE) / slope + 0.5, 0, 1)
    )
    for level, strength in RIPPLES:
        line = np.clip(1.7 - np.abs(height - level) / slope, 0, 1)
        colour = _mixed(colour, CONTOUR, line * strength)
    ys, xs = (np.linspace(-1, 1, n, dtype=np.float32) ** 6 for n in reversed(small))
    shade = _enlarged(1 - 0.13 * (ys[:, None] + xs) + 0.012 * rough, size)
    return Image.fromarray(np.clip(colour * shade[..., None], 0, 255).astype(np.uint8))


def _waves(size: tuple[int, int], origin: Point) -> Field:
    """Add up waves in many directions, which passes for noise and is the same on every map."""
    ys, xs = np.indices(size[::-1], np.float32) * COARSE
    xs, ys = xs - origin[0], ys - origin[1]
    total: Field = np.zeros_like(xs)
    for n in range(1, 15):
        along = xs * np.cos(n * 2.4) + ys * np.sin(n * 2.4)
        total += np.sin(along * 0.012 * 1.21**n + n * n) / (1.1 + 0.25 * n)
    return np.asarray(total, np.float32)


def _enlarged(field: Field, size: tuple[int, int]) -> Field:
    return np.asarray(Image.fromarray(field).resize(size, Image.Resampling.BICUBIC))


def _mixed(under: Field, over: tuple[int, int, int], share: Field) -> Field:
    return under + (np.array(over, np.float32) - under) * share[..., None]
