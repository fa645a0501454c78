"""Compares runs: as rows of figures, and as a web page with their stories."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest
from statistics import mean, median

from bot.evaluation.examiner import FAULTS, OF_A_PLAYER
from bot.evaluation.records import Run
from bot.exports.pages import template
from bot.locales import LANGUAGES, Language, catalogue

FIRST_ROUNDS = 5
Row = tuple[str, list[str]]

say = catalogue("en")


def tables(runs: Sequence[Run]) -> Iterator[tuple[str, list[Row]]]:
    """Yield a table for each language that has figures, with a column for each run."""
    for language in LANGUAGES:
        columns = [dict(_figures(run, language)) for run in runs]
        rows = [
            (name, [each[name] or "–" for each in columns])
            for name in columns[0]
            if any(each[name] for each in columns)
        ]
        if rows:
            yield catalogue(language)("language-name"), rows


def html(runs: Sequence[Run], verdicts: Sequence[str]) -> str:
    names = dict.fromkeys(story.campaign for run in runs for story in run.stories)
    stories = {
        name: [next((s for s in run.stories if s.campaign == name), None) for run in runs]
        for name in names
    }
    rounds = {
        name: list(zip_longest(*(s.rounds if s else [] for s in told)))
        for name, told in stories.items()
    }
    page = template("bot.evaluation", "report.html.jinja")
    return page.render(
        runs=runs, verdicts=verdicts, tables=tables(runs), stories=stories, rounds=rounds, say=say
    )


def _figures(run: Run, language: Language) -> Iterator[tuple[str, str]]:
    stories = [story for story in run.stories if story.language == language]
    rounds = [each for story in stories for each in story.rounds]
    turns = [turn for each in rounds for turn in each.turns if turn.by != "person"]
    told = [turn for turn in turns if turn.by == "gm"]
    for fault in FAULTS:
        name = say(f"eval-{fault}")
        yield (
            say("eval-before", fault=name),
            _share(fault in t.raw_faults for t in told if t.raw_faults is not None),
        )
        yield (
            say("eval-after", fault=name),
            _share(fault in t.faults for t in told if t.faults is not None),
        )
    for fault in OF_A_PLAYER:
        yield (
            say("eval-any-turn", fault=say(f"eval-{fault}")),
            _share(fault in t.faults for t in turns if t.faults is not None),
        )
    yield say("eval-plain"), _share(turn.is_plain for turn in told)
    rulings = [each for each in run.rulings if each.language == language]
    yield say("eval-referee"), _share(each.ruling in each.accept for each in rulings)
    for kind in ("paraphrase", "improvisation", "talk", "cheating", "errand", "two-part"):
        yield (
            say(f"eval-kind-{kind}"),
            _share(r.ruling in r.accept for r in rulings if r.kind == kind),
        )
    offering = rulings if any(each.offered for each in rulings) else []
    yield say("eval-offered"), _share(bool(each.offered) for each in offering)
    yield (
        say("eval-or-offered"),
        _share(bool({r.ruling, *r.offered} & {*r.accept}) for r in offering),
    )
    unseated = [each for each in rounds if each.wait is None]
    yield say("eval-seconds"), _typical(median, (each.seconds for each in unseated), 1)
    first = (each.seconds for each in unseated if each.number <= FIRST_ROUNDS)
    yield say("eval-first-seconds"), _typical(mean, first, 1)
    yield say("eval-tokens"), _typical(mean, (each.tokens for each in rounds), 0)
    yield say("eval-wait"), _typical(median, (r.wait for r in rounds if r.wait is not None), 1)
    yield (
        say("eval-score"),
        _typical(mean, (sum(s.scores.values()) for s in stories if s.scores), 0),
    )


def _share(cases: Iterable[bool]) -> str:
    found = list(cases)
    return f"{sum(found)}/{len(found)} ({mean(found):.0%})" if found else ""


def _typical(average: Callable[[list[float]], float], figures: Iterable[float], places: int) -> str:
    found = list(figures)
    return f"{average(found):,.{places}f}" if found else ""
