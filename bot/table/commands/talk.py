"""Commands to talk, ask and whisper, which do not use up a turn."""

from dataclasses import dataclass
from math import ceil

from bot.errors import UserError
from bot.game.engine.adjustments import shorthand_in
from bot.game.session import events as ev
from bot.game.session.events import Person
from bot.table.commands.base import Command, Situation, clean_input
from bot.table.commands.seats import resume_if_idle
from bot.table.commands.sheets import Adjust

MAX_UNANSWERED = 2
"""How many lines one person may have waiting. Talk has no other throttle."""


@dataclass(frozen=True)
class Say(Command):
    is_personal = True
    person: Person
    text: str
    is_question: bool = False
    is_host: bool = False

    def decide(self, now: Situation) -> list[ev.Event]:
        if shorthand_in(self.text):
            return Adjust(self.person, self.text, self.is_host).decide(now)
        text, seat = now.within_lines(clean_input(self.text)), _seat_to_talk(now, self.person)
        if now.state.world.is_in_private(seat):
            raise UserError("talk-in-private", seat=seat)
        said = ev.Talked(
            seat=seat, person=self.person, is_question=self.is_question, at=now.time, text=text
        )
        return [*resume_if_idle(now.state), said]


@dataclass(frozen=True)
class Whisper(Command):
    is_personal = True
    person: Person
    text: str

    def decide(self, now: Situation) -> list[ev.Event]:
        text, seat = now.within_lines(clean_input(self.text)), _seat_to_talk(now, self.person)
        timing, last = now.services.timing, now.state.talk.last_whispered.get(self.person, 0)
        if timing and (wait := last + timing.cooldown - now.time) > 0:
            raise UserError("talk-cooldown", seconds=ceil(wait))
        whispered = ev.Whispered(seat=seat, person=self.person, at=now.time, text=text)
        return [*resume_if_idle(now.state), whispered]


def _seat_to_talk(now: Situation, person: Person) -> str:
    seat, state = now.seat(person), now.state
    if not resume_if_idle(state):
        now.require_playing()
    if sum(aside.said.person == person for aside in state.talk.unanswered) >= MAX_UNANSWERED:
        raise UserError("talk-unanswered")
    return seat


@dataclass(frozen=True)
class KeepRoll(Command):
    """Notes a `/roll` that everyone has seen, for the replay."""

    person: Person
    text: str

    def decide(self, now: Situation) -> list[ev.Event]:
        seat = now.state.seats.seat_of(self.person) or ""
        return [ev.DiceRolled(person=self.person, seat=seat, text=self.text)]
