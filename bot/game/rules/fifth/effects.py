"""Applies a power to its targets: their saves, and its damage, healing and lasting effects."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.game.campaign.fields import revised
from bot.game.campaign.powers import Effect, Modifiers, Power, Spell
from bot.game.dice import Draw
from bot.game.rules import amounts
from bot.game.rules.fifth import d20_rolls, damage
from bot.game.rules.fifth.bodies import Body, Fray
from bot.game.world import changes as ch
from bot.game.world.conditions import HELPFUL
from bot.game.world.lasting import Lasting

ROUNDS_A_MINUTE = 10


@dataclass(frozen=True)
class Use:
    """A power as it is being used, with its figures filled in."""

    fray: Fray
    user: str
    power: Power
    level: int = 0
    """The slot that it is cast with."""
    riders: tuple[str, ...] = ()
    edge: int = 0
    is_a_spell: bool = False
    """Whether it is the damage that a spell does in a later turn."""
    running: Lasting | None = None
    """The spell that is being used again, whose time it shares."""
    is_a_reaction: bool = False

    @property
    def is_magic(self) -> bool:
        return self.is_a_spell or bool(self.running) or isinstance(self.power, Spell)

    @property
    def draw(self) -> Draw:
        return self.fray.arena.draw(f"{self.user}/effects")


def is_hostile(effect: Effect) -> bool:
    """Whether nobody would take it willingly."""
    if effect.damage or effect.each_turn or set(effect.condition) - HELPFUL:
        return True
    if effect.gives and (effect.save or is_a_mark(effect) or "attack" in effect.gives.disadvantage):
        return True
    return effect.does_also == "kill" or bool(isinstance(effect, Power) and effect.attack)


def is_a_mark(effect: Effect) -> bool:
    return effect.gives is not None and "marked" in effect.gives.adds


def affect(use: Use, targets: Sequence[str]) -> bool | None:
    """Apply a power that needs no attack roll. Returns whether anyone failed to resist it."""
    power, fray = use.power, use.fray
    targets = [each for each in targets if _can_take(use, each)]
    if power.pool:
        return _by_pool(use, targets)
    if power.each_turn and not (power.damage or power.condition):
        power = revised(power, save=None)  # Its save comes with each turn's damage.
    if not (power.save or power.then or power.damage or power.heal or power.temporary):
        _on_all(use, power, targets)
        return None
    throws, results = rolled(use, power), list[bool]()
    for name in targets:
        if fray.is_there(use.user) and _can_take(use, name):
            edge = -1 if "Heightened Spell" in use.riders and not results else 0
            results.append(on_one(use, power, name, throws, shows_dice=not results, edge=edge))
    _bless_the_healer(use, targets)
    return any(results) if power.save and results else None


def on_one(
    use: Use,
    effect: Effect,
    name: str,
    throws: Sequence[ch.Thrown],
    *,
    shows_dice: bool = True,
    edge: int = 0,
) -> bool:
    """Apply an effect to one target, after any save, and return whether it took hold."""
    fray, using = use.fray, use.power.name
    victim, roll = fray.body(name), None
    if is_spared(effect, victim, using):
        if isinstance(effect, Power) or effect.condition:
            fray.tell(use.user, "effect", unaffected(name), about=name, using=using)
        return False
    is_a_friend = victim.is_with_the_party == fray.body(use.user).is_with_the_party
    if effect.save and (is_hostile(effect) or not is_a_friend):
        roll = d20_rolls.save(fray, victim, effect, is_magic=use.is_magic, edge=edge)
    lands, victim = not (roll and roll.passes), fray.body(name)
    changes = _damage_to(use, effect, victim, throws, lands=lands)
    if lands:
        changes += besides_damage(use, effect, victim, throws, changes)
    dice = throws if shows_dice and (changes or use.power.targets > 1) else ()
    if roll:
        fray.tell(name, "save", *dice, *changes, about=use.user, using=using, roll=roll)
    elif dice or changes:
        fray.tell(use.user, "effect" if dice else "plain", *dice, *changes, about=name, using=using)
    _reward(use, changes)
    if lands and isinstance(effect, Power):
        _then(use, name)
    return lands


def follow_up(use: Use, name: str, changes: Sequence[ch.Change]) -> None:
    """Play what comes after a hit: what its dealer gains, and the power's second effect."""
    _reward(use, changes)
    _then(use, name)


def unaffected(name: str) -> ch.Remarked:
    return ch.Remarked(key="unaffected", who=name, is_story=True)


def damage_dice(use: Use, dice: str, draw: Draw, *, is_critical: bool = False) -> list[ch.Thrown]:
    """Roll a power's own damage. An empowered spell takes the better of two rolls."""
    tries = range(2 if "Empowered Spell" in use.riders and use.is_magic else 1)
    return max((damage.throw(dice, draw, is_critical=is_critical) for _ in tries), key=_sum)


