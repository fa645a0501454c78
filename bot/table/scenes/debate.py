"""A debate: sides in turn, each grounded in its own documents, then a verdict and a vote."""

from bot.agents import judge, moderator, speaker
from bot.agents.research import Dossier
from bot.game import events as ev
from bot.game import floors
from bot.game.state import Floor, State
from bot.game.views import Audience, View, view
from bot.table.plans import Crew, Plan
from bot.table.scenes.floor import doing, dossier, is_a_persons_turn, scene_kind, turn


async def _opening(state: State, crew: Crew, topic: str, names: list[str]) -> ev.Convened:
    sides = dict(zip(names, floors.sides(state.scene), strict=False))
    seen = view(state, Audience.GM)
    return await moderator.open_debate(
        crew.models, seen, topic, sides, as_written=state.scene.as_written
    )


def _underway(state: State, crew: Crew, floor: Floor) -> Plan:
    scene, left = state.scene, floors.turn_limit(state.scene, len(floor.names)) - len(floor.order)
    if floor.result:
        return doing("count the votes", floor.changed, lambda: _last_votes(crew))
    if left <= 0:
        return doing(
            "judge",
            floor.changed,
            lambda: judge.pick_winner(crew.models, view(state, Audience.GM), scene.judge),
        )
    name = floors.in_rotation(floor)
    side, last = (
        floor.speakers[floor.names.index(name)],
        floor.speeches[-1] if floor.speeches else None,
    )
    written = floors.side_of(scene, floor, name)

    async def looked_up() -> Dossier:
        found = dossier(state, crew, crew.bank.archive(written.papers))
        query = f"{side.stance} {last.text if last else floor.topic}"
        await found.look_up(query, or_anything=floor.order.count(name))
        return found

    async def brief() -> ev.Briefed:
        return ev.Briefed(seat=name, sources=tuple((await looked_up()).sources))

    async def speak(seen: View) -> ev.Said:
        words, is_final = written.words or floors.USUAL_WORDS, left <= len(floor.names)
        return await speaker.argument(
            crew.models, seen, side, words, await looked_up(), last, is_final=is_final
        )

    if is_a_persons_turn(state, name) and floor.brief is None:
        return doing("brief", floor.changed, brief, is_read=False)
    return turn(state, crew, floor, name, speak)


async def _last_votes(crew: Crew) -> ev.VotesClosed:
    await crew.clock.sleep(crew.timing.last_votes if crew.timing else 0)
    return ev.VotesClosed()


plan = scene_kind(_opening, _underway)
