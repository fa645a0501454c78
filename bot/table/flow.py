"""A session from its opening to its epilogue: everything that lies between rounds."""

from bot.agents import narrator, scene_author
from bot.game import events as ev
from bot.game.campaign import Campaign, Scene
from bot.game.resolution import enter, recoveries
from bot.game.state import Phase, State
from bot.game.values import Conclusion
from bot.locales import catalogue
from bot.table import background, casting, sidelines
from bot.table.plans import Crew, Job, Plan, Report, Stamp, timer
from bot.table.scenes import KINDS
from bot.table.timing import Timing


def plan(state: State, crew: Crew) -> Plan:
    if state.paused or state.phase is Phase.ENDED:
        return Plan()
    if state.phase is Phase.BETWEEN:
        due = casting.opening(state, crew) or _lobby(state, crew) or _between_rounds(state, crew)
    else:
        due = KINDS[state.scene.kind](state, crew)
    if due.events:
        return due
    beside = (
        *casting.newcomers(state, crew),
        *sidelines.jobs(state, crew),
        *background.jobs(state, crew),
    )
    return Plan(jobs=[*due.jobs, *beside])


def _lobby(state: State, crew: Crew) -> Plan | None:
    if not state.wants_lobby:
        return None
    if state.lobby is None:
        return Plan([ev.LobbyOpened(deadline=crew.deadline(state, Timing.lobby))])
    if state.lobby.deadline is None:
        return Plan()
    return Plan(jobs=[timer(crew, Stamp("lobby"), state.lobby.deadline, ev.LobbyClosed)])


def _between_rounds(state: State, crew: Crew) -> Plan:
    campaign = state.campaign
    if state.conclusion:
        # A show's last word is its summary or its verdict.
        is_told = state.is_told or campaign.is_show
        return Plan(
            jobs=[_ending(state, crew, state.conclusion) if is_told else _epilogue(state, crew)]
        )
    if gone := [
        seat for seat in state.holders if seat in state.sheets and seat not in state.living
    ]:
        return Plan([ev.Unseated(seat=seat) for seat in gone])
    if not state.scene_id:
        return _entrance(state, crew, campaign.scenes[0])
    if state.goto:
        return _entrance(state, crew, campaign.scene(state.goto))
    if (
        crew.timing
        and not state.holders
        and state.round - state.touched_round >= crew.timing.idle_rounds
    ):
        return Plan([ev.Paused(idle=True)])
    recovered = recoveries(state) if campaign.open_ended else []
    return Plan([ev.RoundOpened(number=state.round + 1, of=campaign.rounds), *recovered])


def _entrance(state: State, crew: Crew, scene: Scene) -> Plan:
    if not scene_author.scene_is_written(scene):

        async def write() -> Campaign:
            recall = await crew.recall(state)
            seen, _ = await recall.for_gm([state.campaign.quest], has_secret_lore=False)
            return await scene_author.write_scene(crew.models, seen, state.campaign, scene)

        return casting.authoring(f"scene {scene.id}", write)
    say = catalogue(state.campaign.language)
    present = [
        say("line-present", name=npc.name, about=npc.description)
        for npc in scene.npcs
        if npc.description and npc.name not in state.dead
    ]
    present += [
        say(
            "line-foe",
            name=f"{foe.name} ×{foe.count}" if foe.count > 1 else foe.name,
            about=foe.description,
        )
        for foe in scene.foes
        if scene.id not in state.visited
    ]
    entered = ev.SceneEntered(
        speaker=state.campaign.gm.name,
        scene=scene.id,
        title=scene.title or say(f"kind-{scene.kind}"),
        text="\n".join(filter(None, [scene.description, *present])),
    )
    return Plan(enter(state, scene, entered, crew.dice))


def _epilogue(state: State, crew: Crew) -> Job:
    async def run(report: Report) -> list[ev.Event]:
        recall = await crew.recall(state)
        seen, _ = await recall.for_gm([state.campaign.quest, *state.campaign.names])
        await narrator.epilogue(crew.models, seen, report)
        return [ev.EpilogueTold()]

    return Job(Stamp("epilogue", state.round_seq), run, waits_for_readers=True)


def _ending(state: State, crew: Crew, conclusion: Conclusion) -> Job:
    """Nothing can be taken back after this, so it leaves time for a last X-card or undo."""

    async def run(_: Report) -> list[ev.Event]:
        await crew.clock.sleep(crew.timing.last_word if crew.timing else 0)
        speaker = state.campaign.gm.name
        return [ev.Ended(speaker=speaker, outcome=conclusion.outcome, text=conclusion.text)]

    return Job(Stamp("end", state.round_seq), run, waits_for_readers=True)
