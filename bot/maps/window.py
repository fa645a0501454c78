"""Picks the part of a map that fits on a phone."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple, Self

from bot.game.session.views.chart import Chart
from bot.game.world.spots import distance
from bot.game.world.things import Spot

WHOLE, NEIGHBOURHOOD = (8, 6), (6, 4)
"""The most half columns and rows between the outermost places."""


class Window(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, spots: Iterable[Spot]) -> Self:
        xs, ys = zip(*spots, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    def holds(self, spot: Spot) -> bool:
        return self.left <= spot[0] <= self.right and self.top <= spot[1] <= self.bottom

    def fits(self, size: tuple[int, int]) -> bool:
        return self.right - self.left <= size[0] and self.bottom - self.top <= size[1]

    def with_spot(self, spot: Spot) -> Self:
        return self.around([(self.left, self.top), (self.right, self.bottom), spot])


def window_on(chart: Chart) -> Window:
    """Show everything if it fits. Otherwise take in what the viewer can reach soonest."""
    if (window := Window.around(chart.sites)).fits(WHOLE):
        return window
    steps, window = _steps_from_the_focus(chart), Window.around([chart.focus])

    def remoteness(spot: Spot) -> tuple[int, float]:
        own = 0 if chart.sites[spot].seats else steps.get(spot, len(steps))
        return own if spot == chart.focus else max(own, 1), distance(spot, chart.focus)

    for spot in sorted(chart.sites, key=remoteness):
        if (wider := window.with_spot(spot)).fits(
            WHOLE if remoteness(spot)[0] <= 1 else NEIGHBOURHOOD
        ):
            window = wider
    return window


def _steps_from_the_focus(chart: Chart) -> dict[Spot, int]:
    neighbours = defaultdict(list)
    for one, other in chart.ways:
        neighbours[one].append(other)
        neighbours[other].append(one)
    steps, queue = {chart.focus: 0}, [chart.focus]
    for spot in queue:
        for onward in (each for each in neighbours[spot] if each not in steps):
            steps[onward] = steps[spot] + 1
            queue.append(onward)
    return steps
