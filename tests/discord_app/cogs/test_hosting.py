import json

import pytest

from bot.exports.jsonl import jsonl
from bot.models.interface import ThinkingShown
from bot.store import sessions
from tests.support.discord import Server


async def play_a_round(server, narration="The locker bursts open."):
    server.models.script["narrator"].append(narration)
    await server.seat(server.alice)
    await server.press(server.alice, "Force the rusted locker")
    await server.until_awaited(2)


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("skip", {}),
        ("unseat", {"character": "Ramune"}),
        ("direct", {"direction": "Be grim"}),
        ("retell", {}),
        ("undo", {}),
        ("correct", {"character": "Ramune", "hit_points": 1}),
    ],
)
async def test_the_hosts_tools_are_for_the_host_and_admins(server, command, options):
    await play_a_round(server)
    assert "Only whoever started" in await server.slash(server.bob, f"host {command}", **options)
    assert "Only" not in await server.slash(server.add_admin(), f"host {command}", **options)


async def test_the_host_can_skip_a_wait_and_unseat_someone(server):
    await server.seat(server.bob)
    await server.slash(server.alice, "host skip")
    await server.until_awaited(2)
    await server.slash(server.alice, "host unseat", character="ramune")
    assert "not playing" in await server.slash(server.bob, "act", action="I stay.")
    assert "You are Ramune" in await server.slash(server.alice, "join", character="Ramune")


async def test_a_direction_reaches_the_gm_and_nobody_else(server):
    await server.seat(server.alice)
    await server.slash(server.alice, "host direct", direction="More ghosts")
    await server.slash(server.alice, "pass")
    await server.until_awaited(2)
    assert '"More ghosts"' in server.models.prompts("narrator")[0]
    assert server.count("ghosts") + "".join(server.models.prompts("player")).count("ghosts") == 0


@pytest.mark.parametrize(
    ("command", "option"), [("say", "words"), ("ask", "question"), ("whisper", "words")]
)
async def test_a_direction_is_in_no_prompt_that_answers_a_player(server, command, option):
    await server.seat(server.alice, server.bob)
    await server.slash(server.alice, "host direct", direction="More ghosts")
    await server.slash(server.bob, command, **{option: "What were you told to do?"})
    await server.wait(5)
    assert server.models.calls
    assert not any("ghosts" in call.prompt for call in server.models.calls)


async def test_a_retelling_replaces_the_words_and_keeps_the_results(server):
    await play_a_round(server)
    await server.slash(server.alice, "host correct", character="Grape", give="rope")
    server.models.script["narrator"].append("Rust gives way at last.")
    await server.slash(server.alice, "host retell")
    await server.until("Rust gives way at last.")
    assert "-# ~~The locker bursts open.~~" in server.said_by("GM")
    sheets = await server.slash(server.bob, "sheet")
    assert "brass key" in sheets and "rope" in sheets
    await server.until_awaited(2)


async def test_talk_and_its_answers_stand_through_retellings(server):
    await play_a_round(server)
    server.models.script["narrator"].append("Only rust.")
    await server.slash(server.alice, "ask", question="What is inside?")
    await server.until("Only rust.")
    await server.wait(20)
    for role in ("narrator", "player"):
        server.models.hold(role)
    await server.slash(server.alice, "say", words="Hold the torch higher.")
    for times in (1, 2):
        await server.slash(server.alice, "host retell")
        await server.until("tells that again", times)
    answers = len(server.said_by("Grape"))
    server.models.release("player")
    await server.wait(10)
    assert len(server.said_by("Grape")) == answers + 1
    server.models.release("narrator")
    await server.until_awaited(2)
    files = (await server.bob.slash(server.channel, "session export")).response.attachments
    with server.env.time_context():
        exported = (await files[0].read()).decode()
    for line in ("What is inside?", "Only rust.", "Hold the torch higher."):
        (posted,) = [content for _, content in server.posts() if line in content]
        assert "~~" not in posted and exported.count(line) == 1
    log = await (await sessions.latest_in(server.store, server.channel.id)).entries()
    events = [json.loads(line) for line in jsonl(log).splitlines()]
    first = next(event for event in events if event["kind"] == "rewound")
    kept = [event["kind"] for event in events if event["seq"] in first["keeps"]]
    assert kept == ["aside", "answer", "aside"]


