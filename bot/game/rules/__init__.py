"""The rule systems. To add one, write a module with a `RuleSystem` and list it here."""

from bot.game.campaign.format import Campaign
from bot.game.rules.base import RuleSystem
from bot.game.rules.cthulhu import Cthulhu6, Cthulhu7
from bot.game.rules.d20 import D20
from bot.game.rules.fifth import FifthEdition
from bot.game.rules.light import Light

__all__ = ["SYSTEMS", "RuleSystem", "system_of"]

SYSTEMS: dict[str, RuleSystem] = {
    each.name: each for each in (Light(), D20(), FifthEdition(), Cthulhu6(), Cthulhu7())
}


def system_of(campaign: Campaign) -> RuleSystem:
    return SYSTEMS[campaign.rules].for_campaign(campaign)
