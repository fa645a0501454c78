"""Operations on quests, clocks and the story's end."""

from collections.abc import Iterator
from dataclasses import replace

from bot.game.campaign.plot import MAX_CLOCK_SIZE
from bot.game.engine import leaks, pacing
from bot.game.engine.effects import ticks
from bot.game.engine.operations import knowledge
from bot.game.engine.results import Conclusion
from bot.game.engine.transaction import LeftToPeople, NeedsHardCheck, Refused, Transaction
from bot.game.world import lookup
from bot.game.world.changes import ClockSet, QuestUpdated
from bot.game.world.handouts import with_names
from bot.game.world.operations import End, Fate, SetClock, SetQuest, Tell
from bot.game.world.things import Countdown
from bot.game.world.updates import unused_id
from bot.text.names import same_name

USUAL_CLOCK_SIZE = 4


def set_quest(books: Transaction, said: SetQuest) -> None:
    """Open or close a quest. Quests are the whole party's, so a private one is kept as a fact."""
    if books.listeners:
        return knowledge.tell(books, Tell(text=": ".join(filter(None, [said.title, said.lead]))))
    quests = {quest.title: quest for quest in books.world.quests.values()}
    known = quests.get(lookup.item_among(said.title, quests)) if said.title else None
    if title := known.title if known else books.fit(said.title):
        books.show(
            QuestUpdated(
                id=known.id if known else unused_id("Q", books.world.quests),
                title=title,
                status=said.status,
                lead=books.fit(said.lead),
                is_news=known is None or known.status != said.status,
            )
        )


def set_clock(books: Transaction, said: SetClock) -> None:
    """Start, change, tick or call off a clock. It never gives the tick that ends a story."""
    world = books.world
    if not said.title:
        raise Refused("unclear")
    by_title = {clock.title: clock for clock in world.clocks.values()}
    known = by_title.get(same_name(said.title, by_title)) or world.clocks.get(said.title)
    clock = known if known and not known.is_over else _new_clock(books, said, known)
    if not clock.ending or books.actor.is_host:
        clock = _rescheduled(books, clock, said)
    has_struck = clock.is_over and known is not None and _has_run_out(books, clock)
    if clock != known:
        is_news = not clock.is_hidden and (known is None or known.is_over != clock.is_over)
        (books.show if is_news and not has_struck else books.hide)(ClockSet(clock=clock))
    limit = max(clock.size - bool(clock.ending and not books.actor.is_host), clock.filled)
    if said.ticks < 0 and clock.ending and not books.is_earned:
        raise NeedsHardCheck
    books.show(*ticks(clock, limit if has_struck else min(clock.filled + said.ticks, limit)))


def end(books: Transaction, said: End) -> None:
    """End a one-shot, or any story by an ending that its author has left to the referee.

    A victory that a challenge gives, or that comes early, takes a hard check.
    """
    state, actor = books.state, books.actor
    written = state.campaign.endings.get(name := written_ending(books, said))
    if (state.campaign.open_ended and not written) or actor.is_host:
        raise Refused("endless")
    if actor.ai and not actor.ai.may_decide_fates:
        raise LeftToPeople
    is_time = bool(state.world.due_clocks) or pacing.needs_an_ending(state)
    is_ripe = state.round.number > state.rounds / 2 and not actor.is_world
    is_free = (is_time or is_ripe) and not (
        state.campaign.has_written_endings and said.outcome == "win"
    )
    if not (is_free or books.is_earned):
        raise NeedsHardCheck
    books.conclusion = Conclusion(
        outcome=written.outcome if written else said.outcome,
        text=_for_all(books, said.text) or with_names(written.text if written else "", books.world),
        ending=name,
        fates=tuple(_fates(books, said)),
    )


def written_ending(books: Transaction, said: End) -> str:
    """Find the ending that is meant, if its author has left its conditions to the referee."""
    endings = books.state.campaign.endings
    return same_name(said.ending, [name for name, each in endings.items() if each.when])


def _for_all(books: Transaction, text: str) -> str:
    """Keep a text that the whole table may hear, even if the step is a private one."""
    return "" if leaks.is_unfit(text, books.state, shown=books.reveals) else text


def _fates(books: Transaction, said: End) -> Iterator[Fate]:
    """Yield each character's ending. One that gives their secret away is for them alone."""
    for fate in said.fates:
        name = lookup.exactly(books.world, fate.name) or lookup.seat_named(books.world, fate.name)
        if name and _for_all(books, fate.text):
            yield Fate(name=name, text=fate.text)
        elif name in books.world.sheets and (text := books.fit(fate.text, (name,))):
            books.confided.append((name, text))


def _new_clock(books: Transaction, said: SetClock, former: Countdown | None) -> Countdown:
    return Countdown(
        id=former.id if former else unused_id("C", books.world.clocks),
        title=said.title,
        size=min(said.size if said.size > 0 else USUAL_CLOCK_SIZE, MAX_CLOCK_SIZE),
        started=books.now,
        is_hidden=said.hidden or bool(books.audience) or not books.fit(said.title),
    )


def _has_run_out(books: Transaction, clock: Countdown) -> bool:
    return clock.due is not None and clock.due <= books.now


def _rescheduled(books: Transaction, clock: Countdown, said: SetClock) -> Countdown:
    now, wait = books.now, books.minutes_until(said.due)
    if (clock.is_full or _has_run_out(books, clock)) and wait:  # It has gone off, and is set again.
        clock = replace(clock, filled=0, started=now)
    return replace(
        clock,
        due=clock.due if wait is None else now + wait,
        then=said.then or clock.then,
        is_over=said.called_off,
    )
