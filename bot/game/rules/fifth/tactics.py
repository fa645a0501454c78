"""Suggests good turns for a character, for an AI player to choose among."""

from collections.abc import Iterator, Sequence
from math import sqrt

from bot.game.campaign.powers import Power, Spell
from bot.game.rules import amounts, resources
from bot.game.rules.combat_rules import Option
from bot.game.rules.fifth import casting, effects, foes, gear, repertoire, slots, weapon_use
from bot.game.rules.fifth.bodies import Body, body_of, is_concentrating
from bot.game.rules.fifth.tables import Book, Weapon
from bot.game.world.conditions import DISABLING
from bot.game.world.state import World

MAX_OPTIONS = 5
MAX_CAUGHT = 4
"""An area's own figure is its best case. In the press of a fight it catches fewer."""
LANDS = 0.6
"""How often an attack hits, or a save is failed, near enough."""
Turn = tuple[Option, ...]


def options(world: World, seat: str, book: Book) -> list[Turn]:
    """List a few turns, the best first. Outside a fight, only healing is suggested."""
    scene = _Scene(world, seat, book)
    if not scene.me.is_able:
        return []
    ranked = sorted(scene.turns(), key=lambda each: -each[0])
    return list(dict.fromkeys(turn for _, turn in ranked))[:MAX_OPTIONS]


