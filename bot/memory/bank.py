"""Holds one session's searchable memories and lore, kept in step with its log."""

import asyncio
from collections.abc import Sequence
from hashlib import blake2b

import numpy as np

from bot.game.campaign.format import Campaign, Lore
from bot.game.session import events as ev
from bot.game.session.events import Entry
from bot.game.session.undo import without_undone
from bot.memory.index import Index, Query
from bot.memory.lore import Archive
from bot.memory.observations import Memory
from bot.memory.ranking import Reach, ranked
from bot.memory.stream import Stream
from bot.models.embeddings import Embedder, NoEmbedder, min_similarity
from bot.store import vectors
from bot.store.sessions import Session

BATCH, READ_AT_ONCE = 16, 100
_Waiting = tuple[Index, int, str, Session | None]
"""A text that has no vector yet, its place in an index, and the session that caches it."""


class Bank:
    def __init__(
        self,
        logs: Sequence[Sequence[Entry]] = (),
        embedder: Embedder | None = None,
        sessions: Sequence[Session] = (),
    ) -> None:
        """Index the `logs`: one for each session of the chronicle, ending with this one."""
        self._embedder, self._sessions = embedder or NoEmbedder(), sessions
        self.stream, self._index = Stream(), Index(min_similarity(self._embedder))
        self._archives: dict[tuple[Lore, ...], Archive] = {}
        self._waiting: list[_Waiting] = []
        self._cached_for: set[int] = set()
        for log in logs:
            self.feed(without_undone(log))
        self.lore = self.scenario = self.archive(())
        if logs:
            self.read_documents(_campaign_of(logs[-1]))

    @staticmethod
    async def of(session: Session, entries: Sequence[Entry], embedder: Embedder) -> "Bank":
        """Build a session's bank in small steps, so that a long chronicle blocks no other table."""
        earlier = await session.earlier()
        bank = Bank((), embedder, [*earlier, session])
        for each in (*earlier, session):
            log = without_undone(entries if each is session else await each.entries())
            for start in range(0, len(log), READ_AT_ONCE):
                bank.feed(log[start : start + READ_AT_ONCE])
                await asyncio.sleep(0)
        await asyncio.to_thread(bank.read_documents, _campaign_of(entries))
        return bank

    def current(self) -> "Bank":
        """Return this bank. `LoadingBank` overrides this, `whole` and `close`."""
        return self

    async def whole(self) -> "Bank":
        return self

    def close(self) -> None:
        pass

    def feed(self, entries: Sequence[Entry]) -> None:
        self.stream.feed(entries)
        self._catch_up()

    def read_documents(self, campaign: Campaign) -> None:
        """Index a campaign's lore and, for the referee, its passages. Their ids stand as `file`."""
        notes = (each for each in campaign.passages if not each.is_for_players)
        self.lore = self.archive(campaign.lore)
        self.scenario = self.archive(
            tuple(Lore(file=each.id, title=each.title, text=each.text) for each in notes)
        )

    def archive(self, lore: tuple[Lore, ...]) -> Archive:
        if lore not in self._archives:
            found = self._archives[lore] = Archive(lore, min_similarity(self._embedder))
            session = self._sessions[-1] if self._sessions else None
            self._waiting += [
                (found.index, i, p.searched, session) for i, p in enumerate(found.passages)
            ]
        return self._archives[lore]

    async def queries(self, texts: Sequence[str]) -> list[Query]:
        embedded = await self._embedder.embed(texts) if texts else None
        return [(text, None if embedded is None else embedded[i]) for i, text in enumerate(texts)]

    def recall(
        self, owner: str, queries: Sequence[Query], limit: int, reach: Reach | None = None
    ) -> list[Memory]:
        return ranked(self.stream, self._index, owner, queries, limit, reach or Reach())

    @property
    def has_unembedded(self) -> bool:
        return bool(self._waiting) and self._embedder.is_available

    async def embed_waiting(self) -> None:
        """Embed the texts that have no vector yet. Until then they are found by words alone."""
        await self._use_cache()
        while self.has_unembedded:
            batch = self._waiting[:BATCH]
            if (embedded := await self._embedder.embed([text for _, _, text, _ in batch])) is None:
                return
            self._waiting = self._waiting[len(batch) :]
            for (index, number, text, session), vector in zip(batch, embedded, strict=True):
                index.set_vector(number, vector)
                if session:
                    packed = {_digest(text): vector.astype("<f2").tobytes()}
                    vectors.keep(session.store, session.id, self._embedder.name, packed)

    def drop_stale_vectors(self) -> None:
        """Delete the cached vectors of texts that are no longer in the log.

        Call it just after the bank is built, when every text is still waiting to be embedded.
        """
        if self._sessions and (session := self._sessions[-1]):
            wanted = {_digest(text) for _, _, text, of in self._waiting if of == session}
            vectors.keep_only(session.store, session.id, wanted)

    async def _use_cache(self) -> None:
        for session in self._sessions:
            if session.id not in self._cached_for:
                cached = await vectors.load(session.store, session.id, self._embedder.name)
                self._cached_for.add(session.id)
                waiting, self._waiting = self._waiting, []
                for index, number, text, of in waiting:
                    if of is session and (packed := cached.get(_digest(text))):
                        index.set_vector(number, np.frombuffer(packed, "<f2").astype(np.float32))
                    else:
                        self._waiting.append((index, number, text, of))

    def _catch_up(self) -> None:
        first, new = self._index.size, self.stream.memories[self._index.size :]
        if new:
            self._index.add([memory.text for memory in new])
        if self._embedder.name:
            self._waiting += [
                (
                    self._index,
                    number,
                    memory.gist,
                    self._sessions[memory.chapter] if self._sessions else None,
                )
                for number, memory in enumerate(new, start=first)
            ]


def _campaign_of(log: Sequence[Entry]) -> Campaign:
    opened = log[0].event
    assert isinstance(opened, ev.Opened)
    return opened.campaign


def _digest(text: str) -> bytes:
    return blake2b(text.encode(), digest_size=12).digest()
