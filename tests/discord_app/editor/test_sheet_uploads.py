from tests.support.editor import Editor
from tests.support.sheets import fixture


async def test_an_uploaded_sheet_shows_its_numbers_and_what_was_not_read(server):
    editor = Editor(server)
    saved = await editor.upload("saku.txt", fixture("iachara-7.txt"))
    assert "2 entries that could not be read" in saved
    await editor.slash("edit", campaign="九条-朔")
    shown = await editor.pick("cast.0")
    assert "Could not be read" in shown and "スタンガン 25 1D3+スタン" in shown
    assert "spot hidden 80" in shown and "sanity 68" in shown


async def test_a_sheet_of_another_edition_is_not_added_to_a_campaign(server):
    editor = Editor(server)
    await editor.upload(
        "house.yaml", "title: House\npremise: Go in.\nrules: cthulhu6\nopen_ended: true"
    )
    refused = await editor.upload("saku.txt", fixture("iachara-7.txt"), campaign="house")
    assert "for the cthulhu7 rules, and this story uses cthulhu6" in refused
