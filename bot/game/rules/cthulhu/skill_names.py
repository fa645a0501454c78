"""Reads a skill's name as people write it: in any language, with a speciality, or as a choice."""

from functools import cache, lru_cache
from typing import NamedTuple

import regex

from bot.game.rules.cthulhu.skill_tables import ALL_SKILLS, CHARACTERISTICS, MEMBERS, SPECIALITIES
from bot.game.rules.names import ROLL_WORD, spelling, spellings
from bot.text.normalize import plain

_DECORATION = regex.compile(rf"^[\s〈《【<\[]+|[〉》】>\]]?\s*{ROLL_WORD}?\s*$")
_WITH_A_SPECIALITY = regex.compile(r"([^(:]+)(?:\(([^()]*)\)|:([^(:]*))")
_MULTIPLE = regex.compile(r"(.+?)\s*[×x*]\s*([1-9])")
_OR = regex.compile(
    r"(?:(?<![a-z])or(?![a-z])|または|又は|もしくは|あるいは|또는|혹은|[/,、])(?![^(]*\))"
)


class Skill(NamedTuple):
    """What a name means. Two spellings of one skill are equal."""

    name: str
    """Its name in the tables or, if it is in none, its spelling."""
    speciality: str = ""

    @property
    def is_known(self) -> bool:
        return self.name in ALL_SKILLS or self.name in CHARACTERISTICS


@lru_cache(maxsize=8192)
def skill_named(word: str) -> Skill:
    """Read one name, such as `目星`, `Art (Piano)` or `射撃：拳銃`."""
    text = _DECORATION.sub("", plain(word))
    whole, parts = Skill(_term(text) or word), _WITH_A_SPECIALITY.fullmatch(text)
    if whole.name in SPECIALITIES:
        return Skill(SPECIALITIES[whole.name], whole.name)
    if whole.is_known or not parts:
        return whole
    family, speciality = _term(parts[1]), _term(parts[2] or parts[3] or "")
    if speciality in MEMBERS.get(family, ()):
        return Skill(speciality)
    return Skill(family, speciality) if family in ALL_SKILLS else whole


def multiple_in(word: str) -> tuple[str, int] | None:
    """Read `POW×3` as a characteristic and its multiplier."""
    found = _MULTIPLE.fullmatch(_DECORATION.sub("", plain(word)))
    return (stat, int(found[2])) if found and (stat := _term(found[1])) in CHARACTERISTICS else None


def choices_in(word: str) -> list[str]:
    """Split `説得 or 言いくるめ` into its skills. A single name is the only choice."""
    parts = [each.strip() for each in _OR.split(plain(word)) if each.strip()]
    return parts if len(parts) > 1 and not _is_one_name(word) else [word]


def _is_one_name(word: str) -> bool:
    """Whether a slash is a part of the name, as in `art/craft (piano)`."""
    head, _, rest = plain(word).partition("(")
    return _term(head) in ALL_SKILLS and not _OR.search(rest.partition(")")[2])


def _term(text: str) -> str:
    return _terms().get(spelling(text), spelling(text))


@cache
def _terms() -> dict[str, str]:
    names = (*CHARACTERISTICS, *ALL_SKILLS, *SPECIALITIES)
    return {each: name for name in names for each in spellings(name)}
