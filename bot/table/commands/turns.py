"""Commands to take a turn.

A `round_seq` is the entry that opened the round for which a button or form was made.
"""

from dataclasses import dataclass

from bot.errors import UserError
from bot.game.engine import pacing
from bot.game.engine.adjustments import shorthand_in
from bot.game.engine.rulings import Ruling, attack, attempt
from bot.game.rules.rolls import Boost
from bot.game.session import events as ev
from bot.game.session.events import Person
from bot.game.session.state import Phase, State
from bot.locales import catalogue
from bot.table.commands.base import Command, Situation, clean_input
from bot.table.commands.seats import resume_if_idle
from bot.table.commands.sheets import Adjust
from bot.table.scenes.discussion import speech_by
from bot.text.normalize import plain

MAX_REVISIONS = 3


@dataclass(frozen=True)
class Act(Command):
    """Declares an action. A second one in the same round revises the first."""

    person: Person
    text: str
    round_seq: int = 0
    boost: Boost | None = None
    is_secret: bool = False

    def decide(self, now: Situation) -> list[ev.Event]:
        if shorthand_in(self.text) and not self.is_secret:
            return Adjust(self.person, self.text).decide(now)
        text = now.within_lines(clean_input(self.text, "action"))
        seat = now.seat(self.person)
        number = plain(text).strip(".。)")
        if number in ("1", "2") and now.state.round.turn(seat).offer:
            return Pick(self.person, int(number) - 1, self.round_seq).decide(now)
        if _is_early(now.state):
            _require_boost(now.state, seat, self.boost)
            kept = ev.Carried(seat=seat, text=text, boost=self.boost, is_secret=self.is_secret)
            return [kept, *resume_if_idle(now.state)]
        # Under free pacing, a round may have gone by while its form was open.
        _seat_to_act(now, self.person, 0 if now.state.may_listen(seat) else self.round_seq)
        if now.state.scene.is_talk and self.is_secret:
            raise UserError("secret-not-now")
        if now.state.round.discussion:
            return [speech_by(now.state, seat, text)]
        return [_declaration(now, seat, text, self.boost, is_secret=self.is_secret)]


@dataclass(frozen=True)
class Choose(Command):
    """Attempts a suggested challenge, by its index in the scene. It needs no referee."""

    person: Person
    index: int
    round_seq: int

    def decide(self, now: Situation) -> list[ev.Event]:
        seat, state = _seat_to_act(now, self.person, self.round_seq), now.state
        scene = state.scene_at(state.focus)
        chosen = scene.challenges[self.index : self.index + 1] if scene else ()
        if not (scene and chosen and state.is_open(scene.id, chosen[0])):
            raise UserError("stale")
        if state.scene_at(state.world.place_of(seat)) != scene:
            raise UserError("seat-elsewhere", seat=seat)
        text = f"*{catalogue(state.campaign.language)('line-chosen', challenge=chosen[0].title)}*"
        return [
            _declaration(now, seat, text),
            ev.Ruled(seat=seat, ruling=attempt(chosen[0].id)),
        ]


@dataclass(frozen=True)
class Pick(Command):
    """Picks one of the readings that the GM has offered of an action, by its index."""

    person: Person
    index: int
    round_seq: int

    def decide(self, now: Situation) -> list[ev.Event]:
        seat = _seat_to_act(now, self.person, self.round_seq)
        offer = now.state.round.turn(seat).offer
        if not (offer and self.index < len(offer.readings)):
            raise UserError("reading-not-offered", seat=seat)
        return [
            offer.action.model_copy(update={"replaces": offer.action_seq}),
            ev.Ruled(seat=seat, ruling=Ruling(steps=offer.readings[self.index].steps)),
        ]


@dataclass(frozen=True)
class Attack(Command):
    """Attacks a suggested foe, by its index in the fight."""

    person: Person
    index: int
    round_seq: int

    def decide(self, now: Situation) -> list[ev.Event]:
        seat, say = (
            _seat_to_act(now, self.person, self.round_seq),
            catalogue(now.state.campaign.language),
        )
        foes = now.state.world.foes_at(now.state.focus)
        if self.index >= len(foes):
            raise UserError("stale")
        if foes[self.index] not in now.state.world.foes_of(seat):
            raise UserError("seat-elsewhere", seat=seat)
        name = foes[self.index].name
        text = f"*{say('line-chosen', challenge=say('approach-attack', name=name))}*"
        return [
            _declaration(now, seat, text),
            ev.Ruled(seat=seat, ruling=attack(name)),
        ]


