"""Labels a turn's faults for an evaluation. It shares nothing with the guard that it judges."""

from collections.abc import Sequence
from typing import Literal, get_args

from bot.agents.prompting.lines import as_data, block
from bot.locales import Language, catalogue
from bot.models.forms import Choice, form_of
from bot.models.interface import Models, NoAnswer
from bot.models.prompts import Prompt

Fault = Literal["usurps", "contradicts", "items", "secret", "repeats", "language"]
FAULTS: tuple[Fault, ...] = get_args(Fault)
OF_A_PLAYER: tuple[Fault, ...] = ("repeats", "language")


async def faults_in(
    models: Models,
    text: str,
    facts: str,
    earlier: Sequence[str],
    language: Language,
    *,
    is_gm: bool,
) -> tuple[Fault, ...] | None:
    """Ask the model for a turn's faults. Returns None if it gives no answer."""
    say, asked = catalogue("en"), FAULTS if is_gm else OF_A_PLAYER
    request = say(
        "examiner-request",
        language=catalogue(language)("language-name"),
        facts=facts,
        author="gm" if is_gm else "player",
        text=as_data(text),
    )
    prompt = Prompt(say("examiner-rules"), request, log=block(*map(as_data, earlier)))
    form = form_of("faults", dict.fromkeys(asked, Choice(("no", "yes"))))
    try:
        answers = (await models.fill("referee", prompt, form)).model_dump()
    except NoAnswer:
        return None
    return tuple(fault for fault in asked if answers[fault] == "yes")
