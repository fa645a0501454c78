"""Operations on what is told, what stays true, and who knows it."""

from dataclasses import replace

from bot.game.engine import leaks
from bot.game.engine.transaction import NeedsHardCheck, Refused, Transaction
from bot.game.world import lookup
from bot.game.world.changes import Change, FactNoted, Told
from bot.game.world.facts import Facts
from bot.game.world.handouts import with_names
from bot.game.world.loose_fields import MAX_PROSE_LENGTH
from bot.game.world.operations import NoteFact, Reveal, Show, Tell
from bot.game.world.things import Fact
from bot.game.world.updates import next_fact_id
from bot.locales import catalogue
from bot.text.normalize import plain
from bot.text.sentences import sentences


def tell(books: Transaction, told: Tell) -> None:
    """Hand the narrator something to tell. What is private is also kept as a fact.

    A sentence that would give something away is dropped alone, so that an answer is not lost to it.
    """
    seats = books.seats_told(told.to)
    kept = (books.fit(each.text, seats) for each in sentences(told.text))
    if not (text := books.fit(catalogue(books.state.campaign.language).prose(kept), seats)):
        return
    if seats:
        fact = Fact(next_fact_id(books.world), text, (books.place,), True, seats)
        _confide(books, fact, seats, Told(text=text))
    else:
        books.show(Told(text=text))
    named = books.world.facts.get(told.clue.strip("[]"))
    named_too = [named] if named and named.is_clue and named.is_hidden else []
    for clue in (*leaks.clues_told(text, books.state, books.place), *named_too):
        if clue.id not in books.reveals:
            knowers = tuple(dict.fromkeys((*clue.known_to, *seats))) if seats else ()
            books.hide(FactNoted(fact=replace(clue, is_hidden=bool(seats), known_to=knowers)))


def show(books: Transaction, shown: Show) -> None:
    """Post an author's text word for word. Only one that is meant for the players can be."""
    passages = (each for each in books.state.campaign.passages if each.is_for_players)
    wanted = plain(shown.passage).strip("[]")
    if not (passage := next((p for p in passages if wanted in (p.id, plain(p.title))), None)):
        return  # The rest of the branch stands, since nothing in the books depends on it.
    if not wanted or leaks.is_barred(passage.text, books.state):
        return
    seats, world = books.seats_told(shown.to), books.world
    books.passages.append((passage, seats))
    if passage.kind == "document":
        text = ": ".join(filter(None, [passage.title, with_names(passage.text, world)]))
        fact = Fact(f"document {passage.id}", text[:MAX_PROSE_LENGTH], (books.place,))
        known = world.facts.get(fact.id)
        if seats and (known is None or known.is_hidden):
            knowers = tuple(dict.fromkeys((*(known.known_to if known else ()), *seats)))
            fact = replace(fact, is_hidden=True, known_to=knowers)
        books.hide(FactNoted(fact=fact))


def learn_in_private(books: Transaction, clue: str, secret: str) -> None:
    """Give a challenge's clue, and the hidden fact that it reveals, to those who see the step."""
    seats = books.audience
    if clue:
        _confide(books, Fact(next_fact_id(books.world), clue, (books.place,), True, seats), seats)
    if books.world.is_hidden(secret):
        _share(books, books.world.facts[secret], seats)


def describe_in_private(books: Transaction, name: str, description: str) -> None:
    """Keep a private change to a place or a person out of the description that everyone reads."""
    if description:
        note(books, NoteFact(text=f"{name}: {description}", about=(name,), to=books.audience))


