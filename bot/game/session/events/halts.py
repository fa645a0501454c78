"""Events of a round that is told in two parts: before the party sets off, and after."""

from typing import Annotated, Literal

from pydantic import Field

from bot.game.session.events.base import BaseEvent
from bot.game.session.events.people import Twisted
from bot.game.session.events.private import Concealed, Confided
from bot.game.session.events.story import Rounds

HeldBack = Rounds | Twisted | Concealed | Confided


class Halted(BaseEvent):
    """The round's dice are all rolled, and `rest` waits until what came before has been told."""

    kind: Literal["halted"] = "halted"
    rest: tuple[Annotated[HeldBack, Field(discriminator="kind")], ...]


class FirstPartTold(BaseEvent):
    """What was held back follows at once."""

    kind: Literal["first_part_told"] = "first_part_told"


Halts = Halted | FirstPartTold
