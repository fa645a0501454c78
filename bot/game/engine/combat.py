"""Plays the turns of foes and allies, and poison and death saves at the end of a round."""

from collections.abc import Callable, Iterator

from bot.game.campaign.figures import Npc
from bot.game.engine import combatants
from bot.game.engine.combatants import foes_of, written_foe
from bot.game.engine.effects import health_changes, loot_changes
from bot.game.engine.ledger import Ledger
from bot.game.session import events as ev
from bot.game.session.state import State
from bot.game.world import lookup
from bot.game.world.calendar import HOUR
from bot.game.world.changes import (
    Appeared,
    Change,
    Died,
    Left,
    Parting,
    PersonDescribed,
    Saved,
    Struck,
    Went,
)
from bot.game.world.foes import Foe
from bot.game.world.sheets import Sheet

MAX_ALLIES = 4
SAVES_THAT_DECIDE = 3
LONG_ENOUGH = 6 * HOUR
HEAD_START = 2
"""The rounds before an eluded foe finds the party again."""


def rally(ledger: Ledger) -> None:
    """Bring the party's followers into any fight that they have walked into with it."""
    world = ledger.state.world
    places = dict.fromkeys(foe.at for foe in world.foes if foe.at in world.occupied)
    for person in (each for at in places for each in world.people_at(at) if each.follows):
        if joined := tuple(enlisting(ledger.state, person.name)):
            ledger.record(ev.Resolved(seat="", result="done", changes=joined))


def enlisting(state: State, name: str) -> Iterator[Change]:
    """Put a person in the fight on the party's side, if they are able and there is room."""
    world = state.world
    if name in world.people and not world.fighter(name) and len(world.allies) < MAX_ALLIES:
        ally = combatants.fighter(world.people[name], state.campaign)
        if ally.hit_points and world.foes_at(ally.at) and name not in world.dead:
            yield Appeared(foe=ally.model_copy(update={"is_ally": True}))


def roll_initiative(ledger: Ledger) -> None:
    """Roll the order of a fight when it starts, and again when someone joins it."""
    world = ledger.state.world
    seats = [seat for seat in world.living if world.foes_of(seat)]
    fighters = [*seats, *non_player_fighters(ledger.state)]
    if seats and not set(fighters) <= set(world.initiative):
        system, is_kept = ledger.system, ledger.system.has_short_rounds
        earlier = world.initiative_rolls if is_kept and world.initiative else {}
        rolls = {
            who: earlier[who]
            if who in earlier
            else system.initiative(
                world.sheets.get(who) or ledger.body(who), ledger.draw(f"{who}/initiative")
            )
            for who in fighters
        }
        order = tuple(sorted(rolls, key=lambda who: -rolls[who]))
        ledger.record(ev.Ordered(order=order, rolls=rolls if is_kept else {}))


def non_player_fighters(state: State) -> list[str]:
    """Name the foes and allies who are where the party is."""
    world = state.world
    return [each.name for each in (*world.foes, *world.allies) if each.at in world.occupied]


def fighters_turn(ledger: Ledger, name: str, before_blow: Callable[[str, str], None]) -> None:
    """Play a foe's or an ally's turn. A foe that is badly hurt may lose its nerve.

    A person whom an author has given numbers does not, since the story may hang on them.

    `before_blow` is told who comes at whom, and may stop them.
    """
    state, draw = ledger.state, ledger.draw(name)
    fighter = state.world.fighter(name)
    if not (fighter and ledger.is_able(name) and (targets := _targets(state, fighter))):
        return
    is_a_villain = name in state.world.people and written_foe(state.campaign, name)
    may_break = not (fighter.is_ally or is_a_villain) and ledger.system.may_lose_nerve(fighter)
    if may_break and fighter.hit_points <= fighter.max_hit_points / 3 and (nerve := draw(6)) <= 2:
        if nerve == 1:
            ledger.system.before_fleeing(ledger, fighter)
        if ledger.world.fighter(name):
            changes = tuple(parting(ledger.state, fighter, "fled" if nerve == 1 else "surrendered"))
            ledger.record_witnessed(ev.AutomaticRoll(who=name, test="nerve", changes=changes))
        return
    target = ledger.system.pick_target(ledger, fighter, targets)
    before_blow(name, target)
    if ledger.is_able(name):
        ledger.system.strike(ledger, ledger.body(name), target)


