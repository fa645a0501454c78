"""Plays a fixed story at a real table, and records each round."""

from dataclasses import dataclass, replace
from random import Random

from bot.agents.prompting.lines import block
from bot.agents.prompting.story import whereabouts
from bot.clock import Clock
from bot.evaluation.recording_models import RecordingModels
from bot.evaluation.records import Round, Story, Turn
from bot.game.campaign.fields import revised
from bot.game.campaign.format import Campaign
from bot.game.session import events as ev
from bot.game.session.fold import apply
from bot.game.session.state import State
from bot.game.session.views import Setting, referee_view, view
from bot.library.campaigns import bundled
from bot.locales import catalogue
from bot.models.interface import Models, ModelUnusable
from bot.presentation.rolls import outcome_in_words
from bot.store import sessions
from bot.store.database import Store
from bot.store.sessions import HOST
from bot.table import interviews
from bot.table.commands.hosting import End
from bot.table.commands.seats import Join
from bot.table.commands.turns import Act
from bot.table.opening import opening
from bot.table.plans import Services
from bot.table.reviews import review
from bot.table.table import Table, running

SEATS, POLL = 2, 0.05


@dataclass(frozen=True)
class Fixture:
    name: str
    seed: int
    rounds: int
    """Play is stopped after this many rounds. The campaign keeps its own length and pacing."""
    has_person: bool

    @property
    def campaign(self) -> Campaign:
        whole = bundled(self.name)
        return revised(whole, cast=whole.cast[:SEATS])


FIXTURES = (
    Fixture("facility", 3, 12, has_person=False),
    Fixture("low-water", 1, 14, has_person=True),
    Fixture("open-road", 1, 8, has_person=True),
    Fixture("kairanban", 1, 10, has_person=True),
    Fixture("yumori", 1, 4, has_person=True),
    Fixture("long-night", 1, 10, has_person=True),
    Fixture("five-day-market", 1, 4, has_person=True),
)


class _StoryRecorder:
    def __init__(
        self, fixture: Fixture, table: Table, models: RecordingModels, clock: Clock, max_rounds: int
    ) -> None:
        self._table, self._models, self._clock, self._max_rounds = table, models, clock, max_rounds
        self._rng, self._state = Random(fixture.seed), table.shown
        self._say = catalogue(table.state.campaign.language)
        self.story = Story(campaign=fixture.name, language=self._say.language)
        self._round, self._began, self._acted = Round(number=0), 0.0, 0.0
        self._told: list[str] = []

    async def watch(self) -> None:
        while not self._table.is_finished:
            for entry in (entries := await self._table.news()):
                if entry.seq > self._state.seq:
                    self._state = apply(self._state, entry)
                    await self._see(entry.event)
            await self._table.acknowledge(entries[-1].seq)

    async def _see(self, event: ev.Event) -> None:
        now, this = self._clock.now(), self._round
        match event:
            case ev.RoundOpened(number=number):
                self._round, self._began = (
                    Round(number=number, scene=self._state.world.scene_id),
                    now,
                )
                self._acted = 0.0
            case ev.Awaited(seat=seat):
                await self._act(seat)
            case ev.Declared():
                this.turns.append(
                    Turn(
                        speaker=event.seat,
                        by="person" if event.by_person else "ai",
                        shown=event.text,
                    )
                )
            case ev.Halted() | ev.Settled():
                this.facts = block(this.facts, _facts(self._state))
            case ev.Narrated() if not view(self._state).round.is_over:
                if self._acted and this.wait is None:
                    this.wait = now - self._acted
                self._told.append(event.text)
            case ev.RoundClosed():
                await self._close(now)
            case ev.Paused():
                raise ModelUnusable("eval-paused", why=event.text)
            case ev.Ended():
                self.story.ending = event.outcome

    async def _close(self, now: float) -> None:
        this, models, raw = self._round, self._models, self._models.raw.strip()
        shown = self._say.prose(self._told)
        is_plain = "".join(self._told[0].split()) not in "".join(raw.replace("*", "").split())
        gm = self._state.campaign.gm.name
        this.turns.append(Turn(speaker=gm, by="gm", shown=shown, raw=raw, is_plain=is_plain))
        this.close(now - self._began, models.take_calls())
        models.raw, self._told = "", []
        self.story.rounds.append(this)
        if this.number >= self._max_rounds and not self._state.round.conclusion:
            await self._table.send(End())

    async def _act(self, seat: str) -> None:
        """Act for the simulated person, once the AIs have acted and the model is idle."""
        table = self._table
        if self._state.round.number > self._max_rounds:
            return
        await table.until(
            lambda s: s.paused or all(s.round.turn(n).taken for n in s.world.living if n != seat)
        )
        await self._clock.sleep(POLL)
        while self._models.busy:
            await self._clock.sleep(POLL)
        if not table.state.paused:
            self._acted = self._clock.now()
            is_asked = table.state.round.turn(seat).offer
            await table.send(Act(HOST, "1" if is_asked else self._action(table.state)))

    def _action(self, state: State) -> str:
        setting = view(state).setting
        if not setting.goals:
            return self._roaming(state, setting)
        goals = [g for g in setting.goals if g.is_open and not (g.lacking or g.is_detour)]
        if setting.npcs and (state.round.number % 3 == 0 or not goals):
            return self._say("eval-question", name=setting.npcs[-1].name)
        return self._say("line-chosen", challenge=self._rng.choice(goals or setting.goals).title)

    def _roaming(self, state: State, setting: Setting) -> str:
        """By turns ask a question, look around, and buy something and walk on."""
        say, step = self._say, state.round.number % 3
        if step == 1 and setting.npcs:
            return say("eval-question", name=setting.npcs[-1].name)
        if step or not setting.ways:
            return say("eval-search")
        goods = [item for each in state.world.people_at(setting.id) for item in each.items]
        place = self._rng.choice(setting.ways).to
        return (
            say("eval-errand", item=goods[0], place=place)
            if goods
            else say("eval-walk", place=place)
        )


async def play(
    fixture: Fixture, store: Store, services: Services, max_rounds: int | None
) -> tuple[Story, interviews.Story]:
    models, campaign = RecordingModels(services.models), fixture.campaign
    opened = opening(campaign, models.profile, seed=fixture.seed)
    session = await sessions.create(store, opened, services.clock.now(), HOST)
    seated = [Join(HOST, campaign.names[0])] * fixture.has_person
    async with running(session, replace(services, models=models), seated) as table:
        recorder = _StoryRecorder(
            fixture, table, models, services.clock, max_rounds or fixture.rounds
        )
        await recorder.watch()
        return recorder.story, await interviews.Story.so_far(session)


async def score(story: Story, log: interviews.Story, models: Models) -> None:
    verdict = await review(log, models, "balanced")
    story.scores, story.verdict = dict(verdict.scores), verdict.text


def _facts(state: State) -> str:
    say, seen = catalogue(state.campaign.language), referee_view(state)
    events = seen.round.results.events
    near = (seen.setting.id, *seen.party, *(npc.name for npc in seen.setting.npcs))
    return block(
        whereabouts(seen),
        *(
            say("examiner-secret", secret=seen.truth.facts[each].text)
            for each in near
            if seen.truth.is_hidden(each)
        ),
        say("narrator-outcomes"),
        *(
            outcome_in_words(e, say)
            for e in events
            if isinstance(e, ev.Resolved | ev.AutomaticRoll)
        ),
    )
