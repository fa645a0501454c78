"""One branch of a ruling while it is being applied. It goes into the books whole, or not at all."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass

from bot.game.campaign.format import Effects
from bot.game.campaign.scenario import Passage
from bot.game.copying import replace
from bot.game.dice import Draw
from bot.game.engine import leaks
from bot.game.engine.ai_limits import AiLimits
from bot.game.engine.results import Conclusion, Reason, Result
from bot.game.session.state import State
from bot.game.world import lookup
from bot.game.world.calendar import minutes_to, moment
from bot.game.world.changes import Change, ClockSet, FactNoted, PersonDescribed, Went
from bot.game.world.state import World
from bot.game.world.things import Owner
from bot.game.world.updates import with_change


@dataclass(frozen=True)
class Actor:
    """Whose ruling is being applied, which decides what it may do."""

    seat: str = ""
    """Blank for the world's own moves, and for the host."""
    ai: AiLimits | None = None
    is_talk: bool = False
    """They only speak, outside their turn, so they go nowhere and lay hands on nobody."""
    is_secret: bool = False
    """Nobody else is to learn of what they do, as far as it can be hidden."""
    is_world: bool = False
    """The world acts. If there is a `seat`, it acts on that character, who may roll to resist."""
    is_host: bool = False
    """The host corrects the books, and no limit but sense applies."""
    at: str = ""
    """Where the world acts, if that is not where the table is looking."""
    was_asked: bool = False
    """Whether a person has called on this AI, and so will wait for it."""
    was_carried: bool = False
    """Someone has led them off in this round and is still with them, so their own going is moot."""
    consent: bool | None = None
    consent_of: str = ""


class Refused(Exception):
    """The books do not allow a branch."""

    def __init__(self, reason: Reason | None, about: str = "", result: Result = "blocked") -> None:
        self.reason, self.about, self.result = reason, about, result


class NeedsHardCheck(Refused):
    """An author has put this behind a challenge, and only a hard check is another way to it."""

    def __init__(self) -> None:
        super().__init__("written")


class NeedsConsent(Refused):
    def __init__(self, seat: str) -> None:
        super().__init__(None, seat, "refused")


class LeftToPeople(Refused):
    """An AI has gone for what is for the people at the table to decide."""

    def __init__(self) -> None:
        super().__init__(None, result="deferred")


