"""Turns a session's log into Discord messages."""

from base64 import b64decode
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from bot.discord_app.ui.images import Image
from bot.discord_app.ui.markup import escaped, story
from bot.discord_app.ui.results import result_lines, revelation_line
from bot.game.audience import Audience
from bot.game.session import events as ev
from bot.game.session.events import Entry
from bot.game.session.views import View
from bot.library.portraits import avatar
from bot.locales import Catalogue, catalogue
from bot.presentation.events import Line, lines

SHOWN_ON_THE_PANEL = (ev.RoundOpened, ev.Awaited, ev.ConsentAsked, ev.LobbyOpened)
SHOWN_ELSEWHERE = (*SHOWN_ON_THE_PANEL, ev.DiceRolled)


@dataclass(frozen=True)
class Persona:
    name: str
    avatar: bytes


@dataclass(frozen=True)
class Draft:
    """The content of one message, if it fits. With no persona, it comes from the bot."""

    lines: tuple[Line, ...]
    content: str
    persona: Persona | None = None
    joins: Literal["narration", "answer", "results", "private"] | None = None
    """Consecutive drafts with the same value may share a message."""
    images: tuple[Image, ...] = ()

    @property
    def first(self) -> Line:
        return self.lines[0]

    @property
    def last_seq(self) -> int:
        return self.lines[-1].seq


def drafts(entries: Sequence[Entry], view: View, *, is_thrifty: bool = False) -> list[Draft]:
    """Lay out a log as messages.

    Each speaker has their own. If it `is_thrifty` with writes, those in one telling share the GM's.
    """
    found: list[Draft] = []
    for line in _lines_to_post(entries, view):
        draft = _draft(line, view)
        if found and may_join(found[-1], draft, is_thrifty=is_thrifty):
            found[-1] = joined(found[-1], draft, view)
        else:
            found.append(draft)
    return found


def may_join(earlier: Draft, later: Draft, *, is_thrifty: bool) -> bool:
    """Whether two drafts can be one message. An undo takes a whole message, so no two rounds do."""
    last, first = earlier.lines[-1], later.first
    if not later.joins or (earlier.joins, last.round) != (later.joins, first.round):
        return False
    if later.joins == "private":
        # A revised action is struck through, so it has a message of its own.
        return last.to == first.to and not any(
            isinstance(e.event, ev.Declared) or e.event.lasting for e in (last, first)
        )
    match last.event, first.event:
        case ev.Answered(to=one), ev.Answered(to=other) if one != other:
            return False
    return later.joins == "results" or is_thrifty or last.speaker == first.speaker


def joined(earlier: Draft, later: Draft, view: View) -> Draft:
    both = replace(earlier, lines=(*earlier.lines, *later.lines))
    if both.joins in ("results", "private"):
        return replace(both, content=f"{earlier.content}\n{later.content}")
    is_one_voice = len({line.speaker for line in both.lines}) == 1
    owner = both.first.speaker if is_one_voice else view.campaign.gm.name
    return replace(
        both,
        content=_told(both.lines, owner, catalogue(view.language)),
        persona=_persona(replace(both.first, speaker=owner), view),
    )


def under_its_round(draft: Draft, view: View) -> Draft:
    """Put the round's number over its results."""
    heading = catalogue(view.language)("line-round", number=draft.first.round, of=view.round.of)
    return replace(draft, content=f"-# {heading}\n{draft.content}")


def private_text(line: Line, view: View) -> str:
    """Lay out something that one player is shown, in their thread or behind a button."""
    match line.event:
        case ev.Declared() | ev.Queried():
            return f"**{escaped(line.speaker)}:** {story(line.text)}"
        case ev.ForOneSeat():
            return "\n".join(
                filter(None, [line.title and f"### 🔒 {escaped(line.title)}", story(line.text)])
            )
    return _in_public(line, view).content


def _lines_to_post(entries: Sequence[Entry], view: View) -> list[Line]:
    """List the public lines, and the private ones that are for a seat which a person holds."""
    held = {name for name, member in view.party.items() if member.held_by_person}
    return [
        replace(line, to=tuple(seat for seat in line.to if seat in held))
        for line in lines(entries, catalogue(view.language), Audience.REFEREE)
        if not isinstance(line.event, SHOWN_ELSEWHERE)
        and (line.kind != "private" or held.intersection(line.to))
    ]


def _told(passages: Sequence[Line], owner: str, say: Catalogue) -> str:
    """Join passages for `owner` to post. Anyone else's begin with their name."""
    content, speaker = "", owner
    for line in passages:
        goes_on = isinstance(line.event, ev.Narrated) and not line.event.opens_paragraph
        if content:
            content += say("sentence-gap") if goes_on and line.speaker == speaker else "\n\n"
        if line.speaker != owner and not (goes_on and line.speaker == speaker):
            content += f"**{escaped(line.speaker)}:** "
        content, speaker = content + story(line.text), line.speaker
    return content


def _draft(line: Line, view: View) -> Draft:
    if line.kind == "private":
        return Draft((line,), private_text(line, view), joins="private")
    return _in_public(line, view)


