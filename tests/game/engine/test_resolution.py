import pytest

from bot.game.campaign.format import Campaign
from bot.game.engine.resolution import resolve
from bot.game.engine.results import Conclusion
from bot.game.engine.rulings import Check, Ruling, Step, attempt
from bot.game.session import events as ev
from bot.game.session.views import view
from bot.game.world.changes import Health, Ticked
from tests.support.stories import after, declared, facility, in_round, rolled
from tests.support.town import ANN, Round, op, play, read, step, town, with_people_seated

LOCKER, MURAL, DOOR, VENT, LIFT, PUMP, CARETAKER = map(
    attempt, ("locker", "mural", "door", "vent", "lift", "pump", "caretaker")
)


def another_way(challenge, **check):
    return Ruling(steps=(Step(challenge=challenge, check=Check(**check)),))


def open_challenges(state):
    return [goal.id for goal in view(state).setting.goals if goal.is_open]


def results(events):
    return [(event.seat, event.result) for event in events if isinstance(event, ev.Resolved)]


def changed(state, change):
    return after(state, ev.Resolved(seat="Grape", result="done", changes=(change,)))


def flooded(state, now):
    return changed(state, Ticked(clock="flood", title="", now=now, size=4))


def wounded(state, seat, now):
    return changed(state, Health(seat=seat, by=now - 6, now=now, max_hit_points=6))


def test_meeting_the_target_wins_the_challenge_and_closes_it():
    state, events = rolled(in_round(), 3, Grape=LOCKER)
    assert (events[0].roll.total, events[0].roll.target) == (8, 8)
    assert state.world.sheets["Grape"].items == ("brass key",)
    assert "locker" not in open_challenges(state)


def test_a_failed_challenge_can_be_tried_again_and_is_paid_for_again():
    state, _ = rolled(in_round(), 1, Grape=LOCKER)
    state, _ = rolled(after(state, ev.RoundOpened(number=2, of=20)), 1, Grape=LOCKER)
    assert state.world.sheets["Grape"].hit_points == 4


def test_two_on_one_challenge_roll_once_with_a_bonus():
    _, events = rolled(in_round(), 3, Ramune=LOCKER, Grape=LOCKER)
    assert results(events) == [("Ramune", "helped"), ("Grape", "success")]
    assert events[1].roll.bonus == 1


def test_a_person_leads_even_when_an_ai_would_do_better():
    state = declared(declared(in_round(), "Grape", LOCKER), "Ramune", LOCKER, by_person=True)
    assert results(resolve(state))[0] == ("Grape", "helped")


def test_needs_count_what_anyone_gained_earlier_in_the_round():
    _, events = rolled(in_round(), 6, Ramune=DOOR, Grape=LOCKER)
    assert results(events) == [("Grape", "success"), ("Ramune", "success")]
    assert events[-1].goto == "pumps"


def test_without_the_item_a_challenge_is_refused_unless_it_is_worked_around():
    assert results(rolled(in_round(), 6, Ramune=DOOR)[1]) == [("Ramune", "lacking")]
    picked = another_way("door", skill="agility")
    roll = rolled(in_round(), 6, Ramune=picked)[1][0].roll
    assert (roll.stat, roll.target) == ("agility", 10)


def test_a_clever_approach_lowers_the_difficulty_and_may_change_the_stat():
    clever = another_way("locker", skill="wits", edge="eased")
    roll = rolled(in_round(), 2, Ramune=clever)[1][0].roll
    assert (roll.modifier, roll.target) == (2, 6)


def test_only_one_exit_is_taken_in_a_round():
    _, events = rolled(in_round(Grape=["brass key"]), 6, Ramune=VENT, Grape=DOOR)
    assert results(events) == [("Ramune", "success"), ("Grape", "overtaken")]


def test_a_full_clock_ends_the_story_unless_it_is_won_in_the_same_round():
    state = flooded(in_round(scene="pumps", Grape=["lift fuse"]), 3)
    assert rolled(state, 1, Ramune=CARETAKER)[0].round.conclusion.outcome == "loss"
    assert rolled(state, 1, Ramune=CARETAKER, Grape=LIFT)[0].round.conclusion.outcome == "win"


