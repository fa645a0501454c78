"""The results of an evaluation, saved as JSON so a person can label and report them again."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from bot.evaluation.examiner import Fault
from bot.locales import Language
from bot.settings import Role
from bot.store.usage import Usage

Part = Literal["held_out", "tuning"]


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Turn(Record):
    speaker: str
    by: Literal["gm", "ai", "person"]
    shown: str
    raw: str = ""
    """What the GM's model wrote, before the guard."""
    is_plain: bool = False
    faults: tuple[Fault, ...] | None = None
    raw_faults: tuple[Fault, ...] | None = None
    """The faults in `raw`, or None until it has been labelled."""


class Spent(Record):
    """What one call took."""

    role: Role
    usage: Usage


class Round(Record):
    number: int
    scene: str = ""
    facts: str = ""
    """The state of the game, for whoever labels the round."""
    turns: list[Turn] = []
    seconds: float = 0
    tokens: int = 0
    calls: list[Spent] = []
    wait: float | None = None
    """Seconds from a person's action to the GM's first words."""

    def close(self, seconds: float, calls: list[Spent]) -> None:
        self.seconds, self.calls = seconds, calls
        self.tokens = sum(each.usage.tokens for each in calls)


class Story(Record):
    campaign: str
    language: Language
    rounds: list[Round] = []
    ending: str = ""
    scores: dict[str, int] = {}
    verdict: str = ""


class Ruled(Record):
    language: Language
    kind: str
    text: str
    accept: tuple[str, ...]
    ruling: str
    offered: tuple[str, ...] = ()
    """The readings that the player would have been asked to pick from. `ruling` is the first."""


class Run(Record):
    model: str
    labeller: str = ""
    part: Part = "held_out"
    stories: list[Story] = []
    rulings: list[Ruled] = []
