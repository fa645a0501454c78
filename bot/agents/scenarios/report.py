"""Says what a compile will cost, and what it found and did not understand."""

from collections.abc import Iterator, Sequence

from bot.agents.scenarios.assembly import Compiled
from bot.agents.scenarios.compiler import Estimate
from bot.game.campaign.format import Campaign
from bot.library.reports import scenario_contents
from bot.locales import Catalogue


def estimate_in_words(name: str, estimate: Estimate, say: Catalogue) -> str:
    if not estimate.calls:
        return say("scenario-compiled-before", name=name)
    tokens = {"sent": f"{estimate.sent:,}", "written": f"{estimate.written:,}"}
    return say("scenario-estimate", name=name, calls=estimate.calls, **tokens)


def without_spoilers(compiled: Compiled, say: Catalogue) -> list[str]:
    """Give only counts, and what the players are told at the start."""
    campaign, problems = compiled.campaign, compiled.problems
    rules = "scenario-rules-converted" if compiled.is_converted else "scenario-rules-kept"
    return [
        say("prompt-about", name=campaign.title, text=campaign.premise),
        say(rules, rules=campaign.rules, party=len(campaign.cast)),
        scenario_contents(campaign, say),
        say("scenario-problems", count=len(problems)) if problems else say("scenario-no-problems"),
        *(say("scenario-problem-no-place") for each in problems if each.key == "no-place"),
    ]


def in_full(compiled: Compiled, say: Catalogue) -> list[str]:
    titles = {each.id: each.title for each in compiled.campaign.passages}
    problems = (
        _pointing(
            say(f"scenario-problem-{p.key}", about=p.about),
            [f"{e} {titles[e]}".strip() for e in p.source[:1]],
        )
        for p in compiled.problems
    )
    sections = {"problems": list(problems), **dict(_found(compiled.campaign))}
    sections["people"] += [_pointing(*each) for each in compiled.unplaced.items()]
    return [
        line
        for key, rows in sections.items()
        if rows
        for line in (
            "",
            say(f"scenario-found-{key}"),
            *(f"• {' '.join(row.split())}" for row in rows),
        )
    ]


def _found(campaign: Campaign) -> Iterator[tuple[str, list[str]]]:
    scenes, shown = campaign.scenes, [each for each in campaign.passages if each.is_for_players]
    titles = {scene.id: scene.title for scene in scenes}
    ways = {s.id: ", ".join(titles[to] for to in campaign.ways_from(s.id)) for s in scenes}
    yield "places", [_pointing(f"{s.title} ↔ {ways[s.id]}", s.source) for s in scenes if s.title]
    yield "people", [_pointing(f"{n.name} ({s.title})", n.source) for s in scenes for n in s.npcs]
    yield "secrets", [_pointing(each.text, each.source) for each in campaign.facts]
    clues = [(f"{s.title}: {c.text} ({c.found_by})", c.source) for s in scenes for c in s.clues]
    yield "clues", [_pointing(*each) for each in clues]
    texts = [(s.title, s.read_aloud, s.source) for s in scenes if s.read_aloud]
    texts += [(each.title, each.text, each.source) for each in shown]
    yield "texts", [_pointing(f"{title}: {text[:40]}…", source) for title, text, source in texts]
    handouts, foes, endings = campaign.handouts, campaign.foes, campaign.endings.values()
    yield "handouts", [_pointing(f"{h.id}: {h.text} {h.secret}", h.source) for h in handouts]
    yield "events", [_pointing(f"{c.at} {c.then}", c.source) for c in campaign.clocks.values()]
    yield "foes", [_pointing(f"{f.name} ({f.creature or f.grade})", f.source) for f in foes]
    yield "endings", [_pointing(f"{e.when} → {e.text}", e.source) for e in endings]


def _pointing(text: str, source: Sequence[str]) -> str:
    return f"{text} [{', '.join(source)}]" if source else text