def test_an_improvised_failure_never_fills_a_clock_that_ends_the_game():
    tick = [op("clock", title="Rising water", ticks=1)]
    gambles = (step(who=seat, check="wits", failure=tick) for seat in ("Ramune", "Grape"))
    played = play(flooded(in_round(), 2), *gambles, faces=1)
    assert (played.world.clocks["flood"].filled, played.conclusion) == (3, None)


def test_the_whole_party_down_is_a_defeat_except_in_open_ended_play():
    for open_ended, conclusion in ((False, Conclusion(outcome="defeat")), (True, None)):
        state = in_round(facility(rounds=20, open_ended=open_ended))
        state, events = rolled(
            wounded(wounded(state, "Ramune", 0), "Grape", 1), 1, Ramune=MURAL, Grape=LOCKER
        )
        assert results(events) == [("Ramune", "down"), ("Grape", "failure")]
        assert state.round.conclusion == conclusion


def test_the_last_round_ends_the_story():
    assert (
        rolled(in_round(number=20), 6, Grape=Ruling())[0].round.conclusion.outcome
        == "out_of_rounds"
    )


def test_late_failures_move_the_story_on_at_a_cost_but_never_win_it():
    state, events = rolled(in_round(number=18), 1, Grape=LOCKER)
    assert results(events) == [("Grape", "costly")]
    assert (state.world.sheets["Grape"].hit_points, state.world.items >= {"brass key"}) == (5, True)
    forced = another_way("lift", skill="wits")
    assert rolled(in_round(scene="pumps", number=19), 1, Grape=forced)[0].round.conclusion is None


def test_a_keeper_can_be_brought_to_tell_their_secret():
    asking = step(op("reveal", fact="The caretaker"), who="Grape", check="charm")
    assert play(in_round(scene="pumps"), asking).world.revealed == ("The caretaker",)
    assert play(in_round(scene="pumps"), asking, faces=1).world.revealed == ()


def test_rolling_again_gives_the_same_dice_and_another_round_does_not():
    def dice(number):
        return resolve(declared(in_round(number=number), "Grape", LOCKER))[0].roll.dice

    assert dice(1) == dice(1)
    assert len({dice(number) for number in range(1, 12)}) > 5


def test_tending_someone_heals_them_and_not_the_healer():
    tending = step(op("heal", who=["Grape"], dice="2"), who="Ramune", targets=["Grape"])
    played = play(wounded(wounded(in_round(), "Ramune", 4), "Grape", 0), tending)
    assert [sheet.hit_points for sheet in played.world.sheets.values()] == [4, 2]


def test_a_challenge_with_nothing_left_to_give_is_not_told_as_a_success():
    _, events = rolled(in_round(scene="pumps"), 6, Ramune=CARETAKER, Grape=PUMP)
    assert results(events) == [("Ramune", "success"), ("Grape", "already")]


def test_a_way_out_can_be_taken_again_after_coming_back():
    state, _ = rolled(in_round(), 6, Grape=VENT)
    assert "vent" in open_challenges(state)


def test_someone_won_over_comes_along_and_eases_what_concerns_them():
    plea = step(op("npc", name="caretaker", follows="Grape"), who="Grape")
    state = play(in_round(scene="pumps"), plea).state
    alone = rolled(in_round(scene="pumps"), 3, Ramune=CARETAKER)[1][0].roll.target
    assert rolled(state, 3, Ramune=CARETAKER)[1][0].roll.target == alone - 2
    back = after(state, ev.SceneEntered(speaker="GM", scene="cell", title=""))
    assert [npc.name for npc in view(back).setting.npcs] == ["The caretaker"]


@pytest.mark.parametrize("secret", ["The caretaker", "cell"])
def test_a_secret_that_a_challenge_guards_is_not_had_for_the_asking(secret):
    campaign = facility(rounds=20).model_dump()
    campaign["scenes"][1]["challenges"][1]["success"]["reveal"] = "The caretaker"
    state = in_round(Campaign.model_validate(campaign))
    played = play(state, step(op("reveal", fact=secret), who="Grape"))
    assert (played.results, played.world.revealed) == (["written"], ())


def test_a_helper_also_takes_the_other_steps_of_their_action():
    played = play(
        in_round(),
        step(who="Grape", challenge="locker"),
        step(op("item", name="pocket torch", giver="Ramune", to="Grape"), who="Ramune"),
        step(who="Ramune", challenge="locker"),
        step(op("tell", text="He cheers."), who="Ramune", after="success"),
        step(op("tell", text="He groans."), who="Ramune", after="failure"),
    )
    assert played.sheet("Grape").items == ("pocket torch", "brass key")
    assert played.told == ["He cheers."]


