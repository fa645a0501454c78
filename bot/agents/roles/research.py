"""What one speaker looks up for one turn, and checking their citations against it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from unicodedata import normalize

import regex

from bot.agents.prompting.lines import as_data, block
from bot.game.campaign.format import Lore
from bot.game.session.speakers import Source
from bot.locales import Catalogue
from bot.memory.bank import Bank
from bot.memory.lore import Archive
from bot.models.interface import Tool
from bot.web import Web

Finder = Callable[[str], Awaitable[list[Source]]]

MAX_SOURCES = 10
_BRACKETED = regex.compile(r"\s*[\[【［]([^\[\]【】［］]+)[\]】］]")
_ATTRIBUTED = regex.compile(
    r"(?i)\s*[(（](?:(?:(?:sources?|see|via|cf|ref)\b|出典|参考|参照|출처|참고)[^()（）]*"
    r"|\p{L}[^()（）]*[, 、]\s*(?:19|20)\d\d[a-z年년]?)[)）]"
)
_NUMBERED = regex.compile(r"(?i)[(（](\d)[)）]|(?<=\bsource |資料|자료 ?)(\d{1,2})(?![\d\]】］])")
_ADDRESS = regex.compile(
    r"(?a)\s*[(（<]?(?:(?:https?://|www\.)[!-~]*[\w/]"
    r"|\b[\w.-]+\.(?:com|org|net|gov|edu|io|jp|kr|uk)\b(?:/[!-~]*[\w/])?)[)）>]?"
)


@dataclass
class Dossier:
    """One speaker's sources. It is given one side's documents, and so can read no other's."""

    bank: Bank
    documents: Archive
    web: Web | None
    say: Catalogue
    max_sources: int
    """For one search."""
    sources: list[Source] = field(default_factory=list)

    async def look_up(self, query: str, *, or_anything: int | None = None) -> None:
        """Search the documents.

        If no document matches, the passage numbered `or_anything` is taken instead.
        """
        passages = self.documents.passages
        if not await self._in_documents(query) and passages and or_anything is not None:
            passage = passages[or_anything % len(passages)]
            self._add([Source(title=_title(passage.lore), text=passage.text)])
        await self._on_the_web(query)

    def tools(self) -> list[Tool]:
        offered: list[tuple[str, str, Finder]] = []
        if self.documents.passages:
            offered += [("search_documents", "query", self._in_documents)]
        if self.web:
            offered += [("search_web", "query", self._on_the_web), ("read_page", "url", self._read)]

        def tool(name: str, argument: str, find: Finder) -> Tool:
            async def run(text: str) -> str:
                return self.listed(await find(text)) or self.say("search-nothing")

            return Tool(name, self.say(f"tool-{name}"), argument, run)

        return [tool(*each) for each in offered]

    def listed(self, sources: Sequence[Source] | None = None) -> str:
        return block(
            *(
                f"[{self.sources.index(each) + 1}] "
                + as_data(f"{each.title} {each.url} · {each.text}")
                for each in (self.sources if sources is None else sources)
            )
        )

    async def _in_documents(self, query: str) -> list[Source]:
        if not self.documents.passages:
            return []
        ((text, vector),) = await self.bank.queries([query])
        found = self.documents.search(text, vector, self.max_sources)
        return self._add([Source(title=_title(each.lore), text=each.text) for each in found])

    async def _on_the_web(self, query: str) -> list[Source]:
        return self._add((await self.web.search(query))[: self.max_sources]) if self.web else []

    async def _read(self, address: str) -> list[Source]:
        """Read a page.

        Only what a search has returned, so that no text can send a model anywhere else.
        """
        found = next(
            (each for each in self.sources if each.url and each.url == address.strip()), None
        )
        if not (self.web and found and (text := await self.web.read(found))):
            return []
        page = Archive([Lore(text=text[:100_000])])
        passages = page.search(found.text, None, 2) or page.passages[:2]
        return self._add([found.model_copy(update={"text": " ".join(p.text for p in passages)})])

    def _add(self, found: Sequence[Source]) -> list[Source]:
        self.sources = list(dict.fromkeys([*self.sources, *found]))[:MAX_SOURCES]
        return [each for each in found if each in self.sources]


def cited(text: str, retrieved: Sequence[Source]) -> tuple[str, tuple[Source, ...]]:
    """Give the text with only its true citations, numbered from 1, and their sources."""
    shown: list[Source] = []

    def checked(found: regex.Match[str]) -> str:
        numbers = regex.fullmatch(
            r"(?i)(?:source ?)?(?:(\d{1,3})[ ,、]*)+", normalize("NFKC", found[1])
        )
        marks = []
        for number in map(int, numbers.captures(1) if numbers else ()):
            if 0 < number <= len(retrieved):
                source = retrieved[number - 1].model_copy(update={"text": ""})
                shown.extend([] if source in shown else [source])
                marks.append(f"[{shown.index(source) + 1}]")
        return " " * bool(marks) + "".join(dict.fromkeys(marks))

    text = _NUMBERED.sub(lambda found: f"[{found[1] or found[2]}]", text)
    text = _BRACKETED.sub(checked, _ADDRESS.sub("", _ATTRIBUTED.sub("", text)))
    return regex.sub(r"(\[\d+\])(?: ?\1)+", r"\1", text).strip(), tuple(shown)


def _title(lore: Lore) -> str:
    return lore.title or lore.file.rpartition("/")[2] or lore.source
