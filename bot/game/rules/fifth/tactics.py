"""Suggests good turns for a character, for an AI player to choose among."""

from collections.abc import Iterator, Sequence
from math import sqrt

from bot.game.campaign.powers import Power, Spell
from bot.game.rules import amounts, resources
from bot.game.rules.combat_rules import Option
from bot.game.rules.fifth import effects, foes, power_use, slots
from bot.game.rules.fifth.bodies import Body, body_of
from bot.game.rules.fifth.tables import Book, Weapon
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
        awake = [each for each in everyone if "unconscious" not in each.conditions]
        self.foes = sorted(
            awake or everyone,
            key=lambda f: (
                f.name not in world.engaged_with(seat),
                not world.engaged_with(f.name),
                f.hit_points,
            ),
        )
        self.powers = {
            each.name: each for each in power_use.powers(self.sheet, book) if self._can_use(each)
        }
        threat = sum(each.hit_points for each in awake) / max(
            sum(f.hit_points for f in self.friends), 1
        )
        self.thrift = 3 / sqrt(max(min(threat, 2), 0.25))
        """What a level of slot has to gain to be worth spending. It is less in a hard fight."""
        self.is_concentrating = any(e.by == seat and e.is_concentration for e in world.lasting)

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
                is_a_blow = (
                    isinstance(self.powers.get(bonus.use), Weapon) or bonus.use == "Flurry of Blows"
                )
                yield worth + more, (action, bonus) if is_a_blow else (bonus, action)

    def _can_use(self, power: Power) -> bool:
        if isinstance(power, Spell) and power.level and not self._is_running(power):
            return bool(
                slots.slot_for(self.sheet, power.level, may_go_higher=True)
            ) and not self.me.is_under("Rage")
        return resources.can_pay(self.sheet, resources.price(power, {}, lambda sides: sides))

    def _is_running(self, power: Power) -> bool:
        return any((e.by, e.name) == (self.me.name, power.name) for e in self.world.lasting)

    def _price(self, power: Power) -> float:
        if isinstance(power, Spell):
            return 0 if power.again and self._is_running(power) else power.level * self.thrift
        return self.thrift / 2 * bool(power.uses or power.cost)

    def _go_together(self, action: Option, bonus: Option) -> bool:
        first, second = self.powers.get(action.use), self.powers.get(bonus.use)
        if isinstance(second, Weapon) or bonus.use == "Flurry of Blows":
            return isinstance(first, Weapon) and "monk" in first.properties
        if bonus.use == "Rage":
            return isinstance(first, Weapon) and first.attack == "melee"
        is_cast = isinstance(second, Spell) and not self._is_running(second)
        return not (is_cast and isinstance(first, Spell) and first.level)

    def _healing(self, time: str) -> Iterator[tuple[float, Option]]:
        hurt = [each for each in self.friends if each.hit_points <= each.max_hit_points * 0.4]
        for power in self.powers.values():
            heals = (power.heal or power.name == "Lay on Hands") and not (
                power.does_also or power.trigger
            )
            if not heals or power.time != time or (power.minutes and self.foes):
                continue
            patients = [each for each in hurt if power.range != "self" or each.name == self.me.name]
            if patients := sorted(patients, key=lambda each: each.hit_points)[: power.targets]:
                amount = (
                    amounts.average(power.heal) * power.shots
                    or self.sheet.resources[power.name].left
                )
                worth = sum(
                    min(amount, p.max_hit_points / 2) * 0.8 + 12 * (not p.hit_points)
                    for p in patients
                )
                yield (
                    worth - self._price(power),
                    Option(power.name, tuple(p.name for p in patients)),
                )

    def _attacks(self) -> Iterator[tuple[float, Option]]:
        for power in self.powers.values() if self.foes else ():
            is_open = not (
                power.concentration and self.is_concentrating and not self._is_running(power)
            )
            time = power.again if power.again and self._is_running(power) else power.time
            if (
                time != "action"
                or power.minutes
                or not is_open
                or (self._is_running(power) and not power.again)
            ):
                continue
            if isinstance(power, Weapon):
                yield self._with_weapon(power)
            elif effects.is_hostile(power) and (found := self._on_foes(power)):
                yield found
            elif power.gives and "attack" in power.gives.adds and power.lasts == 1:
                friends = tuple(each.name for each in self.friends if each.hit_points)[
                    : power.targets
                ]
                yield (
                    2.5 * len(friends) * min(len(self.foes), 2) / 2 * sqrt(self.sheet.level)
                    - self._price(power),
                    Option(power.name, friends),
                )

    def _with_weapon(self, weapon: Weapon) -> tuple[float, Option]:
        me, foe = self.me, self.foes[0]
        is_pressed = bool(self.world.engaged_with(me.name))
        harm = foes.average_damage(weapon) * (
            1 + me.number("attacks") * ("loading" not in weapon.properties)
        )
        if (sneak := me.features.get("Sneak Attack")) and {"finesse", "ranged"} & {
            *weapon.properties
        }:
            harm += amounts.average(sneak.damage) * bool(self.world.engaged_with(foe.name))
        if weapon.attack == "melee" and self.world.zones.get(foe.name, 0) != self.world.zones.get(
            me.name, 0
        ):
            harm *= 0.5
        riders = []
        is_worth_it = foe.hit_points > harm and weapon.attack == "melee"
        if (
            is_worth_it
            and "Divine Smite" in me.features
            and slots.slot_for(self.sheet, 1, may_go_higher=True)
        ):
            riders.append("Divine Smite")
        if sum(each.hit_points for each in self.foes) > 2 * harm and "Action Surge" in self.powers:
            riders.append("Action Surge")
        if foe.hit_points > 3 * harm and is_worth_it and "Stunning Strike" in self.powers:
            riders.append("Stunning Strike")
        aim = (LANDS + ((weapon.bonus or 0) - 5) / 20) * (
            0.6 if is_pressed and weapon.attack == "ranged" else 1
        )
        return harm * aim * (1 + len(riders) / 2), Option(
            weapon.name, (foe.name,), riders=tuple(riders)
        )

    def _on_foes(self, power: Power) -> tuple[float, Option] | None:
        victims = [each for each in self.foes if not effects.is_spared(power, each, power.name)]
        if power.pool:
            victims = _covered(victims, amounts.average(power.pool))
        caught = max(power.targets * 2 // 3, 2) if power.area else power.targets
        if not (victims := victims[: min(caught, MAX_CAUGHT)]):
            return None
        odds = 1 if not (power.attack or power.save) else (1 + LANDS) / 2 if power.half else LANDS
        odds *= 0.6 if power.attack == "ranged" and self.world.engaged_with(self.me.name) else 1
        harm = foes.average_damage(power) * (2 if power.again or power.each_turn else 1)
        stops = bool({"unconscious", "paralyzed", "incapacitated", "stunned"} & {*power.condition})
        worth = sum(
            min(harm, f.hit_points * power.shots) + min(f.hit_points, 30) * 0.6 * stops * f.is_able
            for f in victims
        )
        return worth * odds - self._price(power), Option(power.name, tuple(f.name for f in victims))

    def _bonuses(self) -> Iterator[tuple[float, Option]]:
        if not self.foes:
            return
        me, foe = self.me, (self.foes[0].name,)
        is_long = sum(each.hit_points for each in self.foes) > 4 * self.sheet.level + 6
        for power in self.powers.values():
            is_running = self._is_running(power)
            if (power.again if is_running else power.time) != "bonus" and not (
                power.name == "Bardic Inspiration" and power.time == "bonus"
            ):
                continue
            if power.name == "Rage" and is_long:
                yield 5, Option(power.name)
            elif power.name == "Flurry of Blows" and is_long:
                yield 6, Option(power.name, foe)
            elif power.name == "Bardic Inspiration" and is_long:
                others = (
                    f
                    for f in self.friends
                    if f.name != me.name and f.is_able and not f.is_under(power.name)
                )
                yield from ((2, Option(power.name, (each.name,))) for each in others)
            elif (
                power.gives
                and "marked" in power.gives.adds
                and is_long
                and not self.is_concentrating
            ):
                yield 3, Option(power.name, foe)
            elif power.damage and (is_long or is_running) and (found := self._on_foes(power)):
                yield found
        if "Martial Arts" in me.features:
            yield (
                3,
                Option(
                    next(
                        n
                        for n, p in self.powers.items()
                        if "unarmed" in getattr(p, "properties", ())
                    ),
                    foe,
                ),
            )


def _covered(victims: Sequence[Body], pool: float) -> list[Body]:
    """List those whom an average roll of a pool would overcome."""
    found = []
    for each in sorted(victims, key=lambda body: body.hit_points):
        if (pool := pool - each.hit_points) >= 0:
            found.append(each)
    return found
