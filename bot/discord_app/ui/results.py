"""Lays out one result (a mark and what was tried, the dice and what changed) or one note."""

from bot.discord_app.ui.markup import escaped
from bot.game.session import events as ev
from bot.game.world.changes import Appeared, Transferred, Waited, Went
from bot.locales import Catalogue
from bot.presentation.digest import Note
from bot.presentation.events import revelation
from bot.presentation.rolls import result_parts, verdict_of

MARKS = {"success": "✅", "failure": "❌", "costly": "⚠️"}
CHANGE_MARKS = {Appeared: "⚔️", Went: "🧭", Transferred: "🎒", Waited: "🕰️"}
"""For a result with no roll, by the first of these kinds of change that it has."""
REFUSALS = ("blocked", "impossible", "lacking", "refused")


def result_lines(event: ev.Resolved | ev.AutomaticRoll, say: Catalogue) -> str:
    head, dice, changes = map(escaped, result_parts(event, say))
    if not (mark := _mark(event) or (changes and "▫️")):
        return f"-# {say.prose([head, dice])}"
    lines = [head, dice and f"-# {dice}", changes and f"**{changes}**"]
    return f"{mark} " + "\n".join(filter(None, lines))


def revelation_line(event: ev.Revealed, say: Catalogue) -> str:
    """Put what comes out behind a spoiler, since the narration that tells it is still to come."""
    lead = escaped(revelation(event.model_copy(update={"text": ""}), say))
    text = escaped(" ".join(event.text.split()) or say("erased"))
    return f"{'🔎' if event.is_clue else '🔓'} {lead}||{text}||"


def _mark(event: ev.Resolved | ev.AutomaticRoll) -> str:
    if verdict := verdict_of(event):
        # A cross beside “hits” would read as a miss.
        is_a_foes_hit = verdict == "failure" and event.roll and event.roll.passes
        return "💢" if is_a_foes_hit and isinstance(event, ev.AutomaticRoll) else MARKS[verdict]
    if isinstance(event, ev.AutomaticRoll):
        return ""
    if event.result in REFUSALS:
        return "🚫"
    kinds = {type(change) for change in event.changes}
    return next((mark for kind, mark in CHANGE_MARKS.items() if kind in kinds), "")


def note_line(note: Note) -> str:
    text = escaped(" ".join(note.text.split()))
    return f"{note.mark} **{note.label}** {text}" if note.label else text
