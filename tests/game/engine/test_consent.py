import pytest

from bot.game.engine.consent import victim_of
from bot.game.session import events as ev
from tests.support.stories import after
from tests.support.town import ANN, Round, op, play, ruled, step, town, with_people_seated

TABLE = with_people_seated(town(rules="cthulhu7"), ANN, "Bo")
WRONGS = [
    step(who="Bo", targets=["Ann"]),
    step(who="Bo", use="bomb", targets=["Ann"]),
    step(op("harm", who=["Ann"], dice="1"), who="Bo"),
    step(op("condition", who=["Ann"], name="poisoned"), who="Bo"),
    step(op("sanity", who=["Ann"], dice="1/1"), who="Bo"),
    step(op("pay", giver="Ann", to="Bo", amount=5), who="Bo", check="agility"),
    step(op("item", name="tonic", giver="Ann", to="Bo"), who="Bo"),
]


@pytest.mark.parametrize("wrong", WRONGS)
def test_a_persons_character_is_harmed_or_robbed_only_if_they_agree(wrong):
    state = ruled(TABLE, wrong)
    assert victim_of(state, "Bo") == ANN
    no, yes = (
        Round(after(state, ev.ConsentAnswered(seat="Bo", allowed=allowed, target=ANN)), {"Bo": 1})
        for allowed in (False, True)
    )
    assert (no.results, no.world.sheets) == (["refused"], TABLE.world.sheets)
    assert yes.sheet() != TABLE.world.sheets[ANN]


def test_a_kindness_needs_no_consent():
    kind = op("pay", giver="Bo", to="Ann", amount=5), op("condition", who=["Ann"], name="inspired")
    assert victim_of(ruled(TABLE, step(*kind, who="Bo")), "Bo") == ""


def test_a_failure_cannot_be_used_to_rob_without_asking():
    ploy = step(who="Bo", check="wits", failure=[op("pay", giver="Ann", to="Bo", amount=5)])
    assert play(TABLE, ploy, faces=9).sheet().money == 20


def test_an_ais_character_can_be_robbed_without_asking():
    state = with_people_seated(town(), "Bo")
    assert play(state, WRONGS[-1]).sheet("Bo").items == ("tonic",)


def test_a_thing_that_was_only_just_snatched_can_be_wrested_away_without_consent():
    state = with_people_seated(town(), ANN, "Bo")
    wresting = step(op("item", name="lamp", giver="Ann", to="Bo"), who="Bo")
    played = play(state, step(op("item", name="lamp", to="Ann")), wresting)
    assert "lamp" in played.sheet("Bo").items and "lamp" not in played.sheet().items


def test_a_horror_that_several_see_needs_nobodys_consent():
    state = with_people_seated(town(rules="cthulhu7"), ANN, "Bo")
    sight = step(op("sanity", who=["Ann", "Bo"], dice="0/1d4"), who="Bo")
    assert victim_of(ruled(state, sight), "Bo") == ""
