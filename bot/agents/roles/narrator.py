"""The narrator: tells what the dice decided."""

from collections.abc import Sequence

from bot.agents.guard.lost_results import lost_outcomes
from bot.agents.guard.narration_stream import NarrationStream
from bot.agents.guard.sentence_guard import Guard, Reading
from bot.agents.prompting.lines import as_data, block
from bot.agents.prompting.results import briefing, plain_outcomes, weight
from bot.agents.prompting.story import remembered, steering, story_prompt, whereabouts
from bot.agents.prompting.word_limits import CHARACTERS_A_WORD, Limit
from bot.agents.protocols import Tell
from bot.game.session.events import Narrated, Talked
from bot.game.session.views import GmView
from bot.game.world.changes import Told
from bot.locales import Catalogue, catalogue
from bot.models.interface import Models
from bot.models.prompts import Prompt
from bot.text.sentences import sentences

TRIES = 2
CLOSING_ROUNDS = 2
MIN_WORDS, WORDS_A_RESULT, MAX_WORDS = 30, 25, 220


class ModelNarrator:
    guard: type[Guard] = Guard
    reads_to_the_end = True
    """Whether a reply is read past the last sentence told, for a mark that it was all thinking."""

    async def narrate(self, models: Models, view: GmView, tell: Tell) -> None:
        request = block(self._context(models, view), self._request(view))
        fallback = plain_outcomes(view)
        readings = await self._tell(models, view, request, fallback, tell, is_a_round=True)
        if lost := lost_outcomes(view, readings):
            tell(Narrated(speaker=view.campaign.gm.name, text=lost, opens_paragraph=True))

    async def answer(self, models: Models, view: GmView, said: Talked) -> Sequence[Narrated]:
        say = catalogue(view.language)
        key = "narrator-answer-question" if said.is_question else "narrator-answer-talk"
        asked = say(key, seat=said.seat, text=as_data(said.text), limit=_limit(view))
        request = block(self._context(models, view), briefing(view), asked)
        told: list[Narrated] = []
        fallback = _plain_answer(view, said)
        await self._tell(
            models, view, request, fallback, told.append, is_out_of_character=said.is_question
        )
        return told

    async def epilogue(self, models: Models, view: GmView, tell: Tell) -> None:
        assert view.round.conclusion
        say, outcome = catalogue(view.language), view.round.conclusion.outcome
        party = say.listed(view.party)
        ending = say(
            "narrator-story-over",
            outcome="open" if view.campaign.open_ended or outcome == "finished" else outcome,
            text=view.round.conclusion.text,
        )
        fates = (say("prompt-about", name=f.name, text=f.text) for f in view.round.conclusion.fates)
        is_a_pause = view.campaign.open_ended and outcome == "out_of_rounds"
        wanted = say("narrator-pause") if is_a_pause else self._epilogue_request(say, party)
        instructions = block("" if is_a_pause else ending, *fates, wanted)
        request = block(self._context(models, view), instructions)
        await self._tell(models, view, request, say("plain-epilogue", party=party), tell)

    def _context(self, models: Models, view: GmView) -> str:
        persona = catalogue(view.language)(
            "narrator-persona", description=view.campaign.gm.description
        )
        return block(whereabouts(view), remembered(view, models.profile), steering(view), persona)

    def _request(self, view: GmView) -> str:
        say = catalogue(view.language)
        if view.round.is_halted:
            close = say("narrator-halted")
        elif view.round.conclusion and not view.campaign.open_ended:
            close = say("narrator-ending", outcome=view.round.conclusion.outcome)
        else:
            close = say("narrator-hook")
        return block(
            briefing(view), pacing(view), say("narrator-request", limit=_limit(view)), close
        )

    def _epilogue_request(self, say: Catalogue, party: str) -> str:
        return say("narrator-epilogue", party=party)

    def _shaped(self, prompt: Prompt, view: GmView) -> Prompt:
        """Hold the telling of a round to a shape."""
        return prompt

    async def _tell(
        self,
        models: Models,
        view: GmView,
        request: str,
        fallback: str,
        tell: Tell,
        *,
        is_a_round: bool = False,
        is_out_of_character: bool = False,
    ) -> list[Reading]:
        """Stream a reply to the table. After a restart, go on from what people have read."""
        say = catalogue(view.language)
        told = sum(len(sentences(passage.text)) for passage in view.story.told)
        go_on = say("narrator-continue") if told else ""
        prompt = story_prompt(view, models.profile, request, go_on)
        prompt = self._shaped(prompt, view) if is_a_round and not told else prompt
        if (room := models.profile.narration_sentences - told) <= 0:
            return []
        for _ in range(TRIES):
            guard = self.guard(view, is_out_of_character=is_out_of_character)
            stream = NarrationStream(models, view, guard, tell)
            await stream.run(prompt, room, to_the_end=self.reads_to_the_end)
            if told or any(not reading.cut_for for reading in stream.settled):
                return stream.settled
        tell(Narrated(speaker=view.campaign.gm.name, text=fallback))
        return []


def _limit(view: GmView) -> str:
    """Word a length that follows how much has happened, with room for an author's long speech."""
    words = min(MIN_WORDS + WORDS_A_RESULT * weight(view), MAX_WORDS)
    changes = (c for each in view.round.results.events for c in getattr(each, "changes", ()))
    told = sum(len(c.text) for c in changes if isinstance(c, Told) and view.campaign.is_scenario)
    needed = min(MIN_WORDS + round(told / CHARACTERS_A_WORD[view.language]), 2 * MAX_WORDS)
    return str(Limit(max(words, needed), catalogue(view.language)))


def _plain_answer(view: GmView, said: Talked) -> str:
    if any(not each.is_quiet or each.changes for each in view.round.results.of_actions):
        return plain_outcomes(view)
    return catalogue(view.language)("plain-unknown" if said.is_question else "plain-silence")


def pacing(view: GmView) -> str:
    say = catalogue(view.language)
    if view.round.conclusion or view.round.is_leaving or view.round.is_halted:
        return say("narrator-leaving") if view.round.is_leaving else ""
    if view.round.left <= CLOSING_ROUNDS:
        return say("narrator-winding-down" if view.campaign.open_ended else "narrator-finale")
    return view.setting.hint and say("narrator-hint", hint=view.setting.hint)
