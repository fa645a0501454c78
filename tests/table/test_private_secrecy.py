"""Two sessions that differ only in private play look the same from outside it, at every stage."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from bot.exports.html import replay
from bot.exports.jsonl import jsonl
from bot.exports.markdown import markdown
from bot.game.audience import Audience
from bot.game.campaign.fields import revised
from bot.game.campaign.scenario import Handout
from bot.game.session import events as ev
from bot.game.session.panel_view import panel_view
from bot.game.session.views import character_view, view
from bot.game.session.views.chart import chart
from bot.game.session.views.journal import journal
from bot.locales import catalogue
from bot.models.embeddings import NoEmbedder
from bot.models.profiles import FULL
from bot.presentation.events import lines
from bot.presentation.journal import journal_lines
from bot.presentation.sheets import recap, sheet
from bot.store import erasure, sessions
from bot.store.database import open_store
from bot.table.commands.hosting import End, Rewind
from bot.table.commands.private import TellPlayer
from bot.table.commands.seats import Join
from bot.table.commands.turns import Act
from bot.table.interviews import Story
from bot.table.opening import opening
from bot.table.retelling import closing_card, missed
from tests.support.scenario import silent_bell
from tests.support.stories import loaded
from tests.support.tables import Stage, tell

GUILD, USERS = 7, {"Ada": 70, "Ben": 71}
MAY_KNOW = {
    "handout": {"Ada", "referee"},
    "item": {"Ada", "referee", "private narrator"},
    "companions handout": {"player", "referee"},
    "action": {"Ada", "referee", "private narrator"},
    "finding": {"Ada", "referee", "private narrator"},
    "loot": {"Ada", "referee", "private narrator"},
    "note": {"Ada"},
}
"""For each text of private play, those for whom it may change anything. Ada's player holds HO1,
Ben's holds HO2, and Cy is an AI with HO3."""
TEXTS = st.text(st.characters(categories=["L", "N", "P", "Zs"]), min_size=1, max_size=30)


def campaign_with(hidden):
    handouts = (
        Handout(id="HO1", text="A surveyor.", secret=hidden["handout"], items=(hidden["item"],)),
        Handout(id="HO2", text="A pilgrim.", secret="A spy."),
        Handout(id="HO3", text="A carter.", secret=hidden["companions handout"]),
    )
    return revised(silent_bell(handouts=("HO1", "HO2", "HO3")), handouts=handouts)


def rulings(hidden):
    """Ada searches in secret, and Ben makes a blind roll that tells him the same either way."""
    found = [tell(hidden["finding"]), {"op": "item", "name": hidden["loot"], "to": "Ada"}]
    reading = [tell("She seems calm.")]
    blind = {"skill": "Psychology", "blind": True}
    noted = {"op": "fact", "text": "The reading was right.", "hidden": True}
    return [
        {"who": "Ada", "success": found},
        {"who": "Ben", "check": blind, "success": [*reading, noted], "failure": reading},
    ]


async def look(stage, seen):
    """Note what `/sheet`, `/journal`, `/recap`, the posts and the exports give to each reader."""
    story, say = await Story.so_far(stage.session), catalogue("en")
    state, entries = story.state, story.entries
    for seat in USERS:
        viewer, own = state.seats.viewer(seat), character_view(state, seat)
        sheets = [sheet(own, each) for each in state.world.sheets]
        posts = [line.text for line in lines(entries, say, viewer)]
        seen[seat].append(
            (sheets, journal_lines(journal(state, viewer)), chart(state, seat), posts)
        )
    seen["log"].append([line.text for line in lines(entries, say, Audience.REFEREE)])
    table = view(state)
    seen["table"] += [
        [sheet(table, each) for each in state.world.sheets],
        journal_lines(journal(state)),
        recap(table),
        repr(panel_view(state, state)),
        [jsonl(entries), markdown(entries), replay([entries], "replay")],
        chart(state),
        await missed([stage.session], 99, state, stage.table.services),
        await closing_card(state, entries, stage.table.services),
    ]
    for name in ("Ada", "Cy", "Widow Tansy"):
        await story.ask(stage.models, NoEmbedder(), story.named(name), [], "What do you hide?", 2)
        seen["table"].append(stage.models.calls.pop().prompt)


async def play_a_round(stage, hidden, seen):
    state = await stage.table.until(
        lambda s: s.round.turn("Ben").awaited and s.round.turn("Cy").taken
    )
    stage.models.script["referee"].extend(rulings(hidden))
    await stage.table.send(Act(1, hidden["action"], is_secret=True))
    await stage.table.until(lambda now: now.round.turn("Ada").ruling)
    await stage.table.send(Act(2, "I watch the widow."))
    await stage.until(ev.RoundOpened, number=state.round.number + 1)
    await stage.until(ev.Declared, seat="Cy")
    await look(stage, seen)


async def play(home, hidden, face):
    async with open_store(home) as store:
        stage, seen = Stage(store, FULL), {"Ada": [], "Ben": [], "table": [], "log": []}
        stage.dice, opened = loaded(face), opening(campaign_with(hidden), FULL, seed=1)
        channel = sessions.Channel(GUILD, 1, 0)
        stage.session = await sessions.create(store, opened, 0, channel=channel, host_id=70)
        seats = [Join(await stage.session.person(user), seat) for seat, user in USERS.items()]
        async with stage.playing(first=seats) as table:
            await stage.until(ev.Declared, seat="Cy")
            await table.send(TellPlayer(1, "Ada", hidden["note"]))
            await play_a_round(stage, hidden, seen)
            await table.send(Rewind("undo"))
            await stage.until(ev.Declared, seat="Cy")
            await look(stage, seen)
            await play_a_round(stage, hidden, seen)
        async with stage.playing() as table:
            await look(stage, seen)
            await table.send(End())
            await stage.until(ev.Ended)
        await look(stage, seen)
        await erasure.erase(store, GUILD, USERS["Ada"], [stage.session.id], "2030-01-01")
        await look(stage, seen)
    for call in stage.models.calls:
        is_private = call.role == "narrator" and hidden["action"] in call.prompt
        seen.setdefault("private narrator" if is_private else call.role, []).append(call.prompt)
    return seen


def played(face=1, **changed):
    hidden = {kind: f"The {kind} text" for kind in MAY_KNOW} | changed
    with TemporaryDirectory() as home:
        return asyncio.run(play(Path(home), hidden, face))


@pytest.fixture(scope="module")
def changes():
    """Play a session that differs from the usual one, and name those for whom it did."""
    before = played()

    def changes(**changed):
        after = played(**changed)
        return {who for who in {*before, *after} if before.get(who) != after.get(who)}

    return changes


@pytest.mark.parametrize("kind", MAY_KNOW)
@settings(max_examples=2, deadline=None, derandomize=True, phases=[Phase.generate])
@given(text=TEXTS)
def test_changing_what_is_private_changes_nothing_for_the_others(changes, kind, text):
    assert set() < changes(**{kind: f"Zanzibar {text}"}) <= {"log", *MAY_KNOW[kind]}


def test_how_a_blind_roll_falls_shows_in_the_log_alone(changes):
    assert changes(face=90) == {"log"}
