"""One person's interaction with a table, whether it came by command, button or form."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

import discord

from bot.discord_app.permissions import check_before_playing
from bot.discord_app.runtime.table_registry import TableRegistry
from bot.discord_app.ui.controls import Button, Control, menu, view_of
from bot.discord_app.ui.markup import escaped, in_markdown
from bot.discord_app.ui.rendering import private_text
from bot.discord_app.ui.replies import acknowledge, reply, words_for
from bot.errors import UserError
from bot.game.audience import Audience
from bot.game.engine.adjustments import shorthand_in
from bot.game.session.events import HostWrote, Person
from bot.game.session.state import Phase, State
from bot.game.session.undo import without_undone
from bot.game.session.views import character_view, view
from bot.locales import catalogue
from bot.presentation.events import lines
from bot.presentation.sheets import recap, sheet
from bot.store.sessions import HOST
from bot.table import handouts
from bot.table.commands.base import Command, seat_named
from bot.table.commands.hosting import Pause, Resume
from bot.table.commands.private import TakeHandout
from bot.table.commands.seats import Join, Portray, free_seats
from bot.table.commands.sheets import Adjust
from bot.table.commands.turns import Act
from bot.table.recall import thoughts
from bot.table.table import Table


@dataclass(frozen=True)
class InteractionContext:
    interaction: discord.Interaction
    registry: TableRegistry
    table: Table
    person: Person
    handout: str = ""
    """The id of a handout that the person takes once they are seated."""

    @classmethod
    async def begin(
        cls, interaction: discord.Interaction, registry: TableRegistry, typed: str = ""
    ) -> Self:
        """Acknowledge the interaction and find its table.

        If the command fails, the error message repeats `typed`, so that the text is not lost.
        """
        interaction.extras["typed"] = typed
        await acknowledge(interaction)
        if registry.is_forbidden_to_post(interaction.channel_id):
            await _warn_of_silence(interaction)
        table = registry.table_in(interaction.channel_id)
        return cls(interaction, registry, table, await table.session.person(interaction.user.id))

    @property
    def seat(self) -> str | None:
        return self.table.state.seats.seat_of(self.person)

    @property
    def is_host(self) -> bool:
        return self.person == HOST or self.interaction.permissions.manage_guild

    async def do(self, command: Command, done: str) -> None:
        await self.send(command)
        await self.tell(done)

    @property
    def is_in_a_private_thread(self) -> bool:
        """Whether the command came from a player's own thread, where nothing may turn public."""
        return self.registry.is_private_thread(self.interaction.channel_id)

    async def act(self, command: Act) -> None:
        """Send an action or a speech, and confirm it.

        A speech is posted at once, so unlike an action it cannot be revised.
        """
        if self.is_in_a_private_thread:
            command = replace(command, is_secret=True)
        if shorthand_in(command.text) and not command.is_secret:
            return await self.do(Adjust(self.person, command.text, self.is_host), "discord-done")
        confirmation = "discord-done" if self.table.state.round.discussion else "discord-acted"
        was_secret = self.table.state.round.turn(self.seat or "").is_secret
        state = await self.send(command)
        if command.is_secret:
            confirmation = "discord-acted-in-secret"
        elif state.round.turn(self.seat or "").is_secret:
            confirmation = "discord-acted-while-away"
        elif self.seat in state.seats.carried:
            confirmation = "discord-carried"
        elif was_secret:
            confirmation = "discord-secret-replaced"
        return await self.tell(confirmation)

    async def send(self, command: Command) -> State:
        if command.is_personal:
            await self.registry.budgets.require(
                self.interaction.guild_id or 0, self.interaction.user.id
            )
        return await self.table.send(command)

    def require_host(self) -> None:
        if not self.is_host:
            raise UserError("host-only")

    async def do_as_host(self, command: Command, done: str) -> None:
        self.require_host()
        await self.do(command, done)

    async def pause_or_resume(self, command: Pause | Resume) -> None:
        """Pause or resume the table, if the person is the host or a player.

        Anyone may resume a table that paused because nobody was watching.
        """
        paused = self.table.state.paused
        if not (self.is_host or self.seat or (paused and paused.idle)):
            raise UserError("host-or-player-only")
        if paused and isinstance(command, Resume):
            host_id = await self.table.session.user_id(HOST)
            await self.registry.budgets.require(self.interaction.guild_id or 0, host_id, "host")
        await self.do(
            command, "discord-paused" if isinstance(command, Pause) else "discord-resumed"
        )

    async def tell(self, key: str) -> None:
        await reply(self.interaction, words_for(self.interaction)(key))

    async def show(self, *blocks: list[str]) -> None:
        await reply(self.interaction, in_markdown(*blocks))

    async def wait_for(self, condition: Callable[[State], object]) -> State:
        state = await self.table.until(
            lambda s: condition(s) or s.paused or s.round.phase is Phase.ENDED
        )
        if not condition(state):
            raise UserError("discord-held-up" if state.paused else "table-over")
        return state

    async def join(self, command: Join, portrait: str = "") -> None:
        state = await self.send(command)
        if portrait:
            await self.table.send(Portray(self.person, portrait))
        await self.welcome(state)

    async def welcome(self, state: State, *notes: list[str]) -> None:
        """Show someone who has just sat down their sheet, any notes on it, and a recap."""
        seat, say = state.seats.seat_of(self.person) or "", words_for(self.interaction)
        welcome = [
            say("discord-joined", seat=seat),
            say("discord-how-to-play"),
            say("discord-private-play"),
        ]
        if self.handout:
            try:
                state = await self.send(TakeHandout(self.person, self.handout))
            except UserError as error:  # It went to someone else while the character was written.
                welcome.append(error.words(say.language))
        elif handouts.meant_for(state, seat) and seat in state.world.sheets:
            state = await self.wait_for(lambda now: now.handout_of(seat))
        parts = [] if state.handout_of(seat) else handouts.free(state)
        welcome += [say("discord-pick-a-handout")] * bool(parts)
        told = in_markdown(welcome, sheet(character_view(state, seat), seat), *notes, self.recap())
        options = [(each.id, each.id, each.text) for each in parts]
        picker = menu(Control("handout", self.table.session.id), say("menu-handout"), options)
        await reply(self.interaction, told, **({"view": view_of([], picker)} if parts else {}))

    async def offer_seats(self) -> None:
        if self.seat:
            raise UserError("seat-already-yours", seat=self.seat)
        state, session, say = self.table.state, self.table.session.id, words_for(self.interaction)
        free = free_seats(state, self.person, self.registry.services.clock.now())
        buttons = [
            Button(Control("sit", session, detail=seat), seat, i // 4)
            for i, seat in enumerate(free)
        ]
        buttons.append(
            Button(Control("new", session), say("button-new"), 2, discord.ButtonStyle.primary)
        )
        own = [(name, name, "") for name in await self.registry.roster(self.interaction).names()]
        menus = [menu(Control("mine", session), say("menu-own-character"), own)] if own else []
        for each in menus:
            each.row = 3
        await reply(self.interaction, say("discord-pick-a-seat"), view=view_of(buttons, *menus))

    async def show_sheets(self, wanted: str | None = None) -> None:
        """Show the named sheet, or else one's own, or else (to a spectator) all of them.

        Only one's own sheet includes its secret.
        """
        state = self.table.state if self.seat else self.table.shown
        seen = character_view(state, self.seat) if self.seat else view(state)
        seats = (
            [seat_named(wanted, list(seen.party))]
            if wanted
            else [self.seat]
            if self.seat
            else seen.party
        )
        if not seats:
            raise UserError("seat-not-written")
        bank = self.table.services.bank
        await self.show(*(sheet(seen, seat, thoughts(bank, seen, seat)) for seat in seats))

    async def show_confided(self, first: int, last: int) -> None:
        """Show what the GM told one seat in these entries, if this person plays it."""
        entries, state = await self.table.session.entries(after=first - 1), self.table.state
        kept = [each for each in without_undone(entries) if each.seq <= last]
        told = [
            e for e in lines(kept, catalogue(state.campaign.language), Audience.REFEREE) if e.to
        ]
        if not told:
            raise UserError("stale")
        told_to = (
            e for e in told if not isinstance(e.event, HostWrote) or e.event.reader == self.person
        )
        if not (own := [each for each in told_to if self.seat in each.to]):
            raise UserError("discord-not-for-you", seat=told[0].to[0])
        heading = escaped(words_for(self.interaction)("confided-heading", seat=self.seat or ""))
        texts = (private_text(each, view(state)) for each in own)
        await reply(self.interaction, "\n".join([f"**{heading}**", *texts]))

    def recap(self) -> list[str]:
        return [words_for(self.interaction)("recap-heading"), *recap(view(self.table.shown))]


async def _warn_of_silence(interaction: discord.Interaction) -> None:
    """Add a warning about the bot's missing permissions to the private reply.

    The bot cannot post in the channel, so this is the only way to say why.
    """
    say = words_for(interaction)
    try:
        await check_before_playing(interaction, say)
    except UserError as error:
        interaction.extras["warning"] = f"⚠️ {escaped(error.words(say.language))}"
