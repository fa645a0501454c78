"""A manzai act: the tsukkomi and the boke in turn, and then the judge's scores."""

from bot.agents import judge, moderator, speaker
from bot.agents.prompts import as_data, block
from bot.agents.research import Dossier
from bot.game import events as ev
from bot.game import floors
from bot.game.state import Floor, State
from bot.game.views import Audience, View, view
from bot.locales import catalogue
from bot.table.plans import Crew, Plan
from bot.table.scenes.floor import doing, dossier, scene_kind, turn


async def _opening(state: State, _: Crew, topic: str, names: list[str]) -> ev.Convened:
    return moderator.open_performance(view(state), topic, names)


def _underway(state: State, crew: Crew, floor: Floor) -> Plan:
    scene, say, taken = state.scene, catalogue(state.campaign.language), len(floor.order)
    limit, name = floors.turn_limit(scene, 2), floors.in_rotation(floor)

    async def looked_up(seen: View, who: str) -> Dossier:
        """Only someone's first word on the topic is worth the calls to dig further."""
        found = dossier(state, crew, crew.bank.lore)
        await found.look_up(floor.topic)
        if who:
            await speaker.research(crew.models, seen, found, who)
        return found

    async def speak(seen: View) -> ev.Said:
        found = await looked_up(seen, say("floor-persona", name=name) if taken < 2 else "")
        return await speaker.line(
            crew.models, seen, name, floors.beat(taken, limit), scene.dialect, found
        )

    async def score() -> ev.Judged:
        seen = view(state, Audience.GM)
        found = await looked_up(seen, say(f"judge-{scene.judge}"))
        task = block(found.listed(), say("judge-manzai", topic=as_data(floor.topic)))
        return await judge.score(crew.models, seen, scene.judge, task)

    return (
        doing("judge", floor.changed, score)
        if taken >= limit
        else turn(state, crew, floor, name, speak)
    )


plan = scene_kind(_opening, _underway)
