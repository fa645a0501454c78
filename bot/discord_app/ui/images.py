"""A picture to attach to a message."""

import io
from typing import NamedTuple, Self

import discord

from bot.discord_app.ui.controls import clipped
from bot.game.session.views.chart import Chart
from bot.maps import map_of

MAX_ALT_TEXT_LENGTH = 1_024


class Image(NamedTuple):
    name: str
    data: bytes
    alt_text: str

    @classmethod
    def of_a_map(cls, chart: Chart) -> Self:
        """It takes a fraction of a second, so call it in a thread."""
        return cls("map.jpg", *map_of(chart))

    def as_file(self) -> discord.File:
        alt_text = clipped(self.alt_text, MAX_ALT_TEXT_LENGTH)
        return discord.File(io.BytesIO(self.data), self.name, description=alt_text)
