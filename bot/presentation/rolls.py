"""Puts rolls and results into words: with numbers for people, and without them for models."""

from bot.game.engine.results import Stakes
from bot.game.rules.base import check_name
from bot.game.rules.rolls import Roll
from bot.game.session import events as ev
from bot.game.world.changes import Health, Ticked
from bot.locales import Catalogue
from bot.presentation.changes import change_without_numbers, changes_in_words
from bot.presentation.effects import term

_BLOWS = ("attack", "blow")
_EDITIONS = {"cthulhu6": "sixth", "cthulhu7": "seventh"}
_WORDED_WITHOUT_AN_AIM = ("hit", "missed", "already", "refused", "unopposed")


def result_parts(event: ev.Resolved | ev.AutomaticRoll, say: Catalogue) -> tuple[str, str, str]:
    """Word a result in three parts: what was tried and how it went, the dice, and the changes."""
    changes = changes_in_words(event.changes, say)
    if isinstance(event, ev.AutomaticRoll):
        dice = _roll(event.roll, say, is_rival=event.test == "opposed") if event.roll else ""
        return _automatic_roll(event, say), dice, changes
    notes = [
        _roll(event.roll, say) if event.roll else "",
        _group_note(event, say),
        _stakes(event.stakes, say) if event.stakes else "",
    ]
    return _head(event, say), say.prose(notes), changes


def verdict_of(event: ev.Resolved | ev.AutomaticRoll) -> str:
    """Return "success", "failure" or "costly" from the party's point of view, or a blank."""
    if isinstance(event, ev.AutomaticRoll):
        is_a_foes = event.is_a_foes or event.test == "attack"
        is_good = event.roll and event.roll.passes != is_a_foes
        is_a_wound = event.test in _BLOWS and not is_good
        is_neutral = event.test in ("opposed", "group", "understanding") or (
            is_a_foes and not is_a_wound
        )
        return "" if event.roll is None or is_neutral else "success" if is_good else "failure"
    result = {"hit": "success", "missed": "failure"}.get(event.result, event.result)
    return result if result in ("success", "failure", "costly") else ""


def _head(event: ev.Resolved, say: Catalogue) -> str:
    """Say who tried what, and how it went. If the ruling does not say what, the skill does.

    A result of the first release, which has no witnesses, keeps the wording that it had.
    """
    skill = check_name(event.roll.stat, say) if event.roll and event.witnesses else ""
    aim = event.text or event.tries or skill
    if event.using:
        key = "result-using-trying" if aim else "result-using"
        return say(key, seat=event.seat, challenge=aim, using=say.name(event.using))
    if event.result == "stunned" and event.about:
        return say("result-helpless", seat=event.seat, condition=term(event.about, say))
    if not event.seat or (event.result == "done" and event.witnesses and not aim):
        return ""
    has_cost = event.text or any(isinstance(each, Health | Ticked) for each in event.changes)
    is_narrow = event.result == "costly" and event.witnesses and not has_cost
    key = "result-blind" if event.is_blind else f"result-{'narrow' if is_narrow else event.result}"
    return say(
        f"{key}-trying" if event.tries and event.result in _WORDED_WITHOUT_AN_AIM else key,
        seat=event.seat,
        subject="challenge" if aim else "about" if event.about else "none",
        challenge=aim,
        about=event.about,
        why=reason_in_words(event, say),
    )


def _group_note(event: ev.Resolved, say: Catalogue) -> str:
    """Explain a result that goes against its own roll, as a group's can."""
    if not (event.roll and event.witnesses and event.result in ("success", "failure")):
        return ""
    is_own = event.roll.passes == (event.result == "success")
    return "" if is_own else say(f"roll-group-{event.result}")


def reason_in_words(event: ev.Resolved, say: Catalogue) -> str:
    """Say why a step was refused, or return a blank."""
    if event.cannot:
        return say(f"cannot-{event.cannot}", seat=event.seat, about=term(event.about, say))
    return say(f"reason-{event.reason}", about=event.about or "none") if event.reason else ""


