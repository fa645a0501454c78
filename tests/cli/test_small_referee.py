"""The open world on the `small` profile, where the model only sorts each part of an action."""

import json

import pytest

BREAD_AND_LOCK = "I buy a loaf of bread from her and walk to the old lock with Bram."
SECRET = "Her brother steers the toll barge"


@pytest.fixture
def act(play, endpoint, monkeypatch):
    """Types lines as Mira. The model sorts their parts as `kinds`, and says no to every task."""
    monkeypatch.setenv("TABLEKEEP_PROFILE", "small")
    script = endpoint.filler.script

    def act(*lines, kinds, amounts=(), rounds=1, seed=1):
        script["kind"] += [{"kind": kind} for kind in kinds]
        script["amount"] += [{"amount": amount} for amount in amounts]
        script["task"] += [{"task": "no"}] * 20
        options = ("--as", "Mira", "--rounds", rounds, "--seed", seed, "--jsonl")
        return play("open-road", *options, typing="".join(f"{line}\n" for line in lines))

    return act


@pytest.fixture
def mira(tablekeep):
    return lambda: json.loads(tablekeep("world", "--json").out)["party"][0]


def test_an_action_with_two_parts_does_both(act, mira):
    run = act(BREAD_AND_LOCK, kinds=["buy", "go"], amounts=[2])
    assert (mira()["at"], mira()["money"], mira()["items"]["loaf"]) == ("The old lock", 33, 1)
    assert len(run.events("turn")) == 1


def test_the_price_is_asked_beside_the_campaigns_list_and_a_low_offer_buys_nothing(
    act, mira, endpoint
):
    lines = ("To the chapel.", "I pay one mark for a willow tonic.")
    run = act(*lines, kinds=["go", "buy"], amounts=[1, 8], rounds=2)
    assert "a willow tonic 8" in endpoint.filler.prompts("amount")[1]
    assert (mira()["money"], list(mira()["items"])) == (35, ["map case"])
    assert "Sister Ibby wants 8 marks" in run.out


def test_a_place_is_found_by_its_description_and_a_thing_is_picked_up(act, mira):
    act("Off to the inn.", "I grab the lantern.", kinds=["go", "take"], rounds=2)
    assert (mira()["at"], mira()["items"]["lantern"]) == ("The Patient Heron", 1)


def test_looking_around_draws_out_nobodys_secret(act):
    run = act("I look around for any sign of the barge.", kinds=["look"])
    assert "charm" not in run.events("roll", speaker="Mira")[0]["text"]
    assert SECRET not in run.out


def test_a_search_rolls_for_the_clue_that_is_written_for_the_place(act):
    searches = [f"I search it, try {number}." for number in range(4)]
    run = act("We go to the old lock.", *searches, kinds=["go", *["look"] * 4], rounds=5)
    assert run.out.count("fresh red paint") == 1


@pytest.mark.parametrize(("answer", "left"), [("1", 30), ("２", 35), ("I think better of it.", 35)])
def test_a_gift_waits_until_its_player_picks_a_reading(act, mira, answer, left):
    run = act("I give her five marks.", answer, kinds=["give", "do"], amounts=[5])
    question = run.events("answer")[0]["text"].splitlines()
    assert question[1:] == ["1. give The miller: 5 marks", "2. do it as described"]
    assert mira()["money"] == left


def test_what_is_revealed_is_what_is_told_and_its_keeper_is_held_to_it(act, endpoint):
    asking = [f"I ask the miller why she keeps looking upstream, time {n}." for n in range(6)]
    endpoint.filler.script["task"] += [{"task": "yes"}] * 6
    run = act(*asking, "/say Where is the barge?", "/pass", kinds=["say"] * 6, rounds=7)
    (told,) = [each for each in run.events("narration") if SECRET in each["text"]]
    assert told["text"].startswith("The miller owns up")
    assert "She invented an island" not in run.out
    for role, at in (("answer", -1), ("narrator", -2)):
        assert f"no other story about it: {SECRET}" in endpoint.filler.prompts(role)[at]
