"""Campaigns from the bundle, from a file or folder, or from one sentence."""

import os
from functools import cache
from pathlib import Path

import bot
from bot.errors import UserError
from bot.game.campaign.format import Campaign, Length
from bot.library.reading import MAIN_FILES, Reading, read_path
from bot.locales import Language, language_of
from bot.text.surrogates import whole

DEFAULT = "lights-out"
MAX_PREMISE_LENGTH, MAX_STYLE_LENGTH = 1_000, 100

_PACKAGE = Path(bot.__file__).parent
# A wheel has the campaigns inside the package, and a checkout has them beside it.
BUNDLE = (
    _PACKAGE / "campaigns" if (_PACKAGE / "campaigns").is_dir() else _PACKAGE.parent / "campaigns"
)


def bundled_ids() -> list[str]:
    return list(_bundle())


@cache
def bundled(campaign_id: str) -> Campaign:
    """Read a bundled campaign. It reads nothing else, so an untrusted name is safe."""
    if not (path := _bundle().get(campaign_id.strip().lower())):
        raise UserError("campaign-unknown", name=campaign_id, known=", ".join(bundled_ids()))
    return read_path(path).campaign


def find(id_or_path: str) -> Campaign:
    return examine(id_or_path).campaign


def examine(id_or_path: str) -> Reading:
    if path := _bundle().get(id_or_path.strip().lower()):
        return read_path(path)
    if not os.path.exists(id_or_path):
        raise UserError("campaign-not-found", name=id_or_path, known=", ".join(bundled_ids()))
    return read_path(Path(id_or_path))


def from_premise(
    premise: str,
    *,
    genre: str = "",
    tone: str = "",
    language: Language | None = None,
    length: Length | None = None,
    rules: str | None = None,
    level: int | None = None,
) -> Campaign:
    premise, genre, tone = (" ".join(whole(text).split()) for text in (premise, genre, tone))
    if not premise:
        raise UserError("premise-empty")
    if len(premise) > MAX_PREMISE_LENGTH:
        raise UserError("premise-too-long", length=len(premise), max=MAX_PREMISE_LENGTH)
    if (longest := max(len(genre), len(tone))) > MAX_STYLE_LENGTH:
        raise UserError("style-too-long", length=longest, max=MAX_STYLE_LENGTH)
    if level and rules not in ("d20", "5e"):
        raise UserError("level-without-levels")
    language = language or language_of(premise)
    return Campaign(
        premise=premise,
        genre=genre,
        tone=tone,
        language=language,
        open_ended=length == "campaign",
        rules=rules or "light",
        level=level or 1,
    )


def _bundle() -> dict[str, Path]:
    paths = [*BUNDLE.glob("*.yaml"), *(main.parent for main in BUNDLE.glob(f"*/{MAIN_FILES[0]}"))]
    return {path.stem: path for path in sorted(paths)}
