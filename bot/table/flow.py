"""Plans a session from its opening to its epilogue, and hands each round to its kind of scene."""

from bot.agents.authoring import scenes
from bot.game.campaign.format import Campaign, Scene
from bot.game.engine.arrivals import enter, opening_text, setbacks
from bot.game.engine.results import Conclusion
from bot.game.session import events as ev
from bot.game.session.sequels import is_to_be_continued
from bot.game.session.state import Phase, State
from bot.game.session.views import gm_view
from bot.locales import catalogue
from bot.table import casting, handouts, memory_jobs, pictures, side_jobs
from bot.table.plans import Job, JobKey, Plan, Report, Services, timer
from bot.table.scenes import KINDS
from bot.text.names import counted

QUIET_ROUNDS = 4
"""How many rounds go on while everyone who is seated only listens."""


def plan(state: State, services: Services) -> Plan:
    """Return the events that are due now, or else the jobs that should be running."""
    if state.round.phase is Phase.ENDED:
        return Plan()
    if dealt := handouts.due(state):  # People can sit down during a pause too.
        return Plan(dealt)
    if state.paused:
        return Plan()
    if state.round.phase is Phase.BETWEEN:
        due = (
            casting.opening(state, services)
            or _lobby(state, services)
            or _between_rounds(state, services)
        )
    else:
        due = KINDS[state.scene.kind](state, services)
    if due.events:
        return due
    beside = (
        *casting.newcomers(state, services),
        *casting.region(state, services),
        *side_jobs.jobs(state, services),
        *memory_jobs.jobs(state, services),
        *pictures.jobs(state, services),
    )
    return Plan(jobs=[*due.jobs, *beside])


def _lobby(state: State, services: Services) -> Plan | None:
    if not state.seats.wants_lobby:
        return None
    if state.seats.lobby is None:
        return Plan([ev.LobbyOpened(deadline=services.lobby_deadline(state))])
    if state.seats.lobby.deadline is None:
        return Plan()
    return Plan(jobs=[timer(services, JobKey("lobby"), state.seats.lobby.deadline, ev.LobbyClosed)])


def _between_rounds(state: State, services: Services) -> Plan:
    campaign = state.campaign
    if state.round.conclusion:
        # A show's last word is its summary or its verdict.
        is_told = state.story.epilogue_told or campaign.is_show
        return Plan(
            jobs=[
                _ending(state, services, state.round.conclusion)
                if is_told
                else _epilogue(state, services)
            ]
        )
    if gone := [
        seat
        for seat in state.seats.holders
        if seat in state.world.sheets and seat not in state.world.living
    ]:
        return Plan([ev.Unseated(seat=seat) for seat in gone])
    if not state.world.scene_id:
        return _entrance(state, services, campaign.scenes[0])
    if state.round.goto:
        return _entrance(state, services, campaign.scene(state.round.goto))
    if _is_unattended(state, services):
        return Plan([ev.Paused(idle=True)])
    recovered = setbacks(state) if campaign.open_ended else []
    return Plan([ev.RoundOpened(number=state.round.number + 1, of=state.rounds), *recovered])


def _is_unattended(state: State, services: Services) -> bool:
    """Whether nobody has shown a sign of life for a while. People's own story waits the sooner."""
    if not services.timing or not all(map(state.may_listen, state.seats.holders)):
        return False
    seats = state.seats
    is_deserted = state.campaign.is_scenario and bool(seats.creators or seats.reserved)
    limit = QUIET_ROUNDS if seats.holders else 1 if is_deserted else services.timing.idle_rounds
    return state.round.number - state.spectators.last_active_round >= limit


def _entrance(state: State, services: Services, scene: Scene) -> Plan:
    if not scenes.scene_is_written(scene):
        if state.campaign.prepare and state.world.scene_id:
            return Plan()  # The region comes first, or one draft would overwrite the other.

        async def write() -> Campaign:
            seen = await casting.view_with_lore(state, services)
            return await services.roles.author.write_scene(
                services.models, seen, state.campaign, scene
            )

        return casting.authoring(f"scene {scene.id}", write)
    say = catalogue(state.campaign.language)
    present = [
        say("line-present", name=npc.name, about=npc.description)
        for npc in scene.npcs
        if npc.description and npc.name not in state.world.dead
    ]
    present += [
        say(
            "line-foe",
            name=counted(foe.name, foe.count),
            about=foe.description,
        )
        for foe in scene.foes
        if scene.id not in state.world.visited
    ]
    entered = ev.SceneEntered(
        speaker=state.campaign.gm.name,
        scene=scene.id,
        title=scene.title or say(f"kind-{scene.kind}"),
        text=opening_text(state.world, scene, [scene.description, *present]),
    )
    return Plan(enter(state, scene, entered, services.dice))


def _epilogue(state: State, services: Services) -> Job:
    async def run(report: Report) -> list[ev.Event]:
        recall = await services.recall(state)
        known, _ = await recall.for_gm([state.campaign.quest, *state.campaign.names])
        await services.roles.narrator.epilogue(services.models, gm_view(state, known), report)
        return [ev.EpilogueTold()]

    return Job(JobKey("epilogue", state.round.opened_seq), run, waits_for_readers=True)


def _ending(state: State, services: Services, conclusion: Conclusion) -> Job:
    """Build the job that ends the session.

    Nothing can be taken back afterwards, so it first leaves time for a last X-card or undo.
    """
    written = state.campaign.endings.get(conclusion.ending)

    async def run(_: Report) -> list[ev.Event]:
        await services.clock.sleep(services.timing.last_word if services.timing else 0)
        ended = ev.Ended(
            speaker=state.campaign.gm.name,
            outcome=conclusion.outcome,
            text=conclusion.text,
            title=written.title if written else "",
            fates=conclusion.fates,
            goes_on=is_to_be_continued(state),
        )
        return [ended]

    return Job(JobKey("end", state.round.opened_seq), run, waits_for_readers=True)
