"""What the bot needs to be allowed."""

import discord

from bot.errors import Refusal
from bot.locales import Catalogue

INVITED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    read_message_history=True,
    manage_webhooks=True,
    create_public_threads=True,
    attach_files=True,
)
NICE_TO_HAVE = ("manage_webhooks", "read_message_history")


def check_before_playing(
    interaction: discord.Interaction, say: Catalogue, *, new_thread: bool
) -> str:
    """Refuses if the table could not run. Otherwise names what it will have to do without."""
    in_thread = new_thread or isinstance(interaction.channel, discord.Thread)
    needed = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages"]
    needed += ["create_public_threads"] if new_thread else []
    missing = [
        name for name in (*needed, *NICE_TO_HAVE) if not getattr(interaction.app_permissions, name)
    ]
    named = say.listed(say(f"permission-{name}") for name in missing)
    if set(missing) & set(needed):
        raise Refusal("discord-permissions-missing", missing=named)
    return say("discord-permissions-lacking", missing=named) if missing else ""
