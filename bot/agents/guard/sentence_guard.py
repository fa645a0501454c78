"""Reads a model's text, sentence by sentence, before anyone sees it.

Patterns cut what is plainly no story, and only suspect the rest. `narration_check` decides on
suspect narration.
"""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import regex

from bot.agents.guard import narration_check
from bot.agents.guard.attribution import Attribution
from bot.agents.guard.flaws import Flaw, flaw_in, pattern, plain_flaw_in
from bot.agents.guard.secrets import gives_away
from bot.game.session.events import (
    Answered,
    Declared,
    DiscussionOpened,
    Narrated,
    SceneEntered,
    SpeechGiven,
)
from bot.game.session.views import GmView, ModelView
from bot.models.interface import Models
from bot.text.sentences import QUOTATION, Sentence, bare, sentences, unglued
from bot.text.similarity import copies, phrasing, repeats, terms

Objection = Flaw | Literal["usurps", "secret", "contradicts", "repeats", "checked"]

_HEADING = regex.compile(r"^\W*\d+[.)]\s*\*\*|^\*\*[^*]{1,40}(?:[:：]\*\*|\*\*[:：]?$)")
_BULLET = regex.compile(r"^(?:[-•>*]|\d+[.)])\s+")
_LABEL = r"^[*\[【]*\L<names>[*\]】]*\s*[:：]\**\s*"
_PROSE = frozenset((Narrated, Declared, SceneEntered, Answered, SpeechGiven, DiscussionOpened))

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Reading:
    text: str
    """As it would be shown."""
    cut_for: Objection | None = None
    is_suspect: bool = False


class Guard:
    """Guards one reply. `speaker` is whoever is talking, or None for the game master."""

    narrator_may_retell_deeds = True
    answers_may_talk_rules = True

    def __init__(
        self,
        view: ModelView,
        speaker: str | None = None,
        *,
        may_repeat: bool = False,
        may_tell_secret: bool = False,
        is_out_of_character: bool = False,
    ) -> None:
        self._may_talk_rules = is_out_of_character and self.answers_may_talk_rules
        self._view, self._speaker, self._may_tell_secret = view, speaker, may_tell_secret
        self._attribution = Attribution(view, speaker)
        self._own_label = regex.compile(
            _LABEL, names=[speaker] if speaker else [view.campaign.gm.name, "GM", "Narrator"]
        )
        self._won, self._unwon = _things(view)
        retells_deeds = speaker is None and self.narrator_may_retell_deeds
        self._earlier = [] if may_repeat else list(_not_to_repeat(view, speaker, retells_deeds))

    def read(self, sentence: Sentence, *, is_speech: bool = False) -> Reading:
        text = self._own_label.sub("", _BULLET.sub("", sentence.text))
        usurps = self._attribution.usurps(Sentence(text, sentence.opens_paragraph), is_speech)
        suspicion = "usurps" if usurps else self._suspicion(text, is_speech)
        objection = "usurps" if usurps == "plainly" else self._objection(sentence, text, is_speech)
        if objection := objection or (suspicion if self._cuts_suspects(is_speech) else None):
            log.debug("cut (%s): %s", objection, text)
        else:
            self._earlier.append(phrasing(text))
        # Emphasis would be cut in two with the sentences, and asterisks mark a player's deed.
        is_suspect = not (objection or suspicion in (None, "repeats"))
        return Reading(text.replace("*", ""), objection, is_suspect)

    def sift(self, text: str, *, is_speech: bool = False) -> list[str]:
        """Give the sentences that are not cut. Suspects among them get no check."""
        readings = (self.read(sentence, is_speech=is_speech) for sentence in sentences(text))
        return [reading.text for reading in readings if reading.text and not reading.cut_for]

    def sift_speech(self, text: str) -> list[str]:
        name = self._speaker or self._view.campaign.gm.name
        return self.sift(self.as_speech(text, name), is_speech=True)

    def needs_a_check(self, reading: Reading, view: GmView) -> bool:
        return not reading.cut_for and (
            reading.is_suspect or self._touches_the_books(reading.text, view)
        )

    async def has_a_barred_topic(self, models: Models, text: str) -> bool:
        return await narration_check.has_a_barred_topic(models, self._view, text)

    def _cuts_suspects(self, is_speech: bool) -> bool:
        """Cut them from a player's deed, which gets no check and can be asked for again."""
        return self._speaker is not None and not is_speech

    def _touches_the_books(self, text: str, view: GmView) -> bool:
        may_lack_a_speaker = len(unglued(text)) > 1
        return may_lack_a_speaker or narration_check.touches_the_books(text, view)

    @staticmethod
    def as_speech(text: str, name: str) -> str:
        """Strip a line down to the words that its speaker says."""
        return bare(text)

    def _objection(self, sentence: Sentence, text: str, is_speech: bool) -> Objection | None:
        npcs = self._view.present
        is_an_npcs_line = bool(npcs and regex.match(_LABEL, text, names=npcs))
        if flaw := plain_flaw_in(
            text,
            self._view,
            is_speech=is_speech or is_an_npcs_line,
            may_talk_rules=self._may_talk_rules,
        ):
            return flaw
        # A bold name before a quotation is somebody's line, and no heading or entry in a menu.
        unlabelled = self._own_label.sub("", sentence.text)
        if _HEADING.search(unlabelled) and not (is_an_npcs_line or QUOTATION.search(text)):
            return "markup"
        if not self._may_tell_secret and gives_away(text, self._view, min_words=2):
            return "secret"
        return "repeats" if copies(text, self._earlier) else None

    def _suspicion(self, text: str, is_speech: bool) -> Objection | None:
        if flaw := flaw_in(text, self._view, may_talk_rules=self._may_talk_rules):
            return flaw
        if not is_speech and self._claims_the_unwon(text):
            return "contradicts"
        return "repeats" if repeats(text, self._earlier) else None

    def _claims_the_unwon(self, text: str) -> bool:
        words, view = terms(text), self._view
        return (
            len(words & self._unwon) > len(words & self._won)
            and not view.round.conclusion
            and pattern(view.language, "success").search(text) is not None
            and pattern(view.language, "negation").search(text) is None
        )


def _not_to_repeat(view: ModelView, speaker: str | None, retells_deeds: bool) -> Iterator[str]:
    """List the earlier sentences that this reply should not copy.

    An epilogue may call back to the story, and a catchphrase may return after a round's rest.
    """
    member = view.party.get(speaker or "")
    voice = phrasing(member.character.voice) if member else ""
    for entry in view.story.recent:
        is_fresh, is_action = (
            entry.round >= view.round.number - 1,
            isinstance(entry.event, Declared),
        )
        if is_action and retells_deeds:
            continue
        if type(entry.event) in _PROSE and (is_fresh or not view.round.is_over):
            yield from (each for each in entry.phrasings if is_fresh or each not in voice)


def _things(view: ModelView) -> tuple[frozenset[str], frozenset[str]]:
    """Give the words of the challenges won this round, and the other words of those still open."""
    won = terms(" ".join(each.text for each in view.round.results.of_actions if each.won))
    return won, terms(" ".join(goal.title for goal in view.setting.goals if goal.is_open)) - won
