"""Reads what a player's description or pasted sheet states, and nothing more, into a character.

The model only copies. What it reports is dropped unless it stands in the text, and whatever the
rules have no place for is listed in `unread`.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from bot.agents.authoring.sheet_evidence import Evidence
from bot.agents.authoring.sheet_form import (
    DURATIONS,
    AbilityDraft,
    AttackDraft,
    CheckDraft,
    FigureDraft,
    ResourceDraft,
    SheetDraft,
    TermDraft,
)
from bot.agents.authoring.sheet_patterns import read_by_patterns
from bot.agents.prompting.lines import block
from bot.game.campaign.figures import MAX_ITEMS, Character
from bot.game.campaign.format import Campaign
from bot.game.rules import RuleSystem, system_of
from bot.game.rules.coins import COPPERS
from bot.game.rules.fifth import FifthEdition
from bot.game.rules.fifth.tables import CLASSES, SPECIES, SPELLS, Table
from bot.game.session.approval import MAX_NUMBER
from bot.locales import catalogue
from bot.models.interface import Models
from bot.models.prompts import Prompt
from bot.text.sentences import sentences

RANKS = {"proficient": 1, "expert": 2}
MAX_UNREAD, MAX_UNREAD_LENGTH = 40, 200


async def read(models: Models, text: str, campaign: Campaign) -> Character:
    """Read a text in one call. `level` is among the character's set fields only if it is stated."""
    system, say = system_of(campaign), catalogue(campaign.language)
    task = say(
        "sheet-reading",
        rules=system.name,
        stats=", ".join(system.stats),
        skills=", ".join(system.skills) or "none",
        pronouns=" | ".join(say("author-pronoun-options").split()),
    )
    prompt = Prompt(task, block(say("sheet-text"), json.dumps(text, ensure_ascii=False)))
    return _stated(await models.fill("author", prompt, SheetDraft), text, campaign)


def read_plainly(text: str, campaign: Campaign) -> Character:
    """Do as much of `read` as needs no model."""
    return _stated(read_by_patterns(text, system_of(campaign)), text, campaign)


def _stated(draft: SheetDraft, text: str, campaign: Campaign) -> Character:
    system, say = system_of(campaign), catalogue(campaign.language)
    sheet = _Sheet(Evidence(text), system)
    sheet.add_prose(draft)
    if draft.pronouns in say("author-pronoun-options").split():
        sheet.put("pronouns", draft.pronouns)
    sheet.add_build(draft)
    for figure in sorted(draft.figures, key=lambda each: each.name.startswith("current")):
        sheet.add_figure(figure)
    for check in (*draft.stats, *draft.skills):
        sheet.add_check(check)
    for item in (each for each in draft.items if sheet.evidence.has(each.name)):
        sheet.add_item(item.name, sheet.evidence.number(str(item.count)) or 1)
    for resource in (each for each in draft.resources if each.name):
        sheet.add_resource(resource)
    for attack in (each for each in draft.attacks if sheet.evidence.has(each.name)):
        sheet.add_attack(attack)
    for ability in draft.abilities:
        sheet.add_ability(ability)
    for spell in (each for each in draft.spells if sheet.evidence.has(each.written)):
        sheet.add_spell(spell)
    sheet.unread += filter(sheet.evidence.has, draft.unread)
    reported = json.dumps([sheet.fields, sheet.unread, sheet.folded], ensure_ascii=False)
    unread = dict.fromkeys([*sheet.unread, *sheet.evidence.passed_over(reported)])
    listed = [each[:MAX_UNREAD_LENGTH] for each in unread][:MAX_UNREAD]
    return Character.model_validate(sheet.fields | {"unread": listed})


