"""People, timers and models all reaching the table at awkward moments."""

import asyncio
from dataclasses import replace

import pytest

from bot.errors import UserError
from bot.game.campaign.fields import revised
from bot.game.campaign.format import Campaign
from bot.game.dice import dice_for
from bot.game.session import events as ev
from bot.game.session.fold import fold
from bot.library.campaigns import bundled
from bot.models.interface import ModelUnusable
from bot.table.commands.hosting import End, Pause, Resume, Rewind, XCard
from bot.table.commands.seats import Join, Leave, Recruit
from bot.table.commands.turns import Act, Confess, Pass
from tests.support.models import on_both_profiles, on_the_small_profile
from tests.support.stories import facility

SEATED = [Join(1, "Ramune")]
RULING_CALLS = {"full": "referee", "small": "kind"}
"""The first call that is made about a person's action."""


async def miss_a_turn(stage):
    stage.clock.advance(60)
    await stage.until(ev.Reminded)
    stage.clock.advance(20)
    await stage.until(ev.Missed)


async def test_joining_during_the_ais_call_drops_its_answer(stage):
    stage.models.hold("player")
    async with stage.playing() as table:
        await stage.until(ev.RoundOpened)
        await table.send(Join(1, "ramune"))
        stage.models.release("player")
        await stage.until(ev.Declared, seat="Grape")
        await table.send(Act(1, "I read the mural."))
        await stage.until(ev.RoundClosed)
    assert [each.text for each in await stage.events(ev.Declared, seat="Ramune")] == [
        "I read the mural."
    ]


async def test_leaving_on_ones_own_turn_hands_it_to_the_ai(stage):
    async with stage.playing(first=SEATED) as table:
        await stage.until(ev.Awaited)
        await table.send(Leave(1))
        assert not (await stage.until(ev.Declared, seat="Ramune")).by_person
        await stage.until(ev.Ended)


async def test_of_two_people_who_reach_for_one_seat_one_gets_it(stage):
    async with stage.playing() as table:
        answers = await asyncio.gather(
            *(table.send(Join(n, "Grape")) for n in (1, 2)), return_exceptions=True
        )
    assert answers[0].seats.seat_of(1) == "Grape"
    assert "already playing Grape" in str(answers[1])


@on_both_profiles
async def test_several_people_get_one_answer_once_all_have_acted_or_passed(stage, profile):
    async with stage.playing(first=[*SEATED, Join(2, "Grape")]) as table:
        await stage.until(ev.Awaited, seat="Grape")
        await table.send(Act(1, "I look."))
        await stage.until(ev.Ruled)
        assert not await stage.events(ev.Resolved)
        await table.send(Pass(2))
        await stage.until(ev.RoundClosed)
    asked = [call.role for call in stage.models.calls if call.role not in ("verdict", "task")]
    assert asked == [RULING_CALLS[profile.name], "narrator"]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (Act(1, " \u200b\n"), "empty"),
        (Act(1, "x" * 1001), "1,001 characters"),
        (Act(2, "I wave."), "/join"),
        (Join(1, "Grape"), "already playing Ramune"),
        (Join(2, "Bob"), "Choose from: Ramune, Grape"),
        (Resume(), "not paused"),
    ],
)
async def test_a_refused_command_leaves_the_turn_open(stage, command, message):
    async with stage.playing(first=SEATED) as table:
        await stage.until(ev.Awaited)
        with pytest.raises(UserError, match=message):
            await table.send(command)
        assert (await table.send(Act(1, "I look."))).round.turn("Ramune").taken


async def test_acting_while_the_gm_speaks_is_out_of_turn(stage):
    stage.models.hold("narrator")
    async with stage.playing(first=SEATED) as table:
        await stage.until(ev.Awaited)
        await table.send(Pass(1))
        await stage.until(ev.Settled)
        with pytest.raises(UserError, match="not your turn"):
            await table.send(Act(1, "I look."))


async def test_an_absent_person_gets_a_stand_in_and_then_loses_the_seat(stage):
    async with stage.playing(first=SEATED):
        await stage.until(ev.Declared, seat="Grape")
        await miss_a_turn(stage)
        await stage.until(ev.Declared, seat="Grape")
        assert "Halcyon" not in stage.models.prompts("player")[1]
        await miss_a_turn(stage)
        await stage.until(ev.Unseated)
        await stage.until(ev.Ended)


