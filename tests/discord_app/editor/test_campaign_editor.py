import pytest

from bot.library.reading import read_bytes
from tests.support.editor import Editor
from tests.support.models import on_the_small_profile
from tests.support.uploads import SHORT, card, docx, pdf, png, zipped

ENDLESS = "title: Larder\npremise: Get in.\nopen_ended: true\n"
"""Quick to upload, since there is no win to simulate."""


@pytest.fixture
def editor(server):
    return Editor(server)


@on_the_small_profile
async def test_an_admin_goes_from_an_idea_through_an_edit_to_a_played_session(server, editor):
    authored = server.models.script["author"]
    authored.extend([{"title": "Moon Post"}, {"name": "Odo"}, {"scene_title": "The Crater"}])
    shown = await editor.slash("create", premise="Rob the moon", tone="cosy", party=1, rounds=4)
    assert "Moon Post" in shown and "a draft" in shown
    assert any("Writing 3 of 3" in body["content"] for body in server.writes())
    assert "no campaign called" in await server.play(campaign="moon-post")

    await server.restart()
    assert "The Crater" in await editor.pick("scenes.0")
    authored.append({"scene_title": "The Sorting Room"})
    assert "The Sorting Room" in await editor.press("Regenerate")
    await editor.pick("cast.0")
    assert "Ida" in await editor.edit(name="Ida", secret="She mailed herself.")
    saved = await editor.press("Save")
    assert "/play campaign:moon-post" in saved and "were won" in saved

    await server.play(campaign="moon-post")
    await server.until("The End")
    assert server.count("### The Sorting Room") == 1 and server.said_by("Ida")
    assert len(server.models.prompts("author")) == 4


async def test_a_plain_member_is_refused_until_they_have_the_chosen_role(server, editor):
    assert "Only someone with Manage Server" in await server.slash(server.bob, "campaign list")
    assert await server.bob.autocomplete(server.channel, "campaign show", "campaign", "") == []
    role = server.guild.create_role("authors")
    dana = server.guild.add_member(server.env.create_user("dana"), roles=[role])
    await server.slash(editor.admin, "config editors", role=role)
    admin, editor.admin = editor.admin, dana
    assert "The story" in await editor.slash("edit", campaign="facility")
    await server.slash(admin, "config editors")
    assert "Only someone with Manage Server" in await editor.pick("cast.0")
    assert "Halcyon" not in editor.message.content


async def test_another_server_sees_nothing(server, editor):
    await editor.upload("larder.yaml", ENDLESS)
    other = Editor(server)
    server.guild = server.env.create_guild()
    server.channel, other.admin = server.guild.create_text_channel("hall"), server.add_admin()
    assert "larder" not in await other.slash("list")
    for command in ("show", "edit", "download", "delete"):
        assert "no campaign called" in await other.slash(command, campaign="larder")
    assert "no campaign called" in await server.slash(other.admin, "play", campaign="larder")


async def test_showing_spoils_nothing_and_a_download_is_private_and_covered(editor):
    shown = await editor.slash("show", campaign="The Sealed Facility")
    assert "Ramune" in shown
    assert not any(word in shown for word in ("Halcyon", "Vesper", "pump hall", "daylight"))
    name, data = await editor.download("aunt-agnes")
    assert name == "SPOILER_aunt-agnes.zip"
    assert [lore.audience for lore in read_bytes(data, name).campaign.lore].count("gm") >= 1


async def test_a_failed_upload_leaves_the_old_campaign_as_it_was(editor):
    assert "were won" in await editor.upload("larder.yaml", SHORT)
    assert "already has" in await editor.upload("larder.yaml", SHORT)
    broken = SHORT.replace("ending: fed", "ending: feed").replace("quest:", "qest:")
    refused = await editor.upload("larder.yaml", broken, campaign="the-locked-larder")
    assert (
        "larder.yaml:4: unknown key" in refused and "larder.yaml:15: nothing is called" in refused
    )
    assert (await editor.download("the-locked-larder"))[1] == SHORT.encode()


async def test_a_mistake_in_the_form_gives_the_text_back_and_a_broken_draft_cannot_be_saved(editor):
    await editor.slash("edit", campaign="facility")
    await editor.pick("scenes.0")
    refused = await editor.edit(
        hint="A long new hint.", rest=lambda text: text.replace("easy", "eazy")
    )
    assert "cannot be “eazy”" in refused and "A long new hint." in refused
    assert "Did you mean “pumps”" in await editor.edit(
        rest=lambda text: text.replace("pumps", "pumsp")
    )
    assert "Did you mean “pumps”" in (await editor.press("Save")).splitlines()[-1]
    assert "no changes since" in await editor.press("Discard changes")


