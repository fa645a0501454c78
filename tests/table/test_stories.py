"""Whole sessions, from the opening to the epilogue."""

from dataclasses import replace
from itertools import pairwise

import pytest

from bot.game.campaign.checker import faults
from bot.game.campaign.fields import revised
from bot.game.campaign.figures import Character
from bot.game.campaign.format import Campaign
from bot.game.campaign.plot import Ending
from bot.game.session import events as ev
from bot.library.campaigns import bundled
from bot.locales import LANGUAGES
from bot.models.interface import NoAnswer
from bot.models.profiles import FULL, SMALL, tokens_in
from tests.support.models import on_both_profiles, on_the_small_profile
from tests.support.stories import facility, loaded


@on_both_profiles
async def test_a_session_opens_with_the_quest_and_the_cast_and_closes_with_an_epilogue(stage):
    ending = await stage.to_the_end()
    kinds = [entry.event.kind for entry in await stage.session.entries()]
    assert kinds[1:6] == [
        "quest_given",
        "introduced",
        "introduced",
        "scene_entered",
        "round_opened",
    ]
    assert kinds[-6:] == ["round_closed", *["narrated"] * 3, "epilogue_told", "ended"]
    assert (ending.outcome, ending.text) == ("win", "The lift climbs into daylight.")


@on_both_profiles
async def test_a_round_takes_one_call_for_each_ai_and_one_for_the_narrator(stage):
    await stage.to_the_end()
    assert len(stage.models.calls) == 3 * stage.table.state.round.number + 1


async def test_a_player_on_a_large_model_always_knows_their_own_secret_and_no_other(stage):
    await stage.to_the_end()
    played = stage.models.prompts("player")
    assert all(("Halcyon" in prompt) == ("You play Ramune" in prompt) for prompt in played)


@on_both_profiles
async def test_no_storyteller_is_shown_a_secret_before_it_is_out(stage):
    await stage.to_the_end()
    told, played = stage.models.prompts("narrator"), stage.models.prompts("player")
    assert not any(word in prompt for prompt in told for word in ("Halcyon", "Okutama"))
    assert all("You play Ramune" in prompt for prompt in played if "Halcyon" in prompt)
    assert "Marrowgate" not in told[0] + told[1]
    assert "Marrowgate" in told[-1]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("face", "outcomes"), [(6, {"win"}), (1, {"loss", "defeat"})])
@on_the_small_profile
async def test_one_sentence_makes_a_story_that_can_be_won_and_lost(stage, language, face, outcomes):
    stage.models.language, stage.dice = language, loaded(face)
    ending = await stage.to_the_end(Campaign(premise="x", language=language))
    assert ending.outcome in outcomes
    roles = [each.role for each in stage.table.state.campaign.cast]
    assert roles == ["protagonist", *["sidekick"] * (stage.models.profile.party_size - 1)]


@on_the_small_profile
async def test_later_scenes_are_written_during_play_and_hang_together(stage):
    await stage.to_the_end(Campaign(premise="Rob the moon"))
    last_draft = stage.models.prompts("author")[-1]
    assert (await stage.events(ev.Narrated))[0].text in last_draft
    assert len(await stage.events(ev.SceneEntered)) == 3
    assert list(faults(stage.table.state.campaign)) == []


async def test_the_author_keeps_what_is_given_and_never_sees_a_secret(stage):
    given = Character(name="Ines", secret="She sank the Petrel.", stats={"charm": 3})
    await stage.to_the_end(Campaign(premise="x", quest="Find the bell.", cast=(given,), rounds=1))
    campaign = stage.table.state.campaign
    ines = campaign.cast[0]
    assert (campaign.quest, ines.secret, ines.stats) == (
        "Find the bell.",
        given.secret,
        given.stats,
    )
    assert all([campaign.title, campaign.gm.description, ines.voice, ines.pronouns])
    assert not any("Petrel" in prompt for prompt in stage.models.prompts("author"))


@on_the_small_profile
async def test_a_generated_plot_leads_to_the_files_own_ending(stage):
    endings = {"home": Ending(outcome="win", text="Home at last.")}
    assert (await stage.to_the_end(Campaign(premise="x", endings=endings))).text == "Home at last."


@pytest.mark.parametrize(
    ("profile", "shown"),
    [(FULL, "リン、よろしくね。"), (SMALL, "よろしくね。")],
    ids=["full", "small"],
)
async def test_a_greeting_is_quoted_once_and_a_small_models_loses_its_own_name(stage, shown):
    stage.models.language = "ja"
    stage.models.script["author"].extend(
        [{"name": "リン", "greeting": "「リン、よろしくね。」"}] * 3
    )
    await stage.to_the_end(Campaign(premise="x", language="ja", rounds=1, cast=(Character(),)))
    assert (await stage.events(ev.Introduced))[0].text.endswith(f"\n「{shown}」")


@on_both_profiles
async def test_the_author_is_held_to_word_limits_and_fresh_names(stage, profile):
    rambling = {"quest": "Cross the wide grey sea. " * 40}
    stage.models.script["author"].extend(
        [rambling, *[dict.fromkeys(("name", "pc1_name", "pc2_name"), "Odo")] * 3]
    )
    await stage.to_the_end(Campaign(premise="x", rounds=1))
    campaign = stage.table.state.campaign
    assert len(campaign.quest.split()) <= 70 * profile.verbosity
    assert campaign.quest.endswith("sea.")
    assert campaign.names[:2] == ("Odo", "Ash")
    assert len(set(campaign.names)) == profile.party_size


@pytest.mark.parametrize("language", LANGUAGES)
@on_the_small_profile
async def test_a_story_goes_on_when_the_author_gives_no_answer(stage, language):
    stage.models.language = language
    stage.models.script["author"].extend([NoAnswer()] * 20)
    assert (
        await stage.to_the_end(Campaign(premise="x", language=language, rounds=30))
    ).outcome == "win"


async def test_the_fallen_get_up_in_the_next_scene(stage):
    campaign = facility(rounds=20)
    cell = campaign.scenes[0]
    brutal = revised(cell.challenges[0], success=revised(cell.challenges[0].success, harm=9))
    cell = revised(cell, challenges=(brutal, *cell.challenges[1:]))
    await stage.to_the_end(revised(campaign, scenes=(cell, campaign.scenes[1])))
    assert await stage.events(ev.Recovered) == [ev.Recovered(seat="Ramune", hit_points=2)]


@on_both_profiles
async def test_prompts_stop_growing_and_mostly_repeat_the_one_before(stage, profile):
    stage.models.profile = replace(profile, log_tokens=1_400)
    await stage.to_the_end(revised(bundled("open-road"), rounds=60))
    told = stage.models.prompts("narrator")
    *rounds, epilogue = map(tokens_in, told)
    assert max(rounds[40:]) <= 1.1 * max(rounds[:30])
    assert epilogue <= max(rounds[:30]) + profile.recall_tokens
    logs = [prompt.rpartition("\n\n")[0] for prompt in told]
    assert sum(later.startswith(log) for log, later in pairwise(logs)) > 0.75 * len(logs)
    assert stage.table.state.story.summary in told[-1]
