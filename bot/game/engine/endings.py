"""Decides when a story ends: by an ending, a full clock, defeat or the last round."""

from bot.game.engine import pacing
from bot.game.engine.results import Conclusion
from bot.game.session.state import State


def conclusion_of(state: State, ending: str, ruled: Conclusion | None) -> Conclusion | None:
    """Return how the story ends, if the round that has just been rolled ends it.

    `ending` is the written one that an exit has led to, and `ruled` is the referee's own.
    """
    campaign = state.campaign
    if ruled and ruled.ending:
        return ruled
    if not campaign.open_ended:
        if ruled and (ruled.outcome == "win" or not ending):
            return ruled
        reached = [ending, *(c.ending for c in state.world.clocks.values() if c.is_full)]
        if reached := [name for name in reached if name]:
            name = min(reached, key=lambda each: campaign.endings[each].outcome != "win")
            written = campaign.endings[name]
            return Conclusion(outcome=written.outcome, text=written.text, ending=name)
        if all(sheet.is_down for sheet in state.world.sheets.values()):
            return Conclusion(outcome="defeat")
    if not state.world.living:
        return Conclusion(outcome="defeat")
    return Conclusion(outcome="out_of_rounds") if pacing.rounds_left(state) <= 1 else None
