"""A view type for each role, so that the type checker refuses a secret in the wrong prompt."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.game.campaign.format import Campaign
from bot.game.engine.rulings import Ruling
from bot.game.rules.combat_rules import Option
from bot.game.session.speakers import Source
from bot.game.session.views.parts import (
    CampaignNotes,
    Discussion,
    Member,
    Recollection,
    Round,
    Setting,
    Story,
    Whisper,
    World,
)
from bot.game.world import state as books
from bot.game.world.things import Countdown, Windfall
from bot.locales import Language


@dataclass(frozen=True)
class View:
    """What everyone may know. Posts, the panel and exports are made from this."""

    language: Language
    campaign: CampaignNotes
    round: Round
    party: Mapping[str, Member]
    setting: Setting
    """The viewer's own place, or else the one that the table is looking at."""
    elsewhere: tuple[Setting, ...]
    """Where the rest of a split party is."""
    world: World
    story: Story
    discussion: Discussion

    @property
    def settings(self) -> tuple[Setting, ...]:
        return (self.setting, *self.elsewhere)

    @property
    def present(self) -> list[str]:
        """Name the non-player characters and foes who are with anyone, or were in this round.

        Someone who is spoken to from afar counts, so that they can answer.
        """
        here = [npc.name for each in self.settings for npc in each.npcs]
        here += [foe.name for each in self.settings for foe in each.foes]
        seen = (
            name for event in self.round.results.events for name in getattr(event, "witnesses", ())
        )
        called = filter(None, (each.talks_to for each in self.round.results.of_actions))
        return [name for name in dict.fromkeys((*here, *seen, *called)) if name not in self.party]


@dataclass(frozen=True)
class ModelView(View):
    """What any prompt may hold, even one that answers a person."""

    avoided: tuple[str, ...]
    """The topics that X-cards have named, which are never posted."""
    recollection: Recollection

    @property
    def barred_topics(self) -> tuple[str, ...]:
        return (*self.campaign.house.lines, *self.avoided)

    @property
    def private_texts(self) -> tuple[str, ...]:
        """What this viewer knows, and must not let slip."""
        return ()


@dataclass(frozen=True)
class CharacterView(ModelView):
    """What one character knows, for their sheet and for the model that plays or answers them."""

    name: str
    secret: str
    """Blank once it has come out."""
    whispers: tuple[Whisper, ...]
    brief: tuple[Source, ...]
    """What has been looked up for their next speech."""
    options: tuple[tuple[Option, ...], ...] = ()
    """Some good turns that use their powers, the best first."""
    handout_secret: str = ""
    secret_items: tuple[str, ...] = ()
    is_in_private: bool = False
    """Whether they have gone off without the others knowing."""

    @property
    def private_texts(self) -> tuple[str, ...]:
        return (self.secret, self.handout_secret, *(each.said for each in self.whispers))


@dataclass(frozen=True)
class GmView(ModelView):
    """What those who move the story on know: the narrator, the author and the judge."""

    direction: str
    """The host's private direction."""
    unwon_items: tuple[str, ...]
    """What this scene's challenges have yet to give. It is for the guard, and not for prompts."""


@dataclass(frozen=True)
class RefereeView(GmView):
    """Everything. What the referee writes for others is checked by `engine/leaks.py`."""

    truth: books.World
    written: Campaign
    whispers: Mapping[str, tuple[str, ...]]
    """What each seat's player has lately told the GM in private."""
    intentions: Mapping[str, Ruling]
    """The rulings that have been made in this round, by seat. The world's own are under a blank."""
    allowance: Windfall
    clocks_to_play: tuple[Countdown, ...]
    has_stalled: bool
    needs_an_ending: bool
    table_rolls: Mapping[str, int]
    """Dice for a scenario's random tables, which a model could not roll fairly."""

    @property
    def private_texts(self) -> tuple[str, ...]:
        secrets = (
            text for key, text in self.written.secrets().items() if self.truth.is_hidden(key)
        )
        handouts = (each.secret for each in self.written.handouts)
        return (*secrets, *handouts, *(said for seat in self.whispers.values() for said in seat))
