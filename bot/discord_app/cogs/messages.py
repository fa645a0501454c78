"""Ordinary messages: a mention of the bot is an action, and so is any message where opted in."""

from contextlib import suppress

import discord
import regex
from discord.ext import commands

from bot.discord_app.cogs.base import TableCog
from bot.discord_app.outlet import NO_PINGS
from bot.discord_app.replies import language_for
from bot.discord_app.text import escaped
from bot.discord_app.webhooks import Venue
from bot.errors import Refusal
from bot.table.commands.talk import Say
from bot.table.commands.turns import Act

NOTICE_SECONDS = 20
_OUT_OF_CHARACTER = regex.compile(r"([(（](?:[^()（）]++|(?1))*+[)）])|^\s*[(（].*", regex.S)
"""A bracket that never closes counts only at the start. Elsewhere it is a sad face."""


class Messages(TableCog):
    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        guild, channel = message.guild, message.channel
        if message.author.bot or message.is_system() or not (guild and isinstance(channel, Venue)):
            return
        if not self.rooms.access.serves(guild.id):
            return
        self.rooms.note_chatter(channel.id)
        reads_all = self.rooms.has_table(channel.id) and await self._reads_all(guild.id)
        text = _OUT_OF_CHARACTER.sub(" ", message.content) if reads_all else message.content
        text, mentions = regex.subn(rf"<@!?{guild.me.id}>", " ", text)
        try:
            if mentions or (reads_all and text.strip()):
                await self._play(message, text, is_mention=bool(mentions))
        except Refusal as refusal:
            await self._explain(message, channel, refusal)

    async def _reads_all(self, guild_id: int) -> bool:
        return (
            self.rooms.settings.message_content
            and (await self.rooms.guilds.settings(guild_id)).messages
        )

    async def _play(self, message: discord.Message, text: str, *, is_mention: bool) -> None:
        """Out of turn, a plain message is talk, so that it never revises an action by accident."""
        table = self.rooms.table_in(message.channel.id)
        person = await table.session.known_person(message.author.id)
        seat = table.state.seat_of(person)
        if is_mention or (seat and table.state.turn(seat).awaited):
            await table.send(Act(person, text))
        elif seat:
            await self.rooms.budgets.require(
                message.guild.id if message.guild else 0, message.author.id
            )
            await table.send(Say(person, text))

    async def _explain(self, message: discord.Message, channel: Venue, refusal: Refusal) -> None:
        """A message cannot be answered in private, so the answer goes away again."""
        language = language_for(channel.guild.preferred_locale)
        if self.rooms.has_table(channel.id):
            language = self.rooms.table_in(channel.id).state.campaign.language
        await self.rooms.spend_a_write(channel)
        with suppress(discord.HTTPException):
            notice = await message.reply(
                f"-# {escaped(refusal.words(language))}", allowed_mentions=NO_PINGS
            )
            await self.rooms.crew.clock.sleep(NOTICE_SECONDS)
            await self.rooms.spend_a_write(channel)
            await notice.delete()
