"""Treats ordinary messages as play, if they address the bot or the server has opted in."""

from contextlib import suppress

import discord
import regex
from discord.ext import commands

from bot.discord_app.cogs.base import TableCog
from bot.discord_app.delivery.webhooks import Venue
from bot.discord_app.permissions import may_read_history
from bot.discord_app.ui.markup import escaped, username
from bot.discord_app.ui.replies import NO_PINGS, language_for
from bot.errors import UserError
from bot.game.session.state import State
from bot.table.commands.talk import Say
from bot.table.commands.turns import Act

NOTICE_SECONDS = 20
_OUT_OF_CHARACTER = regex.compile(r"([(（](?:[^()（）]++|(?1))*+[)）])|^\s*[(（].*", regex.S)
"""Text in brackets. An unclosed one counts only at the start, since `:(` is a sad face."""


class Messages(TableCog):
    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        guild, channel = message.guild, message.channel
        if message.author.bot or message.is_system() or not (guild and isinstance(channel, Venue)):
            return
        if not self.registry.access.serves(guild.id):
            return
        self.registry.note_chatter(channel.id)
        try:
            await self._read(message, guild)
        except UserError as error:
            await self._explain(message, channel, error)

    async def _read(self, message: discord.Message, guild: discord.Guild) -> None:
        has_table = self.registry.has_table(message.channel.id)
        reads_all = has_table and await self._reads_all(guild.id)
        is_reply = has_table and self._is_reply_to_the_story(message, guild.me)
        text = message.content
        text = _OUT_OF_CHARACTER.sub(" ", text) if reads_all else text
        # Discord offers the bot's own role under the bot's name, and people pick either.
        roles = [role.id for role in guild.me.roles if role.managed]
        names = [f"<@{guild.me.id}>", f"<@!{guild.me.id}>", *(f"<@&{role}>" for role in roles)]
        text, mentions = regex.subn("|".join(names), " ", text)
        if mentions:
            table = self.registry.table_in(message.channel.id)
            person = await table.session.known_person(message.author.id)
            is_secret = self.registry.is_private_thread(message.channel.id)
            seats = (await table.send(Act(person, text, is_secret=is_secret))).seats
            if seats.seat_of(person) in seats.carried:
                raise UserError("discord-carried")
        elif not message.content and any(role.id in roles for role in message.role_mentions):
            self.registry.table_in(message.channel.id)  # Raises first if there is no table.
            raise UserError("discord-role-unread", name=guild.me.display_name)
        elif is_reply and not message.content:
            await self._warn_if_awaited(message, guild.me)
        elif text.strip() and (is_reply or reads_all):
            await self._play(message, guild, text, reads_all=reads_all)

    async def _reads_all(self, guild_id: int) -> bool:
        return (
            self.registry.settings.message_content
            and (await self.registry.guilds.settings(guild_id)).messages
        )

    def _is_reply_to_the_story(self, message: discord.Message, me: discord.Member) -> bool:
        """Whether the message replies to the bot, its GM or a non-player character.

        A reply to a player's line or to a `/roll` is only chat.
        """
        if message.type is not discord.MessageType.reply or not message.reference:
            return False
        if not isinstance(earlier := message.reference.resolved, discord.Message):
            return me in message.mentions  # The panel may have moved while they were typing.
        voices = _voices_of_the_story(self.registry.table_in(message.channel.id).state)
        is_told = self.registry.webhooks.is_ours(earlier.webhook_id) and (
            earlier.author.name in map(username, voices)
        )
        return (is_told or earlier.author == me) and not earlier.interaction_metadata

    async def _warn_if_awaited(self, message: discord.Message, me: discord.Member) -> None:
        """Tell a player whose turn it is that their reply could not be read.

        Without the privileged intent, Discord blanks a reply that does not ping the bot.
        """
        table = self.registry.table_in(message.channel.id)
        seat = table.state.seats.seat_of(await table.session.known_person(message.author.id))
        if seat and table.state.round.turn(seat).awaited:
            raise UserError("discord-reply-unread", name=me.display_name)

    async def _play(
        self, message: discord.Message, guild: discord.Guild, text: str, *, reads_all: bool
    ) -> None:
        """Send a message to the table: as an action on the player's turn, and otherwise as talk.

        A message out of turn therefore never revises an action by accident. One in a player's
        private thread is always a secret action, so that it is never posted for all.
        """
        table, pings = self.registry.table_in(message.channel.id), guild.me in message.mentions
        person = await table.session.known_person(message.author.id)
        seat = table.state.seats.seat_of(person)
        if seat and self.registry.is_private_thread(message.channel.id):
            await table.send(Act(person, text, is_secret=True))
        elif seat and table.state.round.turn(seat).awaited:
            await table.send(Act(person, text))
        elif seat and (pings or reads_all):
            await self.registry.budgets.require(guild.id, message.author.id)
            await table.send(Say(person, text))
        elif pings and not reads_all:
            raise UserError("seat-not-held")

    async def _explain(self, message: discord.Message, channel: Venue, error: UserError) -> None:
        """Post an error and delete it after a while, since a message has no private reply."""
        language = language_for(channel.guild.preferred_locale)
        if self.registry.has_table(channel.id):
            language = self.registry.table_in(channel.id).state.campaign.language
        send = message.reply if may_read_history(channel) else channel.send
        await self.registry.spend_a_write(channel)
        with suppress(discord.HTTPException):
            notice = await send(f"-# {escaped(error.words(language))}", allowed_mentions=NO_PINGS)
            await self.registry.services.clock.sleep(NOTICE_SECONDS)
            await self.registry.spend_a_write(channel)
            await notice.delete()


def _voices_of_the_story(state: State) -> list[str]:
    """Name the GM and everyone whom it may have spoken as."""
    world = state.world
    fighters = (each.name for each in (*world.foes, *world.allies))
    return [state.campaign.gm.name, *world.people, *fighters, *(name for _, name in world.beaten)]
