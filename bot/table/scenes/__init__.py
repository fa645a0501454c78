"""The kinds of scene that a table can play. All share seats, log, guard and delivery."""

from bot.errors import Refusal
from bot.game.campaign import Campaign
from bot.table.plans import SceneKind
from bot.table.scenes import adventure

KINDS: dict[str, SceneKind] = {"adventure": adventure.plan}


def require_playable(campaign: Campaign) -> None:
    if campaign.rules != "light":
        raise Refusal("campaign-rules-unplayable", rules=campaign.rules)
    for scene in campaign.scenes:
        if scene.kind not in KINDS:
            raise Refusal("campaign-kind-unplayable", scene=scene.id, kind=scene.kind)
