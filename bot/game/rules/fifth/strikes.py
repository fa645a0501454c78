"""Rolls one attack, by a weapon, a claw or a spell, with all that is added to its damage."""

from collections.abc import Collection, Iterator
from dataclasses import replace

import regex

from bot.game.campaign.fields import revised
from bot.game.campaign.powers import Modifiers, Power
from bot.game.rules import resources
from bot.game.rules.fifth import d20_rolls, damage, effects, reactions, slots
from bot.game.rules.fifth.bodies import Body, Fray
from bot.game.rules.fifth.d20_rolls import Odds
from bot.game.rules.fifth.effects import Use
from bot.game.rules.fifth.tables import Weapon
from bot.game.rules.rolls import Roll
from bot.game.world import changes as ch

MAX_SMITE_SLOT = 4
"""A higher slot adds no more."""
IMAGE_ROLLS = {3: 6, 2: 8, 1: 11}
"""What a d20 must show for an attack to go for one of so many false images."""


def strike(use: Use, target: str) -> bool:
    """Roll an attack, and report it with its damage. Returns whether it hit."""
    fray, power = use.fray, use.power
    me, victim = fray.body(use.user), fray.body(target)
    test = "strike" if me.is_with_the_party else "blow"
    roll = _attack_roll(use, me, victim)
    if _hits_an_image(use, victim, roll):
        come_into_view(fray, me.name)
        return False
    roll = reactions.turning_aside(fray, victim, roll, is_melee=power.attack == "melee")
    changes: list[ch.Change] = []
    if roll.passes:
        changes = _hit(use, me, fray.body(target), roll)
    elif power.half and not power.save:
        throws = damage.throw(power.damage, use.draw)
        changes = [*throws, *damage.dealt(fray, victim, throws, me.name, is_halved=True)]
    fray.tell(me.name, test, *changes, about=target, using=power.name, roll=roll)
    come_into_view(fray, me.name)
    if roll.passes:
        effects.follow_up(use, target, changes)
        _riders_after(use, target)
        _hit_back(use, victim)
    return roll.passes


def come_into_view(fray: Fray, name: str) -> None:
    """End what an attack or a spell of its bearer's ends, such as hiding."""
    over = (each for each in fray.world.lasting_on(name) if "attack" in each.ends_on)
    fray.tell(name, "plain", *(ch.WoreOff(who=name, name=each.name) for each in over))


def is_sneaky(properties: Collection[str]) -> bool:
    return "finesse" in properties or "ranged" in properties


def _is_hand_to_hand(power: Power) -> bool:
    return power.attack == "melee" and power.range in (None, "engaged")


def _properties(use: Use, me: Body) -> set[str] | None:
    """Return a weapon's properties, or None for a spell. Teeth and claws are weapons."""
    if use.is_magic:
        return None
    own = set(use.power.properties) if isinstance(use.power, Weapon) else {"strength"}
    is_enchanted = "Magic Weapons" in me.features or any(me.adds("weapon", "shillelagh"))
    return own | {"magical"} if is_enchanted else own


def _tags(use: Use, me: Body) -> tuple[str, ...]:
    has, kind = _properties(use, me), use.power.attack or "melee"
    if has is None:
        return "attack", kind
    is_brawn = "strength" in has and kind == "melee"
    return "attack", kind, "weapon", *(["strength melee"] if is_brawn else [])


def _attack_roll(use: Use, me: Body, victim: Body) -> Roll:
    fray, tags, world = use.fray, _tags(use, me), use.fray.world
    is_close = (me.name, victim.name) in world.engaged or _is_hand_to_hand(use.power)
    seen = ("attacked", "attacked close by" if is_close else "attacked from afar")
    odds = d20_rolls.odds_of(me, tags) + d20_rolls.odds_of(victim, seen) + d20_rolls.given(use.edge)
    odds += d20_rolls.given(fray.arena.footing(me.name))
    odds += reactions.protecting(fray, me, victim)
    if "ranged" in tags and any(map(fray.arena.is_able, world.engaged_with(me.name))):
        odds += Odds(worse=("engaged",))
    if "Pack Tactics" in me.features and _is_flanked(fray, me, victim):
        odds += Odds(("Pack Tactics",))
    if "Blood Frenzy" in me.features and victim.missing:
        odds += Odds(("Blood Frenzy",))
    if "Elusive" in victim.features and victim.is_able:
        odds = replace(odds, better=())
    roll = d20_rolls.d20(fray, me, "attack", use.power.bonus or 0, victim.armour, tags, odds)
    d20_rolls.use_up(fray, victim, seen)
    die, widest = d20_rolls.natural(roll), 20 - me.number("critical range") * ("weapon" in tags)
    is_helpless = is_close and bool(victim.conditions & {"paralyzed", "unconscious"})
    if die >= widest or (roll.passes and is_helpless and die > 1):
        return roll.model_copy(update={"grade": "critical"})
    return roll.model_copy(update={"grade": "fumble"}) if die == 1 else roll


