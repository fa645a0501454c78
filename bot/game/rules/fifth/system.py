"""The `5e` rules behind the interface of every rule system. Its other modules do the work."""

from collections.abc import Iterator, Sequence
from copy import copy
from fractions import Fraction
from typing import Literal, Self, get_args

from bot.errors import UserError
from bot.game.campaign.fields import Knack
from bot.game.campaign.figures import Character, Enemy
from bot.game.campaign.format import Campaign, Consumable
from bot.game.campaign.powers import SCORES, Power
from bot.game.dice import Draw
from bot.game.rules.arena import Arena, Attempt, CannotUse, Move, OpenChoice
from bot.game.rules.base import Rest
from bot.game.rules.combat_rules import Option
from bot.game.rules.d20 import D20
from bot.game.rules.fifth import (
    bodies,
    building,
    careers,
    challenge,
    common_actions,
    d20_rolls,
    damage,
    effects,
    foe_turns,
    foes,
    levelling,
    objections,
    power_use,
    ranges,
    repertoire,
    resting,
    tactics,
    turn_budget,
    turns,
)
from bot.game.rules.fifth.bodies import Fray
from bot.game.rules.fifth.tables import ITEMS, Book
from bot.game.rules.rolls import Roll
from bot.game.world.calendar import HOUR
from bot.game.world.changes import Afflicted, Began, Change, Remarked, Trained
from bot.game.world.conditions import Condition
from bot.game.world.foes import Foe
from bot.game.world.lasting import Lasting
from bot.game.world.sheets import Sheet
from bot.game.world.state import World
from bot.text.normalize import plain

OPPOSED_BY = {
    "stealth": ("perception",),
    "sleight of hand": ("perception",),
    "perception": ("stealth",),
    "deception": ("insight",),
    "insight": ("deception",),
    "persuasion": ("insight",),
    "intimidation": ("wisdom",),
    "athletics": ("athletics", "acrobatics"),
    "acrobatics": ("athletics", "acrobatics"),
}
FEARLESS = {"undead", "construct", "ooze", "plant", "swarm", "elemental"}
_AN_ITEM = Power(name="item")


