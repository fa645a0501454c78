"""Turns what a model found of the characters' gear and powers into a campaign's kits."""

from collections.abc import Iterator, Sequence

from pydantic import ValidationError

from bot.agents.scenarios.evidence import Evidence
from bot.agents.scenarios.forms import AbilityEntry, KitEntry
from bot.game.campaign.fields import MAX_HIT_POINTS, MAX_TEXT_LENGTH
from bot.game.campaign.powers import Power
from bot.game.campaign.scenario import MAX_KIT, Kit


def kit_of(entry: KitEntry | None, evidence: Evidence, source: Sequence[int] = ()) -> Kit:
    if entry is None:
        return Kit()
    return Kit(
        hit_points=entry.hit_points if 0 < entry.hit_points <= MAX_HIT_POINTS else None,
        items=items_of(entry.items, evidence, source),
        abilities=tuple(_abilities(entry.abilities, evidence, source))[:MAX_KIT],
        choices=entry.choices[:MAX_TEXT_LENGTH],
    )


def items_of(names: Sequence[str], evidence: Evidence, source: Sequence[int]) -> tuple[str, ...]:
    found = (evidence.name(each, source, may_be_reworded=True) for each in names)
    return tuple(filter(None, found))[:MAX_KIT]


def power_of(entry: AbilityEntry) -> Power | None:
    """Return None if its figures cannot be read."""
    timing = {"time": "passive" if entry.is_passive else "action", "uses": str(entry.uses or "")}
    bonus = {"bonus": entry.attack_bonus} if entry.is_passive and entry.attack_bonus else {}
    try:
        figures = entry.model_dump(exclude={"is_passive", "attack_bonus"})
        return Power.model_validate(figures | timing | bonus)
    except ValidationError:
        return None


def _abilities(
    entries: Sequence[AbilityEntry], evidence: Evidence, source: Sequence[int]
) -> Iterator[Power]:
    for entry in entries:
        if evidence.name(entry.name, source, may_be_reworded=True):
            if power := power_of(entry):
                yield power
            else:
                evidence.note("ability", entry.name, source)
