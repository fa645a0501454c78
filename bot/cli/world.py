"""`tablekeep world`: prints what the table, one character or the GM knows."""

from collections import Counter

from bot.cli.output import print_json, show
from bot.errors import UserError
from bot.game.audience import Audience, Viewer
from bot.game.session.fold import fold
from bot.game.session.views.journal import FoeEntry, Journal, PartyEntry, PersonEntry, journal
from bot.locales import catalogue
from bot.presentation.journal import journal_lines
from bot.presentation.world import fact_in_words
from bot.settings import Settings
from bot.store import sessions
from bot.store.database import open_store
from bot.table.commands.base import seat_named


async def print_world(
    settings: Settings, session_id: int | None, seat: str | None, *, as_gm: bool, as_json: bool
) -> None:
    if as_gm and seat is not None:
        raise UserError("world-two-viewers")
    async with open_store(settings.home) as store:
        state = fold(await (await sessions.find(store, session_id)).entries())
    viewer: Viewer = Audience.REFEREE if as_gm else Audience.PUBLIC
    if seat is not None:
        viewer = state.seats.viewer(seat_named(seat, state.campaign.names))
    known = journal(state, viewer)
    if as_json:
        print_json(_as_json(known))
    else:
        show(*journal_lines(known))


def _as_json(known: Journal) -> dict[str, object]:
    """Lay a journal out in the documented form, whose keys programs rely on."""
    say = catalogue(known.language)
    return {
        "minutes": known.minutes,
        "party": [_member(each) for each in known.party],
        "places": [
            {
                "name": place.name,
                "visited": place.is_visited,
                "description": place.description,
                "items": dict(place.items),
                "ways": dict(place.ways),
            }
            for place in known.places
        ],
        "people": [_person(each) for each in known.people],
        "facts": [{"text": fact_in_words(f, say), "hidden": f.is_hidden} for f in known.facts],
        "quests": [{"title": q.title, "status": q.status, "leads": q.leads} for q in known.quests],
        "clocks": [
            {"title": c.title, "filled": c.filled, "size": c.size}
            | ({"then": c.then} if c.then else {})
            | ({"due": c.due} if c.due else {})
            for c in known.clocks
        ],
        "foes": [_foe(each) for each in known.foes],
    }


def _member(member: PartyEntry) -> dict[str, object]:
    sheet = member.sheet
    return {
        "name": member.name,
        "at": member.at,
        "alive": member.is_alive,
        "hit_points": sheet.hit_points,
        "max_hit_points": sheet.max_hit_points,
        "money": sheet.money,
        "items": Counter(sheet.items),
        "skills": dict(member.ratings),
        "resources": {name: [each.left, each.max] for name, each in sheet.resources.items()},
        "conditions": member.conditions,
    }


def _person(person: PersonEntry) -> dict[str, object]:
    npc = person.npc
    found = {"name": npc.name, "at": person.at, "alive": person.is_alive}
    return found | {"description": npc.description} | ({"wants": npc.wants} if npc.wants else {})


def _foe(foe: FoeEntry) -> dict[str, object]:
    keys = {"hit_points", "max_hit_points", "armour", "attack", "damage"}
    numbers = foe.numbers.model_dump(include=keys, by_alias=False) if foe.numbers else {}
    return {"name": foe.name, "at": foe.at} | numbers
