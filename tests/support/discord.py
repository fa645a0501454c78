"""The real bot on a simulated Discord server."""

import asyncio
from contextlib import asynccontextmanager

import simcord

from bot.clock import Clock
from bot.discord_app.client import Tablekeep
from bot.errors import Refusal
from bot.settings import Settings
from bot.table.plans import Crew
from tests.support.models import FakeModels
from tests.support.stories import loaded


class SimulatedClock(Clock):
    """simcord waits for the bot to go idle, so it has to be told which waits are meant."""

    env = None

    def now(self):
        return self.env.now().timestamp()

    async def sleep(self, seconds):
        await self.idle(asyncio.sleep(seconds))

    async def idle(self, until):
        return await self.env.external_wait(until, reason="the table waits")


class Server:
    def __init__(self, store, **settings):
        self.store, self.settings = store, Settings(**settings)
        self.clock = SimulatedClock()
        self.models = FakeModels(clock=self.clock)

    def new_bot(self):
        crew = Crew(self.models, self.clock, self.settings.turn_seconds, loaded(6))
        return Tablekeep(self.settings, self.store, crew)

    @asynccontextmanager
    async def running(self):
        env = self.env = self.clock.env = simcord.Env(self.new_bot())
        await env.start()
        try:
            self.guild = env.create_guild()
            self.channel = self.guild.create_text_channel("table")
            self.alice = self.guild.add_member(env.create_user("alice"))
            self.bob = self.guild.add_member(env.create_user("bob"))
            yield self
        finally:
            await env.shutdown()
        assert [e for e in env.errors if not isinstance(e.__cause__, Refusal)] == []

    async def restart(self):
        await self.env.restart_bot(self.new_bot())

    async def slash(self, member, command, channel=None, **options):
        """The bot's private answer."""
        result = await member.slash(channel or self.channel, command, **options)
        assert result.acknowledged
        assert result.ephemeral
        return "\n".join(each.content for each in [result.response, *result.followups])

    def posts(self, channel=None):
        """(author, content) for everything that the whole channel can see."""
        messages = (channel or self.channel).history()
        return [(m.author.name, m.content) for m in messages if not m.flags.ephemeral]

    def said_by(self, name):
        return [content for author, content in self.posts() if author == name]

    def count(self, text, channel=None):
        return sum(content.count(text) for _, content in self.posts(channel))

    async def until(self, text, times=1, channel=None):
        for _ in range(400):
            if self.count(text, channel) >= times:
                return
            await self.env.advance_time(2)
        raise AssertionError(f"{text!r} was never posted in {self.posts(channel)}")

    def writes(self):
        """The bodies of the requests that posted or edited a message."""
        bodies = (
            r.json.get("data", r.json) for r in self.env.http_requests if isinstance(r.json, dict)
        )
        return [body for body in bodies if body.get("content")]
