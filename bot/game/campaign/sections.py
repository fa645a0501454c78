"""The parts of a campaign that are written, rewritten and edited one at a time."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Literal, Self, cast, get_args

from bot.errors import UserError
from bot.game.campaign.fields import revised
from bot.game.campaign.figures import Character, Enemy
from bot.game.campaign.format import Campaign, Lore, Scene
from bot.game.campaign.normalize import resolve_references
from bot.game.campaign.plot import Fact, Quest
from bot.game.campaign.scenario import Handout, Passage

Kind = Literal["story", "cast", "scenes", "facts", "quests", "lore", "handouts", "foes", "passages"]
Piece = Character | Scene | Fact | Quest | Lore | Handout | Enemy | Passage


@dataclass(frozen=True)
class Section:
    """One part of a campaign. An index one past the end stands for a part to be added."""

    kind: Kind = "story"
    index: int = 0

    def __str__(self) -> str:
        return f"{self.kind}.{self.index}"

    @classmethod
    def parse(cls, text: str, campaign: Campaign) -> Self:
        kind, _, index = text.partition(".")
        if kind in get_args(Kind) and index.isdecimal() and len(index) < 6:
            section = cls(cast(Kind, kind), int(index))
            if section.index <= len(section._parts(campaign)):
                return section
        raise UserError("section-unknown", name=text[:100])

    def of(self, campaign: Campaign) -> Campaign | Piece | None:
        return (
            campaign
            if self.kind == "story"
            else next(iter(self._parts(campaign)[self.index :]), None)
        )

    def put(self, campaign: Campaign, *parts: Piece) -> Campaign:
        """Replace this section with `parts`, or remove it if there are none.

        If its name changes, references to the old name are updated.
        """
        before = self._parts(campaign)
        after = (*before[: self.index], *parts, *before[self.index + 1 :])
        old, new = _name(self.of(campaign)), _name(parts[0] if parts else None)

        def follow(word: str, known: Collection[str]) -> str:
            return new if word == old and old not in known and new in known else word

        return resolve_references(revised(campaign, **{self.kind: after}), follow)

    def _parts(self, campaign: Campaign) -> tuple[Piece, ...]:
        return () if self.kind == "story" else getattr(campaign, self.kind)


def sections(campaign: Campaign) -> Iterator[Section]:
    yield Section()
    kind: Kind
    for kind in get_args(Kind)[1:]:
        yield from (Section(kind, index) for index in range(len(getattr(campaign, kind))))


def additions(campaign: Campaign) -> list[Section]:
    """List the parts that can be added. Handouts, foes and passages are offered for a scenario."""
    kinds = get_args(Kind)[1 : None if campaign.is_scenario else -3]
    return [Section(kind, len(getattr(campaign, kind))) for kind in kinds]


def _name(part: object) -> str:
    if isinstance(part, Character):
        return part.name
    return part.id if isinstance(part, Scene | Fact) else ""
