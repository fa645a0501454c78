"""Turns lines of the story into Discord messages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.discord_app.text import escaped, story
from bot.game import events as ev
from bot.game.sheets import options
from bot.game.views import View
from bot.game.wording import Line
from bot.locales import catalogue

MARKS = {"success": "✅", "failure": "❌", "costly": "⚠️"}


@dataclass(frozen=True)
class Draft:
    """What goes out as one message, if it fits. With no speaker, it comes from the bot."""

    speaker: str | None
    content: str
    first_seq: int
    last_seq: int
    is_narration: bool = False


def drafts(lines: Sequence[Line], view: View) -> list[Draft]:
    """Passages of a narration share a message, and so do notices that follow one another."""
    found: list[Draft] = []
    previous: Line | None = None
    for line in lines:
        if (draft := _draft(line, previous, view)) is None:
            continue
        last = found[-1] if found else None
        if last and last.is_narration and draft.is_narration:
            found[-1] = continued(last, draft, line, view)
        elif last and last.speaker is None and draft.speaker is None:
            found[-1] = replace(last, content=f"{last.content}\n{draft.content}", last_seq=line.seq)
        else:
            found.append(draft)
        previous = line
    return found


def continued(earlier: Draft, later: Draft, first_line: Line, view: View) -> Draft:
    opens = isinstance(first_line.event, ev.Narrated) and first_line.event.opens_paragraph
    gap = "\n\n" if opens else catalogue(view.language)("sentence-gap")
    return replace(earlier, content=earlier.content + gap + later.content, last_seq=later.last_seq)


def _draft(line: Line, previous: Line | None, view: View) -> Draft | None:
    say, speaker, content = catalogue(view.language), None, escaped(line.text)
    match line.event:
        case ev.RoundOpened():
            return None
        case ev.QuestGiven() | ev.SceneEntered():
            heading = "##" if isinstance(line.event, ev.QuestGiven) else "###"
            speaker, content = line.speaker, f"{heading} {escaped(line.title)}\n{story(line.text)}"
        case ev.Introduced() | ev.Declared() | ev.Narrated():
            speaker, content = line.speaker, story(line.text)
        case ev.Resolved(result=result):
            content = f"{MARKS.get(result, '▫️')} {content}"
            if not (previous and isinstance(previous.event, ev.Resolved | ev.Revealed)):
                heading = say("line-round", number=line.round, of=view.rounds)
                content = f"-# {heading}\n{content}"
        case ev.Revealed():
            content = f"🔓 {content}"
        case ev.Awaited(seat=seat, deadline=deadline):
            if not (view.party[seat].awaited and line.round == view.round):
                return None
            content = _call_to_act(seat, deadline, view)
        case ev.Ended():
            content = f"### 🏁 {say('the-end')}\n{content}"
    return Draft(speaker, content, line.seq, line.seq, isinstance(line.event, ev.Narrated))


def _call_to_act(seat: str, deadline: float | None, view: View) -> str:
    call = catalogue(view.language)(
        "discord-turn", seat=escaped(seat), when=f"<t:{int(deadline or 0)}:R>"
    )
    return "\n".join([call, *(f"-# {escaped(line)}" for line in options(view))])
