"""The interface of a rule system. The rest of a round is the same under all of them."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Self, get_args

from bot.errors import UserError
from bot.game.campaign.fields import DIFFICULTIES, Difficulty, Knack, revised
from bot.game.campaign.figures import MAX_ITEMS, Character
from bot.game.campaign.format import Campaign, Consumable
from bot.game.dice import Draw
from bot.game.rules import coins, resources
from bot.game.rules.arena import Arena, CannotUse, OpenChoice
from bot.game.rules.combat_rules import CombatRules
from bot.game.rules.names import same_term
from bot.game.rules.rolls import Boost, Roll
from bot.game.world.calendar import HOUR
from bot.game.world.changes import Change, Health, Trained
from bot.game.world.conditions import Condition, PlainCondition, edge_from
from bot.game.world.sheets import Sheet
from bot.game.world.state import World
from bot.locales import LANGUAGES, Catalogue, catalogue
from bot.text.normalize import plain

GRADE_EDGES = {"weak": -1, "ordinary": 0, "tough": 1, "deadly": 2}


@dataclass(frozen=True)
class Rest:
    is_long: bool
    minutes: int
    ends: int
    """The story's minute at which it is over."""
    company: Sequence[Sheet] = ()
    """Everyone who rests together."""
    hit_dice: int = 0
    """The most to spend, if above 0."""


