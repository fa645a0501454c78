"""Prepares the next session of a chronicle from the one that has ended."""

from collections import Counter
from dataclasses import replace

from bot.errors import UserError
from bot.game.campaign.fields import revised
from bot.game.campaign.figures import Character
from bot.game.campaign.format import Campaign
from bot.game.dice import dice_for
from bot.game.engine.combatants import foe_names
from bot.game.rules.resources import LONG_REST, refilled
from bot.game.session.chronicles import Chronicle
from bot.game.session.events import Returning, Seated, SecretsKnown
from bot.game.session.state import Phase, State
from bot.game.world.calendar import DAY
from bot.game.world.facts import Facts
from bot.game.world.sheets import Sheet
from bot.game.world.state import World
from bot.locales import catalogue

MAX_ITEMS = 20
DAYS_BETWEEN_ADVENTURES = 7
EVENING = 60
"""The rounds in a session of a one-shot that has become a campaign."""


def sequel(
    last: State, story: Campaign | None, *, as_campaign: bool = False
) -> tuple[Campaign, Chronicle]:
    """Return the next session's campaign, and what it inherits.

    With no `story`, play goes on where it stopped if it `may_go_on`. Otherwise the party has a new
    adventure, which the author writes from what came before.
    """
    if last.round.phase is not Phase.ENDED:
        raise UserError("chronicle-unfinished")
    if not last.world.living:
        raise UserError("chronicle-no-party")
    past = last.chronicle
    chronicle = Chronicle(
        title=past.title if past else last.campaign.title,
        number=past.number + 1 if past else 2,
        avoided=last.steering.avoided,
    )
    if story is None and may_go_on(last, as_campaign=as_campaign):
        campaign, left = last.campaign, {"world": _as_it_was_left(last), "goto": last.round.goto}
        chronicle = chronicle.model_copy(update=left)
    else:
        campaign, chronicle = _new_adventure(last, story, chronicle)
    if as_campaign and not campaign.open_ended:
        campaign = revised(campaign, open_ended=True, rounds=EVENING)
    return campaign, chronicle


def may_go_on(state: State, *, as_campaign: bool = False) -> bool:
    """Whether the next session can pick up at this moment.

    A campaign can, and so can a one-shot that was stopped or ran out of rounds before its ending.
    A discussion that has ended the story leaves nothing to pick up.
    """
    if state.campaign.is_show or not (state.world.scene_id and state.world.living):
        return False
    conclusion = state.round.conclusion
    if conclusion is None or conclusion.outcome == "out_of_rounds":
        return True
    return (as_campaign or state.campaign.open_ended) and not state.scene.is_talk


def is_to_be_continued(state: State) -> bool:
    """Whether a session that ends now is only a campaign's break until next time."""
    has_an_ending = state.round.conclusion is not None and bool(state.round.conclusion.ending)
    return state.campaign.open_ended and may_go_on(state) and not has_an_ending


def returning(last: State) -> list[Returning]:
    """Give the seats back to those who held them, and note the secrets that each has read."""
    known = last.seats.secrets_read.items()
    seats = ((seat, held) for seat, held in last.seats.holders.items() if seat in last.world.living)
    return [
        *(SecretsKnown(person=person, handouts=tuple(sorted(read))) for person, read in known),
        *(Seated(seat=seat, person=held.person) for seat, held in seats),
    ]


def _as_it_was_left(last: State) -> World:
    """Carry a world over whole. Only what is counted in rounds starts again from 0."""
    world, rounds = last.world, last.round.number
    lasting = (each for each in world.conditions if each.until > rounds)
    return replace(
        world,
        conditions=tuple(c.model_copy(update={"until": c.until - rounds}) for c in lasting),
        lasting=tuple(
            each if last is None else each.model_copy(update={"last_round": last - rounds})
            for each in world.lasting
            for last in [each.last_round]
        ),
        sheets={seat: refilled(sheet, ["session"]) for seat, sheet in world.sheets.items()},
        eluded=tuple((foe, since - rounds) for foe, since in world.eluded),
        progress_round=0,
        trained=frozenset(),
    )


