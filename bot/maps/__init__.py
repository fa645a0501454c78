"""Draws a map of the known places, and words it for those who cannot see it."""

from typing import NamedTuple

from bot.game.session.views.chart import Chart
from bot.maps.alt_text import alt_text
from bot.maps.drawing import drawn
from bot.maps.window import window_on


class Map(NamedTuple):
    jpeg: bytes
    alt_text: str


def map_of(chart: Chart) -> Map:
    window = window_on(chart)
    return Map(drawn(chart, window), alt_text(chart, window))
