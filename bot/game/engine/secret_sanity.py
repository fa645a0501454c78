"""Keeps a public sanity roll from giving away what a character has lost in private."""

from bot.game.session import events as ev
from bot.game.session.state import State
from bot.game.world.changes import Shaken

_VEILED = {"is_veiled": True}


def with_sanity_veiled(event: ev.Event, state: State) -> ev.Event:
    """Hide a sanity roll's target, and what is left after any change."""
    if not (
        isinstance(event, ev.Resolved | ev.AutomaticRoll | ev.Corrected) and _has_secrets(state)
    ):
        return event
    changes = (c.model_copy(update=_VEILED) if isinstance(c, Shaken) else c for c in event.changes)
    veiled = event.model_copy(update={"changes": tuple(changes)})
    if isinstance(event, ev.Corrected) or not (event.roll and event.roll.stat == "sanity"):
        return veiled
    return veiled.model_copy(update={"roll": event.roll.model_copy(update=_VEILED)})


def _has_secrets(state: State) -> bool:
    """Secret handouts veil it from the start, so that the veil itself gives nothing away."""
    world = state.world
    return any(each.secret for each in state.campaign.handouts) or any(
        own.sheet and own.sheet.sanity != world.sheets[seat].sanity
        for seat, own in world.unseen.items()
    )
