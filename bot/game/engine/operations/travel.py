"""Operations on places, on going between them, and on waiting."""

from collections.abc import Iterator

from bot.game.campaign.fields import MAX_MINUTES
from bot.game.campaign.format import Effects
from bot.game.engine.operations import knowledge
from bot.game.engine.transaction import LeftToPeople, NeedsHardCheck, Refused, Transaction
from bot.game.world import lookup
from bot.game.world.calendar import HOUR
from bot.game.world.changes import PlaceDescribed, Waited, WayFound, Went
from bot.game.world.movement import routes, travel_minutes
from bot.game.world.operations import Move, SetPlace, Tell, Wait
from bot.text.names import same_name

NEARBY = 10
"""The minutes to a place for which the referee gives none."""
MAX_AI_MINUTES = HOUR
"""How long an AI companion may keep the people at the table waiting."""


def move(books: Transaction, going: Move) -> None:
    """Take characters and people to a place, and make it if it is new."""
    actor = books.actor
    if actor.was_carried and actor.seat in map(books.someone, going.who or [actor.seat]):
        return None
    if not (who := _travellers(books, going)):
        return None
    start = books.world.place_of(who[0]) or books.place
    seats = [name for name in who if name in books.world.sheets]
    led = set(seats) - {actor.seat}
    is_an_errand = actor.was_asked and led.isdisjoint(books.state.seats.holders)
    if actor.ai and led and not (actor.ai.may_move_party or is_an_errand):
        raise LeftToPeople
    minutes = _checked(going.minutes)
    there = find_or_make(books, going.to, start, going.description, minutes, is_known=bool(seats))
    if not (who := [name for name in who if books.world.place_of(name) != there]):
        return None
    world = books.world
    who += [each for each in _going_the_same_way(books, there) if seats and each not in who]
    seats = [name for name in who if name in world.sheets]
    if seats and _is_behind_a_challenge(books, there):
        _require_a_way_in(books, there)
    route = travel_minutes(world, start, there)
    if route is None and seats:
        books.hide(WayFound(ends=(start, there), minutes=minutes or NEARBY))
    elif route is None:
        _join(books, start, there, minutes)
    minutes = minutes or (NEARBY if route is None else route)
    if seats and _must_be_entered_together(books, there):
        return _take_exit(books, there)
    if seats:
        spend(books, minutes)
    is_seen = (
        bool(seats)
        or there in world.occupied
        or (start in world.occupied and world.places[there].is_known)
    )
    followers = (person.name for person in world.living_at(start) if person.follows in seats)
    went = Went(
        who=tuple(dict.fromkeys((*who, *followers))),
        to=there,
        name=world.places[there].name,
        minutes=minutes if seats else 0,
        is_seen=is_seen,
    )
    return books.show(went) if is_seen else books.hide(went)


def set_place(books: Transaction, made: SetPlace) -> None:
    """Make or change a place without going there."""
    start = lookup.place_named(books.world, made.near, books.place) if made.near else books.place
    known = lookup.place_named(books.world, made.name, start, may_be_far=not made.description)
    if books.audience and known and books.state.as_seen_by("").world.places[known].is_known:
        return knowledge.describe_in_private(books, made.name, made.description)
    if not start:
        raise Refused("unclear")
    minutes = _checked(made.minutes)
    there = find_or_make(books, made.name, start, made.description, minutes, is_known=True)
    place = books.world.places[there]
    is_free = not lookup.place_named(books.world, made.rename, "", may_be_far=False)
    name = books.new_name(made.rename) if made.rename and is_free else place.name
    description = books.fit(made.description) or place.description
    books.hide(PlaceDescribed(id=there, name=name, description=description, is_known=True))
    if made.near and start != there and (minutes or start not in place.ways):
        _join(books, start, there, minutes)
    return None


def wait(books: Transaction, waiting: Wait) -> None:
    if minutes := uninterrupted(
        books, time_until(books, waiting.until) or _checked(waiting.minutes)
    ):
        require_peace(books)
        spend(books, minutes)
        if minutes not in books.waited:
            books.show(Waited(minutes=minutes))


def find_or_make(
    books: Transaction,
    name: str,
    start: str,
    description: str = "",
    minutes: int = 0,
    *,
    is_known: bool,
) -> str:
    """Return a place's id. With a description, a part of a distant place's name means a new one."""
    if found := lookup.place_named(books.world, name, start, may_be_far=not description):
        return found
    name, text = books.new_name(name), books.fit(description)
    books.hide(PlaceDescribed(id=name, name=name, description=text, is_known=is_known))
    if is_known:
        _join(books, start, name, minutes)
    return name


def time_until(books: Transaction, hour: str) -> int:
    """Count the minutes until an hour such as `05:00`. It is 0 if none is given."""
    return _checked(books.minutes_until(hour) or 0)


def uninterrupted(books: Transaction, minutes: int) -> int:
    """Cut a wait short where it would run past an event that is set for an hour."""
    clocks = () if books.actor.is_host else books.world.running_clocks
    hours = (c.due for c in clocks if c.is_appointed and c.due is not None and not c.is_full)
    return min([minutes, *(max(due - books.now, 0) for due in hours)])


