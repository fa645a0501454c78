"""A manzai act: the tsukkomi and the boke in turn, and then the judge's scores."""

from bot.agents.prompting.lines import as_data, block
from bot.agents.prompting.story import direction
from bot.agents.roles import judge, moderator, speaker
from bot.agents.roles.research import Dossier
from bot.game.engine import discussions
from bot.game.session import events as ev
from bot.game.session.state import Discussion, State
from bot.game.session.views import CharacterView, View, gm_view, view
from bot.locales import catalogue
from bot.table.plans import Plan, Services
from bot.table.scenes.discussion import dossier, scene_kind, single_job, turn


async def _opening(state: State, _: Services, topic: str, names: list[str]) -> ev.DiscussionOpened:
    return moderator.open_performance(view(state), topic, names)


def _underway(state: State, services: Services, discussion: Discussion) -> Plan:
    scene, say, taken = state.scene, catalogue(state.campaign.language), len(discussion.order)
    limit, name = discussions.turn_limit(scene, 2), discussions.in_rotation(discussion)

    async def looked_up(seen: View, who: str) -> Dossier:
        """Search for the topic. Further research is paid for only on someone's first line."""
        found = dossier(state, services, services.bank.lore)
        await found.look_up(discussion.topic)
        if who:
            await speaker.research(services.models, seen, found, who)
        return found

    async def speak(seen: CharacterView) -> ev.SpeechGiven:
        found = await looked_up(seen, say("floor-persona", name=name) if taken < 2 else "")
        return await speaker.line(
            services.models,
            services.roles.guard,
            seen,
            name,
            discussions.beat(taken, limit),
            scene.dialect,
            found,
        )

    async def score() -> ev.Judged:
        seen = gm_view(state)
        found = await looked_up(seen, say(f"judge-{scene.judge}"))
        task = block(
            direction(seen), found.listed(), say("judge-manzai", topic=as_data(discussion.topic))
        )
        return await judge.score(services.models, seen, scene.judge, task)

    return (
        single_job("judge", discussion.changed, score)
        if taken >= limit
        else turn(state, services, discussion, name, speak)
    )


plan = scene_kind(_opening, _underway)
