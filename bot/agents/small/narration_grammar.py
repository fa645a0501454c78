"""The shape of a small model's narration: a sentence for each result, and then a hook.

Left free, it spends all its sentences on the first result, and tells a failure as a success.
"""

import json
from collections.abc import Iterator
from typing import Literal, NamedTuple

from bot.game.session import events as ev
from bot.game.session.views import Results, View
from bot.locales import catalogue
from bot.text.names import is_named

MAX_RESULTS = 4
_FAILED = ("failure", "lacking", "impossible", "refused", "blocked")
SLIGHT = ("helped", "already", "overtaken", "deferred", "unopposed", "stunned", "down")


class Beat(NamedTuple):
    rule: Literal["success", "failure", "hit", "miss", "speech", "event", "hook"]
    """In `locales/*/narration.gbnf`."""
    name: str = ""
    foe: str = ""


def beats(view: View) -> list[Beat]:
    """List the sentences. Whoever has just given up a secret says nothing else."""
    silent = [Beat("speech", each.keeper) for each in admissions(view)]
    results = [each for each in dict.fromkeys(_results(view.round.results)) if each not in silent]
    weightiest = sorted(results, key=lambda beat: beat.rule == "miss")[:MAX_RESULTS]
    found = [beat for beat in results if beat in weightiest]
    if any(beat.rule == "speech" for beat in found):
        return sorted(found, key=lambda beat: beat.rule == "speech")
    if silent:
        return found
    if voice := _voice(view):
        return [*found, Beat("speech", voice)]
    if found and (view.round.conclusion or view.round.is_leaving):
        return found
    return [*found, Beat("hook")]


def admissions(view: View) -> list[ev.Revealed]:
    """List the secrets that non-player characters who are here have given up in this round."""
    events = view.round.results.events
    return [e for e in events if isinstance(e, ev.Revealed) and e.keeper in view.present]


def grammar(shape: list[Beat], view: View) -> str:
    say = catalogue(view.language)
    parts = (
        f"{json.dumps(say(_opening(rule), name=name, foe=foe), ensure_ascii=False)} {rule}"
        if name
        else rule
        for rule, name, foe in shape
    )
    return f"root ::= gap {' gap '.join(parts)}\n{say.narration_grammar}"


def _opening(rule: str) -> str:
    return f"narrator-{rule}" if rule in ("hit", "miss") else "narrator-subject"


def _results(results: Results) -> Iterator[Beat]:
    """Give a beat for each result that is worth a sentence.

    An AI's turn that came to nothing has its result line, and needs no more.
    """
    people = {seat for seat, action in results.actions.items() if action.by_person}
    for event in results.events:
        match event:
            case ev.Resolved() if event.talks_to:
                if event.result == "failure":
                    yield Beat("failure", event.seat)
                yield Beat("speech", event.talks_to)
            case ev.Resolved(seat="") | ev.Resolved(is_quiet=True, tries=""):
                pass
            case ev.Resolved(result="hit" | "missed"):
                yield Beat("hit" if event.result == "hit" else "miss", event.seat, event.about)
            case ev.Resolved() if event.seat in people or event.result not in SLIGHT:
                yield Beat("failure" if event.result in _FAILED else "success", event.seat)
            case ev.AutomaticRoll(test="attack" | "strike" | "blow"):
                yield Beat(
                    "hit" if event.roll and event.roll.passes else "miss", event.who, event.about
                )
            case ev.Twisted(fits=True):
                yield Beat("event")


def _voice(view: View) -> str:
    """Pick the non-player character who speaks last, if any.

    Someone who has been named has a word to say, and in every other round so has anyone here.
    """
    results = view.round.results
    said = " ".join(each.text for each in (*results.actions.values(), *results.of_actions))
    here = [npc.name for npc in view.setting.nearest if npc.manner]
    named = (name for name in here if is_named(name, said))
    return next(
        named, here[-1] if here and view.round.number % 2 and not view.round.is_leaving else ""
    )
