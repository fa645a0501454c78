"""Turns a model's draft of a region into parts of a campaign that the checker finds no fault in.

What cannot be used is dropped and the rest stands. Nothing that was written before is replaced.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import count

from bot.agents.authoring.questions import is_unfit
from bot.agents.authoring.region_form import KnownDraft, PlaceDraft, RegionDraft
from bot.game.campaign.fields import MAX_MINUTES, MAX_NAME_LENGTH, revised
from bot.game.campaign.figures import Npc
from bot.game.campaign.format import (
    MAX_FACTS,
    MAX_NPCS,
    MAX_QUESTS,
    MAX_SCENES,
    Campaign,
    Scene,
    Way,
)
from bot.game.campaign.normalize import resolve_references, subjects
from bot.game.campaign.plot import Clock, Fact, Quest
from bot.game.session.views import ModelView
from bot.locales import catalogue
from bot.text.normalize import plain
from bot.text.sentences import sentences
from bot.text.similarity import copies, phrasing

MAX_PARTS, MAX_LISTED, MAX_THREATS, MAX_PROSE_LENGTH = 16, 8, 3, 800
"""Of one kind of thing, in one of its lists, of clocks, and of one text."""
MAX_TITLE_LENGTH = 200
USUAL_MINUTES, USUAL_HOURS, CLOCK_SIZE = 20, 24, 6


def open_scenes(campaign: Campaign) -> list[Scene]:
    """List the first scene that is no discussion, and those that ways lead to from it.

    A region joins only these, so that it opens no way round a written challenge.
    """
    found = [next(scene.id for scene in campaign.scenes if not scene.is_talk)]
    known = {scene.id for scene in campaign.scenes}
    for here in found:
        found += [to for to in campaign.ways_from(here) if to in known and to not in found]
    return [campaign.scene(each) for each in found]


def with_region(campaign: Campaign, draft: RegionDraft, view: ModelView) -> Campaign:
    repair = _Repair(campaign, draft, view)
    repair.add_places()
    repair.add_people()
    repair.add_motives()
    # A discussion that leads nowhere goes on to the next scene in the list, so none is split off.
    cut = max(i + 1 for i, scene in enumerate(campaign.scenes) if not scene.is_talk)
    scenes, written = list(repair.scenes.values()), len(campaign.scenes)
    with_all = revised(
        campaign,
        prepare=False,
        scenes=(*scenes[:cut], *scenes[written:], *scenes[cut:written]),
        facts=(*campaign.facts, *repair.facts())[:MAX_FACTS],
        quests=(*campaign.quests, *repair.quests())[:MAX_QUESTS],
        clocks=campaign.clocks | dict(repair.clocks()),
    )
    return resolve_references(with_all)


class _Repair:
    def __init__(self, campaign: Campaign, draft: RegionDraft, view: ModelView) -> None:
        self._campaign, self._draft, self._view = campaign, draft, view
        self.scenes = {scene.id: scene for scene in campaign.scenes}
        self._ids = {plain(s.title or s.id): s.id for s in open_scenes(campaign)}
        """The places that the draft may refer to, by name."""
        names = (*subjects(campaign), *campaign.clocks, *(fact.id for fact in campaign.facts))
        self._taken = set(map(plain, (*names, campaign.gm.name, *view.world.dead)))
        self._hidden = [phrasing(s.text) for each in draft.secrets for s in sentences(each.text)]

    def add_places(self) -> None:
        titles = {plain(scene.title or scene.id) for scene in self.scenes.values()}
        added: dict[str, PlaceDraft] = {}
        for place in self._draft.places[: min(MAX_PARTS, MAX_SCENES - len(self.scenes))]:
            title, description = self._name(place.name), self._public(place.description)
            if title and description and plain(title) not in titles:
                titles.add(plain(title))
                self._ids[plain(title)] = new = self._unused_id("place")
                items = self._names(place.items)
                self.scenes[new] = Scene(id=new, title=title, description=description, items=items)
                added[new] = place
        self._link(added)

    def _link(self, added: dict[str, PlaceDraft]) -> None:
        """Give the new places their ways, and join any that is cut off to the opening."""
        ways: dict[str, dict[str, int]] = {new: {} for new in added}
        # The model may also list a written place, to give the ways from it.
        for place in self._draft.places:
            for way in place.ways[:MAX_LISTED]:
                here, there = self._place(place.name), self._place(way.to)
                here, there = (here, there) if here in ways else (there, here)
                if here in ways and there not in ("", here) and here not in ways.get(there, ()):
                    ways[here].setdefault(there, min(way.minutes or USUAL_MINUTES, MAX_MINUTES))
        joined = set(self._ids.values()) - ways.keys()
        while apart := [new for new in ways if new not in joined]:
            near = {
                new
                for new in apart
                if joined & ways[new].keys() or any(new in ways.get(s, ()) for s in joined)
            }
            if not near:
                ways[apart[0]] = {open_scenes(self._campaign)[0].id: USUAL_MINUTES} | ways[apart[0]]
            joined |= near
        for new, found in ways.items():
            listed = tuple(Way(to=to, minutes=minutes) for to, minutes in found.items())
            self.scenes[new] = revised(self.scenes[new], ways=listed[:MAX_PARTS])

    def add_people(self) -> None:
        """Put each new person in a new place. Nobody appears in a scene that has been told."""
        written = {scene.id for scene in self._campaign.scenes}
        new = [each for each in self.scenes if each not in written]
        for person in self._draft.people[:MAX_PARTS] if new else ():
            name, at = self._name(person.name), self._place(person.at)
            at = at if at in new else min(new, key=lambda each: len(self.scenes[each].npcs))
            if name and plain(name) not in self._taken and len(self.scenes[at].npcs) < MAX_NPCS:
                self._taken.add(plain(name))
                npc = Npc(
                    name=name,
                    pronouns=" ".join(person.pronouns.split())[:MAX_NAME_LENGTH],
                    description=self._public(person.description),
                    manner=self._public(person.manner),
                    attitude=person.attitude,
                )
                self.scenes[at] = revised(self.scenes[at], npcs=(*self.scenes[at].npcs, npc))

    def add_motives(self) -> None:
        motives = {self._person(each.name): each for each in reversed(self._draft.motives)}

        def moved(npc: Npc) -> Npc:
            if npc.wants or not (motive := motives.get(npc.name)):
                return npc
            return revised(
                npc,
                wants=self._prose(motive.wants),
                goods=npc.goods or self._names(motive.goods),
                grade=motive.grade if npc.grade == "ordinary" else npc.grade,
            )

        for each in self._ids.values():
            scene = self.scenes[each]
            self.scenes[each] = revised(scene, npcs=tuple(map(moved, scene.npcs)))

    def facts(self) -> Iterator[Fact]:
        for known in self._draft.known[:MAX_PARTS]:
            if text := self._public(known.text):
                yield Fact(id=self._unused_id("fact"), text=text, about=self._about(known))
        for secret in self._draft.secrets[:MAX_PARTS]:
            if text := self._prose(secret.text):
                yield Fact(
                    id=self._unused_id("secret"),
                    text=text,
                    about=self._about(secret, secret.clues),
                    hidden=True,
                    clues=_kept(map(self._prose, secret.clues)),
                )

    def quests(self) -> Iterator[Quest]:
        titles = {plain(quest.title) for quest in self._campaign.quests}
        for quest in self._draft.quests[:MAX_LISTED]:
            title = self._name(quest.title, MAX_TITLE_LENGTH)
            if title and plain(title) not in titles:
                titles.add(plain(title))
                yield Quest(title=title, leads=_kept(map(self._public, quest.leads)))

    def clocks(self) -> Iterator[tuple[str, Clock]]:
        for threat in self._draft.threats[:MAX_THREATS]:
            title, then = self._name(threat.title), self._prose(threat.then)
            hours = min(threat.hours or USUAL_HOURS, MAX_MINUTES // 60)
            if title and then:
                clock = Clock(size=CLOCK_SIZE, title=title, hours=hours, then=then)
                yield self._unused_id("threat"), clock

    def _about(self, fact: KnownDraft, clues: Sequence[str] = ()) -> tuple[str, ...]:
        """Find a fact's subjects. They include whatever it or its clues name."""
        listed = [self._person(name) or self._place(name) for name in fact.about]
        told = _squeezed(plain(" ".join([fact.text, *clues])))
        listed += [each for title, each in self._ids.items() if _squeezed(title) in told]
        listed += [name for name in self._people() if _squeezed(plain(name)) in told]
        return tuple(dict.fromkeys(filter(None, listed)))[:MAX_PARTS]

    def _place(self, name: str) -> str:
        return self._ids.get(_meant(plain(self._name(name)), self._ids), "")

    def _person(self, name: str) -> str:
        people = {plain(each): each for each in self._people()}
        return people.get(_meant(plain(self._name(name)), people), "")

    def _people(self) -> list[str]:
        npcs = (npc.name for scene in self.scenes.values() for npc in scene.npcs)
        return [*self._campaign.names, *npcs]

    def _unused_id(self, kind: str) -> str:
        new = next(each for n in count(1) if (each := f"{kind}-{n}") not in self._taken)
        self._taken.add(new)
        return new

    def _name(self, answer: str, max_length: int = MAX_NAME_LENGTH) -> str:
        name = " ".join(answer.replace("*", "").split()).strip('"“”「」.。 ')
        return "" if len(name) > max_length or is_unfit(name, self._view) else name

    def _names(self, answers: Iterable[str]) -> tuple[str, ...]:
        return _kept(map(self._name, answers))

    def _prose(self, answer: str, hidden: Sequence[str] = ()) -> str:
        told = (each.text for each in sentences(answer.replace("*", "")[:MAX_PROSE_LENGTH]))
        fit = (text for text in told if not (is_unfit(text, self._view) or copies(text, hidden)))
        return catalogue(self._view.language).prose(fit).strip()

    def _public(self, answer: str) -> str:
        """Clean a text that players will read, dropping any sentence that repeats a secret."""
        return self._prose(answer, self._hidden)


def _kept(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, texts)))[:MAX_LISTED]


def _meant(name: str, known: Collection[str]) -> str:
    """Find the known name that a name is, or the only one that it is a short form of.

    "Mr. Tibb" is "Mr. Lucian Tibb", and 待合所 is 汐見港の待合所.
    """
    if not name or name in known:
        return name
    words = set(name.removeprefix("the ").split())
    alike = [each for each in known if _squeezed(each) == _squeezed(name)] or [
        each
        for each in known
        if words <= set(each.split()) or (not name.isascii() and _squeezed(name) in _squeezed(each))
    ]
    return alike[0] if len(alike) == 1 else ""


def _squeezed(text: str) -> str:
    """Drop the spaces, which models put in a Japanese name or leave out as they please."""
    return text.removeprefix("the ").replace(" ", "")