def _is_flanked(fray: Fray, me: Body, victim: Body) -> bool:
    """Whether another enemy of the victim's is within its reach, and able to fight."""
    return any(
        each != me.name and fray.arena.is_able(each)
        for each in fray.world.engaged_with(victim.name)
    )


def _hit(use: Use, me: Body, victim: Body, roll: Roll) -> list[ch.Change]:
    fray, power, has = use.fray, use.power, _properties(use, me)
    is_critical, changes = roll.grade == "critical", list[ch.Change]()
    throws = _own_dice(use, me, is_critical=is_critical)
    extras = list(_extra_damage(use, me, victim, roll, has)) if has is not None and throws else []
    if "Divine Smite" in use.riders and has is not None and power.attack == "melee":
        extras += _smite(use, me, victim, changes)
    for source, dice in extras:
        throws += damage.throw(dice, use.draw, source=source, is_critical=is_critical)
    d20_rolls.use_up(fray, me, ["damage"] if has is not None else [])
    if throws:
        is_a_missile = has is not None and power.attack == "ranged"
        is_halved, less = reactions.softening(fray, victim, is_a_missile=is_a_missile)
        changes += damage.dealt(
            fray,
            victim,
            throws,
            me.name,
            weapon=has,
            is_halved=is_halved,
            less=less,
            is_critical=is_critical,
        )
    if not effects.is_spared(power, victim, power.name):
        changes += effects.besides_damage(use, power, victim, (), changes)
    return [*throws, *changes]


def _own_dice(use: Use, me: Body, *, is_critical: bool) -> list[ch.Thrown]:
    """Roll the weapon's or the spell's own damage."""
    power, has = use.power, _properties(use, me) or set()
    is_two_handed = "two-handed" in has and power.attack == "melee"
    is_great = is_two_handed and "Great Weapon Fighting" in me.features

    def draw(sides: int) -> int:
        die = use.draw(sides)
        return use.draw(sides) if is_great and die <= 2 else die

    throws = effects.damage_dice(use, power.damage, draw, is_critical=is_critical)
    more = me.number("critical dice") if is_critical and power.attack == "melee" and has else 0
    if more and (die := regex.search(r"d\d+", power.damage)):
        source = next(me.adds("critical dice"))[0].name
        throws += damage.throw(f"{more}{die[0]}", draw, source=source)
    return throws


def _extra_damage(
    use: Use, me: Body, victim: Body, roll: Roll, has: set[str]
) -> Iterator[tuple[str, str]]:
    """Yield what adds to a weapon's hit, each with its source."""
    fray, is_melee = use.fray, use.power.attack == "melee"
    tags = ["damage"]
    if is_melee:
        tags += ["melee damage", "strength damage"] if "strength" in has else ["melee damage"]
    yield from ((source.name, dice) for source, dice in me.adds(*tags))
    marks = victim.adds("marked")
    yield from ((s.name, dice) for s, dice in marks if s.lasting and s.lasting.by == me.name)
    once = [(source.name, dice) for source, dice in me.adds("damage once")]
    is_open = roll.bonus > 0 or (roll.bonus == 0 and _is_flanked(fray, me, victim))
    if is_open and (sneak := me.features.get("Sneak Attack")) and is_sneaky(has):
        once.append((sneak.name, sneak.damage))
    if is_open and me.creature and me.creature.sneak_attack:
        name = "Martial Advantage" if "Martial Advantage" in me.creature.traits else "Sneak Attack"
        once.append((name, me.creature.sneak_attack))
    if (slayer := me.features.get("Colossus Slayer")) and victim.missing:
        once.append((slayer.name, slayer.damage))
    yield from (each for each in once if _is_first(use, each[0]))


def _is_first(use: Use, name: str) -> bool:
    """Count a use of something that works once in a turn. A reaction is in another's turn."""
    key = (use.user, f"{name} in reaction" if use.is_a_reaction else name)
    use.fray.arena.used[key] += 1
    return use.fray.arena.used[key] == 1


