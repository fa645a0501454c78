"""One member's interaction with their own characters, by command, button or form."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import discord

from bot.agents.authoring import own_characters
from bot.discord_app.runtime.table_registry import TableRegistry
from bot.discord_app.ui.campaign_menu import uploaded
from bot.discord_app.ui.controls import Button, Control, view_of
from bot.discord_app.ui.markup import escaped, in_markdown
from bot.discord_app.ui.replies import acknowledge, reply, words_for
from bot.errors import UserError
from bot.game.session.fold import fold
from bot.game.session.state import State
from bot.library import characters
from bot.library.characters import OwnCharacter
from bot.locales import Catalogue
from bot.presentation.characters import questions_before_keeping, review
from bot.store import sessions
from bot.store.characters import MAX_CHARACTERS, Roster
from bot.table.commands.seats import clean_wish

PREFIX = "character-"


@dataclass(frozen=True)
class RosterContext:
    interaction: discord.Interaction
    registry: TableRegistry

    @classmethod
    async def begin(cls, interaction: discord.Interaction, registry: TableRegistry) -> Self:
        await acknowledge(interaction)
        return cls(interaction, registry)

    @property
    def say(self) -> Catalogue:
        return words_for(self.interaction)

    @property
    def roster(self) -> Roster:
        return self.registry.roster(self.interaction)

    @property
    def table(self) -> State | None:
        """The state of this channel's table, if it has one."""
        return self.registry.state_in(self.interaction.channel_id)

    async def create(self, description: str, rules: str | None) -> None:
        wish, rules, access = clean_wish(description), self._rules(rules), self.registry.access
        house = access.house_rules(await access.chosen(self.interaction), self.interaction.channel)
        level = self.table.world.level if self.table and self.table.campaign.rules == rules else 1
        models = self.registry.models_for(self.interaction)
        made = await own_characters.created(models, wish, rules, house, level)
        await self.offer(OwnCharacter(made, rules))

    async def keep_played(self) -> None:
        """Keep the character that the member is playing in this channel, or played last."""
        try:
            session = await sessions.latest_in(
                self.registry.store, self.interaction.channel_id or 0
            )
        except UserError as error:
            raise UserError("roster-not-played") if error.key == "table-none" else error from None
        entries = await session.entries()
        person = await session.known_person(self.interaction.user.id)
        played = characters.last_played(entries, await asyncio.to_thread(fold, entries), person)
        saved = await self.roster.find(played.character.name)
        await self.offer(characters.updated(saved.character, played) if saved else played)

    async def read_file(self, file: discord.Attachment) -> OwnCharacter | str:
        data, guild_id = await uploaded(file), self.interaction.guild_id
        return await self.registry.work.run(guild_id, characters.from_file, data, file.filename)

    async def read_by_model(self, text: str, rules: str | None) -> OwnCharacter:
        rules, models = self._rules(rules), self.registry.models_for(self.interaction)
        return OwnCharacter(await own_characters.from_sheet(models, text, rules), rules)

    async def import_(self, found: OwnCharacter | str, rules: str | None) -> None:
        if isinstance(found, str):
            await self.offer(await self.read_by_model(found, rules), is_a_guess=True)
        else:
            await self.offer(found.under(rules))

    async def offer(self, own: OwnCharacter, *, is_a_guess: bool = False, edits: int = 0) -> None:
        """Show a character and keep it or, if there is anything to decide, ask its player first."""
        say, name = self.say, own.character.name
        twin = None if edits else await self.roster.find(name)
        replaced = twin.rules if twin else None
        asked = questions_before_keeping(own.character, own.rules, replaced, is_a_guess, say)
        if not (edits or twin) and len(await self.roster.names()) >= MAX_CHARACTERS:
            asked.append(say("roster-full", max=MAX_CHARACTERS))
        draft = await self.roster.add_draft(own.character, own.rules, twin.id if twin else edits)
        if asked:
            label = "replace" if twin else "keep"
            buttons = [self.button("keep", draft, label), self.button("edit", draft)]
            await self.show(own, say.prose([*asked, say("roster-not-kept")]), buttons)
        else:
            await self.roster.keep(draft)
            await self.show(own, say("roster-kept", name=name))

    async def show(self, own: OwnCharacter, note: str = "", buttons: Iterable[Button] = ()) -> None:
        content = "\n\n".join(
            [escaped(note), in_markdown(*review(own.character, own.rules, self.say))]
        )
        await reply(self.interaction, content, view=view_of(buttons))

    def button(self, verb: str, number: int = 0, label: str = "") -> Button:
        styles = {"keep": discord.ButtonStyle.primary, "delete": discord.ButtonStyle.danger}
        return Button(
            Control(PREFIX + verb, target_id=number),
            self.say(f"button-character-{label or verb}"),
            0,
            styles.get(verb, discord.ButtonStyle.secondary),
        )

    def _rules(self, chosen: str | None) -> str:
        if rules := chosen or (self.table and self.table.campaign.rules):
            return rules
        raise UserError("roster-which-rules")
