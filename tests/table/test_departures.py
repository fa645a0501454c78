"""What happens before the party sets off is told before the next place is shown."""

import pytest

from bot.errors import UserError
from bot.game.session import events as ev
from bot.game.session.undo import without_undone
from bot.table.commands.hosting import Correct, End, Rewind, XCard
from bot.table.commands.seats import Recruit
from bot.table.commands.session_length import WrapUp
from bot.table.commands.talk import Say
from bot.table.commands.turns import Act, Pass
from tests.support.tables import BOTH_SEATED, quay, tell

GOING = {"op": "move", "who": ["Ramune", "Grape"], "to": "Old Lock", "description": "Weeds."}
WARNING, SIGHT = "Nan says to mind the eels.", "A barge lies on its side."
IN_TWO_STEPS = [{"talks_to": "Nan", "success": [tell(WARNING)]}, {"success": [GOING, tell(SIGHT)]}]
IN_ONE_STEP = [{"talks_to": "Nan", "success": [tell(WARNING), GOING, tell(SIGHT)]}]
ACTION = "I ask Nan the way, and we go."


async def story(stage):
    """What stands of the story after the opening scene."""
    events = (each.event for each in without_undone(await stage.session.entries()))
    return [each.text for each in events if isinstance(each, ev.Narrated | ev.SceneEntered)][1:]


def results_in(prompt):
    return prompt.rpartition("\n\n")[2]


async def half_told(stage, table):
    stage.models.hold("narrator")
    stage.models.script["referee"].append(IN_TWO_STEPS)
    await stage.until(ev.Awaited, seat="Grape")
    await table.send(Act(1, ACTION))
    await table.send(Pass(2))
    await stage.until(ev.Halted)


@pytest.mark.parametrize("steps", [IN_TWO_STEPS, IN_ONE_STEP])
async def test_the_talk_is_told_before_the_new_place_is_shown(stage, steps):
    stage.models.script["narrator"] += ["Nan frowns.", "The barge creaks."]
    async with stage.playing(quay(), BOTH_SEATED):
        state = await stage.round(ACTION, steps)
    assert await story(stage) == ["Nan frowns.", "Weeds.", "The barge creaks."]
    first, second = stage.models.prompts("narrator")
    assert WARNING in first and "Weeds" not in first and SIGHT not in first
    assert SIGHT in results_in(second) and WARNING not in results_in(second)
    assert set(state.world.at.values()) == {"Old Lock"}


async def test_a_plain_walk_is_told_in_one_go(stage):
    async with stage.playing(quay(), BOTH_SEATED):
        await stage.round("We go to the lock.", IN_TWO_STEPS[1:])
    assert len(stage.models.prompts("narrator")) == 1


@pytest.mark.parametrize("command", [Rewind("retell"), XCard()])
async def test_a_retelling_replaces_both_parts_and_keeps_what_happened(stage, command):
    stage.models.script["narrator"] += ["Nan frowns.", "The barge creaks.", "All is damp."]
    async with stage.playing(quay(), BOTH_SEATED) as table:
        await stage.round(ACTION, IN_TWO_STEPS)
        await table.send(Correct("Ramune", hit_points=2))
        await table.send(command)
        await stage.until(ev.Narrated, text="All is damp.")
    assert await story(stage) == ["Weeds.", "All is damp."]
    retold = results_in(stage.models.prompts("narrator")[-1])
    assert WARNING in retold and SIGHT in retold
    assert table.state.world.sheets["Ramune"].hit_points == 2


async def test_an_undo_takes_back_a_round_that_is_half_told(stage):
    async with stage.playing(quay(), BOTH_SEATED) as table:
        await half_told(stage, table)
        await table.send(Rewind("undo"))
        state = await table.until(lambda state: state.round.turn("Ramune").awaited)
    assert (state.round.number, state.round.held_back) == (1, ())
    assert "Old Lock" not in state.world.places


async def test_a_correction_waits_for_the_rest_which_survives_a_restart(stage):
    async with stage.playing(quay(), BOTH_SEATED) as table:
        await half_told(stage, table)
        with pytest.raises(UserError, match="only half"):
            await table.send(Correct("Ramune", hit_points=2))
    stage.models.release("narrator")
    async with stage.playing() as table:
        await stage.until(ev.RoundClosed)
    assert set(table.state.world.at.values()) == {"Old Lock"}


async def test_a_session_that_is_shortened_meanwhile_still_ends_with_this_round(stage):
    async with stage.playing(quay(), BOTH_SEATED) as table:
        await half_told(stage, table)
        await table.send(WrapUp())
        stage.models.release("narrator")
        await stage.until(ev.Ended)
    assert len(await stage.events(ev.RoundOpened)) == 1


async def test_a_newcomer_is_not_left_behind(stage):
    async with stage.playing(quay(), BOTH_SEATED) as table:
        await half_told(stage, table)
        await table.send(Recruit(3, "A cook", is_host=True))
        await stage.until(ev.Seated, person=3)
        stage.models.release("narrator")
        await stage.until(ev.RoundOpened, number=2)
    assert list(table.state.world.at.values()) == ["Old Lock"] * 3


async def test_a_session_that_is_stopped_keeps_the_whole_round(stage):
    async with stage.playing(quay(), BOTH_SEATED) as table:
        await half_told(stage, table)
        state = await table.send(End())
    assert set(state.world.at.values()) == {"Old Lock"}


@pytest.mark.parametrize(("command", "kept"), [(Rewind("retell"), 1), (XCard(), 0)])
async def test_talk_during_the_first_part_is_rewound_like_any_other(stage, command, kept):
    async with stage.playing(quay(), BOTH_SEATED) as table:
        await half_told(stage, table)
        await table.send(Say(1, "Something vile.", False))
        stage.models.release("narrator")
        await stage.until(ev.Answered)
        await table.send(command)
    standing = without_undone(await stage.session.entries())
    assert sum(isinstance(each.event, ev.Talked) for each in standing) == kept
