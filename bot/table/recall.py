"""Finds what a role remembers for its view, and notes that it was remembered."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, islice

from bot.agents.prompting.story import newest_in_log
from bot.game.audience import Audience
from bot.game.session import events as ev
from bot.game.session.state import Discussion, State
from bot.game.session.views import CharacterView, Recollection, Thought, View, character_view, view
from bot.game.session.views.building import MAX_FACTS
from bot.game.world import search
from bot.game.world.things import Fact
from bot.locales import catalogue
from bot.memory.bank import Bank
from bot.memory.observations import GM, Memory
from bot.memory.ranking import Reach
from bot.memory.stream import Mind
from bot.models.profiles import Profile, tokens_in
from bot.presentation.world import fact_in_words
from bot.text.names import is_named
from bot.text.similarity import topic_in

ROUNDS_BETWEEN_THREADS = 3
NPCS_RECALLED = 2

Remembering = tuple[CharacterView, list[ev.Event]]


@dataclass(frozen=True)
class Recall:
    state: State
    bank: Bank
    profile: Profile

    async def for_seat(
        self, seat: str, cues: Sequence[str] = (), *, is_stand_in: bool = False
    ) -> Remembering:
        """With no `cues`, it is their turn, and what has just happened prompts them."""
        seen = view(self.state)
        queries = await self.bank.queries(cues or _latest(seen))
        found = self.bank.recall(
            seat,
            queries,
            (self.profile.memories if cues else self.profile.idle_memories) // 2,
            self._reach(seen, not is_stand_in),
        )
        thread = [] if cues or is_stand_in else self._thread(seat)
        recollection = Recollection(
            memories=tuple(each.text for each in _in_order(found) if each not in thread),
            facts=self._facts(seat, cues or _latest(seen)),
            thoughts=thoughts(self.bank, seen, seat),
            reminder=thread[0].text if thread else "",
        )
        return character_view(self.state, seat, recollection), _noted(seat, [*found, *thread])

    async def for_speaker(self, name: str, floor: Discussion) -> Remembering:
        """A non-player character is shown no secret, not even their own."""
        is_ai = name in self.state.world.sheets and name not in self.state.seats.holders
        seen = view(self.state)
        queries = await self.bank.queries(
            [floor.topic, *(each.text for each in floor.speeches[-1:])]
        )
        found = self.bank.recall(
            name, queries, self.profile.idle_memories, self._reach(seen, is_ai)
        )
        memories = tuple(each.text for each in _in_order(found))
        recollection = Recollection(memories, thoughts=thoughts(self.bank, seen, name))
        return character_view(self.state, name, recollection, is_own=is_ai), _noted(name, found)

    async def for_gm(
        self, cues: Sequence[str] = (), *, viewer: Audience = Audience.GM
    ) -> tuple[Recollection, list[ev.Event]]:
        """Recall what the GM remembers that `viewer` may know.

        With no `cues`, go by this round's actions. More is recalled for people than for AIs.
        """
        seen, profile = view(self.state), self.profile
        typed, played = _actions(self.state, by_person=True), _actions(self.state, by_person=False)
        count = profile.memories if cues or typed else profile.idle_memories
        cues = cues or typed or played or _latest(seen)
        queries, reach = await self.bank.queries(cues), self._reach(seen, False)
        found = self._affordable(self.bank.recall(GM, queries, count, reach))
        addressed = [
            npc.name for npc in seen.setting.npcs if any(is_named(npc.name, cue) for cue in cues)
        ]
        notes, theirs = _noted(GM, found), []
        for name in (addressed or [npc.name for npc in seen.setting.npcs[-1:]])[:NPCS_RECALLED]:
            own = self.bank.recall(name, queries, 2, Reach(observations=False))
            theirs += [Thought(name, "memory", "", each.text) for each in own]
            theirs += thoughts(self.bank, seen, name)
            notes += _noted(name, own)
        lore = self.bank.lore.consult(
            queries,
            profile.passages,
            viewer=viewer,
            around=" ".join(_latest(seen)),
        )
        recollection = Recollection(
            memories=tuple(each.text for each in _in_order(found)),
            lore=tuple(each.text for each in lore),
            facts=self._facts("", cues),
            thoughts=(*(thoughts(self.bank, seen, GM) if viewer is Audience.GM else ()), *theirs),
        )
        return recollection, notes

    async def for_referee(self, cues: Sequence[str]) -> Recollection:
        """Recall what the actions bring to mind. The referee is given the facts another way."""
        seen, profile = view(self.state), self.profile
        queries = await self.bank.queries(cues)
        limit = (
            profile.memories // 2
            if _actions(self.state, by_person=True) or self.state.talk.unanswered
            else profile.idle_memories
        )
        found = self._affordable(self.bank.recall(GM, queries, limit, self._reach(seen, False)))
        lore = self.bank.lore.consult(
            queries, profile.passages, viewer=Audience.GM, around=" ".join(_latest(seen))
        )
        passages = self.bank.scenario.consult(queries, profile.passages)
        return Recollection(
            memories=tuple(each.text for each in _in_order(found)),
            lore=tuple(each.text for each in lore),
            passages=tuple(each.lore.file for each in passages),
        )

    def _facts(self, seat: str, cues: Sequence[str]) -> tuple[str, ...]:
        """Find what a character, or the table, knows that bears on now. The view has the latest."""
        world, say = self.state.as_seen_by(seat).world, catalogue(self.state.campaign.language)
        latest = {fact.id for fact in islice(search.known_facts(world, seat), MAX_FACTS)}
        places = [world.place_of(seat)] if seat else world.occupied
        subjects = {*places, *(each.name for place in places for each in world.people_at(place))}

        def is_older(fact: Fact) -> bool:
            return fact.id not in latest and search.is_known(fact, seat)

        found = search.bearing_on(world.facts, is_older, subjects, cues, self.profile.facts)
        return tuple(fact_in_words(fact, say) for fact in found)

    def _affordable(self, memories: Sequence[Memory]) -> list[Memory]:
        costs = accumulate(
            min(tokens_in(each.text), self.profile.memory_tokens) for each in memories
        )
        return [
            each
            for each, cost in zip(memories, costs, strict=True)
            if cost <= self.profile.recall_tokens
        ]

    def _reach(self, seen: View, has_secrets: bool) -> Reach:
        """What the prompt's log already tells is not worth a place."""
        shown = newest_in_log(seen.story.recent, self.profile)
        return Reach(has_secrets, observed_before=shown[0].seq if shown else self.state.seq + 1)

    def _thread(self, seat: str) -> list[Memory]:
        """Every few rounds, the first AI to speak who was there brings up the next open thread."""
        state, stream = self.state, self.bank.stream
        turn, offset = divmod(state.round.number, ROUNDS_BETWEEN_THREADS)
        due = stream.find(stream.threads)[turn : turn + 1] if offset == 2 else []
        due = [each for each in due if not topic_in(each.text, state.steering.avoided)]
        spoken = {
            s for s, each in state.round.turns.items() if each.action and not each.action.by_person
        }
        return [each for each in due if seat in each.owners and not spoken & each.owners]


