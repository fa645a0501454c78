import re
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import FluentParser, ast

import bot
from bot.game.campaign.skeleton import THINGS
from bot.game.engine.results import Outcome, Prize, Result
from bot.locales import FOLDER, LANGUAGES, catalogue


def messages(folder):
    """Each message's key, and the variables that it uses."""
    found = {}
    for path in (FOLDER / folder).glob("*.ftl"):
        source = path.read_text("utf-8")
        for entry in FluentParser().parse(source).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found, f"{entry.id.name} is defined twice"
                text = source[entry.id.span.end : entry.span.end]
                found[entry.id.name] = set(re.findall(r"\$(\w+)", text))
    return found


@pytest.mark.parametrize("language", ["ja", "ko"])
def test_a_language_has_every_string_and_asks_for_nothing_new(language):
    english, other = messages("en"), messages(language)
    assert other.keys() == english.keys()
    # English counts words where the others count characters.
    assert {key for key in other if not other[key] <= english[key]} == {"limit"}
    assert catalogue(language).patterns.keys() >= catalogue("en").patterns.keys()


def test_every_key_that_the_code_spells_out_exists():
    source = "".join(path.read_text("utf-8") for path in Path(bot.__file__).parent.rglob("*.py"))
    used = set(re.findall(r'(?:say|[rR]efusal|[uU]nusable|described)\(\s*"([\w-]+)"', source))
    assert len(used) > 100
    assert used - messages("en").keys() - messages("shared").keys() == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_command_descriptions_fit_discord(language):
    keys = [key for key in messages("en") if key.startswith(("command-", "option-"))]
    assert all(len(catalogue(language)(key)) <= 100 for key in keys)


@pytest.mark.parametrize(
    ("name", "begins"), [("민수", "민수는"), ("하늘", "하늘은"), ("Bram", "Bram은(는)")]
)
def test_korean_particles_follow_the_name(name, begins):
    assert catalogue("ko")("line-passed", seat=name).startswith(f"{begins} ")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_can_be_formatted(language):
    for key, variables in messages(language).items():
        assert "{" not in catalogue(language)(key, **dict.fromkeys(variables, "x")).replace(
            '{"', ""
        )


def test_every_event_that_is_worded_by_its_kind_has_its_words():
    wanted = {
        f"{family}-{result}" for family in ("result", "outcome") for result in get_args(Result)
    }
    wanted |= {f"ending-{each}" for each in get_args(Outcome)} | {f"task-{each}" for each in THINGS}
    assert wanted | {f"stakes-{each}" for each in get_args(Prize)} <= messages("en").keys()


def test_long_text_and_braces_pass_through_as_they_are():
    text = "{ $secret } " * 400
    assert catalogue("en")("quoted", text=text) == f"“{text}”"
