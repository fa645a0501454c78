"""What councils, debates and performances share. Each is one round of many speeches."""

from collections.abc import Awaitable, Callable, Sequence

from bot.agents.limits import Limit
from bot.agents.research import Dossier, cited
from bot.agents.speaker import SENTENCES_A_TURN, counted_sentences
from bot.errors import Refusal
from bot.game import events as ev
from bot.game import floors
from bot.game.resolution import decide
from bot.game.state import Floor, Phase, State
from bot.game.views import View
from bot.locales import catalogue
from bot.memory.lore import Archive
from bot.table.plans import Crew, Job, Plan, Report, SceneKind, Stamp
from bot.table.scenes.waiting import deadline_for, given_up_on

Opening = Callable[[State, Crew, str, list[str]], Awaitable[ev.Convened]]
"""Is given the topic and the speakers' names."""
Underway = Callable[[State, Crew, Floor], Plan]


def scene_kind(opening: Opening, underway: Underway) -> SceneKind:
    def plan(state: State, crew: Crew) -> Plan:
        floor, names = state.floor, floors.lineup(state)
        if state.phase is Phase.NARRATE:
            return Plan([ev.RoundClosed()])
        if floor is None and len(names) < 2:
            return _concluded(state, Floor("", (), 0))
        if floor is None:
            topic = state.scene.topic or state.campaign.premise
            return doing("convene", state.round_seq, lambda: opening(state, crew, topic, names))
        if floor.result and (floor.is_polled or state.scene.kind != "debate"):
            return _concluded(state, floor)
        return underway(state, crew, floor)

    return plan


def doing(
    task: str, since: int, work: Callable[[], Awaitable[ev.Event]], *, is_read: bool = True
) -> Plan:
    async def run(_: Report) -> list[ev.Event]:
        return [await work()]

    return Plan(jobs=[Job(Stamp(task, since), run, waits_for_readers=is_read)])


def turn(
    state: State, crew: Crew, floor: Floor, name: str, speak: Callable[[View], Awaitable[ev.Said]]
) -> Plan:
    """A person who passes or is late is spoken for, because the order has to go on."""
    if is_a_persons_turn(state, name):
        if gone := given_up_on(state, crew, name):
            return Plan([gone])
        if not state.turn(name).awaited:
            return Plan([crew.ask(state, name)])
        return Plan(jobs=list(deadline_for(state, crew, name)))

    async def run(_: Report) -> Sequence[ev.Event]:
        recall = await crew.recall(state)
        seen, recalled = await recall.for_speaker(name, floor)
        return [*recalled, await speak(seen)]

    return Plan(jobs=[Job(Stamp("speak", floor.changed, name), run, waits_for_readers=True)])


def is_a_persons_turn(state: State, name: str) -> bool:
    return name in state.holders and not (state.turn(name).passed or state.turn(name).stand_in)


def dossier(state: State, crew: Crew, documents: Archive) -> Dossier:
    most = crew.models.profile.passages + 1
    return Dossier(crew.bank, documents, crew.web, catalogue(state.campaign.language), min(most, 3))


def speech_by(state: State, seat: str, text: str) -> ev.Said:
    """A person keeps to the same limits as an AI, and is told so instead of being cut short."""
    floor, scene = state.floor, state.scene
    assert floor
    if scene.kind == "performance" and len(counted_sentences(text)) > SENTENCES_A_TURN:
        raise Refusal("manzai-too-long", most=SENTENCES_A_TURN)
    if scene.kind != "debate":
        return ev.Said(speaker=seat, text=text, by_person=True)
    text, sources = cited(text, floor.brief.sources if floor.brief else ())
    limit = Limit(
        floors.side_of(scene, floor, seat).words or floors.USUAL_WORDS,
        catalogue(state.campaign.language),
    )
    if not text or limit.is_passed_by(text):
        raise Refusal("debate-too-long" if text else "text-empty", limit=str(limit))
    return ev.Said(speaker=seat, text=text, by_person=True, sources=sources)


def _concluded(state: State, floor: Floor) -> Plan:
    polled = [ev.Polled(votes=floors.tally(floor))] if floor.votes else []
    winner = floor.result.winner if isinstance(floor.result, ev.Judged) else ""
    seat = next(name for name in (winner, *floor.names, *state.sheets) if name in state.sheets)
    return Plan([*polled, *decide(state, floors.branch_taken(state, floor), seat)])
