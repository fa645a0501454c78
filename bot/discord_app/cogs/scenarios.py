"""Takes an uploaded document to a campaign or a table, by way of an estimate and a compile."""

import io
from contextlib import suppress
from time import monotonic

import discord
from discord import ButtonStyle
from discord.ext import commands

from bot.agents.scenarios import report
from bot.agents.scenarios.assembly import Compiled
from bot.agents.scenarios.compiler import Compiler
from bot.agents.selection import require_scenarios
from bot.discord_app.cogs.base import TableCog
from bot.discord_app.cogs.table_setup import Setup
from bot.discord_app.editor.campaign_editor import CampaignEditor
from bot.discord_app.runtime.table_registry import TableRegistry
from bot.discord_app.ui.campaign_menu import uploaded
from bot.discord_app.ui.controls import Button, Control, view_of
from bot.discord_app.ui.markup import escaped
from bot.discord_app.ui.replies import explain, reply, words_for
from bot.errors import UserError
from bot.game.campaign.format import Lore
from bot.library import imports
from bot.library.scenario_text import scenario_text
from bot.presentation.changes import bar
from bot.store.guild_campaigns import Listing
from bot.store.scenarios import Scenario

PREFIX = "scenario-"
BAR_WIDTH, SECONDS_BETWEEN_REPORTS = 12, 2


async def offer_to_play(
    interaction: discord.Interaction,
    registry: TableRegistry,
    setup: Setup,
    file: discord.Attachment,
    rules: str,
) -> None:
    await setup.check(interaction, registry)
    require_scenarios(registry.services.models.profile)
    scenario, estimate = await _stored(
        interaction, registry, await uploaded(file), file.filename, rules
    )
    button = _button("play", scenario, str(setup), interaction)
    await reply(interaction, estimate, view=view_of([button]))


async def offer_to_compile(
    editor: CampaignEditor,
    data: bytes,
    name: str,
    target: Listing | None,
    rules: str,
    *,
    may_be_lore: bool,
) -> None:
    """Give the estimate and a button for each thing that a document could be."""
    interaction = editor.interaction
    require_scenarios(editor.registry.services.models.profile)
    scenario, estimate = await _stored(interaction, editor.registry, data, name, rules)
    verbs = [*["gm", "public"] * may_be_lore, "replace" if target else "compile"]
    asked = [*[escaped(editor.say("scenario-which", name=name))] * may_be_lore, estimate]
    buttons = [
        _button(verb, scenario, target.name if target else "", interaction) for verb in verbs
    ]
    await reply(interaction, "\n".join(asked), view=view_of(buttons))


