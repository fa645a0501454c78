"""Finds the faults that a schema cannot: names that clash or point nowhere, and dead parts."""

from collections.abc import Collection, Iterable, Iterator

from bot.game.campaign.format import MAX_LORE, UNWRITTEN, Campaign, Challenge, Effects, Scene
from bot.game.campaign.normalize import (
    closest,
    items_given,
    match_closest,
    resolve_references,
    subjects,
    targets,
)
from bot.game.campaign.problems import Fault, Place
from bot.game.campaign.reachability import Reachable, reachable
from bot.game.campaign.rules_validation import rule_faults
from bot.game.campaign.skeleton import unlisted_speakers
from bot.game.engine.discussions import sides
from bot.text.normalize import plain
from bot.text.quotations import is_quoted

_TALKS = ("council", "debate", "performance")
_ONLY_FOR = {
    "challenges": ("adventure",),
    "foes": ("adventure",),
    "topic": _TALKS,
    "turns": _TALKS,
    "outcomes": _TALKS,
    "speakers": ("council",),
    "rotation": ("council",),
    "sides": ("debate",),
    "roles": ("performance",),
}
_SELECTS = {"council": "title", "debate": "winner"}
"""The key that an outcome has to have, by which it is chosen."""


def faults(campaign: Campaign) -> Iterator[Fault]:
    yield from _clashes(campaign)
    yield from rule_faults(campaign)
    for clock_id, clock in campaign.clocks.items():
        yield from _dangling(("clocks", clock_id, "ending"), clock.ending, campaign.endings)
    known, items = targets(campaign), set(items_given(campaign))
    for s, scene in enumerate(campaign.scenes):
        for n, npc in enumerate(scene.npcs):
            if not npc.name:
                yield Fault(("scenes", s, "npcs", n), "campaign-key-missing", "name")
        for w, way in enumerate(scene.ways):
            yield from _dangling(("scenes", s, "ways", w), way.to, known["goto"])
        for c, challenge in enumerate(scene.challenges):
            yield from _references(challenge, ("scenes", s, "challenges", c), known, items)
        for b, branch in enumerate(scene.outcomes):
            yield from _effects(branch.then, ("scenes", s, "outcomes", b, "then"), known)
        yield from _discussion_faults(campaign, scene, ("scenes", s))
    about = set(subjects(campaign))
    for f, fact in enumerate(campaign.facts):
        for a, subject in enumerate(fact.about):
            yield from _dangling(("facts", f, "about", a), subject, about)
    yield from _lore(campaign)
    yield from _scenario_faults(campaign)
    if campaign.scenes:
        # Correct likely typos first, so that one does not also make all beyond it unreachable.
        meant = resolve_references(campaign, match_closest)
        within = reachable(meant)
        yield from _out_of_reach(meant, within)
        if not campaign.is_open_region:
            # In an open region the referee can end the story, and bring any secret out.
            yield from _endings_out_of_reach(meant, within)
            yield from _untold(meant, within)


def _clashes(campaign: Campaign) -> Iterator[Fault]:
    """Find names that are used twice.

    A secret is revealed by its scene's id, its keeper's name or its fact's id, so those share one
    namespace.
    """
    cast: list[tuple[Place, str]] = [(("gm", "name"), campaign.gm.name)]
    cast += [(("cast", i, "name"), each.name) for i, each in enumerate(campaign.cast)]
    scenes = list(enumerate(campaign.scenes))
    yield from _repeats(cast)
    yield from _repeats((("scenes", s, "id"), scene.id) for s, scene in scenes)
    keepers = {
        (npc.name, npc.secret): ("scenes", s, "npcs", i, "name")
        for s, scene in scenes
        for i, npc in enumerate(scene.npcs)
        if npc.secret
    }
    yield from _repeats(
        ((place, name) for (name, _), place in keepers.items()),
        taken=[scene.id for _, scene in scenes if scene.secret],
    )
    yield from _repeats(
        ((("scenes", s, "id"), scene.id) for s, scene in scenes if scene.secret),
        taken=campaign.names,
    )
    yield from _repeats(
        [
            *((("facts", i, "id"), fact.id) for i, fact in enumerate(campaign.facts)),
            *(
                (("scenes", s, "clues", i, "id"), c.id)
                for s, scene in scenes
                for i, c in enumerate(scene.clues)
            ),
        ],
        taken=[*campaign.names, *(n for n, _ in keepers), *(s.id for _, s in scenes if s.secret)],
    )
    yield from _repeats(
        (("quests", i, "title"), quest.title) for i, quest in enumerate(campaign.quests)
    )
    for s, scene in enumerate(campaign.scenes):
        yield from _repeats(
            [(("scenes", s, "npcs", i, "name"), npc.name) for i, npc in enumerate(scene.npcs)],
            taken=[name for _, name in cast],
        )
        foes = (
            (("scenes", s, "foes", i, "name"), enemy.name) for i, enemy in enumerate(scene.foes)
        )
        yield from _repeats(foes, taken=campaign.names)
        for field in ("id", "title"):
            yield from _repeats(
                (("scenes", s, "challenges", i, field), getattr(challenge, field))
                for i, challenge in enumerate(scene.challenges)
            )


