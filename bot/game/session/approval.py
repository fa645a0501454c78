"""Works out what is wrong with a player's own character, and whether the host has to approve it."""

from collections.abc import Iterator

from bot.errors import UserError
from bot.game.campaign.fields import revised
from bot.game.campaign.figures import Character
from bot.game.campaign.format import Campaign
from bot.game.campaign.problems import Fault
from bot.game.campaign.rules_validation import character_faults
from bot.game.dice import total_of
from bot.game.engine.combatants import foe_names
from bot.game.engine.operations.goods import ITEMS_A_DAY, MONEY_A_DAY
from bot.game.rules import RuleSystem
from bot.game.session.state import State
from bot.game.world.state import World
from bot.text.normalize import plain

DAYS_OF_MONEY = 3
"""A newcomer may bring what the world could hand out in this many days."""
MAX_NUMBER = 999
MAX_TIMES_USUAL = 2
WITHOUT_LIMITS = ("light", "d20")
"""The rules that set no limits of their own on hit points, armour and damage."""


def objections(character: Character, system: RuleSystem) -> list[UserError]:
    """List what the rules would not allow a character."""
    if unplayable := why_unplayable(character, system):
        return [unplayable]
    own = [*system.objections(character), *_far_above_usual(character, system)]
    named = {plain(str(detail)) for each in own for detail in each.details.values()}
    faults = (each for each in character_faults(character, system) if plain(each.name) not in named)
    return [*(_in_words(fault, character) for fault in faults), *own]


def why_unplayable(character: Character, system: RuleSystem) -> UserError | None:
    """Find a number or a formula that cannot be rolled, which no approval can make up for."""
    for numbers in (character.stats, character.skills, character.totals):
        if name := next((name for name, n in numbers.items() if abs(n) > MAX_NUMBER), ""):
            return _in_words(Fault((), "campaign-out-of-range", name, f"0–{MAX_NUMBER}"), character)
    faults = (f for f in character_faults(character, system) if f.key == "campaign-formula")
    return next((_in_words(fault, character) for fault in faults), None)


def require_playable(character: Character, system: RuleSystem) -> None:
    if error := why_unplayable(character, system):
        raise error


def reasons_to_ask(character: Character, system: RuleSystem, level: int) -> list[UserError]:
    """List why a character needs approval to join a party of this level."""
    sheet = system.first_sheet(character)
    found = objections(character, system)
    if sheet.level > level:
        found.append(UserError("approval-level", level=sheet.level, party=level))
    if sheet.money > (most := DAYS_OF_MONEY * MONEY_A_DAY * level):
        found.append(UserError("approval-money", money=sheet.money, max=most))
    if len(sheet.items) > (most := ITEMS_A_DAY * level):
        found.append(UserError("approval-items", count=len(sheet.items), max=most))
    return found


def reasons_at(state: State, character: Character, level: int) -> list[UserError]:
    """Do `reasons_to_ask` at a table. A show rolls nothing, so anyone may join one."""
    return [] if state.campaign.is_show else reasons_to_ask(character, state.system, level)


def is_name_taken(name: str, campaign: Campaign, world: World) -> bool:
    others = [npc.name for scene in campaign.scenes for npc in scene.npcs]
    others += [scene.id for scene in campaign.scenes if scene.secret]
    others += [*foe_names(campaign), *(foe.name for foe in world.foes), *world.people]
    return plain(name) in map(plain, [campaign.gm.name, *campaign.names, *others])


def _far_above_usual(character: Character, system: RuleSystem) -> Iterator[UserError]:
    """Compare the numbers that a sheet gives outright with those that the rules would give."""
    if system.name not in WITHOUT_LIMITS:
        return
    sheet = system.first_sheet(character)
    usual = system.first_sheet(revised(character, hit_points=None, armour=None, damage=""))
    pairs = {
        "hit-points": (sheet.max_hit_points, usual.max_hit_points),
        "armour": (sheet.armour, usual.armour),
        "damage": (_highest(sheet.damage), _highest(usual.damage)),
    }
    for what, (given, expected) in pairs.items():
        if given > MAX_TIMES_USUAL * max(expected, 2):
            yield UserError("approval-unusual", what=what, given=given, usual=expected)


def _highest(formula: str) -> int:
    return total_of(formula or "0", lambda sides: sides)


def _in_words(fault: Fault, character: Character) -> UserError:
    suggestion = fault.suggestion or "none"
    return UserError(fault.key, where=character.name, name=fault.name, suggestion=suggestion)
