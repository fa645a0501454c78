"""One AI's turn in a council, a debate or a performance."""

from collections.abc import Mapping
from contextlib import suppress

import regex

from bot.agents.guard.sentence_guard import Guard
from bot.agents.prompting.lines import as_data, block
from bot.agents.prompting.notes import about
from bot.agents.prompting.story import remembered, story_prompt, x_cards
from bot.agents.prompting.word_limits import Limit
from bot.agents.protocols import Roles
from bot.agents.roles.research import Dossier, cited
from bot.game.engine.discussions import ActTurn
from bot.game.session.events import SpeechGiven
from bot.game.session.speakers import Speaker
from bot.game.session.views import CharacterView, View
from bot.locales import catalogue
from bot.models.forms import form_of
from bot.models.interface import Models, NoAnswer
from bot.text.sentences import counted_sentences, finished

OPINION_WORDS, LINE_WORDS = 24, 14
SPLIT_FROM = 30
"""A speech of this many words is asked for as a rebuttal and a point, or the first is left out."""
SENTENCES_A_TURN = 2
TRIES = 2
TRAILING = 16
"""The characters that may follow the words of a sign-off."""
_PARTS: dict[ActTurn, dict[str, int]] = {
    "opening": {"set_up": 2},
    "joke": {"joke": 2},
    "retort": {"retort": 1, "set_up": 1},
    "closing": {"retort": 1, "closing": 1},
}
"""What each turn of a performance is made of, in sentences."""


async def opinion(
    models: Models, guard: type[Guard], view: CharacterView, name: str, last: SpeechGiven | None
) -> SpeechGiven:
    say, limit = catalogue(view.language), _limit(models, view, OPINION_WORDS)
    heard = last and last.speaker != name and say("council-answer", name=last.speaker)
    request = say("council-request", limit=str(limit))
    text = await _speak(models, guard, view, name, {"speech": limit}, heard or "", request)
    return SpeechGiven(speaker=name, text=text.get("speech") or say("plain-opinion"))


