"""The result of an import, and lenient readers for JSON that other tools wrote."""

from collections.abc import Mapping
from dataclasses import dataclass
from unicodedata import normalize

import regex

from bot.game.campaign.fields import MAX_NAME_LENGTH
from bot.game.campaign.figures import Character
from bot.game.campaign.format import Lore
from bot.locales import catalogue, language_of
from bot.text.sentences import SENTENCE_END
from bot.text.surrogates import whole

Json = Mapping[str, object]

_MACRO = regex.compile(r"\{\{([^{}]*)\}\}|<(bot|char|user)>", regex.I)
_DECOMPOSED = regex.compile(r"\P{M}\p{Mn}{1,3}|\p{Block=Hangul_Jamo}+")
"""Letters in parts, as a Mac may write ダ. NFC on all of a text would change some names' kanji."""
_WITH_A_READING = regex.compile(r"([^(（]+)[(（] *+([\p{Hiragana}\p{Katakana}ー・＝ ]+)[)）]")


@dataclass(frozen=True)
class Imported:
    cast: tuple[Character, ...] = ()
    lore: tuple[Lore, ...] = ()
    scenario: str = ""
    rules: str = ""
    """The rules that the cast's numbers are for, or blank where the file does not show them."""


def mapping(value: object) -> Json:
    return {key.strip().lower(): v for key, v in value.items()} if isinstance(value, dict) else {}


def listed(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def text(value: object) -> str:
    """Convert text, a number or a list of those to text. Anything else is blank."""
    if isinstance(value, list):
        return ", ".join(filter(None, (text(each) for each in value if not isinstance(each, list))))
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    written = _DECOMPOSED.sub(lambda found: normalize("NFC", found[0]), whole(str(value)))
    return regex.sub(r"[^\P{Cc}\n\t]", "", regex.sub(r"\r\n?", "\n", written)).strip()


def name(value: object) -> str:
    return " ".join(text(value).split())[:MAX_NAME_LENGTH].strip()


def name_and_reading(written: str) -> tuple[str, str]:
    """Split `佐伯 冴 (さえき さえ)` into the plain name, and a line for the description."""
    found = _WITH_A_READING.fullmatch(" ".join(written.split()))
    return (found[1].strip(), f"読み: {found[2].strip()}") if found else (written, "")


def flag(value: object, default: bool = False) -> bool:
    if value is None:
        return default
    return value.strip().lower() in ("true", "1", "yes") if isinstance(value, str) else bool(value)


def shortened(passage: str, max_length: int) -> str:
    """Shorten a passage, to a whole sentence where possible."""
    if len(passage) <= max_length:
        return passage
    head = passage[: max_length - 1]
    whole_sentences = regex.match(
        rf"(?s).{{{max_length // 3},}}(?:{SENTENCE_END.pattern}|\n)", head
    )
    return whole_sentences.group().strip() if whole_sentences else f"{head.rstrip()}…"


def expanded(passage: str, character: str) -> str:
    """Fill in a passage's macros, and drop those that only a chat tool could fill."""
    say = catalogue(language_of(_MACRO.sub("", passage)))

    def fill(found: regex.Match[str]) -> str:
        macro, _, options = (found[1] or found[2] or "").partition(":")
        match macro.strip().lower():
            case "char" | "bot":
                return character or say("import-someone")
            case "user":
                return say("import-user")
            case "random" | "pick":
                return regex.split("::|,", options.lstrip(":"))[0].strip()
        return ""

    for _ in range(3):  # Macros nest.
        passage = _MACRO.sub(fill, passage)
    return passage.strip()