@dataclass
class _Sheet:
    """A character's keys, as a file would have them. Each addition is checked by itself."""

    evidence: Evidence
    system: RuleSystem
    fields: dict[str, Any] = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)
    folded: list[int] = field(default_factory=list)
    """The numbers that were read, and are kept in another form."""

    def put(self, key: str, value: Any, label: str = "") -> None:
        """Set a key, or add to its list or mapping. A value that does not fit is `unread`."""
        if isinstance(value, dict):
            value = self.fields.get(key, {}) | value
        elif isinstance(value, list):
            value = self.fields.get(key, []) + value
        try:
            Character.model_validate({key: value})
        except ValidationError:
            self.unread.append(label or key)
        else:
            self.fields[key] = value

    def add_prose(self, draft: SheetDraft) -> None:
        secret = draft.secret if self.evidence.has(draft.secret) else ""
        for key in ("name", "job", "description", "voice", "goal"):
            text = getattr(draft, key)
            if key not in ("name", "job"):
                for sentence in sentences(secret):
                    text = text.replace(sentence.text, "")
            if self.evidence.has(text):
                self.put(key, text)
        if secret:
            self.put("secret", secret)

    def add_build(self, draft: SheetDraft) -> None:
        classes = {
            self._term(each, CLASSES): self.evidence.number(each.level)
            for each in draft.classes
            if self.evidence.has(each.written)
        }
        if levels := [level for level in classes.values() if level]:
            self.folded += levels
            self.put("level", sum(levels), f"level {sum(levels)}")
        if not self._is_fifth:  # These rules have no classes, so one is only a calling.
            kinds = (each.written for each in draft.species if self.evidence.has(each.written))
            if (calling := " ".join([*kinds, *classes])) and "job" not in self.fields:
                self.put("job", calling, calling)
            return
        if classes:
            named = (
                f"{name} {n}" if n and len(classes) > 1 else name for name, n in classes.items()
            )
            self.put("class", " / ".join(named))
        for each in (each for each in draft.species[:1] if self.evidence.has(each.written)):
            self.put("species", self._term(each, SPECIES), each.written)
        for each in (each for each in draft.subclass[:1] if self.evidence.has(each.written)):
            name = each.written if each.written.isascii() else each.english or each.written
            self.put("subclass", name, each.written)

    def add_figure(self, figure: FigureDraft) -> None:
        if (value := self.evidence.number(figure.value)) is None or figure.name == "other":
            return
        name, label = figure.name, f"{figure.name} {value}"
        if name in COPPERS:
            self.put("coins", {name: value}, label)
        elif name == "initiative" and abs(value) <= MAX_NUMBER:
            self.put("totals", {name: value}, label)
        elif name == "current hit points" and "hit_points" in self.fields:
            self.folded.append(value)
            self.put("wounds", self.fields["hit_points"] - value, label)
        elif name in ("sanity", "luck") and not self.system.has_sanity:
            self.unread.append(label)
        else:
            self.put("hit_points" if name.endswith("hit points") else name, value, label)

    def add_check(self, draft: CheckDraft) -> None:
        """Add a stat or a skill. Percentile rules take a skill of any name."""
        system, value = self.system, self.evidence.number(draft.value)
        if not self.evidence.has(draft.written):
            return
        label = f"{draft.written} {'' if value is None else value}".strip()
        check = system.find_check(draft.written)
        if not check and (system.rolls_high or draft.english.lower() in system.stats):
            check = system.find_check(draft.english)
        if abs(value or 0) > MAX_NUMBER:
            self.unread.append(label)
        elif check in ("sanity", "luck"):
            self.add_figure(FigureDraft(name=check, value=draft.value))
        elif value is not None and check in system.stats:
            self.put("stats", {check: value}, label)
        elif value is not None and not system.rolls_high:
            self.put("skills", {check or draft.written: value}, label)
        elif not system.rolls_high and check not in system.stats:
            self.put("good_at", [check or draft.written], label)
        elif system.rolls_high and check in system.skills:
            if value is None or draft.rank in RANKS:
                self.put("skills", {check: RANKS.get(draft.rank, 1)}, label)
            if value is not None and self._is_fifth:
                self.put("totals", {check: value}, label)
            elif value is not None:
                self.unread.append(label)
        else:
            self.unread.append(label)

    def add_item(self, name: str, count: int) -> None:
        self.folded.append(count)
        self.put("items", [name] * min(count, MAX_ITEMS + 1), f"{name} ×{count}")

    def add_resource(self, draft: ResourceDraft) -> None:
        if (most := self.evidence.number(draft.max)) is not None:
            counter = {"max": most, "now": self.evidence.number(draft.now)} | _returns(
                draft.returns
            )
            self.put("resources", {draft.name: counter}, f"{draft.name} {most}")

    def add_attack(self, draft: AttackDraft) -> None:
        """Add a weapon that has figures of its own. One that has none is only an item."""
        bonus, damage = self.evidence.number(draft.to_hit), self.evidence.dice(draft.damage)
        if bonus is None and not damage:
            if draft.name not in self.fields.get("items", ()):
                self.add_item(draft.name, 1)
            return
        skill = draft.skill if self.evidence.has(draft.skill) else ""
        attack = {"name": draft.name, "attack": draft.kind, "bonus": bonus, "skill": skill}
        label = " ".join(filter(None, [draft.name, draft.to_hit, damage]))
        self.put("attacks", [attack | {"damage": damage}], label)

    def add_ability(self, draft: AbilityDraft) -> None:
        """Add a power. Its name may be the model's, if what it does is in the player's words."""
        evidence = self.evidence
        does = draft.does if evidence.has(draft.does) else ""
        if not (does or evidence.has(draft.name)):
            return
        cost = draft.spends and evidence.dice(draft.cost or "1")
        ability = {"name": draft.name, "does": does, "time": draft.time} | _returns(draft.returns)
        figures = {
            "uses": evidence.dice(draft.uses),
            "cost": {draft.spends: cost} if cost else {},
            "damage": evidence.dice(draft.damage),
            "heal": evidence.dice(draft.heal),
            "save": None if draft.save == "none" else draft.save,
            "dc": evidence.number(draft.dc),
        }
        if self._is_fifth and draft.condition != "none":
            figures |= {"condition": draft.condition, "lasts": DURATIONS[draft.lasts]}
        usable = {key: value for key, value in figures.items() if _fits({key: value})}
        self.unread += [f"{draft.name}: {figures[key]}" for key in figures if key not in usable]
        self.put("abilities", [ability | usable], draft.name or does)

    def add_spell(self, draft: TermDraft) -> None:
        """Add a spell. Under rules that have no table of spells, it is an ability."""
        if self._is_fifth:
            self.put("spells", [self._term(draft, SPELLS)], draft.written)
        elif all(each["name"] != draft.written for each in self.fields.get("abilities", ())):
            self.put("abilities", [{"name": draft.written}], draft.written)

    @property
    def _is_fifth(self) -> bool:
        return isinstance(self.system, FifthEdition)

    def _term(self, draft: TermDraft, table: Table[Any]) -> str:
        """Give a name as the table has it. An English one is never swapped for another."""
        if not self._is_fifth:
            return draft.written
        translated = "" if draft.written.isascii() else draft.english
        row = table.find(draft.written) or (translated and table.find(translated))
        return str(row.name) if row else draft.written


def _returns(answer: str) -> dict[str, str]:
    return {} if answer == "unstated" else {"returns": answer}


def _fits(figures: Mapping[str, object]) -> bool:
    try:
        Character.model_validate({"abilities": [{"name": "-", **figures}]})
    except ValidationError:
        return False
    return True
