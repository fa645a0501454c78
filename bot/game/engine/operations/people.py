"""Operations on non-player characters: their coming, their changing and their going."""

from bot.game.campaign.fields import revised
from bot.game.campaign.figures import Npc
from bot.game.engine import combat
from bot.game.engine.effects import loot_changes
from bot.game.engine.operations import knowledge, travel
from bot.game.engine.transaction import LeftToPeople, NeedsHardCheck, Refused, Transaction
from bot.game.world import lookup
from bot.game.world.changes import Died, Left, Met, PersonDescribed, Went
from bot.game.world.operations import Dies, Leaves, SetPerson
from bot.text.names import same_name


def set_person(books: Transaction, said: SetPerson) -> None:
    """Bring someone in, or change them.

    Someone who is elsewhere stays there, if all that is given is how they feel or what they want.
    """
    world = books.world
    if same_name(said.name, (*world.sheets, books.state.campaign.gm.name)):
        raise Refused("unclear")
    name = lookup.person_named(world, said.name, books.place, may_be_far=not said.description)
    if dead := same_name(name or said.name, world.dead):
        raise Refused("unclear") if dead in world.dead_unseen else Refused("dead", dead)
    known, foe = world.people.get(name), world.foe(lookup.exactly(world, name or said.name))
    if not (known or foe) and lookup.seat_shortened_to(world, said.name):
        raise Refused("unclear")
    is_inward = (said.wants or said.attitude != "same" or said.follows) and not said.description
    at = known.at if known and (is_inward or world.fighter(name)) else books.place
    at = travel.find_or_make(books, said.at, books.place, is_known=False) if said.at else at
    npc = known.npc if known else Npc(name=foe.name if foe else books.new_name(said.name))
    if books.audience and known and books.state.as_seen_by("").world.people[name].is_met:
        knowledge.describe_in_private(books, name, said.description)
        said = said.model_copy(update={"description": "", "manner": "", "attitude": "same"})
    npc = _changed(books, npc, said)
    follows = _leader(books, said.follows, at) if said.follows else known.follows if known else ""
    if foe:  # They go nowhere, and follow nobody, until they have left the fight.
        at, follows = foe.at, ""
    is_here = at in world.occupied
    books.hide(PersonDescribed(npc=npc, follows=follows, at=at))
    if known and at != known.at:
        is_seen = is_here or (known.at in world.occupied and books.world.places[at].is_known)
        went = Went(who=(name,), to=at, name=books.world.places[at].name, is_seen=is_seen)
        (books.show if is_seen and known.is_met else books.hide)(went)
    if is_here and not (known and known.is_met):
        books.show(Met(name=npc.name))


def die(books: Transaction, death: Dies) -> None:
    """Kill a non-player character. One who is fighting back takes a hard check."""
    name = books.someone(death.name) if books.is_everywhere else books.present(death.name)
    world, ai = books.world, books.actor.ai
    if name in world.sheets:
        raise Refused("unclear")
    if ai and not ai.may_decide_fates:
        raise LeftToPeople
    if name in world.dead:
        return
    if fighter := world.fighter(name):
        if not (books.is_earned or books.is_everywhere):
            raise NeedsHardCheck
        books.show(
            Left(name=name, how="defeated"), *loot_changes(books.state, books.actor.seat, fighter)
        )
    if name in world.people:
        is_seen = world.place_of(name) in world.occupied or books.actor.is_host
        (books.show if is_seen else books.hide)(Died(name=name, is_seen=is_seen))


def leave(books: Transaction, leaving: Leaves) -> None:
    """Take someone out of the fight or, if they are in none, send them off."""
    name = books.present(leaving.name)
    if name in books.world.sheets:
        raise Refused("unclear")
    if fighter := books.world.fighter(name):
        how = "fled" if leaving.how == "left" else leaving.how
        is_mighty = (
            fighter.grade in ("tough", "deadly") and fighter.hit_points > fighter.max_hit_points / 2
        )
        if how == "defeated" and is_mighty and not (books.is_earned or books.is_everywhere):
            raise NeedsHardCheck
        books.show(*combat.parting(books.state, fighter, how))
    elif books.before.foe(name) and leaving.how in ("surrendered", "appeased"):
        raise Refused(None, result="unopposed")
    elif leaving.how in ("left", "fled"):
        books.hide(PersonDescribed(npc=books.world.people[name].npc))
        books.show(Went(who=(name,), to=""))


def _changed(books: Transaction, npc: Npc, said: SetPerson) -> Npc:
    return revised(
        npc,
        description=books.fit(said.description) or npc.description,
        manner=books.fit(said.manner) or npc.manner,
        wants=said.wants or npc.wants,
        attitude=npc.attitude if said.attitude == "same" else said.attitude,
    )


def _leader(books: Transaction, wanted: str, at: str) -> str:
    """Find the character whom someone follows. Any other word, such as `nobody`, ends that."""
    seat = lookup.seat_named(books.world, wanted)
    is_the_party = wanted.casefold() in ("true", "yes", "party", "the party")
    leader = seat or (next(iter(books.world.seats_at(at)), "") if is_the_party else "")
    return leader if leader and books.world.at.get(leader) == at else ""
