"""`/character`: the characters that a member keeps, with its buttons and forms."""

import io
from collections.abc import Mapping

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.discord_app.cogs.base import RULES_CHOICES, TableCog, matching
from bot.discord_app.cogs.roster_context import PREFIX, RosterContext
from bot.discord_app.ui.controls import Box, Control, filled_in, form, view_of
from bot.discord_app.ui.markup import escaped
from bot.discord_app.ui.replies import acknowledge, described, explain, reply
from bot.errors import UserError
from bot.game.campaign.fields import MAX_TEXT_LENGTH
from bot.library import character_editing, characters
from bot.library.characters import OwnCharacter
from bot.presentation.characters import roster_row
from bot.store.characters import Saved
from bot.store.database import StoreUnusable

PASTE_BOXES = ("paste-1", "paste-2", "paste-3")


class Characters(TableCog):
    group = app_commands.Group(name="character", description=described("command-character"))

    @group.command(description=described("command-character-create"))
    @app_commands.describe(
        description=described("option-description"), rules=described("option-character-rules")
    )
    @app_commands.choices(rules=RULES_CHOICES)
    async def create(
        self,
        interaction: discord.Interaction,
        description: str | None = None,
        rules: str | None = None,
    ) -> None:
        interaction.extras["typed"] = description or ""
        context = await RosterContext.begin(interaction, self.registry)
        await (context.keep_played() if description is None else context.create(description, rules))

    @group.command(name="import", description=described("command-character-import"))
    @app_commands.describe(
        file=described("option-sheet-file"), rules=described("option-character-rules")
    )
    @app_commands.choices(rules=RULES_CHOICES)
    async def import_(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment | None = None,
        rules: str | None = None,
    ) -> None:
        if file:
            context = await RosterContext.begin(interaction, self.registry)
            return await context.import_(await context.read_file(file), rules)
        say = RosterContext(interaction, self.registry).say
        boxes = (
            Box(key, say(f"field-{key}"), MAX_TEXT_LENGTH, is_required=key == PASTE_BOXES[0])
            for key in PASTE_BOXES
        )
        control = Control(f"{PREFIX}paste", detail=rules or "")
        await interaction.response.send_modal(form(control, say("form-character-import"), *boxes))
        return None

    @group.command(name="list", description=described("command-character-list"))
    async def list_(self, interaction: discord.Interaction) -> None:
        context = await RosterContext.begin(interaction, self.registry)
        saved = await context.roster.characters()
        rows = "\n".join(roster_row(each.character, each.rules, context.say) for each in saved)
        await reply(interaction, escaped(rows or context.say("roster-empty")))

    @group.command(description=described("command-character-show"))
    @app_commands.describe(name=described("option-own"))
    async def show(self, interaction: discord.Interaction, name: str) -> None:
        context = await RosterContext.begin(interaction, self.registry)
        saved = await context.roster.named(name)
        await context.show(_own(saved), buttons=[context.button("edit", saved.id)])

    @group.command(description=described("command-character-edit"))
    @app_commands.describe(name=described("option-own"))
    async def edit(self, interaction: discord.Interaction, name: str) -> None:
        context = RosterContext(interaction, self.registry)
        await _open_editor(context, await context.roster.named(name))

    @group.command(description=described("command-character-export"))
    @app_commands.describe(name=described("option-own"))
    async def export(self, interaction: discord.Interaction, name: str) -> None:
        context = await RosterContext.begin(interaction, self.registry)
        file_name, data = _own(await context.roster.named(name)).as_file()
        file = discord.File(io.BytesIO(data), file_name)
        await reply(interaction, context.say("roster-exported"), attachments=[file])

    @group.command(description=described("command-character-delete"))
    @app_commands.describe(name=described("option-own"))
    async def delete(self, interaction: discord.Interaction, name: str) -> None:
        context = await RosterContext.begin(interaction, self.registry)
        saved = await context.roster.named(name)
        asked = escaped(context.say("roster-delete-sure", name=saved.character.name))
        await reply(interaction, asked, view=view_of([context.button("delete", saved.id)]))

    @show.autocomplete("name")
    @edit.autocomplete("name")
    @export.autocomplete("name")
    @delete.autocomplete("name")
    async def _names(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return matching(await self.registry.roster(interaction).names(), typed)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if (control := Control.of(interaction)) and control.verb.startswith(PREFIX):
            interaction.extras["typed"] = "\n\n".join(filter(None, filled_in(interaction).values()))
            try:
                self.registry.access.require_served(interaction)
                await _pressed(RosterContext(interaction, self.registry), control)
            except Exception as error:
                await explain(interaction, error)


async def _pressed(context: RosterContext, control: Control) -> None:
    interaction, roster = context.interaction, context.roster
    verb = control.verb.removeprefix(PREFIX)
    if verb in ("edit", "retry"):
        saved = await roster.numbered(control.target_id)
        return await _open_editor(context, saved, saved.typed if verb == "retry" else None)
    await acknowledge(interaction)
    if verb == "played":
        return await context.keep_played()
    if verb == "paste":
        text = _pasted(filled_in(interaction))
        found = await context.registry.work.run(interaction.guild_id, characters.from_pasted, text)
        return await context.import_(found, control.detail)
    saved = await roster.numbered(control.target_id)
    match verb:
        case "edited":
            return await _apply_edit(context, saved, filled_in(interaction))
        case "keep":
            await roster.keep(saved.id)
            done = "roster-kept"
        case "delete":
            await roster.delete(saved.id)
            done = "roster-deleted"
        case _:
            raise UserError("roster-gone")
    return await reply(interaction, escaped(context.say(done, name=saved.character.name)))


def _pasted(boxes: Mapping[str, str]) -> str:
    """Join the boxes of a pasted sheet. JSON is one long line, which may be cut anywhere."""
    parts = list(filter(None, boxes.values()))
    return ("" if "".join(parts).lstrip().startswith("{") else "\n").join(parts)


async def _open_editor(
    context: RosterContext, saved: Saved, typed: Mapping[str, str] | None = None
) -> None:
    boxes = (
        Box(key, context.say(f"field-{key}"), MAX_TEXT_LENGTH, text, is_required=False)
        for key, text in (typed or character_editing.boxes(_own(saved), context.say)).items()
    )
    control = Control(f"{PREFIX}edited", target_id=saved.id)
    await context.interaction.response.send_modal(form(control, saved.character.name, *boxes))


async def _apply_edit(context: RosterContext, saved: Saved, typed: Mapping[str, str]) -> None:
    """Apply an edit. After a mistake, a button opens the form again on what was typed."""
    say = context.say
    try:
        edited = character_editing.edited_in_boxes(_own(saved), typed, say)
        await context.offer(edited, edits=0 if saved.is_draft else saved.id)
    except StoreUnusable:
        raise
    except UserError as error:
        await context.roster.keep_typed(saved.id, typed)
        told = escaped(f"{say('roster-edit-refused')}\n{error.words(say.language)}")
        await reply(context.interaction, told, view=view_of([context.button("retry", saved.id)]))


def _own(saved: Saved) -> OwnCharacter:
    return OwnCharacter(saved.character, saved.rules)
