import gc

import numpy as np

from bot.memory.index import Index
from bot.store import scratch


def filled(count):
    """Like real embeddings, these all lean one way."""
    vectors = np.random.default_rng(0).standard_normal((count, 96)).astype(np.float32) + 1
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    index = Index()
    index.add(["text"] * count)
    for number, vector in enumerate(vectors):
        index.set_vector(number, vector)
    return index, vectors


def test_a_text_is_found_by_meaning_wherever_it_is_in_a_long_story():
    index, vectors = filled(3_000)
    for number in (3, 255, 256, 1_500, 2_999):
        query = vectors[number] + vectors[7] / 2
        assert index.relevance("", query, np.ones(3_000, bool)).argmax() == number


def test_the_best_text_that_is_allowed_is_found_behind_many_that_are_not():
    index, vectors = filled(3_000)
    among = np.arange(3_000) >= 2_990
    assert index.relevance("", vectors[1_500], among).argmax() >= 2_990


def test_an_index_that_is_dropped_leaves_no_vector_behind():
    def rows():
        gc.collect()
        return scratch._database().execute("SELECT count(*) FROM blobs").fetchone()[0]

    before, held = rows(), filled(300)
    assert rows() == before + 44
    del held
    assert rows() == before
