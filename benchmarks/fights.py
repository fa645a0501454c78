"""How easy, fair and deadly fights turn out under the `5e` rules, on seeded dice.

usage: python -m benchmarks.fights [FIGHTS]

Each fight has a rested party of four of random classes, built by the rules, who always take the
first turn that is suggested to an AI player. Their foes are one to six of a random creature from
the tables, in a number that the referee is told makes such a fight.
"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from statistics import mean

from bot.game.campaign.figures import Character, Enemy
from bot.game.campaign.format import Campaign, Scene
from bot.game.engine.arrivals import enter
from bot.game.engine.resolution import resolve
from bot.game.engine.rulings import taking
from bot.game.rules import SYSTEMS
from bot.game.rules.fifth import challenge
from bot.game.rules.fifth.tables import CLASSES, CREATURES
from bot.game.session import events as ev
from bot.game.session.fold import extend
from bot.game.session.state import State
from bot.game.world.seeding import seeded
from bot.game.world.state import World

LEVELS = (1, 3, 5, 9, 13, 17)
MAX_ROUNDS, PARTY_SIZE = 25, 4
RULES = SYSTEMS["5e"]


@dataclass(frozen=True)
class Outcome:
    is_won: bool
    rounds: int
    harm: float
    """The share of the party's hit points that were lost on the way, healed or not."""
    spent: float
    """The share of its slots and other uses that are gone."""
    had_one_down: bool
    had_one_die: bool


def start(level: int, wanted: str, seed: int) -> State:
    rng = Random(f"{level}/{wanted}/{seed}")
    blanks = (
        Character.model_validate({"name": name, "class": name, "level": level})
        for name in rng.sample(CLASSES.names, PARTY_SIZE)
    )
    cast = tuple(RULES.build_character(each, "might", "wits") for each in blanks)
    count = rng.choice((1, 2, 4, 6))
    rating = challenge.rating_for([level] * PARTY_SIZE, count, wanted)
    nearest = min((each.challenge for each in CREATURES), key=lambda each: abs(each - rating))
    kind = rng.choice([each.name for each in CREATURES if each.challenge == nearest])
    scene = Scene(id="field", title="Field", foes=(Enemy(name="Foe", creature=kind, count=count),))
    campaign = Campaign(premise="A fight.", rules="5e", rounds=999, cast=cast, scenes=(scene,))
    state = State(campaign, seed, world=seeded(World(), campaign))
    party = (ev.Introduced(seat=each.name, sheet=RULES.first_sheet(each)) for each in cast)
    state, _ = extend(state, party)
    entered = ev.SceneEntered(speaker="", scene="field", title="")
    return extend(state, enter(state, scene, entered))[0]


def play(state: State) -> Iterator[State]:
    """Yield the state after each event of the fight."""
    while state.world.foes and not state.round.conclusion and state.round.number < MAX_ROUNDS:
        state, _ = extend(state, [ev.RoundOpened(number=state.round.number + 1, of=999)])
        for seat in state.world.living:
            if turns := RULES.options(state.world, seat):
                declared = ev.Declared(seat=seat, text="…", by_person=False)
                state, _ = extend(state, [declared, ev.Ruled(seat=seat, ruling=taking(turns[0]))])
        for event in resolve(state):
            state, _ = extend(state, [event])
            yield state


def outcome(level: int, wanted: str, seed: int) -> Outcome:
    states = [first := start(level, wanted, seed), *play(first)]
    health = [sum(s.hit_points for s in each.world.sheets.values()) for each in states]
    lost = sum(max(before - after, 0) for before, after in pairwise(health))
    last = states[-1].world
    held = [r for s in last.sheets.values() for n, r in s.resources.items() if "hit dice" not in n]
    return Outcome(
        is_won=not last.foes,
        rounds=states[-1].round.number,
        harm=lost / health[0],
        spent=mean([1 - each.left / each.max for each in held] or [0]),
        had_one_down=any(s.is_down for each in states for s in each.world.sheets.values()),
        had_one_die=any(seat in last.dead for seat in last.sheets),
    )


def main(fights: int) -> None:
    print("fight   level  won  rounds  harm  spent  one down  one dead")
    for wanted in ("easy", "fair", "deadly"):
        for level in LEVELS:
            own = [vars(outcome(level, wanted, seed)) for seed in range(fights)]
            won, rounds, harm, spent, down, dead = (mean(each[k] for each in own) for k in own[0])
            print(
                f"{wanted:7} {level:5} {won:4.0%} {rounds:7.1f} {harm:5.0%} {spent:6.0%}"
                f" {down:9.0%} {dead:9.0%}",
                flush=True,
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
