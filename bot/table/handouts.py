"""Deals a scenario's handouts, and gives each player the secret part of theirs."""

from collections.abc import Iterator

from bot.game.campaign.fields import revised
from bot.game.campaign.format import Campaign
from bot.game.campaign.scenario import Handout
from bot.game.session import events as ev
from bot.game.session.state import State
from bot.game.world.handouts import with_names
from bot.text.names import is_named


def due(state: State) -> list[ev.Event]:
    """Return the next event that is due, if any, since each deal changes what is free."""
    if not state.campaign.handouts:
        return []
    return [event] if (event := next(_deals(state), None) or next(_secrets(state), None)) else []


def free(state: State) -> list[Handout]:
    return [
        each for each in state.campaign.handouts if each.id not in state.world.handouts.values()
    ]


def meant_for(state: State, seat: str) -> Handout | None:
    """Find the handout that a character has, or that the campaign gives them and is still free."""
    wanted = state.campaign.character(seat).handout
    return state.handout_of(seat) or next((e for e in free(state) if e.id == wanted), None)


def taken(seat: str, handout: Handout) -> ev.HandoutTaken:
    return ev.HandoutTaken(seat=seat, handout=handout.id, text=handout.text)


def with_parts(state: State) -> Campaign:
    """Give the handouts that are left to those who are yet to be written, so that they fit them."""
    spare, campaign = iter(_spare(state)), state.campaign
    cast = (
        revised(each, handout=part.id)
        if not (each.handout or each.name in state.world.sheets) and (part := next(spare, None))
        else each
        for each in campaign.cast
    )
    return revised(campaign, cast=tuple(cast))


def _deals(state: State) -> Iterator[ev.Event]:
    """Yield a person's own handout at once, and the rest as the story starts.

    A character's job may name one. If there are no more than characters, the story needs them all.
    """
    world, holders = state.world, state.seats.holders
    is_starting = not (state.seats.wants_lobby or world.scene_id)
    are_all_needed = is_starting and len(state.campaign.handouts) <= len(state.campaign.cast)
    lacking = (seat for seat in world.living if seat not in world.handouts)
    for seat in sorted(lacking, key=lambda each: each not in holders):
        own = meant_for(state, seat) if is_starting or seat in holders else None
        job = state.campaign.character(seat).job
        called = (each for each in _spare(state) if is_starting and is_named(each.id, job))
        for handout in filter(None, [own, *called, *(_spare(state) if are_all_needed else ())]):
            if seat not in holders or state.seats.may_read(holders[seat].person, handout):
                yield taken(seat, handout)


def _spare(state: State) -> list[Handout]:
    waiting = (each for each in state.campaign.cast if each.name not in state.world.handouts)
    promised = {each.handout for each in (*waiting, *state.seats.nominees.values())}
    promised |= {each.handout for each in state.seats.recruits}
    return [each for each in free(state) if each.id not in promised]


def _secrets(state: State) -> Iterator[ev.Event]:
    for seat, holder in state.seats.holders.items():
        handout, read = state.handout_of(seat), state.seats.secrets_read.get(holder.person, ())
        if handout and handout.secret and handout.id not in read:
            yield ev.SecretRead(
                speaker=state.campaign.gm.name,
                seat=seat,
                person=holder.person,
                handout=handout.id,
                text=with_names(handout.secret, state.world),
            )
