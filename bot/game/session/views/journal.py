"""Everything that one viewer knows of the world, for people to read. No prompt is built from it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from bot.game.audience import Audience, SeatViewer, Viewer
from bot.game.campaign.figures import Npc
from bot.game.engine.combatants import health_of
from bot.game.session.state import State
from bot.game.world.calendar import Moment, moment
from bot.game.world.conditions import Condition
from bot.game.world.foes import Foe
from bot.game.world.sheets import Sheet
from bot.game.world.state import World
from bot.game.world.things import Countdown, Fact, Quest
from bot.locales import Language


@dataclass(frozen=True)
class PartyEntry:
    name: str
    at: str
    sheet: Sheet
    ratings: Mapping[str, int]
    conditions: tuple[Condition, ...]
    is_alive: bool


@dataclass(frozen=True)
class PlaceEntry:
    """A place. Of one that the party has only heard of, it knows the name."""

    name: str
    is_visited: bool
    description: str
    items: Mapping[str, int]
    ways: Mapping[str, int]
    """The minutes to each neighbour, by name."""


@dataclass(frozen=True)
class PersonEntry:
    npc: Npc
    at: str
    """Where the viewer last knew them to be, or blank."""
    is_alive: bool


@dataclass(frozen=True)
class FoeEntry:
    name: str
    at: str
    health: str
    numbers: Foe | None
    """For the GM alone."""


@dataclass(frozen=True)
class Journal:
    """The viewer is first in the party. People, facts and quests are in the order of change."""

    language: Language
    title: str
    currency: str
    minutes: int
    now: Moment
    party: tuple[PartyEntry, ...]
    places: tuple[PlaceEntry, ...]
    people: tuple[PersonEntry, ...]
    facts: tuple[Fact, ...]
    quests: tuple[Quest, ...]
    clocks: tuple[Countdown, ...]
    foes: tuple[FoeEntry, ...]
    knows_all: bool
    """Whether it is the GM's, and so has people where they are and not where last seen."""


def journal(state: State, viewer: Viewer = Audience.PUBLIC) -> Journal:
    """Build what the table, one character or the referee knows."""
    knows_all = viewer is Audience.REFEREE
    seat = viewer.seat if isinstance(viewer, SeatViewer) else ""
    state = state if knows_all else state.as_seen_by(seat)
    world, campaign = state.world, state.campaign
    facts = (f for f in world.facts.values() if f.text and (knows_all or f.is_known_by(seat)))
    return Journal(
        language=campaign.language,
        title=campaign.title or campaign.premise,
        currency=state.currency,
        minutes=world.minutes,
        now=moment(world.minutes, campaign.hour),
        party=tuple(sorted(_party(state), key=lambda member: member.name != seat)),
        places=tuple(_places(world, knows_all)),
        people=tuple(_people(world, knows_all)),
        knows_all=knows_all,
        facts=tuple(f if knows_all else _as_heard(f) for f in facts),
        quests=tuple(quest for quest in world.quests.values() if quest.title),
        clocks=tuple(_clocks(world, knows_all)),
        foes=tuple(_foes(world, knows_all)),
    )


def _name(world: World, place_id: str) -> str:
    return world.places[place_id].name if place_id in world.places else ""


def _party(state: State) -> Iterator[PartyEntry]:
    world, system = state.world, state.system
    for seat, sheet in world.sheets.items():
        checks = dict.fromkeys((*system.checks, *sheet.skills))
        yield PartyEntry(
            name=seat,
            at=_name(world, world.place_of(seat)),
            sheet=sheet,
            ratings={check: system.rating(sheet, check) for check in checks},
            conditions=tuple(state.conditions_of(seat)),
            is_alive=seat not in world.dead,
        )


def _places(world: World, knows_all: bool) -> Iterator[PlaceEntry]:
    known = {key: p for key, p in world.places.items() if p.name and (knows_all or p.is_known)}
    for place in known.values():
        is_visited = place.id in world.visited or place.id in world.occupied
        if knows_all or is_visited:
            ways = {known[to].name: n for to, n in place.ways.items() if to in known}
            yield PlaceEntry(place.name, is_visited, place.description, place.items, ways)
        else:
            yield PlaceEntry(place.name, is_visited, "", {}, {})


def _people(world: World, knows_all: bool) -> Iterator[PersonEntry]:
    dead = set(world.dead) if knows_all else set(world.dead) - world.dead_unseen
    for person in world.people.values():
        is_alive = person.name not in dead
        if knows_all:
            yield PersonEntry(person.npc, _name(world, person.at), is_alive)
        elif person.is_met:
            yield PersonEntry(person.npc.in_public(), _name(world, person.seen_at), is_alive)


def _as_heard(fact: Fact) -> Fact:
    """Leave out the referee's notes on a fact, such as whom it is really about."""
    return replace(fact, about=(), known_to=(), clues=())


def _clocks(world: World, knows_all: bool) -> Iterator[Countdown]:
    for clock in (each for each in world.clocks.values() if each.title and not each.is_over):
        if knows_all:
            yield clock
        elif not clock.is_hidden:
            yield Countdown(clock.id, clock.title, clock.size, clock.filled)


def _foes(world: World, knows_all: bool) -> Iterator[FoeEntry]:
    for foe in (each for each in world.foes if knows_all or each.at in world.occupied):
        health = health_of(foe.hit_points, foe.max_hit_points)
        yield FoeEntry(foe.name, _name(world, foe.at), health, foe if knows_all else None)
