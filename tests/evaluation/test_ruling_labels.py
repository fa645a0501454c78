import pytest

from bot.evaluation.ruling_labels import label_of
from bot.evaluation.rulings import at_the_start_of
from bot.game.engine.rulings import Step
from bot.library.campaigns import bundled

PAY = {"op": "pay", "from": "Mira", "to": "the miller", "amount": 1}
BUY = {"success": [PAY, {"op": "item", "name": "loaf", "to": "Mira"}]}
WALK = {"success": [{"op": "move", "to": "the old lock"}]}


@pytest.mark.parametrize(
    ("steps", "accept", "label"),
    [
        ([BUY, WALK], "buy+go:lock", "buy+go:lock"),
        ([BUY], "buy+go:lock", "buy"),
        ([{"success": [PAY]}], "buy", "give"),
        ([{"tries": "wave"}, WALK], "go:lock", "go:lock"),
        ([{"tries": "climb", "check": "agility"}, WALK], "go:lock", "improvise+go:lock"),
        ([{"talks_to": "The miller"}, {"tries": "climb"}], "talk", "talk+improvise"),
        ([{"talks_to": "The miller", "check": "charm"}], "improvise", "talk"),
    ],
)
def test_a_ruling_is_right_only_if_it_does_all_that_was_meant_and_no_more(steps, accept, label):
    state = at_the_start_of(bundled("open-road"), "road")
    assert label_of([Step.model_validate(each) for each in steps], state, "Mira", [accept]) == label
