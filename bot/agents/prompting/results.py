"""A round's results in words, with no numbers for the narrator to repeat."""

from bot.agents.prompting.lines import as_data, block
from bot.game.rules.rolls import Roll
from bot.game.session import events as ev
from bot.game.session.views import View
from bot.game.world.changes import Change, FactNoted, Told
from bot.locales import Catalogue, catalogue
from bot.presentation.changes import change_without_numbers
from bot.presentation.events import deed_in, revelation
from bot.presentation.rolls import outcome_in_words, verdict_in_words
from bot.text.similarity import terms


def briefing(view: View) -> str:
    say = catalogue(view.language)
    told = list(filter(None, (outcome_for_a_model(e, view) for e in view.round.results.events)))
    return block(say("narrator-outcomes"), *(told or [say("outcome-nothing")]))


def plain_outcomes(view: View) -> str:
    """State the round's results, for when the model has nothing usable to say."""
    say = catalogue(view.language)
    told = (_plain_outcome(event, say) for event in view.round.results.events)
    return say.prose(told) or say("outcome-nothing")


def concerns(text: str, result: ev.Resolved, view: View) -> bool:
    """Whether it names what the action aimed at."""
    declared = view.round.results.actions.get(result.seat)
    action = declared.text if declared else ""
    aim = result.text or f"{result.tries} {deed_in(action) or action}"
    return bool(terms(text) & (terms(aim) - terms(" ".join(view.party))))


def weight(view: View) -> int:
    """Count the things that there are to tell."""
    events = view.round.results.events
    return len(events) + sum(len(getattr(event, "changes", ())) for event in events) // 2


def outcome_for_a_model(event: ev.Happening, view: View) -> str:
    say = catalogue(view.language)
    match event:
        case ev.Twisted(fits=True):
            return say.prose([say("outcome-twist", text=as_data(event.text)), *changes(event, say)])
        case ev.SceneEntered():
            who = say.listed(event.seats or view.party)
            return say("outcome-arrival", place=event.title, who=who)
        case ev.Shown():
            return say("outcome-shown")
        case ev.Resolved():
            return say.prose([_brief(event, view), *changes(event, say)])
    return _plain_outcome(event, say)


def changes(event: ev.Happening, say: Catalogue) -> list[str]:
    return [change_without_numbers(each, say) for each in _worth_telling(event)]


def _plain_outcome(event: ev.Happening, say: Catalogue) -> str:
    match event:
        case ev.Revealed():
            return revelation(event, say)
        case ev.Twisted(fits=True):
            return say.prose([say("outcome-twist", text=event.text), *changes(event, say)])
        case (
            ev.AutomaticRoll(test="opposed")
            | ev.AutomaticRoll(test="group", roll=Roll(passes=True))
        ):
            return ""
        case ev.Resolved() | ev.AutomaticRoll():
            return outcome_in_words(event, say)
    return ""


def _worth_telling(event: ev.Happening) -> list[Change]:
    """Leave out the facts that stand beside a `tell`, since they only put it on record."""
    every = getattr(event, "changes", ())
    return [c for c in every if not (isinstance(c, FactNoted) and _has_a_tell(event))]


def _has_a_tell(event: ev.Happening) -> bool:
    return any(isinstance(each, Told) for each in getattr(event, "changes", ()))


def _brief(event: ev.Resolved, view: View) -> str:
    say, declared = catalogue(view.language), view.round.results.actions.get(event.seat)
    if not event.seat:
        return say("outcome-meanwhile") if event.changes else ""
    reply = event.talks_to not in ("", *view.party) and say(
        "outcome-reply", seat=event.seat, name=event.talks_to
    )
    if event.is_quiet and not event.tries:
        secrets = (each for each in view.round.results.events if isinstance(each, ev.Revealed))
        rolls = (each for each in view.round.results.events if isinstance(each, ev.AutomaticRoll))
        has_acted = any(each.who == event.seat for each in rolls)
        steps = (each for each in view.round.results.of_actions if each.seat == event.seat)
        has_acted |= any(each.changes or each.tries or not each.is_quiet for each in steps)
        has_more = has_acted or any(each.keeper == event.seat for each in secrets)
        return reply or ("" if has_more else say("outcome-said", seat=event.seat))
    if (event.using and not event.tries) or event.result in (
        "helped",
        "hit",
        "missed",
        "stunned",
        "unopposed",
    ):
        return verdict_in_words(event, say)
    pronoun = view.party[event.seat].character.pronouns.partition("/")[0]
    words = declared.text if declared else ""
    attempt = own = as_data(event.tries or deed_in(words) or words)
    if event.text:
        # A person's own way of doing it is the story. An AI's is already in the log.
        is_their_own = declared and declared.by_person and event.text not in words
        attempt = say("outcome-means", action=own, aim=event.text) if is_their_own else event.text
    if event.result == "failure" and not _has_a_tell(event):
        # Told first what was tried, a small model narrates it as done before it reaches the result.
        failed = say("outcome-failed-attempt", seat=event.seat, pronoun=pronoun, attempt=attempt)
        return say.prose([failed, reply or ""])
    tries = say("outcome-attempt", seat=event.seat, pronoun=pronoun, attempt=attempt)
    verdict = (
        say("outcome-goes-badly") if event.result == "failure" else verdict_in_words(event, say)
    )
    return say.prose([tries, verdict if event.result != "done" or event.using else "", reply or ""])
