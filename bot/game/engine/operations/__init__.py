"""Applies a branch's operations within the limits that code holds. Each module has a few."""

from collections.abc import Sequence
from functools import partial
from typing import assert_never

from bot.game.engine.operations import bodies, fights, goods, knowledge, people, plot, travel
from bot.game.engine.transaction import Refused, Transaction
from bot.game.world import operations as op

DEEDS = (op.Move, op.Dies, op.Harm, op.Heal, op.Wait, op.Rest, op.Train, op.End)
"""What words alone cannot bring about."""


def apply(books: Transaction, operations: Sequence[op.Operation]) -> None:
    """Apply every operation, or raise `Refused`.

    What is hidden and what comes out go first, since every other text is checked against them.
    Whatever comes with an author's own ending is earned.
    """
    books.is_earned |= any(
        isinstance(each, op.End) and plot.written_ending(books, each) for each in operations
    )
    for operation in sorted(operations, key=_turn):
        if books.actor.is_talk and _is_a_deed(operation):
            raise Refused("words")
        _apply(books, operation)


def add(books: Transaction, extras: Sequence[op.Operation], to: Sequence[str]) -> None:
    """Apply what the referee has added to a result that is public, unless the books refuse it."""
    if extras:
        books.if_allowed(partial(_apply_for, extras=extras, to=to))


def _apply_for(books: Transaction, extras: Sequence[op.Operation], to: Sequence[str]) -> None:
    books.listeners = books.seats_told(to)
    apply(books, extras)
    books.listeners = books.audience


def _is_a_deed(operation: op.Operation) -> bool:
    match operation:
        case op.Leaves(how="defeated" | "eluded") | op.SetCondition(name="stunned" | "poisoned"):
            return True
    return isinstance(operation, DEEDS)


def _turn(operation: op.Operation) -> int:
    is_hidden = isinstance(operation, op.NoteFact) and (operation.hidden or operation.to)
    return 0 if isinstance(operation, op.Reveal | op.Show) else 1 if is_hidden else 2


def _apply(books: Transaction, operation: op.Operation) -> None:
    match operation:
        case op.Tell():
            knowledge.tell(books, operation)
        case op.Show():
            knowledge.show(books, operation)
        case op.NoteFact():
            knowledge.note(books, operation)
        case op.Reveal():
            knowledge.reveal(books, operation)
        case op.Move():
            travel.move(books, operation)
        case op.SetPlace():
            travel.set_place(books, operation)
        case op.Wait():
            travel.wait(books, operation)
        case op.SetPerson():
            people.set_person(books, operation)
        case op.Dies():
            people.die(books, operation)
        case op.Leaves():
            people.leave(books, operation)
        case op.MoveItem():
            goods.move_item(books, operation)
        case op.Pay():
            goods.pay(books, operation)
        case op.Harm() | op.Heal():
            bodies.harm_or_heal(books, operation)
        case op.SetCondition():
            bodies.set_condition(books, operation)
        case op.Sanity():
            bodies.test_sanity(books, operation)
        case op.Train():
            bodies.train(books, operation)
        case op.Rest():
            bodies.rest(books, operation)
        case op.Fight():
            fights.start(books, operation)
        case op.SetQuest():
            plot.set_quest(books, operation)
        case op.SetClock():
            plot.set_clock(books, operation)
        case op.End():
            plot.end(books, operation)
        case op.Ask():
            knowledge.tell(books, op.Tell(text=operation.text))  # It was too late to ask.
        case op.Unreadable():
            raise Refused("unclear")
        case _:
            assert_never(operation)
