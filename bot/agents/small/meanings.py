"""Weighs what an action may mean: a cheat, a try at a task, or one errand or deed a part."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import mean

from bot.agents.small import weights
from bot.agents.small.action_classifier import Classifier
from bot.agents.small.action_parts import parts_of
from bot.agents.small.part_meanings import Meaning, Part
from bot.agents.small.referee_options import Task, tasks_for
from bot.game.session.views import Goal, RefereeView
from bot.text.normalize import plain
from bot.text.similarity import terms

MAX_TASKS = 4
"""Each takes a second or so to ask about, so only the most alike are."""


async def meanings_of(
    classifier: Classifier, view: RefereeView, seat: str, action: str
) -> list[list[Meaning]]:
    """List the meanings of each part of an action, the likeliest first."""
    tasks = tasks_for(view, seat, action)
    named = [t for t, task in tasks.items() if isinstance(task, Goal) and plain(t) in plain(action)]
    if len(named) == 1:  # As a button does, or someone who copies it.
        return [[Meaning("task", action, thing=named[0], task=tasks[named[0]])]]
    if await classifier.cheats(action) > weights.MIN_CHEATING:
        return [[Meaning("cheat", action)]]
    parts = [
        await Part(classifier, view, seat, text, action).meanings()
        for text in parts_of(action, view.language)
    ]
    await _add_tasks(classifier, view, action, parts, tasks)
    return [sorted(part, key=lambda each: -each.odds) for part in parts]


async def _add_tasks(
    classifier: Classifier,
    view: RefereeView,
    action: str,
    parts: Sequence[list[Meaning]],
    tasks: Mapping[str, Task],
) -> None:
    """Add each likely task to the meanings of the part that is most like it."""
    texts = {action, *(part[0].text for part in parts)}
    cosines = {text: await classifier.cosines(text, list(tasks)) for text in texts}
    words = terms(action) - terms(" ".join([*view.party, *view.present]))
    found = []
    for title, task in tasks.items():
        likeness = {
            text: weights.COSINE_WEIGHT
            * (each.get(title, weights.TASK_COSINE) - weights.TASK_COSINE)
            for text, each in cosines.items()
        }
        fitting = [(p, m) for p in parts for m in p if m.kind != "say" or _takes_words(task, view)]
        if fitting:
            part, like = max(fitting, key=lambda pair: pair[1].odds + likeness[pair[1].text])
            signs = max(likeness[action], likeness[like.text]) + _signs(task, like, title, words)
            found.append((signs, title, part, like))
    found = sorted(found, key=lambda each: -each[0])[:MAX_TASKS]
    yes = {title: await classifier.is_a_try_at(action, title) for _, title, _, _ in found}
    for signs, title, part, like in found:
        others = [each for other, each in yes.items() if other != title] or [weights.USUAL_YES]
        lead = weights.CONTRAST * (weights.USUAL_YES - mean(others))
        odds = signs + yes[title] + lead - weights.TASK_ODDS
        task = tasks[title]
        meant = Meaning("task", like.text, like.odds + weights.TASK_WEIGHT * odds, title, task=task)
        part.append(replace(meant, is_final=isinstance(task, Goal) and task.is_exit))


def _signs(task: Task, like: Meaning, title: str, words: frozenset[str]) -> float:
    """Add up what speaks for a task and against it, besides what the models make of it."""
    return (
        weights.SHARED_WORD * bool(terms(title) & words)
        + weights.PLEA * (like.kind == "say")
        + weights.LACKING * bool(isinstance(task, Goal) and task.lacking)
    )


def _takes_words(task: Task, view: RefereeView) -> bool:
    """Words can win someone over or end a fight, and cannot open a door."""
    system = view.campaign.system
    if isinstance(task, Goal):
        return system.find_check(task.check or "") in system.social
    return task.takes_words
