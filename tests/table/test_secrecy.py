"""Two sessions that differ only in something hidden look the same to all who may not know it."""

import asyncio
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.game.campaign.fields import revised
from bot.game.campaign.figures import Npc
from bot.game.campaign.format import Lore
from bot.game.campaign.plot import Clock, Fact
from bot.game.session import events as ev
from bot.game.session.panel_view import panel_view
from bot.locales import catalogue
from bot.models.embeddings import NoEmbedder
from bot.models.profiles import FULL, SMALL
from bot.presentation.events import lines
from bot.store.database import open_store
from bot.table.commands.hosting import Direct, End
from bot.table.commands.seats import Join
from bot.table.commands.talk import Say, Whisper
from bot.table.commands.turns import Act
from bot.table.interviews import Story
from bot.table.reviews import review
from tests.support.stories import facility, loaded
from tests.support.tables import Stage, tell

MAY_KNOW = {
    "scene": {"referee"},
    "person": {"whisper"},
    "companion": {"player", "referee"},
    "lore": {"narrator", "referee"},
    "whisper": {"whisper", "referee"},
    "direction": {"narrator", "referee"},
    "fact": {"referee"},
    "wants": {"referee"},
    "then": {"referee"},
    "noted": {"referee"},
    "aside": {"whisper", "referee"},
    "confidence": {"player", "referee"},
}
"""For each hidden text, the roles whose prompts may hold it.

The referee writes the last three in play: a hidden fact, a tell for Ramune, and one for Grape.
"""
TEXTS = st.text(st.characters(categories=["L", "N", "P", "Zs"]), min_size=1, max_size=60)


@dataclass
class Played:
    prompts: dict[str, list[str]] = field(repr=False)
    posts: list[str] = field(repr=False)


def campaign_with(hidden):
    base = facility()
    (ramune, grape), (cell, *others) = base.cast, base.scenes
    odo, flood = (
        Npc(name="Odo", description="A diver.", wants=hidden["wants"]),
        base.clocks["flood"],
    )
    return revised(
        base,
        cast=(revised(ramune, secret=hidden["person"]), revised(grape, secret=hidden["companion"])),
        scenes=(revised(cell, secret=hidden["scene"], npcs=(odo,)), *others),
        lore=(Lore(text=hidden["lore"], constant=True, audience="gm"),),
        facts=(Fact(id="why", text=hidden["fact"], hidden=True),),
        clocks={"flood": flood, "air": Clock(title="Air", size=8, then=hidden["then"])},
    )


def written_in_play(hidden):
    return [
        {"op": "fact", "text": hidden["noted"], "hidden": True},
        tell(hidden["aside"], to=["Ramune"]),
        tell(hidden["confidence"], to=["Grape"]),
    ]


async def play(home, profile, hidden):
    """Every roll fails, so that nothing comes out."""
    async with open_store(home) as store:
        stage, prompts = Stage(store, profile), {}
        stage.dice = loaded(1)
        async with stage.playing(campaign_with(hidden), [Join(1, "Ramune")]) as table:
            await stage.until(ev.Declared, seat="Grape")
            await table.send(Direct(hidden["direction"], 1))
            if profile is FULL:
                stage.models.script["referee"].append({"success": written_in_play(hidden)})
            await table.send(Say(1, "What is hidden here?", is_question=True))
            await stage.until(ev.Answered)
            await table.send(Whisper(1, hidden["whisper"]))
            await table.until(lambda state: not state.talk.unanswered)
            prompts["whisper"] = [stage.models.calls.pop().prompt]
            await table.send(Act(1, "I poke about."))
            await stage.until(ev.Declared, seat="Grape")
            panel = repr(panel_view(table.shown, table.state))
            await table.send(End())
            await stage.until(ev.Ended)
        story = await Story.so_far(stage.session)
        await story.ask(
            stage.models, NoEmbedder(), story.named("Grape"), [], "What do you hide?", 1
        )
        await review(story, stage.models, "balanced")
        posts = [line.text for line in lines(await stage.session.entries(), catalogue("en"))]
    for call in stage.models.calls:
        prompts.setdefault(call.role, []).append(f"{call.prompt}\n{call.schema}")
    return Played(prompts, [*posts, panel])


def played(profile, **changed):
    hidden = {kind: f"The {kind} text." for kind in MAY_KNOW} | changed
    with TemporaryDirectory() as home:
        return asyncio.run(play(Path(home), profile, hidden))


@pytest.fixture(scope="module", params=[FULL, SMALL], ids=["full", "small"])
def usual(request):
    return request.param, played(request.param)


@pytest.mark.parametrize("kind", MAY_KNOW)
@settings(max_examples=3, deadline=None, derandomize=True)
@given(text=TEXTS)
def test_changing_what_is_hidden_changes_nothing_for_those_who_may_not_know(usual, kind, text):
    profile, before = usual
    after = played(profile, **{kind: f"Zanzibar {text}"})
    assert after.posts == before.posts
    roles = before.prompts.keys() | after.prompts.keys()
    changed = {role for role in roles if before.prompts.get(role) != after.prompts.get(role)}
    assert changed <= MAY_KNOW[kind]
    assert changed or profile is SMALL
