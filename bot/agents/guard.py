"""Checks a model's text, sentence by sentence, before anyone sees it."""

import logging
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal
from unicodedata import normalize

import regex

from bot.agents.attribution import Attribution
from bot.agents.likeness import phrasing, repeats, terms, topic_in
from bot.agents.limits import Limit
from bot.agents.sentences import QUOTATION, Sentence, bare, finished, sentences
from bot.errors import Refusal
from bot.game.events import Answered, Convened, Declared, Narrated, Resolved, Said, SceneEntered
from bot.game.values import HouseRules
from bot.game.views import View
from bot.locales import Language, catalogue

Objection = Literal[
    "markup",
    "boilerplate",
    "dice",
    "id",
    "language",
    "usurps",
    "secret",
    "avoided",
    "contradicts",
    "repeats",
]

_MARKUP = regex.compile(
    r"""^\s*(?:#|\{|\[\s*["{]|[}\]|])|["']\s*:\s*["\[{]|</?\w+[^>]*>|\ufffd|^\W*$|^\d+\.$"""
)
_HEADING = regex.compile(r"^\W*\d+[.)]\s*\*\*|^\*\*[^*]{1,40}(?:[:：]\*\*|\*\*[:：]?$)")
_BULLET = regex.compile(r"^(?:[-•>*]|\d+[.)])\s+")
_LETTER = regex.compile(r"\p{Latin}{1,3}|\p{L}")
_SCRIPTS = {
    "en": regex.compile(r"\p{Latin}{1,3}"),
    "ja": regex.compile(r"(?=\p{L})[\p{Han}\p{Hiragana}\p{Katakana}ー]"),
    "ko": regex.compile(r"\p{Hangul}"),
}
_PROSE = frozenset((Narrated, Declared, SceneEntered, Answered, Said, Convened))
LEAST_NATIVE = 0.6
MOST_REMEMBERED = 65_536
"""The recent lines of several hundred tables, in about 30 MB."""

log = logging.getLogger(__name__)


class Guard:
    """For one reply. `speaker` is the seat that is talking, or None for the game master."""

    def __init__(self, view: View, speaker: str | None = None) -> None:
        self._view = view
        self._attribution = Attribution(view, speaker)
        self._own_label = regex.compile(
            r"^[*\[【]*\L<names>[*\]】]*\s*[:：]\**\s*",
            names=[speaker] if speaker else [view.gm.name, "GM", "Narrator"],
        )
        self._won, self._unwon = _things(view)
        self._earlier = list(_not_to_repeat(view, speaker))

    def admit(self, sentence: Sentence, *, is_speech: bool = False) -> str:
        """The sentence as it may be shown, or nothing."""
        text = self._own_label.sub("", _BULLET.sub("", sentence.text))
        objection = self._objection(Sentence(text, sentence.opens_paragraph), is_speech)
        if objection := objection or ("markup" if self._is_a_heading(sentence.text) else None):
            log.debug("cut (%s): %s", objection, text)
            return ""
        self._earlier.append(phrasing(text))
        # Emphasis would be cut in two with the sentences, and asterisks mark a player's deed.
        return text.replace("*", "")

    def sift(self, text: str, *, is_speech: bool = False) -> list[str]:
        return [
            kept
            for sentence in sentences(text)
            if (kept := self.admit(sentence, is_speech=is_speech))
        ]

    def _objection(self, sentence: Sentence, is_speech: bool) -> Objection | None:
        if self._attribution.usurps(sentence, is_speech):
            return "usurps"
        if flaw := flaw_in(sentence.text, self._view):
            return flaw
        if gives_away(sentence.text, self._view, least=2):
            return "secret"
        if not is_speech and self._claims_the_unwon(sentence.text):
            return "contradicts"
        return "repeats" if repeats(sentence.text, self._earlier) else None

    def _is_a_heading(self, text: str) -> bool:
        """Or an entry in a menu. A bold name before a quotation is somebody's line."""
        text = self._own_label.sub("", text)
        return _HEADING.search(text) is not None and not QUOTATION.search(text)

    def _claims_the_unwon(self, text: str) -> bool:
        words, view = terms(text), self._view
        is_about_it = len(words & self._unwon) > len(words & self._won)
        return is_about_it and not view.conclusion and _claims_success(text, view.language)


def flaw_in(text: str, view: View) -> Objection | None:
    """What is wrong with a sentence whoever says it, and whatever came before."""
    if _MARKUP.search(normalize("NFKC", text)):
        return "markup"
    if topic_in(text, (*view.house.lines, *view.avoided)):
        return "avoided"
    plain = normalize("NFKC", _without_names(text, view))
    if _pattern(view.language, "boilerplate").search(plain):
        return "boilerplate"
    if _pattern(view.language, "dice").search(plain):
        return "dice"
    if _shows_an_id(plain, view):
        return "id"
    return "language" if _is_foreign(plain, view) else None


