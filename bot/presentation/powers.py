"""Puts the figures of a spell, an ability, a weapon or a creature's action into one line."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import get_args

import regex

from bot.game.campaign.powers import VARIABLES, Effect, Modifiers, Power, Spell, harms
from bot.game.world.calendar import DAY, HOUR
from bot.game.world.conditions import Condition
from bot.locales import Catalogue

GAP = " · "
ALL_HIT_POINTS = "999"
_VARIABLE = regex.compile(rf"\b(?:{'|'.join(VARIABLES)})\b")


def power_in_words(
    power: Power, say: Catalogue, *, level: int | None = None, percentile: bool = False
) -> str:
    """Word a power's figures, without its name. It is blank for a power that is only a name.

    With its user's `level`, an amount that grows is given as it stands at that level. Under
    `percentile` rules, the bonus to hit is a chance.
    """
    words = _Wording(power, say, level, percentile)
    parts = (
        *words.timing(),
        *words.aim(),
        *words.effect(power),
        *words.sequel(),
        *words.cost(),
        " ".join(power.does.split()),
    )
    return GAP.join(filter(None, parts))


def rules_word(english: str, say: Catalogue) -> str:
    """Translate a word of the rules, such as a roll's tag. One that is not known is kept."""
    slug = _slug(english)
    for key in (f"power-term-{slug}", f"condition-{slug}", f"stat-{slug}"):
        if say.has(key):
            return say(key)
    subject, _, roll = english.rpartition(" ")
    if subject and roll in ("save", "check"):
        return say(f"power-{roll}", of=rules_word(subject, say))
    return say.name(english)


def rules_words(words: Iterable[str], say: Catalogue) -> str:
    return say.listed(rules_word(each, say) for each in words)


def _signed(amount: str) -> str:
    return amount if amount.startswith(("+", "-")) else f"+{amount}"


def _slug(choice: str) -> str:
    return choice.replace(" ", "-")


