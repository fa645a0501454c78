"""Keeps what has happened in private out of the world that the others see.

The books hold the truth. Beside it, each character who has had something private has an `Unseen`.
"""

from collections import Counter
from collections.abc import Collection, Mapping

from bot.game.copying import replace
from bot.game.world.sheets import Sheet
from bot.game.world.state import World
from bot.game.world.things import Place, Unseen

_NOTHING = Unseen()
_SHOWN_BY_A_FALL = {"hit_points", "temporary", "saves"}


def as_seen_by(world: World, viewer: str) -> World:
    """Return the world as one character, or for a blank the table, takes it to be."""
    others = {seat: each for seat, each in world.unseen.items() if seat != viewer}
    if not others:
        return world
    own, here = world.unseen.get(viewer, _NOTHING), world.at.get(viewer)
    places = {place for each in others.values() for place in each.places} - own.places
    people = {name for each in others.values() for name in each.people} - own.people
    dead = {name for each in others.values() for name in each.dead} - own.dead
    away = {seat: each.at for seat, each in others.items() if each.at and world.at[seat] != here}
    return replace(
        world,
        sheets={**world.sheets, **{s: each.sheet for s, each in others.items() if each.sheet}},
        at={**world.at, **away},
        places=_without(world.places, places) if places else world.places,
        people=world.people | {name: replace(world.people[name], is_met=False) for name in people},
        dead_unseen=world.dead_unseen | dead,
        lasting=tuple(e for e in world.lasting if e.name not in others.get(e.who, _NOTHING).states),
    )


def after_private(before: World, after: World, to: Collection[str]) -> World:
    """Note what an event has changed that only some characters know of."""
    unseen = dict(after.unseen)
    for seat, sheet in before.sheets.items():
        own = unseen.get(seat, _NOTHING)
        own = replace(own, sheet=own.sheet or sheet, at=own.at or before.at[seat])
        if seat in to:
            own = replace(
                own,
                places=own.places | (_known(after) - _known(before)),
                people=own.people | (_met(after) - _met(before)),
                states=own.states | (_states(after, seat) - _states(before, seat)),
                dead=own.dead | (set(after.dead) - set(before.dead)),
            )
        unseen[seat] = own
    return _settled(after, unseen)


def after_public(before: World, after: World) -> World:
    """Bring what the table believes in line with what it has just seen."""
    if not after.unseen:
        return after
    in_sight = {to for place in after.visited - before.visited for to in after.places[place].ways}
    unseen = {
        seat: replace(
            own,
            sheet=own.sheet and _following(own.sheet, before.sheets[seat], after.sheets[seat]),
            at=own.at if before.at[seat] == after.at[seat] else "",
            places=own.places - in_sight,
        )
        for seat, own in after.unseen.items()
    }
    return _settled(after, unseen)


def with_entry(world: World, seats: Collection[str], place: str) -> World:
    """Note that characters have had their first look at a place, which the others have not."""
    own = {seat: world.unseen.get(seat, _NOTHING) for seat in seats}
    entered = {seat: replace(each, entered=each.entered | {place}) for seat, each in own.items()}
    return replace(world, unseen={**world.unseen, **entered})


def has_entered(world: World, seat: str, place: str) -> bool:
    return place in world.visited or place in world.unseen.get(seat, _NOTHING).entered


def secret_items(world: World, seat: str) -> Counter[str]:
    """Count what a character carries without the others knowing."""
    seeming = world.unseen.get(seat, _NOTHING).sheet or world.sheets[seat]
    return Counter(world.sheets[seat].items) - Counter(seeming.items)


def _settled(world: World, unseen: Mapping[str, Unseen]) -> World:
    """Drop what cannot stay hidden. Everyone learns of a fall, and everyone hears a fight."""
    away = {seat for seat, own in unseen.items() if own.at not in ("", world.at[seat])}
    watched = {world.at[seat] for seat in world.living if seat not in away}
    watched = watched | {foe.at for foe in world.foes if foe.at in world.occupied}
    watched = watched or set(world.occupied)
    present = {name for name, person in world.people.items() if person.at in watched}
    kept = {}
    for seat, own in unseen.items():
        sheet, seeming = world.sheets[seat], own.sheet if seat in world.living else None
        has_fallen = sheet.is_down or seat not in world.living
        if seeming and has_fallen:
            seeming = seeming.model_copy(update=sheet.model_dump(include=_SHOWN_BY_A_FALL))
        kept[seat] = Unseen(
            sheet=None if seeming == sheet else seeming,
            at="" if has_fallen or seat not in away or world.at[seat] in watched else own.at,
            places=own.places - watched,
            entered=own.entered - world.visited,
            people=own.people - present,
            dead=own.dead - present,
            states=own.states & _states(world, seat),
        )
    return replace(world, unseen={seat: own for seat, own in kept.items() if own != _NOTHING})


def _following(seeming: Sheet, before: Sheet, after: Sheet) -> Sheet:
    """Apply a public change to a sheet as it seems.

    Hit points that were shown are known again. Goods and sanity only change by as much.
    """
    if before is after:
        return seeming
    changed = {key: value for key, value in after if value != getattr(before, key)}
    had, has = Counter(before.items), Counter(after.items)
    relative = {
        "items": tuple((Counter(seeming.items) + (has - had) - (had - has)).elements()),
        "money": max(seeming.money + after.money - before.money, 0),
        "sanity": max((seeming.sanity or 0) + (after.sanity or 0) - (before.sanity or 0), 1),
    }
    return seeming.model_copy(
        update=changed | {key: relative[key] for key in relative if key in changed}
    )


def _without(places: Mapping[str, Place], unknown: Collection[str]) -> dict[str, Place]:
    return {
        key: replace(
            place,
            ways={to: minutes for to, minutes in place.ways.items() if to not in unknown},
            is_known=place.is_known and key not in unknown,
        )
        for key, place in places.items()
    }


def _known(world: World) -> set[str]:
    return {place.id for place in world.places.values() if place.is_known}


def _met(world: World) -> set[str]:
    return {person.name for person in world.people.values() if person.is_met}


def _states(world: World, seat: str) -> set[str]:
    return {each.name for each in world.lasting_on(seat)}
