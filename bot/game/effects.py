"""What a challenge's or a ruling's effects come to, given the state of the books."""

from collections.abc import Iterator

from bot.game import values as v
from bot.game.campaign import Effects, revised
from bot.game.state import State


def news_of(state: State, plan: v.Improvisation) -> Iterator[v.Change]:
    if plan.meets and plan.meets not in (*state.met, *state.dead):
        yield v.Met(name=plan.meets)
    if plan.reaches and plan.reaches != state.place:
        yield v.Reached(place=plan.reaches)


def changes_of(state: State, seat: str, effects: Effects, source: str = "") -> Iterator[v.Change]:
    sheet = state.sheets[seat]
    is_another = source in state.sources and effects.item in state.items
    if effects.item and state.has_room_for(effects.item) and not is_another:
        yield v.Gained(seat=seat, item=effects.item, source=source)
    if effects.clue and effects.clue not in state.clues:
        yield v.Learned(clue=effects.clue)
    now = min(max(sheet.hit_points + effects.heal - effects.harm, 0), sheet.most_hit_points)
    if now != sheet.hit_points:
        yield v.Health(seat=seat, by=now - sheet.hit_points, now=now, most=sheet.most_hit_points)
    if effects.dies and effects.dies not in state.dead:
        yield v.Died(name=effects.dies)
    if clock := state.campaign.clocks.get(effects.tick):
        filled = state.clocks.get(effects.tick, 0)
        if filled < clock.size:
            title = clock.title or effects.tick
            yield v.Ticked(clock=effects.tick, title=title, now=filled + 1, size=clock.size)


def stakes_of(state: State, success: Effects, failure: Effects) -> v.Stakes:
    prizes: dict[v.Prize, object] = {
        "item": success.item,
        "clue": success.clue,
        "secret": success.reveal,
        "healing": success.heal,
        "way": success.goto,
        "ending": success.ending,
    }
    clock = state.campaign.clocks.get(failure.tick)
    return v.Stakes(
        prizes=tuple(prize for prize, given in prizes.items() if given),
        harm=failure.harm,
        clock=(clock.title or failure.tick) if clock else "",
    )


def never_fatal(state: State, effects: Effects) -> Effects:
    """An improvised failure does not fill a clock that ends the game."""
    clock = state.campaign.clocks.get(effects.tick)
    fills = clock and clock.ending and state.clocks.get(effects.tick, 0) + 1 >= clock.size
    return revised(effects, tick="") if fills else effects
