"""An investigator in the town, and rounds played with chosen percentile rolls."""

from bot.game.engine.resolution import resolve
from bot.game.rules import SYSTEMS
from bot.game.session import events as ev
from bot.locales import catalogue
from bot.presentation.rolls import result_parts
from tests.support.stories import after
from tests.support.town import ANN, TOWN, Round, ruled, town, with_people_seated

SIXTH, SEVENTH = EDITIONS = ("cthulhu6", "cthulhu7")
STATS = {"str": 10, "con": 11, "siz": 12, "dex": 13, "app": 9, "int": 15, "pow": 14, "edu": 16}
"""As the 6th edition has them. They give 70 sanity, and no damage bonus."""


def investigator(rules, **fields):
    stats = {name: n * 5 // SYSTEMS[rules].scale for name, n in STATS.items()}
    return {"name": ANN, "stats": stats | fields.pop("stats", {})} | fields


def table(rules, foes=(), challenges=(), campaign=None, **fields):
    """Seat Ann, who has these fields, and Bo on the quay."""
    quay, *others = TOWN["scenes"]
    cast = [investigator(rules, **fields), investigator(rules, name="Bo")]
    scenes = [quay | {"foes": foes, "challenges": challenges}, *others]
    return town(rules=rules, cast=cast, scenes=scenes, **(campaign or {}))


class Played(Round):
    """`rolls` gives the dice under each key, such as `Ann Lee/dodge`, in the order of use.

    A 7th-edition d100 is two dice, tens first. Where none is given, a d100 fails, a d10 shows 8
    and any other die 1.
    """

    def __init__(self, state, *steps, rolls=None, boost=None):
        def dice(_seed, _round, who):
            left = list((rolls or {}).get(who, ()))
            return lambda sides: left.pop(0) if left else {100: 90, 10: 8}.get(sides, 1)

        state = ruled(with_people_seated(state, ANN) if boost else state, *steps, boost=boost)
        self.events = resolve(state, dice)
        opened = ev.RoundOpened(number=state.round.number + 1, of=state.rounds)
        self.state = after(state, *self.events, ev.RoundClosed(), opened)
        self.world = self.state.world
        self.resolved = [each for each in self.of(ev.Resolved) if each.seat]

    def then(self, *steps, **options):
        return Played(self.state, *steps, **options)

    def tested(self, test):
        return [each for each in self.of(ev.AutomaticRoll) if each.test == test]

    def lasting(self):
        return [each.name for each in self.world.lasting_on(ANN)]

    def words(self, language="en"):
        results = self.of(ev.Resolved | ev.AutomaticRoll)
        return "\n".join(" ".join(result_parts(each, catalogue(language))) for each in results)


def d100(rules, roll):
    return [roll] if rules == SIXTH else [roll // 10 % 10 or 10, roll % 10 or 10]
