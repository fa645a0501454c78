"""Has a model read a scenario: once for the whole, and then piece by piece.

Each answer is stored as it comes, so a compile that is interrupted goes on where it stopped.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

from bot.agents.prompting.lines import block, paragraphs
from bot.agents.scenarios.assembly import Compiled, assembled
from bot.agents.scenarios.forms import ADVENTURE, Piece, Survey
from bot.errors import UserError
from bot.game.campaign.fields import MAX_LEVEL
from bot.game.campaign.figures import Character
from bot.game.campaign.scenario import Passage
from bot.game.rules import SYSTEMS
from bot.library.scenario_text import passages_of
from bot.locales import catalogue, language_of, referee_guide
from bot.models.forms import Form
from bot.models.interface import Models, NoAnswer
from bot.models.profiles import tokens_in
from bot.models.prompts import Prompt, clipped
from bot.store.scenarios import Scenario
from bot.text.quotations import is_quoted

PIECE_TOKENS, SURVEY_TOKENS, OUTLINE_TOKENS = 3_000, 6_000, 800
CALLS_AT_ONCE = 4
WRITTEN_A_CALL, WRITTEN_A_TOKEN = 400, 0.8
"""For the estimate: the tokens of an answer, by those of the text that it indexes."""
SURVEY = "survey"
_EN = catalogue("en")

F = TypeVar("F", bound=Form)
Progress = Callable[[int, int], Awaitable[None]]
"""Is told how many calls are done, and of how many."""


class Estimate(NamedTuple):
    """What is still to be done."""

    calls: int
    sent: int
    written: int


class Compiler:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario, self._answers = scenario, dict(scenario.answers)
        self._passages, self.language = passages_of(scenario.text), language_of(scenario.text)
        self._pieces = {f"{each[0].id}-{each[-1].id}": each for each in _grouped(self._passages)}

    def estimate(self) -> Estimate:
        survey = Survey(kind=ADVENTURE)
        todo = {key: each for key, each in self._pieces.items() if key not in self._answers}
        sent = [_tokens(self._piece_prompt(each, survey), Piece) for each in todo.values()]
        sent += [] if SURVEY in self._answers else [_tokens(self._survey_prompt(), Survey)]
        read = sum(tokens_in(passage.text) for each in todo.values() for passage in each)
        written = len(sent) * WRITTEN_A_CALL + read * WRITTEN_A_TOKEN
        return Estimate(len(sent), round(sum(sent), -2), round(int(written), -2))

    async def run(self, models: Models, progress: Progress) -> None:
        """Ask for every answer that is missing. A failure lets the calls under way finish."""
        total, turns = len(self._pieces) + 1, asyncio.Semaphore(CALLS_AT_ONCE)
        failures: list[Exception] = []

        async def read(key: str) -> None:
            async with turns:
                if not failures:
                    try:
                        prompt = self._piece_prompt(self._pieces[key], self._survey)
                        await self._keep(key, await self._ask(models, prompt, Piece))
                    except UserError as error:
                        failures.append(error)
                    await progress(len(self._answers), total)

        await progress(len(self._answers), total)
        if SURVEY not in self._answers:
            survey = await self._ask(models, self._survey_prompt(), Survey)
            self._require_an_adventure(survey)
            await self._keep(SURVEY, survey)
            await progress(len(self._answers), total)
        await asyncio.gather(*(read(key) for key in self._pieces if key not in self._answers))
        if failures:
            raise failures[0]

    def result(self) -> Compiled:
        """Put the answers together. It takes no call, so a report can be made again later."""
        pieces = [
            (passages, Piece.model_validate_json(self._answers[key]))
            for key, passages in self._pieces.items()
        ]
        return assembled(self._scenario.name, self.language, self._survey, pieces)

    @cached_property
    def _survey(self) -> Survey:
        survey = Survey.model_validate_json(self._answers[SURVEY])
        own = survey.written_for if survey.written_for != "other" else survey.rules
        return survey.model_copy(update={"rules": self._scenario.rules or own})

    async def _ask(self, models: Models, prompt: Prompt, form: type[F]) -> F:
        try:
            return await models.fill("author", prompt, form)
        except NoAnswer:
            raise UserError("scenario-no-answer") from None

    async def _keep(self, key: str, answer: Form) -> None:
        self._answers[key] = answer.model_dump_json()
        await self._scenario.keep(key, self._answers[key])

    def _require_an_adventure(self, survey: Survey) -> None:
        """Refuse a document only on words that really stand in it."""
        is_shown = any(map(str.isalnum, survey.evidence)) and is_quoted(
            survey.evidence, self._scenario.text
        )
        if survey.kind != ADVENTURE and is_shown:
            raise UserError("scenario-no-adventure", name=self._scenario.name, kind=survey.kind)

    def _survey_prompt(self) -> Prompt:
        """Show a long document's start, its headings and its end."""
        pieces = list(self._pieces.values())
        is_short = len(pieces) * PIECE_TOKENS <= SURVEY_TOKENS + PIECE_TOKENS
        read = pieces if is_short else [*pieces[:2], pieces[-1][-3:]]
        rules = self._scenario.rules
        note = _EN("scenario-chosen-rules", rules=rules) if rules else ""
        return self._prompt("scenario-survey", note, [each for piece in read for each in piece])

    def _piece_prompt(self, passages: Sequence[Passage], survey: Survey) -> Prompt:
        is_own, level = survey.written_for == survey.rules, min(max(survey.level, 1), MAX_LEVEL)
        middling = SYSTEMS[survey.rules].first_sheet(Character(level=level))
        rules = _EN(
            "scenario-same-rules" if is_own else "scenario-other-rules",
            rules=survey.rules,
            hour=f"{survey.hour % 24:02}:00",
            level=level,
            hit_points=middling.max_hit_points,
        )
        return self._prompt("scenario-piece", rules, passages)

    def _prompt(self, guide: str, note: str, passages: Sequence[Passage]) -> Prompt:
        language = _EN("scenario-language", language=catalogue(self.language)("language-name"))
        texts = (f"{each.id[1:]}: {json.dumps(each.text, ensure_ascii=False)}" for each in passages)
        outline = "" if len(passages) == len(self._passages) else self._outline
        request = paragraphs(
            outline, block(_EN("scenario-passages"), *texts), block(note, language)
        )
        return Prompt(referee_guide(guide), request)

    @cached_property
    def _outline(self) -> str:
        titles = dict.fromkeys(each.title for each in self._passages if each.title)
        listed = clipped(json.dumps(list(titles), ensure_ascii=False), OUTLINE_TOKENS)
        return _EN("scenario-outline", titles=listed)


def _grouped(passages: Sequence[Passage]) -> Iterator[list[Passage]]:
    """Group passages into pieces. A section is parted only if it would make its piece too long."""
    piece: list[Passage] = []
    size = 0
    for passage in passages:
        is_a_start = not piece or passage.title != piece[-1].title
        if piece and size + tokens_in(passage.text) > PIECE_TOKENS * (1 if is_a_start else 1.3):
            yield piece
            piece, size = [], 0
        piece.append(passage)
        size += tokens_in(passage.text)
    yield piece


def _tokens(prompt: Prompt, form: type[Form]) -> int:
    return prompt.tokens + tokens_in(json.dumps(form.json_schema(bounded=False)))