def rolled(use: Use, effect: Effect) -> list[ch.Thrown]:
    """Roll an effect's damage, healing or temporary hit points, once for all of its targets."""
    if effect.damage:
        return damage_dice(use, effect.damage, use.draw)
    if not (amount := effect.heal or effect.temporary):
        return []
    features = use.fray.body(use.user).features if _is_a_healing_spell(use) else {}
    draw = (lambda sides: sides) if "Supreme Healing" in features else use.draw
    throws = [amounts.thrown(amount, draw)]
    if "Disciple of Life" in features:
        throws.append(amounts.thrown(str(2 + use.level), draw, source="Disciple of Life"))
    return throws


def besides_damage(
    use: Use, effect: Effect, victim: Body, throws: Sequence[ch.Thrown], so_far: Sequence[ch.Change]
) -> Iterator[ch.Change]:
    """Yield all that an effect does to a target on whom it has landed, but for its damage."""
    fray, name = use.fray, victim.name
    if any(isinstance(each, ch.Left | ch.Died) for each in so_far):
        return
    if effect.does_also == "revive":
        yield from _raised(fray, victim, max(_sum(throws), 1))
    elif effect.does_also == "kill":
        yield from damage.slain(fray, victim, use.user)
        return
    elif effect.heal and not effect.damage:
        yield from healed(fray, victim, _sum(throws))
    if effect.temporary:
        is_unrolled = effect.heal or effect.damage or not throws
        amount = amounts.total(effect.temporary, use.draw) if is_unrolled else _sum(throws)
        yield from warded(fray, name, amount)
    if effect.does_also == "stabilise" and victim.sheet:
        yield from damage.stabilised(name, victim.sheet)
    yield from _ended(use, effect, name)
    if lasting := lasting_of(use, effect, victim):
        yield ch.Began(effect=lasting)
        if "unconscious" in lasting.conditions and not victim.is_immune("prone"):
            yield ch.Began(effect=Lasting(who=name, name="prone", conditions=("prone",)))


def lasting_of(use: Use, effect: Effect, victim: Body) -> Lasting | None:
    """Build what stays on a target, if anything does."""
    conditions = tuple(each for each in effect.condition if not victim.is_immune(each))
    is_long = isinstance(effect.lasts, int) or (effect.lasts and use.power.concentration)
    if not (conditions or effect.gives or effect.each_turn or (is_long and not effect.damage)):
        return None
    if conditions == ("prone",):  # It lasts until they get up, whatever put them down.
        return Lasting(who=victim.name, name="prone", conditions=conditions)
    is_plain = len(conditions) == 1 and not (use.is_magic or effect.lasts or effect.gives)
    gives = effect.gives or Modifiers()
    return marker(use, effect).model_copy(
        update={
            "who": victim.name,
            "name": conditions[0] if is_plain else use.power.name,
            "conditions": conditions,
            "gives": gives,
            "more_hit_points": amounts.total(gives.adds.get("hit points", ""), use.draw),
            "ends_on": effect.ends_on,
            "save": effect.save or use.power.save or "",
            "dc": effect.dc or use.power.dc or 0,
            "half": effect.half,
            "each_turn": effect.each_turn,
        }
    )


def marker(use: Use, effect: Effect) -> Lasting:
    """Build the note that a power is running, on its user, with the time that it has."""
    arena, lasts = use.fray.arena, effect.lasts
    limits: dict[str, object] = {}
    if use.running and isinstance(lasts, int):
        limits = {"last_minute": use.running.last_minute, "last_round": use.running.last_round}
    elif isinstance(lasts, int):
        minutes = lasts * (1 + ("Extended Spell" in use.riders))
        limits["last_minute"] = arena.now + minutes
        if minutes == 1:
            limits["last_round"] = arena.round_number + ROUNDS_A_MINUTE
    elif lasts:
        is_later = use.user in arena.have_acted
        ends = "start" if lasts == "turn" else "end"
        limits = {"last_round": arena.round_number + is_later, "ends_with_turn": ends}
    held = Lasting(
        who=use.user,
        name=use.power.name,
        by=use.user,
        level=use.level,
        is_concentration=use.power.concentration and bool(lasts),
    )
    return held.model_copy(update=limits)


def healed(fray: Fray, patient: Body, amount: int) -> list[ch.Change]:
    return fray.arena.wounding(patient.name, -min(max(amount, 0), patient.missing))


def warded(fray: Fray, name: str, amount: int) -> Iterator[ch.Change]:
    """Yield the gain of temporary hit points, of which only the greater pool is kept."""
    if (sheet := fray.world.sheets.get(name)) and amount > sheet.temporary:
        yield ch.Warded(seat=name, by=amount - sheet.temporary, now=amount)


def is_spared(effect: Effect, victim: Body, name: str) -> bool:
    """Whether an effect cannot work on a target at all."""
    if victim.types & set(effect.never) or victim.is_immune(*effect.never, name.casefold()):
        return True
    if effect.only and not victim.types & set(effect.only):
        return True
    is_only_a_state = effect.condition and not (effect.damage or effect.gives or effect.each_turn)
    is_proof = bool(is_only_a_state) and all(map(victim.is_immune, effect.condition))
    return is_proof or 0 < effect.below < victim.hit_points