async def test_at_most_two_companions_speak_while_a_person_is_seated(stage):
    campaign = facility()
    extras = tuple(revised(campaign.cast[1], name=name) for name in ("Lime", "Plum"))
    async with stage.playing(revised(campaign, cast=campaign.cast + extras), SEATED) as table:
        for _ in range(2):
            await stage.until(ev.Awaited)
            await table.send(Pass(1))
        await stage.until(ev.RoundClosed)
        spoke = [
            entry.event.seat for entry in table.state.story.recent if entry.event.kind == "declared"
        ]
    assert spoke[:4] == ["Grape", "Lime", "Lime", "Plum"]


async def test_time_spent_paused_is_not_held_against_anyone(stage):
    async with stage.playing(first=SEATED) as table:
        await stage.until(ev.Awaited)
        await table.send(Pause())
        stage.clock.advance(600)
        await table.send(Resume())
        assert (await stage.until(ev.Awaited)).deadline == stage.clock.now() + 60
    assert not await stage.events(ev.Missed)


async def test_ending_does_not_wait_for_the_model(stage):
    stage.models.hold("player")
    async with stage.playing() as table:
        await table.send(End())
        assert (await stage.until(ev.Ended)).outcome == "stopped"
        with pytest.raises(UserError, match="ended"):
            await table.send(Join(1))


async def test_with_nobody_seated_the_table_stays_one_turn_ahead_of_its_readers(stage):
    async with stage.playing() as table:
        await stage.until(ev.RoundOpened)
        await table.news()
        await table.send(Pause())
    assert len(stage.models.calls) == 1


@on_both_profiles
async def test_a_restart_goes_on_from_what_people_have_read(stage):
    stage.models.hold("midway")
    read = "The old hinge gives way at last with a long and dreadful groan."
    stage.models.script["narrator"].extend([f"{read} Ru|st falls.", f"{read} A key drops."])
    async with stage.playing():
        await stage.until(ev.Narrated)
    stage.models.release("midway")
    async with stage.playing():
        await stage.until(ev.RoundClosed)
    told = await stage.events(ev.Narrated)
    assert [passage.text for passage in told[:2]] == [read, "A key drops."]
    assert (
        len(
            [e for e in await stage.session.entries() if e.round == 1 and e.event.kind == "settled"]
        )
        == 1
    )


@pytest.mark.parametrize(
    ("error", "reason"),
    [(ModelUnusable("model-quota-spent", host="h"), "quota"), (ZeroDivisionError(), "went wrong")],
)
async def test_an_unusable_model_or_a_bug_pauses_the_table_until_it_is_resumed(
    stage, error, reason
):
    stage.models.script["narrator"].append(error)
    async with stage.playing() as table:
        assert reason in (await stage.until(ev.Paused)).text
        await table.send(Resume())
        assert (await stage.until(ev.Ended)).outcome == "win"


async def test_an_ai_already_heading_for_the_exit_gives_way_to_someone_who_has_just_sat_down(stage):
    stage.models.hold("player")
    stage.models.script["player"].append({"approach": "Squeeze through the air vent"})
    async with stage.playing() as table:
        await stage.until(ev.RoundOpened)
        await table.send(Join(1, "Grape"))
        await table.send(Pass(1))
        stage.models.release("player")
        assert (await stage.until(ev.Resolved)).result == "deferred"


@on_both_profiles
async def test_revising_while_the_referee_thinks_drops_the_first_ruling(stage, profile):
    stage.models.hold("referee")
    async with stage.playing(first=SEATED) as table:
        await stage.until(ev.Awaited)
        await table.send(Act(1, "I read the mural."))
        await table.send(Act(1, "I hum a tune."))
        stage.models.release("referee")
        await stage.until(ev.RoundClosed)
    assert len(await stage.events(ev.Ruled, seat="Ramune")) == 1
    (prompt,) = stage.models.prompts(RULING_CALLS[profile.name])
    assert "I hum" in prompt
    assert "I read the mural" not in stage.models.prompts("narrator")[0]


async def test_of_a_double_click_one_counts(stage):
    stage.models.hold("referee")
    async with stage.playing(first=SEATED) as table:
        await stage.until(ev.Awaited)
        clicks = (table.send(Act(1, "I look.")) for _ in range(2))
        assert "already in" in str((await asyncio.gather(*clicks, return_exceptions=True))[1])