def _repeats(named: Iterable[tuple[Place, str]], taken: Iterable[str] = ()) -> Iterator[Fault]:
    seen = set(map(plain, taken))
    for place, name in named:
        if name and plain(name) in seen:
            yield Fault(place, "campaign-name-twice", name)
        seen.add(plain(name))


def _references(
    challenge: Challenge, place: Place, known: dict[str, Collection[str]], items: set[str]
) -> Iterator[Fault]:
    for result, effects in zip(("success", "failure"), challenge.results, strict=True):
        yield from _effects(effects, (*place, result), known)
    for i, need in enumerate(challenge.needs):
        if need.item not in items:
            suggestion = closest(need.item, items)
            yield Fault((*place, "needs", i), "campaign-item-ungiven", need.item, suggestion)


def _effects(effects: Effects, place: Place, known: dict[str, Collection[str]]) -> Iterator[Fault]:
    for field, names in known.items():
        yield from _dangling((*place, field), getattr(effects, field), names)
    for field in ("item", "clue"):
        if getattr(effects, field) == UNWRITTEN:
            yield Fault((*place, field), "campaign-key-missing", field)


def _discussion_faults(campaign: Campaign, scene: Scene, place: Place) -> Iterator[Fault]:
    for key, kinds in _ONLY_FOR.items():
        if getattr(scene, key) and scene.kind not in kinds:
            yield Fault((*place, key), "campaign-key-misplaced", key, " / ".join(kinds))
    present = [*(campaign.names or unlisted_speakers(campaign)), *(npc.name for npc in scene.npcs)]
    named: list[tuple[Place, str]] = [
        ((*place, "speakers", i), n) for i, n in enumerate(scene.speakers)
    ]
    named += [((*place, "sides", i, "speaker"), side.speaker) for i, side in enumerate(scene.sides)]
    named += [((*place, "roles", role), name) for role, name in scene.roles.items()]
    yield from _repeats(named)
    for where, name in named:
        yield from _dangling(where, name, present)
    for key in ("speakers", "sides"):
        if len(getattr(scene, key)) == 1:
            yield Fault((*place, key), "campaign-needs-two", key)
    free = (name for name in present if name not in scene.named_speakers)
    debaters = [side.speaker or next(free, "") for side in sides(scene)]
    for b, branch in enumerate(scene.outcomes):
        where = (*place, "outcomes", b)
        if wanted := _SELECTS.get(scene.kind):
            yield from (
                [] if getattr(branch, wanted) else [Fault(where, "campaign-key-missing", wanted)]
            )
        yield from _dangling((*where, "winner"), branch.winner, debaters)
    if selector := _SELECTS.get(scene.kind, "score" if scene.is_talk else ""):
        marks = (str(getattr(branch, selector)) for branch in scene.outcomes)
        yield from _repeats(((*place, "outcomes", b), mark) for b, mark in enumerate(marks))


def _lore(campaign: Campaign) -> Iterator[Fault]:
    for i, lore in enumerate(campaign.lore):
        if not (lore.text or lore.file):
            yield Fault(("lore", i), "campaign-key-missing", "text")
    papers = (paper for scene in campaign.scenes for side in scene.sides for paper in side.papers)
    if sum(len(lore.text) for lore in (*campaign.lore, *papers)) > MAX_LORE:
        yield Fault(("lore",), "campaign-lore-too-long", f"{MAX_LORE:,}")


