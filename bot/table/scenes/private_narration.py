"""Narrates to each player, apart from the public story, what their character alone has seen."""

from bot.game.session import events as ev
from bot.game.session.state import State
from bot.game.session.views import private_gm_view
from bot.locales import catalogue
from bot.table.plans import Services


async def told(state: State, services: Services) -> list[ev.Event]:
    """An AI character needs no narration, since it is given the facts."""
    seats = [seat for seat in state.seats.holders if state.round.results_for(seat)]
    return [await _for(seat, state, services) for seat in seats]


async def _for(seat: str, state: State, services: Services) -> ev.Confided:
    say, gm = catalogue(state.campaign.language), state.campaign.gm.name
    passages: list[ev.Narrated] = []
    view = private_gm_view(state, seat)
    await services.roles.narrator.narrate(services.models, view, passages.append)
    pieces = []
    for each in passages:
        is_a_line = each.opens_paragraph and each.speaker != gm
        pieces.append("\n" if each.opens_paragraph else say("sentence-gap"))
        pieces.append(
            say("prompt-about", name=each.speaker, text=each.text) if is_a_line else each.text
        )
    return ev.Confided(speaker=gm, seat=seat, text="".join(pieces[1:]))
