"""Works out what a rewind takes back. The log keeps every entry, and the fold skips those."""

from collections.abc import Sequence

from bot.game.session import events as ev
from bot.game.session.events import Entry
from bot.game.world.changes import Told


def without_undone(entries: Sequence[Entry]) -> list[Entry]:
    """Return the log without the entries that rewinds have taken back."""
    kept: list[Entry] = []
    for entry in entries:
        if isinstance(rewound := entry.event, ev.Rewound):
            kept = [each for each in kept if not takes_back(rewound, each)]
        kept.append(entry)
    return kept


def revised_actions(entries: Sequence[Entry]) -> set[int]:
    """Find the actions whose players have put another in their place."""
    return {each.event.replaces for each in entries if isinstance(each.event, ev.Declared)}


def takes_back(rewound: ev.Rewound, entry: Entry) -> bool:
    """Whether a rewind takes back an entry.

    The host's corrections survive all but an undo, and the region and pictures all but an X-card.
    """
    survives = (
        entry.event.lasting
        or entry.seq in rewound.keeps
        or (_is_a_correction(entry.event) and rewound.reason not in ("undo", "correction"))
        or (is_talk(entry.event) and rewound.reason == "thinking")
        or (_is_made_aside(entry.event) and rewound.reason != "xcard")
    )
    return entry.seq in rewound.also or (entry.seq > rewound.to and not survives)


def is_talk(event: ev.Event) -> bool:
    """Whether an event is something said or asked outside a turn, or has come of that."""
    is_its_result = isinstance(event, ev.MayAnswerTalk) and bool(event.aside)
    return is_its_result or isinstance(event, ev.Talked | ev.Answered)


def _is_a_correction(event: ev.Event) -> bool:
    is_its_unseen_part = isinstance(event, ev.Noted) and event.by_host
    return is_its_unseen_part or isinstance(event, ev.Corrected | ev.Amended)


def _is_made_aside(event: ev.Event) -> bool:
    return isinstance(event, ev.Pictured) or _is_region(event)


def _is_region(event: ev.Event) -> bool:
    return isinstance(event, ev.Authored) and event.is_region


def last_roll(entries: Sequence[Entry], seen: int) -> tuple[int, int] | None:
    """Find the entries that opened and settled the last round whose dice people have seen.

    A table can be a turn ahead of its readers, who mean the round that is in front of them.
    """
    found, opened, is_seen = None, 0, False
    for entry in without_undone(entries):
        match entry.event:
            case ev.RoundOpened():
                opened, is_seen = entry.seq, False
            case ev.Resolved(aside=0, is_quiet=False) | ev.Twisted() | ev.AutomaticRoll(aside=0):
                is_seen |= entry.seq <= seen
            case ev.Concealed(aside=0, to=to) if to:
                is_seen |= entry.seq <= seen
            case ev.Halted() | ev.Settled() if is_seen or entry.seq <= seen:
                found = opened, entry.seq
    return found


def before_the_telling(entries: Sequence[Entry], settled: int) -> tuple[int, tuple[int, ...]]:
    """Find the entry after which a round began to be narrated, and its results that came later.

    With those kept, a round that was told in two parts is told again in one.
    """
    start, later = settled, list[int]()
    for entry in (each for each in without_undone(entries) if each.seq <= settled):
        if isinstance(entry.event, ev.RoundOpened | ev.Halted):
            start, later = entry.seq if isinstance(entry.event, ev.Halted) else settled, []
        elif entry.seq > start and isinstance(entry.event, ev.HeldBack):
            later += [] if is_talk(entry.event) else [entry.seq]
    return start, tuple(later)


def last_choice(entries: Sequence[Entry], opened: int) -> int:
    """Go back from a round that only played a timed event, to the one whose actions led to it."""
    found = latest = opened
    for entry in without_undone(entries):
        if isinstance(entry.event, ev.RoundOpened):
            latest = entry.seq
        elif isinstance(entry.event, ev.Declared | ev.Passed | ev.Awaited) and latest <= opened:
            found = latest
    return found


def last_exchange(entries: Sequence[Entry], seen: int) -> int | None:
    """Find the last line of talk that people have seen rolled, or that has changed the books.

    There is none if a round or a correction has come since.
    """
    found = None
    for entry in (each for each in without_undone(entries) if each.seq <= seen):
        if line := _line_of(entry):
            found = line if _has_an_effect(entry.event) else found
        elif isinstance(entry.event, ev.Resolved | ev.Settled | ev.Corrected | ev.Amended):
            found = None
    return found


def without_exchange(entries: Sequence[Entry], line: int) -> tuple[int, tuple[int, ...]]:
    """Work out how to take back one line of talk with all that came of it.

    Return the entry after which play has to be done again, since it may build on the exchange, and
    the entries after the line that stay.
    """
    later = [entry for entry in without_undone(entries) if entry.seq > line]
    rolled = next(e.seq for e in later if _line_of(e) == line and not isinstance(e.event, ev.Ruled))
    # Other talk that was rolled since and has had an effect is not yet seen, and is ruled again.
    redone = {_line_of(e) for e in later if e.seq > rolled and _has_an_effect(e.event)}
    keeps = (
        entry.seq
        for entry in later
        if _line_of(entry) != line
        and (
            entry.seq < rolled
            or isinstance(entry.event, ev.Talked)
            or (is_talk(entry.event) and _line_of(entry) not in redone)
        )
    )
    return rolled, tuple(keeps)


