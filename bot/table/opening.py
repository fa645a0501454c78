"""The first event of a new session."""

import secrets

from bot.game import skeleton
from bot.game.campaign import Campaign, Character, revised
from bot.game.events import Opened
from bot.models.profiles import Profile


def opening(
    campaign: Campaign, profile: Profile, seed: int | None = None, lead: str = ""
) -> Opened:
    """`lead` names the protagonist of a campaign that has no cast."""
    seed = secrets.randbits(63) if seed is None else seed
    if lead and not campaign.cast:
        others = (Character(),) * (profile.party_size - 1)
        campaign = revised(campaign, cast=(Character(name=lead), *others))
    return Opened(campaign=skeleton.lay_out(campaign, seed, profile.party_size), seed=seed)
