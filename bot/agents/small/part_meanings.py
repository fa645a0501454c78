"""Weighs what one part of an action may mean, among what can be done here.

The model gives the odds of each kind of action. Code finds the place, the thing or the person, and
a kind that has none here counts as an improvisation. The model then confirms a close call.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from bot.agents.guard.flaws import pattern
from bot.agents.small import weights
from bot.agents.small.action_classifier import Classifier, Kind
from bot.agents.small.referee_options import Task
from bot.game.session.views import RefereeView
from bot.text.names import is_named
from bot.text.normalize import plain
from bot.text.sentences import QUOTATION
from bot.text.similarity import terms


@dataclass(frozen=True)
class Meaning:
    kind: Kind | Literal["task", "cheat"]
    text: str
    """The player's words that it is a meaning of."""
    odds: float = 0
    thing: str = ""
    """A place, an item or a task's title. Blank is money."""
    person: str = ""
    task: Task | None = None
    is_named: bool = False
    """Whether the words name its place, its thing, its money or its rest."""
    is_final: bool = False
    """Whether it gives something away, starts a fight or leaves a written scene for good."""

    @property
    def is_improvised(self) -> bool:
        return self.kind in ("do", "look")

    @property
    def is_an_errand(self) -> bool:
        return self.kind in ("go", "take", "buy", "give", "sleep", "wait", "attack")


