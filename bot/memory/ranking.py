"""Ranks one character's memories by relevance, importance and recency."""

from collections.abc import Callable, Sequence

import numpy as np

from bot.memory.index import Index, Query, in_turn
from bot.memory.observations import Memory
from bot.memory.stream import Stream

IMPORTANCE_WEIGHT, RECENCY_WEIGHT = 0.15, 0.1
"""Against a relevance of 1. Weighted equally, last round's small talk would beat an old answer."""
HALF_LIFE = 30
"""In rounds since it happened or was last recalled."""


def ranked(
    stream: Stream,
    index: Index,
    owner: str,
    queries: Sequence[Query],
    most: int,
    admits: Callable[[Memory], bool],
    *,
    only_relevant: bool = True,
) -> list[Memory]:
    memories = stream.memories[: index.size]
    among = np.array([owner in each.owners and admits(each) for each in memories], bool)
    times = np.array([each.time for each in memories], np.float32)
    for number, time in stream.recalled.get(owner, {}).items():
        times[number : number + 1] = time
    importance = np.array([each.importance for each in memories], np.float32) / 10
    recency = np.exp2((times - stream.now) / HALF_LIFE)
    standing = IMPORTANCE_WEIGHT * importance + RECENCY_WEIGHT * recency
    rankings = []
    for text, vector in queries:
        relevance = index.relevance(text, vector, among)
        rankings.append(
            index.varied(
                (relevance + standing) * (relevance > 0 if only_relevant else among),
                lambda number: memories[number].gist,
                most,
            )
        )
    return [memories[number] for number in in_turn(rankings, most)]
