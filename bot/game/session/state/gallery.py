"""What may get a picture in this session, and how the image model has fared."""

from dataclasses import dataclass

from bot.game.session.events import PictureTried


@dataclass(frozen=True)
class Gallery:
    places: tuple[str, ...] = ()
    """The ids of the latest that the table has been shown."""
    speakers: tuple[str, ...] = ()
    """The latest non-player characters to speak."""
    tries: tuple[PictureTried, ...] = ()
    x_card_seq: int = 0
    """The entry of the latest X-card, which stops the picture that was being made."""
