"""Schedules sessions on the simulated server, in New York, five days before the clocks change."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.discord_app.runtime.scheduler import MAX_SLEEP_SECONDS
from tests.support.discord import labels

ZONE = "America/New_York"


def at(day, hour, minute=0, month=3):
    return int(datetime(2027, month, day, hour, minute, tzinfo=ZoneInfo(ZONE)).timestamp())


def jump_to(server, time):
    server.clock.ahead += time - server.clock.now()


async def on_a_tuesday(server):
    """Set the clock and the server's zone, and return an admin."""
    jump_to(server, at(9, 15))
    admin = server.add_admin()
    await server.slash(admin, "config timezone", zone="new york")
    return admin


async def wait_until(server, time):
    """Skip to shortly before a time, and live through the rest."""
    jump_to(server, max(time - MAX_SLEEP_SECONDS - 5, server.clock.now()))
    while (left := time + 10 - server.clock.now()) > 0:
        await server.wait(min(left, 120))


async def outage_until(server, time):
    await server.env.bot.scheduler.stop()
    jump_to(server, time)
    await server.restart()
    await server.wait(10)


async def schedule(server, member, when, channel=None, **options):
    asked = await member.slash(channel or server.channel, "schedule", when=when, **options)
    await member.click(asked.response, label="Schedule it")
    await server.wait(2)
    return asked.response.content


def card(server, channel=None):
    cards = [each for each in server.messages(channel) if "Call it off" in labels(each)]
    assert len(cards) <= 1
    return cards[0] if cards else None


async def answer_card(server, member, label):
    return await member.click(card(server), label=label)


def pings(server):
    """The users whom each message that pinged anyone pinged."""
    users = (each.get("allowed_mentions", {}).get("users") for each in server.writes())
    return [[int(user) for user in each] for each in users if each]


def events(server):
    return list(server.env.backend.guilds[server.guild.id].scheduled_events.values())


def has_table(server):
    return server.env.bot.registry.has_table(server.channel.id)
