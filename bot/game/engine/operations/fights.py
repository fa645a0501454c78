"""The operation that starts a fight, or brings more fighters into one."""

from itertools import count
from typing import get_args

from bot.game.campaign.fields import MAX_NAME_LENGTH, FoeGrade, revised
from bot.game.campaign.figures import Enemy
from bot.game.engine.combat import enlisting
from bot.game.engine.combatants import MAX_FOES, fighter, written_foe
from bot.game.engine.transaction import LeftToPeople, Refused, Transaction
from bot.game.world import lookup
from bot.game.world.changes import Appeared, Left, PersonDescribed
from bot.game.world.operations import Fight, FoeGroup
from bot.text.names import same_name
from bot.text.normalize import plain


def start(books: Transaction, fight: Fight) -> None:
    """Put foes and allies in a fight where the actor is. Followers join it unasked."""
    if (ai := books.actor.ai) and not ai.may_start_fight:
        raise LeftToPeople
    for group in fight.foes:
        if group.count < 0:
            raise Refused("unclear")
        if group.count <= 1 and (name := _known(books, group.name)):
            turn_against(books, name, group)
        else:
            _raise_foes(books, group)
    if books.world.foes_at(books.place):
        followers = [p.name for p in books.world.people_at(books.place) if p.follows]
        for name in (*map(books.present, fight.allies), *followers):
            books.show(*enlisting(books.state, name))


def turn_against(books: Transaction, name: str, group: FoeGroup) -> None:
    """Make a foe of a person. One who has fought before, or was written, keeps their numbers."""
    world, name = books.world, books.present(name)
    if name in world.sheets:
        raise Refused("unclear")
    if world.foe(name) or len(world.foes_at(books.place)) >= MAX_FOES:
        return
    if world.fighter(name):
        books.hide(Left(name=name, how="appeased"))
    person = world.people[name]
    if not person.at:
        raise Refused("absent", name)
    npc = revised(person.npc, attitude="hostile")
    if not (person.wounds or npc.creature) and npc.grade == "ordinary":
        npc = revised(npc, grade=_grade(group) or npc.grade, creature=_creature(group))
    books.hide(PersonDescribed(npc=npc))
    if (armed := fighter(books.world.people[name], books.state.campaign)).hit_points:
        books.show(Appeared(foe=armed.model_copy(update={"starts_far": group.far})))


def _known(books: Transaction, wanted: str) -> str:
    """Find whom a name means. A nameless foe in another place is not this one."""
    world = books.world
    if name := lookup.exactly(world, wanted):
        is_far = name not in (*world.people, *world.sheets) and world.place_of(name) != books.place
        return "" if is_far else name
    person = lookup.person_named(world, wanted, books.place, may_be_far=False)
    return person or lookup.seat_shortened_to(world, wanted)


def _grade(group: FoeGroup) -> FoeGrade | None:
    return next((each for each in get_args(FoeGrade) if each == plain(group.kind)), None)


def _creature(group: FoeGroup) -> str:
    return "" if _grade(group) else group.kind


def _raise_foes(books: Transaction, group: FoeGroup) -> None:
    """Bring in nameless foes. Several are numbered, with numbers that nobody has."""
    world, kind = books.world, books.new_name(group.name)[: MAX_NAME_LENGTH - 4].strip()
    taken = [*world.sheets, *world.people, *(each.name for each in (*world.foes, *world.allies))]
    numbered = (name for n in count(1) if not same_name(name := f"{kind} {n}", taken))
    room = MAX_FOES - len(world.foes_at(books.place))
    campaign, grade = books.state.campaign, _grade(group) or "ordinary"
    written = written_foe(campaign, kind) or written_foe(campaign, group.kind)
    enemy = written or Enemy(name=kind, grade=grade, creature=_creature(group))
    enemy = revised(enemy, far=group.far)
    for _ in range(min(max(group.count, 1), room)):
        name = next(numbered) if group.count > 1 or same_name(kind, taken) else kind
        raised = books.state.system.foe(enemy).model_copy(update={"name": name, "at": books.place})
        books.show(Appeared(foe=raised))
