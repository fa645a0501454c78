import pytest

from bot.agents.authoring.characters import character_is_written
from bot.agents.authoring.story import story_is_written
from bot.game.campaign.simulation import simulate
from bot.library import campaigns

REGIONS = ("open-road", "yumori", "five-day-market")
ONE_SHOTS = sorted(set(campaigns.bundled_ids()) - {*REGIONS, "salt-stair", campaigns.DEFAULT})


@pytest.mark.parametrize("name", campaigns.bundled_ids())
def test_a_bundled_campaign_opens_without_waiting_for_the_author(name):
    campaign = campaigns.bundled(name)
    assert story_is_written(campaign)
    assert all(character_is_written(each, campaign) for each in campaign.cast)


@pytest.mark.parametrize("name", REGIONS)
def test_a_bundled_region_has_people_who_want_things_and_secrets_with_several_clues(name):
    reading = campaigns.examine(name)
    campaign = reading.campaign
    assert not reading.warnings and len(campaign.scenes) >= 6
    assert all(npc.wants for scene in campaign.scenes for npc in scene.npcs)
    assert all(len(fact.clues) >= 3 and fact.about for fact in campaign.facts if fact.hidden)
    assert all(clock.hours and clock.then for clock in campaign.clocks.values())


def test_the_fifth_edition_campaign_is_legal_and_can_be_won_from_the_mine_on():
    reading = campaigns.examine("salt-stair")
    assert not reading.warnings and {each.level for each in reading.campaign.cast} == {3}
    from_the_mine = reading.campaign.model_copy(update={"scenes": reading.campaign.scenes[2:]})
    assert simulate(from_the_mine, sessions=3).wins


@pytest.mark.parametrize("name", ONE_SHOTS)
def test_a_bundled_one_shot_is_a_full_session_that_can_be_won(name):
    reading = campaigns.examine(name)
    assert len(reading.campaign.scenes) >= 4 and not reading.warnings
    assert simulate(reading.campaign, sessions=10).wins


def test_the_first_story_always_reaches_one_of_its_endings_within_six_rounds():
    forecast = simulate(campaigns.bundled(campaigns.DEFAULT), sessions=40)
    assert max(forecast.lengths) <= 6 and forecast.endings.total() == 40


@pytest.mark.slow
@pytest.mark.parametrize("name", ONE_SHOTS)
def test_a_bundled_one_shot_is_won_more_often_than_not_and_has_no_dead_end(name):
    forecast = simulate(campaigns.bundled(name), sessions=300)
    assert not forecast.dead_ends
    assert 0.55 <= forecast.win_rate <= 0.85
