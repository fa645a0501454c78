"""The roles that each size of model plays in its own way."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

from bot.agents.guard.sentence_guard import Guard
from bot.game.campaign.figures import Character, Npc
from bot.game.campaign.format import Campaign, Scene
from bot.game.engine.rulings import Reading, Ruling, Step
from bot.game.session.events import Narrated, Talked
from bot.game.session.speakers import Source
from bot.game.session.views import CharacterView, GmView, ModelView, RefereeView
from bot.memory.observations import Memory
from bot.models.embeddings import Embedder
from bot.models.interface import Models

Tell = Callable[[Narrated], None]


@dataclass(frozen=True)
class Declaration:
    text: str
    """Blank if the player keeps silent."""
    ruling: Ruling | None
    """None when the referee has to rule on it."""
    is_secret: bool = False


@dataclass(frozen=True)
class Case:
    """What is put to the referee in one call."""

    kind: Literal["actions", "talk", "question", "twist", "correction"]
    lines: Mapping[str, str]
    """What each seat does or says. A twist or a correction is under a blank."""


@dataclass(frozen=True)
class Decision:
    """What the referee makes of a case."""

    steps: Sequence[Step]
    readings: Mapping[str, tuple[Reading, ...]] = field(default_factory=dict)
    """For a seat whose player had better pick, what they may have meant. `steps` has the first."""


@dataclass(frozen=True)
class Exchange:
    question: str
    answer: str
    is_last: bool = False


class Referee(Protocol):
    hears_whispers: bool
    """Whether an action can point to a deed that was whispered, and be ruled on in private."""

    async def rule(
        self, models: Models, embedder: Embedder, view: RefereeView, case: Case
    ) -> Decision: ...


class Narrator(Protocol):
    async def narrate(self, models: Models, view: GmView, tell: Tell) -> None: ...

    async def epilogue(self, models: Models, view: GmView, tell: Tell) -> None: ...

    async def answer(self, models: Models, view: GmView, said: Talked) -> Sequence[Narrated]:
        """Tell what came of a line of talk or a question, once the referee has ruled on it."""


class Player(Protocol):
    async def declare(
        self, models: Models, view: CharacterView, *, stand_in: bool
    ) -> Declaration: ...


class Interviewee(Protocol):
    def evidence(self, found: Sequence[Memory], wounds: Sequence[Memory]) -> list[Memory]:
        """Choose the memories for a question about a wound."""

    async def answer(
        self,
        models: Models,
        view: CharacterView,
        who: Character | Npc,
        earlier: Sequence[Exchange],
        question: str,
    ) -> Exchange: ...


class Author(Protocol):
    """Writes what a campaign leaves blank. It is never shown a secret."""

    def lay_out(self, campaign: Campaign, seed: int, party_size: int) -> Campaign:
        """Add the blank characters and scenes that a campaign lacks."""

    async def write_story(
        self, models: Models, view: GmView, campaign: Campaign, *, in_play: bool
    ) -> Campaign:
        """Write the title, the quest and the like. With `in_play`, a table is waiting for them."""

    async def write_opening(self, models: Models, view: GmView, campaign: Campaign) -> Campaign:
        """Do `write_cast`, and write the first scene too if that takes no longer."""

    async def write_cast(self, models: Models, view: ModelView, campaign: Campaign) -> Campaign:
        """Write the first character that has blanks, and as many more as fit in the call."""

    async def write_character(
        self,
        models: Models,
        view: ModelView,
        campaign: Campaign,
        character: Character,
        wish: str = "",
    ) -> Character:
        """Write one character. `wish` is how a person has described the one that they want."""

    async def read_wish(self, models: Models, campaign: Campaign, wish: str) -> Character:
        """Read what a person's description of their character states, and add nothing."""

    async def read_sheet(self, models: Models, campaign: Campaign, text: str) -> Character:
        """Read a whole character sheet of any kind, or raise if this model cannot."""

    async def write_scene(
        self, models: Models, view: GmView, campaign: Campaign, scene: Scene
    ) -> Campaign: ...

    async def write_region(self, models: Models, view: GmView, campaign: Campaign) -> Campaign:
        """Add places, people, facts, quests and clocks, and clear `prepare` whatever happens."""


class CacheWarmer(Protocol):
    async def __call__(
        self, models: Models, narrator: GmView, referee: RefereeView, seat: str
    ) -> None:
        """Have the model read the prompts that will answer this seat's action."""


@dataclass(frozen=True)
class Roles:
    referee: Referee
    narrator: Narrator
    player: Player
    interviewee: Interviewee
    author: Author
    guard: type[Guard]
    warm_cache: CacheWarmer | None = None
    """Only a slow model has one. It also does its other work while people type."""
    add_citation: Callable[[str, Sequence[Source]], str] | None = None
    """Only a model that forgets to cite its sources has one."""
    runs_scenarios: bool = True
    """Whether it can compile a scenario's document, and referee from it."""
    makes_corrections: bool = True
    """Whether its referee can follow a host's correction in plain words."""

    @property
    def is_slow(self) -> bool:
        return self.warm_cache is not None
