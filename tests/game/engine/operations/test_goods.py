import pytest

from bot.game.campaign.figures import Character
from bot.game.campaign.format import Campaign
from bot.game.engine.operations.goods import ITEMS_A_DAY, MONEY_A_DAY
from bot.game.rules import system_of
from bot.locales import catalogue
from bot.presentation.world import money
from tests.support.combat import with_sheet
from tests.support.town import ANN, as_the_host, does, op, play, step, town


def finds(amount):
    return step(op("pay", to="Ann", amount=amount))


def test_a_purchase_moves_both_the_money_and_the_goods():
    played = does(
        op("pay", giver="Ann", to="nan", amount=5),
        op("item", name="Candles", count=2, giver="nan", to="Ann"),
    )
    nan = played.world.people["Nan Pickle"]
    assert (played.sheet().money, played.sheet().counted_items[-1]) == (15, "candle ×2")
    assert (nan.money, nan.items) == (45, {"rope": 1})


@pytest.mark.parametrize(
    ("bad", "why"),
    [
        (op("pay", giver="Ann", to="Nan", amount=21), "no-money"),
        (op("pay", giver="Nan", to="Ann", amount=41), "no-money"),
        (op("pay", giver="Ann", to="Nan", amount=-5), "unclear"),
        (op("pay", giver="Ann", to="Zed", amount=1), "unclear"),
        (op("pay", giver="Ann", to="Miller Gray", amount=1), "unclear"),
        (op("item", name="sword", giver="Ann", to="Nan"), "no-item"),
        (op("item", name="tonic", count=2, giver="Ann"), "no-item"),
        (op("item", name="tonic", count=-1, to="Ann"), "unclear"),
        (op("item", name="tonic", giver="Ann", to="Old Mill"), "unclear"),
        (op("pay", to="Ann", amount=5_000), "windfall"),
        (op("item", name="arrow", count=1_000, to="Ann"), "windfall"),
        (op("pay", giver="Holt", to="Ann", amount=5_000), "windfall"),
    ],
)
def test_a_branch_with_one_bad_operation_changes_nothing_and_says_why(bad, why):
    played = does(op("item", name="rope", giver="Nan", to="Ann"), op("tell", text="Done."), bad)
    assert (played.results, played.told) == ([why], [])
    assert (played.world.sheets, played.world.people) == (town().world.sheets, town().world.people)


def test_what_is_put_down_lies_there_until_it_is_picked_up():
    put = does(
        op("item", name="bomb", giver="Ann", to="the quay"),
        op("pay", giver="Ann", to="the quay", amount=7),
    )
    assert put.world.places["quay"].items == {"lamp": 1, "bomb": 1}
    taken = put.then(step(op("item", name="bomb", to="Bo"), op("pay", amount=7, to="Bo"), who="Bo"))
    quay = taken.world.places["quay"]
    assert (quay.items, quay.money, taken.sheet("Bo").money) == ({"lamp": 1}, 0, 27)


def test_an_item_with_no_taker_is_used_up():
    assert does(op("item", name="bomb", giver="Ann")).world.items == {"tonic"}


@pytest.mark.parametrize(("item", "giver"), [("lamp", ""), ("lamp", "The Quay"), ("rope", "Nan")])
def test_of_two_who_take_one_thing_the_first_has_it(item, giver):
    grabs = (step(op("item", name=item, giver=giver, to=who), who=who) for who in ("Ann", "Bo"))
    played = play(town(), *grabs)
    assert (played.results, played.world.count(item)) == (["done", "no-item"], 1)


def test_of_two_who_take_one_heap_of_coins_the_first_has_it():
    heap = does(op("pay", to="The Quay", amount=30))
    played = heap.then(*(step(op("pay", amount=30, to=who), who=who) for who in ("Ann", "Bo")))
    assert [sheet.money for sheet in played.world.sheets.values()] == [50, 20]


def test_the_cap_is_shared_by_a_whole_day_and_starts_again_on_the_next():
    rich = play(town(), finds(MONEY_A_DAY - 1))
    assert rich.then(step(op("pay", giver="Holt", to="Bo", amount=2))).results == ["windfall"]
    assert rich.then(step(op("wait", minutes=15 * 60))).then(finds(2)).results == ["done"]


def test_the_cap_grows_with_the_partys_level_and_stays_modest():
    state = with_sheet(town(), ANN, level=3)
    assert play(state, finds(MONEY_A_DAY * 3), finds(1)).results == ["done", "windfall"]
    assert (MONEY_A_DAY * 3 < 2_500, ITEMS_A_DAY * 3 < 500) == (True, True)


def test_a_hosts_gift_past_the_cap_does_not_stop_the_days_trade():
    gifts = op("pay", to="Ann", amount=9_000), op("item", name="nail", count=900, to="Ann")
    trade = op("pay", giver="Ann", to="Nan", amount=9), op("item", name="nail", giver="Ann")
    assert play(as_the_host(town(), *gifts), step(*trade)).results == ["done"]


def test_an_item_made_in_play_does_what_it_was_said_to_do():
    hurt = does(op("item", name="salve", to="Ann", effect="heal 2"), op("harm", dice="3"))
    healed = hurt.then(step(op("heal", dice="2"), use="the salve"))
    assert (healed.sheet().hit_points, "salve" in healed.world.items) == (5, False)


def test_an_item_is_given_and_used_up_but_never_wasted():
    gift = step(op("item", name="tonic", giver="Ann", to="Bo"))
    given = play(town(), gift, step(who="Bo", use="tonic"))
    assert [sheet.items for sheet in given.world.sheets.values()] == [("bomb",), ("tonic",)]
    state = with_sheet(given.state, ANN, hit_points=0)
    played = play(state, step(who="Bo", use="tonic", targets=["Ann"]))
    assert (played.sheet().hit_points, played.world.items) == (3, {"bomb"})


def test_a_challenges_item_takes_a_hard_check_and_is_had_once():
    key = op("item", name="Iron Key", to="Ann")
    assert does(key).results == ["written"]
    easy = step(key, check={"skill": "agility", "difficulty": "easy"})
    assert play(town(), easy, faces=4).results == ["failure"]
    spent = play(town(), easy).then(step(op("item", name="iron key", giver="Ann")))
    assert spent.then(easy, step(who="Bo", challenge="safe")).results == ["written", "already"]


def test_an_imported_sheets_yen_are_worth_the_same_at_a_table_that_counts_in_thousands():
    rules = system_of(Campaign(premise="A dam.", rules="cthulhu7", currency="千円"))
    character = Character(name="Saku", money=42_500, imported=True)
    sheet = rules.first_sheet(character)
    assert money(sheet.money, "千円", catalogue("ja"), sheet.coppers) == "42,500円"
    assert rules.written_down(character, sheet).money == 42_500
