"""A session's state, in frozen parts. `bot.game.session.fold` builds it from the log.

To change a copy of the state or of one of its parts, use `dataclasses.replace`.
"""

from dataclasses import dataclass, field

import regex

from bot.game.campaign.format import Campaign, Challenge, Scene
from bot.game.campaign.scenario import Handout
from bot.game.copying import replace
from bot.game.engine.ai_limits import AiLimits
from bot.game.rules import RuleSystem, system_of
from bot.game.session import events as ev
from bot.game.session.chronicles import Chronicle
from bot.game.session.house_rules import HouseRules
from bot.game.session.state.gallery import Gallery
from bot.game.session.state.round import Discussion, Phase, Round, Turn
from bot.game.session.state.seats import Holder, Reservation, Seats
from bot.game.session.state.spectators import Ballot, Spectators
from bot.game.session.state.steering import Steering
from bot.game.session.state.story import Story
from bot.game.session.state.talk import Aside, TableTalk
from bot.game.world.calendar import DAY
from bot.game.world.conditions import Condition
from bot.game.world.state import World
from bot.game.world.unseen import as_seen_by

__all__ = [
    "Aside",
    "Ballot",
    "Discussion",
    "Gallery",
    "Holder",
    "Phase",
    "Reservation",
    "Round",
    "Seats",
    "Spectators",
    "State",
    "Steering",
    "Story",
    "TableTalk",
    "Turn",
]

A_SHORT_WALK = 15
MAX_DEAD = 40
"""How many of the latest deaths are kept in mind, where going through all would be slow."""


@dataclass(frozen=True)
class State:
    """The session's settings and its parts. Its methods are those that need more than one part."""

    campaign: Campaign
    seed: int
    pacing: ev.Pacing = "live"
    house: HouseRules = field(default_factory=HouseRules)
    chronicle: Chronicle | None = None
    seq: int = 0
    """The number of the latest entry."""
    rewound_seq: int = 0
    """The entry of the latest rewind."""
    paused: ev.Paused | None = None
    seats: Seats = field(default_factory=Seats)
    round: Round = field(default_factory=Round)
    world: World = field(default_factory=World)
    story: Story = field(default_factory=Story)
    talk: TableTalk = field(default_factory=TableTalk)
    steering: Steering = field(default_factory=Steering)
    spectators: Spectators = field(default_factory=Spectators)
    gallery: Gallery = field(default_factory=Gallery)

    @property
    def scene(self) -> Scene:
        """The written scene that someone last entered."""
        return self.campaign.scene(self.world.scene_id)

    def scene_at(self, place: str) -> Scene | None:
        """Return the scene whose challenges can be tried from a place.

        That is its own or, for a place that was made in play, the last one if it is close by.
        """
        if own := self.campaign.find_scene(place):
            return own
        ways = self.world.places[place].ways if place in self.world.places else {}
        return self.scene if ways.get(self.world.scene_id, DAY) <= A_SHORT_WALK else None

    @property
    def focus(self) -> str:
        """The place that the table is looking at: the first seated person's, or the party's."""
        world = as_seen_by(self.world, "")
        return world.place_of(next((s for s in world.living if s in self.seats.holders), ""))

    def as_seen_by(self, seat: str) -> "State":
        """Take out of the world what a character, or for a blank the table, has not seen."""
        return replace(self, world=as_seen_by(self.world, seat)) if self.world.unseen else self

    def handout_of(self, seat: str) -> Handout | None:
        return self.campaign.handout(self.world.handouts.get(seat, ""))

    def may_listen(self, seat: str) -> bool:
        """Whether the round may go on without a seat: under free pacing, if it is in no fight."""
        is_adventure = bool(self.world.scene_id) and not self.scene.is_talk
        return self.pacing == "free" and is_adventure and not self.world.foes_of(seat)

    @property
    def level(self) -> int:
        """The level at which a newcomer joins."""
        return max(self.world.level, self.campaign.level if self.campaign.is_scenario else 1)

    @property
    def rounds(self) -> int:
        """The most rounds that this session takes."""
        return self.steering.rounds or self.campaign.rounds

    @property
    def system(self) -> RuleSystem:
        return system_of(self.campaign)

    @property
    def currency(self) -> str:
        return self.campaign.currency or self.system.currency

    def conditions_of(self, who: str) -> list[Condition]:
        """List the conditions that a character or a foe has in this round."""
        now = self.round.number
        plain = (c.condition for c in self.world.conditions if c.who == who and c.until >= now)
        lasting = (c for each in self.world.lasting if each.who == who for c in each.conditions)
        return list(dict.fromkeys((*plain, *lasting)))

    def is_open(self, scene_id: str, challenge: Challenge) -> bool:
        """Whether a challenge has something left to give. An exit can always be taken again."""
        won = challenge.success
        if won.goto or (scene_id, challenge.id) in self.world.won:
            return bool(won.goto)
        if not won.ending and any(
            _is_about(challenge, name) for name in self.world.dead[-MAX_DEAD:]
        ):
            return False
        gives_more = (
            won.clue
            or won.reveal
            or won.heal
            or won.tick
            or won.ending
            or won.dies
            or won.condition
            or won.money
            or won.milestone
        )
        is_given = f"{scene_id}/{challenge.id}" in self.world.item_sources
        return bool(gives_more or not won.item or (self.has_room_for(won.item) and not is_given))

    def has_an_ally_in(self, challenge: Challenge) -> bool:
        people = self.world.people_at(self.world.scene_id)
        return any(each.follows and _is_about(challenge, each.name) for each in people)

    @property
    def is_led_by_people(self) -> bool:
        """Whether a person holds a seat whose character is still standing."""
        sheets = self.world.sheets
        return any(not (seat in sheets and sheets[seat].is_down) for seat in self.seats.holders)

    def ai_limits(self, seat: str) -> AiLimits:
        """Return the limits on an AI that plays this seat in this round."""
        is_stand_in = self.round.turn(seat).stand_in
        return AiLimits(is_stand_in=is_stand_in, is_led_by_people=self.is_led_by_people)

    def has_room_for(self, item: str) -> bool:
        """Whether the party may gain this item.

        There is one of each item, unless it is a consumable or a challenge needs several.
        """
        held, campaign = self.world.count(item), self.campaign
        return not held or held < campaign.max_needed(item) or campaign.consumable(item) is not None

    def lacking(self, challenge: Challenge, seat: str = "") -> tuple[str, ...]:
        """Name the items that a challenge needs and the party, or those with a `seat`, lack."""
        return tuple(
            f"{need.item} ({held}/{need.count})" if need.count > 1 else need.item
            for need in challenge.needs
            if (held := self.world.count(need.item, seat)) < need.count
        )


def _is_about(challenge: Challenge, name: str) -> bool:
    """Whether a challenge's title names this character, or it reveals their secret."""
    called = regex.escape(name.removeprefix("The "))
    pattern = rf"(?i)(?<!\p{{Latin}}){called}(?!\p{{Latin}}|['’]s|の|의)"
    return challenge.success.reveal == name or regex.search(pattern, challenge.title) is not None
