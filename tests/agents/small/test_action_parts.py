import pytest

from bot.agents.small.action_parts import parts_of


@pytest.mark.parametrize(
    ("language", "action", "parts"),
    [
        ("en", "I buy a loaf and walk to the lock.", ["I buy a loaf", "walk to the lock."]),
        ("en", "take the rope, then ask him why", ["take the rope", "ask him why"]),
        ("en", '*waves* "Come and look, then."', ["waves", '"Come and look, then."']),
        (
            "en",
            "I ask about Tam and Wick and the barge.",
            ["I ask about Tam and Wick and the barge."],
        ),
        (
            "en",
            "run and jump and hop and skip and fall",
            ["run and jump and hop and skip and fall"],
        ),
        ("ja", "縄を買ってから駅へ", ["縄を買って", "駅へ"]),
        ("ko", "엿을 사고 대장간으로 간다", ["엿을 사고", "대장간으로 간다"]),
        ("ko", "같이 가자고 말한다", ["같이 가자고 말한다"]),
    ],
)
def test_an_action_is_cut_between_the_things_that_it_does(language, action, parts):
    assert parts_of(action, language) == parts
