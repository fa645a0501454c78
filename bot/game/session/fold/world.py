"""How events change the game world."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from bot.game.copying import replace
from bot.game.rules.kits import equipped
from bot.game.rules.rolls import Roll
from bot.game.session import events as ev
from bot.game.session.events import Entry
from bot.game.session.fold import campaign
from bot.game.session.state import State
from bot.game.world import changes as ch
from bot.game.world import handouts, unseen
from bot.game.world.body_updates import out_of_the_fray, with_sheet
from bot.game.world.movement import moved, with_people, with_place
from bot.game.world.seeding import place_of, resident, seeded
from bot.game.world.spots import with_spots, with_trail
from bot.game.world.state import World
from bot.game.world.things import Fact, Resident
from bot.game.world.updates import with_change, with_fact, without

EVENTS = frozenset(
    {
        *(ev.Resolved, ev.Noted, ev.AutomaticRoll, ev.Twisted, ev.Decided, ev.Amended),
        *(ev.Authored, ev.Arrived, ev.Introduced, ev.SceneEntered),
        *(ev.Recovered, ev.Ordered, ev.Revealed, ev.Corrected),
        *(ev.Shown, ev.Concealed, ev.HandoutTaken, ev.Pictured, ev.PictureTried),
    }
)
_PROGRESS = (ch.Gained, ch.Learned, ch.Left, ch.Appeared, ch.Died, ch.Went, ch.QuestUpdated, ch.Met)
"""The changes that show that the story has not stalled."""


def after(state: State, entry: Entry) -> World:
    world = _with_its_audience(state, entry)
    return world if world.places is state.world.places else with_spots(world)


def _with_its_audience(state: State, entry: Entry) -> World:
    world = state.world
    match event := entry.event:
        case ev.Concealed(to=()):
            return world
        case ev.Concealed(event=ev.SceneEntered(scene=place)):
            return unseen.with_entry(world, event.to, place)
        case ev.Concealed():
            happened = _changed(state, replace(entry, event=event.event))
            return unseen.after_private(world, happened, event.to)
        case ev.Noted() if event.to:
            return unseen.after_private(world, _changed(state, entry), event.to)
        case ev.HandoutTaken() if handout := state.campaign.handout(event.handout):
            seat, character = event.seat, state.campaign.character(event.seat)
            sheets = {**world.sheets, seat: equipped(world.sheets[seat], handout.kit, character)}
            world = unseen.after_public(world, replace(world, sheets=sheets))
            return handouts.dealt(world, seat, handout)
    return unseen.after_public(world, _changed(state, entry))


def _changed(state: State, entry: Entry) -> World:
    world = state.world
    match event := entry.event:
        case ev.Resolved():
            return _with_changes(_resolved(state, event), event.changes, state)
        case ev.AutomaticRoll(test="strike"):
            return _with_changes(_after_roll(world, event.who, event.roll), event.changes, state)
        case ev.Noted(by_host=False) | ev.AutomaticRoll() | ev.Twisted() | ev.Decided():
            return _with_changes(world, event.changes, state)
        case ev.Noted() | ev.Amended():
            # It outlives an X-card, which may have taken back the very thing that it corrects.
            with suppress(KeyError):
                return _with_changes(world, _affordable(world, event.changes, state), state)
        case ev.Authored() | ev.Arrived():
            return seeded(world, campaign.after(state, entry))
        case ev.Introduced(seat=seat, sheet=sheet):
            at = {**world.at, seat: state.focus}
            return replace(world, sheets={**world.sheets, seat: sheet}, at=at)
        case ev.SceneEntered():
            return _entered(state, event)
        case ev.Recovered(seat=seat, hit_points=hit_points):
            return with_sheet(world, seat, hit_points=hit_points, saves=(0, 0))
        case ev.Ordered(order=order, rolls=rolls):
            return replace(world, initiative=order, initiative_rolls=rolls)
        case ev.Revealed():
            return _revealed(state, event)
        case ev.Shown(passage=passage):
            return replace(world, shown=world.shown | {passage})
        case ev.PictureTried(name=name, setback=None | "refused"):
            return replace(world, pictured=world.pictured | {name})
        case ev.Pictured(name=name, portrait=portrait) if portrait:
            return replace(world, portraits={**world.portraits, name: portrait})
        case ev.Corrected():
            with suppress(KeyError):  # As above.
                return _with_changes(_corrected(state, event), event.changes, state)
    return world


def _with_changes(world: World, changes: Iterable[ch.Change], state: State) -> World:
    for change in changes:
        world = with_change(world, change, state.campaign, state.round.number)
        if isinstance(change, _PROGRESS):
            world = replace(world, progress_round=state.round.number)
    return world


def _affordable(world: World, changes: Iterable[ch.Change], state: State) -> Iterator[ch.Change]:
    """Leave out each transfer whose giver no longer has what it moves."""
    for change in changes:
        if isinstance(change, ch.Transferred):
            goods, purse = world.goods_of(change.giver), world.money_of(change.giver)
            if (goods.get(change.item, 0) if change.item else purse) < change.count - change.made:
                continue
        world = _with_changes(world, [change], state)
        yield change


def _resolved(state: State, event: ev.Resolved) -> World:
    """Apply what a result does besides its listed changes."""
    world = state.world
    if event.won:
        won = world.won | {(world.at.get(event.seat, ""), event.won)}
        world = replace(world, won=won, progress_round=state.round.number)
    elif not event.seat and (event.tries or not event.is_quiet):
        world = replace(world, progress_round=state.round.number)
    return _after_roll(world, event.seat, event.roll)


def _entered(state: State, event: ev.SceneEntered) -> World:
    """Bring characters to a place. A written scene calls in those of its people who are free."""
    world, scenes = state.world, state.campaign.scenes
    if scene := state.campaign.find_scene(event.scene):
        if scene.id not in world.places:
            world = with_place(world, place_of(scene, event.title))
        posts = {(npc.name, each.id) for each in scenes for npc in each.npcs}
        for npc in (each for each in scene.npcs if each.name not in world.dead):
            known = world.people.get(npc.name)
            if known is None:
                world = with_people(world, resident(npc, scene.id))
            elif known.at != scene.id and (npc.name, known.at) in posts and _is_free(world, known):
                written = resident(npc, scene.id)
                world = with_people(world, replace(known, npc=written.npc, at=scene.id))
        absent = (s for s in world.living if event.seats and scene.sanity and s not in event.seats)
        late = {(s, scene.id) for s in absent if not unseen.has_entered(world, s, scene.id)}
        arriving = {(s, scene.id) for s in event.seats or world.sheets}
        world = replace(world, scene_id=scene.id, unshaken=(world.unshaken - arriving) | late)
    foes = tuple(foe.model_copy(update={"at": event.scene}) for foe in event.foes)
    names = {foe.name for foe in foes}
    world = out_of_the_fray(world, event.seats or list(world.sheets))
    world = with_trail(world, world.place_of(next(iter(event.seats), "")), event.scene)
    return replace(
        moved(world, event.seats or list(world.sheets), event.scene),
        zones={**world.zones, **{foe.name: 1 for foe in foes if foe.starts_far}},
        foes=(
            *(foe for foe in world.foes if foe.at != event.scene and foe.name not in names),
            *foes,
        ),
        initiative=world.initiative if event.seats else (),
        eluded=world.eluded if event.seats else (),
        visited=world.visited | {event.scene},
        progress_round=state.round.number,
    )


def _is_free(world: World, person: Resident) -> bool:
    return not (person.follows or world.fighter(person.name))


def _revealed(state: State, event: ev.Revealed) -> World:
    world = state.world
    fact = world.facts.get(event.secret, Fact(event.secret, event.text))
    heard = tuple(seat for seat in world.living if seat in (*event.witnesses, *fact.known_to))
    known_to = heard if event.witnesses and len(heard) < len(world.living) else ()
    world = with_fact(world, replace(fact, is_hidden=False, known_to=known_to))
    revealed = (*world.revealed, event.secret)
    return replace(world, revealed=revealed, progress_round=state.round.number)


def _after_roll(world: World, seat: str, roll: Roll | None) -> World:
    """Spend the luck that a roll used, or note its success towards advancement."""
    if roll is None or seat not in world.sheets or not (roll.luck or roll.passes):
        return world
    sheet = world.sheets[seat]
    is_unearned = roll.luck or (roll.system == "cthulhu7" and roll.bonus > 0)
    practised = sheet.practised if is_unearned else (*sheet.practised[-99:], roll.stat)
    return with_sheet(world, seat, luck=sheet.luck - roll.luck, practised=practised)


def _corrected(state: State, event: ev.Corrected) -> World:
    sheet = state.world.sheets[event.seat]
    items, skills = without(sheet.items, event.takes), state.system.skills
    return with_sheet(
        state.world,
        event.seat,
        hit_points=sheet.hit_points if event.hit_points is None else event.hit_points,
        saves=sheet.saves if event.hit_points is None else (0, 0),
        items=(*items, event.gives) if event.gives else items,
        stats=sheet.stats | {k: n for k, n in event.stats.items() if k not in skills},
        skills=sheet.skills | {k: n for k, n in event.stats.items() if k in skills},
    )
