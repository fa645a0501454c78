"""The kinds of scene that a table can play. All share seats, log, guard and delivery."""

from bot.errors import Refusal
from bot.game.campaign import Campaign
from bot.table.plans import SceneKind
from bot.table.scenes import adventure, council, debate, performance

KINDS: dict[str, SceneKind] = {
    "adventure": adventure.plan,
    "council": council.plan,
    "debate": debate.plan,
    "performance": performance.plan,
}


def require_playable(campaign: Campaign) -> None:
    if campaign.rules != "light":
        raise Refusal("campaign-rules-unplayable", rules=campaign.rules)
