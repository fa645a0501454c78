"""What is true in the game world. The campaign seeds it, and play changes it.

A session that goes on from another stores its world in its first event, so the fields here and in
`things.py` are a stored format: add to them with defaults, and rename none.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from bot.game.campaign.figures import Npc
from bot.game.world.changes import Afflicted
from bot.game.world.conditions import DISABLING
from bot.game.world.facts import Facts
from bot.game.world.foes import Foe
from bot.game.world.lasting import Lasting
from bot.game.world.sheets import Sheet
from bot.game.world.things import Countdown, Owner, Place, Quest, Resident, Spot, Unseen, Windfall


@dataclass(frozen=True)
class World:
    minutes: int = 0

    # The party
    sheets: Mapping[str, Sheet] = field(default_factory=dict)
    at: Mapping[str, str] = field(default_factory=dict)
    """The id of each player character's place."""
    conditions: tuple[Afflicted, ...] = ()
    lasting: tuple[Lasting, ...] = ()
    """On anyone, foes and people too."""
    windfall: Windfall = field(default_factory=Windfall)
    trained: frozenset[str] = frozenset()
    """Who has improved their sheet in this session."""
    unseen: Mapping[str, Unseen] = field(default_factory=dict)
    handouts: Mapping[str, str] = field(default_factory=dict)
    """The id of each player character's handout."""

    # Things, by id. People and facts are in the order in which they last changed.
    places: Mapping[str, Place] = field(default_factory=dict)
    people: dict[str, Resident] = field(default_factory=dict)
    facts: Facts = field(default_factory=Facts)
    quests: dict[str, Quest] = field(default_factory=dict)
    clocks: Mapping[str, Countdown] = field(default_factory=dict)
    effects: Mapping[str, str] = field(default_factory=dict)
    """What using an item does, by its name."""
    visited: frozenset[str] = frozenset()
    spots: Mapping[str, Spot] = field(default_factory=dict)
    """Where each known place is on the map."""
    trails: tuple[tuple[str, str], ...] = ()
    """The written exits that have been taken. A map shows them, though they are no open ways."""
    dead: tuple[str, ...] = ()
    dead_unseen: frozenset[str] = frozenset()
    """Those of the dead whose death the party has yet to learn of."""
    revealed: tuple[str, ...] = ()
    """The ids of the hidden facts that have come out."""

    # Pictures, by the name of their place or character
    pictured: frozenset[str] = frozenset()
    """Those that the image model has painted, or has refused to."""
    portraits: Mapping[str, str] = field(default_factory=dict)

    # Progress through what an author wrote
    scene_id: str = ""
    """The written scene that someone last entered."""
    won: frozenset[tuple[str, str]] = frozenset()
    """The scene and id of each challenge that has been won."""
    item_sources: frozenset[str] = frozenset()
    """The challenges and foes that have given their item."""
    shown: frozenset[str] = frozenset()
    """The passages that have been shown to anyone."""
    unshaken: frozenset[tuple[str, str]] = frozenset()
    """Each character who has yet to see a visited scene that tests sanity, with that scene."""
    progress_round: int = 0
    """The last round in which the story got anywhere."""

    # Fights
    foes: tuple[Foe, ...] = ()
    """Those who have not been beaten, wherever they are."""
    allies: tuple[Foe, ...] = ()
    """The non-player characters who are fighting on the party's side."""
    initiative: tuple[str, ...] = ()
    initiative_rolls: Mapping[str, int] = field(default_factory=dict)
    zones: Mapping[str, int] = field(default_factory=dict)
    """Where each fighter stands: -1 behind the party, 1 behind its foes, and otherwise between."""
    engaged: frozenset[tuple[str, str]] = frozenset()
    """Who is within reach of whom. Each pair is in it both ways round."""
    beaten: frozenset[tuple[str, str]] = frozenset()
    """The place and name of each foe that will not come back."""
    eluded: tuple[tuple[Foe, int], ...] = ()
    """The foes that the party got away from, each with the round in which it did."""

    @property
    def living(self) -> list[str]:
        """The seats whose characters are neither dead nor insane."""
        return [s for s, sheet in self.sheets.items() if s not in self.dead and sheet.sanity != 0]

    @cached_property
    def occupied(self) -> list[str]:
        """The places that have a living player character, the fullest first."""
        places = [self.at[seat] for seat in self.living or self.sheets if self.at.get(seat)]
        return sorted(dict.fromkeys(places), key=places.count, reverse=True)

    @property
    def here(self) -> str:
        """The place where most of the party is."""
        return self.occupied[0] if self.occupied else self.scene_id

    def place_of(self, name: str) -> str:
        """Return where a character, a person or a foe is. For a blank, that is `here`."""
        if fighter := self.fighter(name):
            return fighter.at
        if name in self.people and name not in self.sheets:
            return self.people[name].at
        return self.at.get(name) or self.here

    def is_in_private(self, seat: str) -> bool:
        """Whether a character has gone off without the others knowing."""
        return seat in self.unseen and bool(self.unseen[seat].at)

    def seats_at(self, place: str) -> list[str]:
        return [seat for seat in self.living if self.at.get(seat) == place]

    def people_at(self, place: str) -> list[Resident]:
        """List the non-player characters at a place, the dead included."""
        return [person for person in self.people.values() if person.at == place]

    def living_at(self, place: str) -> list[Resident]:
        return [person for person in self.people_at(place) if person.name not in self.dead]

    @property
    def level(self) -> int:
        """The party's highest."""
        return max((sheet.level for sheet in self.sheets.values()), default=1)

    def windfall_on(self, day: int) -> Windfall:
        return self.windfall if self.windfall.day == day else Windfall(day)

    @property
    def acquaintances(self) -> list[Npc]:
        """Everyone whom the party has met, in this session or an earlier one."""
        return [person.npc for person in self.people.values() if person.is_met]

    def foes_at(self, place: str) -> list[Foe]:
        return [foe for foe in self.foes if foe.at == place]

    def foes_of(self, seat: str) -> list[Foe]:
        return self.foes_at(self.place_of(seat)) if self.foes else []

    def is_subdued(self, who: str) -> bool:
        """Whether someone is asleep or turned, so that no stray blow should go to them."""
        stops = (each for each in self.lasting_on(who) if DISABLING.intersection(each.conditions))
        return any("harm" in each.ends_on or "unconscious" in each.conditions for each in stops)

    @property
    def is_fighting(self) -> bool:
        return any(foe.at in self.occupied for foe in self.foes)

    def lasting_on(self, who: str) -> list[Lasting]:
        return [each for each in self.lasting if each.who == who]

    def engaged_with(self, who: str) -> list[str]:
        return sorted(other for one, other in self.engaged if one == who)

    def foe(self, name: str) -> Foe | None:
        return next((foe for foe in self.foes if foe.name == name), None)

    def fighter(self, name: str) -> Foe | None:
        """Find a foe or an ally."""
        return next((each for each in (*self.foes, *self.allies) if each.name == name), None)

    @property
    def items(self) -> set[str]:
        """Everything that the party carries."""
        return {item for sheet in self.sheets.values() for item in sheet.items}

    def count(self, item: str, seat: str = "") -> int:
        """Count how many of an item the party carries, or those of it who are with a `seat`."""
        return sum(self.sheets[each].items.count(item) for each in self.company_of(seat))

    def company_of(self, seat: str) -> Iterable[str]:
        """List a character and then those with them, the dead included. A blank is the party."""
        if not seat:
            return self.sheets
        here = self.at.get(seat)
        return [seat, *(s for s in self.sheets if s != seat and self.at.get(s) == here)]

    def goods_of(self, owner: Owner) -> Mapping[str, int]:
        if owner.kind == "seat":
            return Counter(self.sheets[owner.id].items)
        if owner.kind == "world":
            return {}
        return (
            self.people[owner.id].items if owner.kind == "person" else self.places[owner.id].items
        )

    def money_of(self, owner: Owner) -> int:
        if owner.kind == "seat":
            return self.sheets[owner.id].money
        if owner.kind == "world":
            return 0
        return (
            self.people[owner.id].money if owner.kind == "person" else self.places[owner.id].money
        )

    def is_hidden(self, fact_id: str) -> bool:
        fact = self.facts.get(fact_id)
        return fact is not None and fact.is_hidden and bool(fact.text)

    @property
    def running_clocks(self) -> list[Countdown]:
        """The fullest first."""
        running = (clock for clock in self.clocks.values() if not clock.is_over)
        return sorted(running, key=lambda clock: -clock.filled / clock.size)

    @property
    def due_clocks(self) -> list[Countdown]:
        """The clocks that are full, and whose event the referee has yet to play."""
        return [c for c in self.clocks.values() if c.is_full and c.then and not c.is_over]