async def test_an_edit_that_changes_nothing_keeps_everything(server, editor):
    members = {
        "campaign.yaml": ENDLESS + "cast: [{name: 'No', image: a.png}]",
        "a.png": png(),
        "lore/b.md": "Long. " * 900,
    }
    await editor.upload("larder.zip", zipped(members))
    await editor.slash("edit", campaign="larder")
    for section in ("story.0", "cast.0", "lore.0"):
        await editor.pick(section)
        await editor.edit()
    await editor.press("Save")
    name, data = await editor.download("larder")
    campaign = read_bytes(data, name).campaign
    assert (campaign.names, campaign.open_ended, len(campaign.lore[0].text)) == (
        ("No",),
        True,
        5399,
    )
    assert campaign.cast[0].portrait


async def test_a_word_document_is_added_as_lore_and_lost_text_is_warned_of(editor):
    cut_short = SHORT.replace("A cold stone floor.", "Room # 4 is cold.")
    assert "warning: from “" in await editor.upload("larder.yaml", cut_short.encode())
    await editor.upload("fen.docx", docx("Curlews nest there."), campaign="the-locked-larder")
    name, data = await editor.download("the-locked-larder")
    assert [each.text for each in read_bytes(data, name).campaign.lore] == ["Curlews nest there."]


async def test_a_stale_button_cannot_remove_someone_else(server, editor):
    second = Editor(server)
    for each in (editor, second):
        await each.slash("edit", campaign="facility")
        await each.pick("cast.0")
    await editor.press("Remove")
    assert "has been changed since" in await second.press("Remove")


async def test_cards_and_lore_are_added_by_upload(server, editor):
    await editor.upload("larder.yaml", ENDLESS)
    assert "Characters: 1" in await editor.upload("odile.png", png(chara=card()), campaign="larder")
    assert "too little text" in await editor.upload("cat.pdf", pdf("The cat is awake."))
    await editor.upload("cat.pdf", pdf("The cat is awake."), campaign="larder", audience="gm")
    name, data = await editor.download("larder")
    (lore,) = read_bytes(data, name).campaign.lore
    assert (lore.text, lore.audience) == ("The cat is awake.", "gm")


async def test_deleting_asks_first_and_a_story_being_played_goes_on(server, editor):
    await server.play()
    assert "cannot be deleted" in await editor.slash("delete", campaign="open-road")
    assert "for good?" in await editor.slash("delete", campaign="facility")
    assert "Deleted" in await editor.press("Delete")
    assert "facility · The Sealed Facility · bundled" in await editor.slash("list")
    await server.until("The End")


@on_the_small_profile
async def test_generation_counts_against_the_cap_and_goes_on_from_where_it_stopped(server, editor):
    await server.slash(editor.admin, "config caps", member=2000)
    server.models.script["author"].append({"title": "Moon Post"})
    stopped = await editor.slash("create", premise="Rob the moon", party=2, rounds=4)
    assert "You have used your 2,000 tokens" in stopped and "/campaign edit moon-post" in stopped
    await server.slash(editor.admin, "config caps", member=9000)
    await editor.slash("edit", campaign="moon-post")
    await editor.press("Write what is blank")
    assert len(server.models.prompts("author")) == 4


async def test_a_scenes_picture_is_posted_with_it(server):
    text = SHORT.replace("    title: The kitchen", "    title: The kitchen\n    image: floor.png")
    await server.shelve(
        "larder", read_bytes(zipped({"campaign.yaml": text, "floor.png": png()}), "c.zip").campaign
    )
    await server.play(campaign="larder")
    await server.until("The End")
    assert [m.content.splitlines()[0] for m in server.messages() if m.attachments] == [
        "### The kitchen"
    ]


async def test_a_player_joins_with_their_own_card(server):
    await server.seat(server.alice)
    taken = await server.slash(server.bob, "join", card=("c.json", card(name="grape")))
    assert "already has someone called" in taken
    welcome = await server.slash(server.bob, "join", card=("odile.png", png(chara=card())))
    assert (
        "You are Odile" in welcome
        and "keeps the lighthouse" in welcome
        and "Your secret" in welcome
    )
    await server.until_panel("Odile**, what do you do?")


async def test_the_gms_lore_never_becomes_public_by_accident(editor):
    members = {
        "campaign.yaml": ENDLESS + "lore: [{file: lore/gm/cat.md}]",
        "lore/gm/cat.md": "Asleep.",
        "card.json": card(),
        "lore/a.docx": "",
    }
    saved = await editor.upload("larder.zip", zipped(members))
    assert "Lore: 1 (1 for the GM alone)" in saved and "a.docx" in saved
    assert "Lore: 1 (1 for" in await editor.upload("Cat.txt", "Awake.", campaign="larder")
    assert "Lore: 0" in await editor.upload("campaign.yaml.txt", ENDLESS, campaign="larder")
