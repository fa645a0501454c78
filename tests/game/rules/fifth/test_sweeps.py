"""Every spell and creature is played, and so are fights in which the referee writes nonsense."""

from random import Random
from statistics import mean

import pytest

from benchmarks import fights
from bot.game.engine.resolution import resolve
from bot.game.rules.fifth import common_actions
from bot.game.rules.fifth.tables import CREATURES, FEATURES, SPELLS
from bot.game.session import events as ev
from bot.game.world import changes as ch
from tests.support.fifth import (
    RULES,
    bo,
    built,
    check_bounds,
    check_words_and_storage,
    fight,
    hero,
    ogre,
    table,
    use,
)
from tests.support.stories import after
from tests.support.town import op, ruled, step, with_people_seated

RIDERS = [each.name for each in FEATURES if each.time in ("rider", "free", "bonus")]
NONSENSE = ["", "?", "wolf", "thrown", "points", "ritual", "reaction", "Sneak Attack", "Nobody"]
NO_USE = {"too-slow", "no-need", "no-target"}


def mostly_slow(cases, every):
    """Mark all but every so many cases as slow."""
    slow = pytest.mark.slow
    return [pytest.param(each, marks=[slow] if n % every else []) for n, each in enumerate(cases)]


@pytest.mark.parametrize("name", mostly_slow(SPELLS.names, 40))
def test_a_spell_costs_its_slot_or_nothing_at_all_whoever_it_is_cast_on(name):
    spell = SPELLS[name]
    cast = (hero("sorcerer", 20, spells=[name], wounds=30), bo(level=20, wounds=30))
    foes = [ogre(), {"name": "Zombie"}, {"name": "Bandit"}]
    for start in (table(*cast, people=False), fight(*cast, foes=foes, people=False)):
        enemies = [each.name for each in start.world.foes]
        for targets in ([], ["Ann"], ["Bo"], ["Nan"], *([enemies] if enemies else [])):
            level = 9 if spell.level and targets == enemies else 0
            played = start.seated("Ann").then(use(name, *targets, level=level))
            later = played.then(faces=dict.fromkeys(enemies, 18))
            check_words_and_storage([*played.events, *later.events])
            check_bounds(later.world)
            was_cast = any(each.using == name for each in played.resolved)
            spent = [(c.resource, c.by) for c in played.changes if isinstance(c, ch.Spent)]
            due = [(f"slot {level or spell.level}", 1)] if was_cast and spell.level else []
            assert spent == due or spell.trigger, targets
            is_excused = spell.trigger or NO_USE & set(played.refusals)
            assert was_cast or is_excused, (targets, played.text)


@pytest.mark.parametrize("name", mostly_slow(CREATURES.names, 40))
def test_a_creature_fights_in_every_round_in_which_it_can(name):
    cast = [built(kind, 20, kind.title()) for kind in ("fighter", "warlock", "wizard")]
    for is_far in (False, True):
        state = fight(*cast, foes=[ogre(creature=name, far=is_far)], people=False).state
        for number in range(2, 6):
            events = resolve(ruled(state, use("Dodge", who="Fighter")))
            check_words_and_storage(events)
            state = after(state, *events, ev.RoundClosed(), ev.RoundOpened(number=number, of=999))
            check_bounds(state.world)
            has_acted = any(isinstance(e, ev.AutomaticRoll) and e.who == "Ogre" for e in events)
            assert has_acted or not state.world.foes


def random_step(rng, world, seat):
    """A step that is often within the rules, and as often not."""
    own = [each.name for each in RULES.powers(world.sheets[seat])]
    names = [*world.sheets, *(each.name for each in world.foes * 3), "Foe 1", "Foes", "Nobody"]
    uses = rng.choice([own, own, own, common_actions.NAMES, FEATURES.names, NONSENSE])
    riders = rng.choice([[each for each in RIDERS if each in own] or RIDERS, RIDERS, NONSENSE])
    return use(
        rng.choice(uses),
        *rng.choices(names, k=rng.choice((0, 1, 1, 1, 3))),
        who=seat,
        level=rng.choice((0, 0, 0, 0, 1, 2, 3, 9, -1, 40)),
        riders=rng.choices(riders, k=rng.choice((0, 0, 1, 3))),
        standing=rng.choice(["no"] * 6 + ["always", "never"]),
    )


def random_event(rng, world):
    """One of the world's own moves."""
    who = [rng.choice([*world.sheets, *(each.name for each in world.foes)])]
    kind = rng.choice(CREATURES.names)
    choices = (
        op("harm", who=who, dice=rng.choice(("1d6 fire", "10d6"))),
        op("condition", who=who, name=rng.choice(RULES.conditions)),
        op("leaves", name=who[0], how=rng.choice(("fled", "surrendered"))),
        op("fight", foes=[{"name": "Foe", "kind": kind, "count": 2, "far": rng.random() < 0.5}]),
        op("rest", length=rng.choice(("short", "long"))),
        op("sheet", who=who, change=rng.choice(("level", "warlock"))),
    )
    return step(rng.choice(choices), who="")


@pytest.mark.parametrize("seed", mostly_slow(range(120), 30))
def test_nothing_leaves_its_bounds_whatever_the_referee_writes(seed):
    rng = Random(seed)
    state = fights.start(rng.choice(fights.LEVELS), "deadly", seed)
    state = with_people_seated(state, *list(state.world.sheets)[:2])
    for number in range(1, 13):
        state = after(state, ev.RoundOpened(number=number, of=999))
        world = state.world
        steps = [random_step(rng, world, seat) for seat in world.living for _ in range(3)]
        state = ruled(state, *steps, *([random_event(rng, world)] if number % 2 else []))
        events = resolve(state)
        check_words_and_storage(events)
        for event in events:
            for spent in (c for c in getattr(event, "changes", ()) if isinstance(c, ch.Spent)):
                held = state.world.sheets[spent.seat].resources[spent.resource]
                assert held.left - spent.by == spent.now, spent
            state = after(state, event)
            check_bounds(state.world)
        if not state.world.living:
            break
        state = after(state, ev.RoundClosed())


@pytest.mark.parametrize("level", mostly_slow(fights.LEVELS, 4))
def test_nothing_leaves_its_bounds_when_the_suggested_turns_are_taken(level):
    for state in fights.play(fights.start(level, "deadly", level)):
        check_bounds(state.world)


@pytest.mark.slow
@pytest.mark.parametrize("level", [1, 3, 5, 9])
def test_a_fair_fight_is_usually_won_at_a_real_cost(level):
    outcomes = [fights.outcome(level, "fair", seed) for seed in range(30)]
    assert mean(each.is_won for each in outcomes) >= 0.8
    assert mean(each.harm for each in outcomes) >= 0.15
    assert mean(each.spent for each in outcomes) >= 0.15
