"""Stands in for a long session's bank while its log is being read, so that play need not wait."""

import asyncio
from collections.abc import Sequence

from bot.game.campaign.format import Campaign
from bot.game.session.events import Entry
from bot.memory.bank import Bank
from bot.models.embeddings import Embedder
from bot.store.sessions import Session


class LoadingBank(Bank):
    """A bank with the documents and no memories yet. Await `whole` for the loaded bank."""

    def __init__(
        self, session: Session, through: int, campaign: Campaign, embedder: Embedder
    ) -> None:
        super().__init__()
        self.read_documents(campaign)
        self._since: list[Entry] = []
        self._reading = asyncio.create_task(self._read(session, through, embedder))

    def feed(self, entries: Sequence[Entry]) -> None:
        if self._reading.done():
            self._reading.result().feed(entries)
        else:
            self._since += entries

    def current(self) -> Bank:
        return self._reading.result() if self._reading.done() else self

    async def whole(self) -> Bank:
        return await asyncio.shield(self._reading)

    def close(self) -> None:
        self._reading.cancel()

    async def _read(self, session: Session, through: int, embedder: Embedder) -> Bank:
        entries = [entry for entry in await session.entries() if entry.seq <= through]
        bank = await Bank.of(session, entries, embedder)
        bank.feed(self._since)
        return bank
