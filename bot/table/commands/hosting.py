"""The host's commands, and the X-card. The front end decides who may send them."""

from dataclasses import dataclass, field
from typing import Literal

from bot.errors import UserError
from bot.game.campaign.fields import MAX_NAME_LENGTH
from bot.game.engine import adjustments
from bot.game.rules.fifth.tables import SPELLS
from bot.game.rules.names import same_term
from bot.game.session import events as ev
from bot.game.session import undo
from bot.game.session.events import Person
from bot.game.session.fold import extend
from bot.game.session.house_rules import HouseRules
from bot.game.session.sequels import is_to_be_continued
from bot.game.session.state import State
from bot.game.world.changes import Change, Remarked, Trained
from bot.table import side_jobs
from bot.table.commands.base import Command, Situation, clean_input, seat_named
from bot.table.commands.turns import AskAgain, asked_again
from bot.table.timing import Timing

MAX_DIRECTION_LENGTH, MAX_TOPIC_LENGTH = 300, 100


@dataclass(frozen=True)
class Pause(Command):
    fault: str = ""
    """The reason to show, if a failure and not a person paused the table."""

    def decide(self, now: Situation) -> list[ev.Event]:
        if now.state.paused:
            raise UserError("table-already-paused")
        return [ev.Paused(text=self.fault)]


@dataclass(frozen=True)
class Resume(Command):
    def decide(self, now: Situation) -> list[ev.Event]:
        if not now.state.paused:
            raise UserError("table-not-paused")
        return [ev.Resumed(), *asked_again(now)]


@dataclass(frozen=True)
class Recover(Command):
    """Goes on after a restart: renews every deadline, and resumes a table that a fault paused."""

    def decide(self, now: Situation) -> list[ev.Event]:
        paused = now.state.paused
        is_a_fault = paused and paused.text and not paused.until
        return (Resume() if is_a_fault else AskAgain()).decide(now)


@dataclass(frozen=True)
class SetHouseRules(Command):
    rules: HouseRules

    def decide(self, now: Situation) -> list[ev.Event]:
        return [] if self.rules == now.state.house else [ev.HouseRuled(rules=self.rules)]


@dataclass(frozen=True)
class End(Command):
    def decide(self, now: Situation) -> list[ev.Event]:
        state, _ = extend(now.state, rest := now.state.round.held_back)
        speaker, goes_on = state.campaign.gm.name, is_to_be_continued(state)
        return [*rest, ev.Ended(speaker=speaker, outcome="stopped", goes_on=goes_on)]


@dataclass(frozen=True)
class Start(Command):
    def decide(self, now: Situation) -> list[ev.Event]:
        if not now.state.seats.wants_lobby:
            raise UserError("stale")
        return [ev.LobbyClosed()]


@dataclass(frozen=True)
class Skip(Command):
    """Ends whatever the table is waiting for, as if its time were up."""

    def decide(self, now: Situation) -> list[ev.Event]:
        state = now.state
        now.require_playing()
        events: list[ev.Event] = [ev.LobbyClosed()] if state.seats.wants_lobby else []
        for seat, turn in state.round.turns.items():
            if turn.awaited and state.may_listen(seat):
                events.append(ev.Listened(seat=seat))
            elif turn.awaited:
                events.append(ev.Missed(seat=seat, skipped=True))
            events += [ev.ConsentAnswered(seat=seat, allowed=False)] if turn.asking else []
        if (
            state.round.discussion
            and state.round.discussion.result
            and not state.round.discussion.is_polled
        ):
            events.append(ev.VotesClosed())
        if not events and state.spectators.ballot and not state.spectators.twists:
            events.append(side_jobs.winner(state.spectators.ballot))
        if not events:
            raise UserError("skip-nothing")
        return events


