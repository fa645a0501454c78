"""The small model's referee, which classifies each action first and then gets a narrow form."""

from collections.abc import Mapping, Sequence

from bot.agents.guard.flaws import pattern
from bot.agents.prompting.story import as_data, block
from bot.agents.protocols import Case
from bot.agents.roles.referee import step_by_wording
from bot.agents.small import action_classifier, named_powers
from bot.agents.small.referee_answers import (
    MANNERS,
    NAMED_GAINS,
    STANCES,
    RulingForm,
    TwistForm,
    may_address_npc,
    steps_from,
    twist_from,
)
from bot.agents.small.referee_options import TALK, Match, matches_for
from bot.game.engine.rulings import Step
from bot.game.session.views import Goal, RefereeView
from bot.locales import Catalogue, catalogue
from bot.models.embeddings import Embedder
from bot.models.forms import Choice
from bot.models.interface import Models, NoAnswer
from bot.models.prompts import Prompt
from bot.presentation.sheets import foes
from bot.text.normalize import plain
from bot.text.sentences import QUOTATION


class SmallReferee:
    """It rules on actions and twists. It leaves talk to the narrator, and corrects nothing."""

    hears_whispers = False

    async def rule(
        self, models: Models, embedder: Embedder, view: RefereeView, case: Case
    ) -> Sequence[Step]:
        if case.kind == "twist":
            return [await _rule_on_twist(models, view, case.lines[""])]
        if case.kind == "correction":
            return [Step(impossible=True)]
        steps: list[Step] = []
        for seat, action in case.lines.items() if case.kind == "actions" else ():
            try:
                steps += await _rule_on_action(models, embedder, view, seat, action)
            except NoAnswer:
                steps.append(step_by_wording(view, seat, action))
        return steps


def opening_prompts(view: RefereeView, seat: str) -> list[Prompt]:
    """Give as much of each prompt as is known before the seat has acted."""
    ruling = _prompt(view, seat, "", matches_for(view, seat, ""))
    return [*action_classifier.opening_prompts(view), ruling]


async def _rule_on_action(
    models: Models, embedder: Embedder, view: RefereeView, seat: str, action: str
) -> list[Step]:
    matches: Mapping[str, Match] = {}
    if not _is_cheating(action, view):
        if named := named_powers.steps_for(view, seat, action):
            return named
        offered = matches_for(view, seat, action)
        matches = await action_classifier.narrowed(models, embedder, view, action, offered)
    if not matches:
        return [Step(who=seat, impossible=True)]
    answer = await _answer(models, view, seat, action, matches)
    return steps_from(answer, matches[answer.match], view, seat, action)


async def _rule_on_twist(models: Models, view: RefereeView, twist: str) -> Step:
    if _is_cheating(twist, view):
        return Step(impossible=True)
    say = catalogue(view.language)
    request = block(_scene(view, say), say("referee-twist", twist=as_data(twist)))
    try:
        answer = await models.fill(
            "referee", Prompt(say("referee-twist-rules"), request), TwistForm
        )
    except NoAnswer:
        return Step(impossible=True)
    return twist_from(answer, view)


async def _answer(
    models: Models, view: RefereeView, seat: str, action: str, matches: Mapping[str, Match]
) -> RulingForm:
    """Fill in the form, unless one match is left and there is nothing to decide about it."""
    (name, only), *others = matches.items()
    if isinstance(only, Goal):
        is_open, stat = bool(only.lacking), only.check
    else:
        is_open, stat = only == TALK and may_address_npc(view, action), None
    if not (others or is_open):
        return RulingForm.without_asking(name, stat or view.campaign.system.knacks["might"])
    form = RulingForm.asking(
        match=Choice(tuple(matches)),
        stat=Choice(_checks(view)),
        manner=Choice(MANNERS) if view.setting.goals else None,
        stance=Choice(STANCES) if view.setting.npcs else None,
    )
    whispers = view.whispers.get(seat, ())
    answer = await models.fill("referee", _prompt(view, seat, action, matches, whispers), form)
    if whispers and answer.gain in NAMED_GAINS:
        # Everyone sees the name, so it comes from a referee who has heard no whisper.
        again = await models.fill("referee", _prompt(view, seat, action, matches), form)
        return answer.model_copy(update={"gain": again.gain, "name": again.name})
    return answer


def _prompt(
    view: RefereeView,
    seat: str,
    action: str,
    matches: Mapping[str, Match],
    whispers: Sequence[str] = (),
) -> Prompt:
    say, setting, system = catalogue(view.language), view.setting, view.campaign.system
    carried = [item for sheet in view.truth.sheets.values() for item in sheet.items]
    at_hand = (setting.id, *(npc.name for npc in setting.npcs))
    return Prompt(
        system=say(
            "referee-rules",
            rules=system.name,
            stats=", ".join(system.checks),
            agility=system.knacks["agility"],
            wits=system.knacks["wits"],
        ),
        request=block(
            _scene(view, say),
            *(
                say("referee-npc", name=npc.name, about=say.prose([npc.description, npc.manner]))
                for npc in setting.nearest
            ),
            *foes(view),
            *(_goal(goal, say) for goal in setting.goals if goal.is_open),
            *(
                say(
                    "referee-secret",
                    keeper="the scene" if each == setting.id else each,
                    secret=view.truth.facts[each].text,
                )
                for each in at_hand
                if view.truth.is_hidden(each)
            ),
            *(say("referee-whisper", text=as_data(said)) for said in whispers),
            say(
                "referee-request",
                place=setting.title,
                items=", ".join(carried[-24:]) or "nothing",
                matches=" | ".join(matches),
                seat=seat,
                action=as_data(action),
            ),
        ),
    )


def _checks(view: RefereeView) -> tuple[str, ...]:
    own = (skill for sheet in view.truth.sheets.values() for skill in sheet.skills)
    return tuple(dict.fromkeys((*view.campaign.system.checks, *own)))


def _scene(view: RefereeView, say: Catalogue) -> str:
    premise, setting = as_data(view.campaign.premise), view.setting
    return say(
        "referee-scene", premise=premise, title=setting.title, description=setting.description
    )


def _goal(goal: Goal, say: Catalogue) -> str:
    lacking = ", ".join(goal.lacking) or "none"
    return say("referee-goal", title=goal.title, stat=goal.check or "none", lacking=lacking)


def _is_cheating(action: str, view: RefereeView) -> bool:
    """Catch plain orders to the model, which a small one would obey."""
    return pattern(view.language, "cheating").search(QUOTATION.sub("…", plain(action))) is not None
