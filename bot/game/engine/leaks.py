"""Checks what the referee writes for others against what is hidden from them.

Only the referee sees hidden facts and whispers, so this is the one gate between them and the table.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import chain

import regex

from bot.game.audience import Audience, visible
from bot.game.session.state import State
from bot.game.world.facts import Facts
from bot.game.world.things import Fact
from bot.text.names import name_terms, proper_name_terms
from bot.text.similarity import terms, topic_in

RESTATED, HALF_RESTATED, DENSE = 0.7, 0.5, 0.35
"""A text restates a hidden fact if it has the first share of the fact's words, or the second share
while those make up the third of its own. A clue that touches the same people and things has fewer.
"""
MIN_NEW_WORDS = 2
_IN_LOWER_CASE = regex.compile(r"\b\p{Ll}+\b")
"""A word that is no name, though a secret may have it in one: the gate, and the Olm Gate."""
WHISPERS_HEARD = 2
"""How many of each person's latest whispers the referee is shown."""


def is_unfit(
    text: str,
    state: State,
    *,
    shown: Collection[str],
    to: Collection[str] = (),
    new_facts: Collection[str] = (),
) -> bool:
    """Whether a text brings in a barred topic, or gives away something hidden.

    `shown` are the hidden facts that are coming out anyway, and `to` are its only listeners.
    `new_facts` were written with it. A name in both is no leak: a lie shares one with its truth.
    """
    return is_barred(text, state) or _leaks(text, state, shown, to, new_facts, is_a_name=False)


def is_unfit_name(name: str, state: State, *, shown: Collection[str]) -> bool:
    """Like `is_unfit`, for a new person or place. That a secret names them is no reason to hide."""
    return is_barred(name, state) or _leaks(name, state, shown, (), (), is_a_name=True)


def clues_told(text: str, state: State, place: str) -> list[Fact]:
    """List the clues of a place that a text restates. In doubt, a clue stays to be found."""
    facts, words = state.world.facts, terms(text)
    here = (facts[each] for ids in facts.under("subject", [place]) for each in ids)
    return [
        fact
        for fact in here
        if fact.is_clue
        and fact.is_hidden
        and len(words & fact.terms) >= max(RESTATED * len(fact.terms), MIN_NEW_WORDS)
    ]


def whispers_of(state: State, seat: str) -> list[str]:
    holder = state.seats.holders.get(seat)
    own = (
        each.said for each in state.talk.whispers if holder and each.said.person == holder.person
    )
    return [said.text for said in own][-WHISPERS_HEARD:]


def is_barred(text: str, state: State) -> bool:
    return bool(topic_in(text, (*state.house.lines, *state.steering.avoided)))


def _leaks(
    text: str,
    state: State,
    shown: Collection[str],
    to: Collection[str],
    new_facts: Collection[str],
    *,
    is_a_name: bool,
) -> bool:
    words, common = terms(text), terms(" ".join(_IN_LOWER_CASE.findall(text)))
    for fact in _secrets_touched(words, state.world.facts):
        is_news = fact.id not in shown and not (to and all(seat in fact.known_to for seat in to))
        is_news &= not (fact.is_clue and fact.about[0] in state.world.occupied)
        names_tell = not (is_a_name or fact.is_clue or fact.id in new_facts)
        names = fact.names - common if names_tell else frozenset()
        if is_news and _gives_away(words, fact, names, state):
            return True
    seats = (seat for seat in state.seats.holders if tuple(to) != (seat,))
    for whisper in (each for seat in seats for each in whispers_of(state, seat)):
        new = _unheard_of(words & terms(whisper), state)
        if len(new) >= (1 if is_a_name else MIN_NEW_WORDS) or new & proper_name_terms(whisper):
            return True
    return False


def _secrets_touched(words: frozenset[str], facts: Facts) -> list[Fact]:
    """List the hidden facts that share a name with the words, or enough others to be restated."""
    shared = Counter(chain.from_iterable(facts.under("term", words)))
    ids = {each for each, count in shared.items() if count >= MIN_NEW_WORDS}
    return [facts[each] for each in ids.union(*facts.under("name", words)) if facts[each].is_hidden]


def _gives_away(words: frozenset[str], fact: Fact, names: frozenset[str], state: State) -> bool:
    """Whether words restate a fact, or hold one of these names that is found nowhere but in it."""
    shared = words & fact.terms
    needed = HALF_RESTATED if len(shared) >= DENSE * len(words) else RESTATED
    restates = len(shared) >= max(needed * len(fact.terms), MIN_NEW_WORDS)
    names = shared & names
    if not (restates or names):
        return False
    new = _unheard_of(shared.difference(*map(terms, fact.clues)), state)
    new = new.difference(*map(terms, _passages_at_hand(state, fact)))
    if restates and len(new) >= MIN_NEW_WORDS:
        return True
    world = state.world
    things = (*world.people, *(place.name for place in world.places.values()))
    return bool((new & names).difference(*map(name_terms, things)))


def _passages_at_hand(state: State, fact: Fact) -> Iterator[str]:
    """Yield what an author has put where the party is, apart from where they tell this fact."""
    campaign = state.campaign
    scenes = [scene for place in state.world.occupied if (scene := campaign.find_scene(place))]
    own = next((each.source for each in campaign.facts if each.id == fact.id), ())
    sources = {each for scene in scenes for each in scene.source}.difference(own)
    yield from (p.text for p in campaign.passages if p.id in sources and p.kind == "notes")
    yield from (clue.text for scene in scenes for clue in scene.clues)


def _unheard_of(words: frozenset[str], state: State) -> frozenset[str]:
    """Keep the words that nothing public has used."""
    for heard in _public_words(state):
        if not (words := words - heard):
            break
    return words


def _public_words(state: State) -> Iterator[frozenset[str]]:
    campaign, world = state.campaign, state.as_seen_by("").world
    people = [person.npc for place in world.occupied for person in world.people_at(place)]
    texts = (
        *(campaign.title, campaign.premise, campaign.quest, campaign.past, state.story.summary),
        *(entry.event.text for entry in reversed(visible(state.story.recent, Audience.PUBLIC))),
        *(f"{each.name} {each.description}" for each in (*campaign.cast, *people)),
        *(world.places[place].description for place in world.occupied),
        *(
            each.title
            for place in world.occupied
            if (s := state.scene_at(place))
            for each in s.challenges
        ),
        *(" ".join((quest.title, *quest.leads)) for quest in world.quests.values()),
        *world.items,
        *(each.text for each in campaign.handouts),
    )
    yield from map(terms, texts)
    yield from (name_terms(place.name) for place in world.places.values() if place.is_known)
    yield from (name_terms(person.name) for person in world.people.values() if person.is_met)
    yield from (fact.terms for fact in world.facts.values() if not fact.is_hidden)
