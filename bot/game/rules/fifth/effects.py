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
    """Whether it is the later work of a spell, and no casting of one."""

    @property
    def is_magic(self) -> bool:
        return self.is_a_spell or isinstance(self.power, Spell)

    @property
    def draw(self) -> Draw:
        return self.fray.arena.draw(f"{self.user}/effects")


def is_hostile(effect: Effect) -> bool:
    """Whether nobody would take it willingly."""
    is_a_curse = effect.save and effect.gives
    is_deadly = effect.does_also == "kill" or (isinstance(effect, Power) and effect.attack)
    return bool(
        effect.damage
        or effect.each_turn
        or set(effect.condition) - HELPFUL
        or is_a_curse
        or is_deadly
    )


def affect(use: Use, targets: Sequence[str]) -> bool | None:
    """Apply a power that needs no attack roll. Returns whether anyone failed to resist it."""
    power, fray = use.power, use.fray
    if power.pool:
        return _by_pool(use, targets)
    if power.each_turn and not power.damage:  # Its save comes with each turn's damage.
        power = revised(power, save=None)
    if power.gives and not (
        power.save or power.then or power.damage or power.heal or power.temporary
    ):
        bodies = (
            b
            for b in map(fray.body, filter(fray.is_there, targets))
            if not is_spared(power, b, power.name)
        )
        fray.tell(
            use.user, "plain", *(c for b in bodies for c in besides_damage(use, power, b, (), ()))
        )
        return None
    throws, results = rolled(use, power), list[bool]()
    for name in (each for each in targets if fray.is_there(each) or power.does_also == "revive"):
        is_first = not results
        edge = -(is_first and "Heightened Spell" in use.riders)
        results.append(on_one(use, power, name, throws, shows_dice=is_first, edge=edge))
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
    victim = fray.body(name)
    if is_spared(effect, victim, using):
        fray.tell(
            use.user,
            "effect",
            ch.Remarked(key="unaffected", who=name, is_story=True),
            about=name,
            using=using,
        )
        return False
    is_willing = victim.is_with_the_party == fray.body(
        use.user
    ).is_with_the_party and not is_hostile(effect)
    roll = (
        d20_rolls.save(fray, victim, effect, is_magic=use.is_magic, edge=edge)
        if effect.save and not is_willing
        else None
    )
    lands, victim = not (roll and roll.passes), fray.body(name)
    changes: list[ch.Change] = []
    if effect.damage and (lands or _halves(use, effect)):
        evades = effect.half and effect.save == "dexterity" and "Evasion" in victim.features
        if evades and not lands:
            changes.append(ch.Remarked(key="evades", who=name, is_story=True))
        else:
            changes += damage.dealt(fray, victim, throws, use.user, is_halved=evades or not lands)
    if lands:
        changes += besides_damage(use, effect, victim, throws, changes)
    dice = throws if shows_dice and (changes or use.power.targets > 1) else ()
    if roll:
        fray.tell(name, "save", *dice, *changes, about=use.user, using=using, roll=roll)
    elif changes:
        fray.tell(use.user, "effect" if dice else "plain", *dice, *changes, about=name, using=using)
    if lands and isinstance(effect, Power):
        follow_up(use, name, changes)
    return lands


