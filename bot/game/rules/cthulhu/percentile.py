"""What both editions' checks share: which skill a word means for a character, and its value."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import ClassVar

from bot.game.campaign.fields import Difficulty
from bot.game.dice import Draw
from bot.game.rules.base import RuleSystem
from bot.game.rules.cthulhu import skill_tables as tables
from bot.game.rules.cthulhu.skill_names import Skill, choices_in, multiple_in, skill_named
from bot.game.rules.rolls import Roll
from bot.game.world.sheets import Sheet
from bot.text.normalize import plain

MAX_PERCENT = 99
UNHEARD_OF = 1
"""The base of a skill that is in neither edition's list."""


class Percentile(RuleSystem):
    edition: ClassVar[int]
    scale: ClassVar[int]
    """A characteristic times this is a percentage."""
    bases: ClassVar[Mapping[str, int]]
    skills = (*tables.ALL_SKILLS, "fighting")
    """Both editions' names, and the one that older sheets have. `checks` has this edition's."""
    skill_range = range(1_000)
    has_sanity = True
    rolls_high = False

    @abstractmethod
    def roll(self, stat: str, skill: int, difficulty: Difficulty, edge: int, draw: Draw) -> Roll:
        """Roll against a percentage."""

    @abstractmethod
    def untrained_dodge(self, dexterity: int) -> int: ...

    @abstractmethod
    def luck_of(self, sheet: Sheet) -> int: ...

    @property
    def checks(self) -> tuple[str, ...]:
        return (*self.stats, *self.bases)

    def find_check(self, word: str) -> str | None:
        found = [self._find_one(each) for each in choices_in(word)]
        return " or ".join(dict.fromkeys(filter(None, found))) if all(found) else None

    def check_for(self, sheet: Sheet, word: str) -> str:
        """Return the check that a word means. Of several, it is the character's best."""
        words = [word] if word in sheet.skills else choices_in(word)
        found = [name for each in words for name in self._meanings(sheet, each)]
        return max(found, key=lambda name: self.rating(sheet, name), default=word)

    def rating(self, sheet: Sheet, check: str) -> int:
        if multiple := multiple_in(check):
            return sheet.stats[multiple[0]] * self.scale * multiple[1] // 5
        skill = skill_named(check)
        if skill.name in self.stats:
            return sheet.stats[skill.name] * self.scale
        if skill == Skill("luck"):
            return self.luck_of(sheet)
        if own := self.held(sheet).get(skill):
            return sheet.skills[own]
        if skill.name in self.bases:
            return self.base(sheet.stats, skill.name)
        stand_ins = self._in_this_edition(skill.name)
        return max((self.rating(sheet, each) for each in stand_ins), default=UNHEARD_OF)

    def check(
        self, sheet: Sheet, check: str, difficulty: Difficulty, edge: int, draw: Draw
    ) -> Roll:
        if check == "sanity":
            return self.roll(check, sheet.sanity or 0, "normal", 0, draw)
        return self.roll(check, self.rating(sheet, check), difficulty, edge, draw)

    def notable_skills(self, sheet: Sheet) -> list[str]:
        return [name for name, own in sheet.skills.items() if own != self.base(sheet.stats, name)]

    def max_sanity(self, sheet: Sheet) -> int:
        return max(MAX_PERCENT - self.rating(sheet, tables.MYTHOS), 0)

    def base(self, stats: Mapping[str, int], skill: str) -> int:
        """Return the percentage that someone has in a skill without any training."""
        name = next(iter(self._in_this_edition(skill_named(skill).name)), "")
        if name == "dodge":
            return self.untrained_dodge(stats["dex"])
        if name in tables.DERIVED:
            return stats[tables.STAT_ROLLS.get(name, "edu")] * self.scale
        return self.bases.get(name, UNHEARD_OF)

    def held(self, sheet: Sheet) -> Mapping[Skill, str]:
        """Map each skill that a sheet has to the name under which it has it."""
        return _held(type(self), tuple(sheet.skills))

    def with_standard_names(self, skills: Mapping[str, int]) -> dict[str, int]:
        """Rename skills as this edition's table does. Any other, or a second of one, is kept."""
        names = {name: name for name in skills}
        for skill, name in _held(type(self), tuple(skills)).items():
            is_one = len(_same_in(type(self), skill_named(name).name)) <= 1
            if skill.is_known and not skill.speciality and (is_one or skill == skill_named(name)):
                names[name] = skill.name
        return {names[name]: value for name, value in skills.items()}

    def _find_one(self, word: str) -> str:
        if knack := next((each for k, each in self.knacks.items() if k == plain(word)), ""):
            return knack
        if multiple := multiple_in(word):
            return multiple[0] if multiple[1] == 5 else f"{multiple[0].upper()}×{multiple[1]}"
        skill = skill_named(word)
        if not skill.is_known or skill.speciality:
            return word if skill.is_known else ""
        own = self._in_this_edition(skill.name)
        return own[0] if len(own) == 1 else skill.name

    def _meanings(self, sheet: Sheet, word: str) -> list[str]:
        """List the checks that one name may stand for, a character's own skills first."""
        skill, held = skill_named(word), self.held(sheet)
        if multiple_in(word) or skill.name in (*self.stats, "luck"):
            return [self._find_one(word)]
        if skill in held:
            return [held[skill]]
        if plain(word) in self.knacks:
            return self._meanings(sheet, self._find_one(word))
        usual = self._in_this_edition(skill.name)
        if skill.speciality or not skill.is_known:
            wanted = skill.speciality or skill.name
            own = [name for each, name in held.items() if each.speciality == wanted]
            return own or [held.get(Skill(each), each) for each in usual]
        kin = () if skill.name == tables.BRAWL else (skill.name, *usual)
        kin += tables.SCIENCES if skill.name == "science" else ()
        own = [name for each, name in held.items() if each.name in kin]
        return own + [held.get(Skill(each), each) for each in usual]

    def _in_this_edition(self, name: str) -> tuple[str, ...]:
        if name in self.bases or name in self.stats:
            return (name,)
        nearest = tuple(each for each in tables.NEAREST.get(name, ()) if each in self.bases)
        return _same_in(type(self), name) or nearest


@cache
def _same_in(rules: type[Percentile], name: str) -> tuple[str, ...]:
    others = () if name in rules.bases else tables.SAME.get(name, ())
    return tuple(each for each in others if each in rules.bases)


@lru_cache(maxsize=1024)
def _held(rules: type[Percentile], names: tuple[str, ...]) -> dict[Skill, str]:
    """Of two names for one skill, the table's own counts, and then the first."""
    held: dict[Skill, str] = {}
    for name in sorted(names, key=lambda each: each not in tables.ALL_SKILLS):
        held.setdefault(skill_named(name), name)
    for skill, name in list(held.items()):
        for other in _same_in(rules, skill.name):
            held.setdefault(Skill(other, skill.speciality), name)
    return held
