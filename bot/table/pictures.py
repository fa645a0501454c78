"""Has the image model paint places and characters, one at a time and beside the round.

A request is made from what the whole table has been shown, and from nothing else.
"""

import asyncio
from collections.abc import Iterator
from typing import NamedTuple

from bot.errors import UserError
from bot.game.session import events as ev
from bot.game.session.state import State
from bot.library.portraits import picture_from, portrait_from
from bot.locales import catalogue
from bot.models.images import NoPicture, Painter
from bot.models.prompts import clipped
from bot.table.plans import Job, JobKey, Report, Services
from bot.text.similarity import topic_in

REST_SECONDS, MAX_FAILURES = 5 * 60, 3
"""The wait after a failure, and how many end the tries for a session."""
DESCRIPTION_TOKENS = 150
PORTRAIT_SIZE, AVATAR_COLOURS = (360, 360), 96


class Subject(NamedTuple):
    name: str
    description: str
    details: str = ""
    is_a_place: bool = False


def jobs(state: State, services: Services) -> Iterator[Job]:
    tries = state.gallery.tries
    if not (painter := services.painter) or not state.story.quest_given:
        return
    is_spent = sum(each.setback not in ("capped", "off") for each in tries) >= painter.max_a_session
    if is_spent or sum(each.setback == "failed" for each in tries) >= MAX_FAILURES:
        return
    if not (subject := next((each for each in _subjects(state) if _is_wanted(each, state)), None)):
        return

    async def run(_: Report) -> list[ev.Event]:
        if tries and (wait := tries[-1].next_try - services.clock.now()) > 0:
            await services.clock.sleep(wait)
            return []  # The story has moved on, so the subject is picked again.
        return await _painted(painter, subject, state, services)

    yield Job(JobKey("paint", state.gallery.x_card_seq), run)


def _subjects(state: State) -> Iterator[Subject]:
    """Yield the places that matter, then the party, and then the people who have spoken."""
    world, campaign = state.as_seen_by("").world, state.campaign
    for key in (each for each in reversed(state.gallery.places) if each in world.visited):
        place, scene = world.places[key], campaign.find_scene(key)
        has_life = world.foes_at(key) or any(not each.follows for each in world.living_at(key))
        if not (scene.picture or scene.is_talk) if scene else has_life:
            yield Subject(place.name, place.description, is_a_place=True)
    party = (campaign.character(seat) for seat in world.living)
    speakers = (world.people[name].npc for name in state.gallery.speakers if name in world.people)
    for who in (*(each for each in party if not each.portrait), *speakers):
        details = ", ".join(filter(None, [who.pronouns, who.job, getattr(who, "species", "")]))
        yield Subject(who.name, who.description, details)


def _is_wanted(subject: Subject, state: State) -> bool:
    if not subject.description or subject.name in state.world.pictured:
        return False
    barred = (*state.house.lines, *state.house.veils, *state.steering.avoided)
    return not topic_in(f"{subject.name} {subject.description} {subject.details}", barred)


async def _painted(
    painter: Painter, subject: Subject, state: State, services: Services
) -> list[ev.Event]:
    try:
        image = await painter.paint(_request(subject, state))
        return [ev.PictureTried(name=subject.name), await asyncio.to_thread(_kept, subject, image)]
    except NoPicture as none:
        setback, until = none.setback, none.until
    except UserError as error:
        if not error.key.startswith("image-"):
            raise
        setback, until = "failed", 0
    return [
        ev.PictureTried(
            name=subject.name,
            setback=setback,
            next_try=services.clock.now() + REST_SECONDS if setback == "failed" else until,
            is_news=setback not in ("off", *(each.setback for each in state.gallery.tries)),
        )
    ]


def _request(subject: Subject, state: State) -> str:
    say, campaign = catalogue("en"), state.campaign
    return say(
        "painter-place" if subject.is_a_place else "painter-portrait",
        style=campaign.art or say("painter-style"),
        genre=", ".join(filter(None, [campaign.genre, campaign.tone])) or "adventure",
        name=f"{subject.name} ({subject.details})" if subject.details else subject.name,
        description=clipped(" ".join(subject.description.split()), DESCRIPTION_TOKENS),
        rating=say(f"painter-{state.house.rating}"),
    )


def _kept(subject: Subject, image: bytes) -> ev.Pictured:
    name, text = subject.name, subject.description
    if subject.is_a_place:
        return ev.Pictured(name=name, text=text, picture=picture_from(image))
    picture, portrait = picture_from(image, PORTRAIT_SIZE), portrait_from(image, AVATAR_COLOURS)
    return ev.Pictured(name=name, text=text, picture=picture, portrait=portrait)