class FifthEdition(D20):
    name, guide, currency = "5e", "ruling-5e", "gp"
    conditions = get_args(Condition)
    long_rest = 8 * HOUR
    has_short_rounds = True
    has_ranges = True
    book = Book()

    def for_campaign(self, campaign: Campaign) -> Self:
        own = (campaign.spells, campaign.creatures, campaign.classes, campaign.features)
        if not any(own):
            return self
        rules = copy(self)
        rules.book = Book(*own)
        return rules

    # The sheet

    def build_character(self, character: Character, best: Knack, second: Knack) -> Character:
        return building.completed(character, best, second, self.book)

    def _first_numbers(self, character: Character) -> Sheet:
        return building.first_numbers(character, self.book)

    def objections(self, character: Character) -> Iterator[UserError]:
        return objections.objections(character, self.book, self.max_harm(character.level))

    def written_down(self, character: Character, sheet: Sheet) -> Character:
        return building.written_down(super().written_down(character, sheet), sheet, self.book)

    def find_check(self, word: str) -> str | None:
        scores = {each[:3]: each for each in SCORES}
        return super().find_check(word) or scores.get(plain(word))

    def rating(self, sheet: Sheet, check: str) -> int:
        return bodies.rating(sheet, check, careers.features(sheet, self.book))

    def armour(self, sheet: Sheet, world: World | None = None, seat: str = "") -> int:
        return bodies.body_of(seat, sheet, world or World(), self.book).armour

    def advance(self, sheet: Sheet, draw: Draw) -> Sheet:
        return levelling.advance(sheet, self.book)

    def train(self, seat: str, sheet: Sheet, change: str, draw: Draw) -> list[Change]:
        """Raise a skill, or a level. `change` may name the class to take it in."""
        if self.find_check(change):
            return super().train(seat, sheet, change, draw)
        if not levelling.means_a_level(change, self.book):
            raise CannotUse("not-a-choice", change)
        better = levelling.advance(sheet, self.book, change)
        if better.level == sheet.level:
            return []
        new = levelling.news(sheet, better, self.book)
        return [
            Trained(seat=seat, sheet=better),
            Remarked(
                key="level",
                who=seat,
                amount=better.level,
                against=better.max_hit_points,
            ),
            *(Remarked(key="feature", who=seat, about=name) for name in new),
        ]

    def with_value(self, sheet: Sheet, field: str, to: int) -> Sheet:
        return levelling.with_value(sheet, self.book, field, to)

    def open_choices(self, sheet: Sheet, *, or_exchanges: bool = False) -> list[OpenChoice]:
        if or_exchanges:
            return [OpenChoice("spell", 1, levelling.learnable(sheet, self.book, "spell"))]
        return list(levelling.open_choices(sheet, self.book))

    def choose(self, sheet: Sheet, wanted: str, instead_of: str = "") -> tuple[Sheet, str]:
        return levelling.choose(sheet, self.book, wanted, instead_of, self.find_check)

    def with_usual_choices(self, sheet: Sheet) -> Sheet:
        return levelling.with_usual_choices(sheet, self.book)

    def rest(self, seat: str, sheet: Sheet, rest: Rest, draw: Draw) -> Iterator[Change]:
        return resting.rest(seat, sheet, rest, self.book, draw)

    def sleep_off(self, world: World, who: str) -> Iterator[Change]:
        if any(each.name == "exhausted" for each in world.lasting_on(who)):
            yield turns.wearied(world, who, -1)

    def consumable(self, item: str) -> Consumable | None:
        return ITEMS.find(item) or ITEMS.find_in(item)

    # Checks

    def edge(self, arena: Arena, who: str, check: str, helpers: int) -> int:
        odds = d20_rolls.odds_of(self._fray(arena).body(who), d20_rolls.tags_of(check))
        return (odds + d20_rolls.given(helpers)).edge

    def opposing_roll(self, arena: Arena, rival: str, check: str) -> Roll | None:
        body = self._fray(arena).body(rival)
        theirs = max(OPPOSED_BY.get(check, (check,)), key=body.bonus)
        return d20_rolls.check(self._fray(arena), body, theirs, 0)

    def judged(self, arena: Arena, seat: str, roll: Roll, number: int, rival: str) -> Roll:
        """Add what the character has to a check. A tie with a rival leaves things as they were."""
        fray, tags = self._fray(arena), d20_rolls.tags_of(roll.stat)
        body, target = fray.body(seat), number + 1 if rival else max(number, 0) or roll.target
        why = d20_rolls.odds_of(body, tags).why
        return d20_rolls.finished(
            fray, body, roll.model_copy(update={"target": target, "why": why}), tags
        )

    def initiative(self, who: Sheet | Foe, draw: Draw) -> int:
        return d20_rolls.initiative(bodies.body_of("", who, World(), self.book), draw)

    # Powers and fights

    def powers(self, sheet: Sheet) -> list[Power]:
        return list(repertoire.powers(sheet, self.book))

    def find_power(self, sheet: Sheet, wanted: str) -> Power | None:
        return repertoire.find(sheet, self.book, wanted)

    def plan(self, arena: Arena, seat: str, power: Power, attempt: Attempt) -> Move:
        return power_use.plan(self._fray(arena), seat, power, attempt)

    def take_an_action(self, arena: Arena, seat: str) -> None:
        turn_budget.require(self._fray(arena), seat, _AN_ITEM)
        turn_budget.spend(self._fray(arena), seat, _AN_ITEM)

    def options(self, world: World, seat: str) -> list[tuple[Option, ...]]:
        return tactics.options(world, seat, self.book)

    def foe(self, enemy: Enemy) -> Foe:
        return foes.foe(enemy, self.book)

    def describe(self, world: World, fighter: Foe) -> str:
        creature = foes.creature_of(fighter, self.book)
        engaged = ", ".join(world.engaged_with(fighter.name))
        apart = "far" if world.zones.get(fighter.name) else "near"
        where = f"engaged with {engaged}" if engaged else apart
        lasting = world.lasting_on(fighter.name)
        states = (state for each in lasting for state in each.conditions or [each.name])
        rating = () if creature.name.startswith("CR ") else (f"CR {creature.challenge:g}",)
        return ", ".join([creature.name, *rating, *creature.traits, *states, where])

    def fair_fights(self, levels: Sequence[int]) -> str:
        def foes_for(wanted: Literal["easy", "fair", "deadly"]) -> str:
            ratings = {n: challenge.rating_for(levels, n, wanted) for n in (1, 2, 4, 6)}
            fits = (
                n for n, cr in ratings.items() if challenge.difficulty([cr] * n, levels) == wanted
            )
            return f"{wanted}: " + " or ".join(f"{n} of CR {Fraction(ratings[n])}" for n in fits)

        return "; ".join([foes_for("easy"), foes_for("fair"), foes_for("deadly")])

    def start_turn(self, arena: Arena, who: str) -> None:
        turns.start(self._fray(arena), who)

    def end_turn(self, arena: Arena, who: str) -> None:
        turns.end(self._fray(arena), who)

    def end_round(self, arena: Arena) -> None:
        turns.after_the_round(self._fray(arena))

    def death_save(self, draw: Draw) -> Roll | None:
        """Roll none at the end of the round, since each is rolled on its character's turn."""
        return None

    def may_lose_nerve(self, foe: Foe) -> bool:
        return super().may_lose_nerve(foe) and foes.creature_of(foe, self.book).type not in FEARLESS

    def before_fleeing(self, arena: Arena, foe: Foe) -> None:
        if "Nimble Escape" not in foes.creature_of(foe, self.book).traits:
            ranges.provoke(self._fray(arena), foe.name)

    def pick_target(self, arena: Arena, fighter: Foe, targets: Sequence[str]) -> str:
        return foe_turns.pick_target(self._fray(arena), fighter.name, targets)

    def strike(self, arena: Arena, fighter: Foe, target: str) -> None:
        fray = self._fray(arena)
        if foe_turns.take_turn(fray, fighter.name, target) and fray.is_there(target):
            fray.tell(target, "plain", *self.inflicted(arena, fighter, target))

    def afflicting(
        self, world: World, who: str, condition: Condition, until: int
    ) -> Iterator[Change]:
        """Give a condition. Some have an end of their own, which is no number of rounds."""
        body = self._body(world, who)
        if body and body.is_immune(condition):
            yield effects.unaffected(who)
        elif condition == "exhausted":
            yield turns.wearied(world, who)
        elif condition == "hidden":
            yield Began(effect=common_actions.hidden(who).model_copy(update={"last_round": until}))
        elif condition in turns.ONLY_IN_A_FIGHT:
            yield Began(effect=Lasting(who=who, name=condition, conditions=(condition,)))
        else:
            yield Afflicted(who=who, condition=condition, until=until)

    def resisted(self, world: World, who: str, harm: int, kind: str) -> int:
        body = self._body(world, who)
        return damage.resisted(body, harm, kind) if body else harm

    def mortal_harm(self, seat: str, sheet: Sheet, harm: int) -> Iterator[Change]:
        return damage.mortal_harm(seat, sheet, harm)

    def after_harm(self, arena: Arena, who: str, harm: int) -> None:
        damage.after_harm(self._fray(arena), who, harm)

    def _fray(self, arena: Arena) -> Fray:
        return Fray(arena, self.book)

    def _body(self, world: World, who: str) -> bodies.Body | None:
        own = world.sheets.get(who) or world.fighter(who)
        return bodies.body_of(who, own, world, self.book) if own else None
