"""Checks who may do what, and where, since a server can override a command's defaults."""

from dataclasses import dataclass

import discord

from bot.errors import UserError
from bot.game.session.house_rules import HouseRules
from bot.settings import Settings
from bot.store.guild_settings import Guilds, GuildSettings


@dataclass(frozen=True)
class Access:
    settings: Settings
    guilds: Guilds

    def serves(self, guild_id: int | None) -> bool:
        return not self.settings.servers or guild_id in self.settings.servers

    def require_served(self, interaction: discord.Interaction) -> None:
        if not self.serves(interaction.guild_id):
            raise UserError("server-not-allowed", id=str(interaction.guild_id))

    async def chosen(self, interaction: discord.Interaction) -> GuildSettings:
        return await self.guilds.settings(interaction.guild_id or 0)

    async def is_editor(self, interaction: discord.Interaction) -> bool:
        role = (await self.chosen(interaction)).editors
        return interaction.permissions.manage_guild or bool(role and _has(interaction.user, role))

    async def require_editor(self, interaction: discord.Interaction) -> None:
        if not await self.is_editor(interaction):
            raise UserError("editor-only")

    async def require_channel(self, interaction: discord.Interaction) -> None:
        _require_channel(await self.chosen(interaction), interaction.guild, interaction.channel)

    async def require_starter(self, interaction: discord.Interaction) -> None:
        chosen = await self.chosen(interaction)
        _require_channel(chosen, interaction.guild, interaction.channel)
        _require_starter_role(chosen, interaction.user, interaction.permissions)

    def house_rules(self, chosen: GuildSettings, channel: object) -> HouseRules:
        """Return the house rules for a channel.

        Discord allows mature content only in age-restricted channels.
        """
        is_restricted = getattr(channel, "is_nsfw", lambda: False)()
        may_be_mature = is_restricted and self.settings.most_rating == "mature"
        return chosen.house.model_copy(update={} if may_be_mature else {"rating": "everyone"})


def require_admin(interaction: discord.Interaction) -> None:
    if not interaction.permissions.manage_guild:
        raise UserError("admin-only")


def require_allowed(chosen: GuildSettings, member: discord.Member, channel: object) -> None:
    """Do `require_starter` for a table that opens in a member's name while they are away."""
    _require_channel(chosen, member.guild, channel)
    _require_starter_role(chosen, member, member.guild_permissions)


def _require_channel(chosen: GuildSettings, guild: discord.Guild | None, channel: object) -> None:
    """Raise if tables are not allowed in a channel. A thread counts as its channel."""
    here = {getattr(channel, "id", None), getattr(channel, "parent_id", None)}
    if chosen.channels and not here & set(chosen.channels):
        known = (guild and guild.get_channel(each) for each in chosen.channels)
        names = ", ".join(f"#{each.name}" for each in known if each)
        raise UserError("channel-not-allowed", names=names or "none")


def _require_starter_role(
    chosen: GuildSettings, member: discord.abc.User, permissions: discord.Permissions
) -> None:
    role_id = chosen.starters
    if role_id and not (permissions.manage_guild or _has(member, role_id)):
        role = member.guild.get_role(role_id) if isinstance(member, discord.Member) else None
        raise UserError("starter-only", role=role.name if role else str(role_id))


def _has(member: discord.abc.User, role_id: int) -> bool:
    """Whether a member has a role. The @everyone role has its server's id."""
    return isinstance(member, discord.Member) and bool(
        role_id == member.guild.id or member.get_role(role_id)
    )
