"""Works out how many rounds are left, and whether the party is running out of them."""

from bot.game.session.state import State
from bot.game.world.things import Countdown

ROUNDS_TO_CLEAR_A_SCENE = 2
ROUNDS_TO_STALL = 3
LAST_ROUNDS = 1
"""With this many rounds to come, an AI that can take an exit does."""


def rounds_left(state: State) -> int:
    """Count the rounds that are left, including the current one."""
    return state.rounds - state.round.number + 1


def has_stalled(state: State) -> bool:
    """Whether the story has gone nowhere for so long that the world should make a move."""
    is_idle = state.round.number - state.world.progress_round > ROUNDS_TO_STALL
    return is_idle and not state.world.is_fighting


def clocks_to_play(state: State) -> list[Countdown]:
    """List the full clocks that the referee has yet to be told of."""
    return [each for each in state.world.due_clocks if each.id not in state.round.clocks_played]


def is_interlude(state: State) -> bool:
    """Whether the round belongs to an event whose hour has come, so that nobody acts in it."""
    return any(each.is_appointed for each in state.world.due_clocks) and not state.world.is_fighting


def needs_an_ending(state: State) -> bool:
    """Whether this is the last round of a one-shot that only the referee can end."""
    campaign = state.campaign
    return rounds_left(state) <= 1 and not (campaign.open_ended or campaign.has_written_endings)


def is_hurried(state: State) -> bool:
    """Whether one more failure would put the finale out of reach."""
    if rounds_left(state) > len(state.campaign.scenes) * ROUNDS_TO_CLEAR_A_SCENE:
        return False
    scenes = _scenes_to_win(state)
    return scenes is not None and rounds_left(state) <= scenes * ROUNDS_TO_CLEAR_A_SCENE


def _scenes_to_win(state: State) -> int | None:
    """Count the scenes on the shortest path to a winning ending, including this one."""
    campaign = state.campaign
    wins = {name for name, ending in campaign.endings.items() if ending.outcome == "win"}
    frontier, seen, distance = {state.world.scene_id}, {""}, 1
    while frontier := frontier - seen:
        seen |= frontier
        successes = [
            c.success for scene in frontier for c in campaign.options(campaign.scene(scene))
        ]
        if any(effects.ending in wins for effects in successes):
            return distance
        frontier, distance = {effects.goto for effects in successes}, distance + 1
    return None
