"""Plans a spell: the slot or the ritual, concentration, and what its caster's features add."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game.campaign.fields import revised
from bot.game.campaign.powers import Power, Spell, harms
from bot.game.rules.arena import CannotUse
from bot.game.rules.fifth import careers, effects, slots
from bot.game.rules.fifth.bodies import Body
from bot.game.rules.fifth.effects import Use
from bot.game.world.changes import Began, WoreOff
from bot.game.world.lasting import Lasting

RITUAL_MINUTES = 10
EVOKED = {"acid", "cold", "fire", "force", "lightning", "radiant", "thunder"}
POINTS = "Sorcery Points"


class Scroll(Spell):
    """A spell that is read from an item, which it uses up in place of a slot."""

    item: str


class Unlisted(Spell):
    """A spell on a sheet that no table has. The referee says its level, and what it does."""


def prepared(use: Use, me: Body, targets: Sequence[str]) -> tuple[Use, dict[str, int]]:
    """Return a spell as it will be cast, and what that costs, or raise `CannotUse`."""
    spell = use.power
    assert isinstance(spell, Spell)
    own = (each for each in use.fray.world.lasting_on(me.name) if each.by == me.name)
    if spell.again and (running := next((e for e in own if e.name == spell.name), None)):
        return _repeated(use, spell, running), {}
    if hindrance := hindrance_of(me) or ("Rage" if "Rage" in use.riders else ""):
        raise CannotUse("no-casting", hindrance)
    if isinstance(spell, Unlisted):
        spell = revised(spell, level=min(max(use.level, 0), 9))
    cost, level = dict[str, int](), spell.level
    if _is_a_ritual(use, me, spell):
        spell = revised(spell, minutes=spell.minutes + RITUAL_MINUTES)
    elif spell.level and not isinstance(spell, Scroll):
        slot = _slot(use, me, spell)
        level, cost[slot] = slots.size_of(slot), 1
    spell = _with_features(slots.upcast(spell, level - spell.level), me)
    return _with_metamagic(replace(use, power=spell, level=level), me, targets, cost)


def hindrance_of(me: Body) -> str:
    """Name what keeps someone from casting any spell, if anything does."""
    if me.is_under("Rage"):
        return "Rage"
    return "Wild Shape" if me.sheet and me.creature and "Beast Spells" not in me.features else ""


def begin(use: Use) -> None:
    """End the concentration that a power takes over, or lift a running spell that is moved."""
    fray, power = use.fray, use.power
    own = [each for each in fray.world.lasting if each.by == use.user]
    if use.running:
        is_moved = power.each_turn or effects.is_a_mark(power)
        over = [e for e in own if is_moved and e.name == power.name and e != use.running]
    else:
        takes_over = power.concentration or power.name == "Rage"
        over = [each for each in own if takes_over and each.is_concentration]
    fray.tell(use.user, "plain", *(WoreOff(who=each.who, name=each.name) for each in over))


def keep_running(use: Use, targets: Sequence[str]) -> None:
    """Note on the caster a spell that goes on, if it can be used again or is on nobody else."""
    fray, power = use.fray, use.power
    bearers = {e.who for e in fray.world.lasting if (e.by, e.name) == (use.user, power.name)}
    has_failed = targets and effects.is_hostile(power)
    is_needed = power.again or not (bearers or has_failed)
    may_keep = use.user not in bearers and not use.running and fray.arena.is_able(use.user)
    if isinstance(power.lasts, int) and is_needed and may_keep:
        fray.arena.note(Began(effect=effects.marker(use, power)))


def _repeated(use: Use, spell: Spell, running: Lasting) -> Use:
    """Make a use of a spell that is already running, which is no casting."""
    grown = slots.upcast(spell, running.level - spell.level)
    figures = {key: value for key, value in grown if key in Power.model_fields}
    power = revised(Power.model_construct(**figures), time=spell.again, minutes=0)
    return replace(use, power=power, level=running.level, riders=(), running=running)


def _slot(use: Use, me: Body, spell: Spell) -> str:
    """Find the slot to spend. A person's higher slots are spent only when they say so."""
    assert me.sheet
    wanted = min(max(use.level, spell.level), 9)
    may_go_higher = bool(spell.trigger) or not use.fray.arena.is_a_persons(me.name)
    if slot := slots.slot_for(me.sheet, wanted, may_go_higher=may_go_higher):
        return slot
    raise CannotUse("spent", f"slot {wanted}")


def _is_a_ritual(use: Use, me: Body, spell: Spell) -> bool:
    """Whether to take ten minutes more and spend no slot, as is done unless a slot is named."""
    assert me.sheet
    if not spell.ritual or isinstance(spell, Scroll) or use.fray.is_fighting(me.name):
        return False
    career = careers.caster_of(spell, me.sheet, use.fray.book)
    knows_how = bool(career and career.kind.casts and career.kind.casts.rituals)
    return knows_how and (not use.level or "ritual" in use.riders)


def _with_metamagic(
    use: Use, me: Body, targets: Sequence[str], cost: dict[str, int]
) -> tuple[Use, dict[str, int]]:
    """Apply and charge for each metamagic that would change the spell, and drop the others."""
    spell = use.power
    is_single = spell.targets == spell.shots == 1 and spell.range != "self"
    has_a_point = {
        "Quickened Spell": spell.time == "action" and use.fray.is_fighting(me.name),
        "Twinned Spell": is_single and len(set(targets)) > 1,
        "Empowered Spell": spell.damage,
        "Heightened Spell": spell.save,
        "Careful Spell": spell.save and spell.area,
        "Extended Spell": isinstance(spell.lasts, int),
    }
    riders = tuple(name for name in use.riders if has_a_point.get(name, True))
    prices = {name: me.features[name].cost.get(POINTS) for name in riders if name in me.features}
    if "Twinned Spell" in riders:
        prices["Twinned Spell"] = str(max(use.level, 1))
        spell = revised(spell, targets=2, shots=2 if spell.attack else 1)
    if "Quickened Spell" in riders:
        spell = revised(spell, time="bonus")
    points = sum(int(each) for each in prices.values() if each and each.isdecimal())
    return replace(use, power=spell, riders=riders), cost | {POINTS: points}


def _with_features(spell: Spell, me: Body) -> Spell:
    """Add the caster's own modifier to a spell's damage, if a feature of theirs does."""
    kind = harms(spell.damage)[0].kind if spell.damage and spell.shots == 1 else ""
    features = (
        ("Agonizing Blast", "charisma", spell.name == "Eldritch Blast"),
        ("Elemental Affinity", "charisma", kind == "fire"),
        ("Empowered Evocation", "intelligence", kind in EVOKED),
    )
    more = sum(me.modifier(score) for name, score, fits in features if fits and name in me.features)
    return revised(spell, damage=slots.added(spell.damage, str(more or "")))
