"""What the bot needs to be allowed, and who is allowed to run a table."""

import discord

from bot.errors import Refusal
from bot.game.events import Person
from bot.locales import Catalogue
from bot.store.sessions import HOST

INVITED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    read_message_history=True,
    manage_webhooks=True,
)


def require_a_voice(interaction: discord.Interaction, say: Catalogue) -> None:
    in_thread = isinstance(interaction.channel, discord.Thread)
    needed = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages")
    missing = [
        say(f"permission-{name}")
        for name in needed
        if not getattr(interaction.app_permissions, name)
    ]
    if missing:
        raise Refusal("discord-permissions-missing", missing=say.listed(missing))


def is_host(interaction: discord.Interaction, person: Person) -> bool:
    return person == HOST or interaction.permissions.manage_guild
