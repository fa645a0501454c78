"""Says what the rules would not allow on an investigator's sheet. It mends nothing."""

from collections.abc import Iterator

from bot.errors import UserError
from bot.game.campaign.figures import Character
from bot.game.campaign.powers import Power, dice_of
from bot.game.dice import DiceError
from bot.game.rules import amounts
from bot.game.rules.cthulhu import investigators, weapons
from bot.game.rules.cthulhu.percentile import MAX_PERCENT, Percentile
from bot.game.rules.cthulhu.skill_names import skill_named
from bot.game.rules.cthulhu.skill_tables import DERIVED
from bot.game.rules.names import same_term
from bot.game.rules.resources import MAGIC_POINTS
from bot.game.world.sheets import Sheet
from bot.text.normalize import plain

MAX_WEAPON_DAMAGE = 24
"""What a shotgun can do."""
ROOM_TO_GROW = 2
"""A veteran may have this many times a new investigator's skill points."""


def objections(rules: Percentile, character: Character) -> Iterator[UserError]:
    sheet, stated = rules.first_sheet(character), investigators.as_stated(rules, character)
    in_text = investigators.numbers_in_text(character) if stated is not character else {}
    given = stated.stats | in_text
    for name, legal in rules.stats.items():
        if given.get(name, legal[0]) not in legal:
            value, low, high = given[name], legal[0], legal[-1]
            yield UserError(
                "cthulhu-out-of-range", name=name.upper(), value=value, min=low, max=high
            )
    missing = [name.upper() for name in rules.stats if name not in given]
    if missing and character.imported:
        usual = investigators.USUAL // rules.scale
        yield UserError("cthulhu-stats-missing", names=", ".join(missing), value=usual)
    yield from _pools(rules, sheet)
    if not missing:
        yield from _derived(rules, character, sheet)
    yield from _skills(rules, character, sheet)
    for attack in (each for each in character.attacks if each.damage and each.bonus is None):
        if not weapons.skill_for(rules, sheet, attack):
            yield UserError("cthulhu-attack-without-skill", name=attack.name)
    cap = rules.max_harm(character.level)
    unarmed = Power(name="unarmed").model_copy(update={"damage": plain(character.damage)})
    for power in (*character.attacks, unarmed):
        yield from _dice(power, character.level, max(cap, MAX_WEAPON_DAMAGE))
    for power in character.abilities:
        yield from _dice(power, character.level, cap)


def _pools(rules: Percentile, sheet: Sheet) -> Iterator[UserError]:
    if (sheet.sanity or 0) > rules.max_sanity(sheet):
        yield UserError("cthulhu-too-sane", value=sheet.sanity or 0, max=rules.max_sanity(sheet))
    if sheet.sanity == 0:
        yield UserError("cthulhu-no-sanity-left")
    for name, each in sheet.resources.items():
        if each.left > each.max:
            yield UserError("cthulhu-overfull", name=name, value=each.left, max=each.max)


def _derived(rules: Percentile, character: Character, sheet: Sheet) -> Iterator[UserError]:
    """Compare what follows from the characteristics with what the sheet says."""
    if sheet.max_hit_points != (due := investigators.hit_points(rules, sheet.stats)):
        yield UserError("cthulhu-hit-points", value=sheet.max_hit_points, due=due)
    magic, due = sheet.resources[MAGIC_POINTS].max, sheet.stats["pow"] * rules.scale // 5
    if magic != due:
        yield UserError("cthulhu-magic-points", value=magic, due=due)
    bonus = investigators.damage_bonus(rules, sheet.stats)
    for written in (text for label, text in character.sheet.items() if same_term(label, ["db"])):
        if (plain(written).replace("−", "-").strip("+± ") or "0") != bonus:
            yield UserError("cthulhu-damage-bonus", value=written, due=bonus)


def _skills(rules: Percentile, character: Character, sheet: Sheet) -> Iterator[UserError]:
    for name, value in character.skills.items():
        if value < 0 or (value > MAX_PERCENT and skill_named(name).name not in DERIVED):
            yield UserError("cthulhu-out-of-range", name=name, value=value, min=0, max=MAX_PERCENT)
    spent = investigators.points_spent(rules, sheet.stats, sheet.skills)
    due = investigators.skill_points(rules, sheet.stats)
    if spent > due * ROOM_TO_GROW:
        yield UserError("cthulhu-skill-points", value=spent, due=due)


def _dice(power: Power, level: int, cap: int) -> Iterator[UserError]:
    for dice in (dice_of(power.damage), power.heal):
        try:
            most = amounts.highest(amounts.filled(dice, {"level": level}))
        except DiceError:
            yield UserError("cthulhu-not-dice", name=power.name, value=dice)
            continue
        if most > cap:
            yield UserError("cthulhu-too-strong", name=power.name, value=most, max=cap)