class RuleSystem(CombatRules):
    """A set of rules for sheets and checks, and through its base class for foes and attacks.

    An `edge` is how much helps a roll or, if negative, how much hinders it.
    """

    name: ClassVar[str]
    stats: ClassVar[Mapping[str, range]]
    skills: ClassVar[tuple[str, ...]] = ()
    skill_range: ClassVar[range] = range(0)
    knacks: ClassVar[Mapping[Knack, str]]
    """The check to roll for each knack, so that one story can run under any rules."""
    social: ClassVar[tuple[str, ...]]
    """The checks that speech alone can make."""
    failures_per_scene: ClassVar[float]
    """The failures that a generated story's clock allows for each scene."""
    boosts: ClassVar[tuple[Boost, ...]] = ()
    has_sanity: ClassVar[bool] = False
    has_costly_successes: ClassVar[bool] = False
    rolls_high: ClassVar[bool] = True
    """Whether a check has to reach its target, and not stay under it."""
    conditions: ClassVar[tuple[Condition, ...]] = get_args(PlainCondition)
    long_rest: ClassVar[int] = 4 * HOUR
    """The fewest minutes of sleep that count as a night's."""
    currency: ClassVar[str] = ""
    """What money is called, unless the campaign says."""
    guide: ClassVar[str] = ""
    """The file in `locales/shared` that tells the referee about these rules."""
    money_unit = 1
    """How many yen or won one of the campaign's currency is."""

    def for_campaign(self, campaign: Campaign) -> Self:
        """Return these rules with a campaign's currency, and whatever it adds to their tables."""
        if (unit := coins.unit_of(campaign.currency)) == 1:
            return self
        rules = copy(self)
        rules.money_unit = unit
        return rules

    @property
    def checks(self) -> tuple[str, ...]:
        return (*self.stats, *self.skills)

    def find_check(self, word: str) -> str | None:
        """Find a check by its name in any language, or by a knack."""
        return self._names.get(plain(word))

    @cached_property
    def _names(self) -> dict[str, str]:
        spoken = {
            plain(check_name(c, catalogue(each))): c for c in self.checks for each in LANGUAGES
        }
        return (
            {str(knack): check for knack, check in self.knacks.items()}
            | spoken
            | {c: c for c in self.checks}
        )

    def notable_skills(self, sheet: Sheet) -> list[str]:
        """List the skills that are worth showing: those that are not what anyone would have."""
        return list(sheet.skills)

    def amount_for(self, sheet: Sheet, amount: str) -> str:
        """Fill in whatever a power's dice still leave to its user's sheet."""
        return amount

    @property
    def is_detailed(self) -> bool:
        """Whether it follows a published game, with whole sheets and every die on show."""
        return bool(self.guide)

    def check_for(self, sheet: Sheet, word: str) -> str:
        """Return the check that a word means for a character, who may have skills of their own."""
        return word if word in sheet.skills else self.find_check(word) or word

    @abstractmethod
    def rating(self, sheet: Sheet, check: str) -> int:
        """Return a character's number for a check. Higher is better."""

    @abstractmethod
    def build_character(self, character: Character, best: Knack, second: Knack) -> Character:
        """Give a character legal stats and skills that favour these two knacks."""

    def first_sheet(self, character: Character) -> Sheet:
        """Build the sheet with which a character starts."""
        sheet = self._first_numbers(character)
        own = resources.counters(character.abilities, {"level": character.level})
        given = {
            resources.resource_named(sheet, name) or same_term(name, own) or name: each
            for name, each in character.resources.items()
        }
        return sheet.model_copy(
            update={
                "hit_points": max(sheet.max_hit_points - character.wounds, 0),
                "abilities": sheet.abilities or character.abilities,
                "attacks": sheet.attacks or character.attacks,
                "resources": own | sheet.resources | given,
            }
            | coins.first_purse(character, self.money_unit)
        )

    def objections(self, character: Character) -> Iterator[UserError]:
        """Say what the rules would not allow a character. The host may still let them play."""
        return iter(())

    def written_down(self, character: Character, sheet: Sheet) -> Character:
        """Put what a character has become in play into the form that a file has."""
        return revised(
            character,
            stats=sheet.stats,
            skills=sheet.skills,
            level=sheet.level,
            hit_points=sheet.max_hit_points,
            wounds=sheet.max_hit_points - sheet.hit_points,
            abilities=sheet.abilities,
            resources=sheet.resources,
            items=sheet.items[-MAX_ITEMS:],
            **coins.as_written(character, sheet, self.money_unit),
        )

    @abstractmethod
    def _first_numbers(self, character: Character) -> Sheet: ...

    @abstractmethod
    def check(
        self, sheet: Sheet, check: str, difficulty: Difficulty, edge: int, draw: Draw
    ) -> Roll: ...

    def edge(self, arena: Arena, who: str, check: str, helpers: int) -> int:
        """Return how much helpers and conditions help a check, or if negative hinder it."""
        return helpers + edge_from(arena.conditions_of(who))

    def opposing_roll(self, arena: Arena, rival: str, check: str) -> Roll | None:
        """Roll for whoever opposes a check. A stranger is as able as they are dangerous."""
        if sheet := arena.world.sheets.get(rival):
            edge = self.edge(arena, rival, check, 0)
        else:
            sheet, edge = self.first_sheet(Character()), GRADE_EDGES[arena.body(rival).grade]
        return self.check(sheet, check, "normal", edge, arena.draw(rival))

    def judged(self, arena: Arena, seat: str, roll: Roll, number: int, rival: str) -> Roll:
        """Judge a check that has been rolled, before any boost.

        `number` is the referee's own target or the rival's total, and 0 if there is neither.
        """
        if number <= 0 or not self.rolls_high:
            return roll
        grade = "success" if roll.total >= number else "failure"
        return roll.model_copy(update={"target": number, "grade": grade})

    def is_outdone(self, roll: Roll, rival: Roll) -> bool:
        """Whether a check that has passed still loses to the one that opposes it."""
        is_better = rival.passes and self.margin(rival) > self.margin(roll) + roll.luck
        return is_better and not self.rolls_high

    def test_sanity(self, arena: Arena, seat: str, loss: str) -> None:
        """Roll sanity, if the rules have it. `loss` is a success's and a failure's: `0/1d4`."""

    def after_shock(self, arena: Arena, seat: str, lost: int, draw: Draw) -> None:
        """Play what follows from a loss of sanity that a player has entered themselves."""

    def with_value(self, sheet: Sheet, field: str, to: int) -> Sheet:
        """Set one of a sheet's numbers, such as its level, and whatever goes by it."""
        return sheet.model_copy(update={field: to})

    def max_sanity(self, sheet: Sheet) -> int:
        return 99

    def consumable(self, item: str) -> Consumable | None:
        """Return what the rules themselves say that an item does."""
        return None

    def rest(self, seat: str, sheet: Sheet, rest: Rest, draw: Draw) -> Iterator[Change]:
        """Yield what a rest gives back: a quarter of the hit points or all, and resources."""
        whole = sheet.max_hit_points
        now = whole if rest.is_long else min(sheet.hit_points - (-whole // 4), whole)
        if now > sheet.hit_points:
            yield Health(seat=seat, by=now - sheet.hit_points, now=now, max_hit_points=whole)
        after = resources.LONG_REST if rest.is_long else resources.SHORT_REST
        yield from resources.regaining(seat, sheet, after)

    def train(self, seat: str, sheet: Sheet, change: str, draw: Draw) -> list[Change]:
        """Return what the referee's `sheet` operation does, which is nothing at the limit."""
        check = self.find_check(change)
        better = self.practise(sheet, check) if check else self.advance(sheet, draw)
        return [Trained(seat=seat, sheet=better)] if better else []

    def open_choices(self, sheet: Sheet, *, or_exchanges: bool = False) -> list[OpenChoice]:
        """List what is left to choose or, with `or_exchanges`, the spells to be had for another."""
        return []

    def choose(self, sheet: Sheet, wanted: str, instead_of: str = "") -> tuple[Sheet, str]:
        """Make an open choice, and return the sheet and what was taken, or raise `CannotUse`."""
        raise CannotUse("no-choices")

    def with_usual_choices(self, sheet: Sheet) -> Sheet:
        """Make the open choices for a character whom no person plays."""
        return sheet

    def armour(self, sheet: Sheet, world: World | None = None, seat: str = "") -> int:
        """Return a character's armour, with whatever is on them in the world."""
        return sheet.armour

    def sleep_off(self, world: World, who: str) -> Iterator[Change]:
        """Yield the end of the lasting effects that a night's sleep ends."""
        return iter(())

    def at_the_end(self, arena: Arena, *, has_won: bool) -> None:
        """Report what the characters take from a story that has reached its ending."""

    def between_adventures(self, sheet: Sheet, draw: Draw) -> Sheet:
        return self.advance(sheet, draw)

    @abstractmethod
    def advance(self, sheet: Sheet, draw: Draw) -> Sheet:
        """Improve a sheet by a level, or by whatever the rules have in place of one."""

    def practise(self, sheet: Sheet, check: str) -> Sheet | None:
        """Raise one skill or stat by a step, or return None if it is as high as it goes."""
        if check in self.stats:
            higher = sheet.stats[check] + 1
            is_legal, update = higher in self.stats[check], {"stats": sheet.stats | {check: higher}}
        else:
            higher = (
                sheet.skills.get(check, 0) + 1 if self.rolls_high else self.rating(sheet, check) + 5
            )
            is_legal, update = (
                higher in self.skill_range,
                {"skills": sheet.skills | {check: higher}},
            )
        return sheet.model_copy(update=update) if is_legal else None

    def apply_boost(
        self, sheet: Sheet, failed: Roll, boost: Boost, again: Callable[[], Roll]
    ) -> Roll:
        """Return what a failed roll becomes when its player has asked for one of the `boosts`."""
        return failed

    def margin(self, roll: Roll) -> int:
        """Return by how much a roll beat its target, or if negative missed it."""
        return roll.total - roll.target if self.rolls_high else roll.target - roll.total


def check_name(check: str, say: Catalogue) -> str:
    """Translate a check's name. A skill from an imported sheet keeps its own."""
    key = f"stat-{check.replace(' ', '-')}"
    return say(key) if say.has(key) else say.name(check)


def eased(difficulty: Difficulty, steps: int = 1) -> Difficulty:
    """Lower a difficulty by some steps, or raise it if they are negative."""
    return DIFFICULTIES[min(max(DIFFICULTIES.index(difficulty) - steps, 0), len(DIFFICULTIES) - 1)]
