"""States to test against, built from events as a table would."""

from functools import cache
from pathlib import Path

from bot.game.campaign.fields import revised
from bot.game.engine.arrivals import enter
from bot.game.engine.resolution import resolve
from bot.game.rules import system_of
from bot.game.session import events as ev
from bot.game.session.fold import extend
from bot.game.session.state import State
from bot.game.world.seeding import seeded
from bot.game.world.state import World
from bot.library.reading import read_path

FIXTURES = Path(__file__).parent.parent / "fixtures"
FACILITY = FIXTURES / "facility.yaml"
"""Two scenes, which stay as they are however the bundled campaign grows."""


@cache
def _facility():
    return read_path(FACILITY).campaign


def facility(**changes):
    return revised(_facility(), **changes)


def after(state, *events):
    return extend(state, events)[0]


def in_round(campaign=None, scene=None, number=1, **items):
    """The start of a round. `items` gives seats more to carry."""
    campaign = campaign or facility(rounds=20)
    here = campaign.scene(scene) if scene else campaign.scenes[0]
    sheets = {
        each.name: system_of(campaign).first_sheet(
            revised(each, items=(*each.items, *items.get(each.name, ())))
        )
        for each in campaign.cast
    }
    party = (ev.Introduced(seat=seat, sheet=sheet) for seat, sheet in sheets.items())
    state = after(State(campaign, seed=1, world=seeded(World(), campaign)), *party)
    entered = ev.SceneEntered(speaker="GM", scene=here.id, title=here.title, text=here.description)
    return after(
        state, *enter(state, here, entered), ev.RoundOpened(number=number, of=campaign.rounds)
    )


def declared(state, seat, ruling, *, by_person=False, text="I try."):
    seated = [ev.Seated(seat=seat, person=1)] if by_person else []
    action = ev.Declared(seat=seat, text=text, by_person=by_person)
    return after(state, *seated, action, ev.Ruled(seat=seat, ruling=ruling))


def loaded(face):
    return lambda *_: lambda _: face


def rolled(state, face, **rulings):
    """The state after a round in which every die shows `face`, and that round's events."""
    for seat, ruling in rulings.items():
        state = declared(state, seat, ruling)
    events = resolve(state, loaded(face))
    return after(state, *events), events
