"""Finds the story of a channel, running or finished, and the sessions that a member may read."""

import discord
from discord.app_commands import Choice

from bot.discord_app.runtime.table_registry import TableRegistry
from bot.discord_app.ui.controls import MAX_OPTION_LENGTH, MAX_OPTIONS, clipped
from bot.errors import UserError
from bot.game.session.state import State
from bot.store import sessions
from bot.store.sessions import Session
from bot.table.interviews import Story
from bot.text.names import same_name

SESSIONS_OFFERED = 200


async def as_posted(
    interaction: discord.Interaction, registry: TableRegistry
) -> tuple[Session, State, str]:
    """Return the channel's latest session, its state as posted so far, and the asker's seat."""
    channel_id = interaction.channel_id or 0
    if registry.has_table(channel_id):
        table = registry.table_in(channel_id)
        session, state, seats = table.session, table.shown, table.state.seats
    else:
        session = await sessions.latest_in(registry.store, channel_id)
        state = (await Story.so_far(session)).state
        seats = state.seats
    return session, state, seats.seat_of(await session.known_person(interaction.user.id)) or ""


async def chronicle_of(session: Session, interaction: discord.Interaction) -> list[Session]:
    """List a session and those before it, oldest first, as far back as the member may read."""
    chain = [session]
    for earlier in reversed(await session.earlier()):
        if not await may_read(earlier, interaction):
            break
        chain.insert(0, earlier)
    return chain


async def session_named(
    interaction: discord.Interaction,
    registry: TableRegistry,
    wanted: str,
    *,
    may_be_running: bool = False,
) -> tuple[Session, str]:
    """Find a session that the member may read, by its number or as the latest of its title."""
    readable = await readable_sessions(interaction, registry, may_be_running=may_be_running)
    numbered = (each for each in readable if wanted.strip().lstrip("#") == str(each[0].id))
    titled = (each for each in readable if same_name(wanted, [each[1]]))
    if found := next(numbered, None) or next(titled, None):
        return found
    raise UserError("chronicle-unknown", id=wanted[:40])


async def session_choices(
    interaction: discord.Interaction,
    registry: TableRegistry,
    typed: str,
    *,
    may_be_running: bool = False,
) -> list[Choice[str]]:
    found = [
        Choice(name=clipped(f"#{session.id} {title}", MAX_OPTION_LENGTH), value=str(session.id))
        for session, title in await readable_sessions(
            interaction, registry, may_be_running=may_be_running
        )
    ]
    return [each for each in found if typed.casefold() in each.name.casefold()][:MAX_OPTIONS]


async def readable_sessions(
    interaction: discord.Interaction, registry: TableRegistry, *, may_be_running: bool
) -> list[tuple[Session, str]]:
    """List the server's latest sessions that the member may read, with their titles."""
    found = await sessions.titled_in(
        registry.store, interaction.guild_id or 0, SESSIONS_OFFERED, may_be_running=may_be_running
    )
    return [each for each in found if await may_read(each[0], interaction)]


def may_view(interaction: discord.Interaction, channel_id: int) -> bool:
    """An archived thread is not in the cache, so it counts as closed, like a private one."""
    guild, member = interaction.guild, interaction.user
    assert guild and isinstance(member, discord.Member)
    channel = guild.get_channel_or_thread(channel_id)
    is_private = isinstance(channel, discord.Thread) and channel.is_private()
    is_open = channel and not is_private and channel.permissions_for(member).view_channel
    return channel_id == interaction.channel_id or bool(is_open)


async def may_read(session: Session, interaction: discord.Interaction) -> bool:
    is_open = may_view(interaction, session.channel.channel_id if session.channel else 0)
    return is_open or bool(await session.known_person(interaction.user.id))
