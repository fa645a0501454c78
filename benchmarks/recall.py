"""How many planted facts reach the narrator's prompt, 500 rounds of other play later.

usage: python benchmarks/recall.py [held_out|tuning] [full|small]

A real table plays `open-road` with a person seated. The facts are that person's actions, spread
over the first 400 rounds, and the questions follow round 500. The rest comes from the templates in
`recall_data/`. The chat model is scripted: it scores every memory the same, and its summaries and
insights hold no fact, so only retrieval can bring one back. The embedding model is the real one.
"""

import asyncio
import statistics
import sys
import time
import tomllib
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
import regex

from bot.cli.model_setup import embedding, ready_embeddings
from bot.clock import Clock
from bot.game.campaign.fields import revised
from bot.game.session import events as ev
from bot.library.campaigns import bundled
from bot.locales import LANGUAGES, catalogue
from bot.locales.korean import with_particle
from bot.memory.observations import GM
from bot.models.embeddings import NoEmbedder
from bot.models.interface import RULED_OUT
from bot.models.profiles import PROFILES
from bot.settings import Settings
from bot.store import sessions
from bot.store.database import open_store
from bot.table.commands.seats import Join
from bot.table.commands.turns import Act
from bot.table.opening import opening
from bot.table.plans import Services
from bot.table.table import running

ROUNDS, PLANTED_BY, MANY = 500, 400, 10_000
PARTICLES = {
    "와/과": "과/와",
    "를/을": "을/를",
    "가/이": "이/가",
    "는/은": "은/는",
    "로/으로": "으로/로",
}


class Scripted:
    def __init__(self, language, profile):
        self.data = tomllib.loads(
            (Path(__file__).parent / "recall_data" / f"{language}.toml").read_text("utf-8")
        )
        self.say, self.profile, self.last_prompt = catalogue(language), profile, ""
        self._rngs = {}

    def line(self, kind, who):
        """Each role draws from its own sequence, so that every run tells the same story."""
        rng, slots = self._rngs.setdefault(who, Random(who)), self.data["slots"]
        text = regex.sub(
            r"\{(\w+)\}", lambda slot: rng.choice(slots[slot[1]]), rng.choice(self.data[kind])
        )
        text = regex.sub(
            r"(\w)\((\w+/\w+)\)",
            lambda m: with_particle(m[1], *PARTICLES.get(m[2], m[2]).split("/")),
            text,
        )
        return text[0].upper() + text[1:]

    async def fill(self, role, prompt, form):
        wanted = {"match": "routine", "gain": "nothing", "approach": self.say("approach-talk")}

        def answer(key, field):
            if "enum" in field:
                return wanted.get(
                    key, "5" if form.schema_name == "importance" else field["enum"][0]
                )
            return (
                self.line("actions" if role == "player" else "narration", form.schema_name)
                if key != "says"
                else ""
            )

        fields = form.json_schema(bounded=False)["properties"]
        return form.model_validate({key: answer(key, field) for key, field in fields.items()})

    async def weigh(self, role, prompt, name, options):
        return {option: 0 if option in ("fair", "do", "no") else RULED_OUT for option in options}

    async def read_ahead(self, role, prompt):
        pass

    async def stream(self, role, prompt):
        self.last_prompt = prompt.within(self.profile.prompt_tokens).user
        yield self.say.prose(self.line("narration", role) for _ in range(4))


class Remembering:
    """Embeds each text once."""

    def __init__(self, embedder):
        self._embedder, self._known = embedder, {}
        self.name, self.is_available = embedder.name, True

    async def embed(self, texts):
        if new := [text for text in texts if text not in self._known]:
            self._known.update(zip(new, await self._embedder.embed(new), strict=True))
        return np.array([self._known[text] for text in texts])


async def play(store, language, profile, part, embedder):
    """The share of facts recalled, and the share that recency alone would give."""
    models = Scripted(language, profile)
    pairs = models.data[part]
    actions = [models.line("actions", "person") for _ in range(ROUNDS)]
    for at, pair in zip(Random(0).sample(range(PLANTED_BY), len(pairs)), pairs, strict=True):
        actions[at] = pair["fact"]
    campaign = revised(bundled("open-road"), language=language, rounds=ROUNDS + len(pairs) + 9)
    session = await sessions.create(store, opening(campaign, profile, seed=1), 0, 1)
    found = latest = 0
    async with running(
        session, Services(models, Clock(), embedder=embedder), [Join(1, "Mira")]
    ) as table:

        async def act(text):
            number = (
                await table.until(lambda state: state.round.turn("Mira").awaited)
            ).round.number
            await table.bank.embed_waiting()
            await table.send(Act(1, text))
            await table.until(lambda state: state.round.number > number)

        for action in actions:
            await act(action)
        for pair in pairs:
            newest = [
                m.text
                for m in table.bank.stream.memories
                if m.seq < table.state.story.recent[0].seq
            ]
            latest += any(pair["fact"] in text for text in newest[-profile.memories :])
            await act(pair["question"])
            found += pair["fact"].replace('"', '\\"') in models.last_prompt
        return found / len(pairs), latest / len(pairs), table.bank, models


async def milliseconds(bank, models, part):
    """One retrieval among 10,000 memories (the story's own, repeated), its query embedded."""
    seq, texts = 10**6, cycle([memory.gist for memory in bank.stream.memories])
    while len(bank.stream.memories) < MANY:
        told = ev.Talked(seat="Bram", person=1, is_question=False, at=0, text=next(texts))
        bank.feed([ev.Entry(seq := seq + 1, ROUNDS, told)])
    await bank.embed_waiting()
    times = []
    for query in await bank.queries([pair["question"] for pair in models.data[part]]):
        started = time.perf_counter()
        bank.recall(GM, [query], models.profile.memories)
        times.append((time.perf_counter() - started) * 1000)
    return statistics.median(times), max(times)


async def main(part, profile, endpoint, settings):
    print("language  facts  words+embeddings  words  recency  ms at 10,000 (median, slowest)")
    async with open_store(settings.home) as store, embedding(endpoint, settings) as embedder:
        for language in LANGUAGES:
            words, *_ = await play(store, language, profile, part, NoEmbedder())
            both, recency, bank, models = await play(
                store, language, profile, part, Remembering(embedder)
            )
            median, slowest = await milliseconds(bank, models, part)
            count = len(models.data[part])
            shares = f"{both:16.0%}  {words:5.0%}  {recency:7.0%}"
            print(f"{language:8}  {count:5}  {shares}  {median:.1f}, {slowest:.1f}", flush=True)


if __name__ == "__main__":
    part, profile = [*sys.argv[1:], *["held_out", "full"][len(sys.argv) - 1 :]]
    with TemporaryDirectory() as home:
        settings = Settings(home=home, embeddings="local")
        with ready_embeddings(settings, catalogue("en")) as endpoint:
            if endpoint is None:
                sys.exit(1)
            asyncio.run(main(part, PROFILES[profile], endpoint, settings))