def note(books: Transaction, noted: NoteFact) -> None:
    world, seats = books.world, books.seats_told(noted.to)
    is_unknown = noted.hidden and not noted.to
    if not (text := noted.text if is_unknown else books.fit(noted.text, seats)):
        return
    subjects = tuple(dict.fromkeys(_subject(books, each) for each in noted.about))
    fact = Fact(next_fact_id(world), text, subjects or (books.place,))
    replaces = _replaced(books, noted, is_unknown)
    if is_unknown:
        books.hide(FactNoted(fact=replace(fact, is_hidden=True), replaces=replaces))
    elif seats:
        fact = replace(fact, is_hidden=True, known_to=seats)
        _confide(books, fact, seats, FactNoted(fact=fact))
    elif not _is_noted(world.facts, fact):
        here = world.seats_at(books.place)
        is_for_all = books.is_everywhere or len(here) == len(world.living)
        fact = fact if is_for_all else replace(fact, known_to=tuple(here))
        books.show(FactNoted(fact=fact, replaces=replaces))


def reveal(books: Transaction, revealed: Reveal) -> None:
    """Let a hidden fact out. A player character's own secret is for their player to tell."""
    if not (fact := _fact(books, revealed.fact)):
        raise Refused("unclear")
    if not books.world.is_hidden(fact.id) or fact.keeper in books.world.sheets:
        return
    if _is_a_distant_prize(books, fact):
        raise Refused("written")
    if _is_a_prize(books, fact) and not books.is_earned:
        raise NeedsHardCheck
    if seats := books.seats_told(revealed.to):
        _share(books, fact, seats)
    else:
        books.reveals.append(fact.id)


def _is_noted(facts: Facts, fact: Fact) -> bool:
    alike = min(facts.under("term", fact.terms), key=len, default=()) if fact.terms else facts
    return any(facts[each].text == fact.text and not facts[each].is_hidden for each in alike)


def _is_a_prize(books: Transaction, fact: Fact) -> bool:
    """Whether a challenge reveals it. Whoever keeps it can still be brought to tell it."""
    can_be_asked = bool(fact.keeper) and books.world.place_of(fact.keeper) == books.place
    return not can_be_asked and any(e.reveal == fact.id for e in books.state.campaign.effects())


def _is_a_distant_prize(books: Transaction, fact: Fact) -> bool:
    """Whether a challenge reveals it, and it is about what the party has yet to come to."""
    world = books.world
    is_reached = fact.id in world.visited or (
        fact.id in world.people and world.people[fact.id].is_met
    )
    is_its_own = fact.about == (fact.id,)
    return _is_a_prize(books, fact) and is_its_own and not (is_reached or books.actor.is_host)


def _share(books: Transaction, fact: Fact, seats: tuple[str, ...]) -> None:
    _confide(books, replace(fact, known_to=tuple(dict.fromkeys((*fact.known_to, *seats)))), seats)


def _confide(
    books: Transaction, fact: Fact, seats: tuple[str, ...], told: Change | None = None
) -> None:
    """Let some characters know a fact. In a round's private step, the narrator has it `told`."""
    books.hide(FactNoted(fact=fact))
    if told and set(seats) == set(books.audience) and not books.actor.is_talk:
        books.show(told)
    else:
        books.confided += [(seat, fact.text) for seat in seats]


def _fact(books: Transaction, wanted: str) -> Fact | None:
    facts, sought = books.world.facts, plain(wanted).strip("[]")
    return facts.get(wanted) or next((f for f in facts.values() if plain(f.id) == sought), None)


def _replaced(books: Transaction, noted: NoteFact, is_unknown: bool) -> str:
    """Find the fact that is no longer true. A secret gives way only to another, or to the host."""
    old = _fact(books, noted.replaces) if noted.replaces else None
    if old is None or books.actor.is_host:
        return old.id if old else ""
    is_written = old.id in books.state.campaign.secrets()
    return old.id if old.is_hidden == is_unknown and not (old.is_hidden and is_written) else ""


def _subject(books: Transaction, wanted: str) -> str:
    """Find what a fact is about. What is not there yet will have its name for an id."""
    world = books.world
    return (
        lookup.exactly(world, wanted)
        or lookup.place_named(world, wanted, books.place)
        or lookup.person_named(world, wanted, books.place)
        or wanted
    )
