"""Every user-facing string and prompt, as one Fluent catalogue a language.

`shared/` holds the prompts that work best in English whatever the table speaks.
"""

import re
import tomllib
from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal, get_args

import regex
from fluent.runtime import FluentBundle, FluentResource, resolver
from fluent.syntax import ast

from bot.locales.korean import with_particle

Language = Literal["en", "ja", "ko"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
FOLDER = Path(__file__).parent

# Fluent's cap on one argument defends against hostile catalogues. Ours are trusted, and a
# campaign's text is often longer than its 2,500 characters.
resolver.MAX_PART_LENGTH = 1_000_000

_MESSAGE = re.compile(r"^([a-zA-Z][\w-]*) *=.*(?:\n(?![a-zA-Z#]).*)*", re.MULTILINE)


class Catalogue:
    """One language's messages, patterns and grammar.

    Parsing every message takes longer than a short command runs, so each is parsed when it is first
    used. A message therefore cannot refer to another.
    """

    def __init__(self, language: Language) -> None:
        self.language = language
        self._sources = {
            message[1]: message[0]
            for folder in (language, "shared")
            for path in sorted((FOLDER / folder).glob("*.ftl"))
            for message in _MESSAGE.finditer(path.read_text("utf-8"))
        }
        # Fluent is slow, and most messages that need it are the same few rolls and durations.
        self._formatted = lru_cache(maxsize=1024, typed=True)(self._format)

    def __call__(self, key: str, /, **details: str | int) -> str:
        template = _template(self._sources[key])
        if template is not None and all(isinstance(each, str) for each in details.values()):
            return template.format_map(details)
        return self._formatted(key, **details)

    def _format(self, key: str, /, **details: str | int) -> str:
        self._bundle.add_resource(_parsed(self._sources[key]))
        pattern = self._bundle.get_message(key).value
        if pattern is None:
            raise LookupError(key)
        text, errors = self._bundle.format_pattern(pattern, details)
        if errors:
            raise LookupError(f"{self.language}/{key}: {errors}")
        return str(text)

    @cached_property
    def patterns(self) -> dict[str, list[str]]:
        return tomllib.loads((FOLDER / self.language / "patterns.toml").read_text("utf-8"))

    @cached_property
    def times(self) -> dict[str, list[str]]:
        return tomllib.loads((FOLDER / self.language / "times.toml").read_text("utf-8"))

    @cached_property
    def names(self) -> dict[str, list[str]]:
        """What a language calls the things in the rules' tables, by their English names.

        The first name is the one that is shown. The others are understood too.
        """
        files = sorted((FOLDER / self.language / "names").glob("*.toml"))
        tables = (tomllib.loads(path.read_text("utf-8")) for path in files)
        found: dict[str, list[str]] = {}
        for english, own in (row for table in tables for row in table.items()):
            found.setdefault(english.casefold(), []).extend([own] if isinstance(own, str) else own)
        return found

    def name(self, english: str) -> str:
        """Translate a name from the rules' tables. One that has no translation is kept."""
        return self.names.get(english.casefold(), [english])[0]

    @cached_property
    def narration_grammar(self) -> str:
        return (FOLDER / self.language / "narration.gbnf").read_text("utf-8")

    @cached_property
    def _bundle(self) -> FluentBundle:
        functions: dict[str, Callable[..., Any]] = {"PARTICLE": with_particle}
        return FluentBundle([self.language], functions=functions, use_isolating=False)

    def has(self, key: str) -> bool:
        return key in self._sources

    def listed(self, things: Iterable[str]) -> str:
        return self("list-gap").join(things)

    def prose(self, sentences: Iterable[str]) -> str:
        return self("sentence-gap").join(filter(None, sentences))


@cache
def referee_guide(name: str) -> str:
    """Read standing rules for the referee, which have too much JSON in them for a Fluent file."""
    return (FOLDER / "shared" / f"{name}.md").read_text("utf-8").strip() if name else ""


@cache
def _parsed(source: str) -> ast.Resource:
    return FluentResource(source)


@cache
def _template(source: str) -> str | None:
    """Turn a message that only fills in blanks into a format string, which is much faster."""
    match _parsed(source).body:
        case [ast.Message(value=ast.Pattern(elements=elements)), *_]:
            pieces = [_piece(each) for each in elements]
            return None if None in pieces else "".join(filter(None, pieces))
    return None


def _piece(element: ast.TextElement | ast.Placeable) -> str | None:
    match element:
        case ast.Placeable(expression=ast.VariableReference(id=variable)):
            return f"{{{variable.name}}}"
        case ast.TextElement(value=text) | ast.Placeable(expression=ast.StringLiteral(value=text)):
            return None if "\\" in text else text.replace("{", "{{").replace("}", "}}")
    return None


@cache
def catalogue(language: Language) -> Catalogue:
    return Catalogue(language)


def language_of(text: str) -> Language:
    """The language whose script most of a text is in."""
    counts: dict[Language, int] = {
        "en": len(regex.findall(r"\p{Latin}+", text)),
        "ja": len(regex.findall(r"[\p{Hiragana}\p{Katakana}\p{Han}]", text)),
        "ko": len(regex.findall(r"\p{Hangul}", text)),
    }
    return max(counts, key=counts.__getitem__)