@dataclass(frozen=True)
class Unseat(Command):
    """Removes a seat's holder, or frees a seat that is reserved."""

    seat: str

    def decide(self, now: Situation) -> list[ev.Event]:
        state, seat = now.state, seat_named(self.seat, now.state.campaign.names)
        if seat not in state.seats.holders and not state.seats.reserver(seat, now.time):
            raise UserError("seat-empty", seat=seat)
        until = (
            now.services.deadline(state, Timing.reservation)
            if seat in state.seats.holders
            else None
        )
        return [ev.Unseated(seat=seat, barred_until=until)]


@dataclass(frozen=True)
class Direct(Command):
    text: str
    person: Person = 0

    def decide(self, now: Situation) -> list[ev.Event]:
        return [
            ev.Directed(
                person=self.person, text=clean_input(self.text, max_length=MAX_DIRECTION_LENGTH)
            )
        ]


@dataclass(frozen=True)
class Correct(Command):
    seat: str
    hit_points: int | None = None
    gives: str | None = None
    takes: str | None = None
    stats: dict[str, int] = field(default_factory=dict)
    """Any of the sheet's values, by name."""
    spell: str = ""
    """One to add to their list or, if it is there, to take off."""

    def decide(self, now: Situation) -> list[ev.Event]:
        now.require_settled_books()
        seat = seat_named(self.seat, list(now.state.world.sheets))
        sheet = now.state.world.sheets[seat]
        if self.hit_points is None and not (self.gives or self.takes or self.stats or self.spell):
            raise UserError("correction-empty")
        if seat not in now.state.world.living:
            raise UserError("seat-gone", seat=seat)
        if self.hit_points is not None and not 0 <= self.hit_points <= sheet.max_hit_points:
            raise UserError("correction-out-of-range", max=sheet.max_hit_points)
        gives = self._canonical_item(
            self.gives, now.state.campaign.plot_items() | now.state.world.items
        )
        takes = self._canonical_item(self.takes, set(sheet.items))
        if gives in now.state.campaign.plot_items() and not now.state.has_room_for(gives):
            raise UserError("correction-item-held", item=gives)
        if takes and takes not in sheet.items:
            raise UserError("correction-item-lacking", seat=seat, item=takes)
        stats, changes = self._numbers(now.state, seat)
        return [
            ev.Corrected(
                seat=seat,
                hit_points=self.hit_points,
                gives=gives,
                takes=takes,
                stats=stats,
                changes=(*changes, *self._spells(now.state, seat)),
            )
        ]

    def _numbers(self, state: State, seat: str) -> tuple[dict[str, int], list[Change]]:
        """Sort the values into stats, which the event holds by name, and changes for the rest."""
        stats, changes = {}, []
        for word, to in self.stats.items():
            value = adjustments.value_named(state.world.sheets[seat], state.system, word)
            own = adjustments.setting(state, seat, value, to)
            if value.name in state.system.stats:
                stats[value.name] = to
            else:
                changes += own
        return stats, changes

    def _spells(self, state: State, seat: str) -> list[Change]:
        if not self.spell:
            return []
        if self.stats:
            raise UserError("correction-one-at-a-time")
        if not (build := (sheet := state.world.sheets[seat]).build):
            raise UserError("correction-no-spells")
        name = clean_input(self.spell, max_length=MAX_NAME_LENGTH)
        had = same_term(name, build.spells)
        name = had or same_term(name, SPELLS.names) or name
        spells = tuple(each for each in (*build.spells, name) if each != had)
        sheet = sheet.model_copy(update={"build": build.model_copy(update={"spells": spells})})
        said = Remarked(key="gave-up" if had else "chose", who=seat, about=name)
        return [Trained(seat=seat, sheet=sheet, is_earned=False), said]

    @staticmethod
    def _canonical_item(item: str | None, known: set[str]) -> str:
        """Spell an item as the campaign does, so that challenges that need it accept it."""
        name = clean_input(item, max_length=MAX_NAME_LENGTH) if item else ""
        return next((each for each in known if each.casefold() == name.casefold()), name)


