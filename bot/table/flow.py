"""A session from its opening to its epilogue: everything that lies between rounds."""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace

from bot.agents import author, narrator, scene_author, summariser
from bot.game import events as ev
from bot.game import rules
from bot.game.campaign import STATS, Campaign, Character, Scene
from bot.game.state import Phase, State
from bot.game.values import Conclusion, Sheet
from bot.game.views import view
from bot.locales import catalogue
from bot.table.plans import Crew, Job, Plan, Report, Stamp
from bot.table.scenes import KINDS


def plan(state: State, crew: Crew) -> Plan:
    if state.paused or state.phase is Phase.ENDED:
        return Plan()
    if state.phase is Phase.BETWEEN:
        due = _opening(state, crew) or _between_rounds(state, crew)
    else:
        due = KINDS[state.scene.kind](state, crew)
    return due if due.events else replace(due, jobs=[*due.jobs, *_summary(state, crew)])


def _opening(state: State, crew: Crew) -> Plan | None:
    """Each part is shown as soon as it is written, so people read while the author works."""
    campaign, models = state.campaign, crew.models
    if not state.quest_given:
        if not author.story_is_written(campaign):
            return _authoring("story", lambda: author.write_story(models, view(state), campaign))
        text = "\n\n".join(filter(None, [campaign.quest, campaign.past]))
        return Plan([ev.QuestGiven(speaker=campaign.gm.name, title=campaign.title, text=text)])
    for i, character in enumerate(campaign.cast):
        if character.name not in state.sheets:
            return _introduction(state, crew, i)
    return None


def _introduction(state: State, crew: Crew, index: int) -> Plan:
    campaign, character = state.campaign, state.campaign.cast[index]
    if not author.character_is_written(character):
        return _authoring(
            f"character {index}",
            lambda: author.write_character(crew.models, view(state), campaign, index),
        )
    greeting = catalogue(campaign.language)("quoted", text=character.greeting)
    text = f"{character.description}\n{greeting}"
    return Plan([ev.Introduced(seat=character.name, sheet=_new_sheet(character), text=text)])


def _new_sheet(character: Character) -> Sheet:
    return Sheet(
        stats={stat: character.stats.get(stat, 0) for stat in STATS},
        hit_points=rules.HIT_POINTS,
        most_hit_points=rules.HIT_POINTS,
        items=character.items,
    )


def _between_rounds(state: State, crew: Crew) -> Plan:
    campaign = state.campaign
    if state.conclusion:
        return Plan(jobs=[_epilogue(state, crew, state.conclusion)])
    if not state.scene_id:
        return _entrance(state, crew, campaign.scenes[0])
    if state.goto:
        return _entrance(state, crew, campaign.scene(state.goto))
    recoveries = _recoveries(state) if campaign.open_ended else []
    return Plan([ev.RoundOpened(number=state.round + 1, of=campaign.rounds), *recoveries])


def _entrance(state: State, crew: Crew, scene: Scene) -> Plan:
    if not scene_author.scene_is_written(scene):
        return _authoring(
            f"scene {scene.id}",
            lambda: scene_author.write_scene(crew.models, view(state), state.campaign, scene),
        )
    say = catalogue(state.campaign.language)
    present = [
        say("line-present", name=npc.name, about=npc.description)
        for npc in scene.npcs
        if npc.description
    ]
    entered = ev.SceneEntered(
        speaker=state.campaign.gm.name,
        scene=scene.id,
        title=scene.title,
        text="\n".join([scene.description, *present]),
    )
    return Plan([entered, *_recoveries(state)])


def _recoveries(state: State) -> list[ev.Event]:
    return [
        ev.Recovered(seat=seat, hit_points=rules.RECOVERED_HIT_POINTS)
        for seat, sheet in state.sheets.items()
        if sheet.is_down
    ]


def _authoring(part: str, write: Callable[[], Awaitable[Campaign]]) -> Plan:
    async def run(_: Report) -> list[ev.Event]:
        return [ev.Authored(campaign=await write())]

    return Plan(jobs=[Job(Stamp(f"write {part}"), run)])


def _epilogue(state: State, crew: Crew, conclusion: Conclusion) -> Job:
    async def run(report: Report) -> list[ev.Event]:
        await narrator.epilogue(crew.models, view(state), report)
        speaker = state.campaign.gm.name
        return [ev.Ended(speaker=speaker, outcome=conclusion.outcome, text=conclusion.text)]

    return Job(Stamp("epilogue", state.round_seq), run, waits_for_readers=True)


def _summary(state: State, crew: Crew) -> Iterator[Job]:
    seen = view(state)

    async def run(_: Report) -> list[ev.Event]:
        return [await summariser.summarise(crew.models, seen)]

    if not state.conclusion and summariser.is_due(seen, crew.models.profile):
        yield Job(Stamp("summarise", seen.recent[0].seq), run)
