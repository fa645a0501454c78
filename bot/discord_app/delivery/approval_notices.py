"""Delivers a log, with the host's buttons under each request to approve a character."""

import discord

from bot.discord_app.delivery.log_delivery import Delivery
from bot.discord_app.ui.controls import Button, Control, view_of
from bot.discord_app.ui.markup import split
from bot.discord_app.ui.rendering import Draft
from bot.game.session import events as ev

STYLES = {"approve": discord.ButtonStyle.success, "decline": discord.ButtonStyle.danger}


class DeliveryWithApprovals(Delivery):
    async def _send(self, draft: Draft) -> list[tuple[int, bool]]:
        if not isinstance(draft.first.event, ev.ApprovalAsked):
            return await super()._send(draft)
        session, seq = self._table.session.id, draft.first.seq
        buttons = view_of(
            Button(Control(verb, session, seq), self._say(f"button-{verb}"), 0, style)
            for verb, style in STYLES.items()
        )
        return [(await self._writer.send_buttons(split(draft.content)[0], buttons), False)]
