"""Replies to interactions, privately and in the user's language, and reports errors."""

import logging
from typing import Any

import discord
from discord import app_commands

from bot.discord_app.permissions import BotMissing, invite_link
from bot.discord_app.ui.markup import escaped, split
from bot.errors import UserError
from bot.locales import LANGUAGES, Catalogue, Language, catalogue
from bot.models.interface import ModelUnusable
from bot.store.database import StoreUnusable

NO_PINGS = discord.AllowedMentions.none()

log = logging.getLogger(__name__)


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language, key = language_for(locale), string.extras.get("key")
        return catalogue(language)(key) if key and language != "en" else None


def described(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(catalogue("en")(key), key=key)


def choice(key: str, value: str) -> app_commands.Choice[str]:
    return app_commands.Choice(name=described(key), value=value)


def language_for(locale: discord.Locale | None) -> Language:
    return next((language for language in LANGUAGES if locale and locale.value == language), "en")


def words_for(interaction: discord.Interaction) -> Catalogue:
    return catalogue(language_for(interaction.locale))


async def acknowledge(interaction: discord.Interaction) -> None:
    """Defer the response. Discord allows three seconds, so do this before any waiting."""
    if not interaction.response.is_done():
        await interaction.response.defer(ephemeral=True, thinking=True)


async def reply(interaction: discord.Interaction, content: str, **extras: Any) -> None:
    first, *rest = split(f"{content}\n{interaction.extras.get('warning', '')}")
    if interaction.extras.get("follows_up"):
        rest = [first, *rest]
    elif interaction.response.is_done():
        await interaction.edit_original_response(content=first, allowed_mentions=NO_PINGS, **extras)
    else:
        await interaction.response.send_message(first, ephemeral=True, allowed_mentions=NO_PINGS)
    await _follow_up(interaction, rest)


async def _follow_up(interaction: discord.Interaction, pieces: list[str]) -> None:
    for piece in pieces:
        await interaction.followup.send(piece, ephemeral=True, allowed_mentions=NO_PINGS)


async def explain(interaction: discord.Interaction, error: Exception) -> None:
    """Reply with an error and what the user typed. An unexpected error is also logged."""
    cause = error.original if isinstance(error, app_commands.CommandInvokeError) else error
    if not isinstance(cause, UserError):
        log.error("a command failed", exc_info=cause)
        cause = UserError("unexpected")
    if isinstance(cause, StoreUnusable):
        log.warning("a command was not saved: %s", cause)
        cause = UserError("not-saved")
    say = words_for(interaction)
    if isinstance(cause, ModelUnusable):  # Only the operator may see the endpoint's address.
        cause.details["host"] = say("the-endpoint")
    content = escaped(cause.words(say.language))
    if isinstance(cause, BotMissing):
        content += f"\n<{invite_link(interaction.client)}>"
    if typed := interaction.extras.get("typed", "").strip():
        content += f"\n{say('discord-you-wrote')}\n{escaped(typed)}"
    try:
        if interaction.extras.get("keeps_message"):
            await _follow_up(interaction, split(content))
        else:
            await reply(interaction, content)
    except discord.HTTPException as failure:
        log.warning("could not answer an interaction (error %d)", failure.code)
