"""When the referee is asked, what it is asked about, and what comes of its answer."""

import pytest

from bot.game.session import events as ev
from bot.table.commands.seats import Join
from bot.table.commands.spectating import Suggest
from bot.table.commands.turns import Act, Consent, Pass
from tests.support.tables import BOTH_SEATED, buying, quay, tell


def case(prompt):
    """The end of a referee's prompt, which says what to rule on."""
    return prompt.rpartition("\n\n")[2]


async def test_a_companions_action_shares_the_call_on_a_persons(stage):
    stage.models.script["player"].append({"approach": "something else", "does": "I mend a net."})
    async with stage.playing(quay(), [Join(1, "Ramune")]):
        await stage.until(ev.Declared, seat="Grape")
        assert not stage.models.prompts("referee")
        state = await stage.round("I sing.", [{}, {"who": "Grape"} | buying("rope", 3, "Grape")])
    (prompt,) = stage.models.prompts("referee")
    assert "I sing." in case(prompt) and "I mend a net." in case(prompt)
    assert "rope" in state.world.sheets["Grape"].items


async def test_rulings_run_one_after_another_and_see_earlier_ones_as_intentions(stage):
    stage.models.hold("referee")
    stage.models.script["referee"] += [buying("rope", 7), buying("rope", 9, "Grape")]
    async with stage.playing(quay(), BOTH_SEATED) as table:
        await stage.until(ev.Awaited, seat="Grape")
        await table.send(Act(1, "I buy the rope."))
        await table.send(Act(2, "I outbid him."))
        stage.models.release("referee")
        await stage.until(ev.RoundClosed)
    first, second = stage.models.prompts("referee")
    assert "outbid" not in case(first) and "I buy" not in case(second)
    assert "not yet rolled" not in first
    assert '{"op": "pay", "amount": 7' in second.partition("Already ruled for Ramune")[2]
    assert "Ramune: " in second and "Money: 43" not in second


async def test_actions_that_come_during_a_call_share_the_next(stage):
    lime = quay().cast[1].model_copy(update={"name": "Lime"})
    stage.models.hold("referee")
    async with stage.playing(quay(cast=(*quay().cast, lime)), [*BOTH_SEATED, Join(3)]) as table:
        await stage.until(ev.Awaited, seat="Lime")
        for person, action in enumerate(("I sing.", "I dance.", "I clap."), 1):
            await table.send(Act(person, action))
        stage.models.release("referee")
        await stage.until(ev.RoundClosed)
    _, second = map(case, stage.models.prompts("referee"))
    assert "I dance." in second and "I clap." in second


async def test_a_revised_action_is_ruled_again_and_the_first_ruling_is_not_applied(stage):
    stage.models.script["referee"] += [buying("rope", 7), []]
    async with stage.playing(quay(), BOTH_SEATED) as table:
        await stage.until(ev.Awaited, seat="Grape")
        await table.send(Act(1, "I buy the rope."))
        await stage.until(ev.Ruled, seat="Ramune")
        await table.send(Act(1, "I keep my purse shut."))
        await table.send(Pass(2))
        await stage.until(ev.RoundClosed)
    assert "purse shut" in case(stage.models.prompts("referee")[1])
    assert table.state.world.sheets["Ramune"].money == 50


def handing(giver, taker):
    return {"success": [{"op": "item", "name": "rope", "from": giver, "to": taker}]}


async def test_a_taking_that_turns_out_to_be_a_gift_is_rewritten_and_needs_no_consent(stage):
    stage.models.script["referee"] += [
        [{"who": "Grape"} | buying("rope", 3, "Grape")],
        handing("Grape", "Ramune"),
        [{"who": "Grape"} | handing("Grape", "Ramune"), {"who": "Ramune", "tries": "take it"}],
    ]
    async with stage.playing(quay(), BOTH_SEATED) as table:
        await stage.until(ev.Awaited, seat="Grape")
        await table.send(Pass(1))
        await table.send(Act(2, "I buy the rope."))
        await stage.until(ev.RoundClosed)
        await stage.until(ev.Awaited, seat="Grape")
        await table.send(Act(1, "I take the rope from Grape."))
        await stage.until(ev.ConsentAsked)
        await table.send(Act(2, "I hand Ramune the rope."))
        await stage.until(ev.RoundClosed)
    assert "rope" in table.state.world.sheets["Ramune"].items
    assert not await stage.events(ev.ConsentAnswered)
    assert not await stage.events(ev.Resolved, result="blocked")


