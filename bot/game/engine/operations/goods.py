"""Operations on items and money, and the limit on what can come from nowhere."""

from bot.game.campaign.fields import MAX_MONEY
from bot.game.engine.transaction import LeftToPeople, NeedsHardCheck, Refused, Transaction
from bot.game.rules.coins import COPPERS
from bot.game.session.state import State
from bot.game.world import lookup
from bot.game.world.calendar import moment
from bot.game.world.changes import ItemDescribed, Transferred
from bot.game.world.operations import MoveItem, Pay
from bot.game.world.state import World
from bot.game.world.things import Owner, Windfall

MONEY_A_DAY, ITEMS_A_DAY = 500, 100
"""What can come from nowhere in one day of the story, for each level of the party."""
MAX_COUNT = 2_000


def allowance(state: State) -> Windfall:
    """Return how much more can come from nowhere today."""
    world, day = state.world, moment(state.world.minutes, state.campaign.hour).day
    level, used = world.level, world.windfall_on(day)
    money, items = MONEY_A_DAY * level - used.money, ITEMS_A_DAY * level - used.items
    return Windfall(day, max(money, 0), max(items, 0))


def move_item(books: Transaction, moved: MoveItem) -> None:
    """Move items. A blank giver is what lies here or else the world, and a blank taker uses up."""
    world, count = books.world, moved.count or 1
    if not (moved.name and 0 < count <= MAX_COUNT):
        raise Refused("unclear")
    giver, taker = books.owner(moved.giver), books.owner(moved.to)
    here = Owner("place", books.place, world.places[books.place].name)
    if not moved.giver and taker != here and _stocked(books, here, moved.name):
        giver = here
    item = _stocked(books, giver, moved.name) or _spelling(books, moved.name)
    made = max(count - world.goods_of(giver).get(item, 0), 0)
    is_gone = world.goods_of(giver).get(item, 0) < _before(books, giver).goods_of(giver).get(
        item, 0
    )
    if made and (giver.kind == "seat" or is_gone):
        raise Refused("no-item", books.fit(item))
    if made and not books.fit(item):
        raise Refused("unclear")
    if made > allowance(books.state).items and not books.actor.is_host:
        raise Refused("windfall")
    if (effect := books.fit(moved.effect)) and (item not in world.effects or books.actor.is_host):
        books.hide(ItemDescribed(item=item, effect=effect))
    source = _prize(books, item, made) if made else ""
    _transfer(
        books,
        Transferred(item=item, count=count, giver=giver, taker=taker, made=made, source=source),
    )


def pay(books: Transaction, paid: Pay) -> None:
    """Move money. A purse that somebody wrote down holds no more than it says."""
    world = books.world
    if not 0 <= paid.amount <= MAX_MONEY:
        raise Refused("unclear")
    giver, taker = books.owner(paid.giver), books.owner(paid.to)
    here = Owner("place", books.place, world.places[books.place].name)
    was_here = world.money_of(here) or _before(books, here).money_of(here)
    giver = here if not paid.giver and taker != here and was_here else giver
    amount, coppers = divmod(paid.amount * COPPERS[paid.coin], 100)
    breaks_a_coin = giver.kind == "seat" and coppers > world.sheets[giver.id].coppers
    made = max(amount + breaks_a_coin - world.money_of(giver), 0)
    is_written = giver.kind == "person" and world.people[giver.id].npc.money is not None
    is_gone = giver.kind == "place" and world.money_of(giver) < _before(books, giver).money_of(
        giver
    )
    if made and (giver.kind == "seat" or is_written or is_gone):
        raise Refused("no-money", giver.name)
    if made > allowance(books.state).money and not books.actor.is_host:
        raise Refused("windfall")
    currency = books.state.currency
    if paid.amount:
        _transfer(
            books,
            Transferred(
                count=amount,
                coppers=coppers,
                giver=giver,
                taker=taker,
                made=made,
                currency=currency,
            ),
        )


def _before(books: Transaction, owner: Owner) -> World:
    """Return the world as the round found it, if the owner was in it.

    What someone has taken in this round is gone, and no second one comes from nowhere.
    """
    owners = books.before.people if owner.kind == "person" else books.before.places
    return books.before if owner.id in owners and owner.kind != "seat" else books.world


def _stocked(books: Transaction, owner: Owner, wanted: str) -> str:
    """Find an item that an owner has, or had until someone took it in this round."""
    worlds = (books.world, _before(books, owner))
    return next(filter(None, (lookup.item_among(wanted, w.goods_of(owner)) for w in worlds)), "")


def _transfer(books: Transaction, transfer: Transferred) -> None:
    giver, taker, ai = transfer.giver, transfer.taker, books.actor.ai
    if giver.kind == "seat":
        # Whoever has only just snatched a thing may lose it again to a rival, without being asked.
        if not transfer.item or transfer.item in books.before.goods_of(giver):
            books.impose_on(giver.id)
        if ai and not ai.may_spend:
            raise LeftToPeople
        if giver.id != books.actor.seat and taker.id == books.actor.seat:
            transfer = transfer.model_copy(update={"is_taken": True})
    if taker.id in books.world.dead and taker.kind == "seat":
        raise Refused("dead", taker.name)
    if (giver.kind, giver.id) != (taker.kind, taker.id):
        books.show(transfer)


def _spelling(books: Transaction, name: str) -> str:
    """Spell an item as the campaign or the party does, so that like things stack."""
    known = (*sorted(books.state.campaign.plot_items()), *sorted(books.world.items))
    return lookup.same_item(name, known) or name


def _prize(books: Transaction, item: str, count: int) -> str:
    """Return the challenge or foe that would have given an item, which then gives it no more."""
    state, world = books.state, books.world
    if state.campaign.consumable(item) or not any(e.item == item for e in state.campaign.effects()):
        return ""
    scenes = [s for s in state.campaign.scenes if s.id in world.visited or books.actor.is_host]
    sources = [f"{s.id}/{c.id}" for s in scenes for c in s.challenges if c.success.item == item]
    sources += [f"{foe.at}/{foe.name}" for foe in world.foes if foe.loot == item]
    source = next((each for each in sources if each not in world.item_sources), "")
    if books.actor.is_host:
        return source
    if count > 1 or not (source and state.has_room_for(item)):
        raise Refused("written")
    if not books.is_earned:
        raise NeedsHardCheck
    return source
