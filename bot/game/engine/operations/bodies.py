"""Operations on hit points, conditions, sanity, rest and training."""

from dataclasses import replace
from functools import partial

import regex

from bot.errors import UserError
from bot.game.campaign.format import Consumable, Effects
from bot.game.campaign.powers import harms
from bot.game.dice import DiceError, total_of
from bot.game.engine import adjustments
from bot.game.engine.effects import changes_of, curing, training, wounding
from bot.game.engine.operations import knowledge, travel
from bot.game.engine.transaction import Refused, Transaction
from bot.game.rules import amounts
from bot.game.rules.arena import CannotUse
from bot.game.rules.base import Rest as RestTaken
from bot.game.rules.names import same_term
from bot.game.session.state import State
from bot.game.world.calendar import HOUR
from bot.game.world.changes import Change, FactNoted, Remarked, Shaken, Trained, Waited
from bot.game.world.conditions import HELPFUL, Condition
from bot.game.world.operations import Harm, Heal, NoteFact, Rest, Sanity, SetCondition, Train, Wait
from bot.text.normalize import plain

USUAL_ROUNDS, MAX_ROUNDS = 2, 20
NIGHT, MORNING = 8 * HOUR, "07:00"
MAX_SANITY_STEP = 20
_PLAIN_DICE = r"\d{0,2}[dD][1-9]\d?(?:\+\d{1,2})?"
_SETTING = regex.compile(r"(?P<name>.+?) ?= ?(?P<to>[0-9]{1,9})")
_EFFECT = regex.compile(
    r"\b(?P<does>heal|damage)s?\W+(?P<dice>\d{1,4}(?:d\d{1,4})?(?: ?[+-] ?\d{1,4})?)"
)


def harm_or_heal(books: Transaction, change: Harm | Heal) -> None:
    """Harm or heal each of those named by one roll. Harm may have types: `2d6 fire`."""
    parts = harms(plain(change.dice).strip() or "1")
    dice = [(_rolled_openly(books, each.amount), each.kind) for each in parts]
    for name in books.all_present(change.who):
        if isinstance(change, Heal):
            wound(books, name, -sum(amount for amount, _ in dice))
        else:
            resisted = partial(books.state.system.resisted, books.world, name)
            wound(books, name, sum(resisted(amount, kind) for amount, kind in dice))


def wound(books: Transaction, name: str, harm: int, *, is_capped: bool = True) -> None:
    """Harm anyone or, with a negative amount, heal them. A ruling's own amounts are capped."""
    state, world = books.state, books.world
    if is_capped and not books.actor.is_host:
        cap, done = state.system.max_harm(world.level), books.harm_done.get(name, 0)
        harm = min(max(done + harm, -cap), cap) - done
        books.harm_done[name] = done + harm
    if name in world.sheets and harm > 0:
        books.impose_on(name)
    books.show(*wounding(state, name, harm, books.actor.seat))


def set_condition(books: Transaction, said: SetCondition) -> None:
    """Give or lift a condition. One that the rules lack, such as a disguise, is kept as a fact."""
    system = books.state.system
    condition = next((c for c in system.conditions if same_term(said.name, [c])), None)
    rounds = min(said.rounds if said.rounds > 0 else USUAL_ROUNDS, MAX_ROUNDS)
    for name in books.all_present(said.who):
        if condition is None:
            _set_as_a_fact(books, name, said)
        elif not said.removed:
            if condition not in HELPFUL:
                books.impose_on(name)
            until = books.state.round.number + (1 if condition == "stunned" else rounds)
            books.show(*system.afflicting(books.world, name, condition, until))
        else:
            books.show(*curing(books.state, name, [condition]))


def test_sanity(books: Transaction, said: Sanity) -> None:
    """Call for a sanity roll, or give some back. Rules that have no sanity ignore it."""
    seats = [name for name in books.all_present(said.who) if name in books.world.living]
    for seat in seats if books.state.system.has_sanity else ():
        if said.dice.startswith("+"):
            now = books.world.sheets[seat].sanity or 0
            gain = min(
                _rolled_openly(books, said.dice[1:]),
                MAX_SANITY_STEP,
                max(books.state.system.max_sanity(books.world.sheets[seat]) - now, 0),
            )
            books.show(Shaken(seat=seat, by=-gain, now=now + gain))
        else:
            if len(seats) == 1:  # What several see is the world's doing, whoever led them to it.
                books.impose_on(seat)
            sure = said.dice[1:] if said.dice.startswith("-") else ""
            losses = (
                said.dice.split("/")[-2:] if "/" in said.dice else [sure or "0", sure or said.dice]
            )
            capped = (_at_most(books, each.strip(), MAX_SANITY_STEP) for each in losses)
            books.frights.append((seat, "/".join(capped)))


