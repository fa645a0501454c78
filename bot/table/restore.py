"""Restores a session's state from its log, or from a snapshot and the entries after it."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from bot.game.session.events import Entry, Rewound
from bot.game.session.fold import apply, fold
from bot.game.session.state import State
from bot.memory.bank import Bank
from bot.memory.loading_bank import LoadingBank
from bot.models.embeddings import Embedder
from bot.store import snapshots
from bot.store.sessions import Session

SNAPSHOT_EVERY = 2_000
"""In entries, which is a little over a hundred rounds."""


@dataclass(frozen=True)
class Restored:
    state: State
    shown: State
    """The state as far as the log has been delivered."""
    delivered: int
    bank: Bank
    snapshot_seq: int = 0


async def restore(session: Session, embedder: Embedder) -> Restored:
    delivered = await session.delivered()
    if kept := await snapshots.latest(session):
        rest = await session.entries(after=kept.seq)
        if not any(isinstance(entry.event, Rewound) for entry in rest):
            shown = reduce(apply, (entry for entry in rest if entry.seq <= delivered), kept)
            state = reduce(apply, (entry for entry in rest if entry.seq > delivered), shown)
            bank = LoadingBank(session, state.seq, state.campaign, embedder)
            return Restored(state, shown, delivered, bank, kept.seq)
    entries = await session.entries()
    state, whole = await refolded(session, entries, embedder)
    shown = state if delivered >= state.seq else await _folded(entries[: max(delivered, 1)])
    return Restored(state, shown, delivered, whole)


async def refolded(
    session: Session, entries: Sequence[Entry], embedder: Embedder
) -> tuple[State, Bank]:
    """Rebuild the state and the memories from a whole log."""
    bank = await Bank.of(session, entries, embedder)
    bank.drop_stale_vectors()
    return await _folded(entries), bank


async def _folded(entries: Sequence[Entry]) -> State:
    """Fold a log, in a thread if it is long enough to hold up other tables."""
    return (
        await asyncio.to_thread(fold, entries) if len(entries) > SNAPSHOT_EVERY else fold(entries)
    )
