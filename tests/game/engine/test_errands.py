"""Rounds in which one character sends another off, or is helped by them."""

import pytest

from bot.game.engine import docket
from bot.game.session import events as ev
from bot.game.world.changes import Waited
from tests.support.stories import after
from tests.support.town import ANN, Round, op, play, read, ruled, step, town, with_people_seated


def test_nobody_leaves_before_they_have_been_handed_what_is_meant_for_them():
    played = play(
        town(),
        step(op("tell", text="Bo nods."), who="Bo"),
        step(op("pay", "Ann", to="Bo", amount=1)),
        step(op("move", who=["Bo"], to="Old Mill"), who="Bo"),
        step(op("move", who=["Ann"], to="Inn")),
    )
    assert (set(played.results), played.world.at["Bo"]) == ({"done"}, "mill")


@pytest.mark.parametrize(("words", "minutes"), [("Bo, mind the stall.", 180), ("I wait.", 5)])
def test_a_companion_takes_hours_only_over_what_a_person_has_asked_of_them(words, minutes):
    state = after(
        with_people_seated(town(), ANN),
        ev.Declared(seat=ANN, text=words, by_person=True),
        ev.Declared(seat="Bo", text="…", by_person=False),
    )
    rulings = docket.by_seat(state, read([step(op("wait", minutes=180), who="Bo")]), [ANN, "Bo"])
    state = after(state, *(ev.Ruled(seat=seat, ruling=each) for seat, each in rulings.items()))
    assert Round(state).world.minutes == minutes


def test_help_does_not_follow_a_character_to_another_place():
    trying, going = step(check="wits"), step(op("move", who=["Ann"], to="Old Mill"))
    played = play(town(), step(who="Bo", helps="Ann"), trying, going, trying, faces=3)
    here, there = (each.roll.total for each in played.resolved if each.roll)
    assert here == there + 1


@pytest.mark.parametrize(("listener", "first"), [("Miller Gray", ANN), ("Holt", "Bo")])
def test_talk_that_is_ruled_after_a_journey_happens_where_the_listener_is(listener, first):
    state = ruled(town(), step(op("move", who=["Ann", "Bo"], to="Old Mill")))
    played = play(state, step(op("tell", text="He nods."), who="Bo", talks_to=listener))
    assert played.resolved[0].seat == first


def test_the_worlds_move_for_a_full_clock_is_never_replaced():
    state = play(town(), step(op("wait", minutes=600))).state
    state = ruled(state, step(), step(op("npc", name="Flood Warden"), who=""))
    played = play(state, step(who="Bo"), step(op("npc", name="Lamplighter"), who=""))
    assert {"Flood Warden", "Lamplighter"} <= set(played.world.people)


@pytest.mark.parametrize(("stops", "ends_at"), [(["Old Mill"], "mill"), (["mill", "Ford"], "Inn")])
def test_a_companion_who_was_led_off_goes_their_own_way_only_once_left_behind(stops, ends_at):
    first, *alone = stops
    played = play(
        with_people_seated(town(), ANN),
        step(op("move", who=["Ann", "Bo"], to=first)),
        *(step(op("move", who=["Ann"], to=each)) for each in alone),
        step(op("move", who=["Bo"], to="Inn"), who="Bo"),
    )
    assert played.world.at["Bo"] == ends_at


@pytest.mark.parametrize(("who", "goes"), [(["Bo", "Cy"], True), (["Bo", "Ann"], False)])
def test_a_companion_on_an_errand_may_take_another_but_never_a_person(who, goes):
    state = with_people_seated(town(cast=[{"name": n} for n in (ANN, "Bo", "Cy")]), ANN)
    played = play(state, step(talks_to="Bo"), step(op("move", who=who, to="mill"), who="Bo"))
    assert [played.world.at[seat] == "mill" for seat in ("Bo", "Cy")] == [goes, goes]


def test_an_errand_for_tonight_is_run_before_another_character_lets_days_pass():
    errand, downtime = step(op("move", who=["Ann"], to="mill")), op("wait", minutes=4320)
    played = play(town(), errand, step(downtime, who="Bo"))
    assert [each.seat for each in played.resolved] == [ANN, "Bo"]


def test_two_people_who_set_out_for_one_place_go_together():
    both = ["Ann", "Bo"]
    state = with_people_seated(town(), ANN, "Bo")
    going = [step(op("move", who=both, to="Old Mill"), who=each) for each in both]
    journeys = [c for e in play(state, *going).resolved for c in e.changes if c.kind == "went"]
    assert [each.who for each in journeys] == [(ANN, "Bo")]


def test_help_counts_though_the_helper_does_something_else_first():
    gift = step(op("pay", giver="Bo", to="Ann", amount=1), who="Bo")
    played = play(town(), step(check="might"), gift, step(who="Bo", helps="Ann"))
    assert [each.roll.bonus for each in played.resolved if each.roll] == [1]


def test_a_wait_that_two_share_is_shown_once():
    hour = op("wait", minutes=60)
    played = play(town(), step(hour), step(hour, who="Bo"))
    shown = [c for e in played.events if isinstance(e, ev.Resolved) for c in e.changes]
    assert [each.minutes for each in shown if isinstance(each, Waited)] == [60]
    assert played.state.world.minutes == 60
