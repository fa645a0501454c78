"""The buttons of a scheduled session. Editing a card in answer to its press costs no write."""

from collections.abc import Callable
from datetime import datetime
from zoneinfo import ZoneInfo

import discord
from discord.ext import commands

from bot.agents.guard.flaws import within_lines
from bot.discord_app.cogs.base import TableCog
from bot.discord_app.cogs.bearings import catch_up
from bot.discord_app.cogs.stories import may_read
from bot.discord_app.runtime.meeting_tables import latest_session
from bot.discord_app.runtime.scheduler import Scheduler
from bot.discord_app.runtime.table_registry import TableRegistry
from bot.discord_app.ui.controls import Box, Button, Control, filled_in, form, view_of
from bot.discord_app.ui.meeting_card import PREFIX, card, control, time_lines, twist_id
from bot.discord_app.ui.replies import NO_PINGS, acknowledge, explain, reply, words_for
from bot.errors import UserError
from bot.meetings.meeting import Meeting
from bot.table.commands.base import clean_input
from bot.table.commands.spectating import MAX_TWIST_LENGTH
from bot.table.interviews import Story

MAX_MEETINGS = 12


class MeetingButtons(TableCog):
    def __init__(self, registry: TableRegistry, scheduler: Scheduler) -> None:
        super().__init__(registry)
        self._scheduler, self._meetings = scheduler, scheduler.meetings

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if (pressed := Control.of(interaction)) and pressed.verb.startswith(PREFIX):
            interaction.extras["typed"] = "".join(filled_in(interaction).values())
            try:
                self.registry.access.require_served(interaction)
                await self._press(interaction, pressed)
            except Exception as error:
                await explain(interaction, error)

    async def _press(self, interaction: discord.Interaction, pressed: Control) -> None:
        time, _, detail = pressed.detail.partition(".")
        meeting, user_id = await self._meetings.find(pressed.target_id), interaction.user.id
        is_current = meeting and f"{meeting.starts_at:.0f}" == time and not meeting.stopped_for
        if not (meeting and is_current and meeting.guild_id == interaction.guild_id):
            raise UserError("meeting-gone")
        match verb := pressed.verb.removeprefix(PREFIX):
            case "confirm":
                await self._confirm(interaction, meeting, float(detail))
            case "coming" | "away":
                await self._answer(
                    interaction, meeting, lambda m: m.answered(user_id, is_coming=verb == "coming")
                )
            case "vote":
                if not (
                    text := next((e.text for e in meeting.twists if twist_id(e.text) == detail), "")
                ):
                    raise UserError("stale")
                await self._answer(interaction, meeting, lambda m: m.suggested(user_id, text))
            case "twist":
                await self._suggest(interaction, meeting, pressed)
            case "missed":
                await self._catch_up(interaction, meeting)
            case "skip" | "call-off":
                await self._withdraw(interaction, meeting, verb, is_sure=bool(detail))

    async def _confirm(
        self, interaction: discord.Interaction, draft: Meeting, starts_at: float
    ) -> None:
        if starts_at <= self.registry.services.clock.now():
            raise UserError("meeting-too-late")
        if (
            sum(not e.stopped_for for e in await self._meetings.confirmed(draft.guild_id))
            >= MAX_MEETINGS
        ):
            raise UserError("meeting-too-many", max=MAX_MEETINGS)

        def confirmed(meeting: Meeting) -> Meeting:
            if meeting.is_confirmed:
                raise UserError("stale")
            return meeting.changed(
                is_confirmed=True,
                starts_at=starts_at,
                first=datetime.fromtimestamp(starts_at, ZoneInfo(meeting.zone)).replace(
                    tzinfo=None
                ),
                answers={} if meeting.is_serial else {meeting.host_id: True},
            )

        meeting, say = await self._meetings.change(draft.id, confirmed), words_for(interaction)
        self._scheduler.watch(meeting)
        told = "\n".join([say("meeting-scheduled"), *time_lines(meeting, say)])
        await interaction.response.edit_message(content=told, view=None)

    async def _answer(
        self, interaction: discord.Interaction, seen: Meeting, change: Callable[[Meeting], Meeting]
    ) -> None:
        def if_current(meeting: Meeting) -> Meeting:
            if meeting.starts_at != seen.starts_at:
                raise UserError("meeting-gone")
            return change(meeting)

        content, buttons = card(await self._meetings.change(seen.id, if_current))
        await interaction.response.edit_message(
            content=content, view=view_of(buttons), allowed_mentions=NO_PINGS
        )

    async def _suggest(
        self, interaction: discord.Interaction, meeting: Meeting, pressed: Control
    ) -> None:
        say = words_for(interaction)
        if interaction.type is not discord.InteractionType.modal_submit:
            box = Box("text", say("form-twist"), MAX_TWIST_LENGTH)
            await interaction.response.send_modal(form(pressed, say("button-twist"), box))
            return None
        text = clean_input(interaction.extras["typed"], max_length=MAX_TWIST_LENGTH)
        within_lines(text, (await self.registry.access.chosen(interaction)).house)
        return await self._answer(
            interaction, meeting, lambda m: m.suggested(interaction.user.id, text)
        )

    async def _catch_up(self, interaction: discord.Interaction, meeting: Meeting) -> None:
        await acknowledge(interaction)
        if not (session := await latest_session(self.registry, meeting)):
            raise UserError("meeting-story-gone")
        if not await may_read(session, interaction):
            raise UserError("meeting-story-closed")
        await catch_up(interaction, self.registry, session, (await Story.so_far(session)).state)

    async def _withdraw(
        self, interaction: discord.Interaction, meeting: Meeting, verb: str, *, is_sure: bool
    ) -> None:
        """Skip one time or call it all off, after a second press, since neither can be undone."""
        say = words_for(interaction)
        await acknowledge(interaction)
        if not (interaction.user.id == meeting.host_id or interaction.permissions.manage_guild):
            raise UserError("meeting-host-only")
        if not is_sure:
            sure = Button(
                control(verb, meeting, "sure"), say(f"button-{verb}"), 0, discord.ButtonStyle.danger
            )
            return await reply(interaction, say(f"meeting-sure-to-{verb}"), view=view_of([sure]))
        async with self._scheduler.interrupting(meeting) as step:
            await (step.skip() if verb == "skip" else step.call_off())
        return await reply(interaction, say("discord-done"))
