"""Background jobs on memory: summaries, importance scores, reflections and embeddings."""

from collections.abc import Iterator
from itertools import islice

from bot.agents.roles import reflection, summariser
from bot.game.engine import mentions
from bot.game.session import events as ev
from bot.game.session.state import State
from bot.game.session.views import Recollection, model_view, view
from bot.memory.observations import GM
from bot.table.plans import Job, JobKey, Report, Services
from bot.table.recall import thoughts

REFLECTION_THRESHOLD = 80
"""The total importance that calls for a reflection: about five rounds of ordinary play."""


def jobs(state: State, services: Services) -> Iterator[Job]:
    if services.bank.has_unembedded:
        yield _embedding(services)
    if state.round.number and not state.round.conclusion:
        can_wait = _would_delay_people(state, services)
        yield from _summary(state, services, can_wait)
        yield from _scoring(state, services)
        yield from _reflection(state, services)


def _would_delay_people(state: State, services: Services) -> bool:
    """Whether a background call would hold up people who are waiting for the GM.

    A slow model serves one call at a time.
    """
    is_typing = any(turn.awaited for turn in state.round.turns.values())
    return services.roles.is_slow and bool(state.seats.holders) and not is_typing


def _embedding(services: Services) -> Job:
    async def run(_: Report) -> list[ev.Event]:
        await services.bank.embed_waiting()
        return []

    return Job(JobKey("embed"), run)


def _summary(state: State, services: Services, can_wait: bool) -> Iterator[Job]:
    written: list[summariser.Summary] = []

    async def run(_: Report) -> list[ev.Event]:
        world = state.as_seen_by("").world
        known = [person.name for person in world.acquaintances]
        known += [place.name for place in world.places.values() if place.is_known]
        written.append(await summariser.summarise(services.models, model_view(state), known))
        return [written[0].event]

    def note_mentions(now: State) -> list[ev.Event]:
        """Play has gone on during the call, and may have brought in the very same people."""
        return [
            e for each in written for e in mentions.noted(now, each.told, each.people, each.places)
        ]

    # This runs after every change, so a quick measure comes before a view is built.
    profile = services.models.profile
    if summariser.is_long(state.story.recent, profile) and summariser.is_due(
        seen := view(state), profile, can_wait=can_wait
    ):
        yield Job(JobKey("summarise", seen.story.recent[0].seq), run, finish=note_mentions)


def _scoring(state: State, services: Services) -> Iterator[Job]:
    size = services.models.profile.weighed_at_once
    batch = list(islice(services.bank.stream.unweighed.values(), size))

    async def run(_: Report) -> list[ev.Event]:
        return [await reflection.weigh(services.models, model_view(state), batch)]

    if len(batch) == size > 0:
        yield Job(JobKey("weigh memories", batch[0].seq), run)


def _reflection(state: State, services: Services) -> Iterator[Job]:
    """Yield one character's reflection, if any is due.

    They run one at a time and rounds apart, so that the cost does not grow with the cast.
    """
    stream = services.bank.stream
    latest = max(stream.reflected.values(), default=0)
    if stream.now - latest < services.models.profile.rounds_between_reflections:
        return
    if max(stream.unreflected.values(), default=0) < REFLECTION_THRESHOLD:
        return
    seen = view(state)
    seats = [
        name for name, member in seen.party.items() if not (member.held_by_person or member.is_gone)
    ]
    important = [npc.name for npc in seen.setting.npcs if npc.description]
    ripe = [
        each
        for each in (*seats, *important, GM)
        if stream.unreflected[each] >= REFLECTION_THRESHOLD
    ]
    if not ripe:
        return
    owner = min(ripe, key=lambda each: stream.reflected.get(each, -1))

    async def run(_: Report) -> list[ev.Event]:
        own = model_view(state, Recollection(thoughts=thoughts(services.bank, seen, owner)))
        return await reflection.reflect(services.models, own, services.bank, owner)

    yield Job(JobKey("reflect", latest), run)
