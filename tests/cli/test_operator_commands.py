import asyncio
import json
import os
import shutil
import stat
from datetime import datetime
from pathlib import Path

import pytest

from bot.meetings.meeting import Meeting
from bot.store import deletion, sessions, usage
from bot.store.database import open_store
from bot.store.guild_campaigns import GuildCampaigns
from bot.store.guild_settings import Guilds
from bot.store.meetings import Meetings
from tests.support.stories import FIXTURES

FORMAT_1, ITS_SERVER = FIXTURES / "format-1.db", 4242


def in_store(question):
    async def ask():
        async with open_store(Path("home")) as store:
            return await question(store)

    return asyncio.run(ask())


def test_a_database_of_format_1_opens_whole(tablekeep, play):
    Path("home").mkdir()
    shutil.copy(FORMAT_1, "home/tablekeep.db")
    for number, said in json.loads((FIXTURES / "format-1.json").read_text("utf-8")).items():
        events = tablekeep("export", number).events()
        assert [[each["seq"], each["kind"], each["speaker"]] for each in events] == said["lines"]
        assert all(any(text in each["text"] for each in events) for text in said["texts"])

    async def kept(store):
        shelf = GuildCampaigns(store, ITS_SERVER)
        return (
            (await Guilds(store).settings(ITS_SERVER)).house.lines,
            (await shelf.saved((await shelf.named("facility")).id)).title,
            len(await usage.grouped(store, ITS_SERVER, "", "day")),
        )

    assert in_store(kept) == (("spiders",), "The Sealed Facility", 1)
    assert play("--resume", "--jsonl").events("ending")


def test_a_backup_is_restored_and_what_it_replaces_is_kept(tablekeep, play):
    first = play("--rounds", 1, "--jsonl").out
    assert tablekeep("backup", "copy.db").status == 0
    assert "already exists" in tablekeep("backup", "copy.db").err
    play("--rounds", 2)
    assert "replaced-1.db" in tablekeep("restore", "copy.db").out
    assert tablekeep("export").out == first
    tablekeep("restore", "home/replaced-1.db")
    assert tablekeep("export", 2).status == 0


@pytest.mark.parametrize(
    "spoil", [lambda b: b[: len(b) // 2], lambda b: b"", lambda b: b"no" * 999]
)
def test_a_damaged_backup_changes_nothing(tablekeep, play, spoil):
    played = play("--rounds", 1, "--jsonl").out
    Path("bad.db").write_bytes(spoil(FORMAT_1.read_bytes()))
    refused = tablekeep("restore", "bad.db")
    assert (refused.status, "bad.db" in refused.err) == (2, True)
    assert tablekeep("export").out == played


def test_nothing_is_restored_under_a_running_bot(tablekeep):
    refused = in_store(lambda _: asyncio.to_thread(tablekeep, "restore", FORMAT_1))
    assert "Stop it first" in refused.err


def test_one_server_joins_a_hosts_own_and_can_be_purged(tablekeep, play):
    own = play("--rounds", 1, "--jsonl").out
    assert "nothing of server 7" in tablekeep("restore", FORMAT_1, "--server", 7).err
    assert tablekeep("restore", FORMAT_1, "--server", ITS_SERVER).status == 0
    assert "already has data" in tablekeep("restore", FORMAT_1, "--server", ITS_SERVER).err
    ((moved, _),) = in_store(
        lambda store: sessions.titled_in(store, ITS_SERVER, 9, may_be_running=False)
    )
    assert tablekeep("export", moved.id).events("ending")
    assert tablekeep("purge", ITS_SERVER, "--yes").status == 0
    assert (in_store(deletion.known), tablekeep("export").out) == (set(), own)


def test_a_restored_servers_schedule_goes_on_from_its_own_session(tablekeep):
    assert tablekeep("restore", FORMAT_1).status == 0

    async def own_session(store):
        return (await sessions.titled_in(store, ITS_SERVER, 1, may_be_running=False))[0][0].id

    before = in_store(own_session)
    where = {"guild_id": ITS_SERVER, "channel_id": 1, "host_id": 1, "card_id": 5}
    when = {"zone": "UTC", "first": datetime(2030, 1, 1), "starts_at": 0, "is_confirmed": True}
    meeting = Meeting(title="Night", language="en", session_id=before, **where, **when)
    in_store(lambda store: Meetings(store).draft(meeting))
    assert tablekeep("backup", "copy.db").status == 0
    assert tablekeep("purge", ITS_SERVER, "--yes").status == 0
    assert tablekeep("restore", "copy.db", "--server", ITS_SERVER).status == 0
    (restored,) = in_store(lambda store: Meetings(store).confirmed(ITS_SERVER))
    assert restored.session_id == in_store(own_session) != before and not restored.card_id


@pytest.mark.skipif(os.name != "posix", reason="Windows has no modes")
def test_what_is_stored_is_private_to_its_owner(tablekeep, play):
    Path("home").mkdir(mode=0o755)
    play("--rounds", 1)
    tablekeep("backup", "copy.db")
    modes = [
        stat.S_IMODE(Path(each).stat().st_mode) for each in ("home", "home/tablekeep.db", "copy.db")
    ]
    assert modes == [0o700, 0o600, 0o600]


def test_a_shard_has_to_be_one_of_the_count(tablekeep):
    assert "greater than 2" in tablekeep("serve", "--shard-id", 2, "--shard-count", 2).err


@pytest.mark.parametrize("asked", [False, True])
def test_prompts_go_to_langsmith_only_when_asked_for(play, endpoint, monkeypatch, asked):
    from langsmith import configure, utils

    monkeypatch.setenv("LANGSMITH_TRACING", "true")
    monkeypatch.setenv("TABLEKEEP_TRACING", str(asked))
    monkeypatch.setenv("LANGSMITH_ENDPOINT", endpoint.url)
    utils.get_env_var.cache_clear()
    run = play("--rounds", 1)
    assert ("LANGSMITH_API_KEY" in run.err) == asked
    assert asked or not utils.tracing_is_enabled()
    configure(enabled=False)
