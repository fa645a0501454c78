"""Talk and questions between turns, and keeping the books right around them."""

import pytest

from bot.game.campaign.format import Scene
from bot.game.session import events as ev
from bot.game.session.fold import fold
from bot.game.session.undo import without_undone
from bot.store import sessions
from bot.table.commands.hosting import Rewind, XCard
from bot.table.commands.seats import Join
from bot.table.commands.talk import Say, Whisper
from bot.table.commands.turns import Act, Pass
from tests.support.stories import loaded
from tests.support.tables import BOTH_SEATED, buying, quay, tell

ROPE = buying("rope", 7)
FINDING = {"success": [{"op": "item", "name": "oyster", "to": "Ramune"}]}


def books(state):
    sheet = state.world.sheets["Ramune"]
    return sheet.money, *sheet.items[1:]


async def standing(stage, kind):
    entries = without_undone(await stage.session.entries())
    return [entry.event.text for entry in entries if isinstance(entry.event, kind)]


async def settled(stage):
    """Wait until the table wants only Ramune's action, and check it against its log."""
    state = await stage.table.until(
        lambda state: state.round.turn("Ramune").awaited and not state.talk.unanswered
    )
    assert state == fold((await stage.session.entries())[: state.seq])
    return state


async def test_a_bargain_struck_in_talk_spends_no_round_and_the_seller_answers(stage):
    stage.models.script["narrator"].append("Nan Pickle: “Seven, and that is robbery.”")
    async with stage.playing(quay(), BOTH_SEATED) as table:
        answer = await stage.talk("Seven for the rope?", ROPE)
    assert (answer.speaker, books(table.state)) == ("Nan Pickle", (43, "rope"))
    assert (table.state.round.number, table.state.world.minutes) == (1, 0)
    assert not table.state.round.turn("Ramune").taken


@pytest.mark.parametrize(("face", "told"), [(6, "wet"), (1, "clean")])
async def test_a_question_is_rolled_and_the_narrator_hears_only_that_branch(stage, face, told):
    stage.dice = loaded(face)
    branches = {"success": [tell("His boots are wet.")], "failure": [tell("His boots are clean.")]}
    async with stage.playing(quay(), BOTH_SEATED):
        await stage.talk("Is Odo lying?", {"check": "wits"} | branches, is_question=True)
    (prompt,) = stage.models.prompts("narrator")
    assert (prompt.count("His boots are"), f"boots are {told}" in prompt) == (1, True)
    assert (await stage.events(ev.Resolved))[0].roll


@pytest.mark.parametrize("is_question", [True, False])
async def test_only_the_answer_to_a_question_may_talk_about_the_rules(stage, is_question):
    stage.models.script["narrator"].append("Sleep helps. Your liniment heals 1d4 HP.")
    async with stage.playing(quay(), BOTH_SEATED):
        ruling = {"success": [tell("Liniment heals.")]}
        await stage.talk("How do I heal?", ruling, is_question=is_question)
    told = " ".join(each.text for each in await stage.events(ev.Answered))
    assert ("1d4 HP" in told) == is_question


async def test_talk_about_the_rules_excuses_no_other_flaw(stage):
    stage.models.script["narrator"].append("Sleep helps. Your item_liniment heals 1d4 HP.")
    async with stage.playing(quay(), BOTH_SEATED):
        await stage.talk("How do I heal?", {"success": [tell("Sleep.")]}, is_question=True)
    assert [each.text for each in await stage.events(ev.Answered)] == ["Sleep helps."]


async def test_words_for_a_companion_are_answered_by_them_and_need_no_ruling(stage):
    async with stage.playing(quay(), [Join(1, "Ramune")]):
        await stage.until(ev.Declared, seat="Grape")
        assert (await stage.talk("Grape, are you cold?")).speaker == "Grape"
    assert not stage.models.prompts("referee")


async def test_nobody_answers_for_a_person(stage):
    async with stage.playing(quay(), BOTH_SEATED):
        assert (await stage.talk("Are you cold?", {"talks_to": "Grape"})).text == ""
    assert not stage.models.prompts("narrator")


