"""What one viewer's map shows: the places that they know, the ways, and where everyone is."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from bot.game.session.state import State
from bot.game.world.calendar import Moment, moment
from bot.game.world.spots import neighbours
from bot.game.world.things import Spot
from bot.locales import Language


@dataclass(frozen=True)
class Site:
    name: str
    spot: Spot
    is_visited: bool
    seats: tuple[str, ...]
    people: tuple[str, ...]
    """The living non-player characters who were last seen there."""
    has_foes: bool


@dataclass(frozen=True)
class Chart:
    language: Language
    title: str
    now: Moment
    party: tuple[str, ...]
    """Everyone in the cast, in the order that gives each their colour."""
    sites: Mapping[Spot, Site]
    ways: Mapping[tuple[Spot, Spot], int]
    """The minutes between two sites, or 0 if they are not known. Each way is in it once."""
    focus: Spot
    """Where the viewer is, or else where the table is looking."""


def chart(state: State, seat: str = "") -> Chart | None:
    """Build the map of one character or, for a blank, of the table. None if no place is known."""
    state = state.as_seen_by(seat)
    world, campaign = state.world, state.campaign
    spots = {key: spot for key, spot in world.spots.items() if world.places[key].is_known}
    if (here := world.at.get(seat) or state.focus) not in spots:
        return None
    people, dead = defaultdict(list), set(world.dead) - world.dead_unseen
    for person in world.people.values():
        if person.is_met and person.name not in dead:
            people[person.seen_at].append(person.name)
    visited = {*world.visited, *world.occupied} & spots.keys()
    sites = (
        Site(
            name=world.places[key].name,
            spot=spot,
            is_visited=key in visited,
            seats=tuple(world.seats_at(key)),
            people=tuple(people[key]),
            has_foes=key in world.occupied and bool(world.foes_at(key)),
        )
        for key, spot in spots.items()
    )
    ways = {
        (min(spot, spots[to]), max(spot, spots[to])): world.places[key].ways.get(to, 0)
        for key, spot in spots.items()
        if key in visited
        for to in neighbours(world, key)
        if to in spots and to != key
    }
    return Chart(
        language=campaign.language,
        title=campaign.title,
        now=moment(world.minutes, campaign.hour),
        party=campaign.names,
        sites={each.spot: each for each in sites},
        ways=ways,
        focus=spots[here],
    )
