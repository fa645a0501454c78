"""What the referee is told of a written scenario: its handouts, and the author's own text.

A short document is given whole. Of a long one it gets the standing passages, and then those that
bear on the moment, up to a budget.
"""

import json
from collections.abc import Iterable, Iterator, Sequence

from bot.agents.prompting.lines import as_data, block
from bot.game.campaign.format import Campaign, Scene
from bot.game.campaign.scenario import Passage
from bot.game.session.views import RefereeView
from bot.game.world import search
from bot.locales import catalogue
from bot.models.profiles import tokens_in
from bot.models.prompts import clipped

SYSTEM_SHARE = 0.55
"""Of the prompt, for the part that never changes, which the author's text makes longer."""
WHOLE, STANDING, AT_HAND = 3_600, 1_600, 3_200
"""In tokens: a document that is given whole, and the two parts of a longer one."""
MAX_PLACES, MAX_PEOPLE, MAX_ENDINGS, MAX_CLUES, MAX_LISTED = 40, 30, 8, 24, 12
FIRST_WORDS, BEST_FINDS = 20, 2
_EN = catalogue("en")


def standing(view: RefereeView) -> str:
    """Give what holds wherever the party is. It changes only when a handout is taken."""
    written = view.written
    passages = _standing(written)
    return block(
        *(_index(written) if written.passages else ()),
        *(
            _EN(
                "scenario-ending",
                id=name,
                outcome=e.outcome,
                when=as_data(e.when),
                text=as_data(e.text),
            )
            for name, e in list(written.endings.items())[:MAX_ENDINGS]
            if e.when
        ),
        *_handouts(view),
        _EN("scenario-standing") if passages else "",
        *map(_quoted, passages),
        *_belonging_to(written, passages),
    )


def at_hand(view: RefereeView, cues: Sequence[str]) -> str:
    """Give the clues and the passages of where the party is, and of what the actions name."""
    written, truth = view.written, view.truth
    named = (*truth.occupied, *(place.id for place in search.places_named(truth, cues)))
    scenes = [scene for each in dict.fromkeys(named) if (scene := written.find_scene(each))]
    ways = {scene.id: written.ways_from(scene.id) for scene in scenes}
    near = [to for at in truth.occupied for to in (*truth.places[at].ways, *ways.get(at, ()))]
    notes = {each.id: each for each in written.passages if not each.is_for_players}
    given = {each.id for each in _standing(written)}
    wanted = (e for e in dict.fromkeys(_sources(view, scenes, near, cues)) if e not in given)
    chosen = {each.id for each in _within(AT_HAND, (notes[e] for e in wanted if e in notes))}
    passages = [each for each in notes.values() if each.id in chosen]
    shown = ", ".join(each.id for each in written.passages if each.id in truth.shown)
    rolls = ", ".join(f"{dice} = {total}" for dice, total in view.table_rolls.items())
    return block(
        *(line for scene in scenes for line in _place(view, scene, ways[scene.id])),
        _EN("scenario-at-hand") if passages else "",
        *map(_quoted, passages),
        *_belonging_to(written, passages),
        _EN("scenario-dice", rolls=rolls) if rolls else "",
        shown and _EN("scenario-shown", ids=clipped(shown, 200)),
    )


def _sources(
    view: RefereeView, scenes: Sequence[Scene], near: Sequence[str], cues: Sequence[str]
) -> Iterator[str]:
    """Yield the ids of passages, those that matter most first."""
    written, truth = view.written, view.truth
    for clock in (written.clocks.get(each.id) for each in view.clocks_to_play):
        yield from clock.source if clock else ()
    yield from (each for scene in scenes for each in scene.source)
    yield from view.recollection.passages[:BEST_FINDS]
    here = (person for place in truth.occupied for person in truth.people_at(place))
    yield from (each for p in (*search.people_named(truth, cues), *here) for each in p.npc.source)
    yield from (
        each for scene in map(written.find_scene, near) if scene for each in scene.source[:1]
    )
    yield from view.recollection.passages


def _standing(written: Campaign) -> list[Passage]:
    notes = [each for each in written.passages if not each.is_for_players]
    whole = _within(WHOLE, notes)
    return (
        whole if whole == notes else _within(STANDING, (e for e in notes if e.kind == "standing"))
    )


def _within(tokens: int, passages: Iterable[Passage]) -> list[Passage]:
    kept = []
    for passage in passages:
        if (tokens := tokens - tokens_in(passage.text)) < 0:
            break
        kept.append(passage)
    return kept


def _quoted(passage: Passage) -> str:
    text = json.dumps(passage.text, ensure_ascii=False)
    return _EN("scenario-passage", id=passage.id, title=as_data(passage.title), text=text)


def _belonging_to(written: Campaign, passages: Sequence[Passage]) -> Iterator[str]:
    """List the texts to show and the foes that stand in these passages."""
    ids = {each.id for each in passages}
    texts = [p for p in written.passages if p.is_for_players and ids.intersection(p.source)]
    for each in texts[:MAX_LISTED]:
        opening = as_data(clipped(each.text, FIRST_WORDS))
        yield _EN("scenario-to-show", id=each.id, title=as_data(each.title), text=opening)
    if foes := [each.name for each in written.foes if ids.intersection(each.source)]:
        yield _EN("scenario-foes", names=", ".join(foes[:MAX_PEOPLE]))


def _index(written: Campaign) -> Iterator[str]:
    places = (
        scene.title + (_EN("scenario-on-arrival", loss=scene.sanity) if scene.sanity else "")
        for scene in written.scenes[:MAX_PLACES]
    )
    people = [f"{npc.name} ({scene.title})" for scene in written.scenes for npc in scene.npcs]
    yield _EN("scenario-places", names=", ".join(places))
    yield _EN("scenario-people", names=", ".join(people[:MAX_PEOPLE])) if people else ""


def _handouts(view: RefereeView) -> Iterator[str]:
    for seat, handout_id in view.truth.handouts.items():
        if handout := view.written.handout(handout_id):
            secret = handout.secret and as_data(handout.secret)
            yield _EN("scenario-handout", id=handout.id, seat=seat, secret=secret or "none")


def _place(view: RefereeView, scene: Scene, ways: Iterable[str]) -> Iterator[str]:
    written, truth = view.written, view.truth
    unfound = (to for to in ways if to not in truth.places[scene.id].ways)
    if titles := [written.scene(each).title for each in unfound]:
        yield _EN("scenario-hidden-ways", place=scene.title, names=", ".join(titles))
    if scene.hinders:
        yield _EN("scenario-hinders", place=scene.title, what=as_data(scene.hinders))
    if scene.source:
        yield _EN("scenario-source", place=scene.title, ids=", ".join(scene.source))
    for clue in [each for each in scene.clues if truth.is_hidden(each.id)][:MAX_CLUES]:
        yield _EN(
            "scenario-clue",
            id=clue.id,
            place=scene.title,
            how=as_data(clue.found_by),
            text=as_data(clue.text),
            knowers=", ".join(truth.facts[clue.id].known_to) or "none",
        )
