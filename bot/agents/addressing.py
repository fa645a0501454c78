"""Notices whom a line speaks to by name."""

from collections import Counter
from collections.abc import Sequence

import regex

from bot.agents.sentences import sentences

_QUESTION = regex.compile(r"[?？]|(?:か|の|까|죠|요|니|냐)[。.]?$")
_SCRIPTS = regex.compile(
    r"\p{Han}{2,}|\p{Hiragana}{2,}|[\p{Katakana}ー]{2,}|\p{Lu}\p{L}{2,}|\p{Hangul}{2,}"
)
_CALLED = (
    r"(?:さん|くん|ちゃん|様|殿|씨|님| 씨)?"
    r"(?:[,、，!！]|[はも]|[은는아야도](?!\p{Hangul})|[.?!。？！]|$)"
)


def addressee(text: str, names: Sequence[str]) -> str:
    """The last who is called by name in a question, or else in the last sentence.

    One who is only spoken of, as in “Ann is right”, is not addressed.
    """
    forms = _forms(names)
    pattern = regex.compile(
        rf"(?<![\p{{Latin}}\p{{Hangul}}])(\L<forms>)(?!\p{{Latin}})(?P<called>{_CALLED})?",
        forms=list(forms),
    )
    said = [each.text for each in sentences(text)]
    for sentence in reversed([*said[-1:], *(each for each in said if _QUESTION.search(each))]):
        found = list(pattern.finditer(sentence))
        called = [each for each in found if each["called"] is not None]
        if picked := called or (found if regex.search("[?？]", sentence) else []):
            return forms[picked[-1][1]]
    return ""


def _forms(names: Sequence[str]) -> dict[str, str]:
    """佐藤あかり is also 佐藤 and あかり, and 김민수 is 민수, unless someone else is too."""
    parts = {
        name: {*_SCRIPTS.findall(name), *regex.findall(r"(?<=^\p{Hangul})\p{Hangul}{2}$", name)}
        - {"The"}
        for name in names
    }
    shared = Counter(part for each in parts.values() for part in each)
    found = {part: name for name, each in parts.items() for part in each if shared[part] == 1}
    return found | {name: name for name in names}
