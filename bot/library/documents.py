"""Reads YAML as text, lists and mappings, and remembers the line of each.

Scalars stay text, so a character called `No` is not False. The schema converts numbers.
"""

import codecs
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from bot.errors import Refusal
from bot.game.checker import Place

MOST_BYTES = 1_000_000
MOST_VALUES = 50_000
DEEPEST = 12
_NULLS = ("", "~", "null")
_KEYED_BY_ID = (("clocks",), ("endings",))


@dataclass
class Document:
    name: str
    content: object = None
    lines: dict[Place, int] = field(default_factory=dict)

    def line_of(self, place: Place) -> str:
        """The line of a value, or of the nearest thing around it that exists."""
        while place and place not in self.lines:
            place = place[:-1]
        return str(self.lines.get(place, 1))

    def refusal(self, key: str, place: Place, **details: str) -> Refusal:
        return Refusal(key, where=f"{self.name}:{self.line_of(place)}", **details)


def read_document(path: Path) -> Document:
    document = Document(str(path))
    try:
        root = yaml.compose(_text(path), yaml.SafeLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f"{path}:{mark.line + 1}" if mark else str(path)
        why = getattr(error, "problem", None) or getattr(error, "reason", "")
        raise Refusal("campaign-not-yaml", where=where, why=str(why)) from None
    except RecursionError:
        raise document.refusal("campaign-too-complex", ()) from None
    document.content = _plain(root, (), document) if root else None
    return document


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Refusal("campaign-unreadable", where=str(path), cause=error.strerror or "") from None
    if len(data) > MOST_BYTES:
        raise Refusal("campaign-too-large", where=str(path), most=MOST_BYTES)
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if is_wide else "utf-8-sig")
    except UnicodeError:
        raise Refusal("campaign-encoding", where=str(path)) from None


def _plain(node: yaml.Node, place: Place, document: Document) -> object:
    """Aliases are expanded here, so the limits catch a small file that unfolds into a huge one."""
    document.lines.setdefault(place, node.start_mark.line + 1)
    if len(place) > DEEPEST or len(document.lines) > MOST_VALUES:
        raise document.refusal("campaign-too-complex", place[:1])
    if isinstance(node, yaml.SequenceNode):
        return [_plain(each, (*place, i), document) for i, each in enumerate(node.value)]
    if isinstance(node, yaml.MappingNode):
        return _mapping(node, place, document)
    is_null = isinstance(node, yaml.ScalarNode) and node.style is None and node.value in _NULLS
    return None if is_null else node.value


def _mapping(node: yaml.MappingNode, place: Place, document: Document) -> dict[str, object]:
    mapping: dict[str, object] = {}
    for key_node, value in node.value:
        key = key_node.value.strip() if isinstance(key_node, yaml.ScalarNode) else "?"
        key = key if place in _KEYED_BY_ID else key.lower()
        document.lines[(*place, key)] = key_node.start_mark.line + 1
        if key in mapping:
            raise document.refusal("campaign-name-twice", (*place, key), name=key)
        mapping[key] = _plain(value, (*place, key), document)
    return mapping