async def argument(
    models: Models,
    roles: Roles,
    view: CharacterView,
    side: Speaker,
    words: int,
    dossier: Dossier,
    last: SpeechGiven | None,
    *,
    is_final: bool,
) -> SpeechGiven:
    say = catalogue(view.language)
    stance = say("debate-stance", stance=as_data(side.stance), about=as_data(side.description))
    await research(models, view, dossier, block(_persona(view, side.name), stance))
    limits = (
        {"rebuttal": Limit(words * 2 // 5, say, is_strict=True)}
        if last and words >= SPLIT_FROM
        else {}
    )
    limits["speech"] = Limit(
        words - sum(each.words for each in limits.values()), say, is_strict=True
    )
    request = block(
        block(say("debate-sources"), dossier.listed()) if dossier.sources else "",
        say("debate-final") if is_final else "",
        stance,
        say("debate-rebut", name=last.speaker, limit=str(limits["rebuttal"]))
        if last and len(limits) > 1
        else "",
        say("debate-request", limit=str(limits["speech"])),
    )
    text = await _speak(models, roles.guard, view, side.name, limits, request)
    if roles.add_citation:
        text = {key: roles.add_citation(part, dossier.sources) for key, part in text.items()}
    speech, sources = cited(say.prose(text.values()), dossier.sources)
    has_spoken = any(
        isinstance(e.event, SpeechGiven) and e.event.speaker == side.name for e in view.story.recent
    )
    plain = say("plain-rest") if has_spoken else finished(side.stance, say)
    return SpeechGiven(speaker=side.name, text=speech or plain, sources=sources)


async def line(
    models: Models,
    guard: type[Guard],
    view: CharacterView,
    name: str,
    beat: ActTurn,
    dialect: str,
    dossier: Dossier,
) -> SpeechGiven:
    say, parts = catalogue(view.language), _PARTS[beat]
    limits = {
        part: Limit(round(LINE_WORDS * count * models.profile.verbosity**0.5), say)
        for part, count in parts.items()
    }
    request = block(
        say("manzai-boke" if beat == "joke" else "manzai-tsukkomi"),
        dialect and say("manzai-dialect", dialect=as_data(dialect)),
        block(say("manzai-sources"), dossier.listed()) if dossier.sources else "",
        *(say(f"manzai-{part}", limit=str(limit), beat=beat) for part, limit in limits.items()),
    )
    text = await _speak(models, guard, view, name, limits, request)
    kept = {
        part: counted_sentences(cited(text.get(part, ""), ())[0])[:count]
        for part, count in parts.items()
    }
    if beat == "closing" and not _closes(say.prose(kept["closing"]), view):
        kept["closing"] = []
    told = (
        say.prose(_balanced(each) for each in kept[part]) or say(f"plain-{part}") for part in parts
    )
    return SpeechGiven(speaker=name, text=say.prose(told))


async def research(models: Models, view: View, dossier: Dossier, who: str) -> None:
    request = catalogue(view.language)("research-request", topic=as_data(view.discussion.topic))
    prompt = story_prompt(view, models.profile, who, dossier.listed(), request)
    await models.use_tools("player", prompt, dossier.tools())


async def _speak(
    models: Models,
    guard: type[Guard],
    view: CharacterView,
    name: str,
    limits: Mapping[str, Limit],
    *request: str,
) -> dict[str, str]:
    """Ask for the parts of a speech, and give those that the guard passes."""
    say, profile = catalogue(view.language), models.profile
    topic = say("status-topic", topic=as_data(view.discussion.topic))
    prompt = story_prompt(
        view,
        profile,
        topic,
        x_cards(view),
        _persona(view, name),
        remembered(view, profile),
        *request,
    )
    form = form_of("speech", {key: limit.field for key, limit in limits.items()})
    best: dict[str, str] = {}
    with suppress(NoAnswer):
        for _ in range(TRIES):
            answers = (await models.fill("player", prompt, form)).model_dump()
            reader, text = guard(view, name), {}
            for key, limit in limits.items():
                if kept := limit.hold(reader.sift_speech(_marks_inside(answers[key]))):
                    text[key] = finished(kept, say)
            if len(best := max(best, text, key=len)) == len(limits):
                break
    return best


def _persona(view: CharacterView, name: str) -> str:
    say = catalogue(view.language)
    npc = next((each for each in view.setting.npcs if each.name == name), None)
    manner = say.prose([about(npc, say), npc.manner]) if npc else view.party[name].character.voice
    return block(
        say("floor-persona", name=name),
        manner and say("floor-manner", manner=as_data(manner)),
        view.secret and say("player-secret", secret=view.secret),
    )


def _limit(models: Models, view: CharacterView, words: int) -> Limit:
    return Limit.scaled(words, models.profile, catalogue(view.language))


def _marks_inside(text: str) -> str:
    """Move a citation inside its sentence's full stop.

    `So it is. [1]` becomes `So it is [1].`, so that a citation stays with its sentence.
    """
    return regex.sub(r"([.。!?！？])((?:\s*[\[【［]\d+[\]】］])+)", r"\2\1", text)


def _balanced(sentence: str) -> str:
    """Remove a quotation mark that has lost its partner.

    Cutting to a number of sentences can part a quotation from its end.
    """
    for opening, closing in ("「」", "“”"):
        if sentence.count(opening) != sentence.count(closing):
            sentence = sentence.replace(opening, "").replace(closing, "")
    return sentence.replace('"', "") if sentence.count('"') % 2 else sentence


def _closes(text: str, view: CharacterView) -> bool:
    """Whether a line ends the act.

    Anything that is not plainly a sign-off may be one more set-up.
    """
    pattern = "|".join(catalogue(view.language).patterns["sign_off"])
    ending = rf"(?:{pattern})(?:[^,、?？]{{0,{TRAILING}}}|[^,、?？]{{0,6}}[,、] ?\w+\W*)$"
    return regex.search(ending, text, regex.I) is not None and not regex.search("[?？]", text)
