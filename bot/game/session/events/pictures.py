"""Events of the pictures that an image model makes beside the story."""

from typing import Literal

from bot.game.audience import Audience
from bot.game.session.events.base import BaseEvent, Public

Setback = Literal["refused", "failed", "capped", "off"]


class Pictured(Public):
    """A picture of a place or a character. `text` is the description that it was made from."""

    kind: Literal["pictured"] = "pictured"
    name: str
    picture: str
    """A JPEG in base64. It is blank once erased."""
    portrait: str = ""
    """Of a character, a small PNG for their avatar."""


class PictureTried(BaseEvent):
    """The image model has been asked. It outlasts an X-card, so that no picture comes back."""

    lasting = True
    kind: Literal["picture_tried"] = "picture_tried"
    name: str
    setback: Setback | None = None
    next_try: float = 0
    is_news: bool = False
    """Whether the table is told of the setback, which it is once for each kind."""

    @property
    def audience(self) -> Audience:
        return Audience.PUBLIC if self.is_news else Audience.NOBODY


Painting = Pictured | PictureTried
