"""One `serve` process with many tables, on the loopback Discord and a model that takes a second.

usage: python -m benchmarks.load [TABLES] [SECONDS]

Each server has ten tables, where two AI seats roam `open-road` with ten seconds between posts.
People ask for `/sheet` and `/recap` five times a second. Then one more server seats a person, and
another opens all the tables that it can. It needs Linux.
"""

import asyncio
import os
import re
import statistics
import sys
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic

from tests.support.endpoint import Endpoint
from tests.support.rig import Rig, Serve, until
from tests.support.roaming import Forgetful, Roaming

A_SERVER, PACE, SETTLING, OVERLOAD = 10, 10, 50, 100
GREEDY = 200
"""One server opens this many tables, to see whether the others suffer for it."""


def process_figures(pid):
    """CPU seconds, and the most memory that it has held, in MB."""
    ticks = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
    peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK"), int(peak[1]) / 1024


def rounds_in(requests):
    """Counts narrations, which are the GM's posts that have no heading."""
    by_gm = (r for r in requests if r.status == 200 and r.username == "GM")
    return Counter(r.channel_id for r in by_gm if not r.content.startswith("#"))


async def open_table(rig, member, channel, *, patient):
    """Whether it opened."""
    while "is taken just now" in await rig.slash(
        member, channel, "play", campaign="open-road", rounds=999
    ):
        if not patient:
            return False
        await asyncio.sleep(2)
    return True


async def look_in(rig, places):
    rng = Random(0)
    async with asyncio.TaskGroup() as asking:
        while True:
            asking.create_task(rig.slash(*rng.choice(places), rng.choice(["sheet", "recap"])))
            await asyncio.sleep(0.2)


async def play_along(rig, member, channel, waits):
    """Times each action until the GM's answer is in the channel."""
    for number in count():
        await until(
            lambda: any("💭" in m.content for m in rig.backend.messages[channel.id].values())
        )
        began, told = monotonic(), sum(m.author_name == "GM" for m in rig.messages(channel))
        await rig.slash(member, channel, "act", action=f"I ask about barge {number}.")
        await until(lambda n=told: sum(m.author_name == "GM" for m in rig.messages(channel)) > n)
        waits.append(monotonic() - began)
        await asyncio.sleep(20)


async def measure(rig, bot, groups, seconds):
    first, asked, (cpu, _) = len(rig.requests), len(rig.waits), process_figures(bot.process.pid)
    await asyncio.sleep(seconds)
    requests = [each for each in rig.requests[first:] if not each.is_an_answer]
    rounds, waits, (used, peak) = (
        rounds_in(requests),
        rig.waits[asked:],
        process_figures(bot.process.pid),
    )
    for name, places in groups.items():
        played = sum(rounds[channel.id] for _, channel in places)
        pace = f"a round in {seconds * len(places) / played:.1f} s" if played else "no round ended"
        print(f"  {name}: {len(places)} tables, {pace}")
    print(
        f"  {len(requests) / seconds:.1f} requests a second, {(used - cpu) / seconds:.0%} of a core"
    )
    if total := rounds.total():
        milliseconds = (used - cpu) / total * 1000
        print(f"  a round takes {len(requests) / total:.2f} requests and {milliseconds:.0f} ms")
    limited = sum(each.status == 429 for each in requests)
    print(f"  {limited} of {len(requests):,} requests answered 429")
    if waits:
        quick = statistics.mean(each <= 0.3 for each in waits)
        slowest = sorted(waits)[len(waits) * 99 // 100] * 1000
        print(f"  {quick:.1%} of {len(waits):,} commands within 300 ms; 99% in {slowest:.0f} ms")
    print(f"  at most {peak:.0f} MB", flush=True)


async def main(tables, seconds, home, endpoint):
    def server(size):
        member, channels = rig.add_server(size)
        return [(member, channel) for channel in channels]

    endpoint.delay, endpoint.filler, endpoint.requests = 1, Roaming(), Forgetful()
    endpoint.filler.calls = Forgetful()
    ceilings = {"most_tables": GREEDY, "most_server_tokens": 10**10, "most_member_tokens": 10**10}
    async with Rig() as rig:
        usual = [
            place
            for first in range(0, tables, A_SERVER)
            for place in server(min(A_SERVER, tables - first))
        ]
        greedy, (seated,) = server(GREEDY), server(1)
        async with Serve(rig, endpoint, home, pace=PACE, capacity=10**4, **ceilings) as bot:
            for place in usual:
                await open_table(rig, *place, patient=True)
                await asyncio.sleep(0.12)
            await asyncio.sleep(SETTLING)
            looking = asyncio.create_task(look_in(rig, usual))
            print(f"{tables} tables for {seconds} s")
            await measure(rig, bot, {"all": usual}, seconds)

            await open_table(rig, *seated, patient=True)
            await rig.slash(*seated, "join")
            waits = []
            playing = asyncio.create_task(play_along(rig, *seated, waits))
            opened = [
                p
                for p in greedy
                if await asyncio.sleep(0.2, True) and await open_table(rig, *p, patient=False)
            ]
            await asyncio.sleep(SETTLING / 2)
            waits.clear()
            print(f"One server asks for {GREEDY} more, and {GREEDY - len(opened)} are refused")
            await measure(rig, bot, {"the others": usual, "that server": opened}, OVERLOAD)
            if waits:
                print(f"  a person's action is answered in {statistics.median(waits):.1f} s")
            looking.cancel()
            playing.cancel()
            print(*re.findall(r".*(?:WARNING|ERROR).*", bot.log)[:10], sep="\n")


if __name__ == "__main__":
    tables, seconds = map(int, [*sys.argv[1:], *("300", "300")[len(sys.argv) - 1 :]])
    with TemporaryDirectory() as folder, Endpoint() as endpoint:
        asyncio.run(main(tables, seconds, Path(folder, "home"), endpoint))
