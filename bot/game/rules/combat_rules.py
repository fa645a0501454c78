"""The half of a rule system that is about foes, attacks and powers.

What is written here is the plain way, in which everyone has one attack. A system overrides it.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from bot.game.campaign.fields import FoeGrade
from bot.game.campaign.figures import Enemy
from bot.game.campaign.powers import Power, dice_of
from bot.game.dice import Draw, total_of
from bot.game.rules import amounts, resources
from bot.game.rules.arena import Arena, Attempt, Move, Report
from bot.game.rules.names import same_term
from bot.game.rules.rolls import Roll
from bot.game.world import lookup
from bot.game.world.changes import Afflicted, Change
from bot.game.world.conditions import Condition, edge_from
from bot.game.world.foes import Foe
from bot.game.world.sheets import Sheet
from bot.game.world.state import World

CONDITION_ROUNDS = 2


@dataclass(frozen=True)
class FoeStats:
    """The default numbers for one grade of foe."""

    hit_points: int
    armour: int
    attack: int
    damage: str


@dataclass(frozen=True)
class Option:
    """Something that is worth doing now, as a step would say it."""

    use: str
    targets: tuple[str, ...] = ()
    level: int = 0
    riders: tuple[str, ...] = ()


class CombatRules(ABC):
    foe_stats: ClassVar[Mapping[FoeGrade, FoeStats]]
    improvised_attack: ClassVar[str] = ""
    """The attack that a blow with something that is no weapon counts as, if not their usual one."""
    has_ranges: ClassVar[bool] = False
    """Whether fighters are engaged, near or far."""
    has_short_rounds: ClassVar[bool] = False
    """Whether a fight's rounds take seconds, and its initiative holds from start to finish."""

    @abstractmethod
    def attack(self, sheet: Sheet, foe: Foe, edge: int, draw: Draw) -> Roll: ...

    @abstractmethod
    def foe_attack(self, foe: Foe, armour: int, edge: int, draw: Draw) -> Roll: ...

    @abstractmethod
    def initiative(self, who: Sheet | Foe, draw: Draw) -> int: ...

    def max_harm(self, level: int) -> int:
        """Return the most that one step of a ruling may harm or heal, for a party of this level."""
        return self.foe_stats["tough"].hit_points * (level + 1) // 3

    def damage(self, formula: str, hit: Roll, draw: Draw) -> int:
        return max(total_of(formula, draw), 1)

    def death_save(self, draw: Draw) -> Roll | None:
        """Roll a death save for a character who is down, or return None if the rules have none."""
        return None

    def foe(self, enemy: Enemy) -> Foe:
        """Build a foe, with the rules' numbers wherever the campaign gives none."""
        defaults = self.foe_stats[enemy.grade]
        hit_points = enemy.hit_points or defaults.hit_points
        return Foe(
            name=enemy.name,
            grade=enemy.grade,
            description=enemy.description,
            hit_points=hit_points,
            max_hit_points=hit_points,
            armour=defaults.armour if enemy.armour is None else enemy.armour,
            attack=defaults.attack if enemy.attack is None else enemy.attack,
            damage=enemy.damage or defaults.damage,
            inflicts=enemy.inflicts,
            loot=enemy.loot,
        )

    def describe(self, world: World, fighter: Foe) -> str:
        """Tell the referee, in English, what kind of fighter this is."""
        return fighter.grade

    def fair_fights(self, levels: Sequence[int]) -> str:
        """Tell the referee, in English, what foes would suit a party, if its guide does not."""
        return ""

    def powers(self, sheet: Sheet) -> list[Power]:
        """List all that a character has to use, with what is always at work."""
        return [*sheet.attacks, *sheet.abilities]

    def find_power(self, sheet: Sheet, wanted: str) -> Power | None:
        """Find what a step uses. A blank is their usual attack, if the rules name attacks.

        It raises `CannotUse` for what the rules know of, and this character has not got.
        """
        return power_among(wanted, self.powers(sheet))

    def plan(self, arena: Arena, seat: str, power: Power, attempt: Attempt) -> Move:
        """Work out a use of a power and change nothing, or raise `CannotUse`."""
        sheet, draw = arena.world.sheets[seat], arena.draw(f"{seat}/cost")
        price = resources.price(power, {"level": sheet.level}, draw)
        cost = tuple(resources.spending(seat, sheet, price))
        if not (power.damage or power.heal):
            return Move(cost, minutes=power.minutes, may_go_on_to_attack=True)
        return Move(cost, partial(self._harm_or_heal, arena, seat, power, attempt), power.minutes)

    def take_an_action(self, arena: Arena, seat: str) -> None:
        """Count a use of an item against a turn, or raise `CannotUse` if none of it is left."""

    def options(self, world: World, seat: str) -> list[tuple[Option, ...]]:
        """List a few good turns that use a character's powers, the best first."""
        return []

    def start_turn(self, arena: Arena, who: str) -> None:
        """Play whatever happens as the turn of a character, a foe or an ally starts."""

    def end_turn(self, arena: Arena, who: str) -> None:
        """Play whatever happens as it ends."""

    def end_round(self, arena: Arena) -> None:
        """Play whatever happens once everyone has had their turn. Poison does 1 harm."""
        for seat, sheet in arena.world.sheets.items():
            if not sheet.is_down and "poisoned" in arena.conditions_of(seat):
                arena.report(Report(seat, "poison", changes=tuple(arena.wounding(seat, 1))))

    def may_lose_nerve(self, foe: Foe) -> bool:
        return foe.grade != "deadly"

    def before_fleeing(self, arena: Arena, foe: Foe) -> None:
        """Play the blows that a foe takes as it turns to run."""

    def pick_target(self, arena: Arena, fighter: Foe, targets: Sequence[str]) -> str:
        return targets[(arena.draw(fighter.name)(len(targets)) - 1) % len(targets)]

    def strike(self, arena: Arena, fighter: Foe, target: str) -> None:
        """Play a foe's or an ally's attack."""
        draw = arena.draw(fighter.name)
        edge = edge_from(arena.conditions_of(fighter.name)) + arena.footing(fighter.name)
        armour = (arena.world.sheets.get(target) or arena.body(target)).armour
        roll, changes = self.foe_attack(fighter, armour, edge, draw), []
        if roll.passes:
            changes = arena.wounding(target, self.damage(fighter.damage, roll, draw))
            changes += self.inflicted(arena, fighter, target)
        test = "ally" if fighter.is_ally else "attack"
        arena.report(Report(fighter.name, test, target, roll=roll, changes=tuple(changes)))

    def inflicted(self, arena: Arena, fighter: Foe, target: str) -> list[Change]:
        """Return the condition that a foe's hit brings, if it has one."""
        if not fighter.inflicts or fighter.inflicts in arena.conditions_of(target):
            return []
        if fighter.inflicts == "stunned":
            return [arena.stun(target)]
        until = arena.round_number + CONDITION_ROUNDS
        return [Afflicted(who=target, condition=fighter.inflicts, until=until)]

    def afflicting(
        self, world: World, who: str, condition: Condition, until: int
    ) -> Iterator[Change]:
        """Yield the change that gives someone the referee's condition, up to a round."""
        yield Afflicted(who=who, condition=condition, until=until)

    def resisted(self, world: World, who: str, harm: int, kind: str) -> int:
        """Return what is left of the referee's harm, of a type such as fire, for this victim."""
        return harm

    def mortal_harm(self, seat: str, sheet: Sheet, harm: int) -> Iterator[Change]:
        """Yield what harm does to a sheet besides taking its hit points, such as killing."""
        return iter(())

    def after_harm(self, arena: Arena, who: str, harm: int) -> None:
        """Play whatever follows from harm that anyone has just taken."""

    def _harm_or_heal(self, arena: Arena, seat: str, power: Power, attempt: Attempt) -> None:
        """Roll an ability's own dice, which are held to the same cap as the referee's."""
        values, cap = {"level": arena.world.sheets[seat].level}, self.max_harm(arena.world.level)
        dice = dice_of(power.damage) or power.heal
        for name in attempt.targets[: power.targets] or ([] if power.damage else [seat]):
            rolled = amounts.thrown(amounts.filled(dice, values), arena.draw(f"{seat}/effects"))
            amount = min(max(rolled.total, 0), cap)
            changes = (rolled, *arena.wounding(name, amount if power.damage else -amount, seat))
            arena.report(Report(seat, "effect", name, power.name, changes=changes))


def power_among(wanted: str, powers: Sequence[Power]) -> Power | None:
    """Find a power by its name in any language, or by a part of it that no other has."""
    named = {each.name: each for each in reversed(powers)}
    return (
        named.get(same_term(wanted, named) or lookup.item_among(wanted, named)) if wanted else None
    )
