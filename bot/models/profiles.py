"""The sizes of prompts and replies, for a capable model and for a small one."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, get_args

from bot.game.campaign.format import Length
from bot.settings import Role


@dataclass(frozen=True)
class Profile:
    name: Literal["small", "full"]
    """Picks the roles and their system message, once. The roles read only the numbers."""
    prompt_tokens: int
    log_tokens: int
    """The story since the last summary may grow to this before its older part is summarised."""
    reply_tokens: Mapping[Role, int]
    verbosity: float
    author_verbosity: float
    """These scale the word limits."""
    narration_sentences: int
    narrations_a_round: int
    """With 2, what happens before the party sets off is told before the new place is shown."""
    drafts: int
    """How often the author may try, before what is missing gets plain words."""
    party_size: int
    premise_rounds: Mapping[Length, int]
    """The rounds of a story from a premise, unless someone gives a number."""
    bounded_schemas: bool
    """Whether a form's schema limits lengths, which only llama.cpp is sure to take."""
    has_story_message: bool
    """Whether the story has a message of its own, for a hosted service to cache."""
    scored_memory_tokens: int
    temperatures: Mapping[Role, float]
    memories: int
    """The most that are recalled for what a person does or says."""
    idle_memories: int
    """The most that the GM recalls for AI players. They recall half as many."""
    recall_tokens: int
    memory_tokens: int
    """For all that are recalled at once, and for each."""
    facts: int
    """The most that are called to mind for one turn, besides the latest."""
    passages: int
    evidence: int
    """The memories behind a reflection, a recap or an answer in an interview."""
    mentions: int
    """The most people, and the most places, that one summary adds to the world."""
    tool_calls: int
    weighed_at_once: int
    """The memories that one call scores. With 0, the scores that code gives them stand."""
    rounds_between_reflections: int
    retelling_seconds: float
    """How long a card or a catch-up waits for its prose. With 0 it makes do without."""


SMALL = Profile(
    name="small",
    prompt_tokens=4_500,
    log_tokens=1_400,
    reply_tokens={"author": 700, "player": 480, "referee": 200, "narrator": 500, "summariser": 700},
    verbosity=1,
    author_verbosity=0.6,
    narration_sentences=5,
    narrations_a_round=1,
    drafts=1,
    party_size=2,
    premise_rounds={"one-shot": 12, "campaign": 12},
    bounded_schemas=True,
    has_story_message=False,
    scored_memory_tokens=24,
    temperatures={"author": 0.7, "player": 0.7, "referee": 0, "narrator": 0.6, "summariser": 0.2},
    memories=6,
    idle_memories=1,
    recall_tokens=240,
    memory_tokens=90,
    facts=2,
    passages=1,
    evidence=6,
    mentions=0,
    tool_calls=0,
    weighed_at_once=0,
    rounds_between_reflections=12,
    retelling_seconds=0,
)
# Reasoning models count their thinking as reply tokens and refuse a temperature.
FULL = Profile(
    name="full",
    prompt_tokens=20_000,
    log_tokens=4_000,
    reply_tokens={role: 12_000 if role == "author" else 6_000 for role in get_args(Role)},
    verbosity=2,
    author_verbosity=2,
    narration_sentences=24,
    narrations_a_round=2,
    drafts=2,
    party_size=3,
    premise_rounds={"one-shot": 20, "campaign": 60},
    bounded_schemas=False,
    has_story_message=True,
    scored_memory_tokens=70,
    temperatures={},
    memories=20,
    idle_memories=3,
    recall_tokens=900,
    memory_tokens=160,
    facts=6,
    passages=3,
    evidence=10,
    mentions=4,
    tool_calls=3,
    weighed_at_once=20,
    rounds_between_reflections=4,
    retelling_seconds=30,
)
PROFILES = {profile.name: profile for profile in (SMALL, FULL)}


def tokens_in(text: str) -> int:
    """Estimate a text's tokens, on the high side.

    Real tokenisers differ by model, and download their tables.
    """
    if text.isascii():
        return len(text) // 4
    narrow = len(text.encode("ascii", "ignore"))
    return narrow // 4 + (len(text) - narrow) * 5 // 4


def fewest_tokens_in(text: str) -> int:
    """Give a lower bound: a token for each word, and two for five Japanese or Korean characters.

    It is never over a token for four characters, which is how a gateway with no tokeniser counts.
    """
    narrow = text.encode("ascii", "ignore")
    words = sum(word[:1].isalpha() for word in narrow.split())
    return min(words + (len(text) - len(narrow)) * 2 // 5, len(text) * 19 // 80)
