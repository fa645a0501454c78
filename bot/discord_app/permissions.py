"""Checks that the bot has the Discord permissions that it needs."""

import discord

from bot.errors import UserError
from bot.locales import Catalogue

INVITED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    read_message_history=True,
    manage_webhooks=True,
    create_public_threads=True,
    create_private_threads=True,
    attach_files=True,
    create_events=True,
)
NICE_TO_HAVE = ("manage_webhooks", "read_message_history")
WITH_VOICE = discord.VoiceChannel | discord.StageChannel


class BotMissing(UserError):
    """The server has the app's commands but not its bot user, which "Add App" can leave out."""


def invite_link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=INVITED)


def require_bot(interaction: discord.Interaction) -> None:
    if interaction.client.get_guild(interaction.guild_id or 0) is None:
        raise BotMissing("discord-bot-missing")


def may_read_history(channel: discord.abc.GuildChannel | discord.Thread) -> bool:
    granted = channel.permissions_for(channel.guild.me)
    return granted.read_message_history and (granted.connect or not isinstance(channel, WITH_VOICE))


async def check_before_playing(
    interaction: discord.Interaction, say: Catalogue, *, new_thread: bool = False
) -> str:
    """Raise if the bot lacks a required permission, and return a note of optional ones."""
    require_bot(interaction)
    channel, granted = interaction.channel, interaction.app_permissions
    in_thread = new_thread or isinstance(channel, discord.Thread)
    needed = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages"]
    needed += ["create_public_threads"] if new_thread else []
    needed += ["connect"] if isinstance(channel, WITH_VOICE) else []
    missing = [name for name in (*needed, *NICE_TO_HAVE) if not getattr(granted, name)]
    named = say.listed(say(f"permission-{name}") for name in missing)
    if set(missing) & set(needed):
        raise UserError("discord-permissions-missing", missing=named)
    if isinstance(channel, discord.Thread) and not granted.manage_threads:
        await _require_open(channel)
    return say("discord-permissions-lacking", missing=named) if missing else ""


async def _require_open(thread: discord.Thread) -> None:
    """Raise if the thread is locked, or is private and lacks the bot.

    An interaction's permissions are the parent channel's, and say nothing of the thread.
    """
    if thread.locked:
        raise UserError("discord-thread-locked")
    if thread.is_private():
        try:
            await thread.fetch_member(thread.guild.me.id)
        except (discord.Forbidden, discord.NotFound):
            raise UserError("discord-thread-private", name=thread.guild.me.display_name) from None
