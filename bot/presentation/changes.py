"""Puts changes to the world into words: with numbers for people, and without them for models."""

from collections.abc import Sequence
from itertools import takewhile

from bot.game.engine.combatants import health_of
from bot.game.world.changes import (
    Afflicted,
    Altered,
    Appeared,
    Befriended,
    Change,
    ClockSet,
    Died,
    FactNoted,
    Gained,
    Health,
    Learned,
    Left,
    Lost,
    Met,
    QuestUpdated,
    Reached,
    Remarked,
    Saved,
    Shaken,
    Spent,
    Struck,
    Thrown,
    Ticked,
    Told,
    Trained,
    Transferred,
    Waited,
    Warded,
    Went,
)
from bot.locales import Catalogue
from bot.presentation.effects import (
    dice_in_words,
    effect_in_words,
    effect_without_numbers,
    regained_in_words,
    term,
)
from bot.presentation.world import duration, money
from bot.text.names import counted

STROLL = 15
"""The minutes of a journey too short to mention."""


def bar(filled: int, size: int) -> str:
    return "▰" * filled + "▱" * (size - filled)


def changes_in_words(changes: Sequence[Change], say: Catalogue) -> str:
    """Word one event's changes. Foes who come together are named together, and a new clock once."""
    foes = [each for each in changes if isinstance(each, Appeared) and not each.foe.is_ally]
    new_clocks = {each.clock.id for each in changes if isinstance(each, ClockSet)}
    fled = {each.name for each in changes if isinstance(each, Left)}
    sentences = []
    for at, change in enumerate(changes):
        match change:
            case Thrown() if not (at and isinstance(changes[at - 1], Thrown)):
                run = takewhile(lambda each: isinstance(each, Thrown), changes[at:])
                sentences.append(dice_in_words([e for e in run if isinstance(e, Thrown)], say))
            case _ if kind := _kind_of_list(change):
                if not at or _kind_of_list(changes[at - 1]) != kind:
                    run = takewhile(lambda each: _kind_of_list(each) == kind, changes[at:])
                    sentences.append(_as_a_list(list(run), say))
            case Appeared() if len(foes) > 1 and change is foes[0]:
                names = say.listed(each.foe.name for each in foes)
                sentences.append(say("change-many-appeared", names=names))
            case Appeared() if len(foes) > 1 and change in foes:
                continue
            case Went(who=who, to="") if set(who) <= fled:
                continue
            case Ticked(clock=clock) if clock in new_clocks:
                continue
            case _:
                sentences.append(change_in_words(change, say))
    return say.prose(sentences)


def _kind_of_list(change: Change) -> tuple[str, str] | None:
    """Say what a change has in common with those that are worded in one sentence with it."""
    match change:
        case Spent(by=by, seat=seat) if by < 0:
            return "regained", seat
        case Remarked(key="feature", who=who):
            return "feature", who
        case Went(who=who, to=to) if to:
            return "journey", " ".join(who)
    return None


def _as_a_list(run: Sequence[Change], say: Catalogue) -> str:
    if back := [each for each in run if isinstance(each, Spent)]:
        return regained_in_words(back, say)
    if stops := [each for each in run if isinstance(each, Went)]:
        whole = {
            "name": " → ".join(e.name for e in stops),
            "minutes": sum(e.minutes for e in stops),
        }
        return _journey(stops[-1].model_copy(update=whole), say)
    names = (term(each.about, say) for each in run if isinstance(each, Remarked))
    return say("remark-feature", about=say.listed(names))