def _new_adventure(
    last: State, story: Campaign | None, chronicle: Chronicle
) -> tuple[Campaign, Chronicle]:
    before = last.campaign
    premise = catalogue(before.language)("chronicle-premise", title=chronicle.title)
    story = story or Campaign(premise=premise, language=before.language)
    others = {npc.name for scene in story.scenes for npc in scene.npcs} | foe_names(story)
    if taken := others & last.world.sheets.keys():
        raise UserError("import-name-taken", name=min(taken))
    if not story.scenes:
        inherited: tuple[str, ...] = ("genre", "tone", "gm", "lore", "rules", "items", "currency")
        inherited += ("spells", "creatures", "classes", "features", "art")
        story = revised(story, **{key: getattr(before, key) for key in inherited})
    if story.rules != before.rules:
        raise UserError("chronicle-other-rules", rules=before.rules)
    sheets = {name: _advanced(last, name) for name in last.world.living}
    lead = next(iter(sheets))
    held = Counter(item for sheet in sheets.values() for item in sheet.items)
    provided = Counter(item for character in story.cast for item in character.items) - held
    items = (*sheets[lead].items, *provided.elements())
    sheets[lead] = sheets[lead].model_copy(update={"items": items})
    cast = tuple(_carried(before.character(name), last) for name in sheets)
    world = _what_is_known(last.world, f"{chronicle.number - 1}:", others)
    chronicle = chronicle.model_copy(update={"sheets": sheets, "world": world})
    return revised(story, cast=cast, past=before.past), chronicle


def _what_is_known(world: World, prefix: str, recast: set[str]) -> World:
    """Keep the places, people and facts that the party knows, for it to come back to.

    Their ids get a prefix, since the new adventure has ids of its own. Those whom it has `recast`
    start afresh there.
    """
    ids = {key: prefix + key for key, place in world.places.items() if place.is_known}
    places = (
        replace(place, id=ids[key], ways={ids[to]: n for to, n in place.ways.items() if to in ids})
        for key, place in world.places.items()
        if key in ids
    )
    people = (
        replace(each, at=ids.get(each.at, ""), seen_at=ids.get(each.seen_at, ""))
        for each in world.people.values()
        if each.is_met and (each.name not in recast or each.name in world.dead)
    )
    facts = (
        replace(fact, id=prefix + fact.id, about=tuple(ids.get(a, a) for a in fact.about))
        for fact in world.facts.values()
        if fact.text and not fact.is_hidden
    )
    return World(
        minutes=(world.minutes // DAY + DAYS_BETWEEN_ADVENTURES) * DAY,
        places={place.id: place for place in places},
        people={person.name: person for person in people},
        facts=Facts({fact.id: fact for fact in facts}),
        effects=world.effects,
        pictured=world.pictured,
        portraits=world.portraits,
        visited=frozenset(ids[key] for key in world.visited if key in ids),
        spots={ids[key]: spot for key, spot in world.spots.items() if key in ids},
        trails=tuple((ids[a], ids[b]) for a, b in world.trails if a in ids and b in ids),
        dead=world.dead,
        dead_unseen=world.dead_unseen,
    )


def _advanced(last: State, seat: str) -> Sheet:
    draw = dice_for(last.seed, last.round.number, f"{seat}/advance")
    sheet = last.system.between_adventures(last.world.sheets[seat], draw)
    sheet = sheet if seat in last.seats.holders else last.system.with_usual_choices(sheet)
    sheet = refilled(sheet, (*LONG_REST, "session"))
    whole = sheet.max_hit_points - sum(e.more_hit_points for e in last.world.lasting_on(seat))
    fresh = {"saves": (0, 0), "practised": (), "temporary": 0, "tallies": {}}
    return sheet.model_copy(update={"hit_points": whole, "max_hit_points": whole} | fresh)


def _carried(character: Character, last: State) -> Character:
    """Update a character for the next session. A revealed secret is blanked, to be written anew."""
    sheet, is_out = last.world.sheets[character.name], character.name in last.world.revealed
    secret = "" if is_out else character.secret
    return revised(
        character, stats=sheet.stats, items=sheet.items[-MAX_ITEMS:], secret=secret, handout=""
    )