class _Scene:
    """What one character faces. A turn's worth is in hit points, dealt or saved."""

    def __init__(self, world: World, seat: str, book: Book) -> None:
        self.world, self.sheet = world, world.sheets[seat]
        self.me = body_of(seat, self.sheet, world, book)
        here = world.seats_at(world.place_of(seat))
        self.friends = [body_of(name, world.sheets[name], world, book) for name in here]
        everyone = [body_of(each.name, each, world, book) for each in world.foes_of(seat)]
        active = [each for each in everyone if not world.is_subdued(each.name)]
        self.within_reach = world.engaged_with(seat)
        self.foes = sorted(active or everyone, key=self._rank)
        usable = filter(self._can_use, repertoire.powers(self.sheet, book))
        self.powers = {each.name: each for each in usable}
        ours = sum(each.hit_points for each in self.friends)
        threat = sum(each.hit_points for each in active) / max(ours, 1)
        self.thrift = 3 / sqrt(max(min(threat, 2), 0.25))
        """What a level of slot has to gain to be worth spending. It is less in a hard fight."""
        self.is_concentrating = is_concentrating(world, seat)

    def turns(self) -> Iterator[tuple[float, Turn]]:
        actions = [*self._healing("action"), *self._attacks()]
        bonuses = [*self._healing("bonus"), *self._bonuses()]
        if not self.foes:
            yield from ((worth, (option,)) for worth, option in (*actions, *bonuses))
            return
        for worth, action in actions:
            fitting = [each for each in bonuses if self._go_together(action, each[1])]
            more, bonus = max(fitting, key=lambda each: each[0], default=(0.0, None))
            if bonus is None or more <= 0:
                yield worth, (action,)
            else:
                yield worth + more, (action, bonus) if self._is_a_blow(bonus) else (bonus, action)

    def _rank(self, foe: Body) -> tuple[bool, bool, int]:
        """Put first the foes within reach, then those whom a friend holds, and then the weakest."""
        is_free = not self.world.engaged_with(foe.name)
        return foe.name not in self.within_reach, is_free, foe.hit_points

    def _is_a_blow(self, option: Option) -> bool:
        return isinstance(self.powers.get(option.use), Weapon) or option.use == "Flurry of Blows"

    def _time(self, power: Power) -> str | None:
        """Say in what time a power can be used now, if there is any point in using it."""
        if not self._is_running(power):
            is_barred = power.minutes or (power.concentration and self.is_concentrating)
            return None if is_barred else power.time
        is_placed = any(each.is_under(power.name) for each in self.foes)
        return None if is_placed and (power.each_turn or effects.is_a_mark(power)) else power.again

    def _can_use(self, power: Power) -> bool:
        if not isinstance(power, Spell):
            return resources.can_pay(self.sheet, resources.price(power, {}, lambda sides: sides))
        if self._is_running(power):
            return True
        has_a_slot = not power.level or slots.slot_for(self.sheet, power.level, may_go_higher=True)
        return bool(has_a_slot) and not casting.hindrance_of(self.me)

    def _is_running(self, power: Power) -> bool:
        return any((e.by, e.name) == (self.me.name, power.name) for e in self.world.lasting)

    def _price(self, power: Power) -> float:
        if isinstance(power, Spell):
            return 0 if power.again and self._is_running(power) else power.level * self.thrift
        return self.thrift / 2 * bool(power.uses or power.cost)

    def _go_together(self, action: Option, bonus: Option) -> bool:
        first, second = self.powers.get(action.use), self.powers.get(bonus.use)
        if self._is_a_blow(bonus):
            return isinstance(first, Weapon) and "monk" in first.properties
        if bonus.use == "Rage":
            return isinstance(first, Weapon) and first.attack == "melee"
        is_cast = isinstance(second, Spell) and not self._is_running(second)
        return not (is_cast and isinstance(first, Spell) and first.level)

    def _healing(self, time: str) -> Iterator[tuple[float, Option]]:
        hurt = [each for each in self.friends if each.hit_points <= each.max_hit_points * 0.4]
        for power in self.powers.values():
            heals = (power.heal or power.name == "Lay on Hands") and not power.does_also
            if not heals or power.time != time or (power.minutes and self.foes):
                continue
            patients = [each for each in hurt if power.range != "self" or each.name == self.me.name]
            if patients := sorted(patients, key=lambda each: each.hit_points)[: power.targets]:
                worth = sum(self._relief(power, each) for each in patients)
                yield worth - self._price(power), _on(power, patients)

    def _relief(self, power: Power, patient: Body) -> float:
        pool = self.sheet.resources[power.name].left if power.name == "Lay on Hands" else 0
        amount = min(pool or amounts.average(power.heal) * power.shots, patient.max_hit_points / 2)
        return amount * 0.8 + (0 if patient.hit_points else 12)

    def _attacks(self) -> Iterator[tuple[float, Option]]:
        for power in self.powers.values() if self.foes else ():
            if self._time(power) != "action":
                continue
            if isinstance(power, Weapon):
                yield self._with_weapon(power)
            elif effects.is_hostile(power):
                yield from self._on_foes(power)
            elif power.gives and "attack" in power.gives.adds and power.lasts == 1:
                friends = [each for each in self.friends if each.hit_points][: power.targets]
                worth = 1.25 * len(friends) * min(len(self.foes), 2) * sqrt(self.sheet.level)
                yield worth - self._price(power), _on(power, friends)

    def _with_weapon(self, weapon: Weapon) -> tuple[float, Option]:
        me, foe, zones = self.me, self.foes[0], self.world.zones
        may_sneak = bool(self.world.engaged_with(foe.name))
        harm = weapon_use.damage_in_a_turn(me, weapon, may_sneak=may_sneak)
        if weapon.attack == "melee" and zones.get(foe.name, 0) != zones.get(me.name, 0):
            harm *= 0.5
        will_last = foe.hit_points > harm and weapon.attack == "melee"
        is_worth_it = {
            "Divine Smite": will_last and slots.slot_for(self.sheet, 1, may_go_higher=True),
            "Action Surge": sum(each.hit_points for each in self.foes) > 2 * harm,
            "Stunning Strike": will_last and foe.hit_points > 3 * harm,
        }
        riders = tuple(name for name, fits in is_worth_it.items() if fits and name in self.powers)
        aim = (LANDS + ((weapon.bonus or 0) - 5) / 20) * self._steadiness(weapon)
        return harm * aim * (1 + len(riders) / 2), Option(weapon.name, (foe.name,), riders=riders)

    def _steadiness(self, power: Power) -> float:
        return 0.6 if power.attack == "ranged" and self.within_reach else 1

    def _on_foes(self, power: Power) -> Iterator[tuple[float, Option]]:
        victims = [each for each in self.foes if not effects.is_spared(power, each, power.name)]
        if power.pool:
            victims = _covered(victims, amounts.average(power.pool))
        caught = max(power.targets * 2 // 3, 2) if power.area else power.targets
        if not (victims := victims[: min(caught, MAX_CAUGHT)]):
            return
        odds = 1 if not (power.attack or power.save) else (1 + LANDS) / 2 if power.half else LANDS
        harm = foes.average_damage(power) * (2 if power.again or power.each_turn else 1)
        worth = sum(min(harm, each.hit_points * power.shots) for each in victims)
        if not DISABLING.isdisjoint(power.condition):
            worth += sum(min(each.hit_points, 30) * 0.6 for each in victims if each.is_able)
        yield worth * odds * self._steadiness(power) - self._price(power), _on(power, victims)

    def _bonuses(self) -> Iterator[tuple[float, Option]]:
        if not self.foes:
            return
        is_long = sum(each.hit_points for each in self.foes) > 4 * self.sheet.level + 6
        for power in self.powers.values():
            if power.name == "Bardic Inspiration" and is_long:
                others = (f for f in self.friends if f.name != self.me.name and f.is_able)
                yield from ((2, _on(power, [f])) for f in others if not f.is_under(power.name))
            elif gear.is_unarmed(power.name) and "Martial Arts" in self.me.features:
                yield 3, _on(power, self.foes[:1])
            elif self._time(power) == "bonus" and (is_long or self._is_running(power)):
                yield from self._as_a_bonus(power)

    def _as_a_bonus(self, power: Power) -> Iterator[tuple[float, Option]]:
        if power.name == "Rage":
            yield 5, Option(power.name)
        elif power.name == "Flurry of Blows":
            yield 6, _on(power, self.foes[:1])
        elif effects.is_a_mark(power):
            yield 3, _on(power, self.foes[:1])
        elif power.damage:
            yield from self._on_foes(power)


def _on(power: Power, targets: Sequence[Body]) -> Option:
    return Option(power.name, tuple(each.name for each in targets))


def _covered(victims: Sequence[Body], pool: float) -> list[Body]:
    """List those whom an average roll of a pool would overcome."""
    found = []
    for each in sorted(victims, key=lambda body: body.hit_points):
        if (pool := pool - each.hit_points) >= 0:
            found.append(each)
    return found
