import json
import sqlite3
from pathlib import Path

import pytest

from tests.support.stories import FACILITY
from tests.support.uploads import SHORT

ROUTINE = {"tries": "carry on"}


@pytest.fixture
def act(play, endpoint):
    """Plays Mira through these actions, none of which needs a roll."""

    def run(actions, *args):
        endpoint.filler.script["referee"].extend([ROUTINE] * len(actions))
        typing = "".join(f"{action}\n" for action in actions)
        return play(*args, "--as", "Mira", "--rounds", len(actions), "--jsonl", typing=typing)

    return run


def idle(endpoint, rounds):
    return [endpoint.filler.sentence() * 8 for _ in range(rounds)]


def test_without_its_embeddings_a_story_goes_on_and_the_operator_is_told_once(
    play, monkeypatch, caplog
):
    monkeypatch.setenv("TABLEKEEP_EMBEDDINGS", "no-such-model")
    assert play("open-road", "--rounds", 3).status == 0
    assert caplog.text.count("Embeddings are unavailable") == 1


@pytest.mark.slow
def test_a_deed_of_long_ago_comes_back_when_asked_for_in_other_words(
    act, tablekeep, endpoint, monkeypatch
):
    monkeypatch.setenv("TABLEKEEP_EMBEDDINGS", "meanings")
    endpoint.meanings = [{"mule", "donkey"}, {"mill"}]
    act(["I name my mule Pontifex.", *idle(endpoint, 30), "I call the donkey."], "open-road")
    *_, before, asked, _epilogue = endpoint.filler.prompts("narrator")
    assert "Pontifex" in asked and "Pontifex" not in before
    endpoint.embedded.clear()
    tablekeep("interview", "Bram", "The donkey?")
    assert "Pontifex" in endpoint.filler.prompts("interview")[0]
    assert len(endpoint.embedded) < 10


def test_a_character_reflects_on_evidence_and_is_changed_by_it(play, endpoint, tmp_path):
    script = endpoint.filler.script
    script["question"].append({"question": "Can Bram be trusted?"})
    script["reflection"].append(
        {"insight": "Bram hides a debt.", "plan": "I will watch him.", "opinion": "He is slippery."}
    )
    play("open-road", "--rounds", 24, "--seed", 1)
    (thought, *_) = endpoint.filler.prompts("reflection")
    assert "Can Bram be trusted?" in thought and "island" not in thought
    knew = {
        "You play Mira" in p for p in endpoint.filler.prompts("player") if "I will watch him." in p
    }
    assert knew == {True}
    assert "What Mira thinks of Bram: He is slippery." in "".join(endpoint.filler.prompts("player"))
    assert len(endpoint.filler.prompts("importance")) >= 2
    database = sqlite3.connect(tmp_path / "home" / "tablekeep.db")
    (data,) = database.execute(
        "SELECT data FROM events WHERE text = 'Bram hides a debt.'"
    ).fetchone()
    database.close()
    assert json.loads(data)["evidence"]


def test_a_companion_may_keep_silent(act, endpoint):
    endpoint.filler.script["player"].append({"approach": "keep silent"})
    run = act(["I nap.", "I wake."], "open-road")
    assert [each["round"] for each in run.events("action", speaker="Bram")] == [2]


@pytest.mark.slow
def test_someone_who_died_stays_dead_fifty_rounds_later(play, endpoint, tablekeep):
    script = endpoint.filler.script
    script["referee"].append({"success": [{"op": "dies", "name": "the miller"}]})
    script["referee"].extend([ROUTINE] * 48 + [{"success": [{"op": "npc", "name": "Miller"}]}])
    script["narrator"].extend([None] * 49 + ['The miller says, "Hello there." Rain falls.'])
    endpoint.filler.objects_to = "Hello there"
    typing = "I stab the miller.\n" + "I walk on.\n" * 49
    run = play("open-road", "--as", "Mira", "--rounds", 50, "--seed", 1, "--jsonl", typing=typing)
    assert "The miller is dead." in run.events("result", speaker="Mira", round=50)[0]["text"]
    last = endpoint.filler.prompts("narrator")[49]
    assert "never to speak or act again: The miller" in last and "Also here" not in last
    assert "Rain falls." in run.out and "Hello there" not in run.out
    assert "is dead" in tablekeep("interview", "miller", "Well?").err


def test_lore_reaches_the_gm_and_the_gms_own_reaches_nobody_else(play, endpoint, tablekeep):
    lore = """lore:
      - {keys: [latch], text: It squeaks.}
      - {keys: [latch], text: It is a trap., audience: gm}
      - {text: Mice rule., constant: true}"""
    Path("c.yaml").write_text(SHORT + lore)
    play("c.yaml", "--as", "Pip", typing="/ask What of the latch?\nI lift the latch.\n")
    tablekeep("interview", "Pip", "What of the latch?")
    answered, told, *_ = endpoint.filler.prompts("narrator")
    assert all(text in told for text in ("It squeaks.", "It is a trap.", "Mice rule."))
    for prompt in (answered, *endpoint.filler.prompts("interview")):
        assert "It squeaks." in prompt and "trap" not in prompt


