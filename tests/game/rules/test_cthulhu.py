from random import Random

import pytest

from bot.game.engine import arrivals
from bot.game.engine.resolution import resolve
from bot.game.session import events as ev
from bot.locales import LANGUAGES, catalogue
from bot.presentation.rolls import result_parts
from tests.support.combat import LOCK, clues, den, first_roll, played
from tests.support.investigators import EDITIONS, SEVENTH, SIXTH, Played, d100, table
from tests.support.stories import after
from tests.support.town import ANN, op, ruled, step, with_people_seated


def test_the_seventh_edition_buys_a_miss_with_luck_or_pushes_it():
    state = den("cthulhu7", ())
    lucky, _ = played(state, {"Ann": [3, 5]}, "luck", Ann=LOCK)
    assert (lucky.world.sheets["Ann"].luck, clues(lucky)) == (50 - (35 - 25), ("Open.",))
    pushed, events = played(state, {"Ann": [3, 5, 8, 1]}, "push", Ann=LOCK)
    assert (first_roll(events).instead_of, pushed.world.sheets["Ann"].hit_points) == (35, 11 - 3)


def test_luck_cannot_buy_a_luck_roll():
    assert Played(
        table(SEVENTH), step(check="luck"), rolls={ANN: [5, 5]}, boost="luck"
    ).results == ["failure"]


@pytest.mark.parametrize(
    ("skill", "own", "theirs", "wins"),
    [
        (60, 60, 40, True),
        (60, 31, 20, False),
        (60, 30, 20, True),
        (30, 30, 40, False),
        (30, 15, 40, True),
        (30, 30, 41, True),
        (30, 31, 41, False),
    ],
)
def test_the_better_level_wins_an_opposed_roll_and_a_tie_goes_to_the_higher_skill(
    skill, own, theirs, wins
):
    sneak = step(check={"skill": "stealth", "against": "Holt"})
    rolls = {ANN: d100(SEVENTH, own), "Holt": d100(SEVENTH, theirs)}
    tried = Played(table(SEVENTH, skills={"stealth": skill}), sneak, rolls=rolls)
    (watch,) = tried.tested("opposed")
    assert (watch.roll.stat, watch.roll.target) == ("spot hidden", 40)
    assert tried.results == ["success" if wins else "failure"]


def test_luck_pays_for_the_level_that_beats_a_rival():
    sneak = step(check={"skill": "stealth", "against": "Bo"})
    rolls = {ANN: [4, 4], "Bo": [1, 2]}
    tried = Played(table(SEVENTH, skills={"stealth": 60}), sneak, rolls=rolls, boost="luck")
    assert (tried.results, tried.sheet().luck) == (["success"], 50 - (44 - 30))


@pytest.mark.parametrize(
    ("rules", "check", "target"),
    [
        (SIXTH, {"skill": "STR", "number": 13}, 35),
        (SIXTH, {"skill": "STR", "number": 20}, 0),
        (SIXTH, {"skill": "pow", "number": 4}, 100),
        (SIXTH, {"skill": "pow", "against": "Holt"}, 65),
        (SIXTH, {"skill": "dex", "against": "Bo"}, 50),
        (SEVENTH, {"skill": "pow", "number": 50}, 35),
        (SEVENTH, {"skill": "pow", "number": 90}, 14),
    ],
)
def test_a_passive_value_sets_the_chance(rules, check, target):
    for roll in {max(target, 1), min(target + 1, 100)}:
        tried = Played(table(rules), step(check=check), rolls={ANN: d100(rules, roll)})
        made = tried.resolved[0].roll
        assert (made.target, made.passes, tried.tested("opposed")) == (target, roll <= target, [])


def any_step(rng, seat, foes):
    target = [rng.choice([*foes, "Holt"])]
    return rng.choice(
        [
            *(step(who=seat, use=use, targets=target) for use in ("", "kick", "grapple", "wither")),
            step(who=seat, check={"skill": rng.choice(["pow", "hide"]), "against": "Nan"}),
            step(op("sanity", dice=rng.choice(["1/1d10", "0/1d3", "+1d10"])), who=seat),
            step(op("sheet", change=rng.choice(["mythos +9", "level", "treated"])), who=seat),
            step(
                op("fight", foes=[{"name": f"Ghoul {rng.randrange(99)}", "kind": "tough"}]),
                who=seat,
            ),
            step(op("rest", length="long"), who=seat),
        ]
    )


@pytest.mark.parametrize("rules", EDITIONS)
def test_nothing_leaves_its_bounds_in_a_long_run_of_horrors(rules):
    spell = {"name": "wither", "damage": "2d4", "cost": {"MP": "1d6", "SAN": "1d4", "HP": "1"}}
    seen = set()
    for seed in range(8):
        rng, state = (
            Random(seed),
            with_people_seated(table(rules, items=["revolver"], abilities=[spell]), ANN, "Bo"),
        )
        for number in range(2, 30):
            foes = [foe.name for foe in state.world.foes]
            steps = [any_step(rng, seat, foes) for seat in state.world.living]
            state = ruled(state, *steps, boost=rng.choice([None, "luck", "push"]))
            events = resolve(state, lambda *_, rng=rng: lambda sides: rng.randint(1, sides))
            state = after(state, *events, ev.RoundClosed(), ev.RoundOpened(number=number, of=999))
            state = after(state, *arrivals.setbacks(state))
            for event in (each for each in events if isinstance(each, ev.AutomaticRoll)):
                assert all(any(result_parts(event, catalogue(each))) for each in LANGUAGES)
                seen.add(event.test)
            for seat, sheet in state.world.sheets.items():
                assert 0 <= sheet.hit_points <= sheet.max_hit_points
                assert 0 <= sheet.sanity <= state.system.max_sanity(sheet)
                assert 0 <= sheet.luck <= 99
                assert all(0 <= each.left <= each.max for each in sheet.resources.values())
                assert seat in state.world.living or sheet.is_down
    assert seen >= {"strike", "blow", "dodge", "major-wound", "sanity", "bout", "effect"}