async def test_undo_after_talk_takes_back_just_that_exchange_and_then_the_round(stage):
    async with stage.playing(quay(), BOTH_SEATED) as table:
        await stage.round("I dig in the mud.", FINDING)
        await stage.talk("Fine day, Nan.", {"talks_to": "Nan"})
        await stage.talk("Seven for the rope?", ROPE)
        await stage.talk("Any news, Odo?", {"talks_to": "Odo"}, person=2)
        await table.send(Act(2, "I whistle."))
        await table.send(Rewind("undo"))
        await stage.until(ev.Rewound)
        state = await settled(stage)
        assert (state.round.number, books(state)) == (2, (50, "oyster"))
        assert state.round.turn("Grape").action.text == "I whistle."
        assert await standing(stage, ev.Talked) == ["Fine day, Nan.", "Any news, Odo?"]
        assert len(await standing(stage, ev.Answered)) == 2
        await table.send(Rewind("undo"))
        state = await settled(stage)
        assert (state.round.number, books(state)) == (1, (50,))


async def test_undo_of_words_said_during_the_narration_leaves_the_narration(stage):
    stage.models.hold("narrator")
    async with stage.playing(quay(), BOTH_SEATED) as table:
        await stage.until(ev.Awaited, seat="Grape")
        for person in (1, 2):
            await table.send(Pass(person))
        stage.models.script["referee"].append(ROPE)
        await table.send(Say(1, "Seven for the rope?"))
        stage.models.release("narrator")
        await stage.until(ev.Answered)
        told = await standing(stage, ev.Narrated)
        await table.send(Rewind("undo"))
        state = await settled(stage)
    assert (state.round.number, books(state)) == (2, (50,))
    assert await standing(stage, ev.Narrated) == told


async def test_undo_of_a_round_takes_the_talk_within_it_too(stage):
    async with stage.playing(quay(), BOTH_SEATED) as table:
        await stage.talk("Seven for the rope?", ROPE)
        await stage.round("I dig in the mud.", FINDING)
        await table.send(Rewind("undo"))
        assert books(await settled(stage)) == (50,)


@pytest.mark.parametrize(
    ("command", "after"), [(Rewind("retell"), (43, "oyster", "rope")), (XCard(), (50, "oyster"))]
)
async def test_a_retelling_keeps_a_later_bargain_and_an_xcard_takes_it_back(stage, command, after):
    async with stage.playing(quay(), BOTH_SEATED) as table:
        await stage.round("I dig in the mud.", FINDING)
        await stage.talk("Seven for the rope?", ROPE)
        await table.send(command)
        await stage.until(ev.RoundOpened, number=2)
        assert books(await settled(stage)) == after


async def test_talk_that_built_on_a_round_which_a_retelling_overtakes_is_ruled_again(stage):
    arrival = {"success": [{"op": "npc", "name": "Sergeant Holt"}]}
    bribe = {"success": [{"op": "pay", "from": "Ramune", "to": "Sergeant Holt", "amount": 5}]}
    async with stage.playing(quay(), BOTH_SEATED) as table:
        await stage.round()
        stage.models.script["referee"] += [arrival, bribe, [], []]
        await table.send(Act(1, "I call the watch."))
        await table.send(Pass(2))
        await table.until(lambda state: state.round.number == 3)
        await table.send(Say(1, "For your trouble."))
        await table.until(lambda state: not state.talk.unanswered)
        await table.send(Rewind("retell"))  # None of round 2 has been read.
        await stage.until(ev.Rewound)
        await stage.until(ev.RoundOpened, number=3)
        assert books(await settled(stage)) == (50,)
    assert await standing(stage, ev.Talked) == ["For your trouble."]


