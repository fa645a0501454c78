"""The small model's forms, and the steps that code makes of their answers.

It sees hidden things, so nothing that it writes is shown except a short name, and that is checked
against the secrets and whispers first.
"""

from typing import Annotated

import regex

from bot.agents.guard.flaws import flaw_in
from bot.agents.guard.secrets import gives_away
from bot.agents.roles.referee import goal_named
from bot.agents.small.plot_items import is_reserved, mentions
from bot.agents.small.referee_options import delay
from bot.game.campaign.fields import DIFFICULTIES, Difficulty
from bot.game.engine.rulings import Check, Step
from bot.game.session.views import Goal, RefereeView
from bot.game.world import operations as op
from bot.game.world.lookup import exactly
from bot.models.forms import Choice, Form, Words
from bot.text.names import is_named

IMPOSSIBLE = "impossible"
GAINS = ("nothing", "item", "character", "place", "healing", "secret", "death", "foe")
NAMED_GAINS = ("item", "character", "place", "foe")
TWIST_GAINS = ("nothing", "item", "character", "place", "delay")
RISKS = ("nothing", "harm", "time")
MANNERS = ("plain", "workaround")
RISKY, ROUTINE = "risky", "routine"
MAX_NAME_LENGTH = 40
HARM, HEALING, A_STROLL = "1", "2", 5
GRADES = {"easy": "weak", "normal": "ordinary", "hard": "tough"}


class RulingForm(Form, name="ruling"):
    tries_to: Annotated[str, Words(70)]
    match: str
    stat: str
    difficulty: Annotated[Difficulty, Choice(DIFFICULTIES)]
    gain: Annotated[str, Choice(GAINS)]
    name: Annotated[str, Words(MAX_NAME_LENGTH)]
    risk: Annotated[str, Choice(RISKS)]
    manner: str = "plain"


class TwistForm(Form, name="twist"):
    verdict: Annotated[str, Choice(("fits", IMPOSSIBLE))]
    gain: Annotated[str, Choice(TWIST_GAINS)]
    name: Annotated[str, Words(MAX_NAME_LENGTH)]


def attempt_from(answer: RulingForm, goal: Goal) -> Step:
    """Rule on a try at a challenge without an item that it needs. Only a workaround is rolled."""
    check = Check(skill=answer.stat) if answer.manner == "workaround" else None
    return Step(challenge=goal.id, check=check)


def improvisation_from(answer: RulingForm, view: RefereeView, seat: str, action: str) -> list[Step]:
    is_claimed = answer.gain == "item" and is_reserved(answer.name, view)
    if is_claimed and mentions(action, answer.name, view.language):
        locked = goal_named(view, action)
        lacking = locked.lacking if locked else ()
        if locked and lacking and not any(mentions(action, i, view.language) for i in lacking):
            # Doing without an item is hard, never impossible.
            return [Step(challenge=locked.id, check=Check(skill=answer.stat))]
        return [Step(impossible=True)]
    step = _improvisation(view, seat, action, answer, is_risky=answer.match == RISKY)
    foes = [foe.name for each in step.success if isinstance(each, op.Fight) for foe in each.foes]
    return [step, *(Step(targets=(name,)) for name in foes)]


def twist_from(answer: TwistForm, view: RefereeView) -> Step:
    """Let a twist bring in an item, a character or a place, or cost time, and nothing more."""
    if answer.verdict == IMPOSSIBLE or (answer.gain == "item" and is_reserved(answer.name, view)):
        return Step(impossible=True)
    if answer.gain == "delay":
        return Step(success=delay(view))
    lead = next(iter(view.setting.seats), "")
    return Step(success=_gains(view, lead, answer.gain, answer.name, "normal"))


def _improvisation(
    view: RefereeView, seat: str, action: str, answer: RulingForm, *, is_risky: bool
) -> Step:
    """Rule on an action that no challenge covers.

    Healing, secrets and killing always take a roll, whatever the model thinks of the action.
    """
    gain, hurt = answer.gain, (op.Harm(dice=HARM),)
    failure = hurt if answer.risk == "harm" else delay(view) if answer.risk == "time" else ()
    hard, usual = (Check(skill=answer.stat, difficulty=d) for d in ("hard", answer.difficulty))
    victim = next((npc.name for npc in view.setting.npcs if is_named(npc.name, action)), "")
    if gain == "death" and victim:
        return Step(check=hard, success=(op.Dies(name=victim),), failure=hurt)
    if gain == "secret" and view.truth.is_hidden(view.setting.id):
        return Step(check=hard, success=(op.Reveal(fact=view.setting.id),), failure=failure)
    if gain == "healing":
        patient = next((name for name in view.setting.seats if is_named(name, action)), seat)
        return Step(check=usual, success=(op.Heal(who=(patient,), dice=HEALING),), failure=failure)
    success = _gains(view, seat, gain, answer.name, answer.difficulty)
    return Step(
        check=usual if is_risky and gain != "foe" else None, success=success, failure=failure
    )


def _gains(
    view: RefereeView, seat: str, gain: str, name: str, difficulty: Difficulty
) -> tuple[op.Operation, ...]:
    """Give the operation that brings in something new, if its name is fit and free."""
    if not (name := _safe_name(view, name)):
        return ()
    is_taken = exactly(view.truth, name) or any(is_named(each, name) for each in view.world.dead)
    is_here = any(name.casefold() == npc.name.casefold() for npc in view.setting.npcs)
    if gain == "item" and not is_reserved(name, view):
        return (op.MoveItem(name=name, to=seat),)
    if gain == "character" and not is_taken:
        return (op.SetPerson(name=name),)
    if gain == "place":
        # In a written scene a character wanders off alone, and is never far from its challenges.
        who = (
            view.setting.seats
            if view.campaign.open_ended
            and view.party[seat].held_by_person == view.round.is_led_by_people
            else (seat,)
        )
        return (op.Move(who=who, to=name, minutes=0 if view.campaign.open_ended else A_STROLL),)
    if gain == "foe" and (is_here or not is_taken):
        return (op.Fight(foes=(op.FoeGroup(name=name, kind=GRADES[difficulty]),)),)
    return ()


def _safe_name(view: RefereeView, name: str) -> str:
    name = " ".join(name.split()).strip("\"'*.。「」")
    is_a_name = regex.fullmatch(rf"[\w '’・-]{{1,{MAX_NAME_LENGTH - 1}}}", name)
    is_fit = is_a_name and name.lower() not in ("none", *GAINS) and not flaw_in(name, view)
    return name if is_fit and not gives_away(name, view, min_words=1) else ""
