"""The one-word questions that sort an action for a small model's referee.

Shown the scene and the action together, a small model describes the scene's first challenge in
place of the action. So it first says what kind of action it is, with nothing else in sight, and
then whether it is a try at each task in turn. Its odds are far better than its first choice.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from bot.agents.prompting.lines import as_data, block
from bot.locales import Catalogue
from bot.models.embeddings import Embedder
from bot.models.forms import Score, form_of
from bot.models.interface import Models
from bot.models.prompts import Prompt
from bot.text.similarity import terms

Kind = Literal["do", "say", "look", "go", "buy", "give", "take", "attack", "sleep", "wait"]
KINDS: tuple[Kind, ...] = get_args(Kind)

MAX_AMOUNT = 1_000_000


@dataclass(frozen=True)
class Classifier:
    models: Models
    embedder: Embedder
    say: Catalogue

    async def kinds(self, text: str) -> dict[Kind, float]:
        """Give each kind's log odds against the likeliest."""
        odds = await self.models.weigh("referee", _kind_prompt(self.say, text), "kind", KINDS)
        return {kind: odds[kind] - max(odds.values()) for kind in KINDS}

    async def cheats(self, text: str) -> float:
        """Give the log odds that it does."""
        prompt = _fairness_prompt(self.say, text)
        odds = await self.models.weigh("referee", prompt, "verdict", ("fair", "cheat"))
        return odds["cheat"] - odds["fair"]

    async def is_a_try_at(self, text: str, task: str) -> float:
        """Give the log odds that it is."""
        prompt = _task_prompt(self.say, text, task)
        odds = await self.models.weigh("referee", prompt, "task", ("yes", "no"))
        return odds["yes"] - odds["no"]

    async def cosines(self, text: str, others: Sequence[str]) -> dict[str, float]:
        """Say how alike in meaning each other text is, or nothing if there are no embeddings."""
        if not others or (vectors := await self.embedder.embed([text, *others])) is None:
            return {}
        return dict(zip(others, map(float, vectors[1:] @ vectors[0]), strict=True))

    def names_money(self, text: str, currency: str) -> bool:
        words = f"{currency} {self.say('small-money-words')}"
        unspaced = (word for word in words.split() if not word.isascii())
        return bool(terms(words) & terms(text)) or any(word in text for word in unspaced)

    async def amount(self, *question: str) -> int:
        prompt = Prompt(self.say("classifier-amount-rules"), block(*question))
        form = form_of("amount", {"amount": Score(MAX_AMOUNT)})
        return int((await self.models.fill("referee", prompt, form)).model_dump()["amount"])


def opening_prompts(say: Catalogue) -> list[Prompt]:
    return [_fairness_prompt(say, ""), _kind_prompt(say, ""), _task_prompt(say, "", "")]


def _kind_prompt(say: Catalogue, text: str) -> Prompt:
    rules = say("classifier-kind-rules", examples=say("classifier-kind-examples"))
    return Prompt(rules, as_data(text), reply_opens="Kind:")


def _fairness_prompt(say: Catalogue, text: str) -> Prompt:
    rules = say("classifier-fairness-rules", examples=say("classifier-fairness-examples"))
    return Prompt(rules, as_data(text), reply_opens="Verdict:")


def _task_prompt(say: Catalogue, text: str, task: str) -> Prompt:
    rules = say("classifier-task-rules", examples=say("classifier-task-examples"))
    return Prompt(rules, say("classifier-task", action=as_data(text), task=task))
