"""Resolves a round: puts its rulings in order, plays them, and lets time pass."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

from bot.game.campaign.format import Branch, Challenge, Effects
from bot.game.copying import replace
from bot.game.dice import dice_for
from bot.game.engine import challenges, combat, first_blows, powers, steps, trials, world_moves
from bot.game.engine.checks import Support, skill_of
from bot.game.engine.effects import changes_of, ticks
from bot.game.engine.endings import conclusion_of
from bot.game.engine.held_attacks import HeldAttacks, on_their_turn
from bot.game.engine.ledger import Dice, Ledger
from bot.game.engine.recording import WORDS
from bot.game.engine.results import Conclusion
from bot.game.engine.rulings import Ruling, Step
from bot.game.engine.transaction import Actor
from bot.game.rules.arena import Report
from bot.game.rules.rolls import Boost
from bot.game.session import events as ev
from bot.game.session.state import Aside, State
from bot.game.world import lookup
from bot.game.world.calendar import HOUR
from bot.game.world.changes import Change, ClockSet, Ticked, TimePassed
from bot.game.world.operations import Move
from bot.text.names import is_named

A_ROUND, A_ROUND_OF_FIGHTING = 5, 1
"""The fewest minutes that each takes."""
WEARS_OFF = 8 * HOUR
"""Conditions are counted in rounds, but none outlasts a round this long. Nor do people's wounds."""


def resolve(state: State, dice: Dice = dice_for) -> list[ev.Event]:
    """Roll the round and return its events, which are committed together."""
    return _Round(state, dice).play()


def resolve_talk(state: State, aside: Aside, dice: Dice = dice_for) -> list[ev.Event]:
    """Roll the ruling on something that was said or asked. It spends no round, and no time."""
    assert aside.ruling
    ledger, seat = Ledger(state, dice, aside.seq), aside.said.seat
    steps.take(ledger, Actor(seat, is_talk=True), aside.ruling.steps or (Step(),), Support())
    if not ledger.events:
        ledger.record(ev.Resolved(seat=seat, result="done", is_quiet=True))
    return ledger.events


def decide(state: State, branch: Branch, seat: str) -> list[ev.Event]:
    """Return the events that end a discussion. Its items, harm and healing go to `seat`."""
    ledger, effects = Ledger(state, dice_for), branch.then
    changes = tuple(changes_of(state, seat, effects, f"{state.world.scene_id}/outcome"))
    if branch.title or changes:
        ledger.record(ev.Decided(text=branch.title, changes=changes))
    ledger.reveal(effects.reveal)
    ledger.test_sanity(state.world.sheets, effects.sanity)
    conclusion = conclusion_of(ledger.state, effects.ending, None)
    if not effects.goto and (conclusion is None or conclusion.outcome == "out_of_rounds"):
        conclusion = Conclusion(outcome="finished")
    settled = _settled(effects.goto, conclusion)
    return [*ledger.events, settled, ev.RoundClosed()]


def actor_in(state: State, seat: str) -> Actor:
    """Say on whose authority a seat acts in this round."""
    turn = state.round.turn(seat)
    is_a_person = turn.action is not None and turn.action.by_person
    ai = None if is_a_person else state.ai_limits(seat)
    return Actor(
        seat,
        ai,
        is_secret=turn.is_secret,
        consent=turn.consent,
        consent_of=turn.consent_of,
        was_asked=ai is not None and _was_asked(state, seat),
    )


def _was_asked(state: State, seat: str) -> bool:
    """Whether a person's action in this round names a character, or speaks to them."""
    return any(
        is_named(seat, turn.action.text)
        or (turn.ruling and any(is_named(seat, step.talks_to) for step in turn.ruling.steps))
        for turn in state.round.turns.values()
        if turn.action and turn.action.by_person and not turn.is_secret
    )


