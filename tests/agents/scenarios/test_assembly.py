"""A model's index of a scenario is held to the document."""

import pytest

from bot.agents.scenarios.assembly import assembled
from bot.agents.scenarios.forms import Piece, Survey
from bot.game.campaign.checker import faults
from bot.library.scenario_text import passages_of
from tests.support.scenario import (
    ARRIVAL,
    DOCUMENT,
    HEIR,
    LETTER,
    PIECE,
    SURVEY,
    TRUTH,
    compiled,
    quote,
)

PORCH, VESTRY, UNDERCROFT = PIECE["places"]


def problems(found):
    return [(each.key, each.about) for each in found.problems]


def test_each_part_is_found_and_points_at_its_passage():
    found = compiled()
    campaign = found.campaign
    porch, vestry, undercroft = campaign.scenes
    assert (found.problems, list(faults(campaign))) == ((), [])
    assert (porch.read_aloud, porch.npcs[0].name, porch.source) == (ARRIVAL, "Widow Tansy", ("p4",))
    assert [(way.to, way.hidden) for way in vestry.ways] == [(undercroft.id, True)]
    assert (vestry.clues[0].source, undercroft.sanity) == (("p5",), "1/1d4")
    assert (campaign.handouts[0].secret, campaign.handouts[0].items) == (HEIR, ("brass seal",))
    assert [p.text for p in campaign.passages if p.is_for_players] == [LETTER]
    assert [p.id for p in campaign.passages if p.kind == "standing"] == ["p2"]
    assert [(clock.at, clock.hidden) for clock in campaign.clocks.values()] == [("00:00", True)]


def test_all_of_the_text_is_kept_whatever_the_model_found():
    empty = {key: [] for key in PIECE}
    found = compiled(**empty)
    assert "".join(p.text for p in found.campaign.passages).split("#") == [
        each.strip("\n") for each in DOCUMENT.split("#")
    ]
    assert problems(found) == [("no-place", "")]


def test_a_name_that_is_not_in_the_document_is_left_out_and_reported():
    ghost = {"name": "Father Quill", "source": [4], "at": "The Porch"}
    found = compiled(people=[ghost], places=[PORCH | {"ways": []}, {"name": "Belfry"}])
    assert [(s.title, s.npcs) for s in found.campaign.scenes] == [("The Porch", ())]
    assert problems(found) == [("name", "Belfry"), ("name", "Father Quill")]


def test_a_quotation_that_is_not_in_the_document_is_never_read_out():
    found = compiled(places=[PORCH | {"read_aloud": quote("Snow lies deep."), "ways": []}])
    assert found.campaign.scenes[0].read_aloud == ""
    assert problems(found) == [("quotation", "Snow lies deep.")]


def test_a_quotation_is_found_under_the_wrong_number():
    (text,) = PIECE["texts"]
    letter = compiled(texts=[text | {"source": [1]}]).campaign.passages[-1]
    assert letter.text == LETTER and "p5" in letter.source


def test_a_figure_that_is_not_written_gives_way_to_the_grade():
    (hound,) = compiled(foes=[PIECE["foes"][0] | {"hit_points": 41}]).campaign.foes
    assert (hound.hit_points, hound.attack, hound.damage) == (None, 45, "1d6")


def test_under_other_rules_only_the_grade_and_scaled_hit_points_carry_over():
    found = compiled({"rules": "light", "conversion": "A roll of 45% is a normal check."})
    (hound,) = found.campaign.foes
    assert (hound.hit_points, hound.attack, hound.damage) == (None, None, "")
    assert found.is_converted and found.campaign.passages[0].id == "conversion"
    assert not any(scene.sanity for scene in found.campaign.scenes)
    scaled = [PIECE["foes"][0] | {"hit_points": 3}]
    assert compiled({"rules": "light"}, foes=scaled).campaign.foes[0].hit_points == 3


def test_the_truth_is_taken_out_of_what_the_players_read():
    places = [PORCH | {"description": f"A stone porch. {TRUTH}", "ways": []}]
    campaign = compiled({"premise": f"It rains. {TRUTH}"}, places=places).campaign
    assert (campaign.premise, campaign.scenes[0].description) == ("It rains.", "A stone porch.")


def test_a_handouts_secret_cannot_become_a_text_for_everyone():
    campaign = compiled(texts=[{"source": [3], "quote": quote(HEIR)}]).campaign
    assert not any(each.is_for_players for each in campaign.passages)


def test_a_place_with_no_way_to_it_gets_a_hidden_one():
    campaign = compiled(places=[VESTRY | {"ways": []}, UNDERCROFT, PORCH]).campaign
    assert [scene.title for scene in campaign.scenes] == [
        "The Porch",
        "The Vestry",
        "The Undercroft",
    ]
    assert [way.hidden for way in campaign.scenes[2].ways] == [True]
    assert list(faults(campaign)) == []


@pytest.mark.parametrize("at", ["dusk", "25:00", ""])
def test_an_event_with_no_hour_is_left_to_the_referee(at):
    found = compiled(events=[PIECE["events"][0] | {"at": at}])
    assert not found.campaign.clocks and [key for key, _ in problems(found)] == ["hour"]


@pytest.mark.parametrize(
    "brief", [{"when": "Ingots reach him."}, {"when": "They win.", "name": "Peal"}]
)
def test_an_ending_that_two_pieces_tell_is_kept_once_with_its_whole_condition(brief):
    passages, (whole,) = passages_of(DOCUMENT), PIECE["endings"]
    summary = Piece(places=(), endings=[whole | brief])
    pieces = [(passages[:1], summary), (passages[1:], Piece.model_validate(PIECE))]
    endings = assembled("bell.md", "en", Survey.model_validate(SURVEY), pieces).campaign.endings
    assert [each.when for each in endings.values()] == [whole["when"]]