@dataclass(frozen=True)
class Part:
    classifier: Classifier
    view: RefereeView
    seat: str
    text: str
    action: str

    async def meanings(self) -> list[Meaning]:
        odds = await self.classifier.kinds(self.text)
        is_spoken = QUOTATION.fullmatch(self.text) or plain(self.text).endswith("?")
        odds["say"] += weights.SPOKEN if is_spoken else weights.UNSPOKEN
        best = max(odds.values())
        floor = best + weights.FLOOR if odds["say"] < best else -np.inf
        found = []
        for kind, own in odds.items():
            is_likely = own > best - weights.UNLIKELY
            meant = await self._grounded(Meaning(kind, self.text, own), is_likely)
            if meant and meant.is_named:
                found.append(replace(meant, odds=max(own, floor) + weights.NAMED))
            elif is_likely:
                found.append(meant or Meaning("do", self.text, own))
        found = _with_one_improvisation(found)
        return sorted([await self._confirmed(m, found) for m in found], key=lambda m: -m.odds)

    async def _confirmed(self, meaning: Meaning, found: Sequence[Meaning]) -> Meaning:
        rival = max((each.odds for each in found if each is not meaning), default=-np.inf)
        if not meaning.is_an_errand or abs(meaning.odds - rival) >= weights.SURE:
            return meaning
        say = self.classifier.say
        task = say(
            f"classifier-{meaning.kind}", thing=meaning.thing or "money", name=meaning.person
        )
        yes = await self.classifier.is_a_try_at(self.text, task) - weights.ERRAND_ODDS
        return replace(meaning, odds=meaning.odds + weights.ERRAND_WEIGHT * yes)

    async def _grounded(self, meaning: Meaning, is_likely: bool) -> Meaning | None:
        """Find what a kind of action is done to. An unlikely kind has to name it."""
        view, setting = self.view, self.view.setting
        match meaning.kind:
            case "say":
                listener = self._other()
                return replace(meaning, person="" if listener in setting.seats else listener)
            case "go":
                places = {each.name: each.description for each in view.truth.places.values()}
                ways = {way.to: places[way.to] for way in setting.ways}
                return await self._with_thing(meaning, ways, is_likely)
            case "take":
                return await self._with_thing(meaning, dict.fromkeys(setting.items, ""), is_likely)
            case "buy":
                found = await self._with_thing(meaning, dict.fromkeys(self._sellers, ""), is_likely)
                return found and replace(found, person=self._sellers[found.thing])
            case "give":
                return self._gift(meaning)
            case "attack":
                return self._blow(meaning)
            case "sleep" | "wait" if view.campaign.open_ended and not setting.foes:
                is_sleep = meaning.kind == "sleep" and self._has_word("sleeping")
                return replace(meaning, is_named=is_sleep)
        return meaning if meaning.is_improvised else None

    async def _with_thing(
        self, meaning: Meaning, things: Mapping[str, str], is_likely: bool
    ) -> Meaning | None:
        """Find the thing that is named, or else the one that is most alike in meaning."""
        if named := _most_named(things, self.text):
            return replace(meaning, thing=named, is_named=True)
        if not is_likely:
            return None
        described = [name for name, about in things.items() if terms(about) & terms(self.text)]
        if not (cosines := await self.classifier.cosines(self.text, described or list(things))):
            return replace(meaning, thing=described[0]) if described else None
        best = max(cosines, key=cosines.__getitem__)
        odds = weights.THING_WEIGHT * (cosines[best] - weights.THING_COSINE)
        odds = min(odds + weights.NAMED * bool(described), weights.NAMED / 2)
        is_alike = odds > -weights.NAMED
        return replace(meaning, thing=best, odds=meaning.odds + odds) if is_alike else None

    def _gift(self, meaning: Meaning) -> Meaning | None:
        """Find what is handed over. Money beside the name of something on sale is a purchase."""
        if not (person := self._other()):
            return None
        gift = replace(meaning, person=person, is_named=True, is_final=True)
        if item := _most_named(self.view.truth.sheets[self.seat].items, self.text):
            return replace(gift, thing=item)
        if not self.classifier.names_money(self.text, self.view.campaign.currency):
            return None
        bought = _most_named(self._sellers, self.action)
        if bought and person not in self.view.setting.seats:
            seller = self._sellers[bought]
            return replace(gift, kind="buy", thing=bought, person=seller, is_final=False)
        return gift

    def _blow(self, meaning: Meaning) -> Meaning | None:
        """Find who is attacked: a foe by default, and anyone else if the words point to them."""
        setting = self.view.setting
        foes = [foe.name for foe in setting.foes]
        others = [name for name in setting.seats if name != self.seat]
        named = [n for n in (*foes, *self._npcs, *others) if is_named(n, self.text)]
        meant = [npc.name for npc in setting.npcs if terms(npc.description) & terms(self.text)]
        pointed_at = [self._other()] * (bool(self._npcs) and self._has_word("someone"))
        person = next(iter([*named, *foes, *meant, *pointed_at]), "")
        return replace(meaning, person=person, is_final=person not in foes) if person else None

    def _has_word(self, key: str) -> bool:
        return pattern(self.view.language, key).search(self.text) is not None

    @property
    def _npcs(self) -> list[str]:
        return [npc.name for npc in self.view.setting.npcs]

    @property
    def _sellers(self) -> dict[str, str]:
        people = self.view.truth.people_at(self.view.setting.id)
        return {item: each.name for each in people for item in each.items}

    def _other(self) -> str:
        """Name whoever is named, or else the non-player character who came last."""
        names = [*self._npcs, *(name for name in self.view.setting.seats if name != self.seat)]
        named = (
            name for text in (self.text, self.action) for name in names if is_named(name, text)
        )
        return next(named, "") or next(reversed(self._npcs), "")


def _with_one_improvisation(meanings: Sequence[Meaning]) -> list[Meaning]:
    """Add up the odds of all the meanings that are improvised."""
    if not (improvised := [each for each in meanings if each.is_improvised]):
        return list(meanings)
    together = float(np.logaddexp.reduce([each.odds for each in improvised]))
    one = replace(max(improvised, key=lambda each: each.odds), odds=together)
    return [*(each for each in meanings if not each.is_improvised), one]


def _most_named(names: Iterable[str], text: str) -> str:
    """Pick the name that has the largest share of its words in the text, if any has one."""

    def share(name: str) -> float:
        words = terms(name)
        return 1 if plain(name) in plain(text) else len(words & terms(text)) / max(len(words), 1)

    best = max(names, key=share, default="")
    return best if best and share(best) else ""
