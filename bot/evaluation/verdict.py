"""Sums a run up in a line: whether the model is good enough, and what an evening would cost."""

from collections.abc import Iterator
from statistics import mean, median

from bot.evaluation.records import Round, Run
from bot.locales import LANGUAGES, catalogue
from bot.models.budgets import cost
from bot.settings import Settings

MIN_RIGHT_RULINGS = 0.85
MAX_FAULTY_TURNS = 0.1
"""Of the GM's turns, those that have a fault after the guard or had to be told in fixed words."""
MAX_WAIT = 30
EVENING = 30
"""In rounds."""

say = catalogue("en")


def verdict(run: Run, settings: Settings) -> str:
    rounds = [each for story in run.stories for each in story.rounds]
    is_judged = any(turn.faults is not None for each in rounds for turn in each.turns)
    if faults := list(_faults(run)):
        opinion = say("eval-not-good-enough", model=run.model, faults="; ".join(faults))
    elif run.rulings and is_judged:
        opinion = say("eval-good-enough", model=run.model)
    else:
        opinion = say(
            "eval-unfinished", model=run.model, part="narrator" if run.rulings else "referee"
        )
    return say.prose([opinion, _evening(rounds, settings)])


def _faults(run: Run) -> Iterator[str]:
    for language in LANGUAGES:
        name = catalogue(language)("language-name")
        rulings = [each.ruling in each.accept for each in run.rulings if each.language == language]
        if rulings and mean(rulings) < MIN_RIGHT_RULINGS:
            yield say("eval-wrong-rulings", share=f"{mean(rulings):.0%}", language=name)
        rounds = [each for s in run.stories if s.language == language for each in s.rounds]
        told = [bool(t.faults or t.is_plain) for each in rounds for t in each.turns if t.by == "gm"]
        if told and mean(told) > MAX_FAULTY_TURNS:
            yield say("eval-faulty-turns", share=f"{mean(told):.0%}", language=name)
    waits = [each.wait for s in run.stories for each in s.rounds if each.wait is not None]
    if waits and median(waits) > MAX_WAIT:
        yield say("eval-long-wait", seconds=round(median(waits)))


def _evening(rounds: list[Round], settings: Settings) -> str:
    """Price an evening from the mean round."""
    if not (usages := [call.usage for each in rounds for call in each.calls]):
        return ""
    scale, price = EVENING / len(rounds), cost(usages, settings.prices)
    tokens = int(round(sum(each.tokens for each in usages) * scale, -3))
    if price is None:
        return say("eval-evening-unpriced", rounds=EVENING, tokens=tokens)
    amount = f"{price * scale:,.2f} {settings.currency}"
    return say("eval-evening", rounds=EVENING, tokens=tokens, amount=amount)
