import json
import re
from pathlib import Path

import pytest


@pytest.fixture
def evaluate(tablekeep, endpoint, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    return lambda *args: tablekeep("eval", "--language", "en", *args)


def row(run, name):
    (line,) = [each for each in run.out.splitlines() if name in each]
    return " ".join(line.partition(name)[2].split())


def test_models_play_the_same_stories_and_one_judge_reads_them_all(evaluate, endpoint):
    script = endpoint.filler.script
    script["narrator"] += [
        'The lamp <i>hums</i>. Rust falls. Grape says, "Onward, friends."',
        "",
        "",
    ]
    script["faults"] += [{}, {}, {}, {"usurps": "yes"}]
    run = evaluate(
        "--model", "a", "--model", "<b>", "--judge-model", "j", "--rounds", 2, "--only", "stories"
    )
    assert row(run, "for a player, before the guard") == "1/6 (17%) 0/6 (0%)"
    assert row(run, "for a player, after") == "0/6 (0%) 0/6 (0%)"
    assert row(run, "plain fallback needed") == "1/6 (17%) 0/6 (0%)"
    assert row(run, "score, of 100") == "32 32" and row(run, "to the GM, median")
    asked = {each.body["model"] for each in endpoint.requests if "You examine" in str(each.body)}
    page = Path("evaluation-1/report.html").read_text("utf-8")
    assert (asked, "&lt;b&gt;" in page, "<i>hums" in page) == ({"j"}, True, False)


def test_the_referee_is_scored_on_held_out_actions(evaluate, endpoint):
    endpoint.filler.script["referee"] += [{"impossible": True}] * 100
    run = evaluate("--only", "referee")
    assert (row(run, "on cheating"), row(run, "on talk")) == ("8/8 (100%)", "0/19 (0%)")
    assert "is not good enough: only 8% of its rulings are right (English)." in run.out


def test_steps_are_sorted_by_the_actors_own_and_a_challenge_by_its_title(evaluate, endpoint):
    rain = {"who": "", "success": [{"op": "tell", "text": "It starts to rain."}]}
    endpoint.filler.script["referee"] += [[{"talks_to": "Grape"}, rain], {"check": "wits"}]
    evaluate("--only", "referee", "--tuning", "--output", "run")
    rulings = re.findall(r'"ruling": ?"(\w+)', Path("run/run-1.json").read_text("utf-8"))
    assert rulings[:3] == ["talk", "improvise", "challenge"]


def test_the_small_models_referee_is_scored_too(evaluate, endpoint, monkeypatch):
    monkeypatch.setenv("TABLEKEEP_PROFILE", "small")
    endpoint.filler.script["kind"] += [{"kind": "say"}] * 400
    endpoint.filler.script["task"] += [{"task": "no"}] * 400
    run = evaluate("--only", "referee")
    assert row(run, "on talk") == "19/19 (100%)"


def test_a_saved_run_can_be_labelled_by_a_reader_and_reported_again(evaluate, endpoint):
    evaluate("--only", "stories", "--rounds", 1, "--no-judge", "--output", "first")
    saved, calls = json.loads(Path("first/run-1.json").read_text("utf-8")), len(endpoint.requests)
    for name, faults in (("read.json", ["secret"]), ("wrong.json", ["dull"])):
        saved["stories"][0]["rounds"][0]["turns"][-1]["faults"] = faults
        Path(name).write_text(json.dumps(saved))
    assert row(evaluate("--load", "read.json"), "a secret, after") == "1/1 (100%)"
    assert "turns.2.faults" in evaluate("--load", "wrong.json").err
    assert "Name a new one" in evaluate("--output", "first").err
    assert len(endpoint.requests) == calls


def test_the_verdict_needs_both_halves_and_prices_an_evening(evaluate, monkeypatch):
    first = evaluate("--only", "stories", "--rounds", 3, "--output", "first")
    assert "its referee has not been judged" in first.out and "Set TABLEKEEP_PRICES" in first.out
    saved = json.loads(Path("first/run-1.json").read_text("utf-8"))
    right = {"language": "en", "kind": "talk", "text": "Hi", "accept": ["talk"], "ruling": "talk"}
    Path("whole.json").write_text(json.dumps(saved | {"rulings": [right]}))
    monkeypatch.setenv("TABLEKEEP_PRICES", "100/100")
    rounds = [each["tokens"] for story in saved["stories"] for each in story["rounds"]]
    cost = sum(rounds) / len(rounds) * 30 / 10_000
    line = evaluate("--load", "whole.json").out.splitlines()[-1]
    assert "is good enough. An evening of 30" in line and line.endswith(f"costs {cost:,.2f} USD.")


def test_a_model_that_cannot_be_used_stops_it(evaluate, endpoint):
    endpoint.weather = lambda request: (401, "invalid_api_key")
    run = evaluate()
    assert (run.status, "OPENAI_API_KEY" in run.err) == (3, True)
