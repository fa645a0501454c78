"""Makes any text safe to post, and cuts it to Discord's length."""

import regex

from bot.presentation.events import deeds
from bot.text.sentences import SENTENCE_END

MAX_MESSAGE_LENGTH = 2_000
MAX_USERNAME_LENGTH = 80
ZERO_WIDTH_SPACE, HAIR_SPACE = "\u200b", "\u200a"
MEETING_MARK = "📅"
"""Starts each post about a scheduled session, so that a table does not take it for its own."""

_MARKDOWN = regex.compile(
    r"[\\*_~|`<]|\[(?=[^\]]*\]\()|(?<=^\s*)[#>-]|(?<=^\s*\d+)\.(?=\s)", regex.M
)
_BREAKS = [
    regex.compile(pattern)
    for pattern in (r"\n\s*\n", r"\n", SENTENCE_END.pattern, r"\s|[、，]", r"\X")
]


def escaped(text: str) -> str:
    """Escape text so that it shows as written: no formatting, masked links or mentions."""
    text = _MARKDOWN.sub(r"\\\g<0>", text)
    return regex.sub(r"@(?=everyone|here|[!&]?\d)", f"@{ZERO_WIDTH_SPACE}", text)


def unescaped(text: str) -> str:
    return regex.sub(r"\\(.)", r"\1", text).replace(ZERO_WIDTH_SPACE, "")


def story(text: str) -> str:
    """Escape text as `escaped` does, but set `*actions*` in italics."""
    return "".join(
        f"*{escaped(piece)}*" if is_deed else escaped(piece) for piece, is_deed in deeds(text)
    )


def in_markdown(*blocks: list[str]) -> str:
    """Lay out blocks of lines. The first line of each is its heading."""
    shown = (
        f"**{escaped(head)}**\n" + escaped("\n".join(rest)) for head, *rest in filter(None, blocks)
    )
    return "\n\n".join(shown)


def struck(content: str) -> str:
    """Make a posted message small and struck through, unless it already is."""
    if content.startswith("-# ~~"):
        return content
    lines = (regex.sub(r"^(?:-#|#+) ", "", line) for line in content.splitlines() if line.strip())
    return split("\n".join(f"-# ~~{line}~~" for line in lines) or "-# …")[0]


def length(text: str) -> int:
    """Count UTF-16 units, which is the stricter of the ways that Discord may count."""
    return len(text.encode("utf-16-le")) // 2


def split(text: str, max_length: int = MAX_MESSAGE_LENGTH) -> list[str]:
    """Split a long text at the largest break: paragraph, line, sentence, word or character."""
    pieces = []
    text = text.strip()
    while length(text) > max_length:
        cut = _cut(text, max_length - 1)
        head, text = text[:cut].rstrip(), text[cut:].lstrip()
        if _is_in_italics(head):
            head, text = f"{head}*", text[1:].lstrip() if text[0] == "*" else f"*{text}"
        pieces.append(head)
    return [*pieces, text] if text else pieces


def username(name: str) -> str:
    """Make a name valid for a webhook. Discord refuses `clyde` and `discord` in one."""
    name = regex.sub(r"c(?=lyde)|d(?=iscord)", rf"\g<0>{HAIR_SPACE}", name, flags=regex.I)
    return name[:MAX_USERNAME_LENGTH]


def _cut(text: str, max_length: int) -> int:
    reach = len(text.encode("utf-16-le")[: 2 * max_length].decode("utf-16-le", "ignore"))
    for pattern in _BREAKS:
        ends = [match.end() for match in pattern.finditer(text, endpos=reach + 1)]
        for end in reversed(ends):
            if reach // 2 <= end <= reach and not _ends_in_an_escape(text[:end]):
                return end
    return reach


def _ends_in_an_escape(text: str) -> bool:
    return (len(text) - len(text.rstrip("\\"))) % 2 == 1


def _is_in_italics(text: str) -> bool:
    return regex.sub(r"\\.", "", text).count("*") % 2 == 1
