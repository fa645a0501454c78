import pytest


def test_the_export_is_what_was_shown(play, tablekeep):
    shown = play("facility", "--jsonl", "--seed", "4")
    assert shown.events()[0] | {"text": ""} == {
        "seq": 2,
        "round": 0,
        "kind": "intro",
        "speaker": "GM",
        "text": "",
        "title": "The Sealed Facility",
    }
    assert len(shown.events("ending")) == 1
    assert tablekeep("export", "--format", "jsonl").out == shown.out == tablekeep("export", "1").out


@pytest.mark.parametrize(("form", "opens"), [("md", "# The Lighthouse"), ("html", "<!doctype")])
def test_a_session_exports_as_markdown_and_as_a_page(play, tablekeep, form, opens):
    play("--rounds", "1")
    assert tablekeep("export", "--format", form).out.startswith(opens)


def test_a_page_has_the_whole_chronicle_or_one_session_alone(play, tablekeep, endpoint):
    for start, told in ((["open-road"], "A bell tolls."), (["--continue", 1], "The fog lifts.")):
        endpoint.filler.script["narrator"].append(told)
        assert play(*start, "--rounds", 1).status == 0
    whole, alone = (
        tablekeep("export", "--format", "html", *each).out for each in ([], ["--alone"])
    )
    assert whole.index("A bell tolls.") < whole.index("Session 2</h2>") < whole.index("The fog")
    assert "The fog lifts." in alone and "A bell tolls." not in alone and "Session 2" not in alone
    assert tablekeep("export", "--alone").out == tablekeep("export").out