def thoughts(bank: Bank, seen: View, owner: str) -> tuple[Thought, ...]:
    """The campaign's status for them stands until they have thought of another."""
    everyone = (*(member.character for member in seen.party.values()), *seen.setting.npcs)
    first = next((each.status for each in everyone if each.name == owner), "")
    present = {"", *seen.party, *(npc.name for npc in seen.setting.npcs[-NPCS_RECALLED:])}
    mind: Mind = {("status", ""): first, **bank.stream.minds.get(owner, {})}
    return tuple(
        Thought(owner, aspect, about, text)
        for (aspect, about), text in mind.items()
        if text and about in present
    )


def _actions(state: State, *, by_person: bool) -> list[str]:
    actions = (turn.action for turn in state.round.turns.values() if not turn.is_secret)
    return [each.text for each in actions if each and each.by_person == by_person]


def _latest(seen: View) -> list[str]:
    texts = [
        entry.event.text for entry in seen.story.recent if not isinstance(entry.event, ev.Resolved)
    ]
    return list(filter(None, [" ".join(texts[-2:]) or seen.campaign.quest]))


def _in_order(memories: Sequence[Memory]) -> list[Memory]:
    return sorted(memories, key=lambda each: (each.chapter, each.seq))


def _noted(owner: str, memories: Sequence[Memory]) -> list[ev.Event]:
    refs = tuple(each.ref for each in memories)
    return [ev.Recalled(owner=owner, memories=refs)] if refs else []
