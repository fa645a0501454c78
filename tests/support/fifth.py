"""Characters under the `5e` rules, and rounds played from rulings on fixed dice."""

from functools import cache

from pydantic import TypeAdapter

from bot.game.campaign.figures import Character
from bot.game.campaign.format import Campaign
from bot.game.rules import SYSTEMS
from bot.game.session import events as ev
from bot.game.world import changes as ch
from bot.locales import LANGUAGES, catalogue
from bot.presentation.events import lines
from tests.support.stories import after, in_round
from tests.support.town import Round, ruled, step, with_people_seated

RULES = SYSTEMS["5e"]
SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
ALL_16 = dict.fromkeys(SCORES, 16)
FACES = {"Ann/initiative": 20, "Bo/initiative": 15, "Ann": 15, "Bo": 15}
"""Ann goes first and Bo second, and their d20s show 15. Every other die shows 3."""
_EVENT = TypeAdapter(ev.Event)


def hero(kind, level=1, name="Ann", **fields):
    """A character with 16 in every score, who has nothing but their class and what is given."""
    given = {"name": name, "class": kind, "level": level, "stats": ALL_16}
    return Character.model_validate(given | fields)


def bo(kind="fighter", level=1, **fields):
    return hero(kind, level, "Bo", **fields)


@cache
def built(kind, level, name="Ann"):
    """A character whom the rules have made up whole."""
    blank = Character.model_validate({"name": name, "class": kind, "level": level})
    return RULES.build_character(blank, "might", "wits")


def ogre(**fields):
    """A foe with armour class 11 who takes a long time to fall."""
    return {"name": "Ogre", "hit_points": 500} | fields


def table(*cast, foes=(), people=True, **campaign):
    """The start of a round, with a bystander called Nan. `people` says who plays the cast."""
    foes = [{"name": each} if isinstance(each, str) else each for each in foes]
    scene = {"id": "yard", "title": "Yard", "npcs": [{"name": "Nan"}], "foes": foes}
    fields = {"premise": "A yard.", "rules": "5e", "rounds": 999, "open_ended": True}
    state = in_round(Campaign.model_validate(fields | {"cast": cast, "scenes": [scene]} | campaign))
    return Start(with_people_seated(state, *state.world.sheets) if people else state)


def fight(*cast, **options):
    return table(*cast, **{"foes": [ogre()]} | options)


def use(what, *targets, who="Ann", success=(), **fields):
    return step(*success, who=who, use=what, targets=list(targets), **fields)


def check_words_and_storage(events):
    """Assert that each event can be stored, and worded in every language."""
    entries = [ev.Entry(number, 0, event) for number, event in enumerate(events)]
    for language in LANGUAGES:
        for line in lines(entries, catalogue(language)):
            assert line.text.strip() and "{" not in line.text, line
    for event in events:
        assert _EVENT.validate_json(_EVENT.dump_json(event, by_alias=True)) == event


def check_bounds(world):
    """Assert that nothing which is counted is below zero or past its maximum."""
    for seat, sheet in world.sheets.items():
        assert 0 <= sheet.hit_points <= sheet.max_hit_points, seat
        assert sheet.temporary >= 0, seat
        assert all(0 <= each <= 3 for each in sheet.saves), seat
        for name, each in sheet.resources.items():
            assert 0 <= each.left <= each.max, (seat, name)
    for each in (*world.foes, *world.allies):
        assert 0 < each.hit_points <= each.max_hit_points, each.name


class Start:
    def __init__(self, state):
        self.state, self.world = state, state.world

    def then(self, *steps, faces=None):
        return Played(ruled(self.state, *steps), FACES | (faces or {}))

    def given(self, *changes):
        return Start(after(self.state, ev.Noted(changes=changes)))

    def seated(self, *seats):
        return Start(with_people_seated(self.state, *seats))

    def felled(self, seat="Ann"):
        sheet = self.sheet(seat)
        whole = sheet.max_hit_points
        return self.given(ch.Health(seat=seat, by=-sheet.hit_points, now=0, max_hit_points=whole))

    def without(self, resource, seat="Ann"):
        held = self.sheet(seat).resources[resource]
        return self.given(ch.Spent(seat=seat, resource=resource, by=held.left, now=0, max=held.max))

    def sheet(self, seat="Ann"):
        return self.world.sheets[seat]

    def left(self, resource, seat="Ann"):
        return self.sheet(seat).resources[resource].left

    def on(self, who="Ann"):
        """Name the lasting effects on someone."""
        return [each.name for each in self.world.lasting_on(who)]

    def conditions(self, who="Ann"):
        return self.state.conditions_of(who)

    def armour(self, seat="Ann"):
        return self.state.system.armour(self.sheet(seat), self.world, seat)


class Played(Start, Round):
    """A round that has been rolled, from which the next can be played."""

    def __init__(self, state, faces):
        Round.__init__(self, state, faces)
        self.changes = [c for event in self.events for c in getattr(event, "changes", ())]

    def reports(self, who, *tests):
        return [e for e in self.of(ev.AutomaticRoll) if e.who == who and e.test in tests]

    def attacks(self, who="Ann"):
        return [each.roll for each in self.reports(who, "strike", "blow")]

    def saves(self, who):
        return [each.roll for each in self.reports(who, "save")]

    def harm(self, who="Ogre"):
        """List each loss of hit points, or if negative each gain."""
        struck = [c.by for c in self.changes if isinstance(c, ch.Struck) and c.name == who]
        return struck or [-c.by for c in self.changes if isinstance(c, ch.Health) and c.seat == who]

    @property
    def dice(self):
        """The amounts that were rolled for damage and healing."""
        return [each.amount for each in self.changes if isinstance(each, ch.Thrown)]

    @property
    def refusals(self):
        return [each.cannot for each in self.resolved if each.cannot]

    @property
    def text(self):
        entries = [ev.Entry(number, 0, event) for number, event in enumerate(self.events)]
        return "\n".join(line.text for line in lines(entries, catalogue("en")))
