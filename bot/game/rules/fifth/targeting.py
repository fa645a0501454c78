"""Settles whom a character's power is for, and refuses one that could do them no good."""

from collections.abc import Sequence

from bot.game.campaign.powers import Power, Spell
from bot.game.rules.arena import CannotUse
from bot.game.rules.fifth import effects, ranges
from bot.game.rules.fifth.bodies import Body, Fray
from bot.game.rules.fifth.effects import Use

FOR_ANOTHER = ("Bardic Inspiration", "Grapple", "Shove", "Stabilize")


def targets_of(use: Use, me: Body, named: Sequence[str]) -> list[str]:
    """Fit the names to a power. With nobody named, harm goes to the foes and help to its user."""
    fray, power = use.fray, use.power
    if power.range == "self":
        return list(named) if power.name == "Dash" else [me.name]
    names = list(named) or _usual_targets(fray, me, power)
    is_for_another = power.name in FOR_ANOTHER or bool(power.attack and named)
    if is_for_another:
        names = [each for each in names if each != me.name]
    if _spares_friends(use, me):
        names = [each for each in names if not fray.body(each).is_with_the_party]
    if power.shots == 1:
        names = list(dict.fromkeys(names))
    found = names[: max(power.targets, power.shots)]
    if not found and is_for_another:
        raise CannotUse("no-target", power.name)
    if found and not ranges.can_reach(fray, me, found[0], power.range or "far"):
        raise CannotUse("too-far", found[0])
    return found


def require_a_need(fray: Fray, power: Power, targets: Sequence[str]) -> None:
    """Raise `CannotUse` for mere healing of the unhurt, and for raising the living."""
    does_more = power.damage or power.cures or power.temporary or power.lasts or power.trigger
    if power.does_also == "revive":
        is_needed = any(each in fray.world.dead for each in targets)
    elif power.heal and power.shots == 1 and targets and not does_more:
        # A bystander's hurts may be only in the story.
        is_counted = (each in fray.world.sheets or fray.world.fighter(each) for each in targets)
        is_needed = not all(is_counted) or any(each.missing for each in map(fray.body, targets))
    else:
        return
    if not is_needed:
        raise CannotUse("no-need", power.name)


def _usual_targets(fray: Fray, me: Body, power: Power) -> list[str]:
    if effects.is_hostile(power):

        def rank(name: str) -> tuple[bool, int]:
            distance = ranges.DISTANCES.index(ranges.distance(fray.world, me.name, name))
            return effects.is_spared(power, fray.body(name), power.name), distance

        foes = sorted(fray.side_of(me, is_own=False), key=rank)
        return foes[: power.targets if power.area else 1]
    if power.name == "Preserve Life":
        return fray.world.seats_at(fray.world.place_of(me.name))
    helps = power.heal or power.temporary or power.gives or power.condition or power.cures
    return [me.name] if helps and not power.area else []


def _spares_friends(use: Use, me: Body) -> bool:
    spell = use.power
    if not (isinstance(spell, Spell) and spell.area and effects.is_hostile(spell)):
        return False
    return "Careful Spell" in use.riders or bool(spell.damage and "Sculpt Spells" in me.features)
