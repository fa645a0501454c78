"""Kills `serve` again and again under mixed faults, then holds each channel against its log."""

import asyncio
import re
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from itertools import count
from random import Random

from bot.discord_app.ui.rendering import drafts
from bot.game.session import events as ev
from bot.game.session.fold import fold
from bot.game.session.views import view
from bot.game.world.changes import Gained, Went
from bot.locales import catalogue
from bot.store import sessions
from bot.store.database import open_store
from tests.support.endpoint import Endpoint
from tests.support.rig import Fault, Rig, Serve, until
from tests.support.rig.playing import has_ended
from tests.support.roaming import Roaming

MODEL_FAULTS = [
    (429, "rate_limit"),
    (500, "error"),
    (400, "content_filter"),
    "cut",
    "junk",
    "refusal",
]
DISCORD_FAULTS = [Fault(429), Fault(502), Fault(503), Fault(500, True), Fault(503, True)]
SETTINGS = {"pace": 0.1, "writes_a_minute": 600, "turn_seconds": 3600, "most_member_tokens": 10**9}


async def check_channel(rig, store, channel):
    """Each line of the log stands in the channel once, in order. Gives the log's events."""
    entries = await (await sessions.latest_in(store, channel.id)).entries()
    wanted = drafts(entries, view(fold(entries)))
    # With no webhook the bot signs for the speaker, and an action that is revised is struck out.
    posted = (
        _without_the_card(re.sub(r"\A\*\*[^\n]+\*\*\n|\A-# ~~|~~\Z", "", each.content))
        for each in rig.messages(channel)
    )
    assert " ".join(posted).split() == " ".join(each.content for each in wanted).split()
    events = [(entry.round, entry.event) for entry in entries]
    results = [(number, event) for number, event in events if isinstance(event, ev.Resolved)]
    gains = [c for _, e in results for c in e.changes if isinstance(c, Gained) and c.source]
    assert len({(number, event.seat) for number, event in results}) == len(results)
    assert len({gain.source for gain in gains}) == len(gains)
    # A roll that was ever sent, even in a message since swept away, is a roll that stands.
    told = "\n".join(each.content for each in wanted)
    sent = (_without_the_card(e.content) for e in rig.requests if e.channel_id == channel.id)
    assert all(text in told for text in sent if "🎲" in text)
    return [event for _, event in events]


def _without_the_card(content):
    """A session's closing card is made as its last post goes out, and is in no log."""
    return re.sub(r"\n> .*", "", content) if re.match("### [🏁🌙]", content) else content


async def soak(home, kills, seed):
    rng, acknowledged, tally = Random(seed), [], Counter()
    with Endpoint() as endpoint:
        endpoint.filler = Roaming()
        async with Rig(per_channel=(30, 10)) as rig:
            member, channels = rig.add_server(channels=4)
            async with Serve(rig, endpoint, home, **SETTINGS) as bot:
                for channel, name in zip(
                    channels, ("open-road", "open-road", "facility", "toll-bridge"), strict=True
                ):
                    await rig.slash(member, channel, "play", campaign=name, rounds=10_000)
                await rig.slash(member, channels[0], "join")
                _stir(rig, endpoint, rng, tally)
                acting = asyncio.create_task(_act(rig, member, channels[0], acknowledged))
                for _ in range(kills):
                    await _crash(rig, bot, rng)
                acting.cancel()
                rig.weather = endpoint.weather = lambda request: None
                await bot.until_ready()
                for channel in channels:
                    await _end(rig, member, channel)
                assert await bot.stop() == 0
            assert "Traceback" not in bot.log and '  File "' not in bot.log, bot.log
            async with open_store(home) as store:
                await store.check()
                events = [e for each in channels for e in await check_channel(rig, store, each)]
        endpoint.shutdown()
    declared = Counter(event.text for event in events if isinstance(event, ev.Declared))
    assert all(declared[action] == 1 for action in acknowledged)
    assert not any(re.search(r"endpoint's own|half|can't help", event.text) for event in events)
    rounds = sum(isinstance(event, ev.RoundClosed) for event in events)
    journeys = sum(isinstance(c, Went) for event in events for c in getattr(event, "changes", ()))
    return tally + Counter(kills=kills, rounds=rounds, actions=len(acknowledged), journeys=journeys)


async def _end(rig, member, channel):
    reply = await rig.slash(member, channel, "session end")
    with suppress(TimeoutError):
        await until(lambda: has_ended(rig, channel))
    last = [each.content for each in rig.messages(channel)[-3:]]
    assert has_ended(rig, channel), (reply, last)


def _stir(rig, endpoint, rng, tally):
    def sometimes(name, share, faults):
        is_due = rng.random() < share
        tally[name] += is_due
        return rng.choice(faults) if is_due else None

    endpoint.delay, endpoint.retry_after = 0.1, "0.2"
    endpoint.weather = lambda _: sometimes("model faults", 0.12, MODEL_FAULTS)
    rig.weather = lambda r: r.channel_id and sometimes("Discord faults", 0.06, DISCORD_FAULTS)


async def _act(rig, member, channel, acknowledged):
    for number in count():
        action = f"I ask about barge {number}."
        with suppress(TimeoutError):
            if await rig.slash(member, channel, "act", 1, action=action) == catalogue("en")(
                "discord-acted"
            ):
                acknowledged.append(action)
        # One who never read the channel would run ever further ahead of it.
        await until(lambda: all(rig.count(channel, each) for each in acknowledged[-3:-2]), None)
        await asyncio.sleep(1)


async def _crash(rig, bot, rng):
    """Mostly in play, and sometimes while it is still taking its tables up."""
    identifies = rig.gateway.identifies
    await asyncio.sleep(rng.uniform(0, 1))
    if rng.random() < 0.2:
        await rig.gateway.drop()
    await bot.kill()
    with closing(sqlite3.connect(bot.home / "tablekeep.db")) as db, db:
        db.execute("DELETE FROM logins")  # The brake on crash loops would make this take days.
    await bot.start()
    await until(lambda: rig.gateway.identifies > identifies)
    if rng.random() < 0.85:
        await bot.until_ready()
        await asyncio.sleep(rng.uniform(0, 3))
