"""What anyone can do in a fight besides attack: dash, hide, grapple, shove and the like."""

from collections.abc import Callable, Sequence

from bot.game.rules.fifth import d20_rolls, damage, effects, ranges
from bot.game.rules.fifth.bodies import Fray
from bot.game.rules.fifth.effects import Use
from bot.game.world.changes import Began, Change, WoreOff
from bot.game.world.lasting import Lasting

PASSIVE, USUAL_DC = 10, 10
WRIGGLES = ("athletics", "acrobatics")
TOO_BIG_TO_HOLD = ("huge", "gargantuan")


def dash(use: Use, targets: Sequence[str]) -> None:
    """Close with a target or, with none, get as far away as two moves allow."""
    if targets:
        ranges.rush(use.fray, use.user, targets[0])
    else:
        ranges.run_away(use.fray, use.user, is_safe=False)


def fall_back(use: Use, targets: Sequence[str]) -> None:
    if use.fray.is_fighting(use.user):
        ranges.fall_back(use.fray, use.user, is_safe=False)


def hide(use: Use, targets: Sequence[str]) -> bool:
    """Roll stealth against the sharpest passive perception here."""
    fray, me = use.fray, use.fray.body(use.user)
    here = fray.world.living_at(fray.world.place_of(me.name))
    watchers = fray.side_of(me, is_own=False) or [each.name for each in here if not each.follows]
    sharpest = max((fray.body(each).bonus("perception") for each in watchers), default=0)
    roll = d20_rolls.check(fray, me, "stealth", PASSIVE + sharpest, use.edge)
    changes = [Began(effect=hidden(me.name))] if roll.passes else []
    fray.tell(me.name, "tries", *changes, using=use.power.name, roll=roll)
    return roll.passes


def hidden(name: str) -> Lasting:
    return Lasting(who=name, name="hidden", conditions=("hidden",), ends_on=("attack", "harm"))


def wrestle(use: Use, targets: Sequence[str]) -> bool:
    """Grapple or shove: athletics against the better of the target's athletics and acrobatics."""
    fray = use.fray
    if not fray.is_there(targets[0]):
        return False
    me, victim = fray.body(use.user), fray.body(targets[0])
    is_too_big = victim.creature is not None and victim.creature.size in TOO_BIG_TO_HOLD
    if is_too_big or effects.is_spared(use.power, victim, use.power.name):
        fray.tell(me.name, "plain", effects.unaffected(victim.name))
        return False
    theirs = d20_rolls.check(fray, victim, max(WRIGGLES, key=victim.bonus), 0)
    fray.tell(victim.name, "opposed", about=me.name, roll=theirs)
    roll = d20_rolls.check(fray, me, "athletics", theirs.total + 1, use.edge)
    changes: list[Change] = []
    if roll.passes and (held := effects.lasting_of(use, use.power, victim)):
        to_escape = PASSIVE + me.bonus("athletics")
        changes.append(Began(effect=held.model_copy(update={"dc": to_escape})))
    fray.tell(me.name, "tries", *changes, using=use.power.name, roll=roll)
    return roll.passes


def break_free(fray: Fray, name: str) -> bool | None:
    """Roll against whatever holds someone, if anything does."""
    if not (holds := ranges.holds_on(fray.world, name)):
        return None
    me = fray.body(name)
    roll = d20_rolls.check(fray, me, max(WRIGGLES, key=me.bonus), holds[0].dc or USUAL_DC)
    changes = [WoreOff(who=name, name=holds[0].name)] if roll.passes else []
    fray.tell(name, "tries", *changes, using="Break Free", roll=roll)
    return roll.passes


def stabilize(use: Use, targets: Sequence[str]) -> bool | None:
    fray = use.fray
    if not (sheet := fray.world.sheets.get(targets[0])) or not sheet.is_down:
        return None
    roll = d20_rolls.check(fray, fray.body(use.user), "medicine", USUAL_DC, use.edge)
    changes = damage.stabilised(targets[0], sheet) if roll.passes else []
    fray.tell(use.user, "tries", *changes, using=use.power.name, roll=roll)
    return roll.passes


PLAYS: dict[str, Callable[[Use, Sequence[str]], bool | None]] = {
    "Dash": dash,
    "Fall Back": fall_back,
    "Hide": hide,
    "Grapple": wrestle,
    "Shove": wrestle,
    "Break Free": lambda use, _: break_free(use.fray, use.user),
    "Stabilize": stabilize,
}
NAMES = (*PLAYS, "Disengage", "Dodge")
CUNNING = ("Dash", "Disengage", "Hide")
"""A rogue takes these as a bonus action."""
