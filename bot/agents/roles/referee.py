"""The referee: knows the truth and the sheets, and turns what is tried into steps."""

from functools import cache
from typing import Annotated

from pydantic import BeforeValidator

from bot.agents.prompting.ruling import ruling_prompt
from bot.agents.protocols import Case, Decision
from bot.game.engine.rulings import Step
from bot.game.session.views import Goal, RefereeView
from bot.game.world.loose_fields import as_list
from bot.models.embeddings import Embedder
from bot.models.forms import Form
from bot.models.interface import Models, NoAnswer
from bot.text.similarity import terms

MAX_STEPS = 40

_FOR_SCENARIOS = ("Show", "clue", "ending", "modifier", "fumble")


def _steps(given: object) -> list[object]:
    return [each for each in as_list(given)[:MAX_STEPS] if isinstance(each, dict)]


class RulingForm(Form, name="ruling"):
    """It changes only with the rules and with having a scenario, so that a service can cache it."""

    steps: Annotated[tuple[Step, ...], BeforeValidator(_steps)]


@cache
def _form(*, has_short_rounds: bool, has_passages: bool) -> type[RulingForm]:
    """Leave out of the form what a table has no use for, such as slots and ranges."""

    unused = () if has_short_rounds else ("level", "riders", "standing", "far", "coin", "hit_dice")

    class Fitted(RulingForm):
        left_out = frozenset({*unused, *(() if has_passages else _FOR_SCENARIOS)})

    return Fitted


class ModelReferee:
    hears_whispers = True

    async def rule(
        self, models: Models, embedder: Embedder, view: RefereeView, case: Case
    ) -> Decision:
        try:
            prompt = ruling_prompt(view, case, models.profile)
            form = _form(
                has_short_rounds=view.campaign.system.has_short_rounds,
                has_passages=bool(view.written.passages),
            )
            return Decision((await models.fill("referee", prompt, form)).steps)
        except NoAnswer:
            if case.kind != "actions":
                return Decision([Step(impossible=True)] if "" in case.lines else [])
            return Decision([step_by_wording(view, *line) for line in case.lines.items()])


def step_by_wording(view: RefereeView, seat: str, action: str) -> Step:
    """Rule with no model: the challenge that an action names, a blow in a fight, or nothing."""
    if goal := goal_named(view, action):
        return Step(who=seat, challenge=goal.id)
    return Step(who=seat, targets=tuple(foe.name for foe in view.truth.foes_of(seat)[:1]))


def goal_named(view: RefereeView, text: str) -> Goal | None:
    """Find the one open challenge that shares a word with the text."""
    named = [g for g in view.setting.goals if g.is_open and terms(g.title) & terms(text)]
    return named[0] if len(named) == 1 else None
