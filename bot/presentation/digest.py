"""Sums up a stretch of play from its public events, with no model."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, get_args

from bot.game.dice.percentile import Grade
from bot.game.rules.rolls import Roll
from bot.game.session import events as ev
from bot.game.session.views import View
from bot.game.world import changes as ch
from bot.locales import Catalogue, catalogue
from bot.presentation.changes import bar
from bot.presentation.rolls import result_parts
from bot.presentation.sheet_figures import career
from bot.presentation.world import money
from bot.text.names import counted
from bot.text.sentences import sentences

MAX_LISTED, MAX_FOUND, MAX_QUEST_LENGTH = 6, 3, 140
MARKS = {"route": "🧭", "done": "✅", "failed": "❌", "dead": "🪦", "found": "🔎"}
MARKS |= {"best": "🎲", "worst": "💥", "gained": "🎒", "open": "🎯"}

Rolling = ev.Resolved | ev.AutomaticRoll


class Note(NamedTuple):
    text: str
    label: str = ""
    mark: str = ""


def digest(events: Sequence[ev.Event], view: View, *, with_rolls: bool) -> list[Note]:
    """List where the party went, what it did and gained, and what is open in `view`."""
    say = catalogue(view.language)
    changes = [change for event in events for change in getattr(event, "changes", ())]
    quests = {c.id: c for c in changes if isinstance(c, ch.QuestUpdated) and c.title}
    rolls = _rolls(events, view) if with_rolls else []
    found = [_find(each, say) for each in events if isinstance(each, ev.Revealed) and each.text]
    texts = {
        "route": _route(events),
        "done": _some([q.title for q in quests.values() if q.status == "done"], say),
        "failed": _some([q.title for q in quests.values() if q.status == "failed"], say),
        "dead": _some([name for name in _deaths(changes) if name in view.world.dead], say),
        "found": say.prose(found[-MAX_FOUND:]),
        "best": say.prose(_told(event, say) for roll, event in rolls[-1:] if roll.passes),
        "worst": say.prose(_told(event, say) for roll, event in rolls[:1] if not roll.passes),
        "gained": " · ".join(_gains(changes, view, say)),
        "open": " · ".join(_still_open(view, events, changes)),
    }
    return [Note(text, say(f"digest-{key}"), MARKS[key]) for key, text in texts.items() if text]


def _some(things: Sequence[str], say: Catalogue) -> str:
    more = f" +{len(things) - MAX_LISTED}" if len(things) > MAX_LISTED else ""
    return say.listed(things[-MAX_LISTED:]) + more


def _find(event: ev.Revealed, say: Catalogue) -> str:
    """Word a secret by its first sentence. One that says “her brother” needs its keeper's name."""
    first = next((each.text.strip() for each in sentences(event.text)), "")
    return say("prompt-about", name=event.keeper, text=first) if event.keeper else first


def _route(events: Sequence[ev.Event]) -> str:
    def stops() -> Iterator[str]:
        for event in events:
            yield from [event.title] if isinstance(event, ev.SceneEntered) else ()
            journeys = (c for c in getattr(event, "changes", ()) if isinstance(c, ch.Went))
            yield from (c.name for c in journeys if getattr(event, "seat", "") in c.who)

    names = [name for name, _ in groupby(filter(None, stops()))]
    return " → ".join(
        names if len(names) <= MAX_LISTED else [names[0], "…", *names[2 - MAX_LISTED :]]
    )


def _deaths(changes: Sequence[ch.Change]) -> list[str]:
    return [each.name for each in changes if isinstance(each, ch.Died) and each.is_seen]


def _rolls(events: Sequence[ev.Event], view: View) -> list[tuple[Roll, Rolling]]:
    """List the party's open rolls, from the worst to the best."""

    def merit(roll: Roll) -> tuple[int, int]:
        return get_args(Grade).index(roll.grade), view.campaign.system.margin(roll)

    found = [
        (event.roll, event)
        for event in events
        if isinstance(event, Rolling) and event.roll and not event.roll.is_veiled
        if (event.seat if isinstance(event, ev.Resolved) else event.who) in view.party
    ]
    return sorted(found, key=lambda each: merit(each[0]))


def _told(event: Rolling, say: Catalogue) -> str:
    """Word a roll without its stakes, and without the die that marks it in the story."""
    bare = event.model_copy(update={"stakes": None}) if isinstance(event, ev.Resolved) else event
    head, dice, _ = result_parts(bare, say)
    return say.prose([head, dice.removeprefix("🎲").strip()])


def _gains(changes: Sequence[ch.Change], view: View, say: Catalogue) -> Iterator[str]:
    """Word what each character has come by and still has, and how they have grown."""
    items, coppers = defaultdict[str, Counter[str]](Counter), Counter[str]()
    for change in changes:
        match change:
            case ch.Gained() | ch.Lost():
                items[change.seat][change.item] += 1 if isinstance(change, ch.Gained) else -1
            case ch.Transferred():
                for owner, sign in ((change.taker, 1), (change.giver, -1)):
                    if owner.kind == "seat" and change.item:
                        items[owner.id][change.item] += sign * change.count
                    elif owner.kind == "seat":
                        coppers[owner.id] += sign * (change.count * 100 + change.coppers)
    trained = {each.seat for each in changes if isinstance(each, ch.Trained) and each.is_earned}
    for seat, member in view.party.items():
        own = [counted(item, count) for item, count in (+items[seat]).items()][-MAX_LISTED // 2 :]
        if coppers[seat] > 0:
            own.append(
                money(coppers[seat] // 100, view.campaign.currency, say, coppers[seat] % 100)
            )
        if seat in trained and member.sheet:
            own.append(f"↑ {career(member.sheet, say) or say('digest-improved')}")
        if own:
            yield say("prompt-about", name=seat, text=say.listed(own))


def _still_open(view: View, events: Sequence[ev.Event], changes: Sequence[ch.Change]) -> list[str]:
    """List the latest quests and the fullest clocks.

    An ending stops the clocks, and settles the quests that the story began with.
    """
    is_over = any(isinstance(e, ev.Ended) and e.outcome in ("win", "loss") for e in events[-2:])
    taken_up = {c.id for c in changes if isinstance(c, ch.QuestUpdated) and c.is_news}
    by_urgency = sorted(view.world.clocks, key=lambda each: each.filled / each.size)
    clocks = () if is_over else by_urgency[-2:]
    quests = [each.title for each in view.world.quests if not is_over or each.id in taken_up][-3:]
    if not (quests or is_over) and len(view.campaign.quest) <= MAX_QUEST_LENGTH:
        quests = list(filter(None, [view.campaign.quest]))
    return [*quests, *(f"{each.title} {bar(each.filled, each.size)}" for each in clocks)]