async def test_consent_to_one_ruling_does_not_cover_its_rewrite(stage):
    def theft(amount):
        return {"who": "Ramune", "success": [{"op": "pay", "amount": amount, "from": "Grape"}]}

    stage.models.script["referee"] += [theft(1), [theft(40)]]
    async with stage.playing(quay(), BOTH_SEATED) as table:
        await stage.until(ev.Awaited, seat="Grape")
        await table.send(Act(1, "I pinch a coin from Grape."))
        await stage.until(ev.ConsentAsked)
        await table.send(Consent(2, table.state.seq, allowed=True))
        await table.send(Act(2, "I leave my purse on the wall."))
        await stage.until(ev.ConsentAsked)
        await table.send(Consent(2, table.state.seq, allowed=False))
        await stage.until(ev.RoundClosed)
    assert table.state.world.sheets["Grape"].money == 50


async def test_the_worlds_move_goes_with_the_action_that_it_answered(stage):
    watch = {"who": "", "success": [{"op": "npc", "name": "Sergeant Holt"}]}
    stage.models.script["referee"] += [[{}, watch], []]
    async with stage.playing(quay(), BOTH_SEATED) as table:
        await stage.until(ev.Awaited, seat="Grape")
        await table.send(Act(1, "I shout for the watch."))
        await stage.until(ev.Ruled, seat="Ramune")
        await table.send(Act(1, "I think better of it."))
        await table.send(Pass(2))
        await stage.until(ev.RoundClosed)
    assert "Sergeant Holt" not in table.state.world.people


@pytest.mark.parametrize(("later", "arrives"), [([], "Holt"), (["Cobb"], "Cobb")])
async def test_a_later_action_can_change_the_worlds_move(stage, later, arrives):
    def arrival(name):
        return {"who": "", "success": [{"op": "npc", "name": name}]}

    stage.models.script["referee"] += [[{}, arrival("Holt")], [*map(arrival, later)]]
    async with stage.playing(quay(), BOTH_SEATED) as table:
        await stage.until(ev.Awaited, seat="Grape")
        await table.send(Act(1, "I shout for the watch."))
        await stage.until(ev.Ruled, seat="Ramune")
        await table.send(Act(2, "I call for someone else."))
        await stage.until(ev.RoundClosed)
    assert "Holt" in stage.models.prompts("referee")[1].partition("The world's move")[2]
    assert {"Holt", "Cobb"} & set(table.state.world.people) == {arrives}


async def test_a_ruling_that_comes_back_for_an_action_since_revised_is_ignored(stage):
    """The call goes on, since it is also for someone else's action."""
    lime = quay().cast[1].model_copy(update={"name": "Lime"})
    models = stage.models
    models.hold("referee")
    models.script["referee"] += [[], [{"who": "Lime"} | buying("rope", 7, "Lime")], []]
    async with stage.playing(quay(cast=(*quay().cast, lime)), [*BOTH_SEATED, Join(3)]) as table:
        await stage.until(ev.Awaited, seat="Lime")
        for person, action in enumerate(("I sing.", "I dance.", "I buy the rope."), 1):
            await table.send(Act(person, action))
        models.release("referee")
        models.hold("referee")
        await stage.until(ev.Ruled, seat="Ramune")
        await table.send(Act(3, "I keep my purse shut."))
        models.release("referee")
        await stage.until(ev.RoundClosed)
    assert ["purse shut" in case(each) for each in models.prompts("referee")] == [0, 0, 1]
    assert table.state.world.sheets["Lime"].money == 50


