"""Taking back part of a story. The log keeps every entry, and a `Rewound` says which stand."""

from collections.abc import Sequence

from bot.game import events as ev
from bot.game.events import Entry


def standing(entries: Sequence[Entry]) -> list[Entry]:
    kept: list[Entry] = []
    for entry in entries:
        if isinstance(rewound := entry.event, ev.Rewound):
            kept = [each for each in kept if not takes_back(rewound, each)]
        kept.append(entry)
    return kept


def takes_back(rewound: ev.Rewound, entry: Entry) -> bool:
    """Telling a round again is no reason to lose the host's corrections, but undoing it is."""
    survives = entry.event.lasting or (
        isinstance(entry.event, ev.Corrected) and rewound.reason != "undo"
    )
    return entry.seq > rewound.to and not survives


def last_roll(entries: Sequence[Entry], seen: int) -> tuple[int, int] | None:
    """The entries that opened and settled the last round whose dice people have seen.

    A table can be a turn ahead of its readers, and they mean what is in front of them.
    """
    found, opened, is_seen = None, 0, False
    for entry in standing(entries):
        match entry.event:
            case ev.RoundOpened():
                opened, is_seen = entry.seq, False
            case ev.Resolved() | ev.Twisted():
                is_seen |= entry.seq <= seen
            case ev.Settled() if is_seen or entry.seq <= seen:
                found = opened, entry.seq
    return found


def opening_ends(entries: Sequence[Entry]) -> int:
    """The entry just before the first scene, or the last entry if there is none yet."""
    scenes = (e.seq - 1 for e in standing(entries) if isinstance(e.event, ev.SceneEntered))
    return next(scenes, entries[-1].seq)