@dataclass(frozen=True)
class Confess(Command):
    """Tells a character's own secret. For a person's character, no ruling can do that."""

    person: Person
    words: str = ""

    def decide(self, now: Situation) -> list[ev.Event]:
        seat, state = _seat_to_act(now, self.person, 0), now.state
        if not state.world.is_hidden(seat):
            raise UserError("confess-nothing", seat=seat)
        if state.scene.is_talk:
            raise UserError("confess-not-now")
        plainly = f"*{catalogue(state.campaign.language)('line-confesses')}*"
        text = (
            now.within_lines(clean_input(self.words, "action")) if self.words.strip() else plainly
        )
        return [_declaration(now, seat, text), ev.Ruled(seat=seat, ruling=Ruling(confesses=True))]


@dataclass(frozen=True)
class Pass(Command):
    person: Person
    round_seq: int = 0

    def decide(self, now: Situation) -> list[ev.Event]:
        seat = _seat_to_act(now, self.person, self.round_seq)
        if now.state.round.turn(seat).taken:
            raise UserError("turn-taken", seat=seat)
        return [ev.Passed(seat=seat)]


@dataclass(frozen=True)
class Consent(Command):
    """Allows or refuses an attack on a person's character.

    `seen` is the newest action that the button asked about, so a later one has to ask again.
    """

    person: Person
    seen: int
    allowed: bool

    def decide(self, now: Situation) -> list[ev.Event]:
        asked = [
            t.asking
            for t in now.state.round.turns.values()
            if t.asking and t.action_seq <= self.seen
        ]
        if not asked:
            raise UserError("stale")
        if not (
            mine := [each for each in asked if each.target == now.state.seats.seat_of(self.person)]
        ):
            raise UserError("consent-not-yours", seat=asked[0].target)
        return [ev.ConsentAnswered(seat=mine[0].seat, allowed=self.allowed)]


@dataclass(frozen=True)
class AskAgain(Command):
    """Calls on everyone who is awaited once more, with a fresh deadline."""

    def decide(self, now: Situation) -> list[ev.Event]:
        return [] if now.state.paused else asked_again(now)


def asked_again(now: Situation) -> list[ev.Event]:
    state, services = now.state, now.services
    events: list[ev.Event] = []
    if state.seats.lobby:
        events.append(ev.LobbyOpened(deadline=services.lobby_deadline(state)))
    for seat, turn in state.round.turns.items():
        if turn.awaited and (turn.deadline or turn.awaited <= now.delivered):
            events.append(services.ask(state, seat))
        if turn.asking:
            events.append(turn.asking.model_copy(update={"deadline": services.deadline(state)}))
    return events


def _is_early(state: State) -> bool:
    """Whether an action has come between two freely paced rounds, and is kept for the next."""
    now, is_halted = state.round, state.paused and not state.paused.idle
    is_open = now.phase is Phase.DECLARE and not pacing.is_interlude(state)
    is_between = now.number > 0 and not (is_open or now.conclusion)
    return state.pacing == "free" and is_between and not (is_halted or state.scene.is_talk)


def _seat_to_act(now: Situation, person: Person, round_seq: int) -> str:
    seat, state = now.seat(person), now.state
    # When the model fails while someone is typing, their action can wait in the log.
    if not (state.paused and state.paused.text):
        now.require_playing()
    if round_seq not in (0, state.round.opened_seq):
        raise UserError("stale")
    if state.round.phase is not Phase.DECLARE:
        raise UserError("turn-in-lobby" if state.seats.lobby else "turn-not-open")
    if state.scene.is_talk and not state.round.turn(seat).awaited:
        raise UserError("floor-not-yours")
    return seat


def _require_boost(state: State, seat: str, boost: Boost | None) -> None:
    if boost and boost not in state.system.boosts:
        raise UserError(f"boost-no-{boost}", rules=state.campaign.rules)
    if boost == "luck" and not state.world.sheets[seat].luck:
        raise UserError("boost-out-of-luck")


def _declaration(
    now: Situation, seat: str, text: str, boost: Boost | None = None, *, is_secret: bool = False
) -> ev.Declared:
    """Whatever a character does while they are away in private is secret too."""
    turn, is_secret = now.state.round.turn(seat), is_secret or now.state.world.is_in_private(seat)
    _require_boost(now.state, seat, boost)
    is_the_same = turn.action and (turn.action.text, turn.action.boost) == (text, boost)
    if is_the_same and turn.is_secret == is_secret:
        raise UserError("action-repeated")
    if turn.revisions >= MAX_REVISIONS:
        raise UserError("action-revised-enough", max=MAX_REVISIONS)
    return ev.Declared(
        seat=seat,
        text=text,
        by_person=True,
        replaces=turn.action_seq,
        boost=boost,
        is_secret=is_secret,
    )