async def test_a_question_from_the_referee_gives_the_turn_back_once(stage):
    asking = {"success": [{"op": "ask", "text": "Which boat do you mean?"}]}
    stage.models.script["referee"] += [asking, asking]
    async with stage.playing(quay(), BOTH_SEATED) as table:
        await stage.until(ev.Awaited, seat="Grape")
        await table.send(Pass(2))
        await table.send(Act(1, "I take it."))
        await stage.until(ev.Queried)
        await stage.until(ev.Awaited, seat="Ramune")
        assert not await stage.events(ev.Resolved)
        await table.send(Act(1, "The red one."))
        await stage.until(ev.RoundClosed)
    assert len(await stage.events(ev.Queried)) == 1
    assert "Which boat do you mean?" in stage.models.prompts("referee")[1]


async def all_pass(stage):
    await stage.table.until(lambda state: state.round.turn("Grape").awaited)
    number = stage.table.state.round.number
    for person in (1, 2):
        await stage.table.send(Pass(person))
    await stage.until(ev.RoundOpened, number=number + 1)


async def test_a_due_clock_is_played_once_even_if_nobody_acts(stage):
    tide = {"op": "clock", "title": "The tide", "size": 1, "ticks": 1, "then": "The quay floods."}
    async with stage.playing(quay(), BOTH_SEATED):
        await stage.round(steps={"success": [tide]})
        stage.models.script["referee"].append({"success": [tell("Water laps at the stalls.")]})
        for _ in range(2):
            await all_pass(stage)
    _, moved = stage.models.prompts("referee")
    assert "Play this now" in moved and "The quay floods." in moved
    assert "Water laps at the stalls." in stage.models.prompts("narrator")[1]


async def test_when_play_stalls_the_world_makes_a_move_and_then_lets_play_be(stage):
    stage.models.script["referee"].append({"success": [{"op": "npc", "name": "Sergeant Holt"}]})
    async with stage.playing(quay(), BOTH_SEATED) as table:
        for _ in range(6):
            await all_pass(stage)
    (prompt,) = stage.models.prompts("referee")
    assert "stood still" in prompt
    assert table.state.world.people["Sergeant Holt"].at == "quay"


@pytest.mark.parametrize("fits", [True, False])
async def test_a_twist_can_start_a_fight_unless_it_does_not_fit(stage, fits):
    raid = {"op": "fight", "foes": [{"name": "Pirate", "count": 2, "kind": "weak"}]}
    stage.models.script["referee"].append({"impossible": not fits, "success": [raid]})
    async with stage.playing(quay(), BOTH_SEATED) as table:
        await stage.until(ev.Awaited, seat="Grape")
        await table.send(Suggest(3, "Pirates land!"))
        await stage.until(ev.Suggested)
        stage.clock.advance(60)
        await stage.until(ev.TwistRuled)
        await all_pass(stage)
        assert len(table.state.world.foes_at("quay")) == 2 * fits
        await all_pass(stage)
    assert bool(await stage.events(ev.AutomaticRoll, test="attack")) == fits


async def test_an_action_that_stops_another_has_that_one_ruled_again(stage):
    stopped = [{"who": "Grape", "tries": "hold him back"}, {"who": "Ramune", "tries": "give up"}]
    stage.models.script["referee"] += [buying("rope", 7), stopped]
    async with stage.playing(quay(), BOTH_SEATED) as table:
        await stage.until(ev.Awaited, seat="Grape")
        await table.send(Act(1, "I buy the rope."))
        await stage.until(ev.Ruled, seat="Ramune")
        await table.send(Act(2, "I stop him."))
        await stage.until(ev.RoundClosed)
    assert "rope" not in table.state.world.items
    assert [each.tries for each in await stage.events(ev.Resolved)] == ["hold him back", "give up"]


async def test_someone_made_far_off_is_known_to_the_referee_without_being_named(stage):
    brother = {"op": "npc", "name": "Osamu", "description": "Her brother.", "at": "The hostel"}
    async with stage.playing(quay(), [Join(1, "Ramune")]):
        await stage.round("I think of home.", [{"success": [brother]}])
        await stage.round("I go to see my family.", [{}])
    assert "at The hostel: Osamu. Her brother." in stage.models.prompts("referee")[-1]