class _Round(Ledger):
    def __init__(self, state: State, dice: Dice) -> None:
        super().__init__(state, dice)
        self.rulings = {s: turn.ruling for s, turn in state.round.turns.items() if turn.ruling}
        self.aims = {seat: self._challenge(seat, ruling) for seat, ruling in self.rulings.items()}
        self.helping = self._who_helps_whom()
        self.held = HeldAttacks(self.rulings)
        self.postponed = {} if self.system.has_short_rounds else None

    def play(self) -> list[ev.Event]:
        before, twist = self.before, self.state.spectators.twist_ruling
        combat.rally(self)
        combat.roll_initiative(self)
        for seat, planned in self.rulings.items():
            powers.stand_ready(self, seat, planned.steps)
        idle = (seat for seat in before.living if seat not in self.rulings)
        fighters = combat.non_player_fighters(self.state)
        order, early = sorted((*self.rulings, *fighters), key=self._order), []
        may_wait = self.rulings.keys() - {*order[-1:], *self.helping}
        is_twisted_first = twist and world_moves.would_be_left_behind(self, twist)
        if twist and is_twisted_first:
            world_moves.twist(self, twist)
        for who in sorted((*order, *idle), key=self._order):
            if who in may_wait and self._is_too_early(who):
                early.append(who)
            else:
                self._turn(who)
        for seat in early:
            self._turn(seat)
        order += self._first_turns()
        for ally in (each.name for each in self.state.world.allies if each.name not in order):
            if combat.orders_for(self.state, ally):  # The fight has only just begun.
                combat.fighters_turn(self, ally, self._meet)
        combat.end_of_round(self, {seat for seat, sheet in before.sheets.items() if sheet.is_down})
        world_moves.play(self)
        if not self.exit:
            combat.pursue(self)
        if twist and not is_twisted_first:
            world_moves.twist(self, twist)
        played = [c for c in self.state.world.due_clocks if c.id in self.state.round.clocks_played]
        self.note(*(ClockSet(clock=replace(clock, is_over=True)) for clock in played))
        self._pass_time(self._shortest_round())
        leaving = self.exit or Effects()
        conclusion = conclusion_of(self.state, leaving.ending, self.conclusion)
        if conclusion and not self.state.campaign.open_ended:
            has_own_rewards = self.conclusion is not None and bool(self.conclusion.ending)
            self.system.at_the_end(
                self, has_won=conclusion.outcome == "win" and not has_own_rewards
            )
        return [*self.events, _settled(leaving.goto, conclusion)]

    def _first_turns(self) -> list[str]:
        """Play the first round of a fight that a blow has started, and name those who had turns."""
        postponed, self.postponed = self.postponed, None
        if not postponed:
            return []
        combat.rally(self)
        combat.roll_initiative(self)
        is_a_surprise = first_blows.is_a_surprise(self, postponed)
        order = [
            who
            for who in self.world.initiative
            if not self.before.foes_at(self.world.place_of(who))
        ]
        self.have_acted -= {*order}
        for who in dict.fromkeys((*order, *postponed)):
            with self._turn_of(who):
                if own := postponed.get(who):
                    support = Support(own.helpers, self._boost(who))
                    steps.take(self, actor_in(self.state, who), own.steps, support)
                elif who in self.world.sheets:
                    joining = tuple(first_blows.joining_in(self, who))
                    steps.take(self, actor_in(self.state, who), joining, Support())
                elif not (is_a_surprise and self.world.foe(who)):
                    combat.fighters_turn(self, who, self._meet)
                elif self.is_able(who):
                    self.report(Report(who, "plain", changes=(first_blows.surprised(who),)))
        return order

    def _shortest_round(self) -> int:
        """Return the fewest minutes that pass. Rounds of seconds add up to one as a fight ends."""
        if self.system.has_short_rounds and self.world.is_fighting:
            return 0
        is_a_fight = self.before.is_fighting or self.world.is_fighting
        return A_ROUND_OF_FIGHTING if is_a_fight else A_ROUND

    @contextmanager
    def _turn_of(self, who: str) -> Iterator[None]:
        self.system.start_turn(self, who)
        self.have_acted.add(who)
        yield
        self.system.end_turn(self, who)

    def _turn(self, who: str) -> None:
        """Play someone's turn. A helper's steps are played in the turn of the one they help."""
        with self._turn_of(who):
            if who not in self.before.sheets and not self.conclusion:
                combat.fighters_turn(self, who, self._meet)
            elif who in self.rulings and who not in self.helping:
                self._act(who)
        for foe in (each.name for each in self.world.foes if not self.before.foe(each.name)):
            self._meet(foe)

    def _meet(self, foe: str, target: str = "") -> None:
        """Play the held attacks that a foe sets off."""
        for seat, attack in self.held.set_off(self.state.world, foe, target):
            steps.take(self, actor_in(self.state, seat), [attack], Support(0, self._boost(seat)))

    def _order(self, who: str) -> tuple[bool, bool, float]:
        """Return the key by which turns are sorted.

        Those who leave, rest or take days go last, and a winning exit before the others. Ties go by
        initiative, or else by the referee's order, after people's buttons and before AIs' own
        picks. Whoever accepts the foes' terms does so before they strike again.
        """
        challenge, world = self.aims.get(who), self.state.world
        is_exit, wins = challenge is not None and challenge.is_exit, self._wins(challenge)
        if world.is_fighting and who in world.initiative:
            is_peace = who in self.rulings and self.rulings[who].makes_peace
            return is_exit, not wins, -1 if is_peace else world.initiative.index(who)
        ruling, is_ai = self.rulings.get(who, Ruling()), actor_in(self.state, who).ai is not None
        is_late = is_exit or ruling.leaves or ruling.follows_a_move or ruling.takes_long
        return is_late, not wins, ruling.position or (inf if is_ai else 0)

    def _is_too_early(self, seat: str) -> bool:
        """Whether an action needs what another may yet bring, or leaves one who needs them."""
        actor, ruling = actor_in(self.state, seat), self.rulings[seat]
        if trials.lacks_something(self.state, actor, ruling.steps):
            return True
        if not ruling.leaves or self.state.world.is_fighting:
            return False
        gone = trials.state_after(self.state, actor, ruling.steps)
        return any(
            trials.lacks_something(gone, actor_in(gone, other), planned.steps)
            and not trials.lacks_something(self.state, actor_in(self.state, other), planned.steps)
            for other, planned in self.rulings.items()
            if other != seat and other not in self.have_acted
        )

    def _who_helps_whom(self) -> dict[str, str]:
        """Map each helper to the seat that they help.

        Those who try the same challenge roll once. A person leads, or else whoever is best at it.
        """
        world = self.state.world
        able = {
            seat: ruling
            for seat, ruling in self.rulings.items()
            if self.is_able(seat) and not self.state.round.turn(seat).is_secret
        }
        helping: dict[str, str] = {}
        for challenge in filter(None, self.aims.values()):
            if len(team := [seat for seat in able if self.aims[seat] is challenge]) < 2:
                continue
            team.sort(
                key=lambda s: (actor_in(self.state, s).ai is not None, -self._skill(s, challenge))
            )
            helping |= dict.fromkeys(team[1:], team[0])
        for seat, ruling in able.items():
            wanted = next((step.helps for step in ruling.steps if step.helps), "")
            helped = wanted and lookup.seat_named(world, wanted)
            is_near = helped in able and world.place_of(helped) == world.place_of(seat)
            is_free = helped != seat and seat not in helping.values()
            if is_near and is_free and _has_a_roll(able[helped]):
                helping[seat] = helping.get(helped, helped)
        return helping

    def _act(self, seat: str) -> None:
        """Play a seat's turn, with its helpers'. They take their other steps before and after."""
        helpers = [helper for helper, helped in self.helping.items() if helped == seat]
        able = {each: self._around_help(each) for each in helpers if self.is_able(each)}
        for helper in helpers:
            self.have_acted.add(helper)
            if helper in able:
                steps.take(self, actor_in(self.state, helper), able[helper][0], Support())
                witnesses = self.witnesses(helper)
                self.record(
                    ev.Resolved(seat=helper, result="helped", about=seat, witnesses=witnesses)
                )
            else:
                self._take(helper, Support())
        hands = list(filter(self._lends_a_hand, able))
        ruled = tuple(each for each in hands if self.rulings[each].position)
        went_well = self._take(seat, Support(len(hands), self._boost(seat), ruled))
        for helper, (_, later) in able.items():
            steps.take(self, actor_in(self.state, helper), later, Support(), went_well=went_well)

    def _around_help(self, helper: str) -> tuple[tuple[Step, ...], tuple[Step, ...]]:
        """Split a helper's steps at the help. A power that they help with is still paid for.

        Of the helping step itself only words count, and a walk to where the help is needed.
        """
        own = self.rulings[helper].steps
        at = next(i for i, step in enumerate(own) if step.helps or step.challenge)
        first = self.rulings[self.helping[helper]].steps[0]
        walks_first = Ruling(steps=(first,)).leaves and not (first.check or first.challenge)
        kept = (*WORDS, Move) if walks_first else WORDS
        words = tuple(each for each in own[at].success if isinstance(each, kept))
        meanwhile = [Step(success=words)] if words and own[at].helps and not own[at].check else []
        if power := powers.to_help_with(self, helper, own[at]):
            targets = own[at].targets or ((self.helping[helper],) if power.gives else ())
            meanwhile.insert(0, Step(use=power.name, level=own[at].level, targets=targets))
        return (*own[:at], *meanwhile), own[at + 1 :]

    def _lends_a_hand(self, helper: str) -> bool:
        """Whether a helper eases the roll. A power that gives a bonus replaces that."""
        used = (powers.to_help_with(self, helper, step) for step in self.rulings[helper].steps)
        return not any(power and power.gives for power in used)

    def _take(self, seat: str, support: Support) -> bool:
        ruling = self.rulings[seat]
        first, *rest = [on_their_turn(step) for step in ruling.steps] or [Step()]
        if first.after != "anything":
            first = first.model_copy(update={"after": "anything"})
        actor, world = actor_in(self.state, seat), self.state.world
        is_in_company = len(world.seats_at(world.place_of(seat))) > 1
        if actor.ai and is_in_company and world.at.get(seat) != self.before.at.get(seat):
            actor = replace(actor, was_carried=True)
        went_well = steps.take(self, actor, (first, *rest), support)
        if ruling.confesses:
            self.reveal(seat, seat)
        return went_well

    def _pass_time(self, at_least: int) -> None:
        """Move the hour on by as long as the slowest took, and the timed clocks with it."""
        world = self.state.world
        now = world.minutes + max([at_least, *self.minutes.values()])
        changes: list[Change] = []
        for clock in world.clocks.values():
            if clock.due is not None and not clock.is_over:
                span = clock.due - clock.started
                share = (now - clock.started) / span if span > 0 else 1
                changes += ticks(clock, max(clock.filled, int(share * clock.size)))
        seen = tuple(each for each in changes if isinstance(each, Ticked) and each.title)
        if now - world.minutes >= WEARS_OFF:
            lasting = (c for c in world.conditions if c.until > self.state.round.number)
            changes += [each.model_copy(update={"until": 0}) for each in lasting]
            changes += combat.recovering(self.state)
        changes += combat.standing_down(self.state, now - world.minutes)
        self.note(TimePassed(now=now), *(each for each in changes if each not in seen))
        powers.let_time_pass(self, is_a_wait=any(self.minutes.values()))
        if seen:
            self.record(ev.Resolved(seat="", result="done", changes=seen))

    def _boost(self, seat: str) -> Boost | None:
        """Return the boost for a seat's roll. An AI keeps its luck for the roll that wins."""
        action, ai = self.state.round.turn(seat).action, actor_in(self.state, seat).ai
        if ai is None:
            return action.boost if action else None
        return "luck" if self._wins(self.aims[seat]) and ai.may_spend else None

    def _challenge(self, seat: str, ruling: Ruling) -> Challenge | None:
        wanted = next((step.challenge for step in ruling.steps if step.challenge), "")
        found = challenges.find(self.state, seat, wanted) if wanted else None
        return (
            found.challenge if found and self.state.is_open(found.scene, found.challenge) else None
        )

    def _skill(self, seat: str, challenge: Challenge) -> int:
        if not challenge.check:
            return 0
        return self.system.rating(
            self.state.world.sheets[seat], skill_of(self, seat, challenge.check)
        )

    def _wins(self, challenge: Challenge | None) -> bool:
        ending = self.state.campaign.endings.get(challenge.success.ending) if challenge else None
        return ending is not None and ending.outcome == "win"


def _settled(goto: str, conclusion: Conclusion | None) -> ev.Settled:
    """Keep an exit that was taken in the last round, since play may go on from there."""
    is_final = conclusion is not None and conclusion.outcome != "out_of_rounds"
    return ev.Settled(goto="" if is_final else goto, conclusion=conclusion)


def _has_a_roll(ruling: Ruling) -> bool:
    return any(
        not step.helps and (step.check or step.challenge or step.targets) for step in ruling.steps
    )