class Scenarios(TableCog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        control = Control.of(interaction)
        if control and control.verb.startswith(PREFIX):
            try:
                self.registry.access.require_served(interaction)
                interaction.extras["keeps_message"] = True
                await interaction.response.defer()
                await self._pressed(interaction, control)
            except Exception as error:
                await explain(interaction, error)

    async def _pressed(self, interaction: discord.Interaction, control: Control) -> None:
        verb, registry = control.verb.removeprefix(PREFIX), self.registry
        scenario = await registry.scenarios(interaction).numbered(control.target_id)
        if verb == "play":
            setup = Setup.parse(control.detail)
            await setup.check(interaction, registry)
            compiled = await self._compile(interaction, scenario, control)
            await self._report(interaction, scenario, compiled, "")
            interaction.extras["follows_up"] = True
            return await setup.start(interaction, registry, compiled.campaign)
        if verb == "report":
            return await self._report_in_full(interaction, scenario)
        editor = await CampaignEditor.begin(interaction, registry, defer=False)
        target = await editor.menu.listing(control.detail) if control.detail else None
        if target and verb in ("gm", "public"):
            lore = imports.Imported(lore=(Lore(file=scenario.name[-200:], text=scenario.text),))
            return await editor.change(target, lambda old: imports.added_to(old, lore, verb))
        if not target:
            await editor.require_room()
        compiled = await self._compile(interaction, scenario, control)
        await editor.warnings(campaign := compiled.campaign)
        number = await (editor.own(target) if target else editor.add(campaign.title, campaign))
        with editor.locked(number):
            await editor.guild_campaigns.save(number, campaign)
        name = (await editor.guild_campaigns.numbered(number)).name
        return await self._report(
            interaction, scenario, compiled, editor.say("campaign-saved", name=name)
        )

    async def _compile(
        self, interaction: discord.Interaction, scenario: Scenario, pressed: Control
    ) -> Compiled:
        """Compile a document. If that fails, its button comes back, to go on from there."""
        registry, say, reported = self.registry, words_for(interaction), 0.0
        require_scenarios(registry.services.models.profile)
        if scenario.id in registry.compiling:
            raise UserError("scenario-busy")

        async def progress(done: int, of: int) -> None:
            nonlocal reported
            if monotonic() - reported >= SECONDS_BETWEEN_REPORTS:
                reported, told = monotonic(), say("scenario-progress", done=done, of=of)
                await _try_to_reply(
                    interaction, f"{bar(done * BAR_WIDTH // of, BAR_WIDTH)} {told}", []
                )

        registry.compiling.add(scenario.id)
        try:
            compiler = await registry.work.run(interaction.guild_id, Compiler, scenario)
            await compiler.run(registry.models_for(interaction), progress)
        except UserError as error:
            may_go_on = error.key != "scenario-no-adventure"
            again = [Button(pressed, say("button-scenario-again"), 0)] if may_go_on else []
            told = say("scenario-kept" if may_go_on else "scenario-declined")
            await _try_to_reply(interaction, told, again)
            raise
        finally:
            registry.compiling.remove(scenario.id)
        return await registry.work.run(interaction.guild_id, compiler.result)

    async def _report(
        self, interaction: discord.Interaction, scenario: Scenario, compiled: Compiled, note: str
    ) -> None:
        told = [*report.without_spoilers(compiled, words_for(interaction)), note]
        button = _button("report", scenario, "", interaction)
        await _try_to_reply(interaction, escaped("\n".join(filter(None, told))), [button])

    async def _report_in_full(self, interaction: discord.Interaction, scenario: Scenario) -> None:
        say = words_for(interaction)
        compiled = await self.registry.work.run(
            interaction.guild_id, lambda: Compiler(scenario).result()
        )
        text = "\n".join([*report.without_spoilers(compiled, say), *report.in_full(compiled, say)])
        file = discord.File(io.BytesIO(text.encode()), "report.txt")
        await interaction.followup.send(file=file, ephemeral=True)


async def _stored(
    interaction: discord.Interaction, registry: TableRegistry, data: bytes, name: str, rules: str
) -> tuple[Scenario, str]:
    """Read and store a document, and word what compiling it would cost."""
    text = await registry.work.run(interaction.guild_id, scenario_text, data, name)
    scenario = await registry.scenarios(interaction).add(
        name, text, rules, registry.services.clock.now()
    )
    estimate = await registry.work.run(interaction.guild_id, lambda: Compiler(scenario).estimate())
    return scenario, escaped(report.estimate_in_words(name, estimate, words_for(interaction)))


def _button(verb: str, scenario: Scenario, detail: str, interaction: discord.Interaction) -> Button:
    style = {
        "play": ButtonStyle.primary,
        "compile": ButtonStyle.primary,
        "replace": ButtonStyle.danger,
    }
    control = Control(PREFIX + verb, target_id=scenario.id, detail=detail)
    label = words_for(interaction)(f"button-scenario-{verb}")
    return Button(control, label, 0, style.get(verb, ButtonStyle.secondary))


async def _try_to_reply(
    interaction: discord.Interaction, content: str, buttons: list[Button]
) -> None:
    """Discord lets a reply be edited for 15 minutes, and a long compile goes on after that."""
    with suppress(discord.HTTPException):
        await reply(interaction, content, view=view_of(buttons))
