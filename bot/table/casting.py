"""Has the author write the story, the cast and the region, and introduces each character."""

from collections.abc import Awaitable, Callable, Iterator

from bot.agents.authoring import characters, own_characters, scenes
from bot.agents.authoring.sheet_evidence import Evidence
from bot.agents.authoring.story import story_is_written
from bot.agents.prompting.lines import block
from bot.agents.prompting.notes import about
from bot.agents.roles import recapper
from bot.agents.scenarios import picks
from bot.game.audience import Audience
from bot.game.campaign.fields import revised
from bot.game.campaign.figures import Character
from bot.game.campaign.format import Campaign
from bot.game.rules.kits import equipped
from bot.game.session import approval
from bot.game.session import events as ev
from bot.game.session.state import State
from bot.game.session.views import GmView, Recollection, gm_view, model_view
from bot.locales import catalogue
from bot.presentation.characters import approval_notice, build_in_words
from bot.table import handouts
from bot.table.plans import Job, JobKey, Plan, Report, Services


def opening(state: State, services: Services) -> Plan | None:
    """Plan the next step of a session's opening, or return None once it is over.

    Each part is shown as soon as it is written, so people read while the author works.
    """
    campaign = state.campaign
    if state.chronicle and not state.story.is_recapped:
        return Plan(jobs=[_recap(state, services, state.chronicle.title)])
    if not state.story.quest_given:
        if not story_is_written(campaign):
            return authoring(
                "story",
                lambda: services.roles.author.write_story(
                    services.models, _with_threads(state, services), campaign, in_play=True
                ),
            )
        premise = campaign.premise if campaign.premise != campaign.title else ""
        say = catalogue(campaign.language)
        parts = [say("prompt-about", name=h.id, text=h.text) for h in campaign.handouts if h.text]
        parts = [say("line-handouts"), *parts] if parts else []
        story = [premise, campaign.quest] if campaign.passages else [campaign.quest or premise]
        text = "\n\n".join(
            filter(None, [*story, campaign.past, block(*parts), campaign.kit.choices])
        )
        return Plan([ev.QuestGiven(speaker=campaign.gm.name, title=campaign.title, text=text)])
    if (index := _next_to_introduce(state)) is None:
        return Plan() if _keeps_places(state) and not state.seats.wants_lobby else None
    if characters.character_is_written(campaign.cast[index], campaign):
        return Plan([_introduction(campaign.cast[index], state)])

    return Plan(jobs=[_cast(state, services, index)])


def _keeps_places(state: State) -> bool:
    """Whether a scenario's nameless characters wait, since people may yet bring their own."""
    is_gathering = state.seats.wants_lobby or bool(state.seats.recruits)
    return is_gathering and state.campaign.is_scenario and not state.world.scene_id


def _next_to_introduce(state: State) -> int | None:
    waiting = (
        place
        for place, each in enumerate(state.campaign.cast)
        if each.name not in state.world.sheets and (each.name or not _keeps_places(state))
    )
    return next(waiting, None)


def region(state: State, services: Services) -> Iterator[Job]:
    """Yield the job that prepares the region behind the play, once the opening is written."""
    campaign = state.campaign
    if not (campaign.prepare and state.story.quest_given) or characters.unwritten_places(campaign):
        return
    if not scenes.scene_is_written(campaign.scenes[0]):
        return

    async def run(_: Report) -> list[ev.Event]:
        seen = await view_with_lore(state, services)
        written = await services.roles.author.write_region(services.models, seen, campaign)
        return [ev.Authored(campaign=written.without_documents(), is_region=True)]

    yield Job(JobKey("write the region"), run)


def newcomers(state: State, services: Services) -> Iterator[Job]:
    """Yield the job that writes the next requested character.

    They are written one at a time and after the first cast, so that no two get the same name.
    """
    if not (state.seats.recruits and state.story.quest_given and _next_to_introduce(state) is None):
        return
    request, person = state.seats.recruits[0], state.seats.recruits[0].person
    written: list[tuple[Character, str]] = []

    async def run(_: Report) -> list[ev.Event]:
        models, level = services.models_for(person), state.level
        new = await (
            own_characters.from_card(models, state, request.card)
            if request.card
            else own_characters.from_wish(models, state, request.text, level, request.handout)
        )
        reasons = [] if request.is_host else approval.reasons_at(state, new, level)
        say = catalogue(state.campaign.language)
        notice = approval_notice(new.name, reasons, say) if reasons else ""
        new = revised(new, portrait=request.portrait or new.portrait, handout=request.handout)
        wish = Evidence(request.text).without(new.secret)
        written.append((await picks.with_picks(models, state.campaign, new, wish), notice))
        return []

    def finish(now: State) -> list[ev.Event]:
        return _once_written(person, *written[0], now) if written else []

    yield Job(JobKey(f"write a newcomer for person {person}"), run, finish=finish)


