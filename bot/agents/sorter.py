"""Sorts an action for a small model's referee, with one narrow question at a time.

Shown the scene and the action together, a small model describes the scene's first challenge in
place of the action. So it first says what the action is, with nothing else in sight.
"""

from collections.abc import Mapping, Sequence

from bot.agents.attribution import is_named
from bot.agents.guard import tells_secret
from bot.agents.moves import CONFESS, RISKY, ROUTINE, TALK, Match
from bot.agents.prompts import as_data
from bot.game import values as v
from bot.game.spelling import plain
from bot.game.views import Goal, View
from bot.game.wording import deed_in
from bot.locales import catalogue
from bot.models.asking import Choice, Form, Models, Words
from bot.models.prompts import Prompt

DEED, WORDS, CHEAT = "deed", "words", "cheat"
NO_TASK = "something else"
GIST = Form("gist", {"gist": Words(70), "kind": Choice((DEED, WORDS, CHEAT))})

say = catalogue("en")


async def narrowed(
    models: Models, view: View, seat: str, action: str, matches: Mapping[str, Match]
) -> dict[str, Match]:
    """The matches that are left, which for cheating is none."""
    named = {
        name: option
        for name, option in matches.items()
        if isinstance(option, Goal) and plain(name) in plain(action)
    }
    if len(named) == 1:  # As a button does, or someone who copies it.
        return dict(named)
    heard = await models.fill("referee", _gist_prompt(action), GIST)
    if heard["kind"] == CHEAT:
        return {}
    is_deed = heard["kind"] == DEED or bool(deed_in(action))
    if tasks := _tasks(view, matches, action, is_deed):
        form = Form("task", {"task": Choice((*tasks, NO_TASK))})
        answer = await models.fill("referee", _task_prompt(tasks, action, heard["gist"]), form)
        if (task := answer["task"]) in tasks:
            return {task: matches[task]}
    if is_deed:
        return {RISKY: RISKY, ROUTINE: ROUTINE}
    return {TALK: TALK, CONFESS: CONFESS} if tells_secret(action, seat, view) else {TALK: TALK}


def opening_prompts(view: View, matches: Mapping[str, Match]) -> list[Prompt]:
    return [_gist_prompt(""), _task_prompt(_tasks(view, matches, "", is_deed=True), "", "")]


def _tasks(view: View, matches: Mapping[str, Match], action: str, is_deed: bool) -> list[str]:
    """Words can win someone over or end a fight, and cannot open a door."""

    def fits(option: Match) -> bool:
        match option:
            case Goal():
                return is_deed or view.system.check_called(option.check or "") in view.system.social
            case v.Engage():
                return is_deed or option.how in ("demand", "surrender")
            case v.Help():
                return is_deed and is_named(option.seat, action)
        return is_deed and isinstance(option, v.Give | v.Use | v.Strike)

    return [name for name, option in matches.items() if fits(option)]


def _gist_prompt(action: str) -> Prompt:
    return Prompt(say("sorter-gist-rules"), as_data(action))


def _task_prompt(tasks: Sequence[str], action: str, gist: str) -> Prompt:
    listed = " | ".join((*tasks, NO_TASK))
    request = say("sorter-task", tasks=listed, action=as_data(action), gist=" ".join(gist.split()))
    return Prompt(say("sorter-task-rules"), request)
