"""Lays a finished story open: its truth, its handouts, its private play and what was missed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.game.audience import Audience, Only
from bot.game.session import events as ev
from bot.game.session.events import Entry
from bot.game.session.fold import fold
from bot.game.session.state import State
from bot.game.session.undo import revised_actions, without_undone
from bot.game.world.handouts import with_names
from bot.locales import Catalogue, catalogue
from bot.presentation.events import lines
from bot.presentation.world import fact_in_words


class Section(NamedTuple):
    title: str
    lines: list[str]


def is_opened(entries: Sequence[Entry]) -> bool:
    return isinstance(entries[-1].event, ev.SecretsOpened)


def debrief(entries: Sequence[Entry]) -> list[Section]:
    """List the sections that have anything in them.

    Whispers, the host's notes and the secrets that players brought with them are never in it.
    """
    state = fold(entries)
    say, played = catalogue(state.campaign.language), _played(entries)
    found = {
        "truth": _truth(state, say),
        "handouts": _handouts(state, say),
        "private": _retold([e for e in played if isinstance(e.audience, Only)], say),
        "blind": _retold([e for e in played if e.audience is Audience.REFEREE], say),
        "missed": _missed(state, say),
        "endings": _other_endings(state, say),
    }
    sections = (
        Section(say(f"debrief-{key}"), [with_names(text, state.world) for text in texts])
        for key, texts in found.items()
    )
    return [each for each in sections if each.lines]


def _played(entries: Sequence[Entry]) -> list[Entry]:
    kept = without_undone(entries)
    revised = revised_actions(kept)
    kinds = (ev.Declared, ev.Concealed, ev.Confided)
    return [each for each in kept if isinstance(each.event, kinds) and each.seq not in revised]


def _retold(entries: Sequence[Entry], say: Catalogue) -> Iterator[str]:
    for line in lines(entries, say, Audience.REFEREE):
        is_an_action = isinstance(line.event, ev.Declared)
        text = say("prompt-about", name=line.speaker, text=line.text) if is_an_action else line.text
        to = "" if is_an_action or not line.to else say("debrief-to", seats=say.listed(line.to))
        head = say("debrief-round", number=line.round)
        yield " ".join(" ".join([head, to, line.title, text]).split())


def _truth(state: State, say: Catalogue) -> Iterator[str]:
    world = state.world
    for fact in world.facts.values():
        is_the_storys = fact.text and not (fact.is_clue or fact.keeper in world.sheets)
        was_written = fact.id in world.revealed or fact.id in state.campaign.secrets()
        # In a scenario the truth is the author's, and the referee's own facts are only its notes.
        was_made_up = fact.is_hidden and not (fact.known_to or state.campaign.is_scenario)
        if is_the_storys and (was_written or was_made_up):
            yield fact_in_words(fact, say)


def _handouts(state: State, say: Catalogue) -> Iterator[str]:
    for seat in state.world.sheets:
        if (handout := state.handout_of(seat)) and handout.secret:
            yield say("prompt-about", name=seat, text=handout.secret)


def _missed(state: State, say: Catalogue) -> Iterator[str]:
    world = state.world
    for scene in state.campaign.scenes:
        for clue in scene.clues:
            if world.is_hidden(clue.id) and not world.facts[clue.id].known_to:
                how = clue.found_by and say("debrief-found-by", how=clue.found_by)
                yield say("prompt-about", name=scene.title, text=say.prose([clue.text, how]))
    for passage in state.campaign.passages:
        if passage.kind == "document" and passage.id not in world.shown:
            yield say("prompt-about", name=passage.title or passage.id, text=passage.text)


def _other_endings(state: State, say: Catalogue) -> Iterator[str]:
    reached = state.round.conclusion.ending if state.round.conclusion else ""
    for name, ending in state.campaign.endings.items():
        if ending.when and name != reached:
            yield say.prose([ending.when, "→", ending.title and f"({ending.title})", ending.text])