def arrival(person: ev.Person, character: Character, state: State) -> list[ev.Event]:
    """Add a character to the cast, and seat its player.

    A party that is setting off gets there first, or the newcomer would be left behind.
    """
    return [
        *state.round.held_back,
        ev.Arrived(person=person, character=character),
        _introduction(character, state),
        ev.Seated(seat=character.name, person=person),
    ]


def _once_written(person: ev.Person, new: Character, notice: str, state: State) -> list[ev.Event]:
    """Seat a newcomer, or post the `notice` to the host. Their name may have been taken by now."""
    if approval.is_name_taken(new.name, state.campaign, state.world):
        return [ev.Declined(person=person, reason="name_taken", text=new.name)]
    if not notice:
        return arrival(person, new, state)
    return [
        ev.Nominated(person=person, character=new),
        ev.ApprovalAsked(person=person, text=notice),
    ]


def authoring(part: str, write: Callable[[], Awaitable[Campaign]]) -> Plan:
    """Plan one job in which the author writes a part of the campaign."""

    async def run(_: Report) -> list[ev.Event]:
        return [ev.Authored(campaign=(await write()).without_documents())]

    return Plan(jobs=[Job(JobKey(f"write {part}"), run)])


def _cast(state: State, services: Services, index: int) -> Job:
    """Build the job that writes the character at `index`, and whatever else the author can.

    A first scene is committed after the introductions, so that an X-card can take it back alone.
    """
    campaign = handouts.with_parts(state)

    async def run(_: Report) -> list[ev.Event]:
        seen = await view_with_lore(state, services)
        written = await services.roles.author.write_opening(services.models, seen, campaign)
        cast = [
            await picks.with_picks(services.models, campaign, each)
            if each.name and not before.name
            else each
            for before, each in zip(campaign.cast, written.cast, strict=True)
        ]
        written = revised(written, cast=tuple(cast)).without_documents()
        if written.scenes == campaign.scenes:
            return [ev.Authored(campaign=written)]
        waiting = (each for each in written.cast if each.name not in state.world.sheets)
        return [
            ev.Authored(campaign=revised(written, scenes=campaign.scenes)),
            *(_introduction(each, state) for each in waiting),
            ev.Authored(campaign=written),
        ]

    return Job(JobKey(f"write character {index}"), run)


async def view_with_lore(state: State, services: Services) -> GmView:
    """Build the author's view, with the public lore and memories that bear on the quest."""
    recall = await services.recall(state)
    known, _ = await recall.for_gm([state.campaign.quest], viewer=Audience.PUBLIC)
    return gm_view(state, known)


def _recap(state: State, services: Services, title: str) -> Job:
    async def run(_: Report) -> list[ev.Event]:
        told = await recapper.recap(services.models, model_view(state), services.bank.stream, title)
        story = (state.campaign.title or title) if state.story.quest_given else ""
        return [told.model_copy(update={"story": story})]

    return Job(JobKey("recap"), run)


def _with_threads(state: State, services: Services) -> GmView:
    """Build the author's view, with the chronicle's open threads and who has been met."""
    stream, say = services.bank.stream, catalogue(state.campaign.language)
    living = [npc for npc in state.world.acquaintances if npc.name not in state.world.dead]
    met = (say("prompt-about", name=npc.name, text=npc.description) for npc in living[-4:])
    threads = (memory.text for memory in stream.find(stream.threads)[:4])
    dead = [say("prompt-dead", names=say.listed(state.world.dead))] if state.world.dead else []
    return gm_view(state, Recollection(memories=(*threads, *met, *dead)))


def _introduction(character: Character, state: State) -> ev.Introduced:
    carried = state.chronicle.sheets if state.chronicle else {}
    sheet = carried.get(character.name) or state.system.first_sheet(character)
    sheet = equipped(sheet, state.campaign.kit, character)
    say = catalogue(state.campaign.language)
    described = about(character, say) if state.campaign.is_show else character.description
    text = block(described, character.greeting and say("quoted", text=character.greeting))
    text = text or build_in_words(character, say) or character.name
    return ev.Introduced(seat=character.name, sheet=sheet, text=text)
