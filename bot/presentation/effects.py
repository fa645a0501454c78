"""Puts into words what powers do: resources, lasting effects, dice and moves in a fight."""

from collections.abc import Sequence

from bot.game.rules.base import check_name
from bot.game.world import changes as ch
from bot.game.world.lasting import Lasting
from bot.locales import Catalogue

MAX_DICE_SHOWN = 12


def term(name: str, say: Catalogue) -> str:
    """Translate the name of a power, a resource, a condition or a check. Any other is kept."""
    kind, _, size = name.rpartition(" ")
    if say.has(key := f"resource-{kind.replace(' ', '-')}") and size.lstrip("d").isdecimal():
        return say(key, size=size)
    return say(key) if say.has(key := f"condition-{name}") else check_name(name, say)


def dice_in_words(throws: Sequence[ch.Thrown], say: Catalogue) -> str:
    """Show the dice of one amount of damage or healing, with each of its parts."""

    def part(each: ch.Thrown) -> str:
        dice = "".join(f"[{die}]" for die in each.dice) if len(each.dice) <= MAX_DICE_SHOWN else ""
        source = each.source and f"({term(each.source, say)})"
        return " ".join(filter(None, [each.amount, say.name(each.type), source, dice]))

    if len(throws) == 1 and not throws[0].dice:
        return ""
    total = sum(each.total for each in throws)
    return say("change-thrown", sum=" + ".join(map(part, throws)), total=total)


def regained_in_words(back: Sequence[ch.Spent], say: Catalogue) -> str:
    counts = (f"{term(each.resource, say)} {each.now}/{each.max}" for each in back)
    return say("change-regained", seat=back[0].seat, what=say.listed(counts))


def effect_in_words(change: ch.Change, say: Catalogue) -> str:
    """Word one of these changes for people, or return a blank for any other."""
    match change:
        case ch.Spent(by=by) if by < 0:
            return regained_in_words([change], say)
        case ch.Spent():
            what = term(change.resource, say)
            return say("change-used", seat=change.seat, what=what, now=change.now, max=change.max)
        case ch.Warded(by=by) if by:
            key = "change-warded" if change.by > 0 else "change-absorbed"
            return say(key, seat=change.seat, by=abs(change.by), now=change.now)
        case ch.OrderGiven(seat=seat, name=name, is_on=is_on):
            return say(f"change-order-{'on' if is_on else 'off'}", seat=seat, what=term(name, say))
        case ch.Remarked(key=key, who=who, about=about, amount=amount):
            return say(
                f"remark-{key}",
                who=who,
                about=term(about, say),
                amount=amount,
                against=change.against,
            )
    return effect_without_numbers(change, say)


def effect_without_numbers(change: ch.Change, say: Catalogue) -> str:
    """Word what the narrator should know of one of these changes."""
    match change:
        case ch.Began(effect=effect):
            return _began(effect, say)
        case ch.WoreOff(who=who, name=name) if say.has(f"condition-{name}"):
            return say("change-cured", who=who, condition=term(name, say))
        case ch.WoreOff(who=who, name=name):
            return say("change-wore-off", who=who, what=term(name, say))
        case ch.Stepped(who=who, closes_with=other) if other:
            return say("change-closes", who=who, other=other)
        case ch.Raised(name=name):
            return say("change-raised", name=name)
        case ch.Remarked(key="level", who=who):
            return say("change-trained", seat=who)
        case ch.Remarked(is_story=True):
            return effect_in_words(change, say)
    return ""


def _began(effect: Lasting, say: Catalogue) -> str:
    states = (
        say("change-afflicted", who=effect.who, condition=term(c, say)) for c in effect.conditions
    )
    if effect.conditions and not effect.each_turn:
        return say.prose(states)
    return say.prose([say("change-began", who=effect.who, what=term(effect.name, say)), *states])
