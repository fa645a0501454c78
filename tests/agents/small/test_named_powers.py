import pytest

from bot.agents.small.named_powers import steps_for
from bot.game.session.views import referee_view
from bot.library import campaigns
from tests.support.stories import in_round


def uses(seat, action, scene="stair"):
    state = in_round(campaigns.bundled("salt-stair"), scene)
    return [(each.use, each.targets) for each in steps_for(referee_view(state), seat, action)]


@pytest.mark.parametrize(
    ("seat", "action", "expected"),
    [
        ("Ysmene", "Magic missile at the wolf!", [("Magic Missile", ("Wolf",))]),
        (
            "Ysmene",
            "I misty step, then fire bolt Goblin 2.",
            [("Misty Step", ()), ("Fire Bolt", ("Goblin 2",))],
        ),
        ("Brother Tam", "I cast healing word on Wren.", [("Healing Word", ("Wren",))]),
        ("Wren", "I shoot Grukka with my shortbow.", [("shortbow", ("Grukka",))]),
        ("Ysmene", "I shield my eyes, and wish that I could sleep.", []),
    ],
)
def test_a_power_that_an_action_names_is_used_on_whom_it_names(seat, action, expected):
    assert uses(seat, action) == expected


def test_a_weapon_that_is_named_outside_a_fight_starts_none():
    assert uses("Wren", "I show Nib my dagger.", "shrine") == []