def _smite(use: Use, me: Body, victim: Body, paid: list[ch.Change]) -> list[tuple[str, str]]:
    """Spend a slot on the turn's first hit, and return the damage that it adds."""
    sheet, smite = use.fray.world.sheets[me.name], me.features["Divine Smite"]
    slot = slots.slot_for(sheet, min(max(use.level, 1), 9), may_go_higher=True)
    if not (slot and _is_first(use, smite.name)):
        return []
    paid.append(resources.changed(me.name, sheet, slot, -1))
    more = min(slots.size_of(slot), MAX_SMITE_SLOT) - 1 + bool(victim.types & {"undead", "fiend"})
    return [(smite.name, slots.upcast(smite, more).damage)]


def _riders_after(use: Use, target: str) -> None:
    """Apply the other riders, such as a stunning strike. One that costs is used once in a turn."""
    fray, seat = use.fray, use.user
    features = fray.body(seat).features if seat in fray.world.sheets else {}
    for rider in filter(None, map(features.get, use.riders)):
        if not (_rides_on(rider, use) and fray.is_there(target)):
            continue
        sheet, cost = fray.world.sheets[seat], resources.price(rider, {}, use.draw)
        if resources.can_pay(sheet, cost) and (not cost or _is_first(use, rider.name)):
            fray.tell(seat, "uses", *resources.spending(seat, sheet, cost), using=rider.name)
            if rider.name == "Open Hand Technique":
                _open_hand(Use(fray, seat, rider), use.riders, target)
            else:
                effects.affect(Use(fray, seat, rider), [target])


def _open_hand(use: Use, wishes: Collection[str], target: str) -> None:
    """Push a target away or spoil its reactions, if the monk asks. Otherwise, trip it."""
    fray, trip = use.fray, use.power
    if "no reactions" in wishes:
        slowed = Modifiers(adds={"no reactions": "1"})
        numbing = revised(trip, save=None, condition=(), gives=slowed, lasts="next turn")
        effects.affect(replace(use, power=numbing), [target])
    elif "push" in wishes:
        roll = d20_rolls.save(
            fray, fray.body(target), revised(trip, save="strength"), is_magic=False
        )
        away = ch.Stepped(who=target, zone=fray.world.zones.get(target, 0))
        pushed = () if roll.passes else (away, ch.Remarked(key="pushed", who=target, is_story=True))
        fray.tell(target, "save", *pushed, about=use.user, using=trip.name, roll=roll)
    elif "prone" not in fray.body(target).conditions:
        effects.affect(use, [target])


def _rides_on(rider: Power, use: Use) -> bool:
    """Whether a rider follows this hit. One whose range is `engaged` needs a melee weapon."""
    if rider.time != "rider" or rider.name == "Divine Smite" or not effects.is_hostile(rider):
        return False
    if rider.name == "Open Hand Technique":
        return "Flurry of Blows" in use.riders
    return rider.range != "engaged" or (use.power.attack == "melee" and not use.is_magic)


def _hit_back(use: Use, victim: Body) -> None:
    fray = use.fray
    for source, dice in victim.adds("thorns") if _is_hand_to_hand(use.power) else ():
        thorns = Power(name=source.name, damage=dice)
        if fray.is_there(victim.name):
            effects.affect(Use(fray, victim.name, thorns), [use.user])
    reactions.answering(fray, victim.name, use.user)


def _hits_an_image(use: Use, victim: Body, roll: Roll) -> bool:
    """Send an attack at one of the victim's false images, if it has some and the die says so."""
    source, left = next(victim.adds("images"), (None, "0"))
    if not (source and source.lasting) or use.draw(20) < IMAGE_ROLLS[min(max(int(left), 1), 3)]:
        return False
    changes: list[ch.Change] = [ch.Remarked(key="image", who=victim.name, is_story=True)]
    if roll.total >= 10 + victim.modifier("dexterity"):
        fewer = revised(source.gives, adds={"images": str(int(left) - 1)})
        kept = ch.Began(effect=source.lasting.model_copy(update={"gives": fewer}))
        gone = ch.WoreOff(who=victim.name, name=source.name)
        use.fray.arena.note(kept if int(left) > 1 else gone)
    use.fray.tell(use.user, "effect", *changes, about=victim.name, using=use.power.name)
    return True
