"""Works out the table that a scheduled session opens: its story, its seats and its twist."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.agents.selection import require_scenarios
from bot.discord_app.delivery.webhooks import Venue
from bot.discord_app.runtime.table_registry import TableRegistry
from bot.discord_app.ui.campaign_menu import CampaignMenu
from bot.errors import UserError
from bot.game.campaign.fields import revised
from bot.game.campaign.format import Campaign
from bot.game.session import events as ev
from bot.game.session.chronicles import Chronicle
from bot.game.session.fold import fold
from bot.game.session.sequels import returning, sequel
from bot.game.session.state import State
from bot.game.session.views import view
from bot.locales import catalogue
from bot.meetings.meeting import Meeting, Twist
from bot.store import attendance, sessions
from bot.store.guild_campaigns import GuildCampaigns
from bot.store.sessions import Arranged, Session
from bot.table.commands.spectating import MAX_TWIST_LENGTH
from bot.table.interviews import Story
from bot.table.opening import opening

EPISODE_ROUNDS = 12
KEPT_SECONDS = 12 * 60 * 60
"""How long the seat of an owner who has not signed up is kept from others."""
TWISTS_OFFERED = 3


@dataclass(frozen=True)
class Arrangement:
    opened: ev.Opened
    follows: int | None
    returning: list[ev.Returning]
    arranged: list[Arranged]
    absent: dict[str, int]
    """The owners who are not coming, by their seats."""


async def latest_session(registry: TableRegistry, meeting: Meeting) -> Session | None:
    """Find where a meeting's chronicle has got to. Its sessions may have passed their retention."""
    try:
        session = await sessions.find(registry.store, meeting.session_id)
        return await session.latest(meeting.channel_id, meeting.host_id)
    except UserError as error:
        if error.key != "session-unknown":
            raise
    return None


async def arrangement(registry: TableRegistry, meeting: Meeting, venue: Venue) -> Arrangement:
    last = await latest_session(registry, meeting)
    ended = await registry.work.run(meeting.guild_id, fold, await last.entries()) if last else None
    campaign, chronicle = await _story(registry, meeting, ended)
    if meeting.is_serial:
        rounds = meeting.rounds or min(EPISODE_ROUNDS, registry.settings.idle_rounds)
        campaign = revised(campaign, open_ended=True, rounds=rounds)
    elif meeting.rounds:
        campaign = revised(campaign, rounds=meeting.rounds)
    if campaign.passages:
        require_scenarios(registry.services.models.profile)
    chosen, now = await registry.guilds.settings(meeting.guild_id), registry.services.clock.now()
    opened = opening(
        campaign,
        registry.services.models.profile,
        pacing=chosen.pacing,
        lobby=not meeting.is_serial,
        house=registry.access.house_rules(chosen, venue),
        chronicle=chronicle,
    )
    if not (last and ended and chronicle):
        return Arrangement(opened, None, [], [*_twist(meeting, now)], {})
    owners = {} if meeting.is_serial else await attendance.seat_owners(last)
    owners = {seat: user_id for seat, user_id in owners.items() if seat in ended.world.living}
    secrets = [e for e in returning(ended) if chronicle.goes_on and not isinstance(e, ev.Seated)]
    absent = {seat: user_id for seat, user_id in owners.items() if user_id not in meeting.coming}
    seats = (
        Arranged(
            user_id,
            ev.SeatKept(seat=seat, person=0, until=now + KEPT_SECONDS)
            if seat in absent
            else ev.Seated(seat=seat, person=0),
        )
        for seat, user_id in owners.items()
    )
    return Arrangement(opened, last.id, [*secrets], [*seats, *_twist(meeting, now)], absent)


async def twists_to_offer(registry: TableRegistry, meeting: Meeting) -> tuple[Twist, ...]:
    """Start a serial's ballot with where its story could go next, from what has been posted."""
    if not (meeting.is_serial and (last := await latest_session(registry, meeting))):
        return ()
    seen, say = view((await Story.so_far(last)).state), catalogue(meeting.language)
    quests = [say("twist-of-a-quest", title=each.title) for each in seen.world.quests[::-1]]
    places = [
        say("twist-of-a-place", place=way.to) for way in seen.setting.ways if not way.is_visited
    ]
    texts = [each for each in dict.fromkeys((*quests, *places)) if len(each) <= MAX_TWIST_LENGTH]
    newest, *others = texts or [""]
    first = meeting.held * (TWISTS_OFFERED - 1) % max(len(others), 1)  # These take turns.
    offered = [newest, *others[first:], *others[:first]][:TWISTS_OFFERED]
    return tuple(Twist(text=each) for each in offered if each)


async def _story(
    registry: TableRegistry, meeting: Meeting, ended: State | None
) -> tuple[Campaign, Chronicle | None]:
    """Go on from the last session. A show, or a campaign whose party is gone, starts again."""
    may_go_on = ended and ended.world.living and not ended.campaign.is_show
    if ended and (may_go_on or not meeting.campaign):
        return sequel(ended, None, as_campaign=meeting.is_serial)
    if not meeting.campaign:
        raise UserError("meeting-story-gone")
    menu = CampaignMenu(GuildCampaigns(registry.store, meeting.guild_id))
    return await menu.campaign(await menu.listing(meeting.campaign)), None


def _twist(meeting: Meeting, now: float) -> Iterator[Arranged]:
    """A member's twist is logged as their suggestion too, so that they can erase it."""
    if twist := meeting.winner:
        if twist.user_id:
            yield Arranged(twist.user_id, ev.Suggested(person=0, text=twist.text, closes=now))
        yield Arranged(0, ev.TwistChosen(text=twist.text))
