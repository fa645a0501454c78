"""What happens when characters come to a place for the first time, or enter a written scene."""

from collections.abc import Sequence

from bot.game.campaign.format import Scene
from bot.game.dice import dice_for
from bot.game.engine.combatants import foes_of
from bot.game.engine.ledger import Dice, Ledger
from bot.game.session import events as ev
from bot.game.session.state import State
from bot.game.world.changes import Beheld, Left
from bot.game.world.foes import Foe
from bot.game.world.handouts import with_names
from bot.game.world.state import World
from bot.game.world.unseen import has_entered

RECOVERED_HIT_POINTS = 2
_UNWRITTEN = Scene(id="unwritten")


def enter(
    state: State, scene: Scene, words: ev.SceneEntered, dice: Dice = dice_for
) -> list[ev.Event]:
    """Return the events of taking a written exit, or of starting the story.

    In an open-ended campaign, those who have gone off somewhere else stay there.
    """
    ledger, world = Ledger(state, dice), state.world
    seats = tuple(world.seats_at(world.scene_id)) if state.campaign.open_ended else ()
    is_split = 0 < len(seats) < len(world.living)
    _arrive(
        ledger,
        scene,
        words.model_copy(update={"seats": seats if is_split else ()}),
        recoveries(state),
    )
    return ledger.events


def look_around(ledger: Ledger) -> None:
    """Show each place that someone has just come to, if they are the first there.

    Whoever has gone there in private has a look of their own, and the table has one later. A
    latecomer is spared the words, but not the sanity roll.
    """
    state, world = ledger.state, ledger.world
    for place in (world.places[each] for each in world.occupied if each not in world.visited):
        seats = tuple(world.seats_at(place.id))
        scene = state.campaign.find_scene(place.id) or _UNWRITTEN
        words = ev.SceneEntered(
            speaker=state.campaign.gm.name,
            scene=place.id,
            title=place.name,
            text=opening_text(world, scene, [place.description]),
            seats=seats,
            witnesses=ledger.witnesses(*seats),
        )
        if not (seats and all(map(world.is_in_private, seats))):
            _arrive(ledger, scene, words)
        elif new := tuple(seat for seat in seats if not has_entered(world, seat, place.id)):
            with ledger.concealing(new):
                ledger.record(words)
                ledger.test_sanity(new, scene.sanity)
    for seat in (each for each in world.living if (each, world.at[each]) in world.unshaken):
        with ledger.concealing((seat,) if world.is_in_private(seat) else ()):
            ledger.note(Beheld(seat=seat, place=world.at[seat]))
            ledger.test_sanity([seat], state.campaign.scene(world.at[seat]).sanity)


def opening_text(world: World, scene: Scene, sights: Sequence[str]) -> str:
    """Join what is seen in a place. On a first visit, the author's read-aloud text replaces it."""
    arrival, read_aloud = (
        ("", "") if scene.id in world.visited else (scene.arrival, scene.read_aloud)
    )
    return with_names(read_aloud, world) or "\n".join(filter(None, [*sights, arrival]))


def first_frights(state: State) -> set[tuple[str, str]]:
    """Give the sanity rolls that `look_around` is about to call for, each with who makes it."""
    world = state.world
    return {
        (seat, scene.sanity.lower())
        for seat in world.living
        if (scene := state.campaign.find_scene(world.at[seat]))
        and _is_new_to(world, seat, scene.id)
    }


def recoveries(state: State) -> list[ev.Event]:
    """Return the events that put living characters who are down back on their feet."""
    return [
        ev.Recovered(seat=seat, hit_points=min(RECOVERED_HIT_POINTS, sheet.max_hit_points))
        for seat, sheet in state.world.sheets.items()
        if sheet.is_down and seat in state.world.living
    ]


def setbacks(state: State) -> list[ev.Event]:
    """Return the events with which a round of an open-ended campaign starts.

    Those who are down get up once their fight is over, and foes who have felled everyone let be.
    """
    world = state.world
    lost = [
        foe
        for foe in world.foes
        if (seats := world.seats_at(foe.at)) and all(world.sheets[s].is_down for s in seats)
    ]
    left = tuple(Left(name=foe.name, how="appeased") for foe in lost)
    fighting = {seat for foe in world.foes if foe not in lost for seat in world.seats_at(foe.at)}
    risen = [e for e in recoveries(state) if isinstance(e, ev.Recovered) and e.seat not in fighting]
    return [*([ev.Resolved(seat="", result="done", changes=left)] if left else []), *risen]


def _arrive(
    ledger: Ledger, scene: Scene, words: ev.SceneEntered, also: Sequence[ev.Event] = ()
) -> None:
    """Foes that were beaten stay beaten, and a scene tests each character's sanity only once."""
    world = ledger.state.world
    foes = [f for f in foes_of(scene, ledger.system) if (scene.id, f.name) not in world.beaten]
    foes = [foe for foe in foes if foe.name not in world.dead and _is_free(world, foe, scene)]
    if words.scene not in world.visited:
        written = {foe.name for foe in foes}
        foes += [foe for foe in world.foes_at(words.scene) if foe.name not in written]
    for event in (words.model_copy(update={"foes": tuple(foes)}), *also):
        ledger.record(event)
    seats = words.seats or world.sheets
    ledger.test_sanity([s for s in seats if _is_new_to(world, s, words.scene)], scene.sanity)


def _is_new_to(world: World, seat: str, place: str) -> bool:
    return (seat, place) in world.unshaken or not has_entered(world, seat, place)


def _is_free(world: World, foe: Foe, scene: Scene) -> bool:
    """Whether a written foe can be at their post, and has not become a person who is elsewhere."""
    person = world.people.get(foe.name)
    is_listed = any(npc.name == foe.name for npc in scene.npcs)
    return person is None or is_listed or (person.at == scene.id and not person.follows)
