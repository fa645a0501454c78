import pytest

from bot.agents.protocols import Declaration
from bot.agents.selection import roles_for
from bot.game.engine.rulings import attempt
from bot.game.session import events as ev
from bot.game.session.views import character_view
from bot.models.interface import NoAnswer
from bot.models.profiles import FULL, SMALL
from tests.support.models import FakeModels, approaches_in, on_both_profiles, on_the_small_profile
from tests.support.stories import after, in_round, rolled
from tests.support.town import op, play, step, town


async def declaration(profile, state, *answers, stand_in=False):
    """What Grape declares, and the approaches that she was offered."""
    models = FakeModels(profile=profile)
    models.script["player"].extend(answers)
    made = await roles_for(models.profile).player.declare(
        models, character_view(state, "Grape"), stand_in=stand_in
    )
    offered = approaches_in(models.calls[0].prompt)
    if profile is SMALL:
        assert models.calls[0].schema["properties"]["approach"]["enum"] == offered
    return made, offered


@on_both_profiles
async def test_a_declaration_marks_the_deed_and_quotes_the_speech(profile):
    answer = {"approach": "Force the rusted locker", "does": "*I kick it*", "says": '"Open up."'}
    made, _ = await declaration(profile, in_round(), answer)
    assert made == Declaration("*I kick it.* “Open up.”", attempt("locker"))


@on_the_small_profile
async def test_a_deed_does_not_end_by_leading_into_the_speech(profile):
    made, _ = await declaration(
        profile, in_round(), {"does": "I point at it and say,", "says": "Look."}
    )
    assert made.text == "*I point at it.* “Look.”"


@on_the_small_profile
async def test_a_player_does_not_address_themselves(profile):
    made, _ = await declaration(profile, in_round(), {"says": "Stay calm, Grape."})
    assert made.text.endswith("“Stay calm.”")


@on_both_profiles
async def test_a_secret_comes_out_only_if_the_player_really_tells_it(profile):
    for says, confesses in (("I cannot swim.", True), ("Nice day.", False)):
        made, _ = await declaration(
            profile, in_round(number=15), {"approach": "confess my secret", "says": says}
        )
        assert made.ruling.confesses == confesses


@on_both_profiles
async def test_a_player_with_no_answer_still_takes_a_turn(profile):
    made, _ = await declaration(profile, in_round(), NoAnswer())
    assert made.ruling == attempt("mural")
    assert "mural" in made.text


@on_both_profiles
async def test_exits_are_left_to_people_and_a_stand_in_confesses_nothing(profile):
    late = in_round(number=15)
    assert {"Squeeze through the air vent", "confess my secret"} <= set(
        (await declaration(profile, late))[1]
    )
    seated = after(late, ev.Seated(seat="Ramune", person=1))
    assert "Squeeze through the air vent" not in (await declaration(profile, seated))[1]
    offered = (await declaration(profile, late, stand_in=True))[1]
    assert not {"Squeeze through the air vent", "confess my secret"} & set(offered)


async def test_a_hosted_models_schema_is_steady_and_an_illegal_pick_goes_to_the_referee():
    models = FakeModels()
    models.script["player"].extend([{}, {"approach": "Force the rusted locker"}])
    won, _ = rolled(in_round(), 6, Ramune=attempt("locker"))
    for state in (in_round(), won):
        made = await roles_for(models.profile).player.declare(
            models, character_view(state, "Grape"), stand_in=False
        )
    before, later = (call.schema for call in models.calls)
    assert (later, made.ruling) == (before, None)


@on_both_profiles
async def test_when_time_is_nearly_up_an_ai_takes_the_way_out(profile):
    _, offered = await declaration(profile, in_round(scene="pumps", number=19, Grape=["lift fuse"]))
    assert offered[0] == "Fit the fuse and start the lift"
    assert "Win the caretaker over" not in offered


@pytest.mark.parametrize(("does", "is_settled"), [("I punch.", True), ("I use Icy Touch.", False)])
async def test_an_attack_that_is_told_as_a_power_goes_to_the_referee(does, is_settled):
    grape = {"name": "Grape", "abilities": [{"name": "Icy Touch", "uses": "5"}]}
    state = play(town(cast=[grape]), step(op("fight", foes=["Eel"]), who="Grape"), faces=1).state
    made, _ = await declaration(FULL, state, {"approach": "attack Eel", "does": does})
    assert (made.ruling is not None) == is_settled
