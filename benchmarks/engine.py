"""The engine's own CPU time and memory as a session grows, and how soon a long one resumes.

usage: python -m benchmarks.engine [ROUNDS]

A real table roams `open-road` with two AI seats, the `full` profile and a real database. The party
trades, learns facts, meets new people and finds new places. The model is a script in this process,
so no time goes on HTTP or LangChain, and each embedding is 768 random numbers. It needs Linux.
"""

import asyncio
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import numpy as np

from bot.clock import Clock
from bot.game.campaign.fields import revised
from bot.game.campaign.format import MAX_ROUNDS
from bot.library.campaigns import bundled
from bot.models.profiles import FULL
from bot.store import sessions
from bot.store.database import open_store
from bot.table.opening import opening
from bot.table.plans import Services
from bot.table.table import running
from tests.support.models import FakeModels
from tests.support.roaming import Forgetful, Roaming

WINDOW = 100
REPORTED = (120, 500, 1_100, 2_000, 4_000, 7_000)


class Models(Roaming, FakeModels):
    def __init__(self):
        super().__init__()
        self.calls = Forgetful()


class RandomEmbedder:
    name, is_available, _rng = "random", True, np.random.default_rng(0)

    async def embed(self, texts):
        vectors = self._rng.standard_normal((len(texts), 768), np.float32)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def services():
    return Services(Models(), Clock(), embedder=RandomEmbedder())


def megabytes():
    return int(re.search(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


async def read_until(table, number):
    while table.state.round.number < number:
        await table.acknowledge((await table.news())[-1].seq)


async def play(home, rounds):
    async with open_store(home) as store:
        opened = opening(bundled("open-road"), FULL, seed=1)
        opened = opened.model_copy(update={"campaign": revised(opened.campaign, rounds=MAX_ROUNDS)})
        session = await sessions.create(store, opened, 0, 1)
        async with running(session, services()) as table:
            for end in (*(each for each in REPORTED if each + WINDOW <= rounds), rounds):
                await read_until(table, end - WINDOW)
                began = process_time()
                await read_until(table, end)
                took = (process_time() - began) / WINDOW * 1000
                world = table.state.world
                print(
                    f"round {end:6,}: {took:5.1f} ms of CPU a round, {megabytes():4.0f} MB, "
                    f"{len(world.places):,} places, {len(world.people):,} people, "
                    f"{len(world.facts):,} facts, {len(table.bank.stream.memories):,} memories",
                    flush=True,
                )


async def resume(home):
    began = perf_counter()
    async with open_store(home) as store:
        session = await sessions.find(store, None)
        async with running(session, services()) as table:
            await read_until(table, table.state.round.number + 1)
            print(f"from opening the database to a new round: {perf_counter() - began:.2f} s")
            await table.bank.whole()
            print(f"to all its memories being read: {perf_counter() - began:.1f} s")
            print(f"memory then: {megabytes():.0f} MB")


if __name__ == "__main__":
    wanted = sys.argv[1] if sys.argv[1:] else str(MAX_ROUNDS - 10)
    if not wanted.isdecimal():
        sys.exit(asyncio.run(resume(Path(wanted))))
    with TemporaryDirectory() as folder:
        asyncio.run(play(Path(folder), int(wanted)))
        subprocess.run([sys.executable, "-m", "benchmarks.engine", folder], check=True)
