"""From an uploaded document to a campaign or a table."""

import pytest

from bot.models.interface import NoAnswer
from bot.store.guild_campaigns import GuildCampaigns
from tests.support.editor import Editor
from tests.support.models import on_the_small_profile
from tests.support.scenario import ARRIVAL, DOCUMENT, PIECE, SPOILERS, SURVEY, TRUTH, script_compile
from tests.support.stories import facility

FILE = ("bell.md", DOCUMENT.encode())


@pytest.fixture
def editor(server):
    return Editor(server)


async def saved(server, name):
    shelf = GuildCampaigns(server.store, server.guild.id)
    return await shelf.latest(next(e.id for e in await shelf.listings() if e.name == name))


async def test_play_gives_an_estimate_then_compiles_and_waits_in_a_lobby(server):
    script_compile(server.models)
    offer = (await server.alice.slash(server.channel, "play", scenario=FILE)).response
    assert "2 model calls" in offer.content and server.models.calls == []
    await server.alice.click(offer, label="Compile and open a lobby")
    await server.until_panel("Waiting for players")
    await server.wait(3600)
    assert server.state.round.number == 0 and len(server.models.calls) == 2
    assert not any(word in str(server.writes()) for word in SPOILERS)

    await server.slash(server.alice, "host skip")
    await server.until(ARRIVAL)
    assert sorted(server.state.world.handouts.values()) == ["HO1", "HO2"]


async def test_an_upload_is_saved_and_its_spoilers_are_behind_a_button(server, editor):
    script_compile(server.models)
    await editor.upload(*FILE)
    told = await editor.press("Compile it")
    assert "Places: 3" in told and not any(word in told for word in SPOILERS)
    (full,) = (await editor.admin.click(editor.message, label="Full report (spoilers)")).followups
    assert TRUTH in (await full.attachments[0].read()).decode()
    assert TRUTH in (await editor.download("the-silent-bell"))[1].decode()
    shown = await editor.slash("show", campaign="the-silent-bell")
    assert not any(word in shown for word in SPOILERS)


async def test_a_compiled_scenario_is_edited_like_any_campaign(server, editor):
    script_compile(server.models)
    await editor.upload(*FILE)
    await editor.press("Compile it")
    await editor.slash("edit", campaign="the-silent-bell")
    await editor.pick("handouts.1")
    await editor.edit(text="You are a tinker.")
    await editor.press("Save")
    campaign = await saved(server, "the-silent-bell")
    assert campaign.handouts[1].text == "You are a tinker." and len(campaign.passages) == 8


@pytest.mark.parametrize(
    ("answer", "audience"), [("Lore for the GM alone", "gm"), ("Public lore", "public")]
)
async def test_a_document_for_a_campaign_could_be_lore_so_the_admin_is_asked(
    server, editor, answer, audience
):
    assert "or a scenario" in await editor.upload(*FILE, campaign="facility")
    assert not (await saved(server, "facility")).lore
    await editor.press(answer)
    assert [each.audience for each in (await saved(server, "facility")).lore] == [audience]


async def test_a_failed_compile_leaves_the_campaign_and_goes_on_after_a_restart(server, editor):
    server.models.script["scenario_survey"].append(SURVEY)
    server.models.script["scenario_piece"].extend([NoAnswer(), PIECE])
    await editor.upload(*FILE, campaign="facility")
    assert "no usable answer" in await editor.press("A scenario, to replace the campaign")
    assert await saved(server, "facility") == facility()
    await server.restart()
    await editor.press("Go on")
    assert (await saved(server, "facility")).title == "The Silent Bell"
    assert len(server.models.prompts("scenario_survey")) == 1


@on_the_small_profile
async def test_the_small_model_says_at_once_that_it_cannot(server, editor):
    assert "small model cannot" in await server.slash(server.alice, "play", scenario=FILE)
    assert "small model cannot" in await editor.upload(*FILE)
    assert server.models.calls == []


async def test_a_scenario_goes_with_no_other_story(server):
    assert "story of its own" in await server.play(scenario=FILE)
