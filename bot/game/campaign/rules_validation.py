"""Checks a campaign's characters, checks and formulas against its rule system."""

from collections.abc import Iterable, Iterator, Mapping

import regex

from bot.game.campaign.figures import Character
from bot.game.campaign.format import Campaign, Effects
from bot.game.campaign.normalize import closest
from bot.game.campaign.problems import Fault, Place
from bot.game.dice import DiceError, total_of
from bot.game.engine.combatants import MAX_FOES
from bot.game.rules import SYSTEMS, RuleSystem, system_of
from bot.game.rules.fifth import FifthEdition
from bot.game.rules.fifth.foes import kind_named
from bot.game.rules.fifth.tables import CREATURES, SPELLS


def rule_faults(campaign: Campaign) -> Iterator[Fault]:
    if campaign.rules not in SYSTEMS:
        yield Fault(("rules",), "campaign-rules-unknown", campaign.rules, ", ".join(SYSTEMS))
        return
    system = system_of(campaign)
    for c, character in enumerate(campaign.cast):
        yield from character_faults(character, system, ("cast", c))
        for why in system.objections(character) if character.stats else ():
            text = why.words(campaign.language)
            yield Fault(("cast", c), "campaign-objection", character.name, text, is_warning=True)
    yield from _rulebook(campaign, system)
    own_skills = {skill for character in campaign.cast for skill in character.skills}
    for name, item in campaign.items.items():
        for key in ("heal", "damage"):
            yield from _formula(getattr(item, key), ("items", name, key))
    for f, enemy in enumerate(campaign.foes):
        yield from _formula(enemy.damage, ("foes", f, "damage"))
    place: Place
    for s, scene in enumerate(campaign.scenes):
        yield from _sanity(scene.sanity, system, ("scenes", s, "sanity"))
        for o, branch in enumerate(scene.outcomes):
            place = ("scenes", s, "outcomes", o, "then", "sanity")
            yield from _sanity(branch.then.sanity, system, place)
        if sum(enemy.count for enemy in scene.foes) > MAX_FOES:
            yield Fault(("scenes", s, "foes"), "campaign-too-many-foes", str(MAX_FOES))
        for f, enemy in enumerate(scene.foes):
            yield from _formula(enemy.damage, ("scenes", s, "foes", f, "damage"))
        for c, challenge in enumerate(scene.challenges):
            place, check = ("scenes", s, "challenges", c), challenge.check
            if check and check not in own_skills and not system.find_check(check):
                yield Fault(
                    (*place, "check"), "campaign-dangling", check, closest(check, system.checks)
                )
            effects: Effects
            for key, effects in zip(("success", "failure"), challenge.results, strict=True):
                yield from _sanity(effects.sanity, system, (*place, key, "sanity"))


def _rulebook(campaign: Campaign, system: RuleSystem) -> Iterator[Fault]:
    """Check what only some rules have: conditions, creatures, and the campaign's own tables."""
    for key in ("spells", "creatures", "classes", "features"):
        if getattr(campaign, key) and not isinstance(system, FifthEdition):
            yield Fault((key,), "campaign-only-5e", key)
    states: list[tuple[Place, str | None]] = [
        (("items", name, "condition"), item.condition) for name, item in campaign.items.items()
    ]
    kinds: list[tuple[Place, str]] = [
        (("foes", f), e.creature) for f, e in enumerate(campaign.foes)
    ]
    states += [(("foes", f, "inflicts"), each.inflicts) for f, each in enumerate(campaign.foes)]
    for s, scene in enumerate(campaign.scenes):
        kinds += [(("scenes", s, "npcs", n), npc.creature) for n, npc in enumerate(scene.npcs)]
        for f, enemy in enumerate(scene.foes):
            kinds.append((("scenes", s, "foes", f), enemy.creature))
            states.append((("scenes", s, "foes", f, "inflicts"), enemy.inflicts))
        for c, challenge in enumerate(scene.challenges):
            for key, effects in zip(("success", "failure"), challenge.results, strict=True):
                states.append((("scenes", s, "challenges", c, key, "condition"), effects.condition))
    for place, name in states:
        if name and name not in system.conditions:
            yield Fault(place, "campaign-only-5e", name)
    for place, name in (each for each in kinds if each[1]):
        if not isinstance(system, FifthEdition):
            yield Fault((*place, "creature"), "campaign-only-5e", "creature")
        elif not kind_named(name, system.book):
            known = (*(each.name for each in campaign.creatures), *CREATURES.names)
            yield Fault(
                (*place, "creature"), "campaign-dangling", name, closest(name.title(), known)
            )
    if isinstance(system, FifthEdition):
        yield from _unlisted_spells(campaign, system)


def _unlisted_spells(campaign: Campaign, system: FifthEdition) -> Iterator[Fault]:
    """Warn of a spell that no table has, since it may be a slip of the pen."""
    lists: list[tuple[Place, Iterable[str]]] = [
        *((("cast", c, "spells"), each.spells) for c, each in enumerate(campaign.cast)),
        *(
            (("creatures", c, "casts"), e.casts.spells)
            for c, e in enumerate(campaign.creatures)
            if e.casts
        ),
    ]
    for place, names in lists:
        for name in (each for each in names if not system.book.spell(each)):
            meant = closest(name.title(), SPELLS.names) or "none"
            yield Fault(place, "campaign-spell-unlisted", name, meant, is_warning=True)


def character_faults(
    character: Character, system: RuleSystem, place: Place = ()
) -> Iterator[Fault]:
    """Check a character's numbers. Under percentile rules, any skill name is allowed."""
    skills = dict.fromkeys(
        (*system.skills, *(character.skills if system.has_sanity else ())), system.skill_range
    )
    yield from _numbers(character.stats, system.stats, (*place, "stats"))
    yield from _numbers(character.skills, skills, (*place, "skills"))
    if not isinstance(system, FifthEdition):
        own = {"class": character.character_class, "spells": character.spells}
        yield from (
            Fault((*place, key), "campaign-ignored-here", key, is_warning=True)
            for key in own
            if own[key]
        )
    yield from _formula(character.damage, (*place, "damage"))


def _numbers(given: Mapping[str, int], legal: Mapping[str, range], place: Place) -> Iterator[Fault]:
    for name, value in given.items():
        if name not in legal:
            yield Fault((*place, name), "campaign-key-unknown", name, closest(name, legal))
        elif value not in legal[name]:
            yield Fault(
                (*place, name), "campaign-out-of-range", name, f"{legal[name][0]}–{legal[name][-1]}"
            )


def _sanity(loss: str, system: RuleSystem, place: Place) -> Iterator[Fault]:
    if loss and not system.has_sanity:
        yield Fault(place, "campaign-no-sanity", system.name)
    elif loss:
        parts = loss.split("/")
        if len(parts) != 2 or not all(map(is_a_formula, parts)):
            yield Fault(place, "campaign-formula", loss, "0/1d4")


def _formula(text: str, place: Place) -> Iterator[Fault]:
    if text and not is_a_formula(text):
        yield Fault(place, "campaign-formula", text, "1d6+1")


def is_a_formula(text: str) -> bool:
    """Whether a text is a sum of plain dice, which cannot fail whatever is rolled."""
    try:
        return (
            bool(regex.fullmatch(r"(?i)[0-9d +-]+", text))
            and total_of(text, lambda sides: sides) < 1_000
        )
    except DiceError:
        return False