def as_a_report(answer: str, limit: Limit, view: View) -> str:
    """Unlike narration, a report has to name the speakers and repeat what they said."""
    said = (each.text for each in sentences(bare(answer)))
    return finished(limit.hold(each for each in said if not flaw_in(each, view)), limit.say)


def within_lines(text: str, house: HouseRules) -> str:
    """For what a person has typed."""
    if topic := topic_in(text, house.lines):
        raise Refusal("text-crosses-a-line", topic=topic)
    return text


def is_cheating(action: str, language: Language) -> bool:
    return _pattern(language, "cheating").search(normalize("NFKC", action)) is not None


def gives_away(text: str, view: View, least: int) -> bool:
    """Whether text uses `least` words, or one proper name, that only a hidden secret has used."""

    def are_telling(words: frozenset[str]) -> bool:
        return any(
            len(words & terms(secret)) >= least or words & terms(" ".join(_proper_names(secret)))
            for secret in view.hidden.values()
        )

    # The first test is cheap, and nearly always settles it.
    return are_telling(terms(text)) and are_telling(
        terms(text).difference(*map(terms, _public_texts(view)))
    )


def tells_secret(text: str, seat: str, view: View) -> bool:
    """A secret comes out only if the words have something to do with it."""
    return bool(terms(text) & (terms(view.hidden.get(seat, "")) - terms(" ".join(view.party))))


def _not_to_repeat(view: View, speaker: str | None) -> Iterator[str]:
    """An epilogue may call back to the story, and a catchphrase may return after a round's rest."""
    member = view.party.get(speaker or "")
    voice = phrasing(member.character.voice) if member else ""
    for entry in view.recent:
        is_fresh = entry.round >= view.round - 1
        if type(entry.event) in _PROSE and (is_fresh or not view.is_over):
            said = _phrasings(entry.event.text, isinstance(entry.event, Declared))
            yield from (each for each in said if is_fresh or each not in voice)


def _things(view: View) -> tuple[frozenset[str], frozenset[str]]:
    """The words of the challenges that were won this round, and the other words of those open."""
    results = (e.event for e in view.recent if e.round == view.round)
    won = terms(" ".join(each.text for each in results if isinstance(each, Resolved) and each.won))
    return won, terms(" ".join(goal.title for goal in view.setting.goals if goal.is_open)) - won


def _claims_success(text: str, language: Language) -> bool:
    return bool(_pattern(language, "success").search(text)) and not _pattern(
        language, "negation"
    ).search(text)


def _proper_names(text: str) -> list[str]:
    return regex.findall(r"(?<=\p{Ll},? )\p{Lu}\p{Ll}+", text)


def _public_texts(view: View) -> list[str]:
    setting = view.setting
    return (
        [view.title, view.premise, view.quest, view.past, view.summary, setting.description]
        + [f"{name} {member.character.description}" for name, member in view.party.items()]
        + [f"{npc.name} {npc.description}" for npc in setting.npcs]
        + [goal.title for goal in setting.goals]
        + [entry.event.text for entry in view.recent]
    )


@lru_cache(maxsize=MOST_REMEMBERED)
def _phrasings(text: str, is_action: bool) -> tuple[str, ...]:
    """An action's deed and speech are sentences of their own."""
    parted = regex.sub(r"[*“”「」]", "\n", text) if is_action else text
    return tuple(phrasing(sentence.text) for sentence in sentences(parted))


def _shows_an_id(text: str, view: View) -> bool:
    """Most ids are ordinary words, which the story is free to use."""
    ids = [view.setting.id, *(goal.id for goal in view.setting.goals), *(c.id for c in view.clocks)]
    odd = [each for each in ids if regex.search(r"_|-\d", each)]
    return any(each in text for each in odd) or bool(
        regex.search(r"(?<![\w_])[a-z]+_[a-z\d]+", text)
    )


def _without_names(text: str, view: View) -> str:
    """A name may be in any script, and may look like a die or an id."""
    items = [item for member in view.party.values() if member.sheet for item in member.sheet.items]
    names = (*view.party, *(npc.name for npc in view.setting.npcs), *items)
    for name in (each for each in names if each in text):
        text = regex.sub(rf"(?<!\p{{Latin}}){regex.escape(name)}(?!\p{{Latin}})", "…", text)
    return text


def _is_foreign(text: str, view: View) -> bool:
    # A Latin word weighs as much as two characters of Japanese or Korean.
    letters, native = _LETTER.findall(text), len(_SCRIPTS[view.language].findall(text))
    return native < LEAST_NATIVE * len(letters) or bool(
        _pattern(view.language, "foreign", False).search(text)
    )


@cache
def _pattern(language: Language, key: str, with_english: bool = True) -> regex.Pattern[str]:
    """Models fall back on English habits whatever they are writing."""
    languages = dict.fromkeys((language, "en") if with_english else (language,))
    return regex.compile(
        "|".join(f"(?:{each})" for spoken in languages for each in catalogue(spoken).patterns[key]),
        regex.I,
    )
