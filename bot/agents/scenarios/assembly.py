"""Puts a model's answers about a scenario together into a campaign that the checker accepts.

What cannot be used is left out and reported. The text itself is all kept, so the referee can
still read whatever the index lacks.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import TypeVar

import regex

from bot.agents.scenarios.evidence import Evidence, Problem
from bot.agents.scenarios.forms import EndingEntry, FoeEntry, Piece, Survey
from bot.agents.scenarios.kits import items_of, kit_of
from bot.agents.scenarios.places import Places
from bot.game.campaign.fields import (
    MAX_ARMOUR,
    MAX_ATTACK,
    MAX_HIT_POINTS,
    MAX_LEVEL,
    MAX_NAME_LENGTH,
    MAX_SOURCES,
    MAX_TEXT_LENGTH,
    revised,
)
from bot.game.campaign.figures import Character, Enemy
from bot.game.campaign.format import (
    MAX_FACTS,
    MAX_FOE_KINDS,
    MAX_HANDOUTS,
    MAX_PARTY_SIZE,
    Campaign,
    GameMaster,
    Scene,
)
from bot.game.campaign.plot import HOUR_OF_THE_STORY, Clock, Ending, Fact
from bot.game.campaign.rules_validation import is_a_formula
from bot.game.campaign.scenario import Handout, Kit, Passage
from bot.game.rules import SYSTEMS
from bot.game.rules.fifth import FifthEdition
from bot.game.rules.fifth.foes import kind_named
from bot.locales import Language, catalogue
from bot.text.names import same_name
from bot.text.normalize import plain
from bot.text.quotations import letters
from bot.text.sentences import sentences
from bot.text.similarity import copies, phrasing, terms

USUAL_PARTY, MAX_TIMED = 3, 50
MIN_ROUNDS, ROUNDS_A_PLACE, MAX_ROUNDS = 60, 6, 240
MAX_PROSE_LENGTH = 1_000
ALIKE = 0.6
"""The share of an ending's words that another must have, to be the same one."""

T = TypeVar("T")


@dataclass(frozen=True)
class Compiled:
    campaign: Campaign
    problems: tuple[Problem, ...]
    is_converted: bool
    """Whether the document's numbers are of another system than the campaign's."""
    unplaced: Mapping[str, tuple[str, ...]]
    """The people who are hidden or wander, and so are in no scene, each with their passages."""


def assembled(
    name: str, language: Language, survey: Survey, pieces: Sequence[tuple[Sequence[Passage], Piece]]
) -> Compiled:
    return _Assembly(language, survey, pieces).compiled(name)


