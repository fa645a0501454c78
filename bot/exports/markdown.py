"""A session as Markdown."""

from collections.abc import Sequence

import regex

from bot.exports.script import script
from bot.game.session import events as ev
from bot.game.session.events import Entry
from bot.game.session.fold import fold
from bot.locales import Catalogue, catalogue
from bot.presentation.events import Line, citations, deeds

_MARKUP = regex.compile(r"[\\`*_\[\]<>&|~#$]|(?<=^\s*)[-+=]|(?<=^\s*\d+)[.)]|:(?=//)", regex.M)


def markdown(entries: Sequence[Entry]) -> str:
    say = catalogue(fold(entries).campaign.language)
    return "\n\n".join(_block(line, say) for line in script(entries, say)) + "\n"


def _block(line: Line, say: Catalogue) -> str:
    match line.kind:
        case "intro" | "scene" | "summary" | "verdict" if line.title:
            level = "#" if isinstance(line.event, ev.QuestGiven) else "##"
            return f"{level} {_escaped(line.title)}\n\n{_story(line.text)}"
        case "debrief":
            items = (f"- {_escaped(each)}" for each in line.text.splitlines())
            return f"## {line.title}\n\n" + "\n".join(items)
        case "passage":
            rows = [line.title and f"**{_escaped(line.title)}**", *_escaped(line.text).splitlines()]
            return "  \n".join(f"> {row}" for row in filter(None, rows))
        case "picture":
            return f"> 🖼️ {_escaped(line.title)}"
        case "round":
            return f"### {line.text}"
        case "intro" | "action" | "narration" | "aside" | "answer" | "speech":
            cited = "".join(f"  \n{_escaped(each)}" for each in citations(line.event))
            return f"**{_escaped(line.speaker)}:** {_story(line.text)}{cited}"
        case "ending":
            return f"## {_escaped(line.title) or say('the-end')}\n\n{_story(line.text)}"
    return f"> {_escaped(' '.join(line.text.split()))}"


def _story(text: str) -> str:
    marked = "".join(
        f"*{_escaped(piece)}*" if is_deed else _escaped(piece) for piece, is_deed in deeds(text)
    )
    return regex.sub(r"(?<!\n)\n(?!\n)", "  \n", marked)


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)
