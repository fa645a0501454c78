"""Every user-facing string and prompt, as one Fluent catalogue a language.

`shared/` holds the prompts that work best in English whatever the table speaks.
"""

import tomllib
from collections.abc import Callable, Iterable, Iterator
from functools import cache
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


class Catalogue:
    def __init__(self, language: Language) -> None:
        self.language = language
        functions: dict[str, Callable[..., Any]] = {"PARTICLE": with_particle}
        self._bundle = FluentBundle([language], functions=functions, use_isolating=False)
        self._templates: dict[str, str] = {}
        for folder in (language, "shared"):
            for path in sorted((FOLDER / folder).glob("*.ftl")):
                self._bundle.add_resource(resource := FluentResource(path.read_text("utf-8")))
                self._templates |= _templates(resource)
        self.patterns: dict[str, list[str]] = tomllib.loads(
            (FOLDER / language / "patterns.toml").read_text("utf-8")
        )
        self.narration_grammar = (FOLDER / language / "narration.gbnf").read_text("utf-8")

    def __call__(self, key: str, /, **details: str | int) -> str:
        if key in self._templates and all(isinstance(each, str) for each in details.values()):
            return self._templates[key].format_map(details)
        pattern = self._bundle.get_message(key).value
        if pattern is None:
            raise LookupError(key)
        text, errors = self._bundle.format_pattern(pattern, details)
        if errors:
            raise LookupError(f"{self.language}/{key}: {errors}")
        return str(text)

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def listed(self, things: Iterable[str]) -> str:
        return self("list-gap").join(things)

    def prose(self, sentences: Iterable[str]) -> str:
        return self("sentence-gap").join(filter(None, sentences))


def _templates(resource: ast.Resource) -> Iterator[tuple[str, str]]:
    """The messages that only fill in blanks. A prompt has hundreds, and Fluent is slow at them."""
    for message in resource.body:
        if isinstance(message, ast.Message) and message.value:
            pieces = [_piece(each) for each in message.value.elements]
            if None not in pieces:
                yield message.id.name, "".join(filter(None, pieces))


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
