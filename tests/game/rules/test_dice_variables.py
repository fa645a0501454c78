import pytest

from bot.game.rules.dice_variables import command_for
from tests.support.investigators import SIXTH, table
from tests.support.town import ANN


@pytest.mark.parametrize("weapon", ["回転式拳銃", "old pistol"])
def test_a_weapon_with_no_chance_of_its_own_is_rolled_at_its_skill(weapon):
    attacks = [{"name": "回転式拳銃", "damage": "1d10"}] if weapon == "回転式拳銃" else []
    state = table(SIXTH, skills={"拳銃": 55}, attacks=attacks, items=[weapon])
    assert command_for(state, ANN, weapon) == f"CCB<=55 {weapon}"


@pytest.mark.parametrize(
    "word", ["ロール", "チェック", "判定", " 판정", " 체크", " roll", " check"]
)
def test_a_word_for_a_roll_may_follow_sanity_or_a_skill(word):
    state = table(SIXTH)
    assert command_for(state, ANN, f"SAN{word}") == "1D100<=70 sanity"
    assert command_for(state, ANN, f"目星{word}") == "CCB<=25 spot hidden"