@dataclass(frozen=True)
class Rewind(Command):
    """Goes back to before the last round, or to just after its dice.

    It takes back only the latest speech, exchange of talk or correction in plain words, if that is
    the last thing to happen.
    """

    reads_log = True
    reason: Literal["undo", "retell"]

    def decide(self, now: Situation) -> list[ev.Event]:
        if now.state.rewound_seq > now.delivered:
            raise UserError("rewind-under-way")
        is_undone = self.reason == "undo"
        line = undo.last_exchange(now.log, now.delivered) if is_undone else None
        start = undo.last_correction(now.log) if is_undone else None
        if start and (start > now.delivered or not line):
            keeps = _unheard_talk(now, start)
            return [
                ev.Rewound(to=start - 1, keeps=keeps, reason="correction"),
                *_carried(now, start),
            ]
        if speech := undo.last_speech(now.log, now.delivered):
            return [self._to(now, speech - 1)]
        if line:
            rolled, keeps = undo.without_exchange(now.log, line)
            rewound = ev.Rewound(to=line - 1, keeps=keeps, reason="undo", is_of_talk=True)
            return [rewound, *_carried(now, rolled)]
        if not (roll := undo.last_roll(now.log, now.delivered)):
            raise UserError("rewind-nothing")
        opened, settled = roll
        if is_undone:
            return [self._to(now, undo.last_choice(now.log, opened) - 1)]
        to, results = undo.before_the_telling(now.log, settled)
        meanwhile = (e.seq for e in now.log if to < e.seq < settled and undo.is_talk(e.event))
        keeps = (*meanwhile, *results, *undo.talk_after(now.log, settled))
        return [ev.Rewound(to=to, keeps=keeps, reason="retell"), *_carried(now, to)]

    def _to(self, now: Situation, to: int) -> ev.Rewound:
        """Build the rewind. A retelling changes nothing that happened, so it keeps all the talk."""
        is_retold = self.reason == "retell"
        keeps = undo.talk_after(now.log, to) if is_retold else _unheard_talk(now, to)
        return ev.Rewound(to=to, keeps=keeps, reason=self.reason)


@dataclass(frozen=True)
class XCard(Command):
    """Takes back the latest narration or speech, and names a topic to avoid.

    It carries no person, so the log cannot say who played it. It is never refused for its topic.
    """

    reads_log = True
    topic: str = ""

    def decide(self, now: Situation) -> list[ev.Event]:
        roll = undo.last_roll(now.log, now.delivered)
        settled = roll[1] if roll else undo.opening_ends(now.log)
        to, results = undo.before_the_telling(now.log, settled)
        if speech := undo.last_speech(now.log, now.delivered, even_if_settled=True):
            to, settled, results = speech - 1, speech - 1, ()
        topic = " ".join(self.topic.split())[:MAX_TOPIC_LENGTH]
        also = (*undo.fresh_twists(now.log, settled), *undo.fresh_pictures(now.log))
        keeps = (*results, *_unheard_talk(now, to))
        rewound = ev.Rewound(to=to, also=also, keeps=keeps, reason="xcard")
        # If the newest thing to read is a person's action, that may be what the card is about.
        return [
            ev.XCardPlayed(text=topic),
            rewound,
            *_carried(now, to, but=now.state.story.last_turn_seq),
        ]


def _unheard_talk(now: Situation, to: int) -> tuple[int, ...]:
    """Find the talk that has yet to be posted, which a rewind keeps and has answered again."""
    unheard = undo.talk_after(now.log, max(to, now.delivered))
    return tuple(e.seq for e in now.log if e.seq in unheard and isinstance(e.event, ev.Talked))


def _carried(now: Situation, to: int, but: int = 0) -> list[ev.Event]:
    """Carry people's turns over a rewind, so that they need not act again."""
    return [
        ev.Carried(
            seat=seat,
            text=entry.event.text,
            boost=getattr(entry.event, "boost", None),
            is_secret=getattr(entry.event, "is_secret", False),
        )
        for seat, entry in undo.turns_taken(now.log, to).items()
        if seat in now.state.seats.holders and entry.seq != but
    ]
