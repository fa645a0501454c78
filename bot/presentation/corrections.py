"""Tells the host what a correction would do. The host may be playing, so it spoils nothing."""

from collections.abc import Iterator, Sequence

from bot.errors import UserError
from bot.game.engine import leaks
from bot.game.session import events as ev
from bot.game.session.state import State
from bot.game.world import changes as ch
from bot.game.world.calendar import moment
from bot.game.world.things import Countdown, Owner
from bot.locales import catalogue
from bot.presentation.changes import change_in_words, change_without_numbers
from bot.presentation.world import duration, hour_in_words, money
from bot.text.names import counted
from bot.text.normalize import plain
from bot.text.similarity import terms


def preview(state: State, events: Sequence[ev.Event], typed: str) -> list[str]:
    """Word each change that the events would make, given the correction that the host `typed`.

    It raises a `UserError` if they would put a secret that the host does not know in plain view.
    """
    return list(filter(None, _Preview(state, events, typed).lines()))


class _Preview:
    def __init__(self, state: State, events: Sequence[ev.Event], typed: str) -> None:
        self._state, self._world, self._events = state, state.world, events
        self._say, self._typed = catalogue(state.campaign.language), plain(typed)
        self._names = {
            *state.world.sheets,
            *(person.name for person in state.world.people.values() if person.is_met),
            *(place.name for place in state.world.places.values() if place.is_known),
        }
        self._own_terms = terms(typed).union(*map(terms, self._names))
        self._revealed = [each.secret for each in events if isinstance(each, ev.Revealed)]

    def lines(self) -> Iterator[str]:
        for event in self._events:
            match event:
                case ev.Noted() | ev.Amended():
                    yield from map(self._change, event.changes)
                case ev.Revealed():
                    yield self._say("preview-revealed")
                case ev.AutomaticRoll():
                    yield self._say("preview-sanity-roll", who=event.who)

    def _change(self, change: ch.Change) -> str:
        say = self._say
        match change:
            case ch.FactNoted():
                return say.prose([self._fact(change), self._replaced(change.replaces)])
            case ch.PersonDescribed():
                return self._person(change)
            case ch.PlaceDescribed():
                return self._place(change)
            case ch.WayFound(ends=(one, other)):
                ends = {"one": self._place_name(one), "other": self._place_name(other)}
                return say("preview-way", **ends, time=duration(change.minutes, say))
            case ch.Went(is_seen=False):
                who = say.listed(map(self._masked, change.who))
                return say(
                    "change-travelled", who=who, place=self._masked(change.name), time="none"
                )
            case ch.Transferred():
                return self._transfer(change)
            case ch.ItemDescribed(item=item, effect=effect):
                return self._about(self._public(item), self._public(effect))
            case ch.QuestUpdated():
                head = say(f"change-quest-{change.status}", title=self._public(change.title))
                head = head if change.is_news else change.title
                lead = change.lead and say("preview-lead", lead=self._public(change.lead))
                return " · ".join(filter(None, [head, lead]))
            case ch.ClockSet(clock=clock):
                return self._clock(clock)
            case ch.Ticked(title=""):
                return say("preview-hidden-tick")
            case ch.TimePassed(now=now):
                return say("preview-hour", hour=self._hour(now))
            case ch.Told(text=text):
                return self._public(text)
        return change_in_words(change, say) or change_without_numbers(change, say)

    def _is_their_own(self, text: str) -> bool:
        """Whether a text has only the host's own words, and names that the table knows."""
        if text in self._names or plain(text) in self._typed:
            return True
        return bool(terms(text)) and terms(text) <= self._own_terms

    def _masked(self, text: str) -> str:
        return text if self._is_their_own(text) else self._say("preview-masked")

    def _public(self, text: str) -> str:
        """Return a text that the table will be able to read, or refuse the correction."""
        if self._is_their_own(text) or not leaks.is_unfit(text, self._state, shown=()):
            return text
        if leaks.is_unfit(text, self._state, shown=self._revealed):
            raise UserError("correction-unfit")
        return self._say("preview-masked")

    def _about(self, name: str, *details: str) -> str:
        text = " · ".join(filter(None, details))
        return text and self._say("prompt-about", name=name, text=text)

    def _hour(self, minutes: int) -> str:
        return hour_in_words(moment(minutes, self._state.campaign.hour), self._say)

    def _fact(self, noted: ch.FactNoted) -> str:
        fact = noted.fact
        if not fact.is_hidden:
            return self._say("preview-fact", text=self._public(fact.text))
        # Who else knows a secret is part of the secret.
        before = self._world.facts[fact.id].known_to if fact.id in self._world.facts else ()
        who = self._say.listed(seat for seat in fact.known_to if seat not in before)
        key = "preview-private-fact" if who else "preview-hidden-fact"
        return self._say(key, who=who, text=self._masked(fact.text))

    def _replaced(self, fact_id: str) -> str:
        if not (old := self._world.facts.get(fact_id)):
            return ""
        text = self._masked(old.text) if old.is_hidden else old.text
        return self._say("preview-replaces", text=text)

    def _person(self, change: ch.PersonDescribed) -> str:
        say, npc, known = self._say, change.npc, self._world.people.get(change.npc.name)
        changed = {
            key
            for key in ("description", "manner", "wants", "attitude")
            if getattr(npc, key) and not (known and getattr(known.npc, key) == getattr(npc, key))
        }
        details = [
            "" if known else say("preview-new-person", place=self._place_name(change.at)),
            *(
                self._public(getattr(npc, key))
                for key in ("description", "manner")
                if key in changed
            ),
            say("journal-wants", wants=self._masked(npc.wants)) if "wants" in changed else "",
            say("preview-attitude", attitude=npc.attitude) if "attitude" in changed else "",
        ]
        if change.follows != (known.follows if known else ""):
            details.append(say("preview-follows", seat=change.follows or "none"))
        return self._about(self._masked(npc.name) if known else self._public(npc.name), *details)

    def _place(self, change: ch.PlaceDescribed) -> str:
        say, known = self._say, self._world.places.get(change.id)
        if known is None:
            text = self._public(change.description)
            return self._about(self._public(change.name), say("preview-new-place"), text)
        return self._about(
            self._masked(known.name),
            "" if known.is_known else say("preview-known-place"),
            say("preview-renamed", name=self._public(change.name)) * (change.name != known.name),
            self._public(change.description) if change.description != known.description else "",
        )

    def _place_name(self, place_id: str) -> str:
        known = self._world.places.get(place_id)
        return self._masked(known.name) if known else self._public(place_id)

    def _transfer(self, change: ch.Transferred) -> str:
        def name(owner: Owner) -> str:
            return self._masked(owner.name) if owner.name else "none"

        what = (
            counted(self._public(change.item), change.count)
            if change.item
            else money(change.count, change.currency, self._say)
        )
        giver, taker = name(change.giver), name(change.taker)
        return self._say("preview-transfer", what=what, giver=giver, taker=taker)

    def _clock(self, clock: Countdown) -> str:
        say, known = self._say, self._world.clocks.get(clock.id)
        title = self._masked(clock.title) if clock.is_hidden else self._public(clock.title)
        head = say("change-clock-over" if clock.is_over else "change-clock-set", clock=title)
        details = [head]
        if clock.due is not None and clock.due != (known and known.due):
            details.append(say("preview-due", hour=self._hour(clock.due)))
        if clock.then and clock.then != (known and known.then):
            details.append(say("preview-then", then=self._masked(clock.then)))
        return " · ".join(details)
