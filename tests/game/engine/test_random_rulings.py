"""Whatever a model returns, the round ends and the books stay whole.

`RANDOM_STORIES=500 pytest tests/game/engine/test_random_rulings.py` tries many more.
"""

import json
import os
from contextlib import suppress
from random import Random

import pytest
from pydantic import TypeAdapter

from bot.agents.prompting.ruling import ruling_prompt
from bot.agents.protocols import Case
from bot.agents.roles.referee import RulingForm
from bot.game.campaign.format import Campaign
from bot.game.engine import arrivals, docket
from bot.game.engine.consent import victim_of
from bot.game.engine.corrections import corrected
from bot.game.engine.operations.goods import allowance
from bot.game.engine.resolution import resolve, resolve_talk
from bot.game.engine.rulings import Ruling
from bot.game.engine.transaction import Refused
from bot.game.rules import SYSTEMS
from bot.game.session import events as ev
from bot.game.session.chronicles import Chronicle
from bot.game.session.events import Entry
from bot.game.session.fold import extend, fold
from bot.game.session.state import State
from bot.game.session.views import referee_view
from bot.models.profiles import FULL
from tests.support.random_rulings import RandomReferee
from tests.support.town import TOWN, VAULT

STORIES, ROUNDS = int(os.environ.get("RANDOM_STORIES", "3")), 15
EVENT, SNAPSHOT = TypeAdapter(ev.Event), TypeAdapter(State)
GUARDED = VAULT | {"foes": [{"name": "Wolf", "count": 2, "loot": "pelt"}], "sanity": "0/1d4"}


class Story:
    """Does what a table does, and keeps the log as the store would."""

    def __init__(self, rules, seed):
        self.rng = Random(f"{rules}/{seed}")
        self.referee = RandomReferee(self.rng)
        scenes = [GUARDED if each is VAULT else each for each in TOWN["scenes"]]
        cast = [*TOWN["cast"], {"name": "トキ", "secret": "She forged the Marlowe deeds."}]
        changes = {"rules": rules, "scenes": scenes, "cast": cast, "open_ended": seed % 3 > 0}
        campaign = Campaign.model_validate(TOWN | changes)
        self.log = [Entry(1, 0, ev.Opened(campaign=campaign, seed=seed))]
        self.state = fold(self.log)
        for each in campaign.cast:
            self.add(ev.Introduced(seat=each.name, sheet=SYSTEMS[rules].first_sheet(each)))
        people = self.rng.sample(campaign.names, self.rng.randint(0, 3))
        self.add(*(ev.Seated(seat=seat, person=i) for i, seat in enumerate(people, 1)))
        self.enter("quay")

    def add(self, *events):
        self.state, entries = extend(self.state, events)
        for entry in entries:
            stored = EVENT.validate_json(entry.event.model_dump_json())
            assert stored == entry.event
            self.log.append(Entry(entry.seq, entry.round, stored))

    def settle(self, events, *, is_capped=True):
        before = self.state
        self.add(*events)
        assert_whole(before.world, self.state.world)
        if is_capped:
            assert_capped(before, self.state)

    def reply(self, *seats):
        raw = json.loads(json.dumps(self.referee.reply(self.state, seats)))
        return RulingForm.model_validate(raw).steps

    def enter(self, place):
        words = ev.SceneEntered(speaker="GM", scene=place, title="")
        self.settle(arrivals.enter(self.state, self.state.campaign.scene(place), words))

    def play_a_round(self):
        self.add(ev.RoundOpened(number=self.state.round.number + 1, of=999))
        if self.state.campaign.open_ended:
            self.add(*arrivals.setbacks(self.state))
        for aside in (self.talk, self.correct, self.twist):
            if self.rng.random() < 0.3 and self.state.world.living:
                aside()
        seats = [seat for seat in self.state.world.living if self.rng.random() < 0.9]
        self.act(seats)
        events = resolve(self.state)
        assert {e.seat for e in events if isinstance(e, ev.Resolved)} >= set(seats)
        assert isinstance(events[-1], ev.Settled)
        self.settle(events)
        self.add(ev.RoundClosed())
        if self.state.round.goto:
            self.enter(self.state.round.goto)

    def act(self, seats):
        for seat in seats:
            boost = self.rng.choice([None, "luck", "push"])
            by_person = seat in self.state.seats.holders
            self.add(ev.Declared(seat=seat, text="I try.", by_person=by_person, boost=boost))
        rulings = docket.by_seat(self.state, self.reply(*seats), seats)
        self.add(*(ev.Ruled(seat=seat, ruling=ruling) for seat, ruling in rulings.items()))
        for seat in seats:
            if victim := victim_of(self.state, seat):
                allowed = self.rng.random() < 0.5
                self.add(ev.ConsentAnswered(seat=seat, allowed=allowed, target=victim))

    def talk(self):
        seat = self.rng.choice(self.state.world.living)
        self.add(ev.Talked(seat=seat, person=1, is_question=False, at=0, text="Well?"))
        seq, before = self.state.seq, self.state.world
        ruling = docket.by_seat(self.state, self.reply(seat), [seat])[seat]
        self.add(ev.Ruled(seat=seat, ruling=ruling, aside=seq))
        self.settle(resolve_talk(self.state, self.state.talk.unanswered[0]))
        assert self.state.talk.unanswered[0].results
        assert (self.state.world.at, self.state.world.minutes) == (before.at, before.minutes)
        self.add(ev.Answered(speaker="GM", to=seq))

    def correct(self):
        with suppress(Refused):
            ruling = Ruling(steps=self.reply("")[:1])
            self.settle(corrected(self.state, ruling), is_capped=False)

    def twist(self):
        self.add(ev.TwistChosen(text="A twist."))
        self.add(ev.TwistRuled(ruling=Ruling(steps=self.reply("")[:1])))


