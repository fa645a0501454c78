"""Turns the places and people that a model found in a scenario into a campaign's scenes."""

from collections.abc import Callable, Sequence

import regex

from bot.agents.scenarios.evidence import Evidence
from bot.agents.scenarios.forms import PersonEntry, Piece, PlaceEntry
from bot.game.campaign.fields import (
    MAX_MINUTES,
    MAX_NAME_LENGTH,
    MAX_SOURCES,
    MAX_TEXT_LENGTH,
    revised,
)
from bot.game.campaign.figures import Npc
from bot.game.campaign.format import MAX_NPCS, MAX_SCENES, MAX_WAYS, Scene, Way
from bot.game.campaign.rules_validation import is_a_formula
from bot.game.campaign.scenario import MAX_CLUES, Clue
from bot.text.names import is_short_for, same_name
from bot.text.normalize import plain

USUAL_MINUTES = 5

Found = Sequence[tuple[Evidence, Piece]]


class Places:
    def __init__(self, public: Callable[[str], str], *, has_sanity: bool) -> None:
        """`public` takes the spoilers out of a text that the players will read."""
        self._public, self._has_sanity = public, has_sanity
        self._scenes: dict[str, Scene] = {}
        """By their titles."""
        self._opening = ""

    def scenes(self, found: Found) -> tuple[Scene, ...]:
        """Return every place, with the opening first."""
        places = [(e, place, self._add(e, place)) for e, piece in found for place in piece.places]
        for evidence, place, title in places:
            if title:
                self._link(evidence, place, title)
        for evidence, person in ((e, each) for e, piece in found for each in piece.people):
            self._settle(evidence, person)
        return _joined(sorted(self._scenes.values(), key=lambda each: each.title != self._opening))

    def _add(self, evidence: Evidence, place: PlaceEntry) -> str:
        """Add a place, or add to one that an earlier piece has told of. Returns its title."""
        if not (name := evidence.name(place.name, place.source, may_be_reworded=True)):
            return ""
        title = same_name(name, self._scenes) or name
        if title not in self._scenes and len(self._scenes) >= MAX_SCENES:
            evidence.note("too-many", name, place.source)
            return ""
        scene = self._scenes.get(title) or Scene(id=f"place-{len(self._scenes) + 1}", title=title)
        read_aloud, source = evidence.quote(place.read_aloud, place.source)
        clues = [
            Clue(
                id=f"{scene.id}-clue-{n}",
                text=c.text[:MAX_TEXT_LENGTH],
                found_by=c.found_by[:MAX_TEXT_LENGTH],
                source=source,
            )
            for n, c in enumerate((e for e in place.clues if e.text), start=len(scene.clues) + 1)
        ]
        self._scenes[title] = revised(
            scene,
            description=scene.description or self._public(place.description) or title,
            read_aloud=scene.read_aloud or (read_aloud if self._public(read_aloud) else ""),
            sanity=scene.sanity or (_loss(place.sanity) if self._has_sanity else ""),
            hinders=scene.hinders or place.hinders[:MAX_NAME_LENGTH],
            clues=(*scene.clues, *clues)[:MAX_CLUES],
            source=tuple(dict.fromkeys((*scene.source, *source)))[:MAX_SOURCES],
        )
        self._opening = self._opening or (title if place.is_opening else "")
        return title

    def _link(self, evidence: Evidence, place: PlaceEntry, title: str) -> None:
        scene = self._scenes[title]
        ways = {way.to: way for way in scene.ways}
        for way in place.ways:
            if not (there := self._scenes.get(self._titled(way.to))):
                evidence.note("way", f"{title} → {way.to}", place.source)
            elif there is not scene:
                minutes = min(way.minutes or USUAL_MINUTES, MAX_MINUTES)
                ways.setdefault(there.id, Way(to=there.id, minutes=minutes, hidden=way.hidden))
        self._scenes[title] = revised(scene, ways=tuple(ways.values())[: MAX_WAYS - 1])

    def _settle(self, evidence: Evidence, person: PersonEntry) -> None:
        """Put someone at their place. Those who have none are for the referee to bring in."""
        name = evidence.name(person.name, person.source)
        scene = self._scenes.get(self._titled(person.at))
        known = (npc.name for each in self._scenes.values() for npc in each.npcs)
        if not (name and person.at) or same_name(name, (*known, "GM")):
            return
        if scene is None or len(scene.npcs) >= MAX_NPCS:
            evidence.note("person", f"{name} → {person.at}", person.source)
            return
        npc = Npc(
            name=name,
            pronouns=person.pronouns[:MAX_NAME_LENGTH],
            description=self._public(person.description),
            manner=self._public(person.manner),
            attitude=person.attitude,
            wants=person.wants[:MAX_TEXT_LENGTH],
            source=evidence.source(person.source),
        )
        self._scenes[scene.title] = revised(scene, npcs=(*scene.npcs, npc))

    def _titled(self, name: str) -> str:
        alike = [
            each for each in self._scenes if is_short_for(name, each) or is_short_for(each, name)
        ]
        return same_name(name, self._scenes) or (alike[0] if len(alike) == 1 else "")


def _loss(written: str) -> str:
    parts = regex.sub(r"\s", "", plain(written)).split("/")
    is_a_loss = len(parts) == 2 and all(map(is_a_formula, parts)) and len(written) < 30
    return "/".join(parts) if is_a_loss else ""


def _joined(scenes: Sequence[Scene]) -> tuple[Scene, ...]:
    """Give each place that no way reaches a hidden one, from the place before it in the text."""
    pairs = [(scene.id, way.to) for scene in scenes for way in scene.ways]
    reached, joined = set[str](), list[Scene]()
    for scene in scenes:
        is_cut_off = joined and scene.id not in reached
        hidden = (Way(to=joined[-1].id, minutes=USUAL_MINUTES, hidden=True),) if is_cut_off else ()
        joined.append(revised(scene, ways=(*scene.ways, *hidden)))
        new = {scene.id}
        while new := new - reached:
            reached |= new
            new = {end for pair in pairs if not new.isdisjoint(pair) for end in pair}
    return tuple(joined)
