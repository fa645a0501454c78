"""A table's buttons, menus and forms. Each is checked afresh against the table as it is now."""

import discord
from discord.ext import commands

from bot.discord_app.cogs import bearings, corrections, joining
from bot.discord_app.cogs.base import TableCog
from bot.discord_app.cogs.table_setup import Setup
from bot.discord_app.ui.controls import Box, Control, filled_in, form
from bot.discord_app.ui.replies import explain, words_for
from bot.errors import UserError
from bot.game.session.state import Phase
from bot.library import campaigns
from bot.table.commands.base import MAX_TEXT_LENGTH
from bot.table.commands.hosting import Resume, Start
from bot.table.commands.seats import MAX_WISH_LENGTH, Admit, Join
from bot.table.commands.spectating import Back, Vote
from bot.table.commands.talk import Say
from bot.table.commands.turns import Act, Attack, Choose, Consent, Pass, Pick

STARTERS = ("pick", "premise")
FORMS = {
    "act": MAX_TEXT_LENGTH,
    "say": MAX_TEXT_LENGTH,
    "new": MAX_WISH_LENGTH,
    "premise": campaigns.MAX_PREMISE_LENGTH,
}


class PanelButtons(TableCog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if not (control := Control.of(interaction)) or not (
            control.session or control.verb in STARTERS
        ):
            return
        is_submitted = interaction.type is discord.InteractionType.modal_submit
        text = "".join(filled_in(interaction).values())
        interaction.extras["typed"] = text if is_submitted else ""
        if is_submitted:
            self.registry.note_form(interaction, is_open=False)
        try:
            self.registry.access.require_served(interaction)
            if control.session and not self._is_current(interaction, control):
                raise UserError("stale")
            if control.verb in FORMS and not is_submitted:
                await self._open_form(interaction, control)
            elif control.session:
                await self._at_the_table(interaction, control, text)
            elif is_submitted:
                await Setup.parse(control.detail).start_premise(interaction, self.registry, text)
            else:
                await Setup.parse(control.detail).start_campaign(interaction, self.registry, text)
        except Exception as error:
            await explain(interaction, error)

    def _is_current(self, interaction: discord.Interaction, control: Control) -> bool:
        channel_id = interaction.channel_id or 0
        return (
            self.registry.has_table(channel_id)
            and self.registry.table_in(channel_id).session.id == control.session
        )

    async def _open_form(self, interaction: discord.Interaction, control: Control) -> None:
        """Open the form for a button.

        A form has to be the first response, so the interaction is not acknowledged.
        """
        say, default = words_for(interaction), ""
        title, label = say(f"button-{control.verb}"), say(f"form-{control.verb}")
        if control.verb in ("act", "say"):
            table = self.registry.table_in(interaction.channel_id)
            person, state = await table.session.known_person(interaction.user.id), table.state
            if not (seat := state.seats.seat_of(person)):
                raise UserError("seat-not-held")
            title, label = f"{title} · {seat}", say("form-say") if state.round.discussion else label
            # A form opened during narration applies to whichever round is open when it is sent.
            if control.verb == "act" and state.round.phase is Phase.DECLARE:
                control = Control("act", control.session, state.round.opened_seq)
                default = action.text if (action := state.round.turn(seat).action) else ""
        self.registry.note_form(interaction, is_open=True)
        await interaction.response.send_modal(
            form(control, title, Box("text", label, FORMS[control.verb], default))
        )

    async def _at_the_table(
        self, interaction: discord.Interaction, control: Control, text: str
    ) -> None:
        context = await self.context(interaction, text)
        person, seq = context.person, control.target_id
        match control.verb:
            case "act":
                await context.act(Act(person, text, seq))
            case "choose":
                await context.do(Choose(person, int(control.detail), seq), "discord-acted")
            case "reading":
                await context.do(Pick(person, int(control.detail), seq), "discord-acted")
            case "attack":
                await context.do(Attack(person, int(control.detail), seq), "discord-acted")
            case "pass":
                await context.do(Pass(person, seq), "discord-passed")
            case "say":
                await context.do(Say(person, text), "discord-said")
            case "allow" | "refuse":
                await context.do(Consent(person, seq, control.verb == "allow"), "discord-done")
            case "vote":
                await context.do(Vote(person, seq), "discord-voted")
            case "back":
                await context.do(Back(person, int(control.detail), seq), "discord-voted")
            case "sheet":
                await context.show_sheets()
            case "map":
                await bearings.show_map(interaction, self.registry)
            case "missed":
                await bearings.catch_up_here(interaction, self.registry)
            case "read":
                await context.show_confided(seq, int(control.detail))
            case "join":
                await context.offer_seats()
            case "sit":
                await context.join(Join(person, control.detail))
            case "handout":
                await joining.take_handout(context, text)
            case "new":
                await joining.from_wish(context, text)
            case "mine":
                await joining.bring_saved(context, text)
            case "bring":
                await joining.bring_saved(context, seq)
            case "approve" | "decline":
                await context.do_as_host(Admit(seq, control.verb == "approve"), "discord-done")
            case "start":
                await context.do_as_host(Start(), "discord-done")
            case corrections.VERB:
                await corrections.confirm(context, control)
            case "continue":
                await context.pause_or_resume(Resume())
            case _:
                raise UserError("stale")