def _automatic_roll(event: ev.AutomaticRoll, say: Catalogue) -> str:
    if event.test == "plain":
        return ""
    passes = "yes" if event.roll and event.roll.passes else "no"
    using = term(event.using, say)
    return say(f"tested-{event.test}", who=event.who, about=event.about, using=using, passes=passes)


def _stakes(stakes: Stakes, say: Catalogue) -> str:
    harm = say("stakes-harm", by=stakes.harm) if stakes.harm else ""
    risks = [risk for risk in (harm, stakes.clock) if risk]
    won = say.listed(say(f"stakes-{prize}") for prize in stakes.prizes)
    if not (won or risks):
        return ""
    key = "stakes" if won and risks else "stakes-won" if won else "stakes-risked"
    return say(key, won=won, risked=say.listed(risks))


def _dice(roll: Roll, say: Catalogue, *, is_rival: bool) -> str:
    """Show the dice and the target, in the way of the roll's rule system.

    A rival's total has no target, because it is the target of the roll that follows.
    """
    dice, check = "".join(f"[{die}]" for die in roll.dice), check_name(roll.stat, say)
    if roll.system in _EDITIONS:
        level = say(f"dice-{_EDITIONS[roll.system]}-{roll.grade}")
        key = "roll-percentile-veiled" if roll.is_veiled else "roll-percentile"
        told = say(key, dice=dice, skill=check, target=roll.target, level=level)
        return say.prose([told, *(say(f"roll-{each}", total=roll.total) for each in roll.why)])
    text, is_d20 = f"{dice} {roll.modifier:+} {check}", roll.system == "d20"
    text += "".join(f" {amount:+} {term(source, say)}" for source, amount in roll.extras)
    if is_d20 and (roll.bonus or roll.why):
        edge = "advantage" if roll.bonus > 0 else "disadvantage" if roll.bonus else "cancelled"
        why = say.listed(term(each, say) for each in roll.why)
        text += f" ({say(f'roll-{edge}')}{why and ': '}{why})"
    elif roll.bonus:
        text += f" {roll.bonus:+} {say('roll-help' if roll.bonus > 0 else 'roll-hindrance')}"
    if is_rival:
        return say("roll-to-beat", sum=text, total=roll.total)
    is_critical = is_d20 and roll.grade == "critical"
    natural = (
        say("roll-critical" if 20 in roll.dice else "roll-critical-hit") if is_critical else ""
    )
    return say.prose([say("roll", sum=text, total=roll.total, target=roll.target), natural])


def _roll(roll: Roll, say: Catalogue, *, is_rival: bool = False) -> str:
    notes = [
        ""
        if roll.instead_of is None
        else say("roll-pushed" if roll.is_pushed else "roll-again", first=roll.instead_of),
        say("roll-luck", points=roll.luck) if roll.luck else "",
    ]
    return say.prose([_dice(roll, say, is_rival=is_rival), *notes])


def verdict_in_words(event: ev.Resolved, say: Catalogue) -> str:
    if event.using:
        return say("outcome-using", seat=event.seat, using=say.name(event.using))
    why = reason_in_words(event, say)
    return say(f"outcome-{event.result}", seat=event.seat, about=event.about, why=why)


def outcome_in_words(event: ev.Resolved | ev.AutomaticRoll, say: Catalogue) -> str:
    """Word a result for a model, without numbers, which it would repeat."""
    if isinstance(event, ev.AutomaticRoll):
        return say.prose(
            [
                _automatic_roll(event, say),
                *(change_without_numbers(each, say) for each in event.changes),
            ]
        )
    aim = event.text or event.tries
    title = aim and event.seat and say("outcome-challenge", seat=event.seat, challenge=aim)
    has_a_verdict = event.seat and not (event.is_quiet or event.is_blind)
    result = verdict_in_words(event, say) if has_a_verdict else ""
    return say.prose(
        [title, result, *(change_without_numbers(change, say) for change in event.changes)]
    )
