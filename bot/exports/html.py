"""A chronicle as a web page that needs nothing else, with a chapter for each session."""

import base64
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from math import inf
from typing import Any, NamedTuple

from markupsafe import Markup, escape

from bot.exports.pages import template
from bot.exports.script import script
from bot.game.audience import Audience
from bot.game.session import events as ev
from bot.game.session.events import Entry
from bot.game.session.fold import fold
from bot.game.session.undo import without_undone
from bot.game.session.views import View, view
from bot.game.session.views.chart import chart
from bot.library.portraits import avatar, colour
from bot.locales import catalogue
from bot.maps import map_of
from bot.presentation.digest import digest
from bot.presentation.events import citations, deeds
from bot.presentation.rolls import result_parts, verdict_of

SPOKEN = ("intro", "action", "narration", "aside", "answer", "speech")
PARTS_BYTES, LOOK_BYTES, LINK_BYTES = 600, 130, 30
"""The markup of the links between pages, of a speaker's styles, and of a link in the contents."""


class Look(NamedTuple):
    """A speaker's colour and avatar. Many share one, which a page holds only once."""

    colour: str
    avatar: str


@dataclass(frozen=True)
class Block:
    """A piece of a page that is never split."""

    chapter: int
    markup: Markup
    look: Look | None = None
    link: tuple[str, str] | None = None
    """Its anchor and its title, if the table of contents lists it."""


class Page(NamedTuple):
    name: str
    text: str


def replay(logs: Sequence[Sequence[Entry]], stem: str, max_bytes: int | None = None) -> list[Page]:
    """Put the sessions' logs on as few pages as keep under a size. Each links to its neighbours."""
    looks: dict[Look, int] = {}
    chapters = [_Chapter(log, n, looks) for n, log in enumerate(logs, start=1)]
    seen, page = chapters[0].view, template("bot.exports", "replay.html.jinja")

    def rendered(blocks: Sequence[Block], names: Sequence[str] = (), at: int = 0) -> str:
        by_chapter = groupby(blocks, lambda each: each.chapter)
        return page.render(
            view=seen,
            say=catalogue(seen.language),
            title=chapters[0].story_title,
            blocks=blocks,
            contents=[[each.link for each in own if each.link] for _, own in by_chapter],
            looks={looks[each.look]: each.look for each in blocks if each.look},
            names=names,
            at=at,
        )

    room = inf if max_bytes is None else max_bytes - len(rendered([]).encode()) - PARTS_BYTES
    parts = list(_packed([list(each.blocks(len(logs) > 1)) for each in chapters], room))
    names = [f"{stem}-{n}.html" if parts[1:] else f"{stem}.html" for n in range(1, len(parts) + 1)]
    return [Page(names[at], rendered(blocks, names, at)) for at, blocks in enumerate(parts)]


def _packed(chapters: Sequence[Sequence[Block]], room: float) -> Iterator[list[Block]]:
    """Fill pages in order. A chapter starts a page, if that keeps it whole."""
    page: list[Block] = []
    used, held = 0, set[Look | None]()
    for chapter in chapters:
        for piece in [chapter] if _size(chapter) <= room else ([each] for each in chapter):
            if page and used + _size(piece, held) > room:
                yield page
                page, used, held = [], 0, set()
            page += piece
            used += _size(piece, held)
            held.update(each.look for each in piece)
    yield page


def _size(blocks: Sequence[Block], held: Container[Look | None] = ()) -> int:
    """Count the bytes that blocks add to a page which has the looks that are `held` already."""
    looks = {each.look for each in blocks if each.look and each.look not in held}
    links = (escape("".join(each.link)) for each in blocks if each.link)
    return (
        sum(len(each.markup.encode()) + len("\n") for each in blocks)
        + sum(len(each.avatar) + LOOK_BYTES for each in looks)
        + sum(len(each.encode()) + LINK_BYTES for each in links)
    )


class _Chapter:
    def __init__(self, entries: Sequence[Entry], number: int, looks: dict[Look, int]) -> None:
        self._entries, self._state, self._number, self._looks = (
            entries,
            fold(entries),
            number,
            looks,
        )
        self.view: View = view(self._state)
        self._say = catalogue(self.view.language)
        helpers = {
            "view": self.view,
            "say": self._say,
            "chapter": number,
            "story_title": self.story_title,
            "spoken": SPOKEN,
            "deeds": deeds,
            "verdict_of": verdict_of,
            "citations": citations,
            "result_parts": partial(result_parts, say=self._say),
        }
        self._macros: Any = template("bot.exports", "blocks.html.jinja").make_module(helpers)

    @property
    def story_title(self) -> str:
        past, campaign = self._state.chronicle, self._state.campaign
        return (past and past.title) or campaign.title or campaign.premise

    def blocks(self, is_one_of_many: bool) -> Iterator[Block]:
        """A place's picture is set in its scene, however much later it was made."""
        number, lines = self._number, script(self._entries, self._say)
        if is_one_of_many:
            past = self._state.chronicle
            name = self._say("replay-chapter", number=past.number if past else 1)
            yield Block(number, self._macros.heading(name), link=(f"c{number}", name))
        scenes = {line.title for line in lines if line.kind == "scene"}
        painted = {
            e.title: e.event
            for e in lines
            if isinstance(e.event, ev.Pictured) and e.title in scenes
        }
        for line in (e for e in lines if not (e.kind == "picture" and e.title in scenes)):
            look = self._look(line.speaker) if line.kind in SPOKEN else None
            picture = painted.pop(line.title, None) if line.kind == "scene" else None
            link = (f"c{number}s{line.seq}", line.title) if line.kind == "scene" else None
            markup = self._macros.block(line, self._looks.get(look) if look else 0, picture)
            yield Block(number, markup, look, link)
            if isinstance(line.event, ev.Ended):
                yield from self._closing()
        if not any(isinstance(line.event, ev.Ended) for line in lines):
            yield from self._map()

    def _look(self, speaker: str) -> Look:
        image = base64.b64encode(avatar(self.view, speaker)).decode()
        look = Look(colour(self.view, speaker), image)
        self._looks.setdefault(look, len(self._looks))
        return look

    def _closing(self) -> Iterator[Block]:
        events = [e.event for e in without_undone(self._entries) if e.audience is Audience.PUBLIC]
        if not self._state.campaign.is_show and (
            notes := digest(events, self.view, with_rolls=True)
        ):
            yield Block(self._number, self._macros.card(notes))
        yield from self._map()

    def _map(self) -> Iterator[Block]:
        if (
            (known := chart(self._state))
            and len(known.sites) > 1
            and not self._state.campaign.is_show
        ):
            drawn = map_of(known)
            markup = self._macros.map(base64.b64encode(drawn.jpeg).decode(), drawn.alt_text)
            yield Block(self._number, markup, link=(f"c{self._number}map", self._say("replay-map")))
