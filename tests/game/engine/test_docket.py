from bot.game.engine import docket
from bot.game.session import events as ev
from tests.support.stories import after
from tests.support.town import ANN, Round, op, read, ruled, step, town


def test_a_question_for_the_player_is_found_in_any_of_their_steps():
    steps = read([step(), step(op("ask", text="Which door?")), step(who="Bo")])
    rulings = docket.by_seat(town(), steps, [ANN, "Bo"])
    assert [docket.question_in(rulings[seat]) for seat in (ANN, "Bo")] == ["Which door?", ""]


def test_the_referee_may_force_a_roll_on_a_character_and_never_act_for_them():
    steps = read([step(op("move", to="mill"), who="Bo"), step(who="Bo", check="agility")])
    (forced,) = docket.by_seat(town(), steps, [ANN])[""].steps
    assert (forced.who, forced.success) == ("Bo", ())


def test_an_action_left_with_no_step_is_told_as_it_stands():
    ruling = docket.by_seat(town(), read([step(op("harm"), who="Zed")]), [ANN])[ANN]
    declared = ev.Declared(seat=ANN, text="I hum.", by_person=True)
    played = Round(after(town(), declared, ev.Ruled(seat=ANN, ruling=ruling)))
    (result,) = played.resolved
    assert (result.result, result.roll, played.world.sheets) == ("done", None, town().world.sheets)


def test_a_step_at_the_place_that_another_leads_to_waits_until_they_are_there():
    going = ruled(town(), step(op("move", who=["Ann", "Bo"], to="Old Mill")))
    looking = read([step(op("tell", text="Flour."), who="Bo", at="the old mill")])
    assert docket.by_seat(going, looking, ["Bo"])["Bo"].follows_a_move