@dataclass(frozen=True)
class _Wording:
    power: Power
    say: Catalogue
    level: int | None
    percentile: bool

    def timing(self) -> Iterator[str]:
        power, say = self.power, self.say
        if isinstance(power, Spell):
            yield say("power-level", level=power.level) if power.level else say("power-cantrip")
        if power.minutes:
            yield say("power-takes", time=self._minutes(power.minutes))
        elif power.trigger:
            yield say(f"power-trigger-{power.trigger}")
        elif power.time != "action" or isinstance(power, Spell):
            yield say(f"power-time-{power.time}")
        if isinstance(power, Spell) and power.ritual:
            yield say("power-ritual")

    def aim(self) -> Iterator[str]:
        power, say = self.power, self.say
        if power.range:
            yield say(f"power-range-{power.range}")
        if power.targets > 1:
            yield say("power-area-of" if power.area else "power-targets", count=power.targets)
        elif power.area:
            yield say("power-area")
        if power.shots > 1:
            yield say("power-shots", count=power.shots)
        attack = [say(f"power-attack-{power.attack}")] if power.attack else []
        if power.skill:
            attack.append(say("power-skill", skill=rules_word(power.skill, say)))
        if power.bonus is not None:
            attack.append(f"{power.bonus}%" if self.percentile else f"{power.bonus:+}")
        yield " ".join(attack)
        if power.pool:
            yield say("power-pool", amount=self._amount(power.pool))

    def effect(self, effect: Effect) -> Iterator[str]:
        say = self.say
        if effect.below:
            yield say("power-below", count=effect.below)
        yield from self._lists(only=effect.only)
        if effect.never:
            yield say("power-never", what=say.listed(map(self._spared, effect.never)))
        if effect.save:
            save = rules_word(f"{effect.save} save", say)
            save = say("power-dc", dc=effect.dc, save=save) if effect.dc else save
            yield say("power-half", save=save) if effect.half else save
        yield self._damage(effect.damage)
        if effect.half and not effect.save:
            yield say("power-half-on-miss")
        if effect.each_turn:
            yield say("power-each-turn", damage=self._damage(effect.each_turn))
        if effect.does_also:
            yield say(f"power-also-{effect.does_also}")
        if effect.heal == ALL_HIT_POINTS:
            yield say("power-heal-all")
        elif effect.heal:
            yield say("power-heal", amount=self._amount(effect.heal))
        if effect.temporary:
            yield say("power-temporary", amount=self._amount(effect.temporary))
        yield from self._lists(condition=effect.condition, cures=effect.cures)
        if effect.gives:
            yield from self._modifiers(effect.gives)
        yield self._duration(effect)
        yield from (say(f"power-ends-on-{each}") for each in effect.ends_on)

    def sequel(self) -> Iterator[str]:
        power, say = self.power, self.say
        if power.then and (follows := say.listed(filter(None, self.effect(power.then)))):
            yield say("power-then", effect=follows)
        if power.again:
            yield say("power-again", time=say(f"power-time-{power.again}"))
        growth = power.upcast.model_dump(exclude={"every"})
        more = say.listed(
            say(f"power-more-{key}", amount=self._amount(str(amount)))
            for key, amount in growth.items()
            if amount
        )
        if more and isinstance(power, Spell) and power.level:
            yield say("power-upcast", more=more, every=power.upcast.every)
        elif more:
            yield say("power-tiers", more=more)

    def cost(self) -> Iterator[str]:
        power, say = self.power, self.say
        for resource, amount in power.cost.items():
            yield say("power-cost", amount=self._amount(amount), resource=say.name(resource))
        if power.uses:
            yield say(f"power-uses-{_slug(power.returns)}", uses=self._amount(power.uses))
        if power.recharge:
            faces = "6" if power.recharge == 6 else f"{power.recharge}–6"
            yield say("power-recharge", faces=faces)

    def _modifiers(self, gives: Modifiers) -> Iterator[str]:
        say = self.say
        for tag, amount in gives.adds.items():
            if say.has(key := f"power-adds-{_slug(tag)}"):
                yield say(key, amount=self._damage(amount))
            else:
                yield f"{rules_word(tag, say)} {_signed(self._damage(amount))}"
        yield from self._lists(
            advantage=gives.advantage,
            disadvantage=gives.disadvantage,
            resists=gives.resists,
            immune=gives.immune,
        )
        if gives.once:
            yield say("power-once")

    def _lists(self, **lists: tuple[str, ...]) -> Iterator[str]:
        for key, words in lists.items():
            if words:
                yield self.say(f"power-{key}", what=rules_words(words, self.say))

    def _spared(self, word: str) -> str:
        """Name a type of creature or, for a condition, those who are immune to it."""
        name = rules_word(word, self.say)
        is_condition = word in get_args(Condition)
        return self.say("power-never-immune", condition=name) if is_condition else name

    def _duration(self, effect: Effect) -> str:
        say, concentration = self.say, isinstance(effect, Power) and effect.concentration
        match effect.lasts:
            case None:
                return say("power-concentration") if concentration else ""
            case int(minutes):
                lasts = say("power-lasts", time=self._minutes(minutes))
            case until:
                lasts = say(f"power-lasts-{_slug(until)}")
        return say.listed([say("power-concentration"), lasts]) if concentration else lasts

    def _minutes(self, minutes: int) -> str:
        for unit, size in (("days", DAY), ("hours", HOUR)):
            if minutes % size == 0:
                return self.say(f"power-{unit}", count=minutes // size)
        return self.say("duration-minutes", count=minutes)

    def _damage(self, damage: str) -> str:
        return " + ".join(
            f"{self._amount(each.amount)} {rules_word(each.kind, self.say)}".strip()
            for each in harms(damage)
        )

    def _amount(self, amount: str) -> str:
        return _VARIABLE.sub(lambda found: self._variable(found[0]), amount)

    def _variable(self, name: str) -> str:
        steps = sorted(self.power.scale.items())
        if name != "scale" or not steps:
            return self.say(f"power-variable-{name}")
        if self.level is not None:
            return next((now for start, now in reversed(steps) if start <= self.level), "0")
        first, last = steps[0][1], steps[-1][1]
        return first if first == last else f"({first}…{last})"