def follow_up(use: Use, name: str, changes: Sequence[ch.Change]) -> None:
    """Play what comes after a power has landed: its second effect, and what its user gains."""
    fray, power = use.fray, use.power
    has_fallen = any(isinstance(each, ch.Left) for each in changes)
    if power.then and fray.is_there(name) and not has_fallen:
        on_one(use, power.then, name, rolled(use, power.then))
    if not fray.is_there(use.user):
        return
    if power.does_also == "drain":
        done = sum(abs(each.by) for each in changes if isinstance(each, ch.Struck | ch.Health))
        fray.tell(use.user, "plain", *fray.arena.wounding(use.user, -(done // 2)))
    if has_fallen and (gift := fray.body(use.user).features.get("Dark One's Blessing")):
        fray.tell(
            use.user, "plain", *warded(fray, use.user, max(amounts.highest(gift.temporary), 1))
        )


def rolled(use: Use, effect: Effect) -> list[ch.Thrown]:
    """Roll an effect's damage, healing or temporary hit points, once for all of its targets."""
    if effect.damage:
        throws = damage.throw(effect.damage, use.draw)
        return (
            max(throws, damage.throw(effect.damage, use.draw), key=_sum)
            if "Empowered Spell" in use.riders
            else throws
        )
    if not (amount := effect.heal or effect.temporary):
        return []
    features = use.fray.body(use.user).features if effect.heal and use.level else {}
    draw = (lambda sides: sides) if "Supreme Healing" in features else use.draw
    more = [amounts.thrown(str(2 + use.level), draw, source="Disciple of Life")]
    is_a_disciple = "Disciple of Life" in features and "d" in amount
    return [amounts.thrown(amount, draw), *(more if is_a_disciple else ())]


def besides_damage(
    use: Use, effect: Effect, victim: Body, throws: Sequence[ch.Thrown], so_far: Sequence[ch.Change]
) -> Iterator[ch.Change]:
    """Yield all that an effect does to a target on whom it has landed, but for its damage."""
    fray, name = use.fray, victim.name
    if any(isinstance(each, ch.Left | ch.Died) for each in so_far):
        return
    if effect.does_also == "revive" and name in fray.world.dead:
        yield ch.Raised(name=name)
        if sheet := victim.sheet:
            now = min(max(_sum(throws), 1), sheet.max_hit_points)
            yield ch.Health(seat=name, by=now, now=now, max_hit_points=sheet.max_hit_points)
    elif effect.does_also == "kill":
        yield from fray.arena.wounding(
            name, victim.hit_points + victim.max_hit_points * bool(victim.sheet), use.user
        )
    elif effect.heal and not effect.damage and effect.does_also != "revive":
        yield from fray.arena.wounding(
            name, -min(max(_sum(throws), 0), victim.max_hit_points - victim.hit_points)
        )
    if effect.temporary:
        yield from warded(
            fray,
            name,
            amounts.total(effect.temporary, use.draw)
            if effect.heal or effect.damage
            else _sum(throws),
        )
    if effect.does_also == "stabilise" and victim.sheet:
        yield from damage.stabilised(name, victim.sheet)
    yield from _ended(use, effect, name)
    if lasting := lasting_of(use, effect, victim):
        yield ch.Began(effect=lasting)


def lasting_of(use: Use, effect: Effect, victim: Body) -> Lasting | None:
    """Build what stays on a target, if anything does."""
    conditions = tuple(each for each in effect.condition if not victim.is_immune(each))
    is_bound = effect.lasts and use.power.concentration and not effect.damage
    if not (conditions or effect.gives or effect.each_turn or is_bound):
        return None
    is_plain = len(conditions) == 1 and not (use.is_magic or effect.lasts or effect.gives)
    gives = effect.gives or Modifiers()
    return marker(use, effect).model_copy(
        update={
            "who": victim.name,
            "name": conditions[0] if is_plain or conditions == ("prone",) else use.power.name,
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
    if isinstance(lasts, int):
        minutes = lasts * (1 + ("Extended Spell" in use.riders))
        limits["last_minute"] = arena.world.minutes + use.power.minutes + minutes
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


def warded(fray: Fray, name: str, amount: int) -> Iterator[ch.Change]:
    """Yield the gain of temporary hit points, of which only the greater pool is kept."""
    if (sheet := fray.world.sheets.get(name)) and amount > sheet.temporary:
        yield ch.Warded(seat=name, by=amount - sheet.temporary, now=amount)


def is_spared(effect: Effect, victim: Body, name: str) -> bool:
    """Whether an effect cannot work on a target at all."""
    is_excluded = bool(victim.types & set(effect.never)) or victim.is_immune(
        *effect.never, name.casefold()
    )
    is_other = bool(effect.only) and not victim.types & set(effect.only)
    is_only_a_state = effect.condition and not (effect.damage or effect.gives or effect.each_turn)
    is_proof = bool(is_only_a_state) and all(map(victim.is_immune, effect.condition))
    return is_excluded or is_other or is_proof or 0 < effect.below < victim.hit_points


def _ended(use: Use, effect: Effect, name: str) -> Iterator[ch.Change]:
    """Yield the end of what an effect cures or dispels."""
    world, book = use.fray.world, use.fray.book
    for plain in world.conditions:
        if plain.who == name and plain.condition in effect.cures and plain.until:
            yield plain.model_copy(update={"until": 0})
    for each in world.lasting_on(name):
        is_dispelled = effect.does_also == "dispel" and book.spell(each.name)
        if is_dispelled or set(each.conditions) & set(effect.cures):
            yield ch.WoreOff(who=name, name=each.name)


def _by_pool(use: Use, targets: Sequence[str]) -> bool:
    """Work through the targets from the weakest, while the pool covers their hit points."""
    fray, pool = use.fray, amounts.thrown(use.power.pool, use.draw)
    bodies = sorted(map(fray.body, filter(fray.is_there, targets)), key=lambda b: b.hit_points)
    changes, left = list[ch.Change](), pool.total
    for body in bodies:
        is_open = "unconscious" not in body.conditions and not is_spared(
            use.power, body, use.power.name
        )
        if is_open and body.hit_points <= left:
            left -= body.hit_points
            changes += besides_damage(use, use.power, body, (), ())
        else:
            changes.append(ch.Remarked(key="unaffected", who=body.name, is_story=True))
    fray.tell(use.user, "plain", pool, *changes)
    return left < pool.total


def _halves(use: Use, effect: Effect) -> bool:
    is_a_cantrip = isinstance(effect, Spell) and not effect.level
    return effect.half or (is_a_cantrip and "Potent Cantrip" in use.fray.body(use.user).features)


def _sum(throws: Sequence[ch.Thrown]) -> int:
    return sum(each.total for each in throws)