class _Assembly:
    def __init__(
        self, language: Language, survey: Survey, pieces: Sequence[tuple[Sequence[Passage], Piece]]
    ) -> None:
        self._say, self._survey, self._system = catalogue(language), survey, SYSTEMS[survey.rules]
        self._passages = [each for passages, _ in pieces for each in passages]
        self._problems: list[Problem] = []
        whole = letters("".join(each.text for each in self._passages))
        self._found = [(Evidence(own, whole, self._problems), piece) for own, piece in pieces]
        self._handouts = self._at_most(MAX_HANDOUTS, list(self._merged_handouts().values()))
        self._facts = self._at_most(MAX_FACTS, list(self._secrets()))
        hidden = (*(each.text for each in self._facts), *(each.secret for each in self._handouts))
        self._hidden = [phrasing(each.text) for text in hidden for each in sentences(text)]

    def compiled(self, file_name: str) -> Compiled:
        survey, say = self._survey, self._say
        scenes = Places(self._public, has_sanity=self._system.has_sanity).scenes(self._found)
        if not scenes:
            self._problems.append(Problem("no-place", ""))
        placed = [npc.name for scene in scenes for npc in scene.npcs]
        named = ((e, p) for e, piece in self._found for p in piece.people if not p.at)
        unplaced = {
            name: e.source(p.source)
            for e, p in named
            if (name := e.name(p.name, p.source)) and not same_name(name, placed)
        }
        title = survey.title or PurePath(file_name).stem or "?"
        level = min(max(survey.level, 1), MAX_LEVEL) if survey.rules in ("d20", "5e") else 1
        with_secrets = sum(bool(each.secret) for each in self._handouts)
        party = min(max(survey.party or USUAL_PARTY, with_secrets), MAX_PARTY_SIZE)
        rounds = min(max(ROUNDS_A_PLACE * len(scenes), MIN_ROUNDS), MAX_ROUNDS)
        campaign = Campaign(
            title=title[:MAX_NAME_LENGTH],
            language=say.language,
            premise=self._public(survey.premise) or title,
            quest=self._public(survey.quest),
            tone=survey.tone[:MAX_NAME_LENGTH],
            rules=survey.rules,
            level=level,
            rounds=MIN_ROUNDS if survey.length == "campaign" else rounds,
            open_ended=survey.length == "campaign",
            currency="" if self._system.currency else survey.currency[:MAX_NAME_LENGTH],
            hour=survey.hour % 24,
            gm=GameMaster(description=say("scenario-gm")),
            cast=(Character(level=level),) * party,
            kit=next((kit_of(p.kit, e) for e, p in self._found if p.kit), Kit()),
            handouts=tuple(revised(each, text=self._public(each.text)) for each in self._handouts),
            scenes=scenes or (Scene(id="opening"),),
            facts=self._facts,
            clocks=dict(self._at_most(MAX_TIMED, list(self._events()))),
            endings=dict(self._at_most(MAX_TIMED, list(self._endings()))),
            foes=self._at_most(MAX_FOE_KINDS, list(self._foes().values())),
            passages=(
                *self._conversion(),
                *self._notes(),
                *self._at_most(MAX_FACTS, list(self._texts())),
            ),
        )
        for evidence, doubt in ((e, each) for e, piece in self._found for each in piece.unclear):
            evidence.note("unclear", doubt.why, doubt.source)
        return Compiled(
            campaign, tuple(dict.fromkeys(self._problems)), self._is_converted, unplaced
        )

    @property
    def _is_converted(self) -> bool:
        return self._survey.written_for != self._survey.rules

    def _public(self, text: str) -> str:
        """Take out of a text for the players any sentence that repeats a secret."""
        told = (each.text for each in sentences(text[:MAX_PROSE_LENGTH]))
        return self._say.prose(each for each in told if not copies(each, self._hidden))

    def _at_most(self, limit: int, things: list[T]) -> tuple[T, ...]:
        if len(things) > limit:
            self._problems.append(Problem("left-out", str(len(things) - limit)))
        return tuple(things[:limit])

    def _notes(self) -> Iterator[Passage]:
        standing = {each for e, piece in self._found for each in e.source(piece.standing)}
        return (revised(p, kind="standing") if p.id in standing else p for p in self._passages)

    def _conversion(self) -> list[Passage]:
        text, title = self._survey.conversion[:MAX_PROSE_LENGTH], self._say("scenario-conversion")
        is_needed = self._is_converted and text
        return (
            [Passage(id="conversion", kind="standing", title=title, text=text)] if is_needed else []
        )

    def _texts(self) -> Iterator[Passage]:
        secrets = [letters(each.secret) for each in self._handouts if each.secret]
        listed = ((e, each) for e, piece in self._found for each in piece.texts)
        for number, (evidence, entry) in enumerate(listed, start=1):
            text, source = evidence.quote(entry.quote, entry.source)
            if text and not any(e in letters(text) or letters(text) in e for e in secrets):
                written = {"kind": entry.kind, "title": entry.title[:MAX_NAME_LENGTH], "text": text}
                yield Passage.model_validate(written | {"id": f"text-{number}", "source": source})

    def _merged_handouts(self) -> dict[str, Handout]:
        """A handout's public part and its secret may be far apart in the document."""
        found: dict[str, Handout] = {}
        for evidence, entry in ((e, each) for e, piece in self._found for each in piece.handouts):
            if name := evidence.name(entry.id, entry.source):
                known = found.get(same_name(name, found)) or Handout(id=name)
                secret, source = evidence.quote(entry.secret, entry.source)
                found[known.id] = revised(
                    known,
                    text=known.text or entry.text,
                    secret=known.secret or secret,
                    items=known.items or items_of(entry.items, evidence, entry.source),
                    kit=kit_of(entry.kit, evidence, entry.source) if entry.kit else known.kit,
                    source=source if secret and not known.secret else known.source or source,
                )
        return found

    def _secrets(self) -> Iterator[Fact]:
        listed = ((e, each) for e, piece in self._found for each in piece.secrets if each.text)
        for number, (evidence, entry) in enumerate(listed, start=1):
            text, source = entry.text[:MAX_TEXT_LENGTH], evidence.source(entry.source)
            yield Fact(id=f"secret-{number}", text=text, hidden=True, source=source)

    def _events(self) -> Iterator[tuple[str, Clock]]:
        listed = ((e, each) for e, piece in self._found for each in piece.events)
        for number, (evidence, entry) in enumerate(listed, start=1):
            at = plain(entry.at).replace("24:00", "00:00")
            if not (at and entry.then and regex.fullmatch(HOUR_OF_THE_STORY, at)):
                evidence.note("hour", f"{entry.title} {entry.at}", entry.source)
                continue
            clock = Clock(
                size=1,
                title=entry.title[:MAX_NAME_LENGTH],
                at=at,
                then=entry.then[:MAX_TEXT_LENGTH],
                hidden=True,
                source=evidence.source(entry.source),
            )
            yield f"event-{number}", clock

    def _endings(self) -> Iterator[tuple[str, Ending]]:
        """A summary and a later piece may tell the same ending. The fuller condition is kept."""
        listed = [(e, each) for e, piece in self._found for each in piece.endings if each.when]
        kept = (
            (evidence, entry)
            for evidence, entry in listed
            if not any(e is not evidence and _says_more(other, entry) for e, other in listed)
        )
        for number, (evidence, entry) in enumerate(kept, start=1):
            ending = Ending(
                outcome="win" if entry.outcome == "win" else "loss",
                when=entry.when[:MAX_TEXT_LENGTH],
                title=entry.name[:MAX_NAME_LENGTH],
                text=(entry.text or entry.when)[:MAX_TEXT_LENGTH],
                source=evidence.source(entry.source),
            )
            yield f"ending-{number}", ending

    def _foes(self) -> dict[str, Enemy]:
        found: dict[str, Enemy] = {}
        for evidence, entry in ((e, each) for e, piece in self._found for each in piece.foes):
            if name := evidence.name(entry.name, entry.source, may_be_reworded=True):
                foe = found.get(same_name(name, found)) or self._foe(name, entry, evidence)
                source = tuple(dict.fromkeys((*foe.source, *evidence.source(entry.source))))
                found[foe.name] = revised(foe, source=source[:MAX_SOURCES])
        return found

    def _foe(self, name: str, entry: FoeEntry, evidence: Evidence) -> Enemy:
        """Build a foe with its written figures or, under other rules, with scaled hit points."""
        system = self._system
        creature = (
            kind_named(entry.creature, system.book) if isinstance(system, FifthEdition) else ""
        )
        foe = Enemy(name=name, grade=entry.grade, creature=creature)
        if self._is_converted:
            is_scaled = 0 < entry.hit_points <= system.foe_stats["deadly"].hit_points
            return revised(foe, hit_points=entry.hit_points) if is_scaled and not creature else foe
        limits = {"hit_points": MAX_HIT_POINTS, "armour": MAX_ARMOUR, "attack": MAX_ATTACK}
        figures = {key: evidence.number(getattr(entry, key), entry.source) for key in limits}
        damage = regex.sub(r"\s", "", plain(entry.damage))
        is_usable = len(damage) <= 30 and is_a_formula(damage) and not creature
        return revised(
            foe,
            **{key: value for key, value in figures.items() if value and value <= limits[key]},
            damage=damage if is_usable and evidence.has_dice(damage, entry.source) else "",
        )


def _says_more(fuller: EndingEntry, ending: EndingEntry) -> bool:
    words, others = terms(ending.when), terms(f"{fuller.when} {fuller.text}")
    is_alike = same_name(ending.name, [fuller.name]) or len(words & others) >= ALIKE * len(words)
    return (
        bool(is_alike) and fuller.outcome == ending.outcome and len(fuller.when) > len(ending.when)
    )
