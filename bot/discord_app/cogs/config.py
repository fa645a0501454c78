"""`/config`, for a server's admins. Each change is answered with the settings as they now are."""

from collections.abc import Callable

import discord
import regex
from discord import app_commands
from discord.app_commands import Range

from bot.discord_app.cogs.base import LANGUAGE_CHOICES, PACING_CHOICES, TableCog, matching
from bot.discord_app.cogs.server_reports import settings_report, usage_report
from bot.discord_app.runtime.access import require_admin
from bot.discord_app.ui.replies import acknowledge, choice, described, reply, words_for
from bot.errors import UserError
from bot.meetings.zones import zone_named, zone_names
from bot.store.guild_settings import GuildSettings, Limit

MAX_TOPICS, MAX_TOPIC_LENGTH = 12, 40
MAX_CHANNELS = 40
AUTOMATIC = "auto"


class _Place(app_commands.Transformer[discord.Client]):
    """A channel option that lists its own channel types.

    discord.py's `ForumChannel` would add media channels, which are not in Discord's schema.
    """

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        kinds = discord.ChannelType
        return [kinds.text, kinds.news, kinds.forum, kinds.voice]

    async def transform(
        self, interaction: discord.Interaction, value: app_commands.AppCommandChannel
    ) -> app_commands.AppCommandChannel:
        return value


Place = app_commands.Transform[app_commands.AppCommandChannel, _Place]


