"""Sets one of a sheet's values by its name, for the host's corrections and for `:SAN-2`."""

from typing import NamedTuple

import regex

from bot.errors import UserError
from bot.game.campaign.fields import MAX_LEVEL, MAX_MONEY
from bot.game.engine.effects import health_changes
from bot.game.rules import RuleSystem, resources
from bot.game.rules.names import same_term
from bot.game.session.state import State
from bot.game.world import changes as ch
from bot.game.world.sheets import Sheet
from bot.game.world.things import Owner
from bot.text.normalize import plain

FIELDS = {
    "max hit points": "max_hit_points",
    "temporary hit points": "temporary",
    "armour": "armour",
    "level": "level",
    "luck": "luck",
    "money": "money",
}
"""The values besides hit points, sanity, resources, stats and skills, with their fields."""
MAX_VALUE, MAX_LUCK = 999, 99

_ONE = (
    r":\s*(?P<name>[^\s:=+−-][^:=+−-]{0,39}?)\s*(?P<sign>[=+−ー-])\s*"
    r"(?P<amount>\d{0,2}d[1-9]\d{0,2}|\d{1,9})"
)
_SHORTHAND = regex.compile(rf"(?:{_ONE}\s*){{1,6}}(?:\s\D.*)?")


class Adjustment(NamedTuple):
    name: str
    sign: str
    amount: str


class Value(NamedTuple):
    name: str
    now: int
    legal: range


def shorthand_in(text: str) -> list[Adjustment]:
    """Read `:SAN-2`, `:HP=9` or `：ＭＰ－１ｄ４ :SAN-1`, with any remark after it."""
    if not (found := _SHORTHAND.fullmatch(plain(text).strip())):
        return []
    signs = (each if each in "=+" else "-" for each in found.captures("sign"))
    return list(map(Adjustment, found.captures("name"), signs, found.captures("amount")))


def value_names(sheet: Sheet, system: RuleSystem) -> list[str]:
    """List all that can be set on a sheet."""
    has_luck = "luck" in system.boosts or system.has_sanity
    fields = [name for name in FIELDS if name != "luck" or has_luck]
    sanity = [resources.SANITY] * system.has_sanity
    own = (resources.HIT_POINTS, *sanity, *sheet.resources, *fields, *system.checks, *sheet.skills)
    return list(dict.fromkeys(own))


def value_named(sheet: Sheet, system: RuleSystem, word: str) -> Value:
    """Find a value by its name in any language, or raise a `UserError` that lists them."""
    names = value_names(sheet, system)
    name = same_term(word, (each for each in names if each not in system.checks))
    name = name or system.check_for(sheet, system.find_check(word) or word)
    if name == resources.HIT_POINTS:
        return Value(name, sheet.hit_points, range(sheet.max_hit_points + 1))
    if name == resources.SANITY and system.has_sanity:
        return Value(name, sheet.sanity or 0, range(system.max_sanity(sheet) + 1))
    if held := sheet.resources.get(name):
        return Value(name, held.left, range(held.max + 1))
    if name in FIELDS and name in names:
        now = system.armour(sheet) if name == "armour" else getattr(sheet, FIELDS[name])
        most = {"money": MAX_MONEY, "level": MAX_LEVEL, "luck": MAX_LUCK}.get(name, MAX_VALUE)
        return Value(name, now, range(name in ("level", "max hit points"), most + 1))
    if name in system.stats:
        return Value(name, sheet.stats[name], system.stats[name])
    if name in names or (system.has_sanity and system.find_check(word) and "×" not in name):
        now = sheet.skills.get(name, 0) if system.rolls_high else system.rating(sheet, name)
        return Value(name, now, range(system.skill_range.stop))
    raise UserError("correction-stat-unknown", name=word[:60], known=", ".join(names))


def setting(state: State, seat: str, value: Value, to: int) -> list[ch.Change]:
    """Return the changes that give a value a new number, which has to be a legal one."""
    sheet, name, more = state.world.sheets[seat], value.name, to - value.now
    if to not in value.legal:
        raise UserError("correction-stat-range", name=name, min=value.legal[0], max=value.legal[-1])
    if name == resources.HIT_POINTS:
        return [ch.Health(seat=seat, by=more, now=to, max_hit_points=sheet.max_hit_points)]
    if name == resources.SANITY:
        is_lost = [] if to else list(health_changes(state, seat, sheet.hit_points))
        return [ch.Shaken(seat=seat, by=-more, now=to), *is_lost]
    if name in sheet.resources:
        return [resources.changed(seat, sheet, name, more)]
    if name == "money":
        ends = (Owner(), Owner("seat", seat, seat))[:: 1 if more > 0 else -1]
        return [
            ch.Transferred(count=abs(more), giver=ends[0], taker=ends[1], currency=state.currency)
        ]
    said = ch.Remarked(key="set", who=seat, about=name, amount=to)
    return [
        ch.Trained(seat=seat, sheet=_with(sheet, state.system, name, to), is_earned=False),
        said,
    ]


def _with(sheet: Sheet, system: RuleSystem, name: str, to: int) -> Sheet:
    if name in FIELDS:
        return system.with_value(sheet, FIELDS[name], to)
    if name in system.stats:
        return sheet.model_copy(update={"stats": sheet.stats | {name: to}})
    skills = {k: n for k, n in (sheet.skills | {name: to}).items() if n or not system.rolls_high}
    return sheet.model_copy(update={"skills": skills})
