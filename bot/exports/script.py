"""Builds the final story for an export, without undone lines or status messages."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game.audience import Audience
from bot.game.session import events as ev
from bot.game.session.events import Entry
from bot.game.session.undo import revised_actions, without_undone
from bot.locales import Catalogue
from bot.presentation.debrief import debrief
from bot.presentation.events import Line, lines

HOUSEKEEPING = ("turn", "seat", "lobby", "paused", "resumed", "rewound", "notice")
PLAY = (ev.Declared, ev.Talked, ev.Resolved, ev.AutomaticRoll, ev.DiscussionOpened)
"""A round with none of these was played in private, or not at all, and gets no heading."""


def script(entries: Sequence[Entry], say: Catalogue) -> list[Line]:
    """Return the story's lines. A narration is one, with blank lines between paragraphs."""
    kept = without_undone(entries)
    revised = revised_actions(kept)
    played = {entry.round for entry in kept if _is_open_play(entry)}
    found: list[Line] = []
    for line in lines(kept, say):
        is_an_empty_round = line.kind == "round" and line.round not in played
        if line.kind in HOUSEKEEPING or line.seq in revised or is_an_empty_round:
            continue
        if isinstance(line.event, ev.SecretsOpened):
            found += debrief_lines(line, entries)
        elif isinstance(line.event, ev.Narrated) and (found[-1].kind, found[-1].speaker) == (
            "narration",
            line.speaker,
        ):
            gap = "\n\n" if line.event.opens_paragraph else say("sentence-gap")
            found[-1] = replace(found[-1], text=found[-1].text + gap + line.text)
        else:
            found.append(line)
    return found


def _is_open_play(entry: Entry) -> bool:
    return isinstance(entry.event, PLAY) and entry.audience is Audience.PUBLIC


def debrief_lines(opened: Line, entries: Sequence[Entry]) -> list[Line]:
    """Return a line for each section of the debrief, in place of the one that announces it."""
    return [
        replace(opened, title=each.title, text="\n".join(each.lines)) for each in debrief(entries)
    ]
