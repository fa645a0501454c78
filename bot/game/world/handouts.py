"""What a handout brings into the world: a secret, and things that its character carries unseen."""

import regex

from bot.game.campaign.scenario import Handout
from bot.game.copying import replace
from bot.game.world.body_updates import with_sheet
from bot.game.world.state import World
from bot.game.world.things import Fact
from bot.game.world.unseen import after_private
from bot.game.world.updates import with_fact

_LABEL = regex.compile(r"\p{Latin}{1,3}\d{1,2}")


def dealt(world: World, seat: str, handout: Handout) -> World:
    taken = replace(world, handouts={**world.handouts, seat: handout.id})
    if handout.secret:
        secret = Fact(f"handout {handout.id}", handout.secret, (seat,), True, (seat,), keeper=seat)
        taken = with_fact(taken, secret)
    for fact in list(taken.facts.values()):
        if (text := with_names(fact.text, taken)) != fact.text:
            taken = with_fact(taken, replace(fact, text=text))
    taken = with_sheet(taken, seat, items=(*world.sheets[seat].items, *handout.items))
    return after_private(world, taken, [seat])


def with_names(text: str, world: World) -> str:
    """Put each character's name where an author's text has their label, such as `HO1`."""
    seats = {label: seat for seat, label in world.handouts.items() if _LABEL.fullmatch(label)}
    if not seats:
        return text
    pattern = r"(?<!\p{Latin})\L<labels>(?![\p{Latin}\d])"
    return regex.sub(pattern, lambda found: seats[found[0]], text, labels=list(seats))