def rest(books: Transaction, said: Rest) -> None:
    """Rest for an hour, or sleep for a night. The rules say what each gives back."""
    travel.require_peace(books)
    to_morning = travel.time_until(books, MORNING)
    system = books.state.system
    is_evening = max(NIGHT * 0.75, system.long_rest) <= to_morning <= NIGHT * 1.75
    night = to_morning if is_evening else NIGHT
    is_long = said.length == "long"
    minutes = travel.time_until(books, said.until) or (night if is_long else HOUR)
    if (minutes := travel.uninterrupted(books, wanted := minutes)) < min(wanted, HOUR):
        return travel.wait(books, Wait(minutes=minutes))
    # Someone who is listed but elsewhere keeps nobody else awake.
    here = [each for each in said.who if books.world.place_of(books.someone(each)) == books.place]
    who = books.all_present(here or said.who or books.world.seats_at(books.place))
    # A rest that is written once for each character is one rest.
    if not books.resting or books.resting & set(who):
        is_long &= minutes >= system.long_rest
        travel.spend(books, minutes)
        is_news = any((name, is_long) not in books.rested for name in who)
        (books.show if is_news else books.hide)(Waited(minutes=minutes, is_rest=True))
    books.resting.update(who)
    company = [books.world.sheets[name] for name in who if name in books.world.sheets]
    taken = RestTaken(is_long, minutes, books.now, company)
    for name in who:
        if name in books.world.living and (name, is_long) not in books.rested:
            own = replace(taken, hit_dice=said.hit_dice) if name == books.actor.seat else taken
            books.show(*system.rest(name, books.world.sheets[name], own, books.draw))
            books.rested.add((name, is_long))
        elif is_long and name in books.world.people:
            wound(books, name, -books.world.people[name].wounds, is_capped=False)
        if is_long:
            _cure(books, name)
            books.show(*system.sleep_off(books.world, name))
    return None


def train(books: Transaction, said: Train) -> None:
    """Raise a skill or a level, once in a session, or exchange a spell. The host sets any value."""
    for seat in (name for name in books.all_present(said.who) if name in books.world.sheets):
        try:
            changes = _changes_to_a_sheet(books, seat, said.change)
        except (CannotUse, UserError):
            raise Refused("unclear") from None
        if not changes:
            raise Refused("trained", seat)
        books.show(*changes)


def _changes_to_a_sheet(books: Transaction, seat: str, change: str) -> list[Change]:
    state, sheet = books.state, books.world.sheets[seat]
    new, _, old = (each.strip() for each in change.partition(" instead of "))
    if old:
        travel.require_peace(books)
        sheet, taken = state.system.choose(sheet, new, old)
        return [
            Trained(seat=seat, sheet=sheet, is_earned=False),
            Remarked(key="chose", who=seat, about=taken),
            Remarked(key="gave-up", who=seat, about=old),
        ]
    if books.actor.is_host and (given := _SETTING.fullmatch(change)):
        value = adjustments.value_named(sheet, state.system, given["name"])
        return adjustments.setting(state, seat, value, int(given["to"]))
    return training(state, seat, change, books.draw, is_free=books.actor.is_host)


def use_of(state: State, item: str) -> Consumable | None:
    """Return what code does with an item: as the campaign says, or as `heal 2d4` in its effect."""
    found = _EFFECT.search(plain(state.world.effects.get(item, "")))
    made = Consumable.model_validate({found["does"]: found["dice"]}) if found else None
    return state.campaign.consumable(item) or state.system.consumable(item) or made


def apply_item(books: Transaction, item: str, use: Consumable, on: str) -> None:
    """Do what an item does. Only what an author wrote is free of the caps."""
    state, seat = books.state, books.actor.seat
    is_capped = not (state.campaign.consumable(item) or state.system.consumable(item))
    foes = books.world.foes_at(books.place)
    patient = on if on and not books.world.foe(on) else seat
    if use.damage and (victim := on if on and on != seat else foes[0].name if foes else ""):
        wound(books, victim, max(rolled(books, use.damage), 1), is_capped=is_capped)
    if use.heal:
        wound(books, patient, -max(_rolled_openly(books, use.heal), 1), is_capped=is_capped)
    if use.cures:
        _cure(books, patient, "poisoned")
    if use.condition and patient in books.world.sheets:
        if use.condition not in HELPFUL:
            books.impose_on(patient)
        books.show(*changes_of(books.state, patient, Effects(condition=use.condition)))


def rolled(books: Transaction, dice: str) -> int:
    try:
        return max(total_of(dice.strip() or "1", books.draw), 0)
    except DiceError:
        raise Refused("unclear") from None


def _rolled_openly(books: Transaction, dice: str) -> int:
    """Roll dice, and show them under rules whose players count every one."""
    if not (books.state.system.is_detailed and regex.fullmatch(_PLAIN_DICE, dice)):
        return rolled(books, dice)
    books.show(thrown := amounts.thrown(dice.lower(), books.draw))
    return thrown.total


def _at_most(books: Transaction, dice: str, limit: int) -> str:
    """Keep dice that cannot pass a limit, for the table to see rolled. Others are rolled now."""
    amount = rolled(books, dice)
    is_plain = regex.fullmatch(_PLAIN_DICE, dice)
    return dice.lower() if is_plain and amounts.highest(dice) <= limit else str(min(amount, limit))


def _set_as_a_fact(books: Transaction, name: str, said: SetCondition) -> None:
    text = f"{name}: {said.name}"
    if said.removed:
        noted = [each for each in books.world.facts.values() if plain(each.text) == plain(text)]
        books.hide(*(FactNoted(fact=replace(each, text="")) for each in noted))
    elif said.name:
        knowledge.note(books, NoteFact(text=text, about=(name,)))


def _cure(books: Transaction, name: str, *also: Condition) -> None:
    """End the ills that are counted in rounds, and the lasting effects that bring `also`."""
    plain_ills = (c for c in books.world.conditions if c.who == name and c.condition not in HELPFUL)
    now = books.state.round.number
    books.show(*(c.model_copy(update={"until": 0}) for c in plain_ills if c.until >= now))
    books.show(*curing(books.state, name, also))
