"""Looks up a spell or a creature by name, and lays out its figures."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import Literal, NamedTuple
from unicodedata import normalize

from bot.errors import UserError
from bot.game.campaign.normalize import closest
from bot.game.campaign.powers import SCORES, Power, Spell
from bot.game.campaign.rulebook import Creature
from bot.game.rules.fifth.tables import CONDITIONS, CREATURES, FEATURES, SPELLS, WEAPONS
from bot.game.rules.names import spelling
from bot.locales import LANGUAGES, Catalogue, Language, catalogue
from bot.presentation.powers import GAP, power_in_words, rules_word, rules_words

Kind = Literal["spell", "monster", "any"]


class Card(NamedTuple):
    title: str
    lines: list[str]


def find(name: str, kind: Kind, own: Sequence[Spell] = ()) -> Spell | Creature | None:
    """Find a spell or a creature by its name in any language. `own` are a campaign's spells."""
    spell = SPELLS.find(name, own) if kind != "monster" else None
    return spell or (CREATURES.find(name) if kind != "spell" else None)


def find_other(name: str) -> Power | None:
    """Find a feature, a condition or a weapon, if it has figures to show."""
    found = FEATURES.find(name) or CONDITIONS.find(name) or WEAPONS.find(name)
    return (
        found
        if found
        and (found.gives or found.damage or found.heal or found.uses or found.cost or found.save)
        else None
    )


def not_found(name: str, kind: Kind, own: Sequence[Spell] = ()) -> UserError:
    """Make the error for an unknown name, with the known name that is closest to it."""
    known = {_letters(each.name): each.name for each in own}
    for language in LANGUAGES:
        for names in _known(kind, language).values():
            known = names | known
    sought = _letters(name)
    holding = sorted((each for each in known if sought and sought in each), key=len)
    if like := holding[0] if holding else closest(sought, known):
        return UserError("lookup-misspelt", kind=kind, name=name, closest=known[like])
    return UserError("lookup-unknown", kind=kind, name=name)


def completions(typed: str, say: Catalogue, own: Sequence[Spell] = ()) -> list[str]:
    """List the names that hold what was typed: first those that start with it, shortest first."""
    sought = _letters(typed)
    known = {each.name: {_letters(each.name): each.name} for each in own}
    known |= _known("any", say.language)
    ranks = {
        name: min((not each.startswith(sought), len(each) if sought else 0) for each in holding)
        for name, spellings in known.items()
        if (holding := [each for each in spellings if sought in each])
    }
    return sorted(ranks, key=ranks.__getitem__)


def title(name: str, say: Catalogue) -> str:
    """Give a translated name with the English one, which is what most rulebooks have."""
    shown = say.name(name)
    return name if shown == name else say("lookup-title", name=shown, english=name)


def card(found: Power | Creature, say: Catalogue) -> Card:
    if isinstance(found, Creature):
        return Card(title(found.name, say), list(_creature_lines(found, say)))
    lines = [power_in_words(found, say)]
    if isinstance(found, Spell) and found.classes:
        lines.append(say("lookup-classes", what=rules_words(found.classes, say)))
    return Card(title(found.name, say), lines)


def _letters(name: str) -> str:
    """Spell a name for loose matching. Korean syllables come apart, so a half-typed one matches."""
    return normalize("NFD", spelling(name))


@cache
def _known(kind: Kind, language: Language) -> dict[str, dict[str, str]]:
    """Map each English name to all that it is called in a language, by their spellings."""
    spells = SPELLS.names if kind != "monster" else []
    creatures = CREATURES.names if kind != "spell" else []
    translations = catalogue(language).names
    return {
        name: {_letters(each): each for each in (*translations.get(name.casefold(), ()), name)}
        for name in (*spells, *creatures)
    }


def _creature_lines(creature: Creature, say: Catalogue) -> Iterator[str]:
    yield say(
        "lookup-creature",
        size=say(f"lookup-size-{creature.size}"),
        type=rules_word(creature.type, say),
        challenge=str(Fraction(creature.challenge)),
        armour=creature.armour or 0,
        hit_points=creature.hit_points or 0,
    )
    yield GAP.join(
        f"{say(f'power-variable-{score[:3]}')} {value}"
        for score, value in zip(SCORES, creature.stats, strict=False)
    )
    lists = {
        "saves": [f"{rules_word(score, say)} {bonus:+}" for score, bonus in creature.saves.items()],
        "skills": [
            f"{rules_word(skill, say)} {bonus:+}" for skill, bonus in creature.skills.items()
        ],
        "resists": [rules_word(each, say) for each in creature.resists],
        "immune": [rules_word(each, say) for each in creature.immune],
        "vulnerable": [rules_word(each, say) for each in creature.vulnerable],
        "traits": list(_traits(creature, say)),
        "multiattack": [say.name(each) for each in creature.multiattack],
    }
    yield from (say(f"lookup-{key}", what=say.listed(each)) for key, each in lists.items() if each)
    for action in creature.actions:
        name, figures = say.name(action.name), power_in_words(action, say)
        yield say("lookup-action", name=name, figures=figures) if figures else name
    if casts := creature.casts:
        spells = say.listed(
            f"{say.name(name)} ×{uses}" if uses else say.name(name)
            for name, uses in casts.spells.items()
        )
        yield say("lookup-casts", dc=casts.dc, bonus=f"{casts.bonus:+}", what=spells)


def _traits(creature: Creature, say: Catalogue) -> Iterator[str]:
    yield from map(say.name, creature.traits)
    if creature.regenerates:
        yield say("lookup-regenerates", count=creature.regenerates)
    if creature.sneak_attack:
        yield say("lookup-sneak-attack", amount=creature.sneak_attack)
