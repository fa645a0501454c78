"""How events change a session's copy of its campaign."""

from bot.game.campaign.fields import revised
from bot.game.campaign.format import Campaign
from bot.game.session import events as ev
from bot.game.session.events import Entry
from bot.game.session.state import State

EVENTS = frozenset({ev.Authored, ev.Arrived, ev.Portrayed})


def after(state: State, entry: Entry) -> Campaign:
    campaign = state.campaign
    match entry.event:
        case ev.Authored(campaign=written, is_region=True):
            parts = {key: getattr(written, key) for key in ("scenes", "facts", "quests", "clocks")}
            return revised(campaign, prepare=False, **parts)
        case ev.Authored(campaign=written):
            # People may have joined or sent a portrait while the author was at work.
            cast = [
                revised(written.cast[i], portrait=now.portrait) if i < len(written.cast) else now
                for i, now in enumerate(campaign.cast)
            ]
            return revised(
                written, cast=tuple(cast), lore=campaign.lore, passages=campaign.passages
            )
        case ev.Arrived(character=character):
            return campaign.with_newcomer(character)
        case ev.Portrayed(seat=seat, portrait=portrait):
            cast = [revised(c, portrait=portrait) if c.name == seat else c for c in campaign.cast]
            return revised(campaign, cast=tuple(cast))
    return campaign
