from tests.support.town import ANN, op, play, step, town


def test_two_who_each_call_for_a_rest_share_one():
    hurt = play(town(), step(op("harm", dice="4")))
    rested = hurt.then(step(op("rest")), step(op("rest"), who="Bo"))
    assert rested.sheet(ANN).hit_points == 4
    assert rested.world.minutes - hurt.world.minutes == 60


def test_a_bout_of_madness_at_a_journeys_end_is_timed_from_there():
    arrival = step(op("move", who=["Ann", "Bo"], to="Old Mill"), op("sanity", dice="20/20"))
    assert "shaken" in play(town(rules="cthulhu7"), arrival).state.conditions_of(ANN)