def test_an_interview_draws_on_what_that_character_saw_and_changes_nothing(
    play, tablekeep, endpoint
):
    endpoint.filler.script["narrator"].append("The locker bites like a ferret.")
    endpoint.filler.script["player"].append({"approach": "Squeeze through the air vent"})
    Path("c.yaml").write_text(FACILITY.read_text().replace("check: agility", "check:"))
    story = play("c.yaml", "--rounds", 2, "--jsonl")
    assert story.events("scene", title="The pump hall")
    endpoint.filler.script["interview"].extend(
        [{"answer": "It bit me."}, {"answer": "Enough.", "then": "walk away"}]
    )
    run = tablekeep("interview", "grape", typing="What about the ferret?\nCoward!\nStill there?\n")
    assert run.out == "Grape: It bit me.\nGrape: Enough.\nGrape ends the talk.\n"
    tablekeep("interview", "caretaker", "What about the ferret?")
    grape, again, caretaker = endpoint.filler.prompts("interview")
    assert "bites like" in grape and "It bit me." in again and "bites like" not in caretaker
    assert "wants to be talked into" not in caretaker
    assert tablekeep("export").out == story.out


def test_a_wound_is_explained_by_the_blow_and_only_by_those_who_saw_it(play, tablekeep, endpoint):
    story = play("toll-bridge", "--seed", 3, "--rounds", 6, "--jsonl")
    assert "Deserter 2 hits Brannoch" in story.out
    for name in ("Brannoch", "Old Wick"):
        tablekeep("interview", name, "Where did Brannoch get those injuries?")
    own, strangers = endpoint.filler.prompts("interview")
    assert "Deserter 2 hits Brannoch. Brannoch gets hurt." in own
    assert "hits Brannoch" not in strangers


def test_before_a_session_only_the_party_can_be_met_and_they_keep_their_secrets(
    tablekeep, endpoint
):
    seeds = """role: sidekick
    status: Cold.
    memories: [I won a medal., {text: I threw the final., secret: true}]"""
    Path("c.yaml").write_text(FACILITY.read_text().replace("role: sidekick", seeds))
    assert tablekeep("interview", "Grape", "The final medal?", "--campaign", "c.yaml").status == 0
    (prompt,) = endpoint.filler.prompts("interview")
    assert "I won a medal." in prompt and "Grape right now: Cold." in prompt
    assert "threw" not in prompt and "Okutama" not in prompt
    refused = tablekeep("interview", "caretaker", "Who?", "--campaign", "c.yaml").err
    assert refused.endswith("Choose from: Ramune, Grape.\n")


def test_a_companion_brings_up_in_the_fifth_session_a_promise_made_in_the_first(
    act, play, endpoint
):
    script = endpoint.filler.script
    script["referee"].append({"success": [{"op": "item", "name": "tin whistle", "to": "Mira"}]})
    act(["I promise Widow Hallam forty crowns.", "I walk on."], "open-road")
    script["referee"].clear()
    for _ in range(4):
        script["recap"].append({"previously": "They walked far.", "t1": "settled"})
        endpoint.filler.calls.clear()
        run = play("--continue", "--rounds", 3, "--as", "Mira", "--jsonl", typing="/pass\n" * 3)
    assert run.events()[1]["title"] == "Previously on The Open Road"
    reminded = [p for p in endpoint.filler.prompts("player") if "Bring it up now" in p]
    assert (
        "You play Bram" in reminded[0] and "forty crowns" in reminded[0].partition("Bring it up")[2]
    )
    assert "Mira carries: map case, tin whistle" in reminded[0]


def test_a_promise_that_was_kept_is_no_longer_a_thread(act, play, endpoint):
    act(["I promise Hallam forty crowns.", "I pay Hallam her forty crowns."], "open-road")
    endpoint.filler.script["recap"].append({"t1": "settled"})
    play("--continue", "--rounds", 3)
    assert "I promise Hallam" in endpoint.filler.prompts("recap")[0]
    reminders = (p.partition("Bring it up now")[2] for p in endpoint.filler.prompts("player"))
    assert not any("I promise Hallam" in each for each in reminders)


def test_the_author_of_a_new_adventure_is_told_what_was_left_open(act, play, endpoint):
    act(["I promise Hallam forty crowns."], "open-road")
    play("--continue", "--premise", "A wedding", "--rounds", 1)
    assert any("forty crowns" in each for each in endpoint.filler.prompts("author"))