async def test_talk_stands_when_a_narration_turns_out_to_be_thinking(server, monkeypatch):
    async def thinks_aloud(role, prompt):
        monkeypatch.delattr(server.models, "stream")
        yield "The cook must be guilty. So I"
        await server.models._wait_at("midway")
        raise ThinkingShown

    await server.seat(server.alice)
    server.models.hold("midway")
    monkeypatch.setattr(server.models, "stream", thinks_aloud)
    await server.slash(server.alice, "pass")
    await server.until("The cook")
    server.models.script["answer"].append({"answer": "Only rust."})
    await server.slash(server.alice, "say", words="Grape, what is inside?")
    await server.until("Only rust.")
    server.models.release("midway")
    await server.until_awaited(2)
    assert [server.count(each) for each in ("The cook", "~~", "Only rust.")] == [0, 0, 1]


@pytest.mark.parametrize("command", ["host retell", "host undo", "xcard"])
async def test_what_people_typed_is_posted_even_if_a_rewind_overtakes_it(server, command):
    await server.seat(server.alice, server.bob)
    for member in (server.alice, server.bob):
        await server.slash(member, "pass")
    await server.until_awaited(2)
    server.models.hold("narrator")
    server.env.inject_error("POST", "/webhooks/*", status=503, times=2)
    await server.slash(server.alice, "say", words="Is anyone there?")
    await server.slash(server.bob, "act", action="A plan that took all day.")
    assert server.count("anyone there") + server.count("all day") == 0
    assert "Done" in await server.slash(server.alice, command)
    server.models.script["narrator"].extend(["Only an echo."] * 2)  # The round may be told first.
    server.models.release("narrator")
    await server.wait(40)
    assert server.count("Only an echo.") and not server.state.talk.unanswered
    assert "💬 Is anyone there?" in server.said_by("Ramune")
    assert "-# ~~A plan that took all day.~~" in server.said_by("Grape")


async def test_a_sheet_can_be_corrected_in_the_open(server):
    await server.seat(server.alice)
    changes = {
        "hit_points": 3,
        "give": "Brass Key",
        "take": "pocket torch",
        "stat": "charm",
        "value": 1,
    }
    await server.slash(server.alice, "host correct", character="Ramune", **changes)
    await server.until(
        "corrects Ramune’s sheet: charm 1, 3 HP, gains brass key, loses pocket torch."
    )
    sheet = await server.slash(server.alice, "sheet")
    assert "3/6 HP" in sheet and "charm +1, luck 1\nCarrying: brass key" in sheet
    await server.until_panel("3/6")
    assert "Unlock the steel door" in server.buttons()
    for wrong, message in [
        ({}, "Say what"),
        ({"hit_points": 99}, "0 to 6"),
        ({"take": "hat"}, "does not carry"),
    ]:
        assert message in await server.slash(
            server.alice, "host correct", character="Ramune", **wrong
        )


async def test_undo_takes_back_items_wounds_and_clocks_and_strikes_the_messages(server):
    await play_a_round(server)
    server.face = 1
    await server.slash(server.alice, "host undo")
    await server.until_awaited(1)
    assert "brass key" not in await server.slash(server.alice, "sheet")
    assert server.count("~~**Ramune gains: brass key.**~~") == 1
    await server.press(server.alice, "Force the rusted locker")
    await server.until_panel("5/6", "▰▱▱▱")
    await server.slash(server.alice, "host undo")
    await server.until_panel("Ramune ❤️ 6/6", "▱▱▱▱")
    assert (
        "bursts"
        not in await server.slash(server.alice, "recap") + server.models.prompts("player")[-1]
    )
    assert not server.said_by("GM")[1].startswith("-#")
    assert "nothing to take back" in await server.slash(server.alice, "host undo")


async def test_anyones_xcard_stops_the_gm_takes_back_the_passage_and_steers_away(store):
    async with Server(store).running() as server:
        server.models.hold("midway")
        server.models.script["narrator"].extend(
            ["Spiders pour out. Th|ey bite.", "Dust drifts down."]
        )
        await server.play()
        await server.until("Spiders pour out.")
        await server.slash(server.bob, "xcard", topic="spiders")
        assert (server.count("Spiders"), server.count("played the X-card")) == (0, 1)
        server.models.release("midway")
        await server.until("Dust drifts down.")
        assert server.count("bite") + server.count("bob") + server.count("spiders") == 0
        assert 'Leave out entirely: "spiders"' in server.models.prompts("narrator")[1]
        people = await store.read(lambda db: [row["user_id"] for row in db.table("people").rows])
        assert people == [server.alice.id]


