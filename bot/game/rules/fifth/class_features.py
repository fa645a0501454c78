"""The class features that the format of effects cannot hold. Each plans its own use."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from bot.game.campaign.fields import revised
from bot.game.campaign.rulebook import Creature
from bot.game.rules import amounts
from bot.game.rules.arena import CannotUse
from bot.game.rules.fifth import careers, effects, foes, riders, weapon_use
from bot.game.rules.fifth.bodies import Body
from bot.game.rules.fifth.effects import Use
from bot.game.rules.resources import changed
from bot.game.world import changes as ch
from bot.game.world.calendar import HOUR

Play = Callable[[], bool | None]
Planned = tuple[dict[str, int] | None, Play | None]
"""What it costs and how it is played, each if it is not as its figures say."""

SHAPES = {2: 0.25, 4: 0.5, 8: 1}
"""The highest challenge rating of a druid's shape, from each level on."""
SHAPES_FROM = {"Swimming": 4, "Flying": 8}
DESTROYED = {5: 0.5, 8: 1, 11: 2, 14: 3, 17: 4}
SLOT_PRICES = {1: 2, 2: 3, 3: 5, 4: 6, 5: 7}
CURE_PRICE = 5


def action_surge(use: Use, targets: Sequence[str]) -> Planned:
    if not riders.may_surge(use.fray, use.user):
        raise CannotUse("no-need", use.power.name)
    return None, None


def rage(use: Use, targets: Sequence[str]) -> Planned:
    if use.fray.body(use.user).is_under(use.power.name):
        raise CannotUse("no-need", use.power.name)
    return None, None


def frenzy(use: Use, targets: Sequence[str]) -> Planned:
    if not (use.fray.body(use.user).is_under("Rage") or "Rage" in use.riders):
        raise CannotUse("rage-first", use.power.name)
    return None, None


def lay_on_hands(use: Use, targets: Sequence[str]) -> Planned:
    """Heal by the step's `level`, or else by all that is needed. Five points cure poison."""
    fray, patient = use.fray, use.fray.body(next(iter(targets), use.user))
    pool = fray.world.sheets[use.user].resources[use.power.name].left
    cures = "poisoned" in patient.conditions and pool >= CURE_PRICE
    missing = patient.missing
    amount = min(use.level if use.level > 0 else missing, missing, pool - CURE_PRICE * cures)
    if not (amount or cures):
        raise CannotUse("spent" if missing else "no-need", use.power.name)
    touch = revised(use.power, heal=str(amount), cures=("poisoned",) if cures else ())
    play = partial(effects.affect, replace(use, power=touch, level=0), [patient.name])
    return {use.power.name: amount + CURE_PRICE * cures}, play


