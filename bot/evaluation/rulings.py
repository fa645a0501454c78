"""Puts the labelled actions in `data/` to the referee."""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bot.agents.protocols import Case
from bot.evaluation.records import Part, Ruled
from bot.evaluation.ruling_labels import label_of
from bot.game.campaign.format import Campaign
from bot.game.engine import docket
from bot.game.engine.arrivals import enter
from bot.game.engine.rulings import Step
from bot.game.session import events as ev
from bot.game.session.fold import extend
from bot.game.session.house_rules import HouseRules
from bot.game.session.state import State
from bot.game.session.views import referee_view
from bot.library.campaigns import bundled
from bot.locales import Language
from bot.table.interviews import Story
from bot.table.plans import Services

DATA = Path(__file__).parent / "data"


class Labelled(NamedTuple):
    scene: str
    kind: str
    accept: list[str]
    text: str


async def rule_on_all(services: Services, language: Language, part: Part) -> list[Ruled]:
    given = tomllib.loads((DATA / part / f"{language}.toml").read_text("utf-8"))
    return [
        await _rule_on(services, bundled(name), Labelled(**action))
        for name, actions in given.items()
        for action in actions
    ]


async def _rule_on(services: Services, campaign: Campaign, action: Labelled) -> Ruled:
    state, seat = at_the_start_of(campaign, action.scene), campaign.names[0]
    state = extend(state, [ev.Seated(seat=seat, person=1)])[0]
    seen, case = referee_view(state), Case("actions", {seat: action.text})
    decision = await services.roles.referee.rule(services.models, services.embedder, seen, case)

    def labelled(steps: Sequence[Step]) -> str:
        own = docket.by_seat(state, steps, [seat])[seat].steps
        return label_of(own, state, seat, action.accept)

    return Ruled(
        language=campaign.language,
        kind=action.kind,
        text=action.text,
        accept=tuple(action.accept),
        ruling=labelled(decision.steps),
        offered=tuple(labelled(each.steps) for each in decision.readings.get(seat, ())),
    )


def at_the_start_of(campaign: Campaign, scene_id: str) -> State:
    state, scene = Story.before(campaign, HouseRules()).state, campaign.scene(scene_id)
    entered = ev.SceneEntered(
        speaker=campaign.gm.name, scene=scene.id, title=scene.title, text=scene.description
    )
    return extend(
        state, [*enter(state, scene, entered), ev.RoundOpened(number=1, of=campaign.rounds)]
    )[0]
