"""Puts public events into words, the same for every front end."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.game import events as ev
from bot.game import values as v
from bot.game.events import Entry
from bot.game.views import visible
from bot.locales import Catalogue


@dataclass(frozen=True)
class Line:
    seq: int
    round: int
    kind: str
    speaker: str
    text: str
    event: ev.Event
    title: str = ""


def lines(entries: Iterable[Entry], say: Catalogue) -> list[Line]:
    return [
        Line(entry.seq, entry.round, *_words(entry.event, say), entry.event, _title(entry.event))
        for entry in visible(entries)
    ]


def bar(filled: int, size: int) -> str:
    return "▰" * filled + "▱" * (size - filled)


def _title(event: ev.Event) -> str:
    return event.title if isinstance(event, ev.QuestGiven | ev.SceneEntered) else ""


def _words(event: ev.Event, say: Catalogue) -> tuple[str, str, str]:
    """The kind of line, its speaker and its text."""
    match event:
        case ev.QuestGiven():
            return "intro", event.speaker, event.text
        case ev.Introduced():
            return "intro", event.seat, event.text
        case ev.SceneEntered():
            return "scene", event.speaker, event.text
        case ev.RoundOpened():
            return "round", "", say("line-round", number=event.number, of=event.of)
        case ev.Awaited():
            return "turn", event.seat, say("line-turn", seat=event.seat)
        case ev.Declared():
            return "action", event.seat, event.text
        case ev.Resolved():
            return "roll" if event.roll else "result", event.seat, _result(event, say)
        case ev.Revealed():
            return "reveal", event.keeper, revelation(event, say)
        case ev.Narrated():
            return "narration", event.speaker, event.text
        case ev.Recovered():
            return (
                "result",
                event.seat,
                say("line-recovered", seat=event.seat, now=event.hit_points),
            )
        case ev.Seated() | ev.Unseated() | ev.Missed() | ev.Passed():
            return "seat", event.seat, say(f"line-{event.kind}", seat=event.seat)
        case ev.Paused() | ev.Resumed():
            return event.kind, "", say.prose([say(f"line-{event.kind}"), event.text])
        case ev.Ended():
            return "ending", event.speaker, say.prose([say(f"ending-{event.outcome}"), event.text])
    raise ValueError(f"no wording for {event.kind}")


def revelation(event: ev.Revealed, say: Catalogue) -> str:
    key = "line-revealed-keeper" if event.keeper else "line-revealed"
    return say(key, keeper=event.keeper, secret=event.text)


def _result(event: ev.Resolved, say: Catalogue) -> str:
    subject = "none"
    if event.text:
        subject = "challenge"
    elif event.about:
        subject = "about"
    head = say(
        f"result-{event.result}",
        seat=event.seat,
        subject=subject,
        challenge=event.text,
        about=event.about,
    )
    dice = _roll(event.roll, say) if event.roll else ""
    return say.prose([head, dice, *(change_in_words(change, say) for change in event.changes)])


def _roll(roll: v.Roll, say: Catalogue) -> str:
    terms = [f"[{die}]" for die in roll.dice]
    sum_text = "".join(terms) + f" {roll.modifier:+} {say(f'stat-{roll.stat}')}"
    if roll.bonus:
        sum_text += f" {roll.bonus:+} {say('roll-help')}"
    return say("roll", sum=sum_text, total=roll.total, target=roll.target)


def change_in_words(change: v.Change, say: Catalogue) -> str:
    match change:
        case v.Gained():
            return say("change-gained", seat=change.seat, item=change.item)
        case v.Health():
            key = "healed" if change.by > 0 else "hurt" if change.now else "downed"
            return say(
                f"change-{key}",
                seat=change.seat,
                by=abs(change.by),
                now=change.now,
                most=change.most,
            )
        case v.Ticked():
            return say("change-ticked", clock=change.title, bar=bar(change.now, change.size))
        case v.Learned():
            return say("change-learned", clue=change.clue)
        case v.Met():
            return say("change-met", name=change.name)
        case v.Reached():
            return say("change-reached", place=change.place)