def _line_of(entry: Entry) -> int:
    """Return the entry of the line of talk that an entry is, or has come of, or else 0."""
    match event := entry.event:
        case ev.Talked():
            return entry.seq
        case ev.Answered():
            return event.to
    return event.aside if isinstance(event, ev.MayAnswerTalk) else 0


def _has_an_effect(event: ev.Event) -> bool:
    if isinstance(event, ev.Resolved):
        return bool(event.roll or event.won) or not all(isinstance(c, Told) for c in event.changes)
    return isinstance(event, ev.Noted | ev.Revealed | ev.AutomaticRoll | ev.Shown | ev.Concealed)


def last_correction(entries: Sequence[Entry]) -> int | None:
    """Find the first entry of the latest `Amended`, unless a round has been rolled since."""
    found, unseen_part = None, None
    for entry in without_undone(entries):
        match entry.event:
            case ev.Noted(by_host=True):
                unseen_part = entry.seq
            case ev.Amended():
                found, unseen_part = unseen_part or entry.seq, None
            case ev.Halted() | ev.Settled() | ev.SpeechGiven():
                found = None
    return found


def epilogue_start(entries: Sequence[Entry]) -> int | None:
    """Find the first entry that has been told since the last round closed."""
    found = None
    for entry in without_undone(entries):
        match entry.event:
            case ev.Narrated() | ev.EpilogueTold():
                found = found or entry.seq
            case ev.RoundClosed():
                found = None
    return found


def last_speech(
    entries: Sequence[Entry], seen: int, *, even_if_settled: bool = False
) -> int | None:
    """Find the last speech, summary or verdict seen, unless something has come of it."""
    found, closes = None, ev.Resolved if even_if_settled else ev.Settled
    for entry in (each for each in without_undone(entries) if each.seq <= seen):
        if isinstance(
            entry.event, ev.DiscussionOpened | ev.SpeechGiven | ev.DiscussionClosed | ev.Judged
        ):
            found = entry.seq
        elif isinstance(entry.event, closes):
            found = None
    return found


def opening_ends(entries: Sequence[Entry]) -> int:
    """Find the entry to which an X-card rewinds before any round has been rolled.

    That is just before the first scene if the author wrote it, and just after it otherwise.
    """
    written, cast = 0, set[str]()
    for entry in without_undone(entries):
        match entry.event:
            case ev.Authored(campaign=campaign, is_region=False):
                written, cast = entry.seq, set(campaign.names)
            case ev.QuestGiven():
                written = 0
            case ev.Introduced(seat=seat) if seat in cast:
                written = 0
            case ev.SceneEntered():
                return written - 1 if written else entry.seq
    return written - 1 if written else entries[-1].seq


def fresh_twists(entries: Sequence[Entry], to: int) -> tuple[int, ...]:
    """Find the winning twists that were told in the round settled at `to`, or are still to come."""
    waiting: list[int] = []
    told: list[int] = []
    for entry in without_undone(entries):
        match entry.event:
            case ev.TwistChosen():
                waiting.append(entry.seq)
            case ev.RoundOpened() if entry.seq < to:
                told = []
            case ev.Twisted() if entry.seq < to:
                told, waiting = waiting[:1], waiting[1:]
    return (*told, *waiting)


def fresh_pictures(entries: Sequence[Entry]) -> tuple[int, ...]:
    """Find the pictures of this round and the last, any of which an X-card may be about."""
    latest = (each for each in without_undone(entries) if each.round >= entries[-1].round - 1)
    return tuple(each.seq for each in latest if isinstance(each.event, ev.Pictured))


def talk_after(entries: Sequence[Entry], after: int) -> tuple[int, ...]:
    """Find what people have said or asked outside their turns, with the answers.

    An answer is left out if it may build on something else in the books that came after `after`.
    """
    found, has_moved_on, rolled = [], False, set[int]()
    for entry in (each for each in without_undone(entries) if each.seq > after):
        event = entry.event
        if not is_talk(event):
            is_in_the_books = isinstance(event, ev.Halted | ev.Settled | ev.Authored | ev.Noted)
            has_moved_on |= is_in_the_books and not (_is_a_correction(event) or _is_region(event))
        elif not has_moved_on or isinstance(event, ev.Talked) or _line_of(entry) in rolled:
            found.append(entry.seq)
            rolled |= {event.aside} if isinstance(event, ev.Resolved) else set()
    return tuple(found)


def turns_taken(entries: Sequence[Entry], after: int) -> dict[str, Entry]:
    """Find each seat's latest action or pass by a person, leaving out confessions."""
    turns: dict[str, Entry] = {}
    for entry in (each for each in without_undone(entries) if each.seq > after):
        match entry.event:
            case ev.Declared(by_person=True) | ev.Passed() | ev.Carried():
                turns[entry.event.seat] = entry
            case ev.Ruled(seat=seat, ruling=ruling) if ruling.confesses:
                turns.pop(seat, None)
            case ev.Queried(seat=seat):
                turns.pop(seat, None)
    return turns