def preserve_life(use: Use, targets: Sequence[str]) -> Planned:
    """Share the healing among the worst hurt, up to half of each one's maximum."""
    fray = use.fray
    bodies = sorted(map(fray.body, targets), key=lambda each: each.hit_points)
    needs = {b.name: b.max_hit_points // 2 - b.hit_points for b in bodies}
    if max(needs.values()) <= 0:
        raise CannotUse("no-need", use.power.name)
    shares = dict.fromkeys((name for name, need in needs.items() if need > 0), 0)
    for _ in range(min(amounts.highest(use.power.heal), sum(needs[name] for name in shares))):
        shares[min((n for n in shares if shares[n] < needs[n]), key=shares.__getitem__)] += 1

    def play() -> None:
        healed = (fray.arena.wounding(name, -share) for name, share in shares.items())
        fray.tell(use.user, "plain", *(change for each in healed for change in each))

    return None, play


def turn_undead(use: Use, targets: Sequence[str]) -> Planned:
    """Turn the undead. From the fifth level, the weak ones that fail are destroyed."""
    fray, me = use.fray, use.fray.body(use.user)
    level = careers.build_of(fray.world.sheets[use.user]).classes.get("cleric", 0)
    limit = max((cr for at, cr in DESTROYED.items() if at <= level), default=-1)
    destroying = revised(use.power, does_also="kill", condition=())

    def turn(body: Body) -> bool:
        is_weak = body.creature is not None and body.creature.challenge <= limit
        is_doomed = is_weak and "Destroy Undead" in me.features
        return effects.on_one(use, destroying if is_doomed else use.power, body.name, ())

    def play() -> bool:
        turned = [turn(fray.body(name)) for name in targets if fray.is_there(name)]
        return any(turned)

    return None, play


def flurry_of_blows(use: Use, targets: Sequence[str]) -> Planned:
    fray = use.fray
    if not fray.arena.used[use.user, "attacked"]:
        raise CannotUse("attack-first", use.power.name)
    if not targets:
        raise CannotUse("no-target", use.power.name)
    fists = weapon_use.fists(fray, fray.body(use.user))
    blows = replace(use, power=fists, riders=(*use.riders, use.power.name))
    return None, partial(weapon_use.attack, blows, targets, use.power.shots)


def wild_shape(use: Use, targets: Sequence[str]) -> Planned:
    """Take the shape of the beast among the riders, or with none named leave the present one."""
    fray, seat = use.fray, use.user
    beast = next(filter(None, map(fray.book.creature, use.riders)), None)
    sheet = fray.world.sheets[seat]
    if beast is None and fray.body(seat).creature:
        back = (ch.Warded(seat=seat, by=0, now=0), ch.WoreOff(who=seat, name=use.power.name))
        return {}, partial(fray.tell, seat, "plain", *back)
    level = careers.build_of(sheet).classes.get("druid", sheet.level)
    limit = max((cr for at, cr in SHAPES.items() if at <= level), default=0)
    if not (beast and _may_become(beast, level, limit)):
        raise CannotUse("shape", str(Fraction(limit)))
    for_hours = revised(use.power, lasts=max(level // 2, 1) * HOUR)
    shape = effects.marker(use, for_hours).model_copy(update={"form": beast.name})
    hit_points = foes.whole(beast.name, fray.book).hit_points or 1
    hide = ch.Warded(seat=seat, by=hit_points, now=hit_points)
    said = ch.Remarked(key="shape", who=seat, about=beast.name, is_story=True)
    return None, partial(fray.tell, seat, "plain", said, hide, ch.Began(effect=shape))


def _may_become(beast: Creature, level: int, limit: float) -> bool:
    is_too_early = any(level < SHAPES_FROM.get(each, 0) for each in beast.traits)
    return beast.type == "beast" and beast.challenge <= limit and not is_too_early


def flexible_casting(use: Use, targets: Sequence[str]) -> Planned:
    """Buy back a spent slot of the step's `level` or, with the rider `points`, sell one."""
    fray, seat, size = use.fray, use.user, min(max(use.level, 1), 9)
    slot, sheet = f"slot {size}", use.fray.world.sheets[use.user]
    if "points" in use.riders:
        cost, gain, more = {slot: 1}, "Sorcery Points", size
    else:
        cost, gain, more = {"Sorcery Points": SLOT_PRICES.get(size, 99)}, slot, 1
    if gain not in sheet.resources or sheet.resources[gain].left == sheet.resources[gain].max:
        raise CannotUse("no-need", use.power.name)

    def play() -> None:
        fray.tell(seat, "plain", changed(seat, fray.world.sheets[seat], gain, more))

    return cost, play


PLANS: dict[str, Callable[[Use, Sequence[str]], Planned]] = {
    "Action Surge": action_surge,
    "Rage": rage,
    "Frenzy": frenzy,
    "Lay on Hands": lay_on_hands,
    "Preserve Life": preserve_life,
    "Turn Undead": turn_undead,
    "Flurry of Blows": flurry_of_blows,
    "Wild Shape": wild_shape,
    "Flexible Casting": flexible_casting,
}
