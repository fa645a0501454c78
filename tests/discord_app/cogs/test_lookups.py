import discord
import pytest

from bot.game.campaign.fields import revised
from bot.game.campaign.powers import Spell
from bot.game.campaign.rulebook import Creature
from bot.library import campaigns


@pytest.fixture
def speaking(monkeypatch):
    """Set the asker's language, which the simulated server always sends as English."""

    def speak(code):
        monkeypatch.setattr(
            discord.Interaction, "locale", property(lambda _: discord.Locale(code), lambda *_: None)
        )

    return speak


async def offered(server, typed):
    found = await server.alice.autocomplete(server.channel, "lookup", "name", typed)
    return {each["value"]: each["name"] for each in found}


async def test_a_spell_or_a_creature_is_shown_to_the_asker_with_no_table(server):
    result = await server.alice.slash(server.channel, "lookup", name="cure wounds")
    title, figures, _, source = result.response.content.splitlines()
    assert (result.ephemeral, title) == (True, "**Cure Wounds**")
    assert "heals 1d8+mod" in figures and source.startswith("-# Adapted from the SRD 5.1")
    assert "AC 15 · 7 HP" in await server.slash(server.alice, "lookup", name="Goblin")


async def test_an_unknown_name_gets_the_closest_and_stays_text(server):
    answer = await server.slash(server.alice, "lookup", name="**goblim**")
    assert "“\\*\\*goblim\\*\\*”. The closest name is “Goblin”." in answer


async def test_names_that_start_with_what_was_typed_are_offered_first(server):
    names = list(await offered(server, "FIRE"))
    assert set(names[:2]) == {"Fireball", "Fire Bolt"}
    assert names.index("Fire Elemental") < names.index("Wall of Fire")
    assert list(await offered(server, "melf")) == ["Acid Arrow"]
    assert len(await offered(server, "")) == 25


async def test_names_and_figures_are_in_the_askers_language(server, speaking):
    speaking("ja")
    assert (await offered(server, "火球"))["Fireball"] == "ファイアーボール（Fireball）"
    assert "敏捷力セーヴで半減" in await server.slash(server.alice, "lookup", name="火球")
    speaking("ko")
    assert "Fireball" in await offered(server, "화여")


async def test_a_tables_own_spells_are_found_there_but_not_its_creatures(server):
    own = revised(
        campaigns.bundled("toll-bridge"),
        rules="5e",
        spells=(Spell(name="Toll *Bell*", level=1, damage="2d6 thunder", does="Wakes @everyone."),),
        creatures=(Creature(name="Toll Wraith", challenge=2),),
    )
    await server.shelve("own", own)
    await server.play(campaign="own", lobby=True)
    assert list(await offered(server, "toll")) == ["Toll *Bell*"]
    shown = await server.slash(server.alice, "lookup", name="toll bell")
    assert shown.startswith("**Toll \\*Bell\\***\nlevel 1 · action · 2d6 thunder · Wakes")
    assert "@everyone" not in shown and "SRD" not in shown
    assert "No spell or creature" in await server.slash(server.alice, "lookup", name="Toll Wraith")
    elsewhere = server.guild.create_text_channel("porch")
    assert "No spell" in await server.slash(server.alice, "lookup", elsewhere, name="toll bell")


async def test_a_feature_or_a_condition_is_found_too(server):
    assert "1d6…10d6" in await server.slash(server.alice, "lookup", name="sneak attack")
    assert "disadvantage" in await server.slash(server.alice, "lookup", name="poisoned")
