"""Enters in the books the people and places that the narrator has only mentioned."""

from collections.abc import Iterator, Sequence

from bot.game.campaign.figures import Npc
from bot.game.engine import leaks
from bot.game.engine.operations.travel import NEARBY
from bot.game.session import events as ev
from bot.game.session.events import Entry
from bot.game.session.state import State
from bot.game.world import lookup
from bot.game.world.changes import Change, PersonDescribed, PlaceDescribed, WayFound
from bot.game.world.loose_fields import Loose, Name, Title
from bot.game.world.state import World
from bot.game.world.updates import with_change
from bot.text.names import is_given_name, stands_in


class Mention(Loose):
    name: Name = ""
    description: Title = ""
    at: Name = ""
    """Where a person is, or what a place is a short walk from."""


def narration_in(entries: Sequence[Entry]) -> str:
    """Join what the GM has told. What a player only claims makes nothing real."""
    events = (entry.event for entry in entries)
    return "\n".join(
        f"{each.speaker}: {each.text}"
        for each in events
        if isinstance(each, ev.Narrated | ev.Answered | ev.SceneEntered)
    )


def noted(
    state: State, told: str, people: Sequence[Mention], places: Sequence[Mention]
) -> list[ev.Event]:
    """Return the event that records those whose names stand in `told`, and are new to the world."""
    world, changes = state.world, list[Change]()
    for mentions, describe in ((places, _place), (people, _person)):
        for each in mentions:
            if stands_in(each.name, told) and _is_new(each.name, state, world):
                is_unfit = leaks.is_unfit(each.description, state, shown=())
                for change in describe(world, each, "" if is_unfit else each.description):
                    world = with_change(world, change, state.campaign, state.round.number)
                    changes.append(change)
    return [ev.Noted(changes=tuple(changes))] if changes else []


def _is_new(name: str, state: State, world: World) -> bool:
    """Whether nothing in the books goes by a name, in full or in part."""
    names = (
        *(state.campaign.gm.name, *state.campaign.names, *world.people, *world.dead),
        *(each.name for each in (*world.foes, *world.allies)),
        *(foe for _, foe in world.beaten),
        *(place.name for place in world.places.values()),
    )
    is_a_place = name in world.places or lookup.place_named(world, name, world.here)
    is_known = is_a_place or lookup.among(name, names) or lookup.same_item(name, world.items)
    is_a_person = any(is_given_name(name, each) for each in world.people)
    return not (is_known or is_a_person or leaks.is_unfit_name(name, state, shown=()))


def _place(world: World, mention: Mention, description: str) -> Iterator[Change]:
    name = mention.name
    yield PlaceDescribed(id=name, name=name, description=description, is_known=True)
    if (near := _known_place(world, mention.at)) in world.visited:
        yield WayFound(ends=(near, name), minutes=NEARBY)


def _person(world: World, mention: Mention, description: str) -> Iterator[Change]:
    npc = Npc(name=mention.name, description=description)
    yield PersonDescribed(npc=npc, at=_known_place(world, mention.at), is_heard_of=True)


def _known_place(world: World, name: str) -> str:
    found = lookup.place_named(world, name, world.here) if name else ""
    return found if found and world.places[found].is_known else ""
