"""Plans the referee's calls. A table makes one at a time, on everything that is waiting."""

from collections.abc import Iterator
from functools import partial

from bot.agents.prompting.lines import block
from bot.agents.protocols import Case, Decision
from bot.game.engine import docket, leaks, pacing, trials
from bot.game.engine.rulings import Reading, Ruling
from bot.game.engine.transaction import Actor
from bot.game.session import events as ev
from bot.game.session.state import Aside, State, Turn
from bot.game.session.views import referee_view
from bot.locales import catalogue
from bot.presentation.rolls import reason_in_words
from bot.table.plans import Job, JobKey, Report, Services
from bot.table.talk import awaiting_a_ruling

MAX_REFUSALS = 3
"""How often in one round a turn is given back. After that, the refused step is just lost."""


def unruled(state: State) -> dict[str, Turn]:
    return {s: turn for s, turn in state.round.turns.items() if turn.action and not turn.ruling}


def has_work(state: State) -> bool:
    """Whether the round has to wait for the referee, even if everyone has acted."""
    spectators = state.spectators
    must_move = pacing.has_stalled(state) or pacing.needs_an_ending(state)
    return bool(
        unruled(state)
        or (spectators.twists and not spectators.twist_ruling)
        or pacing.clocks_to_play(state)
        or (must_move and state.round.moves is None)
    )


def next_job(state: State, services: Services, *, ais_have_acted: bool) -> Iterator[Job]:
    """Yield the call that should be under way, if there is one.

    Its key is the oldest thing that it rules on, so whatever comes in meanwhile waits for the next.
    An AI's action waits for a person's, and shares its call.
    """
    if state.campaign.prepare:
        return
    waiting, turns = unruled(state), state.round.turns.values()
    is_anyone_awaited = any(turn.awaited for turn in turns)
    by_people = [t.action_seq for t in waiting.values() if t.action and t.action.by_person]
    is_ready = ais_have_acted and (by_people or not is_anyone_awaited)
    first = min(by_people or [turn.action_seq for turn in waiting.values()], default=0)
    aside = next(awaiting_a_ruling(state), None)
    if aside and not (is_ready and 0 < first < aside.seq):
        yield _on_talk(state, services, aside)
    elif is_ready and waiting:
        yield _on_actions(state, services, JobKey("rule", first))
    elif state.spectators.twists and not state.spectators.twist_ruling:
        yield _on_twist(state, services)
    elif is_ready and has_work(state):
        yield _on_actions(state, services, JobKey("move the world", state.round.opened_seq))


async def ask(state: State, services: Services, case: Case, aside: Aside | None = None) -> Decision:
    recall = await services.recall(state)
    seen = referee_view(state, await recall.for_referee(list(case.lines.values())), aside)
    models = services.models_for(aside.said.person) if aside else services.models
    return await services.roles.referee.rule(models, services.embedder, seen, case)


def _on_actions(state: State, services: Services, key: JobKey) -> Job:
    waiting = unruled(state)

    async def run(_: Report) -> list[ev.Event]:
        lines = {seat: turn.action.text for seat, turn in waiting.items() if turn.action}
        made, earlier = await ask(state, services, Case("actions", lines)), _revisable(state)
        rulings = docket.by_seat(state, made.steps, [*lines, *earlier])
        own = [
            _outcome(state, seat, turn, rulings[seat], made.readings.get(seat, ()))
            for seat, turn in waiting.items()
        ]
        if not all(isinstance(event, ev.Ruled) for event in own):
            return own
        revised = (
            ev.Ruled(seat=seat, ruling=rulings[seat], action=turn.action_seq)
            for seat, turn in earlier.items()
            if rulings[seat].steps
        )
        clocks = tuple(clock.id for clock in pacing.clocks_to_play(state))
        return [*own, *revised, ev.Ruled(seat="", ruling=rulings[""], clocks=clocks)]

    return Job(key, run)


def _revisable(state: State) -> dict[str, Turn]:
    """Find the earlier rulings that a later action may have overtaken.

    They are the referee's own, and chat that needed none.
    """
    turns = state.round.turns.items()
    return {
        seat: turn
        for seat, turn in turns
        if turn.ruling and (turn.ruling.position or turn.ruling == Ruling())
    }


def _outcome(
    state: State, seat: str, turn: Turn, ruling: Ruling, readings: tuple[Reading, ...]
) -> ev.Event:
    """Rule on an action, or ask a person what they meant. That is asked once in a round."""
    gm, is_secret = state.campaign.gm.name, turn.is_secret
    queried = partial(
        ev.Queried, speaker=gm, seat=seat, action=turn.action_seq, is_secret=is_secret
    )
    if why := _refusal(state, seat, turn, ruling):
        return queried(text=why, is_a_refusal=True)
    may_ask = turn.action and turn.action.by_person and not turn.was_queried
    if readings and may_ask and seat in state.seats.holders:
        say = catalogue(state.campaign.language)
        listed = (say("reading", number=n, text=each.text) for n, each in enumerate(readings, 1))
        return queried(text=block(say("readings-which"), *listed), readings=readings)
    question = docket.question_in(ruling) if may_ask else ""
    if question and not leaks.is_unfit(question, state, shown=(), to=[seat] * is_secret):
        return queried(text=question)
    return ev.Ruled(seat=seat, ruling=ruling, action=turn.action_seq)


def _refusal(state: State, seat: str, turn: Turn, ruling: Ruling) -> str:
    """Tell a person why the rules do not allow their action, so that they can choose another."""
    is_theirs = turn.action and turn.action.by_person and seat in state.seats.holders
    is_open = any(s.use for s in ruling.steps) and not any(s.to for s in ruling.steps)
    if not (is_theirs and turn.refusals < MAX_REFUSALS and (is_open or turn.is_secret)):
        return ""
    say = catalogue(state.campaign.language)
    for each in trials.results_of(state, Actor(seat), ruling.steps):
        if each.cannot:
            return say("turn-given-back", why=reason_in_words(each, say))
        if each.result == "refused" and turn.is_secret:
            return say("turn-given-back", why=say("secret-needs-consent", seat=each.about))
    return ""


def _on_talk(state: State, services: Services, aside: Aside) -> Job:
    async def run(_: Report) -> list[ev.Event]:
        said = aside.said
        is_question = isinstance(said, ev.Talked) and said.is_question
        case = Case("question" if is_question else "talk", {said.seat: said.text})
        steps = (await ask(state, services, case, aside)).steps
        ruling = docket.for_speaker(state, steps, said.seat)
        return [ev.Ruled(seat=said.seat, ruling=ruling, aside=aside.seq)]

    return Job(JobKey("rule on talk", aside.seq), run)


def _on_twist(state: State, services: Services) -> Job:
    async def run(_: Report) -> list[ev.Event]:
        made = await ask(state, services, Case("twist", {"": state.spectators.twists[0]}))
        return [ev.TwistRuled(ruling=Ruling(steps=tuple(made.steps)))]

    return Job(JobKey("rule on the twist", state.round.opened_seq), run)
