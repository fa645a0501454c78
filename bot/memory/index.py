"""Scores many texts for their relevance to a query, by words and by embeddings."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from math import log
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from bot.memory.vectors import Vectors
from bot.models.embeddings import Vector
from bot.store.word_index import WordIndex
from bot.text.search_terms import index_terms, query_terms, query_words

Scores = NDArray[np.float32]
Query = tuple[str, Vector | None]
T = TypeVar("T")

# These were set on the tuning questions of `benchmarks/recall.py`.
MEANING_WEIGHT = 0.55
"""The embeddings' share of a score. Word matches have the rest."""
REDUNDANCY_PENALTY = 0.9
"""How much a text loses for having the words of one that is already picked."""

CROWD = 200
"""With this many texts, their average is a fair picture of the commonplace."""
POOL, COMMON, MAX_COMMON = 10, 30, 300
MAX_MATCHES, MAX_WORDS = 1_000, 60


class Index:
    """A search index of texts, numbered as they are added. Each may get a vector later."""

    def __init__(self, min_similarity: float = 0) -> None:
        """Start empty. Below `min_similarity`, a cosine counts for nothing."""
        self.size, self._min_similarity = 0, min_similarity
        self._words = WordIndex()
        self._common: dict[str, tuple[NDArray[np.int32], int]] = {}
        self._vectors: Vectors | None = None

    def add(self, texts: Sequence[str]) -> None:
        self._words.add(enumerate(map(index_terms, texts), start=self.size))
        self.size += len(texts)

    def set_vector(self, number: int, vector: Vector) -> None:
        self._vectors = self._vectors or Vectors(len(vector))
        if len(vector) == self._vectors.width:
            self._vectors.set(number, vector)

    def relevance(self, query: str, vector: Vector | None, among: NDArray[np.bool_]) -> Scores:
        """Score each text from 0, if unrelated, to 1, if best by both words and embeddings."""
        words = self._by_words(query) * among
        if vector is None or not (vectors := self._vectors) or len(vector) != vectors.width:
            return _scaled(words)
        meaning = np.zeros(self.size, np.float32)
        numbers, known = vectors.near(vector, among)
        # Not `@`, whose threads would fight the embedded model for the cores.
        similarity = np.einsum("ij,j->i", known, vector)
        # A commonplace text is fairly close to every query, and gets no credit for that.
        usual = np.einsum("ij,j->i", known, vectors.total / (vectors.count + CROWD))
        is_related = similarity >= self._min_similarity
        meaning[numbers] = np.maximum(similarity - usual, 0) * is_related
        return (1 - MEANING_WEIGHT) * _scaled(words) + MEANING_WEIGHT * _scaled(meaning * among)

    def varied(
        self, scores: NDArray[np.floating], texts: Callable[[int], str], limit: int
    ) -> list[int]:
        """Pick the best texts, marking each down for resembling one that is already picked."""
        pool = best(scores, limit * POOL)
        worth = scores[pool] / scores.max(initial=1e-9)
        words = [query_terms(texts(number)) for number in pool]
        redundancy = np.zeros(len(pool))
        picked: list[int] = []
        while len(picked) < min(limit, len(pool)):
            at = int(np.argmax(worth * (1 - REDUNDANCY_PENALTY * redundancy)))
            picked.append(pool[at])
            worth[at] = -np.inf
            shared = [
                len(words[at] & each) / max(min(len(words[at]), len(each)), 1) for each in words
            ]
            redundancy = np.maximum(redundancy, shared)
        return picked

    def _by_words(self, query: str) -> Scores:
        """Score each text by its words. One rare word counts for more than several common ones."""
        scores = np.zeros(self.size, np.float32)
        for word in query_words(query)[:MAX_WORDS]:
            for term in word:
                if len(found := self._having(term)):
                    scores[found] += log(1 + self.size / len(found)) ** 2 / len(word) ** 0.5
        return scores

    def _having(self, term: str) -> NDArray[np.int32]:
        """Return the texts that have a term. A common term's results are cached and extended."""
        known, since = self._common.pop(term, (np.zeros(0, np.int32), 0))
        new = np.array(self._words.having(term, MAX_MATCHES, since), np.int32)
        found = np.concatenate((new, known))[:MAX_MATCHES]
        if len(found) >= COMMON:
            self._common[term] = found, self.size
            if len(self._common) > MAX_COMMON:
                del self._common[next(iter(self._common))]
        return found


def best(scores: NDArray[np.floating], limit: int) -> list[int]:
    """Return the indices of the highest positive scores, highest first."""
    top = np.flatnonzero(scores > 0)
    if len(top) > limit:
        top = top[np.argpartition(-scores[top], limit)[:limit]]
    return [int(at) for at in top[np.lexsort((top, -scores[top]))]]


def in_turn(rankings: Sequence[Sequence[T]], limit: int, but: Sequence[T] = ()) -> list[T]:
    """Interleave rankings, so that one query's results do not crowd out another's."""
    picks = (each for turn in zip_longest(*rankings) for each in turn if each is not None)
    return [each for each in dict.fromkeys(picks) if each not in but][:limit]


def _scaled(scores: Scores) -> Scores:
    return scores / highest if (highest := scores.max(initial=0)) > 0 else scores
