from bot.game.engine.mentions import Mention, noted
from tests.support.town import town


def test_a_given_name_of_one_character_is_no_new_person():
    state = town(scenes=[{"id": "inn", "npcs": [{"name": "水無瀬灯"}]}], facts=[])
    found = [noted(state, "灯と源治がいる。", [Mention(name=each)], []) for each in ("灯", "源治")]
    assert [bool(each) for each in found] == [False, True]