async def test_an_xcard_does_not_wait_for_the_narrator_and_silences_it(stage):
    stage.models.hold("midway")
    stage.models.script["narrator"].extend(["Bones crack. Bl|ood pools.", "The hinge gives."])
    async with stage.playing() as table:
        await stage.until(ev.Narrated)
        state = await table.send(XCard())
        assert state.story.told == ()
        stage.models.release("midway")
        await stage.until(ev.RoundClosed)
    assert not await stage.events(ev.Narrated, text="Blood pools.")
    assert "Bones" not in stage.models.prompts("narrator")[1]


async def test_undo_takes_back_the_books_keeps_the_seats_and_does_not_reroll(stage):
    stage.dice = dice_for
    async with stage.playing(first=SEATED) as table:
        await stage.until(ev.Declared, seat="Grape")
        before = table.state
        await table.send(Act(1, "I read the mural."))
        await stage.until(ev.Awaited)
        await table.send(Join(2, "Grape"))
        undone = await table.send(Rewind("undo"))
        assert (undone.world, undone.seats.holders.keys()) == (before.world, {"Ramune", "Grape"})
        await stage.until(ev.Rewound)
        await stage.until(ev.Awaited, seat="Grape")
        with pytest.raises(UserError, match="earlier moment"):
            await table.send(Act(1, "I read the mural.", round_seq=before.round.opened_seq))
        await table.send(Pass(2))
        await table.send(Act(1, "I squint at the mural."))
        await stage.until(ev.Settled)
    first, second = await stage.events(ev.Resolved, seat="Ramune")
    assert first.roll.dice == second.roll.dice
    assert fold(await stage.session.entries()) == table.state


async def test_undo_takes_a_summary_back_with_the_rounds_that_it_told(stage, profile):
    stage.models.profile = replace(profile, log_tokens=700)
    async with stage.playing(revised(bundled("open-road"), rounds=60)) as table:
        await stage.until(ev.Summarised)
        await stage.until(ev.Settled)
        await table.send(Pause())
        for _ in range(3):
            state = await table.send(Rewind("undo"))
            with pytest.raises(UserError, match="still being posted"):
                await table.send(Rewind("undo"))
            await stage.until(ev.Rewound)
    assert (state.story.summary, state.story.recent[0].round) == ("", 0)


async def test_a_summary_leaves_out_what_an_xcard_has_named(stage, profile):
    stage.models.profile = replace(profile, log_tokens=700)
    stage.models.script["summariser"].append({"summary": "They met spiders. They walked on."})
    async with stage.playing(revised(bundled("open-road"), rounds=60)) as table:
        await stage.until(ev.RoundOpened)
        await table.send(XCard("spiders"))
        await stage.until(ev.Summarised)
    assert (await stage.events(ev.Summarised))[0].text == "They walked on."


@on_the_small_profile
async def test_two_newcomers_who_arrive_while_a_scene_is_being_written_both_stay(stage, profile):
    async with stage.playing(Campaign(premise="x")) as table:
        await stage.until(ev.RoundOpened)
        stage.models.hold("author")
        await stage.until(ev.Settled, goto="scene-2")
        await stage.until(ev.RoundClosed)
        await asyncio.gather(*(table.send(Recruit(n, "A cook")) for n in (1, 2)))
        stage.models.release("author")
        state = await table.until(
            lambda s: len(s.seats.holders) == 2 and s.world.scene_id == "scene-2"
        )
    assert len(set(state.campaign.names)) == len(state.world.sheets) == profile.party_size + 2


@on_the_small_profile
async def test_a_summary_that_leaves_no_recent_story_does_not_stop_a_small_model(stage):
    alone = facility()
    alone = revised(alone, cast=alone.cast[:1])
    stage.models.profile = replace(stage.models.profile, log_tokens=10)
    async with stage.playing(alone, SEATED) as table:
        await stage.until(ev.Awaited)
        await table.send(Pass(1))
        await table.until(lambda state: state.round.number == 2 and not state.story.recent)
    async with stage.playing() as table:
        await table.send(Pass(1))
        assert await stage.until(ev.RoundOpened, number=3)


async def test_a_confession_that_a_retelling_overtakes_is_asked_for_again(stage):
    async with stage.playing(first=[*SEATED, Join(2, "Grape")]) as table:
        await stage.until(ev.Awaited, seat="Grape")
        await table.send(Pass(1))
        await table.send(Act(2, "I look around."))
        await stage.until(ev.RoundOpened, number=2)
        await table.send(Confess(1))
        await table.send(Rewind("retell"))
        state = await table.until(lambda s: s.round.number == 2 and s.round.turn("Ramune").awaited)
        assert (state.round.turn("Ramune").action, state.world.revealed) == (None, ())
