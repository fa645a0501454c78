"""Anyone in a `5e` story, character or creature, with all that bears on their rolls right now."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot.game.campaign.fields import revised
from bot.game.campaign.powers import SCORES, Modifiers, Power
from bot.game.campaign.rulebook import Creature
from bot.game.rules import amounts
from bot.game.rules.arena import Arena, Report
from bot.game.rules.d20 import SKILLS, modifier
from bot.game.rules.fifth import careers, foes, gear
from bot.game.rules.fifth.tables import CONDITIONS, Book
from bot.game.rules.rolls import Roll
from bot.game.world.changes import Change
from bot.game.world.conditions import DISABLING, Condition
from bot.game.world.foes import Foe
from bot.game.world.lasting import Lasting
from bot.game.world.sheets import Sheet
from bot.game.world.state import World

IMMOBILE: frozenset[Condition] = DISABLING - {"incapacitated"} | {"grappled", "restrained"}
WEARY = Modifiers(disadvantage=("check",))
SPENT = Modifiers(disadvantage=("check", "attack", "save"))
NOISY = Modifiers(disadvantage=("stealth",))
WARDED = Modifiers(advantage=("magic save",))


class Source(NamedTuple):
    name: str
    gives: Modifiers
    lasting: Lasting | None = None


@dataclass(frozen=True)
class Body:
    name: str
    hit_points: int
    max_hit_points: int
    scores: Mapping[str, int]
    types: frozenset[str]
    """Their type of creature, and a character's species."""
    features: Mapping[str, Power]
    conditions: frozenset[Condition]
    sources: tuple[Source, ...]
    plain_armour: int
    is_with_the_party: bool
    sheet: Sheet | None = None
    creature: Creature | None = None
    """A foe's kind, or the shape that a character has taken."""

    @property
    def is_able(self) -> bool:
        return self.hit_points > 0 and DISABLING.isdisjoint(self.conditions)

    @property
    def can_move(self) -> bool:
        return self.hit_points > 0 and IMMOBILE.isdisjoint(self.conditions)

    @property
    def missing(self) -> int:
        return self.max_hit_points - self.hit_points

    def modifier(self, score: str) -> int:
        """Return an ability's bare modifier, to which nothing that helps a check is added."""
        return modifier(self.scores[score])

    @property
    def armour(self) -> int:
        return max(self.plain_armour + self.number("armour"), self.number("least armour"))

    def adds(self, *tags: str) -> Iterator[tuple[Source, str]]:
        """Yield whatever adds to any of these, with the amount."""
        for source in self.sources:
            yield from ((source, n) for tag, n in source.gives.adds.items() if tag in tags)

    def number(self, tag: str) -> int:
        return sum(amounts.highest(amount) for _, amount in self.adds(tag))

    def is_under(self, name: str) -> bool:
        return any(each.name == name and each.lasting for each in self.sources)

    def is_immune(self, *words: str) -> bool:
        return any(word in each.gives.immune for each in self.sources for word in words)

    def resists(self, *words: str) -> bool:
        return any(word in each.gives.resists for each in self.sources for word in words)

    def bonus(self, check: str) -> int:
        """Return what they add to a check, a save or initiative."""
        if self.sheet:
            in_this_shape = self.sheet.model_copy(update={"stats": self.scores})
            return rating(in_this_shape, check, self.features)
        assert self.creature
        totals = self.creature.skills | {f"{k} save": n for k, n in self.creature.saves.items()}
        return totals.get(check, modifier(self.scores.get(score_of(check), 10)))


@dataclass(frozen=True)
class Fray:
    """The round in progress, and the tables by which it is played."""

    arena: Arena
    book: Book

    @property
    def world(self) -> World:
        return self.arena.world

    def body(self, name: str) -> Body:
        own = self.world.sheets.get(name) or self.arena.body(name)
        return body_of(name, own, self.world, self.book, self.arena.conditions_of(name))

    def is_there(self, name: str) -> bool:
        """Whether someone can still be struck: a foe leaves the fight at 0 hit points."""
        world = self.world
        if name in world.living or world.fighter(name):
            return True
        is_alive = name in world.people and name not in world.dead
        return is_alive and self.arena.body(name).hit_points > 0

    def is_fighting(self, name: str) -> bool:
        return bool(self.world.foes_of(name))

    def side_of(self, who: Body, *, is_own: bool) -> list[str]:
        """List those here who are standing on someone's side, or else on the other."""
        return side_of(self.world, who.name, is_the_partys=who.is_with_the_party == is_own)

    def tell(
        self,
        who: str,
        test: str,
        *changes: Change,
        about: str = "",
        using: str = "",
        roll: Roll | None = None,
    ) -> None:
        if changes or test != "plain":
            self.arena.report(Report(who, test, about, using, roll, changes))


