"""Commands that change a sheet outside the story: `:SAN-2`, and the choices of a new level."""

from dataclasses import dataclass

from bot.errors import UserError
from bot.game.campaign.fields import MAX_NAME_LENGTH
from bot.game.dice import total_of
from bot.game.engine import adjustments
from bot.game.engine.ledger import Ledger
from bot.game.rules import resources
from bot.game.rules.arena import CannotUse
from bot.game.session import events as ev
from bot.game.session.events import Person
from bot.game.world.changes import Change, Remarked, Trained
from bot.store.sessions import HOST
from bot.table.commands.base import Command, Situation, clean_input


@dataclass(frozen=True)
class Adjust(Command):
    """Changes a player's own values as they typed it, in the open. Only the host may raise one."""

    person: Person
    text: str
    is_host: bool = False

    def decide(self, now: Situation) -> list[ev.Event]:
        seat = _seat_with_a_sheet(now, self.person)
        ledger = Ledger(now.state, now.services.dice)
        draw = ledger.draw(f"{seat}/adjusted at {now.state.seq}")
        for word, sign, amount in adjustments.shorthand_in(self.text):
            value = adjustments.value_named(ledger.world.sheets[seat], ledger.system, word)
            rolled = total_of(amount, draw)
            wanted = {"=": rolled, "+": value.now + rolled}.get(sign, value.now - rolled)
            to = wanted if sign == "=" else min(max(wanted, value.legal[0]), value.legal[-1])
            if to > value.now and not (self.is_host or self.person == HOST):
                raise UserError("adjustment-host-only")
            if to == value.now:
                raise UserError("adjustment-same", name=word, now=to)
            changes = tuple(adjustments.setting(ledger.state, seat, value, to))
            ledger.record(ev.Corrected(seat=seat, changes=changes, by_player=True))
            if value.name == resources.SANITY and sign == "-":
                ledger.system.after_shock(ledger, seat, value.now - to, draw)
        return ledger.events


@dataclass(frozen=True)
class LevelUp(Command):
    """Makes one of the choices that a character's level allows, or exchanges a spell."""

    person: Person
    choice: str
    instead_of: str = ""

    def decide(self, now: Situation) -> list[ev.Event]:
        seat, world = _seat_with_a_sheet(now, self.person), now.state.world
        if self.instead_of and world.foes_of(seat):
            raise UserError("levelup-in-a-fight")
        sheet, said = world.sheets[seat], list[Change]()
        for wanted in filter(str.strip, self.choice.replace("、", ",").split(",")):
            wanted = clean_input(wanted, max_length=MAX_NAME_LENGTH)
            try:
                sheet, taken = now.state.system.choose(sheet, wanted, self.instead_of)
            except CannotUse as refusal:
                raise UserError(f"cannot-{refusal.why}", seat=seat, about=refusal.about) from None
            score = sheet.stats.get(taken, 0)
            said.append(
                Remarked(key="set" if score else "chose", who=seat, about=taken, amount=score)
            )
        if not said:
            raise UserError("text-empty")
        if self.instead_of:
            said.append(Remarked(key="gave-up", who=seat, about=self.instead_of))
        changes = (Trained(seat=seat, sheet=sheet, is_earned=False), *said)
        return [ev.Corrected(seat=seat, changes=changes, by_player=True)]


def _seat_with_a_sheet(now: Situation, person: Person) -> str:
    now.require_settled_books()
    seat = now.seat(person)
    if seat not in now.state.world.sheets:
        raise UserError("seat-not-written")
    if seat not in now.state.world.living:
        raise UserError("seat-gone", seat=seat)
    return seat
