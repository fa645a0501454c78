"""Shorter parts of prompts, since each line costs a small model a second or two on every turn."""

from bot.agents.prompting.lines import block
from bot.agents.prompting.results import changes, outcome_for_a_model
from bot.agents.prompting.story import party_status, the_dead, whereabouts
from bot.agents.small.narration_grammar import SLIGHT
from bot.game.session import events as ev
from bot.game.session.views import View
from bot.locales import catalogue
from bot.presentation.sheets import foes


def at_a_glance(view: View, *seats: str) -> str:
    """Give the foes, the dead and these seats' status, if the log already describes the scene."""
    entered = [e.event.scene for e in view.story.recent if isinstance(e.event, ev.SceneEntered)]
    if view.elsewhere or entered[-1:] != [view.setting.id]:
        return whereabouts(view)
    return block(*foes(view), *party_status(view, seats), the_dead(view))


def short_results(view: View) -> list[str]:
    """Word the round's results. The log already has each secret that has come out."""
    events = (each for each in view.round.results.events if not isinstance(each, ev.Revealed))
    told = list(filter(None, (_short_result(each, view) for each in events)))
    return told or [catalogue(view.language)("outcome-nothing")]


def _short_result(event: ev.Happening, view: View) -> str:
    say = catalogue(view.language)
    by_ai = [seat for seat, action in view.round.results.actions.items() if not action.by_person]
    match event:
        case ev.Resolved(result="success" | "costly" | "done" | "failure") if (
            event.text and event.seat in by_ai
        ):
            key = "small-outcome-failure" if event.result == "failure" else "small-outcome-success"
            pronoun = view.party[event.seat].character.pronouns.partition("/")[0]
            told = say(key, seat=event.seat, pronoun=pronoun, challenge=event.text)
            return say.prose([told, *changes(event, say)])
        case ev.Resolved() if event.result in SLIGHT and event.seat in by_ai:
            return ""
    return outcome_for_a_model(event, view)