def _scenario_faults(campaign: Campaign) -> Iterator[Fault]:
    """Check the handouts, and that each thing stands in the passages that it points at."""
    handouts = [each.id for each in campaign.handouts]
    texts = {each.id: each.text for each in campaign.passages}
    yield from _repeats((("handouts", i, "id"), each) for i, each in enumerate(handouts))
    yield from _repeats((("passages", i, "id"), p.id) for i, p in enumerate(campaign.passages))
    yield from _repeats((("cast", i, "handout"), c.handout) for i, c in enumerate(campaign.cast))
    for i, character in enumerate(campaign.cast):
        yield from _dangling(("cast", i, "handout"), character.handout, handouts)
    if sum(len(p.text) for p in campaign.passages if not p.is_for_players) > MAX_LORE:
        yield Fault(("passages",), "campaign-lore-too-long", f"{MAX_LORE:,}")
    for place, source, quoted in _sourced(campaign):
        for i, passage in enumerate(source):
            yield from _dangling((*place, "source", i), passage, texts)
        if source and not is_quoted(quoted, "".join(texts.get(each, "") for each in source)):
            yield Fault(place, "campaign-not-in-source", quoted[:30], is_warning=True)


def _sourced(campaign: Campaign) -> Iterator[tuple[Place, tuple[str, ...], str]]:
    """Yield each part that may point at passages, with the text that it quotes from them."""
    for s, scene in enumerate(campaign.scenes):
        yield ("scenes", s), scene.source, scene.read_aloud
        yield from ((("scenes", s, "npcs", i), e.source, "") for i, e in enumerate(scene.npcs))
        yield from ((("scenes", s, "clues", i), e.source, "") for i, e in enumerate(scene.clues))
    yield from ((("passages", i), e.source, e.text) for i, e in enumerate(campaign.passages))
    yield from ((("handouts", i), e.source, e.secret) for i, e in enumerate(campaign.handouts))
    yield from ((("facts", i), e.source, "") for i, e in enumerate(campaign.facts))
    yield from ((("foes", i), e.source, "") for i, e in enumerate(campaign.foes))
    yield from ((("clocks", key), e.source, "") for key, e in campaign.clocks.items())
    yield from ((("endings", key), e.source, "") for key, e in campaign.endings.items())


def _out_of_reach(campaign: Campaign, within: Reachable) -> Iterator[Fault]:
    given = set(items_given(campaign))
    for s, scene in enumerate(campaign.scenes):
        if scene.id not in within.scenes:
            yield Fault(("scenes", s, "id"), "campaign-scene-unreachable", scene.id)
            continue
        for c, challenge in enumerate(scene.challenges):
            for i, need in enumerate(challenge.needs):
                if need.item in given and (held := within.items[scene.id][need.item]) < need.count:
                    key = "campaign-item-too-few" if held else "campaign-item-too-late"
                    yield Fault(
                        ("scenes", s, "challenges", c, "needs", i), key, need.item, str(held)
                    )


def _endings_out_of_reach(campaign: Campaign, within: Reachable) -> Iterator[Fault]:
    for name in campaign.endings:
        if name not in within.endings and not campaign.endings[name].when:
            yield Fault(("endings", name), "campaign-ending-unreachable", name)


def _untold(campaign: Campaign, within: Reachable) -> Iterator[Fault]:
    """Warn of secrets that nothing reveals. A player character can always tell their own."""
    revealed = {effects.reveal for effects in within.effects}
    for s, scene in enumerate(campaign.scenes):
        if scene.secret and scene.id not in revealed:
            yield Fault(("scenes", s, "secret"), "campaign-secret-untold", scene.id, "", True)
        for n, npc in enumerate(scene.npcs):
            if npc.secret and npc.name not in revealed:
                place = ("scenes", s, "npcs", n, "secret")
                yield Fault(place, "campaign-secret-untold", npc.name, "", True)
    for f, fact in enumerate(campaign.facts):
        if fact.hidden and not (fact.clues or fact.source) and fact.id not in revealed:
            yield Fault(("facts", f, "id"), "campaign-secret-untold", fact.id, "", True)


def _dangling(place: Place, name: str, known: Collection[str]) -> Iterator[Fault]:
    if name and name not in known:
        yield Fault(place, "campaign-dangling", name, closest(name, known))
