"""The small model's referee. It sorts an action, and gets a form only for what is left open."""

from collections.abc import Sequence

from bot.agents.guard.flaws import pattern
from bot.agents.prompting.lines import as_data, block
from bot.agents.protocols import Case, Decision
from bot.agents.roles.referee import step_by_wording
from bot.agents.small import action_classifier, named_powers
from bot.agents.small.action_classifier import Classifier
from bot.agents.small.errands import Errands
from bot.agents.small.meanings import meanings_of
from bot.agents.small.part_meanings import Meaning
from bot.agents.small.readings import Whole, likeliest
from bot.agents.small.referee_answers import (
    MANNERS,
    NAMED_GAINS,
    RISKY,
    ROUTINE,
    RulingForm,
    TwistForm,
    attempt_from,
    improvisation_from,
    twist_from,
)
from bot.agents.small.referee_options import Option, with_named_skill
from bot.game.engine.rulings import Reading, Step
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
    ) -> Decision:
        if case.kind == "twist":
            return Decision([await _rule_on_twist(models, view, case.lines[""])])
        if case.kind == "correction":
            return Decision([Step(impossible=True)])
        classifier = Classifier(models, embedder, catalogue(view.language))
        found: dict[str, tuple[Reading, ...]] = {}
        for seat, action in case.lines.items() if case.kind == "actions" else ():
            try:
                found[seat] = await _readings(Errands(classifier, view, seat), action)
            except NoAnswer:
                found[seat] = (Reading(text="", steps=(step_by_wording(view, seat, action),)),)
        steps = [step for first, *_ in found.values() for step in first.steps]
        return Decision(steps, {seat: each for seat, each in found.items() if len(each) > 1})


def opening_prompts(view: RefereeView, seat: str) -> list[Prompt]:
    """Give as much of each prompt as is known before the seat has acted."""
    sorting = action_classifier.opening_prompts(catalogue(view.language))
    return [*sorting, _prompt(view, seat, "", (RISKY, ROUTINE))]


async def _readings(errands: Errands, action: str) -> tuple[Reading, ...]:
    """Read an action one way, or two if its player should pick."""
    view, seat = errands.view, errands.seat
    if _is_cheating(action, view):
        return (Reading(text="", steps=(Step(who=seat, impossible=True),)),)
    if named := named_powers.steps_for(view, seat, action):
        return (Reading(text="", steps=tuple(named)),)
    wholes = likeliest(await meanings_of(errands.classifier, view, seat, action))
    wholes = wholes if view.party[seat].held_by_person else wholes[:1]
    return tuple([await _reading(errands, whole, action) for whole in wholes])


async def _reading(errands: Errands, whole: Whole, action: str) -> Reading:
    say, texts, steps = errands.classifier.say, [], []
    for meaning in whole:
        part = await _part(errands, meaning, action, whole)
        first, *rest = part.steps
        tries = "" if meaning.kind == "say" else Step(tries=meaning.text).tries.strip("*.。")
        first = with_named_skill(first, errands.view, errands.seat, action)
        steps += [first.model_copy(update={"tries": tries}), *rest]
        texts.append(part.text)
    own = tuple(step.model_copy(update={"who": errands.seat}) for step in steps)
    return Reading(text=say("reading-gap").join(texts), steps=own)


async def _part(errands: Errands, meaning: Meaning, action: str, whole: Whole) -> Reading:
    """Rule on one part. A deed beside an errand or a task is only told, which saves a long call."""
    view, seat, models = errands.view, errands.seat, errands.classifier.models
    if meaning.kind == "cheat":
        return Reading(text="", steps=(Step(impossible=True),))
    is_the_main = all(each.is_improvised or each.kind == "say" for each in whole)
    reading = await errands.reading(meaning, may_pry=not any(each.task for each in whole))
    match meaning.task:
        case Option(step=step):
            steps = [step]
        case Goal(lacking=()) as goal:
            steps = [Step(challenge=goal.id)]
        case Goal() as goal:
            steps = [attempt_from(await _answer(models, view, seat, action, (goal.title,)), goal)]
        case _ if meaning.is_improvised and is_the_main and not reading.steps[0].check:
            answer = await _answer(models, view, seat, meaning.text, (RISKY, ROUTINE))
            steps = improvisation_from(answer, view, seat, meaning.text)
        case _:
            return reading
    return Reading(text=reading.text, steps=tuple(steps))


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
    models: Models, view: RefereeView, seat: str, action: str, matches: tuple[str, ...]
) -> RulingForm:
    form = RulingForm.asking(
        match=Choice(matches),
        stat=Choice(_checks(view)),
        manner=None if RISKY in matches else Choice(MANNERS),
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
    matches: tuple[str, ...],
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
