"""Turns written effects, harm and ticks into changes to the world as it is now."""

from collections.abc import Collection, Iterable, Iterator

from bot.game.campaign.format import Challenge, Effects
from bot.game.dice import Draw, dice_for
from bot.game.engine.combatants import fighter
from bot.game.session.state import State
from bot.game.world.changes import (
    Afflicted,
    Change,
    Died,
    Gained,
    Health,
    Learned,
    Left,
    Lost,
    Remarked,
    Struck,
    Ticked,
    Trained,
    Transferred,
    Warded,
    WoreOff,
)
from bot.game.world.conditions import Condition
from bot.game.world.foes import Foe
from bot.game.world.things import Countdown, Owner


def changes_of(state: State, seat: str, effects: Effects, source: str = "") -> Iterator[Change]:
    """Yield the changes that effects make for `seat`, leaving out what is already so."""
    world = state.world
    if effects.item and state.has_room_for(effects.item) and source not in world.item_sources:
        yield Gained(seat=seat, item=effects.item, source=source)
    if effects.clue and all(fact.text != effects.clue for fact in world.facts.values()):
        yield Learned(clue=effects.clue)
    yield from health_changes(state, seat, effects.harm - effects.heal)
    if effects.condition:
        until = state.round.number + effects.rounds
        yield Afflicted(who=seat, condition=effects.condition, until=until)
    if effects.dies and effects.dies not in world.dead:
        yield Died(name=effects.dies)
    for each in world.living if effects.money else ():
        purse = Owner("seat", each, each)
        yield Transferred(count=effects.money, giver=Owner(), taker=purse, currency=state.currency)
    for each in world.living if effects.milestone else ():
        draw = dice_for(state.seed, state.round.number, f"{each}/milestone")
        yield from training(state, each, "level", draw)
    if clock := world.clocks.get(effects.tick):
        yield from ticks(clock, clock.filled + 1)


def training(
    state: State, seat: str, change: str, draw: Draw, *, is_free: bool = False
) -> list[Change]:
    """Return what improves a sheet, which is nothing if it has already improved in this session.

    A new level's choices are made for an AI, and a person is told that they have some to make.
    """
    system, seats = state.system, state.seats
    changes = system.train(seat, state.world.sheets[seat], change, draw)
    earned = [each.sheet for each in changes if isinstance(each, Trained) and each.is_earned]
    if earned and seat in state.world.trained and not is_free:
        return []
    if not (earned and system.open_choices(earned[-1])):
        return changes
    if seat in seats.holders or seat in seats.reserved:
        return [*changes, Remarked(key="choices", who=seat)]
    return [
        *changes,
        Trained(seat=seat, sheet=system.with_usual_choices(earned[-1]), is_earned=False),
    ]


def ticks(clock: Countdown, filled: int) -> Iterator[Change]:
    """Yield the change that fills a clock so far, unless it is so already."""
    now = min(max(filled, 0), clock.size)
    if now != clock.filled:
        title = "" if clock.is_hidden else clock.title
        yield Ticked(clock=clock.id, title=title, now=now, size=clock.size)


def health_changes(state: State, seat: str, harm: int) -> Iterator[Change]:
    """Yield the change to a character's hit points. Negative harm heals, but only the living."""
    sheet = state.world.sheets[seat]
    if absorbed := min(sheet.temporary, max(harm, 0)):
        yield Warded(seat=seat, by=-absorbed, now=sheet.temporary - absorbed)
        harm -= absorbed
    now = min(max(sheet.hit_points - harm, 0), sheet.max_hit_points)
    if now != sheet.hit_points and (harm > 0 or seat in state.world.living):
        yield Health(
            seat=seat, by=now - sheet.hit_points, now=now, max_hit_points=sheet.max_hit_points
        )
    if harm > 0 and seat in state.world.living:
        yield from state.system.mortal_harm(seat, sheet, harm)


def wounding(state: State, name: str, harm: int, by: str = "") -> Iterator[Change]:
    """Yield what harm or, if it is negative, healing does to anyone."""
    world = state.world
    if name in world.sheets:
        yield from health_changes(state, name, harm)
    elif harm and (foe := world.fighter(name)):
        yield from damage_changes(state, by, foe, harm)
    elif harm and name in world.people:
        body = fighter(world.people[name], state.campaign)
        now = min(max(body.hit_points - harm, 0), body.max_hit_points)
        yield Struck(name=name, by=harm, now=now, max_hit_points=body.max_hit_points)


def curing(state: State, who: str, conditions: Collection[Condition]) -> Iterator[Change]:
    """Yield the end of some conditions, and of the lasting effects that bring them."""
    for plain in state.world.conditions:
        if plain.who == who and plain.condition in conditions and plain.until >= state.round.number:
            yield plain.model_copy(update={"until": 0})
    for each in state.world.lasting_on(who):
        if set(each.conditions) & set(conditions):
            yield WoreOff(who=who, name=each.name)


def harm_in(changes: Iterable[Change]) -> dict[str, int]:
    """Add up the harm that some changes do to each victim."""
    done: dict[str, int] = {}
    for change in changes:
        if isinstance(change, Health | Warded) and change.by < 0:
            done[change.seat] = done.get(change.seat, 0) - change.by
        elif isinstance(change, Struck) and change.by > 0:
            done[change.name] = done.get(change.name, 0) + change.by
    return done


def damage_changes(state: State, seat: str, foe: Foe, damage: int) -> Iterator[Change]:
    """Yield the damage to a foe or an ally and, if that defeats it, its departure and its loot."""
    now = min(max(foe.hit_points - damage, 0), foe.max_hit_points)
    yield Struck(name=foe.name, by=damage, now=now, max_hit_points=foe.max_hit_points)
    if not now:
        yield Left(name=foe.name, how="defeated")
        yield from loot_changes(state, seat, foe)


def loot_changes(state: State, seat: str, foe: Foe) -> Iterator[Change]:
    """Hand over a foe's loot, which the story may need however the foe was beaten."""
    world = state.world
    taker = seat if seat in world.sheets else next(iter(world.seats_at(foe.at) or world.sheets))
    yield from changes_of(state, taker, Effects(item=foe.loot), f"{foe.at}/{foe.name}")


def items_spent(state: State, seat: str, challenge: Challenge) -> Iterator[Change]:
    """Yield the loss of the items that a challenge uses up, taking `seat`'s first."""
    for need in (each for each in challenge.needs if each.spend):
        holders = [
            s
            for s in state.world.company_of(seat)
            for item in state.world.sheets[s].items
            if item == need.item
        ]
        yield from (Lost(seat=holder, item=need.item) for holder in holders[: need.count])
