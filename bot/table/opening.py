"""Builds the first event of a new session."""

import secrets

from bot.agents.selection import roles_for
from bot.game.campaign.fields import revised
from bot.game.campaign.figures import Character
from bot.game.campaign.format import Campaign
from bot.game.session.chronicles import Chronicle
from bot.game.session.events import Opened, Pacing
from bot.game.session.house_rules import HouseRules
from bot.models.profiles import Profile


def opening(
    campaign: Campaign,
    profile: Profile,
    *,
    seed: int | None = None,
    lead: str = "",
    place: int = 0,
    pacing: Pacing = "live",
    lobby: bool = False,
    house: HouseRules | None = None,
    chronicle: Chronicle | None = None,
    guest: Character | None = None,
    handout: str = "",
) -> Opened:
    """Lay out a campaign and return the event that opens its session.

    Unless the cast already has someone called `lead`, the unnamed character at `place` gets that
    name. A `guest` is a player's own character, who joins the cast. The `handout` is the lead's.
    """
    seed = secrets.randbits(63) if seed is None else seed
    has_a_cast = bool(campaign.cast)
    campaign = roles_for(profile).author.lay_out(campaign, seed, profile.party_size)
    if guest:
        campaign = _with_guest(campaign, revised(guest, role="protagonist"), has_a_cast=has_a_cast)
    if lead and lead not in campaign.names:
        cast = list(campaign.cast)
        index = [i for i, each in enumerate(cast) if not each.name][place]
        cast[index] = revised(cast[index], name=lead)
        campaign = revised(campaign, cast=tuple(cast))
    if handout:
        cast = [revised(c, handout=handout) if c.name == lead else c for c in campaign.cast]
        campaign = revised(campaign, cast=tuple(cast))
    return Opened(
        campaign=campaign,
        seed=seed,
        pacing=pacing,
        lobby=lobby,
        house=house or HouseRules(),
        chronicle=chronicle,
    )


def _with_guest(campaign: Campaign, guest: Character, *, has_a_cast: bool) -> Campaign:
    """Add a character. One who has no cast to join leads a new party, made at their level."""
    if campaign.is_scenario:
        return campaign.with_newcomer(guest)
    if has_a_cast or campaign.names:
        return revised(campaign, cast=(*campaign.cast, guest))
    others = (revised(each, level=max(each.level, guest.level)) for each in campaign.cast[1:])
    return revised(campaign, cast=(guest, *others))
