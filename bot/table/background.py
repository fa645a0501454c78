"""The work on memory that no round waits for: summaries, scores, reflections and embeddings."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from bot.agents import reflection, summariser
from bot.game import events as ev
from bot.game.state import State
from bot.game.views import Recollection, View, view
from bot.memory.observations import GM
from bot.table.plans import Crew, Job, Report, Stamp
from bot.table.recall import thoughts

WORTH_A_REFLECTION = 80
"""In importance, which is about five rounds of ordinary play."""


def jobs(state: State, crew: Crew) -> Iterator[Job]:
    if crew.bank.has_unembedded:
        yield _embedding(crew)
    if state.round and not state.conclusion:
        seen, can_wait = view(state), _is_in_the_way(state, crew)
        yield from _summary(state, seen, crew, can_wait)
        yield from _weighing(seen, crew, can_wait)
        yield from _reflection(seen, state.avoided, crew)


def _is_in_the_way(state: State, crew: Crew) -> bool:
    """A slow model does one thing at a time, so it is kept free while people wait for the GM."""
    is_typing = any(turn.awaited for turn in state.turns.values())
    return crew.models.profile.reads_ahead and bool(state.holders) and not is_typing


def _embedding(crew: Crew) -> Job:
    async def run(_: Report) -> list[ev.Event]:
        await crew.bank.embed_waiting()
        return []

    return Job(Stamp("embed"), run)


def _summary(state: State, seen: View, crew: Crew, can_wait: bool) -> Iterator[Job]:
    async def run(_: Report) -> list[ev.Event]:
        return [await summariser.summarise(crew.models, replace(seen, avoided=state.avoided))]

    if summariser.is_due(seen, crew.models.profile, can_wait=can_wait):
        yield Job(Stamp("summarise", seen.recent[0].seq), run)


def _weighing(seen: View, crew: Crew, can_wait: bool) -> Iterator[Job]:
    size = crew.models.profile.weighed_at_once
    batch = list(islice(crew.bank.stream.unweighed.values(), size))

    async def run(_: Report) -> list[ev.Event]:
        return [await reflection.weigh(crew.models, seen, batch)]

    if len(crew.bank.stream.unweighed) >= size * (2 if can_wait else 1):
        yield Job(Stamp("weigh memories", batch[0].seq), run)


def _reflection(seen: View, avoided: tuple[str, ...], crew: Crew) -> Iterator[Job]:
    """One at a time and rounds apart, so that the cost does not grow with the cast."""
    stream = crew.bank.stream
    latest = max(stream.reflected.values(), default=0)
    if stream.now - latest < crew.models.profile.rounds_between_reflections:
        return
    seats = [
        name for name, member in seen.party.items() if not (member.held_by_person or member.is_gone)
    ]
    important = [npc.name for npc in seen.setting.npcs if npc.description]
    ripe = [
        each for each in (*seats, *important, GM) if stream.unreflected[each] >= WORTH_A_REFLECTION
    ]
    if not ripe:
        return
    owner = min(ripe, key=lambda each: stream.reflected.get(each, -1))

    async def run(_: Report) -> list[ev.Event]:
        own = replace(
            seen,
            avoided=avoided,
            recollection=Recollection(thoughts=thoughts(crew.bank, seen, owner)),
        )
        return await reflection.reflect(crew.models, own, crew.bank, owner)

    yield Job(Stamp("reflect", latest), run)
