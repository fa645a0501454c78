"""Plans a spell: the slot or the ritual, concentration, and what its caster's features add."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game.campaign.fields import revised
from bot.game.campaign.powers import Power, Spell, harms
from bot.game.rules import amounts
from bot.game.rules.arena import CannotUse
from bot.game.rules.fifth import careers, effects, slots
from bot.game.rules.fifth.bodies import Body
from bot.game.rules.fifth.effects import Use
from bot.game.world.changes import Began, WoreOff

RITUAL_MINUTES = 10
EVOKED = {"acid", "cold", "fire", "force", "lightning", "radiant", "thunder"}


class Scroll(Spell):
    """A spell that is read from an item, which it uses up in place of a slot."""

    item: str


class Unlisted(Spell):
    """A spell on a sheet that no table has. The referee says its level, and what it does."""


def prepared(use: Use, me: Body) -> tuple[Use, dict[str, int]]:
    """Return a spell as it will be cast, and what that costs, or raise `CannotUse`."""
    fray, spell, sheet = use.fray, use.power, me.sheet
    assert isinstance(spell, Spell) and sheet
    running = next(
        (e for e in fray.world.lasting_on(me.name) if e.name == spell.name and e.by == me.name),
        None,
    )
    if running and (again := _again(spell)) and fray.is_fighting(me.name):
        grown = slots.upcast(spell, running.level - spell.level)
        kept = {"lasts": None, "concentration": False} if spell.again else {}
        repeat = Power.model_construct(**{k: v for k, v in grown if k in Power.model_fields})
        return replace(
            use, power=revised(repeat, time=again, **kept), level=running.level, is_a_spell=True
        ), {}
    if me.is_under("Rage") or (me.creature and "Beast Spells" not in me.features):
        raise CannotUse("no-casting", "Rage" if me.is_under("Rage") else "Wild Shape")
    if isinstance(spell, Unlisted):
        spell = revised(spell, level=min(max(use.level, 0), 9))
    cost: dict[str, int] = {}
    level = spell.level
    if _is_a_ritual(use, me, spell):
        spell = revised(spell, minutes=spell.minutes + RITUAL_MINUTES)
    elif spell.level and not isinstance(spell, Scroll):
        wanted = min(max(use.level, spell.level), 9)
        if not (
            slot := slots.slot_for(
                sheet, wanted, may_go_higher=not fray.arena.is_a_persons(me.name)
            )
        ):
            raise CannotUse("spent", f"slot {wanted}")
        level, cost[slot] = slots.size_of(slot), 1
    spell = _with_features(slots.upcast(spell, level - spell.level), me)
    for rider in (
        me.features[name]
        for name in use.riders
        if "Sorcery Points" in me.features.get(name, spell).cost
    ):
        price = (
            max(level, 1) if rider.name == "Twinned Spell" else int(rider.cost["Sorcery Points"])
        )
        cost["Sorcery Points"] = cost.get("Sorcery Points", 0) + price
    if "Quickened Spell" in use.riders and spell.time == "action":
        spell = revised(spell, time="bonus")
    if "Twinned Spell" in use.riders and spell.targets == spell.shots == 1:
        spell = revised(spell, targets=2, shots=2 if spell.attack else 1)
    return replace(use, power=spell, level=level), cost


def begin(use: Use) -> None:
    """End the caster's earlier concentration, if this spell takes it."""
    fray = use.fray
    held = [e for e in fray.world.lasting if e.by == use.user and e.is_concentration]
    if use.power.concentration and held:
        fray.tell(use.user, "plain", *(WoreOff(who=each.who, name=each.name) for each in held))


def keep_running(use: Use, targets: Sequence[str]) -> None:
    """Note on the caster a spell that goes on, if it can be used again or is on nobody else."""
    fray, power = use.fray, use.power
    is_on = {
        each.who for each in fray.world.lasting if (each.by, each.name) == (use.user, power.name)
    }
    has_failed = targets and effects.is_hostile(power)
    is_needed = _again(power) or not (is_on or has_failed)
    if isinstance(power.lasts, int) and is_needed and use.user not in is_on:
        fray.arena.note(Began(effect=effects.marker(use, power)))


def _again(power: Power) -> str | None:
    """Say in what time a running spell can be used again. A mark moves as a bonus action."""
    return power.again or ("bonus" if power.gives and "marked" in power.gives.adds else None)


def _is_a_ritual(use: Use, me: Body, spell: Spell) -> bool:
    """Whether to take ten minutes more and spend no slot, as is done unless a slot is named."""
    assert me.sheet
    career = careers.caster_of(spell, me.sheet, use.fray.book)
    may = spell.ritual and career and career.kind.casts and career.kind.casts.rituals
    return (
        bool(may)
        and (not use.level or "ritual" in use.riders)
        and not use.fray.is_fighting(me.name)
    )


def _with_features(spell: Spell, me: Body) -> Spell:
    """Add the caster's own modifier to a spell's damage, if a feature of theirs does."""
    if not spell.damage:
        return spell
    first, *rest = harms(spell.damage)
    is_single = spell.shots == 1
    scores = {
        "Agonizing Blast": "charisma" if spell.name == "Eldritch Blast" else "",
        "Elemental Affinity": "charisma" if is_single and first.kind == "fire" else "",
        "Empowered Evocation": "intelligence" if is_single and first.kind in EVOKED else "",
    }
    more = sum(me.bonus(score) for name, score in scores.items() if score and name in me.features)
    parts = (first._replace(amount=amounts.plus(first.amount, str(more or ""))), *rest)
    return revised(spell, damage=" and ".join(" ".join(each).strip() for each in parts))