async def test_after_a_crash_at_any_point_each_thing_happens_once(stage, monkeypatch):
    commits, append = [], sessions.Session.append

    async def noting(session, entries, now):
        commits.append(entries)
        await append(session, entries, now)

    async with stage.playing(quay(), BOTH_SEATED):
        await stage.until(ev.Awaited, seat="Grape")
        before = await stage.session.entries()
        with monkeypatch.context() as patch:
            patch.setattr(sessions.Session, "append", noting)
            await stage.talk("Seven for the rope?", ROPE)
            await stage.round("I dig in the mud.", FINDING)
    for count in range(1, len(commits) + 1):
        log = before + [entry for commit in commits[:count] for entry in commit]
        events = [entry.event for entry in log]
        is_ruled = {bool(each.aside) for each in events if isinstance(each, ev.Ruled)}
        stage.models.script["referee"].clear()
        stage.models.script["referee"] += [ROPE] * (True not in is_ruled) + [FINDING]
        stage.session = await sessions.create(stage.store, events[0], 0, host_id=1)
        await stage.session.append(log[1:], 0)
        async with stage.playing() as table:
            if not any(isinstance(each, ev.Declared) for each in events):
                await table.send(Act(1, "I dig in the mud."))
            if not any(isinstance(each, ev.Passed) for each in events):
                await table.send(Pass(2))
            await table.until(lambda state: state.round.number == 2)
            assert books(await settled(stage)) == (43, "rope", "oyster")
        assert len(await stage.events(ev.Answered)) == 1


async def test_a_line_for_a_stranger_and_a_companion_is_answered_by_both(stage):
    async with stage.playing(quay(), [Join(1, "Ramune")]) as table:
        await stage.until(ev.Declared, seat="Grape")
        await stage.talk("Where were you two?", [{"talks_to": "Nan"}, {"talks_to": "Grape"}])
        log = await table.session.entries()
    answers = [each.event for each in log if isinstance(each.event, ev.Answered)]
    assert [each.speaker == "Grape" for each in answers if each.text] == [False, True]


async def test_a_companion_whom_an_action_speaks_to_is_told_to_answer(stage):
    async with stage.playing(quay(), [Join(1, "Ramune")]):
        await stage.round("I ask where she has been.", {"who": "Ramune", "talks_to": "Grape"})
        await stage.until(ev.Declared, seat="Grape")
        await stage.table.until(lambda state: state.round.turn("Grape").action)
    first, *_, last = stage.models.prompts("player")
    assert ["Ramune has just spoken to you" in each for each in (first, last)] == [False, True]


async def test_a_companion_who_was_only_chatting_can_be_called_to_help(stage):
    stage.models.script["player"].append({"approach": "talk", "says": "Fine weather."})
    digging = {"who": "Ramune", "check": {"skill": "might"}}
    deserted = quay(scenes=(Scene(id="flats", title="The Flats", description="Salt."),))
    async with stage.playing(deserted, [Join(1, "Ramune")]) as table:
        await table.until(lambda state: state.round.turn("Grape").ruling)
        await stage.round("Help me dig.", [{"who": "Grape", "helps": "Ramune"}, digging])
    assert await stage.events(ev.Resolved, seat="Grape", result="helped")


async def test_a_line_that_turns_to_a_companion_only_later_is_still_ruled_on(stage):
    async with stage.playing(quay(), [Join(1, "Ramune")]):
        await stage.until(ev.Declared, seat="Grape")
        await stage.talk("Seven for the rope? And Grape, hush.", ROPE)
        assert books(await settled(stage))[0] == 43


async def test_a_whispered_deed_is_done_unseen_by_an_action_that_points_to_it(stage):
    deed = {"to": ["Ramune"], "success": [tell("You drug the brandy with poppy syrup.")]}
    async with stage.playing(quay(), BOTH_SEATED) as table:
        await table.send(Whisper(1, "I drug the brandy with poppy syrup."))
        await stage.until(ev.WhisperedBack)
        assert "/secret" in stage.models.prompts("answer")[-1]
        await stage.round("I do what I whispered.", deed)
    assert "poppy" in stage.models.prompts("referee")[-1]
    assert ["poppy" in each for each in stage.models.prompts("narrator")] == [False, True]
    assert [each.seat for each in await stage.events(ev.Confided)] == ["Ramune"]
