"""Holds an index's embeddings, in a memory that hardly grows with their number.

The first few are kept whole. Of each later one, memory has only a sketch: a bit for each number,
which says whether it is above the average. Sketches pick the texts that are worth reading back.
"""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from bot.models.embeddings import Vector
from bot.store.scratch import Scratch

KEPT_WHOLE, READ_BACK = 256, 192
T = TypeVar("T", bound=np.generic)


class Vectors:
    def __init__(self, width: int) -> None:
        self.width, self.count, self.total = width, 0, np.zeros(width, np.float32)
        self._whole = np.zeros((0, width), np.float32)
        self._sketches = np.zeros((0, -(-width // 64)), np.uint64)
        self._centre: Vector = self.total
        self._scratch = Scratch()

    def set(self, number: int, vector: Vector) -> None:
        self.count, self.total = self.count + 1, self.total + vector
        if number < KEPT_WHOLE:
            self._whole = _with_row(self._whole, number, vector)
            return
        if not len(self._sketches):
            self._centre = self.total / np.float32(max(self.count, KEPT_WHOLE))
        self._sketches = _with_row(self._sketches, number - KEPT_WHOLE, self._sketch(vector))
        self._scratch.put(number, vector.astype(np.float32).tobytes())

    def near(self, query: Vector, among: NDArray[np.bool_]) -> tuple[NDArray[np.intp], Vector]:
        """Give the numbers and vectors of the first few, and of the nearest of the rest."""
        whole = self._whole[: min(KEPT_WHOLE, len(among))]
        later = np.flatnonzero(among[KEPT_WHOLE : KEPT_WHOLE + len(self._sketches)])
        if len(later) > READ_BACK:
            differing = np.bitwise_count(self._sketches ^ self._sketch(query))
            distances = np.einsum("ij->i", differing, dtype=np.uint16)[later]
            later = later[np.argpartition(distances, READ_BACK)[:READ_BACK]]
        blobs = self._scratch.get((later + KEPT_WHOLE).tolist()) if len(later) else {}
        read = np.frombuffer(b"".join(blobs.values()), np.float32).reshape(-1, self.width)
        numbers = np.array([*range(len(whole)), *blobs], np.intp)
        return numbers, np.concatenate((whole, read))

    def _sketch(self, vector: Vector) -> NDArray[np.uint64]:
        bits = np.zeros(self._sketches.shape[1] * 64, bool)
        bits[: self.width] = vector > self._centre
        return np.packbits(bits).view(np.uint64)


def _with_row(rows: NDArray[T], number: int, row: NDArray[T]) -> NDArray[T]:
    """Set a row, in a larger array if need be."""
    if number >= len(rows):
        rows = np.pad(rows, ((0, number * 5 // 4 + 1 - len(rows)), (0, 0)))
    rows[number] = row
    return rows