class Transaction:
    def __init__(
        self,
        state: State,
        actor: Actor,
        draw: Draw,
        *,
        is_earned: bool = False,
        before: World | None = None,
    ) -> None:
        self.state, self.actor, self.draw = state, actor, draw
        self.before = before or state.world
        """The world as the round found it."""
        self.is_earned = is_earned or actor.is_host
        """Whether a hard check has been passed."""
        self.shown: list[Change] = []
        self.hidden: list[Change] = []
        self.hidden_last: list[Change] = []
        """Hidden changes that override a shown one, and so are recorded after it."""
        self.confided: list[tuple[str, str]] = []
        """Each seat that is told something in private, and what."""
        self.listeners: tuple[str, ...] = ()
        """The characters who alone hear what is told, unless an operation names others."""
        self.audience: tuple[str, ...] = ()
        """The characters who alone see the whole step, if it is a private one."""
        self.passages: list[tuple[Passage, tuple[str, ...]]] = []
        """What is shown word for word, and to whom if not to all."""
        self.reveals: list[str] = []
        self.frights: list[tuple[str, str]] = []
        """Each seat that has to roll for sanity, and what it may lose."""
        self.harm_done: dict[str, int] = {}
        self.minutes = self.minutes_before = 0
        """How long this takes, and how long the actor had already taken in the round."""
        self.resting: set[str] = set()
        """Those who share the rest that has just been taken."""
        self.waited: set[int] = set()
        """The minutes that others have been seen to wait in this round, which pass only once."""
        self.rested: set[tuple[str, bool]] = set()
        """Who has rested in this round, and whether it was long. Two who say so share one rest."""
        self.exit: Effects | None = None
        self.conclusion: Conclusion | None = None

    @property
    def world(self) -> World:
        return self.state.world

    @property
    def place(self) -> str:
        """Where the actor now is. The world and the host act where the table is looking."""
        return (
            self.world.place_of(self.actor.seat)
            if self.actor.seat
            else self.actor.at or self.state.focus
        )

    @property
    def now(self) -> int:
        """The story's minute, with the time that this round has taken so far."""
        return self.world.minutes + self.minutes_before + self.minutes

    def minutes_until(self, hour: str) -> int | None:
        return minutes_to(hour, moment(self.now, self.state.campaign.hour))

    @property
    def is_everywhere(self) -> bool:
        """Whether it can reach those who are not with the party."""
        return self.actor.is_world or self.actor.is_host

    def show(self, *changes: Change) -> None:
        for each in self.hidden_last[:]:
            if _overlaps(each, changes):
                self.hidden_last.remove(each)
                self.hidden.append(each)
        self._apply(changes, self.hidden if self.listeners and not self.audience else self.shown)

    def hide(self, *changes: Change) -> None:
        for each in changes:
            self._apply([each], self.hidden_last if _overlaps(each, self.shown) else self.hidden)

    def if_allowed(self, extras: Callable[["Transaction"], None]) -> None:
        """Apply something more, unless the books refuse it. What is already here then stands."""
        saved = {
            k: copy(v) if isinstance(v, list | dict | set) else v for k, v in vars(self).items()
        }
        try:
            extras(self)
        except Refused:
            vars(self).update(saved)

    @property
    def _new_facts(self) -> list[str]:
        return [each.fact.id for each in (*self.hidden, *self.shown) if isinstance(each, FactNoted)]

    def fit(self, text: str, to: Sequence[str] = ()) -> str:
        """Return a text of the referee's, or a blank if its listeners may not have it."""
        is_unfit = (
            text
            and not self.actor.is_host
            and leaks.is_unfit(
                text,
                self.state,
                shown=self.reveals,
                to=to or self.listeners,
                new_facts=self._new_facts,
            )
        )
        return "" if is_unfit else text

    def new_name(self, name: str) -> str:
        """Return the name for a new person or place, or refuse it."""
        is_unfit = not self.actor.is_host and leaks.is_unfit_name(
            name, self.state, shown=self.reveals
        )
        if is_unfit or not any(map(str.isalnum, name)):
            raise Refused("unclear")
        return name

    def someone(self, wanted: str) -> str:
        """Find a player character, a foe or a person by name, or refuse."""
        world = self.world
        fighters = [each.name for each in (*world.foes, *world.allies) if each.at == self.place]
        found = (
            lookup.exactly(world, wanted)
            or lookup.seat_shortened_to(world, wanted)
            or lookup.among(wanted, fighters)
            or lookup.person_named(world, wanted, self.place)
            or lookup.among(wanted, [each.name for each in world.people_at(self.place)])
            or lookup.seat_named(world, wanted)
        )
        if not found:
            raise Refused("unclear")
        return found

    def present(self, wanted: str, *, or_dead: bool = False) -> str:
        """Find someone who can be touched, or refuse."""
        name, world = self.someone(wanted), self.world
        is_known = name not in world.people or world.people[name].is_met
        within_reach = [self.place, *(world.occupied if self.actor.is_world else ())]
        if not self.actor.is_host and world.place_of(name) not in within_reach:
            raise Refused("absent", name) if is_known else Refused("unclear")
        if name in world.dead and not or_dead:
            raise Refused("dead", name)
        return name

    def all_present(self, who: Sequence[str]) -> list[str]:
        """Find those whom an operation lists. With none listed, it means the actor."""
        if not (who or self.actor.seat):
            return self.world.seats_at(self.place)
        return list(dict.fromkeys(map(self.present, who or [self.actor.seat])))

    def seats_told(self, to: Sequence[str]) -> tuple[str, ...]:
        """Find the player characters to whom something is private, or none if it is not.

        What is meant for non-player characters alone is known to the actor, and is never public.
        """
        if not to:
            return self.listeners
        names = list(dict.fromkeys(map(self.someone, to)))
        seats = [name for name in names if name in self.world.sheets] or [self.actor.seat]
        if not all(seats):
            raise Refused("unclear")
        is_for_all = set(seats) >= set(self.world.living) and not self.audience
        return () if is_for_all else tuple(seats)

    def owner(self, wanted: str) -> Owner:
        """Find who or what gives or takes. A blank is the world."""
        world = self.world
        if not wanted:
            return Owner()
        place = lookup.place_named(world, wanted, self.place, may_be_far=self.actor.is_host)
        place = "" if place and lookup.exactly(world, wanted) else place
        if place and (place == self.place or self.actor.is_host):
            return Owner("place", place, world.places[place].name)
        name = self.present(wanted, or_dead=True)
        if name in world.sheets:
            return Owner("seat", name, name)
        return Owner("person", name, name) if name in world.people else Owner(name=name)

    def impose_on(self, seat: str) -> None:
        """Refuse to harm or rob another player character, unless that is allowed."""
        actor = self.actor
        if seat == actor.seat or seat not in self.world.living or self.is_everywhere:
            return
        if actor.ai and not actor.ai.may_decide_fates:
            raise LeftToPeople
        has_agreed = actor.consent and actor.consent_of == seat
        is_theirs = seat in self.state.seats.holders or seat in self.state.seats.reserved
        if is_theirs and not has_agreed:
            raise NeedsConsent(seat)

    def _apply(self, changes: Iterable[Change], into: list[Change]) -> None:
        for change in changes:
            world = with_change(self.world, change, self.state.campaign, self.state.round.number)
            self.state = replace(self.state, world=world)
            into.append(change)


def _overlaps(change: Change, others: Iterable[Change]) -> bool:
    """Whether a change sets something that one of the others sets, so that their order matters."""
    subjects = _subjects(change)
    return bool(subjects) and any(subjects & _subjects(each) for each in others)


def _subjects(change: Change) -> set[str]:
    match change:
        case Went(who=who):
            return set(who)
        case PersonDescribed(npc=npc):
            return {npc.name}
        case ClockSet(clock=clock):
            return {clock.id}
    return set()
