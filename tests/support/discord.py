"""The real bot on a simulated Discord server."""

import asyncio
from contextlib import asynccontextmanager

import discord
import simcord

from bot.clock import Clock
from bot.discord_app.client import Tablekeep
from bot.errors import UserError
from bot.models.profiles import FULL
from bot.settings import Settings
from bot.store.guild_campaigns import GuildCampaigns
from bot.table.plans import Services
from bot.table.timing import Timing
from tests.support.models import FakeModels
from tests.support.stories import facility


class SimulatedClock(Clock):
    """simcord waits for the bot to go idle, so it has to be told which waits are meant."""

    env, ahead = None, 0.0

    def now(self):
        return self.env.now().timestamp() + self.ahead

    async def sleep(self, seconds):
        await self.idle(asyncio.sleep(seconds))

    async def idle(self, until):
        return await self.env.external_wait(until, reason="the table waits")


class Env(simcord.Env):
    """simcord looks for an idle bot every 50 ms of real time, and most of a test is that wait."""

    async def _settle_internal(self, **options):
        await super()._settle_internal(**options | {"idle": 0.001})


class Server:
    def __init__(self, store, profile=FULL, **settings):
        self.store, self.settings = store, Settings(**settings)
        self.face = 6
        self.dice = lambda *_: lambda _: self.face
        self.clock, self.painter = SimulatedClock(), None
        self.models = FakeModels(profile=profile, clock=self.clock)

    def new_bot(self):
        timing = Timing(self.settings.turn_seconds, self.settings.idle_rounds)
        services = Services(
            self.models, self.clock, timing, lambda *whose: self.dice(*whose), painter=self.painter
        )
        return Tablekeep(self.settings, self.store, services)

    @asynccontextmanager
    async def running(self):
        env = self.env = self.clock.env = Env(self.new_bot())
        await env.start()
        try:
            self.guild = env.create_guild()
            self.channel = self.guild.create_text_channel("table")
            self.alice = self.guild.add_member(env.create_user("alice"))
            self.bob = self.guild.add_member(env.create_user("bob"))
            await self.shelve("facility", facility())
            yield self
        finally:
            await env.shutdown()
        assert [e for e in env.errors if not isinstance(e.__cause__, UserError)] == []

    async def shelve(self, name, campaign):
        shelf = GuildCampaigns(self.store, self.guild.id)
        await shelf.save(await shelf.add(name, campaign, limit=99), campaign)

    async def restart(self):
        await self.env.restart_bot(self.new_bot())

    async def slash(self, member, command, channel=None, /, **options):
        return answer(await member.slash(channel or self.channel, command, **options))

    async def play(self, channel=None, **options):
        options = options if "premise" in options else {"campaign": "facility"} | options
        return await self.slash(self.alice, "play", channel, **options)

    async def seat(self, *members, **options):
        """Starts a story, and has these members in its seats when the first round opens."""
        await self.play(lobby=True, **options)
        welcomes = [await self.slash(member, "join") for member in members]
        await self.slash(self.alice, "host skip")
        await self.until_awaited()
        return welcomes[0]

    async def press(self, member, label, message=None):
        return answer(await member.click(message or self.panel(), label=label))

    async def fill_in(self, member, label, text, message=None):
        shown = await member.click(message or self.panel(), label=label)
        return answer(await member.submit_modal(shown, {"text": text}))

    def add_admin(self):
        role = self.guild.create_role("mod", permissions=discord.Permissions(manage_guild=True))
        return self.guild.add_member(self.env.create_user("carol"), roles=[role])

    def messages(self, channel=None):
        return [m for m in (channel or self.channel).history() if not m.flags.ephemeral]

    def panel(self, channel=None):
        panels = [each for each in self.messages(channel) if _is_panel(each)]
        assert len(panels) <= 1
        return panels[0] if panels else None

    def buttons(self):
        return labels(self.panel())

    @property
    def state(self):
        return self.env.bot.registry.table_in(self.channel.id).state

    def posts(self, channel=None):
        """(author, content) for everything but the panel that the whole channel can see."""
        return [(m.author.name, m.content) for m in self.messages(channel) if not _is_panel(m)]

    async def until_panel(self, *texts):
        await self._until(
            lambda: self.panel() and all(t in self.panel().content for t in texts), texts
        )

    async def until_awaited(self, round_number=1):
        """Waits until the panel calls on someone, with the buttons of that round."""

        def is_calling():
            now, panel = self.state.round, self.panel()
            return (
                panel
                and now.number == round_number
                and any(call in panel.content for call in ("⏳", "💭"))
                and any(b.custom_id.endswith(f":{now.opened_seq}:") for b in _buttons(panel))
            )

        await self._until(is_calling, f"a call to act in round {round_number}")

    async def until_state(self, condition):
        await self._until(lambda: condition(self.state), "a state")

    async def until_round(self, number):
        await self._until(lambda: self.state.round.number >= number, f"round {number}")

    def said_by(self, name):
        return [content for author, content in self.posts() if author.removesuffix(" · AI") == name]

    def count(self, text, channel=None):
        return sum(content.count(text) for _, content in self.posts(channel))

    async def until(self, text, times=1, channel=None):
        await self._until(lambda: self.count(text, channel) >= times, text)

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def _until(self, condition, what):
        for _ in range(400):
            if condition():
                return
            await self.wait(2)
        raise AssertionError(f"{what!r} never came: {[m.content for m in self.messages()]}")

    def writes(self):
        """The bodies of the requests that posted or edited a message."""
        bodies = (
            r.json.get("data", r.json) for r in self.env.http_requests if isinstance(r.json, dict)
        )
        return [body for body in bodies if body.get("content")]


def file_of(server, attachment):
    return server.env.backend.cdn.get(attachment.url)


def labels(message):
    return [button.label for button in _buttons(message)]


def _is_panel(message):
    return any(button.custom_id.startswith("tk:join:") for button in _buttons(message))


def _buttons(message):
    return [button for row in message.components for button in row.children]


def answer(result):
    """The bot's answer to an interaction, which has to be private."""
    assert result.acknowledged
    assert result.ephemeral
    return "\n".join(each.content for each in [result.response, *result.followups])
