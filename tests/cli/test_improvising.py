"""What a person can do that the campaign did not foresee."""

import pytest

from tests.support.stories import FACILITY


@pytest.fixture
def act(play, endpoint):
    """Plays each action with its ruling."""

    def act(*turns, rounds=4):
        endpoint.filler.script["referee"] += [ruling for _, ruling in turns]
        typing = "".join(f"{action}\n" for action, _ in turns)
        return play(
            FACILITY, "--as", "Ramune", "--rounds", rounds, "--seed", 1, "--jsonl", typing=typing
        )

    return act


def doing(*operations, **step):
    return {"tries": "do it", "success": list(operations)} | step


WAIT = ("I wait.", [])
LOCKER = {"challenge": "Force the rusted locker"}


def test_a_change_to_the_world_stays_in_every_prompt(act, endpoint):
    act(("I burn it all.", doing({"op": "fact", "text": "The bunk is ash."})), WAIT, rounds=2)
    for role in ("narrator", "referee", "player"):
        assert '"The bunk is ash."' in endpoint.filler.prompts(role)[-1]


def test_an_item_can_be_used_up(act):
    run = act(("I smash my torch.", doing({"op": "item", "name": "torch", "from": "Ramune"})))
    assert "no longer has: pocket torch" in run.events("result", speaker="Ramune")[0]["text"]


def test_the_narrator_hears_a_persons_own_way_of_doing_it(act, endpoint):
    act(("I freeze the hinge off.", LOCKER))
    told = endpoint.filler.prompts("narrator")[0]
    assert '"I freeze the hinge off.", in order to: Force the rusted locker' in told


def test_a_written_quest_can_be_won_another_way_but_only_with_a_hard_check(act):
    win = {"op": "end", "outcome": "win", "text": "The sea is gone."}
    easy = ("I drain the sea.", doing(win, check={"skill": "wits", "difficulty": "easy"}))
    run = act(("I say that we win.", doing(win)), *[easy] * 11, rounds=12)
    (ending,) = run.events("ending")
    assert (ending["outcome"], ending["round"] > 1) == ("win", True)
    assert "against 10" in run.events("roll", speaker="Ramune")[0]["text"]


def test_whoever_wanders_off_goes_alone_and_is_back_at_their_next_challenge(act, endpoint):
    leave = ("I go next door.", doing({"op": "move", "to": "the boiler room"}))
    run = act(leave, WAIT, ("I kick it.", LOCKER))
    assert "the boiler room" in run.events("result", speaker="Ramune")[0]["text"]
    told = endpoint.filler.prompts("narrator")[1:4]  # The first tells what came before he left.
    is_apart = ["Now at: the boiler room, with Ramune (he/him)." in each for each in told]
    assert is_apart == [True, True, False]


def test_a_stranger_who_is_spoken_to_answers_and_stays(act, endpoint):
    act(("I call through the wall.", doing({"op": "npc", "name": "Odo"}, talks_to="Odo")), WAIT)
    first, second = endpoint.filler.prompts("narrator")[:2]
    assert "Odo answers Ramune" in first
    assert "Also here: Odo" in second


def test_the_narrator_is_told_when_a_round_ends_the_story(act, endpoint):
    act(WAIT, WAIT, rounds=2)
    first, last = endpoint.filler.prompts("narrator")[:2]
    assert "something to react to" in first.splitlines()[-1]
    assert "with time run out" in last.splitlines()[-1]


def test_the_small_model_cannot_call_up_someone_whom_the_campaign_keeps_elsewhere(
    act, endpoint, monkeypatch
):
    monkeypatch.setenv("TABLEKEEP_PROFILE", "small")
    endpoint.filler.script["task"] += [{"task": "no"}] * 9
    act(("I call out.", {"match": "routine", "gain": "character", "name": "the Caretaker"}))
    assert "Ramune (he) tries this" in (told := endpoint.filler.prompts("narrator")[0])
    assert "aretaker" not in told


def test_a_secret_is_confessed_in_the_terminal(act):
    assert "Ramune’s secret comes out" in act(("/confess", {})).out
