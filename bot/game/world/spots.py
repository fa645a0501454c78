"""Gives each place a spot on the map when it becomes known. A spot never changes afterwards.

Spots lie on a honeycomb. `x` counts half columns and `y` rows, so their sum is always even.
"""

from collections.abc import Iterator, Mapping
from itertools import count
from math import dist
from zlib import crc32

from bot.game.copying import replace
from bot.game.world.movement import travel_minutes
from bot.game.world.state import World
from bot.game.world.things import Spot

COLUMN, ROW = 0.5, 0.9
"""In the distance between two spots of one row."""
CROSSING, ON_A_WAY, CROWDING, SPRAWL = 1.2, 2.5, 0.08, 0.3
"""What each fault of a spot costs, in the same unit."""
NARROW, WIDE = 3, 8
"""A map is kept tall and narrow, as a phone is: sprawl is counted between these two."""


def with_spots(world: World) -> World:
    """Find a spot for each known place that has none, those with placed neighbours first."""
    waiting = [key for key, p in world.places.items() if p.is_known and key not in world.spots]
    if not waiting:
        return world
    spots, near = dict(world.spots), {key: neighbours(world, key) for key in waiting}
    while waiting:
        place = max(waiting, key=lambda p: (len(spots.keys() & near[p]), p in world.occupied))
        waiting.remove(place)
        spots[place] = _Choice(place, world, spots).best()
    return replace(world, spots=spots)


def with_trail(world: World, start: str, end: str) -> World:
    """Note that the party has gone between two places which nothing joins yet."""
    if start not in world.spots or end in neighbours(world, start):
        return world
    if travel_minutes(world, start, end) is not None:
        return world
    return replace(world, trails=(*world.trails, (start, end)))


def neighbours(world: World, place: str) -> list[str]:
    trails = (end for pair in world.trails if place in pair for end in pair if end != place)
    return [*world.places[place].ways, *trails]


def distance(one: Spot, other: Spot) -> float:
    return dist(_point(one), _point(other))


class _Choice:
    def __init__(self, place: str, world: World, spots: Mapping[str, Spot]) -> None:
        self._name, self._taken = place, {spot: key for key, spot in spots.items()}
        self._ends = [spots[each] for each in neighbours(world, place) if each in spots]
        self._start = next(iter(self._ends), None) or [(0, 0), *spots.values()][-1]
        beyond = (
            far
            for each in world.places[place].ways
            if each not in spots
            for far in world.places[each].ways
        )
        self._cousins = [spots[each] for each in beyond if each in spots]
        """The spots that it will be joined to through a place that is still unknown."""
        near = (each for each in _around(self._start, 3) if each in self._taken)
        self._ways = {
            (min(spot, spots[to]), max(spot, spots[to]))
            for spot in near
            for to in neighbours(world, self._taken[spot])
            if to in spots
        }

    def best(self) -> Spot:
        if not self._taken:
            return self._start
        rings = ([s for s in _around(self._start, n) if s not in self._taken] for n in count(2))
        return min(next(filter(None, rings)), key=self._cost)

    def _cost(self, spot: Spot) -> float:
        length = sum(distance(spot, end) for end in self._ends or [self._start])
        length += sum(distance(spot, each) for each in self._cousins) / 4
        crossings = sum(_cross((spot, end), way) for end in self._ends for way in self._ways)
        blocks = sum(_lies_on(spot, way) for way in self._ways)
        blocks += sum(
            _lies_on(other, (spot, end))
            for end in self._ends
            for other in _around(spot, 2)
            if other in self._taken
        )
        crowd = sum(each in self._taken for each in _around(spot, 1))
        sprawl = max(min(abs(spot[0]), WIDE) - NARROW, 0) + max(min(abs(spot[1]), WIDE) - 2, 0) / 2
        whim = crc32(f"{self._name}{spot}".encode()) % 100 / 2_000
        faults = CROSSING * crossings + ON_A_WAY * blocks + CROWDING * crowd + SPRAWL * sprawl
        return length + faults + whim


def _around(centre: Spot, steps: int) -> Iterator[Spot]:
    for down in range(-steps, steps + 1):
        reach = 2 * steps - abs(down)
        yield from ((centre[0] + x, centre[1] + down) for x in range(-reach, reach + 1, 2))


def _point(spot: Spot) -> tuple[float, float]:
    return spot[0] * COLUMN, spot[1] * ROW


def _lies_on(spot: Spot, way: tuple[Spot, Spot]) -> bool:
    detour = distance(way[0], spot) + distance(spot, way[1]) - distance(*way)
    return spot not in way and detour < 0.1


def _cross(one: tuple[Spot, Spot], other: tuple[Spot, Spot]) -> bool:
    def parts(line: tuple[Spot, Spot], ends: tuple[Spot, Spot]) -> bool:
        (ax, ay), (bx, by) = line
        first, second = ((bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in ends)
        return first * second < 0

    return parts(one, other) and parts(other, one)
