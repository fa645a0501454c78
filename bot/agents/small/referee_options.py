"""The tasks that a small model's referee may match an action to, and the skill that it names."""

from collections.abc import Iterator
from dataclasses import dataclass

import regex

from bot.agents.guard.flaws import pattern
from bot.agents.roles.player_options import demand, escape
from bot.game.engine.rulings import Check, Step
from bot.game.rules.base import eased
from bot.game.session.views import Goal, RefereeView, View
from bot.game.world.operations import Harm, Leaves, SetClock
from bot.text.names import is_named
from bot.text.normalize import plain
from bot.text.similarity import terms


@dataclass(frozen=True)
class Option:
    """A ready-made step."""

    step: Step
    takes_words: bool = False
    """Whether speaking can be a try at it."""


Task = Goal | Option

_NAMED = regex.compile(
    r"[\[【〈《<]([^\]】〉》>]{1,30})[\]】〉》>]"
    r"|\b(?:using|roll(?:ing)?|with my) ((?:\w+ ){0,2}\w+)"
    r"|([\p{Han}\p{Katakana}ー]+き?[\p{Han}]*)で|(\p{Hangul}+?)(?:으로|로)(?!\p{Hangul})",
    regex.I,
)


def tasks_for(view: RefereeView, seat: str, action: str) -> dict[str, Task]:
    """List what an action may be a try at: what is legal, and does little harm if it is a slip.

    So only a companion or an item that the action names can be helped or used up.
    """
    named = [name for name in view.party if name != seat and is_named(name, action)]
    found: dict[str, Task] = dict((*_in_a_fight(view, seat), *_with_items(view, action, named)))
    found |= {goal.title: goal for goal in view.setting.goals if goal.is_open}
    helped = named if pattern(view.language, "helping").search(action) else []
    return found | {f"help {name}": Option(Step(helps=name)) for name in helped}


def delay(view: View) -> tuple[SetClock, ...]:
    """Give the operation that costs time, if the story has a clock."""
    return tuple(SetClock(title=clock.title, ticks=1) for clock in view.world.clocks[:1])


def _in_a_fight(view: RefereeView, seat: str) -> Iterator[tuple[str, Option]]:
    for foe in (foes := view.truth.foes_at(view.setting.id)):
        is_losing = foe.hit_points <= foe.max_hit_points / 2
        is_fearless = foe.grade == "deadly" and not is_losing
        parley = Step(impossible=True) if is_fearless else demand(foe.name, is_losing=is_losing)
        yield f"attack {foe.name}", Option(Step(targets=(foe.name,)))
        yield f"tell {foe.name} to surrender", Option(parley, takes_words=True)
    if foes:
        yield "flee", Option(escape(view))
        let_be = (Leaves(name=foe.name, how="appeased") for foe in foes)
        beating = Harm(dice=str(view.truth.sheets[seat].hit_points // 2))
        yielding = Step(success=(*let_be, beating, *delay(view)))
        yield "give up the fight", Option(yielding, takes_words=True)


def _with_items(view: View, action: str, named: list[str]) -> Iterator[tuple[str, Option]]:
    foe = next((foe.name for foe in view.setting.foes if is_named(foe.name, action)), "")
    for item in view.world.consumables:
        if terms(item) & terms(action) or plain(item) in plain(action):
            yield f"use up {item}", Option(Step(use=item, targets=() if named else (foe,)))
            for name in named:
                yield f"use up {item} on {name}", Option(Step(use=item, targets=(name,)))


def with_named_skill(step: Step, view: View, seat: str, action: str) -> Step:
    """Roll the skill that the action names, if it names one.

    It is a step harder if neither the referee nor the challenge would have picked that skill.
    """
    goal = next((goal for goal in view.setting.goals if goal.id == step.challenge), None)
    if not (skill := _skill_in(action, view, seat)) or not (step.check or (goal and goal.check)):
        return step
    check = step.check or Check()
    if skill in (check.skill, goal and goal.check):
        return step.model_copy(update={"check": check.model_copy(update={"skill": skill})})
    harder = (
        Check(skill=skill, edge="hindered")
        if goal
        else Check(skill=skill, difficulty=eased(check.difficulty, -1))
    )
    return step.model_copy(update={"check": harder})


def _skill_in(action: str, view: View, seat: str) -> str | None:
    sheet = view.party[seat].sheet
    for found in _NAMED.finditer(action):
        words = plain(next(filter(None, found.groups()))).split()
        for name in (" ".join(words[:count]) for count in range(len(words), 0, -1)):
            if (
                skill := name
                if sheet and name in sheet.skills
                else view.campaign.system.find_check(name)
            ):
                return skill
    return None
