"""`campaign check` on the keys of format 2."""

import json
from pathlib import Path

import pytest

from bot.library import packing
from bot.library.reading import read_bytes
from tests.support.stories import facility

VALLEY = """\
premise: A valley to wander.
scenes:
  - id: green
    items: [Crowbar]
    secret: The well is dry.
  - id: shop
    ways: [Green, {to: crypt, minutes: 90}]
    npcs: [{name: Nan Pickle, secret: She waters the ink., goods: [candle, candle]}]
  - id: crypt
    challenges:
      - {id: lid, needs: [crowbar, {item: Candle, count: 2}], success: {reveal: Heir}}
facts:
  - {id: heir, text: The heir lives., hidden: true, about: [CRYPT, nan pickle]}
quests: [{title: Find the heir}]
endings: {found: {outcome: win}}
"""


@pytest.fixture
def check(tablekeep):
    def check(text, *options):
        Path("c.yaml").write_text(text)
        return tablekeep("campaign", "check", "c.yaml", *options)

    return check


def test_a_region_passes_with_no_warning_and_is_not_simulated(check):
    run = check(VALLEY)
    assert (run.status, run.err) == (0, "")
    assert "warning" not in run.out and "open region" in run.out
    assert "People: 1. Facts: 1 (1 hidden). Quests: 1. Clocks: 0." in run.out


def test_a_regions_references_take_the_spelling_of_what_they_name(check):
    read = json.loads(check(VALLEY, "--json").out)
    assert read["facts"][0]["about"] == ["crypt", "Nan Pickle"]
    assert read["scenes"][1]["ways"][0] == {"to": "green", "minutes": 10, "hidden": False}
    assert [n["item"] for n in read["scenes"][2]["challenges"][0]["needs"][1:]] == ["candle"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("to: crypt", "to: crpyt", "c.yaml:7: nothing is called “crpyt”. Did you mean “crypt”?"),
        ("nan pickle]", "Nan Pikle]", "c.yaml:13: nothing is called “Nan Pikle”"),
        ("[Green, ", "[", "c.yaml:6: the scene “shop” cannot be reached"),
        ("[candle, candle]", "[candle]", "can have only 1 of “candle”"),
        ("facts:", "facts:\n  - {id: green, text: x}", "c.yaml:13: “green” is used twice"),
        ("facts:", "facts:\n  - {id: Nan Pickle, text: x}", "“nan pickle” is used twice"),
        ("facts:", "facts:\n  - {id: HEIR, text: x}", "c.yaml:14: “heir” is used twice"),
        ("quests: [", "quests: [{title: find the heir}, ", "“Find the heir” is used twice"),
    ],
)
def test_a_mistake_in_a_region_is_found_on_its_line(check, old, new, said):
    run = check(VALLEY.replace(old, new))
    assert run.status != 0 and said in run.err


def test_a_plot_may_end_by_a_timed_clock_and_is_warned_of_a_fact_that_nothing_reveals(check):
    run = check("""\
premise: x
clocks: {tide: {size: 4, hours: 6, ending: wet}}
scenes: [{id: cave, challenges: [{id: out, success: {ending: dry}}]}]
facts: [{id: moon, text: It is a spring tide., hidden: true}]
endings: {wet: {outcome: loss}, dry: {outcome: win}}
""")
    assert run.status == 0 and "no challenge reveals the secret of “moon”" in run.out


def test_a_format_1_campaign_is_written_back_as_format_2_and_otherwise_the_same():
    name, data = packing.as_one_file(facility(format=1), "facility")
    assert read_bytes(data, name).campaign == facility(format=2)