def side_of(world: World, beside: str, *, is_the_partys: bool) -> list[str]:
    place = world.place_of(beside)
    if not is_the_partys:
        return [each.name for each in world.foes_at(place)]
    seats = (seat for seat in world.seats_at(place) if not world.sheets[seat].is_down)
    return [*seats, *(each.name for each in world.allies if each.at == place)]


def is_concentrating(world: World, name: str) -> bool:
    return any(each.by == name and each.is_concentration for each in world.lasting)


def score_of(check: str) -> str:
    return "dexterity" if check == "initiative" else SKILLS.get(check, check)


def rating(sheet: Sheet, check: str, features: Collection[str]) -> int:
    """Return a character's bonus to a check, a save or initiative."""
    score, bonus = score_of(check), careers.proficiency(sheet.level)
    rank, is_a_save = sheet.skills.get(check, 0), check.endswith(" save")
    is_slippery = "Slippery Mind" in features and score == "wisdom"
    if is_a_save and ("Diamond Soul" in features or is_slippery):
        rank = 1
    half = 0
    if not (rank or is_a_save) and "Remarkable Athlete" in features and score in SCORES[:3]:
        half = (bonus + 1) // 2
    elif not (rank or is_a_save) and "Jack of All Trades" in features:
        half = bonus // 2
    own = careers.build_of(sheet).bonuses.get(check, 0)
    return modifier(sheet.stats.get(score, 10)) + bonus * rank + half + own


def body_of(
    name: str, own: Sheet | Foe, world: World, book: Book, conditions: Iterable[Condition] = ()
) -> Body:
    lasting = world.lasting_on(name)
    states = frozenset((*conditions, *(each for effect in lasting for each in effect.conditions)))
    rows = filter(None, map(CONDITIONS.find, sorted(states)))
    weariness = (each for each in lasting if each.name == "exhausted")
    sources = (
        *(Source(each.name, each.gives, each) for each in lasting),
        *(Source(each.name, each.gives) for each in rows if each.gives),
        *(Source(each.name, SPENT if each.level > 2 else WEARY) for each in weariness),
    )
    if isinstance(own, Foe):
        return _creature(own, foes.creature_of(own, book), states, sources)
    shape = next((foes.whole(each.form, book) for each in lasting if each.form), None)
    return _character(name, own, book, shape, states, sources)


def _creature(
    foe: Foe, creature: Creature, states: frozenset[Condition], sources: tuple[Source, ...]
) -> Body:
    innate = [Source(creature.name, Modifiers(resists=creature.resists, immune=creature.immune))]
    if "Magic Resistance" in creature.traits:
        innate.append(Source("Magic Resistance", WARDED))
    return Body(
        name=foe.name,
        hit_points=foe.hit_points,
        max_hit_points=foe.max_hit_points,
        scores=dict(zip(SCORES, creature.stats, strict=True)),
        types=frozenset({creature.type}),
        features={name: revised(foes.TRAIT, name=name) for name in creature.traits},
        conditions=states,
        sources=(*sources, *innate),
        plain_armour=foe.armour,
        is_with_the_party=foe.is_ally,
        creature=creature,
    )


def _character(
    name: str,
    sheet: Sheet,
    book: Book,
    shape: Creature | None,
    states: frozenset[Condition],
    sources: tuple[Source, ...],
) -> Body:
    features, species = careers.features(sheet, book), careers.species_of(sheet)
    innate = [Source(p.name, p.gives) for p in features.values() if p.gives and p.time == "passive"]
    if (worn := gear.armour_of(sheet, book)) and worn[0].noisy and not shape:
        innate.append(Source(worn[0].name, NOISY))
    base = max((int(each.gives.adds.get("base armour", 0)) for each in sources), default=0)
    return Body(
        name=name,
        hit_points=sheet.hit_points,
        max_hit_points=sheet.max_hit_points,
        scores=sheet.stats | (dict(zip(SCORES, shape.stats[:3], strict=False)) if shape else {}),
        types=frozenset({shape.type if shape else "humanoid", species.name if species else ""}),
        features=features,
        conditions=states | {"unconscious"} if sheet.is_down else states,
        sources=(*sources, *innate),
        plain_armour=(shape and shape.armour) or gear.armour_class(sheet, book, features, base),
        is_with_the_party=True,
        sheet=sheet,
        creature=shape,
    )
