from bot.game.session import events as ev
from bot.library import campaigns
from tests.support.stories import after, in_round
from tests.support.town import op, play, step


def at_the_mine():
    return after(
        in_round(campaigns.bundled("salt-stair"), "mine"), ev.Seated(seat="Wren", person=1)
    )


def test_a_milestone_raises_everyone_and_only_the_ais_choose_at_once():
    sheets = play(at_the_mine(), step(who="Wren", challenge="lift"), faces=20).world.sheets
    assert {each.level for each in sheets.values()} == {4}
    assert (sheets["Wren"].build.improvements, sheets["Wren"].stats["dexterity"]) == (2, 17)
    assert (sheets["Hadrik"].build.improvements, sheets["Hadrik"].stats["strength"]) == (0, 18)


def test_a_session_gives_one_level():
    first = play(at_the_mine(), step(op("sheet", change="level"), who="Wren"))
    second = first.then(step(who="Wren", challenge="lift"), faces=20)
    assert {each.level for each in second.world.sheets.values()} == {4}


def test_a_reward_is_paid_to_each_of_the_party():
    chapel = in_round(campaigns.bundled("salt-stair"), "gallery", Wren=["abbot's crozier"])
    calm = play(chapel, step(*(op("leaves", name=e.name) for e in chapel.world.foes), who="Wren"))
    sheets = calm.then(step(who="Wren", challenge="out")).world.sheets
    assert {each.money - chapel.world.sheets[seat].money for seat, each in sheets.items()} == {50}