def _can_take(use: Use, name: str) -> bool:
    """Whether a power can still reach someone. Healing reaches a person who lies senseless."""
    world = use.fray.world
    is_a_patient = bool(use.power.heal) and name in world.people and name not in world.dead
    return use.fray.is_there(name) or is_a_patient or use.power.does_also == "revive"


def _on_all(use: Use, effect: Effect, targets: Sequence[str]) -> None:
    """Apply an effect that rolls nothing to all of its targets, in one line."""
    changes: list[ch.Change] = []
    for body in map(use.fray.body, targets):
        if is_spared(effect, body, use.power.name):
            changes.append(unaffected(body.name))
        else:
            changes += besides_damage(use, effect, body, (), ())
    use.fray.tell(use.user, "plain", *changes)
    _reward(use, changes)


def _damage_to(
    use: Use, effect: Effect, victim: Body, throws: Sequence[ch.Thrown], *, lands: bool
) -> list[ch.Change]:
    """Work out an effect's damage, after a save that has failed or passed."""
    if not (effect.damage and (lands or _halves(use, effect))):
        return []
    evades = effect.half and effect.save == "dexterity" and "Evasion" in victim.features
    if evades and not lands:
        return [ch.Remarked(key="evades", who=victim.name, is_story=True)]
    return damage.dealt(use.fray, victim, throws, use.user, is_halved=evades or not lands)


def _then(use: Use, name: str) -> None:
    if (effect := use.power.then) and use.fray.is_there(name) and use.fray.is_there(use.user):
        on_one(use, effect, name, rolled(use, effect))


def _reward(use: Use, changes: Sequence[ch.Change]) -> None:
    """Give a power's user what they gain from the harm that it has done."""
    fray, user = use.fray, use.user
    if not fray.is_there(user):
        return
    if use.power.does_also == "drain":
        done = sum(abs(each.by) for each in changes if isinstance(each, ch.Struck | ch.Health))
        fray.tell(user, "plain", *healed(fray, fray.body(user), done // 2))
    has_felled = any(isinstance(each, ch.Left) for each in changes)
    if has_felled and (gift := fray.body(user).features.get("Dark One's Blessing")):
        fray.tell(user, "plain", *warded(fray, user, max(amounts.highest(gift.temporary), 1)))


def _is_a_healing_spell(use: Use) -> bool:
    power = use.power
    return (
        bool(power.heal and use.is_magic and use.level and power.shots == 1) and not power.does_also
    )


def _bless_the_healer(use: Use, targets: Sequence[str]) -> None:
    if _is_a_healing_spell(use) and set(targets) - {use.user}:
        me = use.fray.body(use.user)
        if "Blessed Healer" in me.features and me.missing:
            gift = healed(use.fray, me, 2 + use.level)
            use.fray.tell(me.name, "uses", *gift, using="Blessed Healer")


def _raised(fray: Fray, body: Body, amount: int) -> Iterator[ch.Change]:
    name, most = body.name, body.max_hit_points
    if name not in fray.world.dead:
        return
    yield ch.Raised(name=name)
    if body.sheet:
        yield ch.Health(seat=name, by=min(amount, most), now=min(amount, most), max_hit_points=most)
    elif not body.hit_points:
        yield from healed(fray, body, amount)


def _ended(use: Use, effect: Effect, name: str) -> Iterator[ch.Change]:
    """Yield the end of what an effect cures or dispels."""
    world, book = use.fray.world, use.fray.book
    for plain in world.conditions:
        is_on = plain.who == name and plain.until >= use.fray.arena.round_number
        if is_on and plain.condition in effect.cures:
            yield plain.model_copy(update={"until": 0})
    for each in world.lasting_on(name):
        is_dispelled = effect.does_also == "dispel" and book.spell(each.name)
        if is_dispelled or set(each.conditions) & set(effect.cures):
            yield ch.WoreOff(who=name, name=each.name)


def _by_pool(use: Use, targets: Sequence[str]) -> bool:
    """Work through the targets from the weakest, while the pool covers their hit points."""
    fray, pool = use.fray, amounts.thrown(use.power.pool, use.draw)
    changes, left = list[ch.Change](), pool.total
    for body in sorted(map(fray.body, targets), key=lambda each: each.hit_points):
        is_awake = "unconscious" not in body.conditions
        if is_awake and body.hit_points <= left and not is_spared(use.power, body, use.power.name):
            left -= body.hit_points
            changes += besides_damage(use, use.power, body, (), ())
        else:
            changes.append(unaffected(body.name))
    fray.tell(use.user, "plain", pool, *changes)
    return left < pool.total


def _halves(use: Use, effect: Effect) -> bool:
    is_a_cantrip = isinstance(effect, Spell) and not effect.level
    return effect.half or (is_a_cantrip and "Potent Cantrip" in use.fray.body(use.user).features)


def _sum(throws: Sequence[ch.Thrown]) -> int:
    return sum(each.total for each in throws)
