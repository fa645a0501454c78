"""The host's corrections in plain words: the referee drafts one, and the host confirms it."""

from dataclasses import dataclass, replace
from zlib import crc32

from bot.agents.guard.flaws import within_lines
from bot.agents.protocols import Case
from bot.errors import UserError
from bot.game.engine.corrections import corrected
from bot.game.engine.rulings import Ruling
from bot.game.engine.transaction import Refused
from bot.game.session import events as ev
from bot.game.session.events import Person
from bot.game.session.state import Phase, State
from bot.presentation.corrections import preview
from bot.table.commands.base import Command, Situation, clean_input
from bot.table.plans import Services
from bot.table.scenes import refereeing

MAX_CORRECTION_LENGTH = 500


@dataclass(frozen=True)
class Trial:
    """What a correction would do to the world as it is now."""

    events: list[ev.Event]
    lines: list[str]

    @property
    def checksum(self) -> int:
        return crc32("\n".join(self.lines).encode())


@dataclass(frozen=True)
class Propose(Command):
    """Stores a drafted correction, in place of any earlier one."""

    proposed: ev.Proposed

    def decide(self, now: Situation) -> list[ev.Event]:
        trial(now.state, self.proposed)
        return [self.proposed]


@dataclass(frozen=True)
class Confirm(Command):
    """Applies the latest proposal, if it still does what the host was shown."""

    proposal_seq: int
    checksum: int

    def decide(self, now: Situation) -> list[ev.Event]:
        now.require_settled_books()
        entry = now.state.steering.proposal
        proposed = entry.event if entry and entry.seq == self.proposal_seq else None
        if not (isinstance(proposed, ev.Proposed) and proposed.text):
            raise UserError("correction-stale")
        if (tried := trial(now.state, proposed)).checksum != self.checksum:
            raise UserError("correction-overtaken")
        return tried.events


async def draft(state: State, services: Services, person: Person, text: str) -> ev.Proposed:
    """Have the referee turn a correction into operations, at the expense of whoever typed it."""
    text = within_lines(clean_input(text, max_length=MAX_CORRECTION_LENGTH), state.house)
    if not services.roles.makes_corrections:
        raise UserError("correction-small-model")
    if state.round.phase is Phase.ENDED:
        raise UserError("table-over")
    if not state.world.scene_id:
        raise UserError("correction-too-early")
    own = replace(services, models=services.models_for(person))
    steps = (await refereeing.ask(state, own, Case("correction", {"": text}))).steps
    possible = tuple(step for step in steps if not step.impossible)
    return ev.Proposed(person=person, text=text, ruling=Ruling(steps=possible))


def trial(state: State, proposed: ev.Proposed) -> Trial:
    """Try a correction against the books, or raise a `UserError` that says why it fails."""
    try:
        events = corrected(state, proposed.ruling)
    except Refused as refusal:
        is_a_spoiler = refusal.about in state.world.dead_unseen
        reason = "unclear" if is_a_spoiler else refusal.reason or "unclear"
        raise UserError("correction-refused", reason=reason, about=refusal.about) from None
    if not (lines := preview(state, events, proposed.text)):
        raise UserError("correction-impossible")
    return Trial(events, lines)
