import re

import pytest

from tests.support import services
from tests.support.filler import SYLLABLES
from tests.support.services import Wrapping

FILLER = re.compile(f"(?:{'|'.join(SYLLABLES['en'])}){{3}}")


@pytest.fixture
def use(endpoint, monkeypatch):
    def stand_in_for(service):
        endpoint.service = service
        for name, value in service.settings(endpoint.url).items():
            monkeypatch.setenv(name, value)

    return stand_in_for


def standing(run):
    told = []
    for event in run.events():
        if event["kind"] == "rewound":
            told = [each for each in told if each["seq"] <= event["to"]]
        elif event["kind"] == "narration":
            told.append(event)
    return told


@pytest.mark.parametrize("service", services.SERVICES)
def test_an_address_a_key_and_a_model_are_enough_for_a_story(play, endpoint, use, service):
    use(service())
    run = play("by-a-nose", "--rounds", 4, "--seed", 1, "--jsonl")
    assert (run.status, run.events("paused"), run.events("rewound")) == (0, [], [])
    for kind in ("action", "narration"):
        by_the_model = [e for e in run.events(kind) if FILLER.search(e["text"])]
        assert {event["round"] for event in by_the_model} >= {1, 2, 3, 4}
    assert "poisoner" not in run.out
    assert len(endpoint.refused) <= (
        len(endpoint.requests) // 7 if service is services.OpenRouter else 3
    )


def test_thinking_that_was_shown_is_taken_back_and_not_shown_again(play, endpoint, use):
    class Late(Wrapping):
        def worded(self, reply, body):
            return super().worded(reply, body) if body.get("stream") else reply

    musing = " ".join(f"The poisoner {endpoint.filler.sentence()}" for _ in range(20))
    use(Late("…", f"{musing}\n</think>\n…"))
    run = play("open-road", "--rounds", 4, "--seed", 1, "--jsonl")
    assert len(run.events("rewound")) == 1 and "poisoner" in run.out
    assert not [event for event in standing(run) if "poisoner" in event["text"]]
    assert {event["round"] for event in standing(run)} >= {1, 2, 3, 4}
    assert "poisoner" not in endpoint.requests[-1].prompt


@pytest.mark.parametrize(
    ("service", "shown"),
    [
        (services.DeepSeek, ["refuses json_schema", "type is unavailable now"]),
        (services.Mistral, ["sent as max_tokens", "extra_forbidden", "refuses stream_options"]),
        (services.Ollama, ["with no error, at about 4,096 tokens"]),
        (services.VLLM, ["room for 6,144", "only the end of its thinking", "auto-tool-choice"]),
        (services.Anthropic, ["the prompt spells it out"]),
    ],
)
def test_the_doctor_says_what_it_has_learned(tablekeep, use, service, shown):
    use(service())
    report = tablekeep("doctor").out
    assert "ok    model" in report and [each for each in shown if each not in report] == []


def test_the_doctor_checks_the_image_settings(tablekeep, endpoint, monkeypatch):
    assert "pictures" not in tablekeep("doctor").out
    monkeypatch.setenv("TABLEKEEP_IMAGE_BASE_URL", endpoint.url)
    assert re.search("FAIL  pictures: .*TABLEKEEP_IMAGE_MODEL", tablekeep("doctor").out)
    monkeypatch.setenv("TABLEKEEP_IMAGE_MODEL", "brush")
    assert re.search("ok    pictures: “brush” at 127.0.0.1.* 16 a session", tablekeep("doctor").out)


def test_only_the_doctor_shows_the_endpoints_words_and_never_the_key(tablekeep, endpoint):
    endpoint.weather = lambda _: (400, [services.error(400, "API key not valid: test-key")[1]])
    report = tablekeep("doctor").out
    run = tablekeep("-v", "play", "open-road", "--jsonl", "--pace", 0)
    assert "Check OPENAI_API_KEY" in report and "API key not valid: …" in report
    assert "OPENAI_API_KEY" in run.out and "not valid" not in run.out + run.err
