"""Puts events into words, the same for every front end."""

from collections.abc import Iterable
from dataclasses import dataclass

import regex

from bot.game.audience import Audience, Only, Viewer, visible
from bot.game.rules.base import check_name
from bot.game.session import events as ev
from bot.game.session.events import Entry
from bot.locales import Catalogue
from bot.presentation.changes import change_in_words, change_without_numbers, changes_in_words
from bot.presentation.rolls import result_parts

_PRIVATE_WORDS = (ev.Concealed, ev.ForOneSeat, ev.Declared, ev.Queried)


@dataclass(frozen=True)
class Line:
    seq: int
    round: int
    kind: str
    speaker: str
    text: str
    event: ev.Event
    title: str = ""
    to: tuple[str, ...] = ()
    """The seats that alone may read it, if its kind is `private`."""


def lines(entries: Iterable[Entry], say: Catalogue, viewer: Viewer = Audience.PUBLIC) -> list[Line]:
    """Put the entries of a log that a viewer may know into words, if they have any."""
    found = (_line(entry, say) for entry in visible(entries, viewer) if _has_words(entry))
    return [line for line in found if line.text or not isinstance(line.event, ev.Resolved)]


def deeds(text: str) -> list[tuple[str, bool]]:
    """Split a text into pieces, each with whether it is marked as a `*deed*`."""
    pieces = regex.split(r"(?<!\*)\*(?=[^\s*])([^*\n]*[^\s*])\*(?!\*)", text)
    return [(piece, i % 2 == 1) for i, piece in enumerate(pieces) if piece]


def deed_in(text: str) -> str:
    return " ".join(piece for piece, is_deed in deeds(text) if is_deed)


def citations(event: ev.Event) -> list[str]:
    sources = event.sources if isinstance(event, ev.SpeechGiven) else ()
    return [f"[{n}] {each.title} {each.url}".strip() for n, each in enumerate(sources, start=1)]


def _line(entry: Entry, say: Catalogue) -> Line:
    event = _unwrapped(entry.event)
    to = entry.audience.seats if isinstance(entry.audience, Only) else ()
    kind, speaker, text = _words(event, say)
    kind = kind if entry.audience is Audience.PUBLIC else "private"
    return Line(entry.seq, entry.round, kind, speaker, text, event, _title(event, say), to)


def _unwrapped(event: ev.Event) -> ev.Event:
    return event.event if isinstance(event, ev.Concealed) else event


def _has_words(entry: Entry) -> bool:
    match _unwrapped(entry.event):
        case ev.Resolved(is_quiet=True) | ev.Answered(text="") | ev.Pictured(picture=""):
            return False
    return entry.audience is Audience.PUBLIC or isinstance(entry.event, _PRIVATE_WORDS)


def _title(event: ev.Event, say: Catalogue) -> str:
    if isinstance(event, ev.DiscussionClosed | ev.Judged):
        return say(f"title-{event.kind}")
    if isinstance(event, ev.Ended) and event.goes_on:
        return say("to-be-continued")
    if isinstance(event, ev.SecretRead):
        return say("title-secret-handout", handout=event.handout)
    if isinstance(event, ev.Pictured):
        return event.name
    if isinstance(event, ev.HostWrote):
        return say("title-from-the-host")
    if isinstance(event, ev.Recapped | ev.QuestGiven | ev.SceneEntered | ev.Shown | ev.Ended):
        return event.title
    return ""


