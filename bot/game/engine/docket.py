"""Sorts the steps of one reply of the referee's, by whose they are."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from bot.game.engine.rulings import MAX_STEPS, Ruling, Step
from bot.game.session.state import State
from bot.game.world import lookup
from bot.game.world.operations import Ask, Harm, Move, MoveItem, Pay, SetCondition, SetPerson, Tell


def by_seat(state: State, steps: Sequence[Step], seats: Collection[str]) -> dict[str, Ruling]:
    """Give each of the seats its ruling, and the world its own under a blank.

    A step for anyone else is dropped, unless it is the world acting through a non-player character,
    a roll that it forces on a player character who has not acted or who only resists, or an
    ally's choice of target.
    """
    found: defaultdict[str, list[Step]] = defaultdict(list)
    world = state.world
    for step in steps:
        seat = lookup.seat_named(world, step.who) if step.who else ""
        if seat and seat in seats:
            found[seat].append(step)
        elif seat and step.check and (_is_resistance(step) or not state.round.turn(seat).action):
            found[""].append(step.model_copy(update={"who": seat}))
        elif not seat and step.targets and (ally := _ally_named(state, step.who)):
            found[""].append(Step(who=ally, targets=step.targets))
        elif not seat and _is_the_worlds(state, step):
            found[""].append(step.model_copy(update={"who": ""}))
    rulings = {"": Ruling(steps=tuple(found.pop("", [])[:MAX_STEPS]))}
    has_moved = False
    for position, (seat, own) in enumerate(found.items(), start=state.seq + 1):
        is_later = has_moved or _is_meant_for_the_journeys_end(state, seat, own)
        rulings[seat] = Ruling(
            steps=tuple(own[:MAX_STEPS]),
            position=position,
            follows_a_move=is_later and not _is_bound_to_the_spot(state, seat, own),
        )
        has_moved |= rulings[seat].leaves
    return dict.fromkeys(seats, Ruling()) | rulings


def for_speaker(state: State, steps: Sequence[Step], seat: str) -> Ruling:
    """Make one ruling on a line of talk. What its listener does is part of the same exchange."""
    own = [s.model_copy(update={"who": seat}) if _is_the_worlds(state, s) else s for s in steps]
    return by_seat(state, own, [seat])[seat]


def question_in(ruling: Ruling) -> str:
    """Return what the referee would ask the player, in place of ruling."""
    asked = (each for step in ruling.steps for each in step.operations if isinstance(each, Ask))
    return next((each.text for each in asked), "")


def _is_meant_for_the_journeys_end(state: State, seat: str, steps: Sequence[Step]) -> bool:
    """Whether an earlier ruling takes the seat to where these steps are, or whom they speak to."""
    world = state.world
    others = (turn.ruling for who, turn in state.round.turns.items() if who != seat)
    planned = [op for each in others if each for step in each.steps for op in step.success]
    for at, going in enumerate(planned):
        if isinstance(going, Move) and seat in (lookup.seat_named(world, n) for n in going.who):
            there = lookup.place_named(world, going.to, world.place_of(seat))
            met = [op.name for op in planned[at:] if isinstance(op, SetPerson)]
            met += [person.name for person in world.people_at(there)] if there else []
            if any(lookup.among(step.at, [going.to]) for step in steps if step.at):
                return True
            if any(lookup.among(step.talks_to, met) for step in steps if step.talks_to):
                return True
    return False


def _is_bound_to_the_spot(state: State, seat: str, steps: Sequence[Step]) -> bool:
    """Whether steps deal with someone or something that would be left behind."""
    world, here = state.world, state.world.place_of(seat)
    staying = [person.name for person in world.people_at(here) if not person.follows]
    trades = [op for step in steps for op in step.operations if isinstance(op, MoveItem | Pay)]
    named = [*(step.talks_to for step in steps), *(n for op in trades for n in (op.giver, op.to))]
    lying = world.places[here].items if here in world.places else {}
    takes = any(isinstance(op, MoveItem) and lookup.item_among(op.name, lying) for op in trades)
    is_written = any(step.challenge for step in steps)
    return takes or is_written or any(lookup.among(name, staying) for name in named if name)


def _is_resistance(step: Step) -> bool:
    """Whether a roll can only save its character from something, and so is no action of theirs."""
    is_threatened = any(isinstance(each, Harm | SetCondition) for each in step.failure)
    gains = step.use or step.targets or any(not isinstance(each, Tell) for each in step.success)
    return is_threatened and not gains


def _ally_named(state: State, name: str) -> str:
    world = state.world
    followers = (p.name for at in world.occupied for p in world.people_at(at) if p.follows)
    allies = [*(ally.name for ally in world.allies), *followers]
    return lookup.among(name, list(dict.fromkeys(allies))) if name else ""


def _is_the_worlds(state: State, step: Step) -> bool:
    """Whether nobody takes the step, or a non-player character does. Code plays foes' blows."""
    if not step.who:
        return True
    if lookup.seat_named(state.world, step.who):
        return False
    world = state.world
    name = lookup.exactly(world, step.who) or lookup.person_named(world, step.who, world.here)
    is_a_blow = bool(step.targets) or any(isinstance(each, Harm) for each in step.operations)
    return bool(name) and not (is_a_blow and state.world.fighter(name))
