from bot.game.session import events as ev
from tests.support.fifth import bo, hero, table, use
from tests.support.town import op, step

ANN = hero("fighter", 3, items=["longsword"])
BRAWL = op("fight", foes=[{"name": "Thug", "kind": "thug", "count": 1}])
SLOW = {"Ann/initiative": 1, "Bo/initiative": 2, "Thug/initiative": 20}


def strikers(played):
    return [e.who for e in played.of(ev.AutomaticRoll) if e.test in ("strike", "blow")]


def test_a_quicker_foe_strikes_before_the_one_who_starts_the_fight():
    played = table(ANN).then(use("longsword", "Thug", success=[BRAWL]), faces=SLOW)
    assert strikers(played) == ["Thug", "Thug", "Ann"]
    assert played.world.initiative == ("Thug", "Ann")
    assert not played.then(use("longsword", "Thug")).of(ev.Ordered)


def test_foes_who_are_caught_unawares_lose_their_turn():
    ambush = use("longsword", "Thug", success=[BRAWL], check={"skill": "stealth", "edge": "eased"})
    played = table(ANN).then(ambush, faces=SLOW)
    assert strikers(played) == ["Ann"] and played.attacks()[0].bonus > 0
    assert "Thug is caught by surprise." in played.text


def test_a_helper_gives_advantage_to_the_blow_that_starts_the_fight():
    blow = use("longsword", "Thug", success=[BRAWL])
    played = table(ANN, bo("fighter")).then(blow, step(who="Bo", helps="Ann"), faces=SLOW)
    assert played.attacks()[0].bonus > 0


def test_the_steps_after_the_first_blow_are_part_of_the_same_turn():
    played = table(hero("monk", 3)).then(
        step(BRAWL), use("unarmed strike", "Thug"), use("Flurry of Blows", "Thug"), faces=SLOW
    )
    assert strikers(played)[2:] == ["Ann"] * 3 and played.left("Ki") == 2


def test_an_ai_joins_in_at_once_and_a_person_decides_for_themselves():
    start, first = table(ANN, bo(items=["mace"]), people=False), use("", "Thug", success=[BRAWL])
    assert "Bo" in strikers(start.seated("Ann").then(first))
    assert "Bo" not in strikers(start.seated("Ann", "Bo").then(first))


def test_a_blow_at_a_foe_whom_another_brings_in_is_not_lost():
    played = table(ANN, bo(items=["mace"])).then(
        use("mace", "Thug", who="Bo"), use("longsword", "Thug", success=[BRAWL])
    )
    assert strikers(played)[:2] == ["Ann", "Bo"]


def test_a_blessing_outlasts_the_walk_to_the_fight():
    walk = step(op("move", who=["Ann"], to="The Wharf", description="Wet.", minutes=10))
    played = table(hero("paladin", 3, items=["longsword"])).then(
        walk, use("Sacred Weapon"), use("longsword", "Thug", success=[BRAWL])
    )
    assert "Sacred Weapon" in played.then(use("longsword", "Thug")).on()