def spend(books: Transaction, minutes: int) -> None:
    books.minutes += minutes
    books.resting.clear()
    if (
        (ai := books.actor.ai)
        and not (ai.may_move_party or books.actor.was_asked)
        and books.minutes_before + books.minutes > MAX_AI_MINUTES
    ):
        raise LeftToPeople


def require_peace(books: Transaction) -> None:
    if books.world.foes_at(books.place) and not books.actor.is_host:
        raise Refused("fighting")


def _join(books: Transaction, one: str, other: str, minutes: int) -> None:
    """Make a way between two places, unless it would get round a written exit."""
    if not (_is_behind_a_challenge(books, one) or _is_behind_a_challenge(books, other)):
        books.hide(WayFound(ends=(one, other), minutes=minutes or NEARBY))


def _checked(minutes: int) -> int:
    if not 0 <= minutes <= MAX_MINUTES:
        raise Refused("unclear")
    return minutes


def _travellers(books: Transaction, going: Move) -> list[str]:
    """List those who go. A person who is going somewhere of their own is not taken along."""
    world, actor = books.world, books.actor
    if books.is_everywhere and going.who:
        who = list(dict.fromkeys(map(books.someone, going.who)))
    else:
        # A companion who went ahead earlier in this round is there already.
        there = lookup.place_named(world, going.to, books.place)
        ahead = [
            name for name in going.who if world.at.get(lookup.seat_named(world, name)) == there
        ]
        behind = [name for name in going.who if name not in ahead]
        who = books.all_present(behind) if behind or not ahead else []
    if any(world.foe(name) for name in who):
        raise Refused("fighting")
    if dead := [name for name in who if name in world.dead]:
        raise Refused("dead", dead[0])
    return [name for name in who if name == actor.seat or not _has_plans(books, name, going)]


def _going_the_same_way(books: Transaction, there: str) -> Iterator[str]:
    """Name those whose turn starts with this very walk. They see what the first to arrive sees."""
    world, here = books.world, books.place
    if books.audience or books.is_everywhere or books.actor.is_talk or world.foes_at(here):
        return
    for seat in (each for each in world.seats_at(here) if books.before.at.get(each) == here):
        turn = books.state.round.turn(seat)
        if not (turn.ruling and turn.ruling.steps) or turn.is_secret or world.sheets[seat].is_down:
            continue
        step = turn.ruling.steps[0]
        is_plain = not (step.check or step.use or step.talks_to or step.to or step.impossible)
        if is_plain and isinstance(going := next(iter(step.success), None), Move):
            goes = not going.who or seat in (lookup.seat_named(world, each) for each in going.who)
            if goes and lookup.place_named(world, going.to, here) == there:
                yield seat


def _has_plans(books: Transaction, seat: str, going: Move) -> bool:
    """Whether a person is going somewhere else, or has something to do before they follow."""
    turn = books.state.round.turn(seat)
    if books.is_everywhere or not (turn.action and turn.action.by_person and turn.ruling):
        return False
    planned = [each for step in turn.ruling.steps for each in step.success]
    first = next((each for each in planned if not isinstance(each, Tell)), None)
    opening = turn.ruling.steps[0] if planned else None
    is_at_once = opening and first in opening.success and not (opening.check or opening.use)
    if is_at_once and isinstance(first, Move) and same_name(first.to, [going.to]):
        return False
    last = next((each for each in reversed(planned) if isinstance(each, Move)), None)
    here = books.world.place_of(seat)
    return last is not None and lookup.place_named(books.world, last.to, here) != here


def _is_behind_a_challenge(books: Transaction, place: str) -> bool:
    """Whether only a written exit leads to a place or those around it, and nobody has taken one."""
    around = set()
    for each, _ in routes(books.world, place):
        if each in books.world.visited:
            return False
        around.add(each)
    return any(effects.goto in around for effects in books.state.campaign.effects())


def _require_a_way_in(books: Transaction, place: str) -> None:
    """Refuse a scene that no exit from a visited one leads to, and ask a hard check for others."""
    state, world = books.state, books.world
    reached = (scene for scene in state.campaign.scenes if scene.id in world.visited)
    exits = [
        c for scene in reached for c in state.campaign.options(scene) if c.success.goto == place
    ]
    if not (exits or books.actor.is_host):
        raise Refused("written")
    if (ai := books.actor.ai) and not ai.may_move_party:
        raise LeftToPeople
    is_unbarred = any(
        not (c.check or state.lacking(c) or any(n.spend for n in c.needs)) for c in exits
    )
    if not (books.is_earned or is_unbarred):
        raise NeedsHardCheck


def _must_be_entered_together(books: Transaction, place: str) -> bool:
    """Whether a place is a discussion, or a scene that the author has yet to finish."""
    scene = books.state.campaign.find_scene(place)
    return scene is not None and (scene.is_talk or not all(c.title for c in scene.challenges))


def _take_exit(books: Transaction, place: str) -> None:
    if books.actor.is_host:
        raise Refused("written")
    if (ai := books.actor.ai) and not ai.may_move_party:
        raise LeftToPeople
    books.exit = Effects(goto=place)