def holdings(world):
    others = [*world.people.values(), *world.places.values()]
    items = sum(sum(each.items.values()) for each in others)
    items += sum(len(sheet.items) for sheet in world.sheets.values())
    return sum(each.money for each in (*others, *world.sheets.values())), items


def assert_capped(before, after):
    """Besides the day's allowance, there are only the prizes that the author wrote."""
    (money, items), (more_money, more_items) = holdings(before.world), holdings(after.world)
    levels = [max(s.level for s in each.world.sheets.values()) for each in (before, after)]
    if levels[0] == levels[1]:
        prizes = len(after.world.item_sources - before.world.item_sources)
        assert more_money - money <= allowance(before).money
        assert more_items - items <= allowance(before).items + prizes


def assert_whole(before, world):
    fighters = [*world.foes, *world.allies]
    names = [*world.sheets, *(each.name for each in fighters)]
    assert len(names) == len(set(names))
    assert not world.sheets.keys() & world.people.keys()
    assert set(world.at.values()) <= set(world.places)
    assert all(each.at in ("", *world.places) for each in world.people.values())
    for each in fighters:
        assert each.name not in world.people or world.people[each.name].at == each.at
        assert 0 < each.hit_points <= each.max_hit_points
        assert each.name not in world.dead
    assert all(world.at[p.follows] == p.at for p in world.people.values() if p.follows)
    assert world.dead[: len(before.dead)] == before.dead
    assert len(world.dead) == len(set(world.dead))
    assert set(world.living) <= set(before.living)
    assert all(
        world.people[name].at == p.at for name, p in before.people.items() if name in before.dead
    )
    for seat, sheet in world.sheets.items():
        assert 0 <= sheet.hit_points <= sheet.max_hit_points
        assert seat in world.living or sheet.is_down
        may_grow = sheet.sanity is not None  # An investigator's improvement rolls include luck.
        assert 0 <= sheet.luck <= (99 if may_grow else before.sheets[seat].luck)
    owners = (*world.sheets.values(), *world.people.values(), *world.places.values())
    assert all(each.money >= 0 for each in owners)
    assert all(0 <= clock.filled <= clock.size for clock in world.clocks.values())
    assert world.minutes >= before.minutes
    for kind in ("places", "people", "facts", "quests", "clocks"):
        assert getattr(before, kind).keys() <= getattr(world, kind).keys()


@pytest.mark.parametrize("seed", range(STORIES))
@pytest.mark.parametrize("rules", SYSTEMS)
def test_no_run_of_random_rulings_breaks_the_books(rules, seed):
    story, marks = Story(rules, seed), []
    while len(marks) < ROUNDS and not story.state.round.conclusion:
        marks.append(story.state)
        story.play_a_round()
    live = story.state
    assert fold(story.log) == live
    assert SNAPSHOT.validate_json(SNAPSHOT.dump_json(live)) == live
    chronicle = Chronicle(title="", number=2, world=live.world)
    assert Chronicle.model_validate_json(chronicle.model_dump_json()).first_world() == live.world
    assert ruling_prompt(referee_view(live), Case("actions", {"Bo": "I wait."}), FULL).request
    mark = story.rng.choice(marks)
    undo = Entry(live.seq + 1, live.round.number, ev.Rewound(to=mark.seq, reason="undo"))
    assert fold([*story.log, undo]).world == mark.world
