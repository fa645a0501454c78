"""Talking with a character outside the game. It reads a log, and never adds to one."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from bot.agents.guard.flaws import within_lines
from bot.agents.protocols import Exchange
from bot.agents.roles.interviewee import speaks_of_wounds
from bot.agents.selection import roles_for
from bot.errors import UserError
from bot.game.campaign.figures import Character, Npc
from bot.game.campaign.format import Campaign
from bot.game.rules import system_of
from bot.game.session import events as ev
from bot.game.session.events import Entry, Person
from bot.game.session.fold import fold
from bot.game.session.house_rules import HouseRules
from bot.game.session.state import State
from bot.game.session.views import Recollection, character_view, view
from bot.memory.bank import Bank
from bot.memory.observations import Memory
from bot.memory.ranking import Reach
from bot.models.embeddings import Embedder
from bot.models.interface import Models
from bot.store.sessions import Session
from bot.table.commands.base import clean_input, seat_named
from bot.table.recall import thoughts
from bot.text.names import is_named

WOUNDS_RECALLED = 3


@dataclass(frozen=True)
class Story:
    """A session as far as it has been shown, or a campaign that nobody has begun."""

    state: State
    entries: Sequence[Entry]
    session: Session | None = None

    @classmethod
    async def so_far(cls, session: Session) -> Self:
        entries = await session.shown()
        return cls(await asyncio.to_thread(fold, entries), entries, session)

    @classmethod
    def before(cls, campaign: Campaign, house: HouseRules) -> Self:
        cast = (
            ev.Introduced(seat=c.name, sheet=system_of(campaign).first_sheet(c))
            for c in campaign.cast
            if c.name
        )
        events: list[ev.Event] = [ev.Opened(campaign=campaign, seed=0, house=house), *cast]
        entries = [Entry(seq, 0, event) for seq, event in enumerate(events, start=1)]
        return cls(fold(entries), entries)

    def named(self, wanted: str) -> Character | Npc:
        known = characters(self.state)
        if not known:
            raise UserError("seat-not-written")
        name = seat_named(wanted, list(known))
        world = self.state.as_seen_by("").world
        if name in world.dead and name not in world.dead_unseen:
            raise UserError("interview-dead", name=name)
        return known[name]

    async def ask(
        self,
        models: Models,
        embedder: Embedder,
        who: Character | Npc,
        earlier: Sequence[Exchange],
        question: str,
        asker: Person = 0,
    ) -> Exchange:
        """Only a character's own player is told what they keep secret."""
        question, profile = within_lines(clean_input(question), self.state.house), models.profile
        interviewee = roles_for(profile).interviewee
        is_own = self.state.seats.seat_of(asker) == who.name
        seen = view(self.state)
        session = self.session
        bank = await Bank.of(session, self.entries, embedder) if session else Bank([self.entries])
        if session:  # Without one there is nowhere to keep vectors, so words serve alone.
            await bank.embed_waiting()
        cues = [question, *(f"{each.question} {question}" for each in earlier[-1:])]
        queries = [(f"{who.name} {text}", vector) for text, vector in await bank.queries(cues)]
        found = bank.recall(
            who.name,
            queries,
            profile.evidence,
            Reach(secrets=is_own, only_relevant=False),
        )
        if speaks_of_wounds(question, seen.language):
            found = interviewee.evidence(found, self._wounds(bank, who.name, question, found))
        recollection = Recollection(
            memories=tuple(each.text for each in sorted(found, key=lambda m: (m.chapter, m.seq))),
            lore=tuple(each.text for each in bank.lore.consult(queries[:1], 1)),
            thoughts=thoughts(bank, seen, who.name),
        )
        own = character_view(self.state, who.name, recollection, is_own=is_own)
        return await interviewee.answer(models, own, who, earlier, question)

    def _wounds(self, bank: Bank, owner: str, question: str, found: list[Memory]) -> list[Memory]:
        """The blows that they saw land on whoever is asked about, or else what they heard said."""
        named = (name for name in characters(self.state) if is_named(name, question))
        subject = next((name for name in named if name != owner), owner)
        # In "Did Odo hurt you?", the one who is named is not the one who was hurt.
        seen = [
            each
            for each in bank.stream.memories
            if owner in each.owners
            and each.hurt & {subject, owner}
            and is_named(subject, each.text)
        ]
        language = self.state.campaign.language
        return seen[-WOUNDS_RECALLED:] or [
            m for m in found if is_named(subject, m.gist) and speaks_of_wounds(m.gist, language)
        ]


def characters(state: State) -> dict[str, Character | Npc]:
    """The party, and those whom it has met. Naming anyone else would spoil the story."""
    met: dict[str, Character | Npc] = {
        npc.name: npc.in_public() for npc in state.as_seen_by("").world.acquaintances
    }
    return {name: state.campaign.character(name) for name in state.world.sheets} | met
