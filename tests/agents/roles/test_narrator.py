import re

import pytest

from bot.agents.roles.narrator import ModelNarrator
from bot.agents.selection import roles_for
from bot.game.engine.resolution import resolve
from bot.game.engine.rulings import attempt
from bot.game.session.views import gm_view
from bot.models.interface import NoAnswer
from tests.support.models import FakeModels, on_both_profiles
from tests.support.scenario import silent_bell
from tests.support.stories import after, in_round, rolled
from tests.support.town import op, ruled, step


async def narration(profile, *replies):
    models, told = FakeModels(profile=profile), []
    models.script["narrator"].extend(replies)
    state, _ = rolled(in_round(), 1, Grape=attempt("locker"))
    await roles_for(models.profile).narrator.narrate(models, gm_view(state), told.append)
    return [passage.text for passage in told], models.prompts("narrator")


@on_both_profiles
async def test_the_narrator_is_given_outcomes_in_words_and_no_numbers(profile):
    _, (prompt,) = await narration(profile)
    assert "Grape (she) fails" in prompt
    assert not re.search(r"\d", re.sub(r"\d+ words|It is day .*", "", prompt))


@on_both_profiles
async def test_when_nothing_is_left_the_narrator_is_asked_once_more(profile):
    told, prompts = await narration(profile, 'Grape: "Ow."', "The hinge holds.")
    assert (told, len(prompts)) == (["The hinge holds."], 2)


@on_both_profiles
async def test_when_that_fails_too_the_outcomes_are_stated_plainly(profile):
    (told,), _ = await narration(profile, 'Grape: "Ow."', NoAnswer())
    assert "Force the rusted locker" in told
    assert "Grape fails" in told


@on_both_profiles
async def test_a_sentence_that_was_cut_short_is_not_shown(profile):
    assert (await narration(profile, "The hinge holds. And then the"))[0] == ["The hinge holds."]


@pytest.mark.parametrize(("repeats", "is_long"), [(1, False), (9, True)])
async def test_an_authors_long_speech_is_given_room(repeats, is_long):
    speech = [
        op("tell", text=f"{n} " + "The tide goes out and in again. " * repeats) for n in "abcd"
    ]
    state, models = ruled(in_round(silent_bell()), step(*speech, who="Ada")), FakeModels()
    await ModelNarrator().narrate(models, gm_view(after(state, *resolve(state))), [].append)
    limit = re.findall(r"at most (\d+) words", models.prompts("narrator")[0])[-1]
    assert (int(limit) > 200) == is_long
