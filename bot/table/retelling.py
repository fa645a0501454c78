"""A session's closing card, and what one person has missed. Both use only what was public."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import suppress

from bot.agents.roles import reteller
from bot.errors import UserError
from bot.game.audience import Audience
from bot.game.session import events as ev
from bot.game.session.events import Entry, Person
from bot.game.session.fold.story import RETOLD
from bot.game.session.state import State
from bot.game.session.undo import revised_actions, without_undone
from bot.game.session.views import model_view, view
from bot.locales import catalogue
from bot.presentation.digest import Note, digest
from bot.store.sessions import Session
from bot.table.plans import Services
from bot.text.similarity import topic_in

CARD_WORDS, CATCH_UP_WORDS = 45, 130
MAX_SESSIONS = 6
"""How far back a catch-up reads. The earliest one's own recap tells what came before."""
MOMENT = 2
"""In rounds. Someone who has only just come back has not caught up by acting once or twice."""
LAST_SEEN_SENTENCES = 4


async def closing_card(state: State, entries: Sequence[Entry], services: Services) -> list[Note]:
    """A show ends with a summary or a verdict of its own, so it has none."""
    if state.campaign.is_show or not state.round.number:
        return []
    story = _public(entries)
    recap = next((each.event.text for each in story if isinstance(each.event, ev.Recapped)), "")
    told = await _retold(state, story, recap, CARD_WORDS, services)
    notes = digest([each.event for each in story], view(state), with_rolls=True)
    return _fit([Note(told), *notes], state)


async def missed(
    chain: Sequence[Session], user_id: int, state: State, services: Services
) -> list[Note]:
    """Tell someone what has happened since they last took part, or else from the start.

    `chain` is the sessions that they may read, oldest first, and `state` the last one's as posted.
    """
    seen, unseen = await _parted(chain[-MAX_SESSIONS:], user_id)
    if not any(isinstance(each.event, ev.Narrated | ev.SpeechGiven) for each in unseen):
        return []
    told = await _retold(state, unseen, _last_words(seen, state), CATCH_UP_WORDS, services)
    summaries = (
        e.event.text for e in reversed(unseen) if isinstance(e.event, ev.Summarised | ev.Recapped)
    )
    prose = [told] if told else [next(summaries, ""), _last_words(unseen, state)]
    now, say = view(state), catalogue(state.campaign.language)
    quest = "" if seen else state.campaign.quest or state.campaign.premise
    here = say.listed((*now.setting.seats, *(each.name for each in now.setting.nearest)))
    notes = [
        Note(quest, say("digest-quest"), "📜"),
        *map(Note, prose),
        *digest([each.event for each in unseen], now, with_rolls=False),
        Note(
            here and say("prompt-about", name=now.setting.title, text=here), say("digest-now"), "📍"
        ),
    ]
    return _fit(
        [each for each in notes if not (quest and each.text == quest and each.mark != "📜")], state
    )


async def _parted(chain: Sequence[Session], user_id: int) -> tuple[list[Entry], list[Entry]]:
    """Cut the story where a person last took part before being away. Read no further back."""
    unseen: list[Entry] = []
    rounds_away = 0
    back_for: int | None = None
    for session in reversed(chain):
        entries = without_undone(await session.shown())
        own = set(_parts_taken(entries, await session.known_person(user_id)))
        for at in reversed(range(len(entries))):
            if entries[at].seq in own and rounds_away >= MOMENT:
                is_steady = rounds_away - (back_for or 0) < MOMENT
                since = [] if is_steady else [*_public(entries[at + 1 :]), *unseen]
                return _public(entries[: at + 1]), since
            back_for = rounds_away if entries[at].seq in own else back_for
            rounds_away += isinstance(entries[at].event, ev.Settled | ev.SpeechGiven)
        unseen = [*_public(entries), *unseen]
    was_there_from_the_start = back_for == rounds_away
    return (unseen, []) if was_there_from_the_start else ([], unseen)


def _parts_taken(entries: Sequence[Entry], person: Person) -> Iterator[int]:
    holders: dict[str, Person] = {}
    for entry in entries if person else ():
        match entry.event:
            case ev.Seated(seat=seat, person=who):
                holders[seat] = who
            case ev.Unseated(seat=seat):
                holders.pop(seat, None)
            case (
                ev.Declared(seat=seat, by_person=True)
                | ev.Passed(seat=seat)
                | ev.SpeechGiven(speaker=seat, by_person=True)
            ) if holders.get(seat) == person:
                yield entry.seq
            case (
                ev.Talked(person=who)
                | ev.Suggested(person=who)
                | ev.Voted(person=who)
                | ev.Backed(person=who)
            ) if who == person:
                yield entry.seq


def _public(entries: Sequence[Entry]) -> list[Entry]:
    kept = without_undone(entries)
    revised = revised_actions(kept)
    kinds = (*RETOLD, ev.Recapped, ev.Amended, ev.Ended)
    return [
        each
        for each in kept
        if isinstance(each.event, ev.Summarised)
        or (
            each.audience is Audience.PUBLIC
            and type(each.event) in kinds
            and each.seq not in revised
        )
    ]


def _last_words(story: Sequence[Entry], state: State) -> str:
    told = [e.event.text for e in story if isinstance(e.event, ev.Narrated | ev.SpeechGiven)]
    return catalogue(state.campaign.language).prose(told[-LAST_SEEN_SENTENCES:])


async def _retold(
    state: State, stretch: Sequence[Entry], last_seen: str, words: int, services: Services
) -> str:
    """Return a blank if the model is too slow, is past a cap or cannot be reached."""
    if seconds := services.models.profile.retelling_seconds:
        with suppress(UserError, TimeoutError):
            async with asyncio.timeout(seconds):
                return await reteller.retold(
                    services.models, model_view(state), stretch, last_seen, words
                )
    return ""


def _fit(notes: Sequence[Note], state: State) -> list[Note]:
    return [each for each in notes if each.text and not topic_in(each.text, state.steering.avoided)]