def test_two_who_help_each_other_are_both_answered():
    played = play(
        in_round(),
        step(who="Grape", helps="Ramune"),
        step(who="Grape", check="might"),
        step(who="Ramune", helps="Grape"),
        step(who="Ramune", check="wits"),
    )
    assert {each.seat for each in played.resolved if each.roll} == {"Grape", "Ramune"}


def test_a_twist_does_what_the_world_can_and_never_ends_the_story():
    def twisted(*operations):
        ruled = ev.TwistRuled(ruling=Ruling(steps=read([step(*operations, who="")])))
        return Round(after(in_round(number=19), ev.TwistChosen(text="Eels!"), ruled))

    played = twisted(op("fight", foes=["Eel"]), op("end", outcome="loss"))
    assert (played.world.is_fighting, played.conclusion) == (True, None)
    greedy = twisted(op("fight", foes=["Eel"]), op("pay", to="Grape", amount=9_000))
    assert (greedy.world.is_fighting, greedy.of(ev.Twisted)[0].fits) == (False, False)


def test_a_twist_happens_before_the_party_walks_away_from_it():
    bear = step(op("npc", name="Duchess"), op("item", name="chain", to="Duchess"), who="")
    chosen = ev.TwistChosen(text="A bear!"), ev.TwistRuled(ruling=Ruling(steps=read([bear])))
    played = play(after(town(), *chosen), step(op("move", who=["Ann", "Bo"], to="Old Mill")))
    assert played.of(ev.Twisted)[0].fits and played.events.index(played.of(ev.Twisted)[0]) < 2
    assert played.world.people["Duchess"].at == "quay"


def test_the_world_can_still_move_at_a_place_that_has_just_been_left():
    bear = [op("npc", name="Duchess"), op("item", name="chain", to="Duchess")]
    leaving = step(op("move", who=["Ann", "Bo"], to="Old Mill"))
    played = play(town(), leaving, step(*bear, who="", at="The Quay"))
    assert played.world.people["Duchess"].at == "quay"


@pytest.mark.parametrize("walks_first", [True, False])
def test_a_helper_walks_to_where_the_help_is_needed_but_not_through_a_failed_roll(walks_first):
    walk = op("move", who=["Ann"], to="Old Mill")
    steps = [step(walk), step(check="wits")] if walks_first else [step(walk, check="wits")]
    helping = step(walk | {"who": ["Bo"]}, who="Bo", helps="Ann", talks_to="Miller Gray")
    played = play(with_people_seated(town(), ANN, "Bo"), *steps, helping, faces=1)
    assert set(played.world.at.values()) == {"mill" if walks_first else "quay"}


def test_someone_who_has_been_led_into_a_fight_does_not_roll_to_flee_to_where_they_are():
    walk = op("move", who=["Ann", "Bo"], to="Old Mill")
    follow = step(walk | {"who": ["Bo"]}, op("tell", text="The rat will not talk."), who="Bo")
    played = play(
        with_people_seated(town(), ANN, "Bo"), step(walk, op("fight", foes=["Rat"])), follow
    )
    assert played.told == ["The rat will not talk."]
    assert not any(each.roll for each in played.resolved)


def test_a_failure_that_others_would_share_still_happens_and_spares_them():
    ambush = [op("fight", foes=["Rat"]), op("condition", who=["Ann", "Bo"], name="shaken")]
    played = play(
        with_people_seated(town(), ANN, "Bo"), step(check="wits", failure=ambush), faces=1
    )
    assert [foe.name for foe in played.world.foes] == ["Rat"]
    assert [each.who for each in played.world.conditions] == [ANN]


def test_a_blow_with_an_edge_brings_a_bystander_into_a_fight_that_is_under_way():
    fighting = play(town(), step(op("fight", foes=["Rat"])), faces=1)
    check = {"skill": "agility", "edge": "hindered"}
    played = fighting.then(step(op("fight", foes=["Holt"]), targets=["Holt"], check=check), faces=1)
    assert played.results == ["missed"] and played.world.foe("Holt")
