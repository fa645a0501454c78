"""Turns a round's rulings into results. Only here are dice rolled and effects applied."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.game import events as ev
from bot.game import pacing, rules
from bot.game import values as v
from bot.game.campaign import Branch, Challenge, Difficulty, Effects, Stat
from bot.game.dice import Draw, dice_for
from bot.game.effects import changes_of, never_fatal, news_of, stakes_of
from bot.game.fold import extend
from bot.game.state import State

Dice = Callable[[int, int, str], Draw]


def resolve(state: State, dice: Dice = dice_for) -> list[ev.Event]:
    """The events of the round's roll, which are committed together."""
    return _Round(state, dice).play()


def decide(state: State, branch: Branch, seat: str) -> list[ev.Event]:
    """The end of a council, a debate or a performance. Items, harm and healing fall to `seat`."""
    return _Round(state.but(turns={}), dice_for).decide(branch, seat)


def recoveries(state: State) -> list[ev.Event]:
    return [
        ev.Recovered(seat=seat, hit_points=rules.RECOVERED_HIT_POINTS)
        for seat, sheet in state.sheets.items()
        if sheet.is_down
    ]


@dataclass(frozen=True)
class _Check:
    stat: Stat | None
    difficulty: Difficulty


class _Round:
    def __init__(self, state: State, dice: Dice) -> None:
        self.state, self.dice = state, dice
        self.events: list[ev.Event] = []
        self.exit: Effects | None = None
        self.rulings = {seat: turn.ruling for seat, turn in state.turns.items() if turn.ruling}
        self.helping = self._who_helps_whom()

    def play(self) -> list[ev.Event]:
        for seat in sorted(self.rulings, key=self._order):
            if seat not in self.helping:
                for helper in self._helpers(seat):
                    self._record(ev.Resolved(seat=helper, result="helped", about=seat))
                self._act(seat, self.rulings[seat])
        if self.state.twist_ruling:
            self._twist(self.state.twist_ruling)
        return self._settle(self._conclusion())

    def decide(self, branch: Branch, seat: str) -> list[ev.Event]:
        source = f"{self.state.scene_id}/outcome"
        changes = tuple(changes_of(self.state, seat, branch.then, source))
        if branch.title or changes:
            self._record(ev.Decided(text=branch.title, changes=changes))
        self._reveal(branch.then.reveal)
        self.exit = branch.then
        conclusion = self._conclusion()
        is_cut_short = conclusion is None or conclusion.outcome == "out_of_rounds"
        if is_cut_short and not branch.then.goto:
            conclusion = v.Conclusion(outcome="finished")
        return [*self._settle(conclusion), ev.RoundClosed()]

    def _settle(self, conclusion: v.Conclusion | None) -> list[ev.Event]:
        goto = self.exit.goto if self.exit and not conclusion else ""
        return [*self.events, ev.Settled(goto=goto, conclusion=conclusion)]

    def _order(self, seat: str) -> tuple[bool, bool, bool]:
        """People before AIs, exits after everything else, and winning exits before other exits."""
        challenge = self._challenge(self.rulings[seat])
        is_exit = challenge is not None and challenge.is_exit
        wins = challenge is not None and self._wins(challenge.success)
        return is_exit, not wins, not self._by_person(seat)

    def _who_helps_whom(self) -> dict[str, str]:
        """Those on one challenge roll once: a person leads, or else whoever is best at it."""
        able = {s: r for s, r in self.rulings.items() if not self.state.sheets[s].is_down}
        helping: dict[str, str] = {}
        aims = {seat: self._challenge(ruling) for seat, ruling in able.items()}
        for challenge in filter(None, aims.values()):
            team = [seat for seat, aim in aims.items() if aim is challenge]
            team.sort(key=lambda seat: (not self._by_person(seat), -self._skill(seat, challenge)))
            for helper in team[1:]:
                helping[helper] = team[0]
        for seat, ruling in able.items():
            if isinstance(ruling, v.Help) and isinstance(
                able.get(ruling.seat), v.Attempt | v.Improvisation
            ):
                helping[seat] = helping.get(ruling.seat, ruling.seat)
        return helping

    def _act(self, seat: str, ruling: v.Ruling) -> None:
        challenge = self._challenge(ruling)
        match ruling:
            case v.Confession():
                self._record(ev.Resolved(seat=seat, result="talked"))
                self._reveal(seat)
            case v.Talk():
                self._talk(seat, ruling)
            case _ if self.state.sheets[seat].is_down:
                self._record(ev.Resolved(seat=seat, result="down"))
            case v.Attempt() if challenge:
                self._attempt(seat, ruling, challenge)
            case v.Attempt():
                self._record(ev.Resolved(seat=seat, result="already"))
            case v.Improvisation():
                self._improvise(seat, ruling)
            case v.Strike():
                self._strike(seat, ruling)
            case v.Impossible():
                self._record(ev.Resolved(seat=seat, result="impossible"))
            case _:
                self._record(ev.Resolved(seat=seat, result="done"))

    def _talk(self, seat: str, talk: v.Talk) -> None:
        """A secret has to be earned, so a keeper who is ready to tell still takes a charm check."""
        stance, roll = talk.stance, None
        if stance == "reveal":
            hidden = talk.npc in self.state.campaign.secrets().keys() - self.state.revealed
            roll = self._roll(seat, _Check("charm", "normal")) if hidden else None
            stance = "open" if roll is None else "reveal" if _passes(roll) else "evade"
        result: v.Result = "talked" if roll is None else "success" if _passes(roll) else "failure"
        self._record(
            ev.Resolved(seat=seat, result=result, roll=roll, about=talk.npc, stance=stance)
        )
        if stance == "reveal":
            self._reveal(talk.npc)

    def _attempt(self, seat: str, attempt: v.Attempt, challenge: Challenge) -> None:
        title, lacking = challenge.title, self.state.lacking(challenge)
        defers = self.state.is_led_by_people or self.state.turn(seat).stand_in
        if challenge.is_exit and defers and not self._by_person(seat):
            return self._record(ev.Resolved(seat=seat, result="deferred", text=title))
        if challenge.is_exit and self.exit:
            return self._record(ev.Resolved(seat=seat, result="overtaken", text=title))
        if lacking and attempt.manner != "workaround":
            return self._record(
                ev.Resolved(seat=seat, result="lacking", text=title, about=lacking[0])
            )
        roll = self._roll(seat, _check_for(attempt, challenge, bool(lacking)))
        result: v.Result
        if roll is None or _passes(roll):
            result, effects = "success", [challenge.success]
        elif self._fails_forward(challenge):
            result, effects = "costly", [challenge.failure, challenge.success]
        else:
            result, effects = "failure", [challenge.failure]
        won = "" if result == "failure" else challenge.id
        stakes = roll and stakes_of(self.state, challenge.success, challenge.failure)
        resolved = ev.Resolved(
            seat=seat, result=result, text=title, roll=roll, stakes=stakes, won=won
        )
        return self._apply(resolved, effects, source=f"{self.state.scene_id}/{challenge.id}")

    def _fails_forward(self, challenge: Challenge) -> bool:
        """Time pressure carries the party to the finale, but never wins it for them."""
        decisive = challenge.success.ending or challenge.failure.leaves
        return not decisive and pacing.is_hurried(self.state)

    def _improvise(self, seat: str, plan: v.Improvisation) -> None:
        roll, failure = (
            self._roll(seat, _Check(plan.check, plan.difficulty)),
            never_fatal(self.state, plan.failure),
        )
        stakes = roll and stakes_of(self.state, plan.success, failure)
        if roll and not _passes(roll):
            return self._apply(
                ev.Resolved(seat=seat, result="failure", roll=roll, stakes=stakes), [failure]
            )
        result: v.Result = "success" if roll else "done"
        news = tuple(news_of(self.state, plan))
        resolved = ev.Resolved(seat=seat, result=result, roll=roll, stakes=stakes, changes=news)
        return self._apply(resolved, [plan.success], plan.tends)

    def _strike(self, seat: str, strike: v.Strike) -> None:
        roll = (
            self._roll(seat, _Check(strike.stat, "normal"))
            if self.state.turn(seat).consent
            else None
        )
        result: v.Result = "refused" if roll is None else "success" if _passes(roll) else "failure"
        harm = Effects(harm=rules.STRIKE_HARM if result == "success" else 0)
        changes = tuple(changes_of(self.state, strike.seat, harm))
        self._record(
            ev.Resolved(seat=seat, result=result, roll=roll, changes=changes, about=strike.seat)
        )

    def _twist(self, ruling: v.Ruling) -> None:
        """The audience rolls no dice, and cannot end the game."""
        changes: tuple[v.Change, ...] = ()
        if fits := isinstance(ruling, v.Improvisation):
            lead, effects = next(iter(self.state.sheets)), never_fatal(self.state, ruling.success)
            changes = (*news_of(self.state, ruling), *changes_of(self.state, lead, effects))
        self._record(ev.Twisted(text=self.state.twists[0], fits=fits, changes=changes))

    def _roll(self, seat: str, check: _Check) -> v.Roll | None:
        if check.stat is None:
            return None
        modifier = self.state.sheets[seat].stats[check.stat]
        draw = self.dice(self.state.seed, self.state.round, seat)
        return rules.roll(check.stat, modifier, len(self._helpers(seat)), check.difficulty, draw)

    def _apply(
        self, resolved: ev.Resolved, effects: list[Effects], on: str = "", source: str = ""
    ) -> None:
        for i, each in enumerate(effects):
            state = extend(self.state, [resolved])[0] if i else self.state
            if changes := tuple(changes_of(state, on or resolved.seat, each, source)):
                resolved = resolved.model_copy(update={"changes": resolved.changes + changes})
        self._record(resolved)
        for each in effects:
            self._reveal(each.reveal)
            if each.leaves:
                self.exit = each

    def _reveal(self, secret_id: str) -> None:
        campaign = self.state.campaign
        is_hidden = secret_id and secret_id not in self.state.revealed
        if is_hidden and (text := campaign.secrets().get(secret_id)):
            is_scene = any(scene.id == secret_id and scene.secret for scene in campaign.scenes)
            self._record(
                ev.Revealed(secret=secret_id, keeper="" if is_scene else secret_id, text=text)
            )

    def _conclusion(self) -> v.Conclusion | None:
        state, campaign = self.state, self.state.campaign
        if not campaign.open_ended:
            reached = [self.exit.ending] if self.exit else []
            reached += [
                clock.ending
                for name, clock in campaign.clocks.items()
                if state.clocks.get(name, 0) >= clock.size
            ]
            if reached := [name for name in reached if name]:
                name = min(reached, key=lambda each: campaign.endings[each].outcome != "win")
                ending = campaign.endings[name]
                return v.Conclusion(outcome=ending.outcome, text=ending.text, ending=name)
            if all(sheet.is_down for sheet in state.sheets.values()):
                return v.Conclusion(outcome="defeat")
        return v.Conclusion(outcome="out_of_rounds") if pacing.rounds_left(state) <= 1 else None

    def _record(self, event: ev.Event) -> None:
        self.events.append(event)
        self.state, _ = extend(self.state, [event])

    def _challenge(self, ruling: v.Ruling) -> Challenge | None:
        wanted = ruling.challenge if isinstance(ruling, v.Attempt) else None
        found = next((c for c in self.state.scene.challenges if c.id == wanted), None)
        return found if found and self.state.is_open(self.state.scene_id, found) else None

    def _helpers(self, seat: str) -> list[str]:
        return [helper for helper, helped in self.helping.items() if helped == seat]

    def _by_person(self, seat: str) -> bool:
        action = self.state.turn(seat).action
        return action is not None and action.by_person

    def _skill(self, seat: str, challenge: Challenge) -> int:
        return self.state.sheets[seat].stats[challenge.check] if challenge.check else 0

    def _wins(self, effects: Effects) -> bool:
        ending = self.state.campaign.endings.get(effects.ending)
        return ending is not None and ending.outcome == "win"


def _passes(roll: v.Roll) -> bool:
    return roll.total >= roll.target


def _check_for(attempt: v.Attempt, challenge: Challenge, lacking: bool) -> _Check:
    if lacking:
        return _Check(attempt.stat or challenge.check or "wits", "hard")
    if challenge.check is None:
        return _Check(None, challenge.difficulty)
    clever = attempt.manner == "clever"
    difficulty = rules.eased(challenge.difficulty) if clever else challenge.difficulty
    return _Check(attempt.stat or challenge.check, difficulty)