def _in_public(line: Line, view: View) -> Draft:
    say, event, text = catalogue(view.language), line.event, escaped(line.text)
    match event:
        case ev.Recapped() | ev.QuestGiven() | ev.SceneEntered():
            heading = "##" if isinstance(event, ev.QuestGiven) else "###"
            content = f"{heading} {escaped(line.title)}\n{story(line.text)}"
            picture = (
                view.world.pictures.get(event.scene, "")
                if isinstance(event, ev.SceneEntered)
                else ""
            )
            images = (Image("scene.jpg", b64decode(picture), line.title),) if picture else ()
            return Draft((line,), content, _persona(line, view), images=images)
        case ev.Pictured():
            alt_text = say("prompt-about", name=event.name, text=event.text)
            image = Image("picture.jpg", b64decode(event.picture), alt_text)
            return Draft((line,), f"-# 🖼️ {escaped(event.name)}", _gm(view), images=(image,))
        case ev.Narrated():
            return Draft((line,), story(line.text), _persona(line, view), "narration")
        case ev.Talked():
            return Draft((line,), f"💬 {story(line.text)}", _persona(line, view))
        case ev.Answered():
            return Draft((line,), story(line.text), _persona(line, view), "answer")
        case ev.Shown():
            quoted = "\n".join(f"> {row}" for row in text.splitlines())
            heading = f"📜 **{escaped(line.title)}**\n" if line.title else ""
            return Draft((line,), heading + quoted, _persona(line, view))
        case ev.HandoutTaken():
            return Draft((line,), f"📜 {text}")
        case ev.Introduced() | ev.Declared() | ev.Queried():
            return Draft((line,), story(line.text), _persona(line, view))
        case ev.DiscussionOpened() | ev.SpeechGiven():
            content = "\n".join([story(line.text), *_sources(event)])
            return Draft((line,), content, _persona(line, view))
        case ev.DiscussionClosed() | ev.Judged():
            mark = "📜" if isinstance(event, ev.DiscussionClosed) else "⚖️"
            return Draft((line,), f"### {mark} {line.title}\n{text}", _persona(line, view))
        case ev.ApprovalAsked():
            return Draft((line,), f"🪑 {text}")
        case ev.Polled():
            return Draft((line,), f"🗳️ {text}")
        case ev.Ordered():
            return Draft((line,), f"⚔️ {text}", joins="results")
        case ev.Resolved() | ev.AutomaticRoll():
            return Draft((line,), result_lines(event, say), joins="results")
        case ev.Revealed():
            return Draft((line,), revelation_line(event, say), joins="results")
        case ev.Twisted():
            return Draft((line,), f"🌀 {text}", joins="results")
        case ev.Ended():
            return Draft((line,), ending(line, view))
        case ev.Paused(until=float(until)):
            return Draft((line,), f"{text}\n⏳ <t:{int(until)}:t> · <t:{int(until)}:R>")
        case (
            ev.Decided()
            | ev.Declined()
            | ev.Paused()
            | ev.Rewound()
            | ev.TwistChosen()
            | ev.Corrected()
            | ev.Amended()
            | ev.RoundsSet()
        ):
            return Draft((line,), text)
    return Draft((line,), f"-# {text}")


def ending(line: Line, view: View, card: Sequence[str] = ()) -> str:
    """Lay out a session's last post, with its `card` set off as a quotation."""
    say, goes_on = catalogue(view.language), isinstance(line.event, ev.Ended) and line.event.goes_on
    heading = f"### {'🌙' if goes_on else '🏁'} {escaped(line.title) or say('the-end')}"
    notes = _last_notes(say("discord-next-time" if goes_on else "discord-afterwards"), view)
    return "\n".join([heading, escaped(line.text), *(f"> {each}" for each in card), notes])


def _last_notes(what_next: str, view: View) -> str:
    """Say what to do after a story and, to its players, how to keep their characters."""
    if view.discussion.is_talk or not any(each.held_by_person for each in view.party.values()):
        return f"-# {what_next}"
    say = catalogue(view.language)
    debrief = (
        [say("discord-may-debrief")]
        if view.campaign.is_scenario and not view.campaign.open_ended
        else []
    )
    return "\n".join(f"-# {each}" for each in (what_next, *debrief, say("roster-after-the-story")))


def _sources(event: ev.DiscussionOpened | ev.SpeechGiven) -> Iterator[str]:
    for number, source in enumerate(
        event.sources if isinstance(event, ev.SpeechGiven) else (), start=1
    ):
        yield f"-# [{number}] {escaped(source.title)}" + (f" <{source.url}>" if source.url else "")


def _gm(view: View) -> Persona:
    return Persona(view.campaign.gm.name, avatar(view, view.campaign.gm.name))


def _persona(line: Line, view: View) -> Persona:
    """Return the name and avatar for a line. The name says whether an AI wrote it."""
    match line.event:
        case ev.Declared(by_person=by_person):
            is_ai = not by_person
        case ev.SpeechGiven(speaker=seat, by_person=by_person) if seat in view.party:
            is_ai = not by_person
        case ev.Answered(speaker=seat) | ev.Introduced(seat=seat) if seat in view.party:
            is_ai = isinstance(line.event, ev.Answered) or not view.party[seat].held_by_person
        case _:
            is_ai = False
    name = catalogue(view.language)("discord-ai-name", name=line.speaker) if is_ai else line.speaker
    return Persona(name, avatar(view, line.speaker))