def change_in_words(change: Change, say: Catalogue) -> str:
    """Word a change for people, with its numbers. What the narrator is to tell gets no words."""
    match change:
        case Gained():
            return say("change-gained", seat=change.seat, item=change.item)
        case Health():
            key = "healed" if change.by > 0 else "hurt" if change.now else "downed"
            return say(
                f"change-{key}",
                seat=change.seat,
                by=abs(change.by),
                now=change.now,
                max=change.max_hit_points,
            )
        case Ticked():
            return change.title and say(
                "change-ticked", clock=change.title, bar=bar(change.now, change.size)
            )
        case Learned():
            return say("change-learned", clue=change.clue)
        case Met():
            return say("change-met", name=change.name)
        case Lost(has_more=True):
            return say("change-used-one", seat=change.seat, item=change.item)
        case Lost():
            return "" if change.is_given else say("change-lost", seat=change.seat, item=change.item)
        case Shaken(is_veiled=True, by=by) if change.now:
            key = "change-shaken-veiled" if by > 0 else "change-steadied-veiled"
            return say(key, seat=change.seat, by=abs(by))
        case Shaken(by=by) if by < 0:
            return say("change-steadied", seat=change.seat, by=-by, now=change.now)
        case Shaken():
            return say(
                "change-shaken" if change.now else "change-mad",
                seat=change.seat,
                by=change.by,
                now=change.now,
            )
        case Saved():
            return say("change-saved", made=change.made, failed=change.failed)
        case Afflicted():
            key = "change-afflicted" if change.until else "change-cured"
            return say(key, who=change.who, condition=say(f"condition-{change.condition}"))
        case Appeared():
            return say(
                "change-sided" if change.foe.is_ally else "change-appeared", name=change.foe.name
            )
        case Struck(by=by) if by < 0:
            return change_without_numbers(change, say)
        case Struck():
            return say.prose(
                [say("change-struck", by=change.by), change_without_numbers(change, say)]
            )
        case Left():
            return say(f"change-{change.how}", name=change.name)
        case Altered():
            return say("change-altered", fact=change.fact)
        case Befriended():
            return say("change-befriended", name=change.name)
        case Died():
            return say("change-died", name=change.name)
        case Reached(place=place, seat=seat) if seat:
            return say("change-went", seat=seat, place=place)
        case Reached():
            return say("change-reached", place=change.place)
        case Transferred():
            return _transfer(change, say)
        case Went():
            return _journey(change, say)
        case Waited():
            return say(
                "change-rested" if change.is_rest else "change-waited",
                time=duration(change.minutes, say),
            )
        case QuestUpdated(is_news=True) if change.title:  # It is blank once erased.
            return say(f"change-quest-{change.status}", title=change.title)
        case ClockSet(clock=clock) if clock.title:
            return say(
                "change-clock-over" if clock.is_over else "change-clock-set", clock=clock.title
            )
        case Trained(is_earned=True, sheet=sheet) if not sheet.build:
            return say("change-trained", seat=change.seat)
    return effect_in_words(change, say)


def change_without_numbers(change: Change, say: Catalogue) -> str:
    """Word a change for a model."""
    match change:
        case Health(seat=seat, by=by, now=now):
            return say(f"outcome-{'healed' if by > 0 else 'hurt' if now else 'downed'}", seat=seat)
        case Struck(name=name, by=by) if by < 0:
            return say("outcome-healed", seat=name)
        case Struck(name=name, now=now, max_hit_points=maximum):
            return (
                say("change-foe-is", name=name, health=say(health_of(now, maximum))) if now else ""
            )
        case Told(text=text):
            return text
        case FactNoted(fact=fact):
            return fact.text
        case Shaken(seat=seat, by=by, now=now) if now and by > 0:
            return say("outcome-shaken", seat=seat)
        case Saved():
            return ""
        case Spent() | Warded() | Remarked():
            return effect_without_numbers(change, say)
        case Ticked(title=title, now=now, size=size) if title:
            return say("outcome-clock-full" if now >= size else "outcome-clock", clock=title)
    return change_in_words(change, say)


def _transfer(change: Transferred, say: Catalogue) -> str:
    giver, taker = change.giver, change.taker
    what = (
        counted(change.item, change.count)
        if change.item
        else money(change.count, change.currency, say, change.coppers)
    )
    if giver.kind == "seat" and taker.kind != "place" and taker.name:
        return say(
            "change-taken" if change.is_taken else "change-gave",
            seat=giver.name,
            what=what,
            name=taker.name,
        )
    if giver.kind == "seat":
        key = (
            "change-put-down"
            if taker.kind == "place"
            else "change-lost"
            if change.item
            else "change-spent"
        )
        return say(key, seat=giver.name, item=what)
    if taker.kind == "place" or not taker.name:
        return ""
    return say("change-gained", seat=taker.name, item=what)


def _journey(change: Went, say: Catalogue) -> str:
    who = say.listed(change.who)
    if not change.to:
        return say("change-departed", who=who)
    time = duration(change.minutes, say) if change.minutes > STROLL else "none"
    return say("change-travelled", who=who, place=change.name, time=time)
