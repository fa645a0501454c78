"""Holds back the end of a round, so that one place is told before the next is shown."""

from collections.abc import Sequence
from itertools import takewhile

from bot.game.session import events as ev
from bot.game.world.changes import Change, Told, Went


def halted_at_the_door(events: Sequence[ev.Event]) -> list[ev.Event]:
    """Cut a round's events where someone sets off for a new place, if much has happened by then."""
    entered = next((each for each in events if isinstance(each, ev.SceneEntered)), None)
    if entered is None:
        return list(events)

    def is_earlier(change: Change) -> bool:
        return not (isinstance(change, Went) and change.to == entered.scene)

    for at, going in enumerate(events[: events.index(entered)]):
        if isinstance(going, ev.Resolved) and not all(map(is_earlier, going.changes)):
            first, second = _parted(going, tuple(takewhile(is_earlier, going.changes)))
            if any(map(_is_worth_telling, before := [*events[:at], *first])):
                return [*before, ev.Halted.model_validate({"rest": (second, *events[at + 1 :])})]
    return list(events)


def _parted(
    going: ev.Resolved, earlier: tuple[Change, ...]
) -> tuple[list[ev.Resolved], ev.Resolved]:
    """Split a step in which something is said or seen before its character leaves."""
    if not any(isinstance(each, Told) for each in earlier):
        return [], going
    later = going.changes[len(earlier) :]
    leaving = ev.Resolved(seat=going.seat, result="done", changes=later, witnesses=going.witnesses)
    return [going.model_copy(update={"changes": earlier})], leaving


def _is_worth_telling(event: ev.Event) -> bool:
    if isinstance(event, ev.Resolved | ev.AutomaticRoll):
        return bool(event.roll) or any(isinstance(each, Told) for each in event.changes)
    return isinstance(event, ev.Revealed | ev.Twisted)
