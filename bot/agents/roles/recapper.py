"""Opens a chronicle's next session: what happened before, and what is still open."""

from collections.abc import Sequence
from contextlib import suppress

from bot.agents.guard.flaws import flaw_in
from bot.agents.prompting.lines import as_data
from bot.agents.prompting.story import newest_in_log, notes_prompt, with_story, x_cards
from bot.agents.prompting.word_limits import Limit
from bot.game.session.events import Recapped
from bot.game.session.views import ModelView
from bot.locales import catalogue
from bot.memory.observations import GM, Memory
from bot.memory.stream import Stream
from bot.models.forms import Choice, Words, form_of
from bot.models.interface import Models, NoAnswer
from bot.models.prompts import clipped
from bot.text.sentences import sentences
from bot.text.similarity import terms, topic_in

RECAP_WORDS = 50
MAX_THREADS, NEW_THREADS = 16, 2
"""Beside promises, this many of a session's weightiest moments may be left open."""
OPEN, SETTLED = "open", "settled"


async def recap(models: Models, view: ModelView, stream: Stream, title: str) -> Recapped:
    say, profile = catalogue(view.language), models.profile
    last = [
        m for m in stream.memories if m.chapter == stream.observer.chapter - 1 and _is_shared(m)
    ]
    last = [each for each in last if not topic_in(each.text, view.avoided)]
    weightiest = sorted(last, key=lambda each: (each.importance, each.time), reverse=True)
    moments = sorted(weightiest[: profile.evidence], key=lambda each: each.seq)
    threads = {
        f"t{n}": each for n, each in enumerate(_candidates(stream, weightiest, view), start=1)
    }
    limit = Limit.scaled(RECAP_WORDS, profile, say)

    def quoted(memory: Memory) -> str:
        return as_data(clipped(memory.text, profile.memory_tokens))

    request = notes_prompt(
        view,
        profile,
        *map(quoted, moments),
        x_cards(view),
        say("recap-request", limit=str(limit)),
        *(say("recap-thread", key=key, text=quoted(each)) for key, each in threads.items()),
    )
    prompt = with_story(request, view, stream.summary, newest_in_log(view.story.recent, profile))
    fields: dict[str, Choice | Words] = {"previously": limit.field}
    fields |= dict.fromkeys(threads, Choice((OPEN, SETTLED)))
    answers = {"previously": ""}
    with suppress(NoAnswer):
        answers = (await models.fill("summariser", prompt, form_of("recap", fields))).model_dump()
    text = limit.hold(s.text for s in sentences(answers["previously"]) if not flaw_in(s.text, view))
    still_open = (
        m for key, m in threads.items() if answers.get(key) != SETTLED or _is_untouched(m, last)
    )
    return Recapped(
        speaker=view.campaign.gm.name,
        title=say("previously-on", title=title),
        text=text or stream.summary or say.prose(each.text for each in moments[-3:]) or title,
        threads=tuple(memory.ref for memory in still_open),
    )


def _is_shared(memory: Memory) -> bool:
    return memory.kind == "observation" and GM in memory.owners


def _candidates(stream: Stream, weightiest: Sequence[Memory], view: ModelView) -> list[Memory]:
    """List the threads that may stay open: promises first, and the longest unspoken first."""

    def last_raised(memory: Memory) -> int:
        number = stream.numbers[memory.ref]
        return max(
            (times.get(number, 0) for owner, times in stream.recalled.items() if owner != GM),
            default=0,
        )

    promises = [each for each in weightiest if each.is_promise]
    others = [each for each in weightiest if not each.is_promise and not each.is_ending]
    found = [*stream.find(stream.threads), *promises, *others[:NEW_THREADS]]
    found.sort(
        key=lambda m: (
            not m.is_promise,
            not m.by_person,
            (last_raised(m), m.time) if m.is_promise else (0, -m.time),
        )
    )
    return [each for each in found if not topic_in(each.text, view.avoided)][:MAX_THREADS]


def _is_untouched(thread: Memory, since: Sequence[Memory]) -> bool:
    """Whether a promise's maker has not come back to it.

    A model's word that a promise was kept counts only if its maker has returned to it.
    """
    words = terms(thread.gist)
    return thread.is_promise and not any(
        each.time > thread.time
        and each.speaker == thread.speaker
        and len(words & terms(each.gist)) >= 2
        for each in since
    )
