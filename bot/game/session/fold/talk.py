"""How events change the talk that is waiting for an answer, and the whispers."""

from dataclasses import replace

from bot.game.session import events as ev
from bot.game.session.events import Entry
from bot.game.session.state import Aside, State, TableTalk

MAX_WHISPERS = 24
EVENTS = frozenset(
    {
        *(ev.Talked, ev.Whispered, ev.Answered, ev.WhisperedBack, ev.RoundOpened),
        *(ev.Ruled, ev.Resolved, ev.AutomaticRoll, ev.Revealed, ev.Shown),
    }
)


def after(state: State, entry: Entry) -> TableTalk:
    talk = state.talk
    match event := entry.event:
        case ev.Talked():
            return replace(talk, unanswered=(*talk.unanswered, Aside(entry.seq, event)))
        case ev.Whispered(person=person, at=at):
            unanswered = (*talk.unanswered, Aside(entry.seq, event))
            times = {**talk.last_whispered, person: at}
            return replace(talk, unanswered=unanswered, last_whispered=times)
        case ev.Ruled(aside=seq, ruling=ruling) if seq:
            ruled = (replace(a, ruling=ruling) if a.seq == seq else a for a in talk.unanswered)
            return replace(talk, unanswered=tuple(ruled), exchanges=talk.exchanges + 1)
        case ev.Resolved() | ev.AutomaticRoll() | ev.Revealed() | ev.Shown() if event.aside:
            rolled = (
                replace(a, results=(*a.results, event)) if a.seq == event.aside else a
                for a in talk.unanswered
            )
            return replace(talk, unanswered=tuple(rolled))
        case ev.RoundOpened() if talk.exchanges:
            return replace(talk, exchanges=0)
        case ev.Answered(to=to):
            return replace(talk, unanswered=tuple(a for a in talk.unanswered if a.seq != to))
        case ev.WhisperedBack(to=to, text=text):
            answered = [replace(a, answer=text) for a in talk.unanswered if a.seq == to]
            return replace(
                talk,
                unanswered=tuple(a for a in talk.unanswered if a.seq != to),
                whispers=(*talk.whispers, *answered)[-MAX_WHISPERS:],
            )
    return talk
