"""The books stay right where several limits, or a rewind and a limit, meet."""

from dataclasses import replace

from bot.game.session import events as ev
from bot.game.session.views import view
from bot.game.world.changes import Transferred
from bot.game.world.things import Owner
from bot.game.world.updates import unused_id
from tests.support.stories import after
from tests.support.town import ANN, does, op, play, step, town, with_people_seated


def test_an_id_is_not_reused_after_a_rewind_has_left_a_gap():
    assert unused_id("F", {"F1", "F3"}) == "F4"


def test_a_correction_takes_nothing_that_a_rewind_has_already_taken_back():
    taking = Transferred(count=400, giver=Owner("seat", ANN, ANN), taker=Owner())
    state = after(town(), ev.Amended(changes=(taking,)))
    assert state.world.sheets[ANN].money == town().world.sheets[ANN].money


def test_a_private_steps_quest_and_refusal_reach_only_its_character():
    plot = play(town(), step(op("quest", title="Poison Bo"), to=["Ann"]))
    assert not view(plot.state).world.quests and plot.of(ev.Concealed)
    refused = play(town(), step(op("item", name="vial", giver="Ann"), to=["Ann"], talks_to="Nan"))
    assert [(e.to, e.event.about) for e in refused.of(ev.Concealed)] == [((ANN,), "vial")]
    assert [(each.about, each.talks_to) for each in refused.resolved] == [("", "")]


def test_using_up_another_persons_item_takes_their_consent():
    state = with_people_seated(town(), ANN, "Bo")
    played = play(state, step(op("fight", foes=["Wolf"])), step(who="Bo", use="bomb"))
    assert played.results[-1] == "refused" and "bomb" in played.sheet().items


def test_the_world_moves_where_it_is_told_to_or_where_someone_has_acted():
    apart = play(town(), step(op("move", who=["Bo"], to="Old Mill"), who="Bo"))
    wolf = op("fight", foes=["Wolf"])
    assert apart.then(step(who="Bo"), step(wolf, who="")).world.foes[0].at == "mill"
    assert apart.then(step(), step(wolf, who="", at="Old Mill")).world.foes[0].at == "mill"


def test_a_full_clock_waits_until_the_referee_has_been_told_of_it():
    full = does(op("clock", title="Spring tide", ticks=4)).state
    ruled = replace(full, round=replace(full.round, moves=()))
    assert play(ruled).world.due_clocks


def test_a_condition_of_the_storys_own_can_be_lifted_and_poison_wears_off():
    ill = does(op("condition", name="blinded"), op("condition", name="poisoned", rounds=20))
    well = ill.then(step(op("condition", name="blinded", removed=True), op("wait", minutes=600)))
    assert not view(well.state).world.facts and not well.state.conditions_of(ANN)


def test_a_rest_that_is_written_for_each_character_takes_one_night():
    rests = [op("rest", who=[name], length="long") for name in ("Ann", "Bo")]
    assert does(*rests).world.minutes == 8 * 60


def test_what_a_helper_notices_is_still_told():
    lookout = step(op("tell", text="A lantern comes up the lane."), who="Bo", helps="Ann")
    played = play(town(), step(check={"skill": "agility"}), lookout)
    assert played.told == ["A lantern comes up the lane."] and "helped" in played.results


def test_someone_far_off_answers_only_if_the_referee_has_them_speak():
    away = does(op("npc", name="Inspector Gale", at="Old Mill")).state
    call = step(op("tell", text="Gale says that he will come."), talks_to="Gale")
    assert [each.talks_to for each in play(away, call).resolved] == ["Inspector Gale"]
    shout = step(op("tell", text="Nobody answers."), talks_to="Gale")
    assert [each.talks_to for each in play(away, shout).resolved] == [""]


def test_a_way_can_grow_longer():
    flooded = does(op("place", name="Old Mill", near=town().world.here, minutes=180))
    assert flooded.world.places["mill"].ways[flooded.world.here] == 180