class Config(TableCog):
    config = app_commands.Group(
        name="config",
        description=described("command-config"),
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @config.command(description=described("command-config-show"))
    async def show(self, interaction: discord.Interaction) -> None:
        await self._change(interaction)

    @config.command(description=described("command-config-language"))
    @app_commands.describe(language=described("option-language"))
    @app_commands.choices(language=[*LANGUAGE_CHOICES, choice("option-language-auto", AUTOMATIC)])
    async def language(self, interaction: discord.Interaction, language: str) -> None:
        await self._change(interaction, language=None if language == AUTOMATIC else language)

    @config.command(description=described("command-config-channels"))
    @app_commands.describe(channel=described("option-channel"), allowed=described("option-allowed"))
    async def channels(
        self, interaction: discord.Interaction, channel: Place | None = None, allowed: bool = True
    ) -> None:
        def listed(now: GuildSettings) -> dict[str, object]:
            if channel is None:
                return {"channels": ()}
            others = tuple(each for each in now.channels if each != channel.id)
            if not allowed and not others:
                raise UserError("channels-none-left")
            if allowed and len(others) >= MAX_CHANNELS:
                raise UserError("channels-too-many", max=MAX_CHANNELS)
            return {"channels": (*others, channel.id) if allowed else others}

        await self._apply(interaction, listed)

    @config.command(description=described("command-config-starters"))
    @app_commands.describe(role=described("option-starters"))
    async def starters(
        self, interaction: discord.Interaction, role: discord.Role | None = None
    ) -> None:
        await self._change(interaction, starters=role and role.id)

    @config.command(description=described("command-config-editors"))
    @app_commands.describe(role=described("option-editors"))
    async def editors(
        self, interaction: discord.Interaction, role: discord.Role | None = None
    ) -> None:
        await self._change(interaction, editors=role and role.id)

    @config.command(description=described("command-config-tables"))
    @app_commands.describe(most=described("option-tables"))
    async def tables(self, interaction: discord.Interaction, most: Range[int, 0, None]) -> None:
        await self._limit(interaction, {"tables": most})

    @config.command(description=described("command-config-caps"))
    @app_commands.describe(
        server=described("option-server-cap"),
        member=described("option-member-cap"),
        pictures=described("option-pictures-cap"),
    )
    async def caps(
        self,
        interaction: discord.Interaction,
        server: Range[int, 0, None] | None = None,
        member: Range[int, 0, None] | None = None,
        pictures: Range[int, 0, None] | None = None,
    ) -> None:
        await self._limit(
            interaction,
            {"server_tokens": server, "member_tokens": member, "server_pictures": pictures},
        )

    @config.command(description=described("command-config-pacing"))
    @app_commands.describe(
        default=described("option-pacing-default"),
        turn_seconds=described("option-turn-seconds"),
        post_hours=described("option-post-hours"),
    )
    @app_commands.choices(default=PACING_CHOICES)
    async def pacing(
        self,
        interaction: discord.Interaction,
        default: str | None = None,
        turn_seconds: Range[int, 15, 3600] | None = None,
        post_hours: Range[int, 1, 168] | None = None,
    ) -> None:
        given = {"turn_seconds": turn_seconds, "post_hours": post_hours}
        deadlines = {name: value for name, value in given.items() if value}
        await self._apply(
            interaction,
            lambda now: {
                "pacing": default or now.pacing,
                "house": now.house.model_copy(update=deadlines),
            },
        )

    @config.command(description=described("command-config-rating"))
    @app_commands.describe(rating=described("option-rating"))
    @app_commands.choices(
        rating=[choice(f"rating-{each}", each) for each in ("everyone", "mature")]
    )
    async def rating(self, interaction: discord.Interaction, rating: str) -> None:
        require_admin(interaction)
        if rating == "mature" and self.registry.settings.most_rating != "mature":
            raise UserError("rating-over-ceiling")
        await self._house(interaction, rating=rating)

    @config.command(description=described("command-config-lines"))
    @app_commands.describe(topics=described("option-topics"))
    async def lines(self, interaction: discord.Interaction, topics: str = "") -> None:
        await self._house(interaction, lines=_topics(interaction, topics))

    @config.command(description=described("command-config-veils"))
    @app_commands.describe(topics=described("option-topics"))
    async def veils(self, interaction: discord.Interaction, topics: str = "") -> None:
        await self._house(interaction, veils=_topics(interaction, topics))

    @config.command(description=described("command-config-suggestions"))
    @app_commands.describe(enabled=described("option-enabled"))
    async def suggestions(self, interaction: discord.Interaction, enabled: bool) -> None:
        await self._change(interaction, suggestions=enabled)

    @config.command(description=described("command-config-maps"))
    @app_commands.describe(enabled=described("option-enabled"))
    async def maps(self, interaction: discord.Interaction, enabled: bool) -> None:
        await self._change(interaction, maps=enabled)

    @config.command(description=described("command-config-timezone"))
    @app_commands.describe(zone=described("option-zone"))
    async def timezone(self, interaction: discord.Interaction, zone: str) -> None:
        await self._change(interaction, time_zone=zone_named(zone))

    @timezone.autocomplete("zone")
    async def _zones(self, _: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return matching(zone_names(), typed.strip().replace(" ", "_"))

    @config.command(description=described("command-config-messages"))
    @app_commands.describe(enabled=described("option-enabled"))
    async def messages(self, interaction: discord.Interaction, enabled: bool) -> None:
        if enabled and not self.registry.settings.message_content:
            raise UserError("intent-missing")
        await self._change(interaction, messages=enabled)

    @config.command(description=described("command-config-usage"))
    async def usage(self, interaction: discord.Interaction) -> None:
        require_admin(interaction)
        await acknowledge(interaction)
        guild_id, say = interaction.guild_id or 0, words_for(interaction)
        await reply(interaction, await usage_report(self.registry, guild_id, say))

    async def _limit(
        self, interaction: discord.Interaction, given: dict[Limit, int | None]
    ) -> None:
        require_admin(interaction)
        for name, value in given.items():
            if (value or 0) > (ceiling := GuildSettings().limit(name, self.registry.settings)):
                raise UserError("over-ceiling", value=value or 0, ceiling=ceiling)
        await self._apply(
            interaction, lambda _: {name: n for name, n in given.items() if n is not None}
        )

    async def _house(self, interaction: discord.Interaction, **changes: object) -> None:
        await self._apply(interaction, lambda now: {"house": now.house.model_copy(update=changes)})

    async def _change(self, interaction: discord.Interaction, **changes: object) -> None:
        await self._apply(interaction, lambda _: changes)

    async def _apply(
        self,
        interaction: discord.Interaction,
        changes: Callable[[GuildSettings], dict[str, object]],
    ) -> None:
        require_admin(interaction)
        await acknowledge(interaction)
        chosen = await self.registry.guilds.change(interaction.guild_id or 0, changes)
        await self.registry.follow_settings(interaction.guild_id or 0)
        await reply(
            interaction, settings_report(chosen, self.registry.settings, words_for(interaction))
        )


def _topics(interaction: discord.Interaction, typed: str) -> tuple[str, ...]:
    interaction.extras["typed"] = typed
    topics = tuple(
        dict.fromkeys(filter(None, (" ".join(t.split()) for t in regex.split("[,、，;]", typed))))
    )
    if len(topics) > MAX_TOPICS or any(len(topic) > MAX_TOPIC_LENGTH for topic in topics):
        raise UserError("topics-too-many", max=MAX_TOPICS, max_length=MAX_TOPIC_LENGTH)
    return topics
