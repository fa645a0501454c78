"""A round while it is being resolved: the events so far, the state after them, and the dice."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from bot.game.campaign.format import Effects
from bot.game.dice import Draw
from bot.game.engine.combatants import fighter
from bot.game.engine.effects import harm_in, wounding
from bot.game.engine.results import Conclusion
from bot.game.engine.rulings import Step
from bot.game.engine.secret_sanity import with_sanity_veiled
from bot.game.rules.arena import Report
from bot.game.rules.rolls import Boost, Roll
from bot.game.session import events as ev
from bot.game.session.fold import extend
from bot.game.session.state import State
from bot.game.world.calendar import moment
from bot.game.world.changes import Afflicted, Change
from bot.game.world.conditions import DISABLING, Condition, edge_from
from bot.game.world.foes import Foe
from bot.game.world.state import World

Dice = Callable[[int, int, str], Draw]
"""Gives the dice for a seed, a round and whoever rolls."""

MAX_WITNESSES = 8


class FirstTurn(NamedTuple):
    """What is left of an action that has started a fight, and how many help with it."""

    steps: tuple[Step, ...]
    helpers: int


class Ledger:
    """It is also the `Arena` in which the rule system plays its part."""

    def __init__(self, state: State, dice: Dice, aside: int = 0) -> None:
        """`aside` is the entry of the talk that is being resolved, if it is not a round."""
        self.state, self.system = state, state.system
        self.before = state.world
        self.events: list[ev.Event] = []
        self.have_acted: set[str] = set()
        self.used: Counter[tuple[str, str]] = Counter()
        self.have_struck: set[str] = set()
        """Each character has one attack in a round, however many steps they take."""
        self.rested: set[tuple[str, bool]] = set()
        self.waited: set[tuple[str, int]] = set()
        """Each seat that the table has seen wait, and for how many minutes."""
        self.exit: Effects | None = None
        """The written exit that has been taken."""
        self.conclusion: Conclusion | None = None
        """The ending that the referee has ruled."""
        self.postponed: dict[str, FirstTurn] | None = None
        """The steps that wait for a new fight's initiative, or None if none have to."""
        self.minutes: Counter[str] = Counter()
        """How long each character has taken."""
        self._audience: tuple[str, ...] = ()
        self._dice, self._aside = dice, aside
        self._draws: dict[str, Draw] = {}

    def record(self, event: ev.Event) -> None:
        """Add an event to the round, and fold it into the state."""
        self._enter(self._for_its_audience(event))
        for who, harm in harm_in(getattr(event, "changes", ())).items():
            self.system.after_harm(self, who, harm)

    def record_blind(self, roll: ev.Resolved | ev.AutomaticRoll) -> None:
        """Keep a roll that nobody is shown until the secrets are opened."""
        self._enter(ev.Concealed(to=(), event=roll))

    @contextmanager
    def concealing(self, to: tuple[str, ...]) -> Iterator[None]:
        """Show what is recorded meanwhile only to these characters or, with none, to everyone."""
        outer, self._audience = self._audience, to
        try:
            yield
        finally:
            self._audience = outer

    def _for_its_audience(self, event: ev.Event) -> ev.Event:
        if self._audience and isinstance(event, ev.Concealable):
            return ev.Concealed(to=self._audience, event=event)
        if self._audience and isinstance(event, ev.Noted):
            return event.model_copy(update={"to": self._audience})
        return with_sanity_veiled(event, self.state)

    def _enter(self, event: ev.Event) -> None:
        if self._aside and isinstance(event, ev.MayAnswerTalk):
            event = event.model_copy(update={"aside": self._aside})
        self.events.append(event)
        self.state, _ = extend(self.state, [event])

    @contextmanager
    def supposing(self, state: State) -> Iterator[None]:
        """Let the rules look at a state that has not been recorded yet."""
        recorded, self.state = self.state, state
        try:
            yield
        finally:
            self.state = recorded

    @property
    def world(self) -> World:
        return self.state.world

    @property
    def round_number(self) -> int:
        return self.state.round.number

    @property
    def now(self) -> int:
        return self.before.minutes + max(self.minutes.values(), default=0)

    @property
    def day(self) -> int:
        return moment(self.now, self.state.campaign.hour).day

    def conditions_of(self, who: str) -> list[Condition]:
        return self.state.conditions_of(who)

    def is_a_persons(self, seat: str) -> bool:
        return seat in self.state.seats.holders or seat in self.state.seats.reserved

    def body(self, name: str) -> Foe:
        return self.world.fighter(name) or fighter(self.world.people[name], self.state.campaign)

    def wounding(self, name: str, harm: int, by: str = "") -> list[Change]:
        return list(wounding(self.state, name, harm, by))

    def report(self, report: Report) -> None:
        is_a_foes = report.test != "attack" and self._is_against_the_party(report.who)
        self.record_witnessed(ev.AutomaticRoll(**vars(report), is_a_foes=is_a_foes))

    def note(self, *changes: Change) -> None:
        if changes:
            self.record(ev.Noted(changes=changes))

    def _is_against_the_party(self, who: str) -> bool:
        is_with_it = (own := self.world.fighter(who)) is not None and own.is_ally
        return not (who in self.world.sheets or is_with_it)

    def draw(self, who: str) -> Draw:
        """Return someone's own dice for the round, so that no choice changes another's roll."""
        if who not in self._draws:
            key = f"{who}/talk {self.state.talk.exchanges}" if self._aside else who
            self._draws[who] = self._dice(self.state.seed, self.state.round.number, key)
        return self._draws[who]

    def witnesses(self, *who: str) -> tuple[str, ...]:
        """Name everyone who is with these characters. A blank is anywhere that the party is."""
        world = self.state.as_seen_by(who[0] if who else "").world
        places = {*map(world.place_of, who)} if all(who) else set(world.occupied)
        seats = (seat for seat in world.living if world.at.get(seat) in places)
        people = [p.name for p in world.people.values() if p.at in places]
        return (*seats, *(name for name in people[-MAX_WITNESSES:] if name not in world.dead))

    def record_witnessed(self, event: ev.AutomaticRoll) -> None:
        """Record a roll as seen by everyone who is with the one who makes it."""
        self.record(event.model_copy(update={"witnesses": self.witnesses(event.who)}))

    def reveal(self, fact_id: str, to: str = "") -> None:
        """Record that a hidden fact comes out where a character is, unless it already has."""
        if self.state.world.is_hidden(fact_id):
            fact, heard = self.state.world.facts[fact_id], self.witnesses(to)
            self.record(
                ev.Revealed(
                    secret=fact.id,
                    keeper=fact.keeper,
                    text=fact.text,
                    is_clue=fact.is_clue,
                    witnesses=heard,
                )
            )

    def stun(self, who: str) -> Afflicted:
        until = self.state.round.number + (who in self.have_acted)
        return Afflicted(who=who, condition="stunned", until=until)

    def is_able(self, who: str) -> bool:
        world = self.world
        is_up = not world.sheets[who].is_down if who in world.sheets else bool(world.fighter(who))
        return is_up and DISABLING.isdisjoint(self.conditions_of(who))

    def edge(self, who: str, helpers: int = 0) -> int:
        """Return how much helpers and conditions help a roll, or if negative hinder it."""
        return helpers + edge_from(self.state.conditions_of(who)) + self.footing(who)

    def footing(self, who: str) -> int:
        scene = self.state.campaign.find_scene(self.world.place_of(who))
        return -1 if scene and scene.hinders else 0

    def roll_with_boost(self, seat: str, throw: Callable[[], Roll], boost: Boost | None) -> Roll:
        """Roll, and apply the player's boost if the roll fails."""
        roll = throw()
        if roll.passes or boost is None or boost not in self.system.boosts:
            return roll
        return self.system.apply_boost(self.state.world.sheets[seat], roll, boost, throw)

    def test_sanity(self, seats: Iterable[str], loss: str) -> None:
        """Roll sanity for each seat. `loss` is a success's cost and a failure's, as in `0/1d4`."""
        for seat in seats if loss else ():
            self.system.test_sanity(self, seat, loss)
