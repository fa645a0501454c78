from bot.game.campaign.figures import Character
from bot.game.campaign.format import Campaign
from bot.game.rules import SYSTEMS, system_of


def test_what_is_left_of_an_abilitys_uses_may_be_given_in_another_case():
    character = Character(
        abilities=[{"name": "Lucky Coin", "uses": 3}],
        resources={"lucky coin": {"max": 3, "now": 1}},
    )
    resources = SYSTEMS["light"].first_sheet(character).resources
    assert {name: each.left for name, each in resources.items()} == {"Lucky Coin": 1}


def test_coins_are_not_counted_again_once_a_purse_is_written_down():
    rules = system_of(Campaign(premise="村", currency="千円"))
    character = Character(imported=True, money=30_000, coins={"gp": 2})
    sheet = rules.first_sheet(character)
    assert rules.first_sheet(rules.written_down(character, sheet)).money == sheet.money
