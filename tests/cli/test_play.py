import subprocess
import sys

import pytest


def test_with_no_arguments_it_tells_a_bundled_story(play):
    run = play()
    assert (run.status, run.err.count("\n"), "Embeddings are off" in run.err) == (0, 1, True)
    for part in ("The Lighthouse Has", "Ramune: ", "Round 1 of 6", "🎲", "GM: ", "The End"):
        assert part in run.out
    assert max(map(len, run.out.splitlines())) <= 92


@pytest.mark.parametrize(
    ("language", "premise", "word"),
    [("ja", "塔から逃げろ", "ラウンド"), ("ko", "탑을 떠나라", "라운드")],
)
def test_a_premise_is_played_in_its_own_language(play, endpoint, language, premise, word):
    endpoint.filler.language = language
    run = play("--premise", premise, "--rounds", "2")
    assert (run.status, word in run.out) == (0, True)
    assert all(premise in call.prompt for call in endpoint.filler.calls)


def test_each_turn_takes_a_line_and_the_ai_takes_over_when_they_run_out(play):
    run = play("open-road", "--as", "mira", "--rounds", "4", "--jsonl", typing="I wave.\n/pass\n")
    actions = run.events("action", speaker="Mira")
    assert [action["round"] for action in actions] == [1, 3, 4]
    assert actions[0]["text"] == "I wave."


def test_a_bad_line_is_explained_and_the_turn_is_offered_again(play):
    typing = f"\n{'x' * 1001}\n/dance\nI wave.\n"
    run = play("open-road", "--as", "Mira", "--rounds", "1", "--jsonl", typing=typing)
    assert len(run.events("turn")) == 4
    assert [part in run.err for part in ("is empty", "Shorten it", "/confess, /sheet")] == [
        True
    ] * 3
    assert run.events("action", speaker="Mira")[0]["text"] == "I wave."


def test_a_player_sees_their_own_secret_and_their_text_stays_text(play):
    run = play("--as", "Grape", "--rounds", "1", typing="/sheet\n[bold]I \x1b[2Jwait :smile:\n")
    assert ("held the gate" in run.out, "ought to get" in run.out.partition("Grape> ")[0]) == (
        True,
        False,
    )
    assert "Grape: [bold]I [2Jwait :smile:" in run.out


def test_with_a_premise_the_seat_names_the_protagonist(play):
    run = play(
        "--premise", "Rob the moon", "--as", "Ines", "--rounds", "1", "--jsonl", typing="Hi\n"
    )
    assert run.events("action", speaker="Ines", text="Hi")


def test_talk_and_questions_are_answered_without_spending_the_turn(play):
    typing = "/say Bram, hello!\n/ask How deep is it?\nI wade in.\n"
    run = play("open-road", "--as", "Mira", "--rounds", "1", "--jsonl", typing=typing)
    assert [answer["speaker"] for answer in run.events("answer", round=1)] == ["Bram", "GM"]
    assert run.events("action", round=1, text="I wade in.")


def test_a_wrong_key_pauses_the_session_and_it_can_be_resumed(play, endpoint):
    endpoint.faults.extend([None, None, (401, "invalid_api_key")])
    paused = play("--jsonl")
    assert paused.status == 3
    assert paused.err.count("\n") == 2
    assert "OPENAI_API_KEY" in paused.err and "--resume 1" in paused.err
    resumed = play("--resume", "--jsonl")
    assert resumed.events()[0]["seq"] == paused.events()[-1]["seq"] + 1
    assert resumed.events("ending")
    assert "has ended" in play("--resume", "1").err


@pytest.mark.slow
def test_a_killed_process_loses_nothing(endpoint, play, tablekeep):
    command = [
        sys.executable,
        "-m",
        "bot",
        "play",
        "open-road",
        "--as",
        "Mira",
        "--rounds",
        "2",
        "--jsonl",
    ]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as child:
        shown = []
        while '"action"' not in "".join(shown):
            shown.append(child.stdout.readline())
        assert "another process" in play("--resume").err
        child.kill()
    resumed = play("--resume", "--as", "Mira", "--jsonl", typing="I am back.\n" * 3)
    assert resumed.events("action", round=1, text="I am back.")
    assert tablekeep("export").out.startswith("".join(shown))


AZURE = {"AZURE_OPENAI_ENDPOINT": "http://127.0.0.1:9"}


@pytest.mark.parametrize(
    ("args", "settings", "message"),
    [
        ("serve", {}, "DISCORD_TOKEN is not set"),
        ("play", {"TABLEKEEP_MODEL": "m"}, "Set OPENAI_API_KEY or OPENAI_BASE_URL"),
        ("play", {"OPENAI_BASE_URL": "http://127.0.0.1:9"}, "TABLEKEEP_MODEL is not"),
        ("play", {"OPENAI_BASE_URL": "localhost:80"}, "not a web address"),
        ("play", AZURE, "AZURE_OPENAI_API_KEY, AZURE_OPENAI_DEPLOYMENT"),
        ("play", {"OPENAI_API_KEY": "k", "TABLEKEEP_LOCAL_MODEL": "a/b"}, "Unset one"),
        ("play", {"TABLEKEEP_LOCAL_MODEL": "lost.gguf"}, "neither a file"),
        ("play nowhere", {}, "facility, five-day-market"),
        ("play nowhere --language ja", {}, "キャンペーンもファイルもありません"),
        ("play --as Bob", {}, "Choose from: Ramune, Grape"),
        ("play facility --premise x", {}, "not both"),
        ("play --premise=", {}, "premise is empty"),
        ("play --rounds 0", {}, "--rounds"),
        ("play --resume", {}, "no session yet"),
        ("play --resume x", {}, "no session “x”"),
        ("play facility --resume", {}, "Leave out the campaign"),
        ("export 7", {}, "no session “7”"),
        ("export --format pdf", {}, "jsonl"),
    ],
)
def test_bad_input_gets_one_plain_message(tablekeep, monkeypatch, args, settings, message):
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    run = tablekeep(*args.split())
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert message in run.err
