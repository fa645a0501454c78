"""Reads what needs no model: labelled numbers, and the names in the `5e` tables."""

from collections.abc import Iterable, Iterator

import regex

from bot.agents.authoring.sheet_form import (
    CheckDraft,
    ClassDraft,
    FigureDraft,
    SheetDraft,
    TermDraft,
)
from bot.game.rules import RuleSystem
from bot.game.rules.base import check_name
from bot.game.rules.fifth import FifthEdition
from bot.game.rules.fifth.tables import CLASSES, SPECIES, SPELLS
from bot.locales import LANGUAGES, catalogue
from bot.text.normalize import plain

FIGURES = ("level", "hit points", "armour", "sanity", "luck", "gp", "sp", "cp")
_PAIR = (
    r"(?<![a-z])(?P<label>\L<labels>)\.?[ :=-]*?(?P<value>(?:(?<=[ :=])[+-])?[0-9]{1,6})"
    r"(?: ?/ ?(?P<of>[0-9]{1,3}))?(?![0-9]|d[0-9]|,[0-9]{3})"
    r"|(?<![0-9a-z+])(?P<value>[0-9]{1,3}(?:,?[0-9]{3})?)(?:st|nd|rd|th)?[ -]?"
    r"(?P<label>\L<figures>)(?![a-z])"
)
_LIST_BREAK = regex.compile(r"[\n,.:;、。・()]| and ")


def read_by_patterns(text: str, system: RuleSystem) -> SheetDraft:
    text = plain(text)
    figures = {
        plain(word): name
        for name in FIGURES
        for language in LANGUAGES
        for word in catalogue(language)(f"sheet-words-{name.replace(' ', '-')}").split("|")
    }
    checks = {
        plain(word): name
        for name in (*system.skills, *system.stats)
        for word in (*_check_names(name), *([name[:3]] if name in system.stats else []))
    }
    found: dict[str, str] = {}
    for pair in regex.finditer(_PAIR, text, labels=[*figures, *checks], figures=list(figures)):
        name = figures.get(pair["label"]) or checks[pair["label"]]
        if name == "hit points" and pair["of"]:
            found = {"current hit points": pair["value"], name: pair["of"]} | found
        elif name in checks.values():
            found.setdefault(pair["label"], pair["value"])
        else:
            found.setdefault(name, pair["value"])
    rated = [
        CheckDraft(written=label, english=checks[label], value=value)
        for label, value in found.items()
        if label in checks
    ]
    draft = SheetDraft(
        name="",
        figures=tuple(FigureDraft(name=n, value=v) for n, v in found.items() if n not in checks),
        stats=tuple(each for each in rated if each.english in system.stats),
        skills=tuple(each for each in rated if each.english not in system.stats),
    )
    return _with_table_names(draft, text) if isinstance(system, FifthEdition) else draft


def _with_table_names(draft: SheetDraft, text: str) -> SheetDraft:
    """Add the first class and species that are named, and the spells that stand alone in a list."""
    entries = (each.strip() for each in _LIST_BREAK.split(text))
    named = {
        "classes": tuple(ClassDraft(written=each) for each in _first(CLASSES.names, text)),
        "species": tuple(TermDraft(written=each) for each in _first(SPECIES.names, text)),
        "spells": tuple(TermDraft(written=each) for each in entries if each and SPELLS.find(each)),
    }
    return draft.model_copy(update=named)


def _first(names: Iterable[str], text: str) -> list[str]:
    words = [
        plain(word)
        for name in names
        for language in LANGUAGES
        for word in catalogue(language).names.get(plain(name), [name])
    ]
    words += [word.replace("-", " ") for word in words]
    found = regex.search(r"(?<![a-z])\L<words>(?![a-z])", text, words=words)
    return [found[0]] if found else []


def _check_names(check: str) -> Iterator[str]:
    yield check
    yield from (check_name(check, catalogue(language)) for language in LANGUAGES)