def parting(state: State, foe: Foe, how: Parting) -> Iterator[Change]:
    """Take a foe out of the fight. One who stays becomes a person, and can be talked to."""
    yield Left(name=foe.name, how=how)
    is_a_person = foe.name in state.world.people
    if how in ("surrendered", "appeased") and not is_a_person:
        npc = Npc(
            name=foe.name,
            description=foe.description,
            grade=foe.grade,
            attitude="wary",
            creature=foe.creature,
        )
        yield PersonDescribed(npc=npc, at=foe.at)
    if how == "fled" and is_a_person:
        yield Went(who=(foe.name,), to="")
    if how in ("surrendered", "fled", "defeated") and not foe.is_ally:
        yield from loot_changes(state, "", foe)


def end_of_round(ledger: Ledger, were_down: set[str]) -> None:
    """Let the rules end the round, and roll death saves for those who began it down."""
    saving = [s for s, sheet in ledger.world.sheets.items() if sheet.is_down and s in were_down]
    ledger.system.end_round(ledger)
    for seat in saving:
        if max((sheet := ledger.world.sheets[seat]).saves) < SAVES_THAT_DECIDE:
            _death_save(ledger, seat, sheet)


def pursue(ledger: Ledger) -> None:
    """Bring back the eluded foes whose head start has run out, if anyone is still within reach."""
    for foe, since in ledger.state.world.eluded:
        world = ledger.state.world
        is_due = ledger.state.round.number >= since + HEAD_START
        is_there = foe.name not in world.people or world.people[foe.name].at == foe.at
        is_free = not (world.fighter(foe.name) or foe.name in world.dead)
        if is_due and is_there and is_free and foe.at in world.occupied:
            ledger.record(
                ev.AutomaticRoll(who=foe.name, test="pursuit", changes=(Appeared(foe=foe),))
            )


def standing_down(state: State, minutes: int) -> Iterator[Change]:
    """End the fight for foes whom the party has left behind. A written scene's stay on guard.

    A person goes back to their own life at once, wounds and all, and the nameless after some hours.
    """
    world = state.world
    posted = (
        {(s.id, f.name) for s in state.campaign.scenes for f in foes_of(s, state.system)}
        if world.foes
        else set()
    )
    for foe in world.foes:
        is_free = foe.at not in world.occupied and (foe.at, foe.name) not in posted
        if is_free and (foe.name in world.people or minutes >= LONG_ENOUGH):
            yield Left(name=foe.name, how="appeased")


def recovering(state: State) -> Iterator[Change]:
    """Heal the people who were hurt in a fight that is over."""
    world = state.world
    for person in (each for each in world.people.values() if each.wounds):
        if not (world.fighter(person.name) or person.name in world.dead):
            whole = combatants.fighter(person, state.campaign).max_hit_points
            yield Struck(name=person.name, by=-person.wounds, now=whole, max_hit_points=whole)


def orders_for(state: State, ally: str) -> tuple[str, ...]:
    """Give the foes that an ally was last told to strike in this round, or `nobody`."""
    return next((s.targets for s in reversed(state.round.moves or ()) if s.who == ally), ())


def _targets(state: State, fighter: Foe) -> list[str]:
    """List those on the other side who are standing here, or the one that an ally was given."""
    world = state.world
    if fighter.is_ally:
        foes = [foe.name for foe in world.foes_at(fighter.at)]
        orders = orders_for(state, fighter.name)
        chosen = [foe for name in orders if (foe := lookup.among(name, foes))]
        return [] if orders == ("nobody",) else chosen[:1] or foes
    seats = [seat for seat in world.seats_at(fighter.at) if not world.sheets[seat].is_down]
    return [*seats, *(ally.name for ally in world.allies if ally.at == fighter.at)]


def _death_save(ledger: Ledger, seat: str, sheet: Sheet) -> None:
    if (roll := ledger.system.death_save(ledger.draw(f"{seat}/death"))) is None:
        return
    made, failed = (
        sheet.saves[0] + roll.passes,
        sheet.saves[1] + {"failure": 1, "fumble": 2}.get(roll.grade, 0),
    )
    changes: list[Change] = [Saved(seat=seat, made=made, failed=min(failed, SAVES_THAT_DECIDE))]
    if roll.grade == "critical":
        changes = list(health_changes(ledger.state, seat, -1))
    elif failed >= SAVES_THAT_DECIDE:
        changes.append(Died(name=seat))
    ledger.record_witnessed(
        ev.AutomaticRoll(who=seat, test="death", roll=roll, changes=tuple(changes))
    )