def _words(event: ev.Event, say: Catalogue) -> tuple[str, str, str]:
    """Return an event's kind of line, its speaker and its text."""
    match event:
        case ev.QuestGiven():
            return "intro", event.speaker, event.text
        case ev.Recapped():
            return "intro", event.speaker, event.text or say("erased")
        case ev.Introduced():
            return "intro", event.seat, event.text
        case ev.SceneEntered():
            return "scene", event.speaker, event.text
        case ev.RoundOpened():
            return "round", "", say("line-round", number=event.number, of=event.of)
        case ev.Awaited():
            return "turn", event.seat, say("line-turn", seat=event.seat)
        case ev.Declared():
            return "action", event.seat, event.text or say("erased")
        case ev.Resolved():
            return (
                "roll" if event.roll else "result",
                event.seat,
                say.prose(result_parts(event, say)),
            )
        case ev.AutomaticRoll():
            return (
                "roll" if event.roll else "result",
                event.who,
                say.prose(result_parts(event, say)),
            )
        case ev.Ordered():
            order = (f"{who} {event.rolls.get(who, '')}".strip() for who in event.order)
            return "result", "", say("line-initiative", order=" → ".join(order))
        case ev.Revealed():
            return "reveal", event.keeper, revelation(event, say)
        case ev.Narrated():
            return "narration", event.speaker, event.text
        case ev.DiscussionOpened() | ev.SpeechGiven():
            return "speech", event.speaker, event.text or say("erased")
        case ev.DiscussionClosed():
            return "summary", event.speaker, event.text or say("erased")
        case ev.Judged():
            return "verdict", event.speaker, event.text or say("erased")
        case ev.Polled():
            votes = say.listed(f"{side} {count}" for side, count in event.votes.items())
            return "vote", "", say("line-polled", votes=votes)
        case ev.Decided():
            title = event.text and say("line-decided", title=event.text)
            return (
                "result",
                "",
                say.prose([title, *(change_in_words(c, say) for c in event.changes)]),
            )
        case ev.Recovered():
            return (
                "result",
                event.seat,
                say("line-recovered", seat=event.seat, now=event.hit_points),
            )
        case ev.Talked():
            text = event.text or say("erased")
            return "aside", event.seat, say("line-asked", text=text) if event.is_question else text
        case ev.Answered() | ev.Queried():
            return "answer", event.speaker, event.text
        case ev.Confided() | ev.SecretRead() | ev.HostWrote():
            return "private", event.speaker, event.text or say("erased")
        case ev.Shown():
            return "passage", event.speaker, event.text
        case ev.HandoutTaken():
            taken = say("line-handout-taken", seat=event.seat, handout=event.handout)
            return "result", event.seat, say.prose([taken, event.text])
        case ev.DiceRolled():
            return "dice", event.seat, event.text or say("erased")
        case ev.Pictured():
            return "picture", "", event.text
        case ev.PictureTried():
            return "notice", "", say(f"picture-{event.setback}", name=event.name)
        case ev.SecretsOpened():
            return "debrief", "", say("line-secrets-opened")
        case ev.ConsentAsked():
            key = "line-consent-or-rob" if event.may_rob else "line-consent"
            return "seat", event.target, say(key, seat=event.seat, target=event.target)
        case ev.ApprovalAsked():
            return "seat", "", event.text or say("erased")
        case ev.Declined():
            return "seat", "", say("line-declined", name=event.text or say("erased"))
        case ev.LobbyOpened():
            return "lobby", "", say("line-lobby")
        case ev.TwistChosen():
            return "twist", "", say("line-twist-chosen", text=event.text)
        case ev.Twisted():
            head = say("line-twisted" if event.fits else "line-twist-refused")
            return "twist", "", say.prose([head, changes_in_words(event.changes, say)])
        case ev.Corrected():
            return "result", event.seat, _correction(event, say)
        case ev.Amended():
            changes = (
                change_in_words(c, say) or change_without_numbers(c, say) for c in event.changes
            )
            return "result", "", say.prose([say("line-amended"), *changes])
        case ev.RoundsSet():
            key = "line-wrapping-up" if event.is_wrapping_up else "line-rounds-set"
            return "result", "", say(key, rounds=event.rounds)
        case ev.Rewound(is_of_talk=True):
            return "rewound", "", say("line-rewound-talk")
        case ev.Rewound():
            return "rewound", "", say(f"line-rewound-{event.reason}")
        case ev.Paused(idle=True):
            return "paused", "", say("line-idle")
        case ev.Seated() | ev.Unseated() | ev.Reminded() | ev.Missed() | ev.Passed():
            return "seat", event.seat, say(f"line-{event.kind}", seat=event.seat)
        case ev.Paused() | ev.Resumed():
            return event.kind, "", say.prose([say(f"line-{event.kind}"), event.text])
        case ev.Ended(goes_on=True):
            return "ending", event.speaker, say("ending-goes-on")
        case ev.Ended():
            how = say.prose([say(f"ending-{event.outcome}"), event.text])
            fates = (say("prompt-about", name=f.name, text=f.text) for f in event.fates if f.text)
            return "ending", event.speaker, "\n".join([how, *fates])
    raise ValueError(f"no wording for {event.kind}")


def revelation(event: ev.Revealed, say: Catalogue) -> str:
    if event.is_clue:
        return say("line-clue", text=event.text)
    key = "line-revealed-keeper" if event.keeper else "line-revealed"
    return say(key, keeper=event.keeper, secret=event.text)


def _correction(event: ev.Corrected, say: Catalogue) -> str:
    more = changes_in_words(event.changes, say)
    if event.by_player:
        return more
    changes = [f"{check_name(stat, say)} {value}" for stat, value in event.stats.items()]
    if event.hit_points is not None:
        changes.append(say("correction-hit-points", now=event.hit_points))
    changes += [
        say(f"correction-{key}", item=item)
        for key, item in (("gives", event.gives), ("takes", event.takes))
        if item
    ]
    head = (
        say("line-corrected", seat=event.seat, changes=say.listed(changes))
        if changes
        else say("line-amended")
    )
    return say.prose([head, more])
