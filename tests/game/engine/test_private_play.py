"""What one character does unseen is true in the books, and absent from what the others see."""

import pytest

from bot.game.audience import Audience, visible
from bot.game.engine import docket
from bot.game.session import events as ev
from bot.game.session.views import character_view, view
from bot.game.session.views.journal import journal
from tests.support.stories import after
from tests.support.town import ANN, Round, op, play, read, step, town, with_people_seated

TAKE = op("item", "The Quay", name="lamp", to="Ann")
TO_THE_MILL = op("move", who=["Ann"], to="Old Mill")


def seated():
    return with_people_seated(town(), ANN, "Bo")


def in_secret(state, *steps, faces=6):
    ruling = docket.by_seat(state, read(steps), state.world.living)[ANN]
    action = ev.Declared(seat=ANN, text="…", by_person=True, is_secret=True)
    return Round(after(state, action, ev.Ruled(seat=ANN, ruling=ruling)), faces)


def carried(state, viewer):
    seen = character_view(state, viewer) if viewer else view(state)
    return seen.party[ANN].sheet.items


def seen_by_all(played):
    return [e for e in visible(played.events, Audience.PUBLIC) if not isinstance(e, ev.Settled)]


def test_a_thing_taken_in_secret_is_on_its_takers_sheet_alone():
    played = in_secret(seated(), step(TAKE, check={"skill": "agility"}))
    assert ["lamp" in carried(played.state, each) for each in (ANN, "Bo", "")] == [
        True,
        False,
        False,
    ]
    assert character_view(played.state, ANN).secret_items == ("lamp",)
    assert seen_by_all(played) == []


def test_what_is_gained_in_the_open_afterwards_shows_and_the_secret_still_does_not():
    rope = op("item", "Nan", name="rope", to="Ann")
    played = in_secret(seated(), step(TAKE)).then(step(op("pay", "Ann", to="Nan", amount=0), rope))
    assert carried(played.state, "Bo") == ("tonic", "bomb", "rope")


def test_a_secret_thing_that_is_handed_over_in_the_open_is_known():
    played = in_secret(seated(), step(TAKE)).then(step(op("item", "Ann", name="lamp", to="Bo")))
    assert view(played.state).party["Bo"].sheet.items == ("lamp",) and not played.world.unseen


def test_someone_who_slips_away_has_a_scene_of_their_own_until_they_come_back():
    away = in_secret(seated(), step(TO_THE_MILL))
    assert character_view(away.state, ANN).setting.title == "Old Mill"
    assert not view(away.state).party[ANN].away and seen_by_all(away) == []
    assert "Miller Gray" not in repr((journal(away.state), character_view(away.state, "Bo")))
    back = in_secret(away.state, step(op("move", who=["Ann"], to="The Quay")))
    assert not back.world.is_in_private(ANN)
    followed = back.then(step(op("move", who=["Bo"], to="Old Mill"), who="Bo"))
    assert [each.title for each in followed.of(ev.SceneEntered)] == ["Old Mill"]


def test_whoever_walks_in_on_them_sees_them():
    found = in_secret(seated(), step(TO_THE_MILL)).then(
        step(TO_THE_MILL | {"who": ["Bo"]}, who="Bo")
    )
    assert not found.world.is_in_private(ANN)


def test_everyone_hears_a_fight_that_starts_in_secret():
    played = in_secret(seated(), step(op("fight", foes=[{"name": "Rat"}])), faces=3)
    assert [foe.name for foe in view(played.state).setting.foes] == ["Rat"]


@pytest.mark.parametrize("faces", [1, 6])
def test_a_blind_roll_is_kept_for_the_referee_alone(faces):
    sure, unsure = (op("tell", text=f"Nan seems {each}.") for each in ("honest", "shifty"))
    reading = step(sure, failure=[unsure], check={"skill": "wits", "blind": True})
    played = play(seated(), reading, faces=faces)
    (shown,), (kept,) = played.resolved, played.of(ev.Concealed)
    assert (shown.result, shown.roll, shown.is_blind) == ("done", None, True)
    assert kept.audience is Audience.REFEREE
    assert kept.event.result == ("failure" if faces == 1 else "success")


def test_rejoining_the_whole_party_is_seen_by_all():
    away = in_secret(seated(), step(TO_THE_MILL))
    back = in_secret(away.state, step(op("move", who=["Ann"], to="The Quay"), to=["Ann", "Bo"]))
    assert back.of(ev.Concealed) == [] and seen_by_all(back)


@pytest.mark.parametrize(
    "change",
    [
        op("place", name="The Quay", description="A tripwire runs across it."),
        op("npc", name="Holt", description="He is bound with a tripwire."),
        op("clock", title="The tripwire frays", size=4),
    ],
    ids=["place", "person", "clock"],
)
def test_a_secret_change_to_the_world_is_not_described_to_the_others(change):
    played = in_secret(seated(), step(change))
    assert "tripwire" in repr(journal(played.state, Audience.REFEREE))
    assert "tripwire" not in repr((journal(played.state), character_view(played.state, "Bo")))


def test_what_the_world_does_in_a_private_scene_stays_in_it():
    away = in_secret(seated(), step(TO_THE_MILL))
    beam = step(op("tell", text="A beam falls."), op("harm", who=["Ann"], dice="1"), who="")
    played = away.then(beam | {"at": "Old Mill"})
    assert "A beam falls." in repr(played.of(ev.Concealed)) and seen_by_all(played) == []


def test_a_madness_that_comes_in_private_is_not_on_the_public_panel():
    state = with_people_seated(town(rules="cthulhu6"), ANN, "Bo")
    played = in_secret(state, step(op("sanity", who="Ann", dice="20/20")))
    assert "indefinite madness" in character_view(played.state, ANN).party[ANN].effects
    assert view(played.state).party[ANN].effects == ()


@pytest.mark.parametrize("is_secret", [False, True])
def test_everyone_sees_a_fall_but_not_what_the_fallen_had_hidden(is_secret):
    played = in_secret(seated(), step(TAKE))
    blow = step(op("harm", who=["Ann"], dice="6"))
    while not played.sheet().is_down:
        played = in_secret(played.state, blow) if is_secret else played.then(blow)
    assert view(played.state).party[ANN].sheet.is_down
    assert ["lamp" in carried(played.state, each) for each in (ANN, "Bo", "")] == [
        True,
        False,
        False,
    ]
