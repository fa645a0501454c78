"""Events of private play: handouts, and what only some of the table see."""

from typing import Annotated, Literal

from pydantic import Field

from bot.game.audience import Audience, Only
from bot.game.session.events.base import BaseEvent, MayAnswerTalk, Person, Public
from bot.game.session.events.story import AutomaticRoll, Resolved, SceneEntered, Shown

Concealable = Resolved | AutomaticRoll | SceneEntered | Shown


class Concealed(MayAnswerTalk):
    """Something happens that only some characters see. With none, it is a blind roll."""

    kind: Literal["concealed"] = "concealed"
    to: tuple[str, ...]
    event: Annotated[Concealable, Field(discriminator="kind")]

    @property
    def seat(self) -> str:
        return self.event.seat if isinstance(self.event, Resolved) else ""

    @property
    def audience(self) -> Audience | Only:
        return Only(seats=self.to) if self.to else Audience.REFEREE


class ForOneSeat(MayAnswerTalk):
    speaker: str
    seat: str

    @property
    def audience(self) -> Only:
        return Only(seats=(self.seat,))


class Confided(ForOneSeat):
    """The GM tells one character something in private."""

    kind: Literal["confided"] = "confided"


class HostWrote(ForOneSeat):
    """The host writes to one player. It is no part of the story."""

    lasting = True
    kind: Literal["host_wrote"] = "host_wrote"
    person: Person
    reader: Person


class HandoutTaken(Public):
    """`text` is the handout's public part."""

    lasting = True
    kind: Literal["handout_taken"] = "handout_taken"
    seat: str
    handout: str


class SecretRead(ForOneSeat):
    """A person is given the secret part of their character's handout."""

    lasting = True
    kind: Literal["secret_read"] = "secret_read"
    person: Person
    handout: str


class SecretsKnown(BaseEvent):
    """A person has read these handouts' secrets in an earlier session of the same story."""

    lasting = True
    kind: Literal["secrets_known"] = "secrets_known"
    person: Person
    handouts: tuple[str, ...]


class SwapAllowed(BaseEvent):
    """The host lets a person who has read one secret handout read another."""

    lasting = True
    kind: Literal["swap_allowed"] = "swap_allowed"
    person: Person


class SecretsOpened(Public):
    """After the story, the host lays its secrets open."""

    lasting = True
    kind: Literal["secrets_opened"] = "secrets_opened"


Private = (
    Concealed
    | Confided
    | HostWrote
    | HandoutTaken
    | SecretRead
    | SecretsKnown
    | SwapAllowed
    | SecretsOpened
)