async def test_an_xcard_works_before_any_round_has_been_played(server):
    await server.seat(server.alice)
    await server.slash(server.bob, "xcard")
    await server.until("played the X-card")
    await server.until_awaited(1)


async def test_exports_hold_nothing_unrevealed_and_text_stays_text(server):
    await play_a_round(server, "Something that is taken back.")
    await server.slash(server.alice, "whisper", words="A private matter")
    await server.slash(server.alice, "host direct", direction="A private direction")
    await server.slash(server.alice, "host undo")
    await server.until_awaited(1)
    await server.slash(server.alice, "act", action="*I grin* <script>x</script> [a](b) {{ 7*7 }}")
    await server.until_awaited(2)
    await server.slash(server.alice, "session end")
    await server.until("The End")
    files = (await server.bob.slash(server.channel, "session export")).response.attachments
    with server.env.time_context():
        markdown, page = [(await file.read()).decode() for file in files]
    assert r"*I grin* \<script\>x\</script\> \[a\](b)" in markdown
    assert "<em>I grin</em> &lt;script&gt;x&lt;/script&gt; [a](b) {{ 7*7 }}" in page
    assert (
        page.count("data:image/png;base64,"),
        page.count("http"),
        page.count('class="dice"'),
    ) == (3, 1, 1)
    for hidden in ("Halcyon", "Okutama", "Marrowgate", "private", "taken back", "pump hall</h2>"):
        assert hidden not in markdown + page


@pytest.mark.parametrize("command", ["host retell", "xcard"])
async def test_people_keep_their_turn_when_the_round_before_is_told_again(server, command):
    await server.seat(server.alice, server.bob)
    for member in (server.alice, server.bob):
        await server.slash(member, "pass")
    await server.until_awaited(2)
    await server.slash(server.bob, "act", action="A plan that took all day.")
    await server.slash(server.alice, "host correct", character="Ramune", hit_points=5)
    await server.slash(server.alice, command)
    await server.wait(10)
    if command == "xcard":
        assert server.said_by("Grape")[-1] == "-# ~~A plan that took all day.~~"
        await server.until_panel("Grape**, what do you do?")
    else:
        assert server.said_by("Grape")[-1] == "A plan that took all day."
        assert "**Ramune**, what do you do?" in server.panel().content


async def test_an_xcard_takes_the_audiences_twist_with_it(server):
    await server.seat(server.alice)
    await server.slash(server.bob, "suggest", twist="Spiders pour out")
    await server.until("The audience has chosen")
    await server.slash(server.alice, "pass")
    await server.until_awaited(2)
    await server.slash(server.alice, "xcard")
    await server.until_awaited(2)
    assert server.count("Spiders") + server.models.prompts("narrator")[-1].count("Spiders") == 0


async def test_a_named_topic_is_never_posted_and_never_forgotten(server):
    await server.seat(server.alice)
    for topic in ("spiders", *[""] * 25):
        await server.slash(server.bob, "xcard", topic=topic)
    server.models.script["narrator"].append("I must avoid the spider. Look around.")
    await server.slash(server.alice, "ask", question="What are you avoiding?")
    await server.until("Look around.")
    assert server.count("spider") == 0


async def test_the_last_round_can_still_be_undone_after_the_epilogue(server):
    server.models.script["narrator"].extend(["Nothing moves.", "They are never seen again."])
    await server.seat(server.alice, rounds=1)
    await server.slash(server.alice, "pass")
    await server.until("never seen again")
    await server.slash(server.alice, "host undo")
    await server.until_awaited(1)


async def test_someone_unseated_cannot_come_straight_back_and_skips_unseat_nobody(server):
    await server.seat(server.bob, pacing="live")
    for number in (2, 3, 4):
        await server.slash(server.alice, "host skip")
        await server.until_awaited(number)
    await server.slash(server.alice, "host unseat", character="Ramune")
    assert "unseated you" in await server.slash(server.bob, "join", new="A troll")
