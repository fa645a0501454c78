"""Shrinks images, and draws an emblem for each character who has no portrait."""

import base64
import io
from functools import cache
from math import cos, pi, sin
from zlib import crc32

from PIL import Image, ImageDraw, ImageOps
from PIL.JpegImagePlugin import JpegImageFile

from bot.errors import UserError
from bot.game.session.views import View

SIZE = 128
PICTURE_SIZE = (800, 600)
MAX_IMAGE_SIZE = 10_000_000
MAX_MEGAPIXELS = 40
MAX_PHOTO_MEGAPIXELS = 80
"""The higher limit for a JPEG, which can be decoded at an eighth of its size."""
FORMATS = ("PNG", "JPEG", "WEBP", "GIF")

COLOURS = ("#1f7a8c", "#b23a64", "#3f7d3a", "#6b4fbb", "#c2571a", "#2f5fc4", "#8a6d1d", "#a3312f")
"""One for each seat of the largest party, so no two in a party look alike."""
EMBLEMS = ((5, 0.45), (4, 0.4), (8, 0.62), (3, 0.5), (2, 0.62), (7, 0.55), (12, 0.8))
"""Stars, by their points and how deep the notches between them go."""
GUEST_COLOURS = ("#5d6470", "#6e5a4e", "#4f6659", "#66546e", "#4c6073", "#755257")
"""Muted, to set non-player characters apart from the party.

With `EMBLEMS` they make 42 images, which is all that a world of any size has to upload.
"""
GM_COLOUR, GM_INK, INK = "#23202b", "#e8b84a", "#fff8ea"
_OVERSAMPLING = 4


def portrait_from(data: bytes, colours: int = 0) -> str:
    """Crop and shrink an image to a square PNG, in base64. Fewer `colours` make a smaller file."""
    square = ImageOps.fit(_upright(data), (SIZE, SIZE), centering=(0.5, 0.3))
    return base64.b64encode(
        _png(square.convert("RGB").quantize(colours) if colours else square)
    ).decode()


def picture_from(data: bytes, size: tuple[int, int] = PICTURE_SIZE) -> str:
    """Shrink a scene's picture to a JPEG, in base64."""
    image, buffer = _upright(data), io.BytesIO()
    image.thumbnail(size)
    flat = Image.new("RGB", image.size, GM_COLOUR)
    flat.paste(image, mask=image)
    flat.save(buffer, "JPEG", quality=80)
    return base64.b64encode(buffer.getvalue()).decode()


def require_small_image(size: int) -> None:
    if size > MAX_IMAGE_SIZE:
        raise UserError("image-too-large", megabytes=MAX_IMAGE_SIZE // 1_000_000)


def _upright(data: bytes) -> Image.Image:
    """Decode an image and turn it upright. This drops metadata such as its location."""
    require_small_image(len(data))
    too_many = UserError("image-too-many-pixels", max=MAX_MEGAPIXELS, photo=MAX_PHOTO_MEGAPIXELS)
    try:
        image = Image.open(io.BytesIO(data), formats=FORMATS)
        max_megapixels = (
            MAX_PHOTO_MEGAPIXELS if isinstance(image, JpegImageFile) else MAX_MEGAPIXELS
        )
        if image.width * image.height > max_megapixels * 1_000_000:
            raise too_many
        image.draft(None, (max(PICTURE_SIZE),) * 2)
        return ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_many from None
    except (OSError, ValueError, SyntaxError):
        raise UserError("image-unusable") from None


def avatar(view: View, speaker: str) -> bytes:
    if speaker == view.campaign.gm.name:
        return _die()
    own = speaker in view.party and view.party[speaker].character.portrait
    if portrait := own or view.world.portraits.get(speaker):
        return base64.b64decode(portrait)
    return _emblem(colour(view, speaker), *EMBLEMS[crc32(speaker.encode()) % len(EMBLEMS)])


def colour(view: View, speaker: str) -> str:
    if speaker == view.campaign.gm.name:
        return GM_INK
    if speaker not in view.party:
        return GUEST_COLOURS[crc32(speaker.encode()) % len(GUEST_COLOURS)]
    return COLOURS[list(view.party).index(speaker) % len(COLOURS)]


@cache
def _emblem(background: str, points: int, depth: float) -> bytes:
    image, pen = _canvas(background)
    pen.polygon(_ring([0.33, 0.33 * depth] * points), fill=INK)
    pen.polygon(_ring([0.06] * 24), fill=background)
    return _png(image.reduce(_OVERSAMPLING))


@cache
def _die() -> bytes:
    """Draw a twenty-sided die, seen from one face."""
    image, pen = _canvas(GM_COLOUR)
    rim, face = _ring([0.36] * 6), _ring([0.21] * 3)
    edges = [(rim[i - 1], rim[i]) for i in range(6)] + [(face[i - 1], face[i]) for i in range(3)]
    edges += [(face[i], rim[(2 * i + step) % 6]) for i in range(3) for step in (-1, 0, 1)]
    for edge in edges:
        pen.line(edge, fill=GM_INK, width=3 * _OVERSAMPLING)
    return _png(image.reduce(_OVERSAMPLING))


def _canvas(background: str) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGB", (SIZE * _OVERSAMPLING,) * 2, background)
    return image, ImageDraw.Draw(image)


def _ring(radii: list[float]) -> list[tuple[float, float]]:
    """Return points at even angles round the centre, starting from the top."""
    side, step = SIZE * _OVERSAMPLING, 2 * pi / len(radii)
    return [
        (side * (0.5 + r * sin(i * step)), side * (0.5 - r * cos(i * step)))
        for i, r in enumerate(radii)
    ]


def _png(image: Image.Image) -> bytes:
    image.info.clear()
    buffer = io.BytesIO()
    image.save(buffer, "PNG", optimize=True)
    return buffer.getvalue()
