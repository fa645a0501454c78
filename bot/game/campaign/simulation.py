"""Plays a campaign many times with no model, by the same rules as a table.

Each character picks at random among the challenges that an AI player would be offered. All but the
first spend some turns on talk, and help someone when nothing is left to pick. A council, debate or
performance has each of its outcomes equally often. In a fight they attack, or heal whoever is down.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from bot.game.campaign import skeleton
from bot.game.campaign.fields import KNACKS, revised
from bot.game.campaign.figures import Character
from bot.game.campaign.format import UNWRITTEN, Campaign, Scene
from bot.game.copying import replace
from bot.game.engine import backtracking
from bot.game.engine.arrivals import enter
from bot.game.engine.pacing import LAST_ROUNDS
from bot.game.engine.resolution import decide, resolve
from bot.game.engine.results import Conclusion
from bot.game.engine.rulings import Ruling, attack, attempt, helping, taking, using
from bot.game.rules import RuleSystem, system_of
from bot.game.session import events as ev
from bot.game.session.fold import extend
from bot.game.session.state import Round, State, Story, Turn
from bot.game.world.seeding import seeded
from bot.game.world.sheets import Sheet
from bot.game.world.state import World

SESSIONS = 2_000
TALK = 0.2
PARTY_SIZE = 3


@dataclass(frozen=True)
class Forecast:
    lengths: tuple[int, ...]
    """Each session's rounds, shortest first."""
    wins: int
    endings: Counter[Conclusion]
    dead_ends: Counter[str]
    """The scenes in which a party had nothing left to try."""

    @property
    def sessions(self) -> int:
        return len(self.lengths)

    @property
    def win_rate(self) -> float:
        return self.wins / self.sessions

    def length(self, share: float) -> int:
        """Return the number of rounds within which this share of sessions end."""
        return self.lengths[int(share * (self.sessions - 1))]


def can_be_won(campaign: Campaign) -> bool:
    has_a_win = any(ending.outcome == "win" for ending in campaign.endings.values())
    return not campaign.open_ended and (has_a_win or not campaign.scenes)


def simulate(
    campaign: Campaign, sessions: int = SESSIONS, has_time: Callable[[], bool] = lambda: True
) -> Forecast:
    """Play the same sessions every time, for as many of them as there is time to finish."""
    rng, start = Random(0), _start(campaign, 0)
    lengths: list[int] = []
    endings: Counter[Conclusion] = Counter()
    dead_ends: Counter[str] = Counter()
    for seed in range(sessions):
        state = _play(start if campaign.scenes else _start(campaign, seed), rng, has_time)
        if state is None:
            break
        lengths.append(state.round.number)
        if state.round.conclusion:
            endings[state.round.conclusion] += 1
        else:
            dead_ends[state.world.scene_id] += 1
    wins = sum(count for ending, count in endings.items() if ending.outcome == "win")
    return Forecast(tuple(sorted(lengths)), wins, endings, dead_ends)


def _start(campaign: Campaign, seed: int) -> State:
    campaign = skeleton.with_plot(campaign, seed, PARTY_SIZE)
    campaign = revised(campaign, scenes=tuple(map(_with_items_named, campaign.scenes)))
    sheets = {f"#{i}": _sheet(each, i, system_of(campaign)) for i, each in enumerate(campaign.cast)}
    return State(
        campaign,
        seed,
        world=seeded(World(sheets=sheets), campaign),
        round=Round(goto=campaign.scenes[0].id),
    )


def _sheet(character: Character, index: int, system: RuleSystem) -> Sheet:
    if not character.stats:
        character = system.build_character(character, KNACKS[index % 4], KNACKS[(index + 2) % 4])
    return system.first_sheet(character)


def _with_items_named(scene: Scene) -> Scene:
    """Name a generated scene's items after the scene, since unwritten items all share a name."""
    blank = f'"{UNWRITTEN}"'
    if not any(challenge.success.item == UNWRITTEN for challenge in scene.challenges):
        return scene
    return Scene.model_validate_json(scene.model_dump_json().replace(blank, f'"{scene.id}"'))


def _play(state: State, rng: Random, has_time: Callable[[], bool]) -> State | None:
    """Play until the story ends or the party has nothing left to try.

    Returns None if time runs out first.
    """

    def draw(sides: int) -> int:
        return int(rng.random() * sides) + 1

    while not state.round.conclusion:
        if not has_time():
            return None
        if state.round.goto:
            entered = ev.SceneEntered(speaker="", scene=state.round.goto, title="")
            state, _ = extend(
                state,
                enter(state, state.campaign.scene(state.round.goto), entered, lambda *_: draw),
            )
            if not state.world.living:
                return replace(
                    state,
                    round=Round(state.round.number, conclusion=Conclusion(outcome="defeat")),
                )
        state = replace(state, round=Round(state.round.number + 1), story=Story())
        if state.scene.is_talk:
            branch = rng.choice(state.campaign.branches(state.scene))
            state, _ = extend(state, decide(state, branch, next(iter(state.world.sheets))))
            continue
        if not (turns := _turns(state, rng)):
            break
        state = replace(state, round=replace(state.round, turns=turns))
        state, _ = extend(state, resolve(state, lambda *_: draw))
    return state


def _turns(state: State, rng: Random) -> dict[str, Turn]:
    if state.world.is_fighting:
        return {seat: Turn(ruling=_in_a_fight(state, seat, rng)) for seat in state.world.living}
    choices = [
        c
        for c in backtracking.doable(state, state.world.scene_id)
        if not backtracking.is_detour(state, c)
    ]
    if state.campaign.rounds - state.round.number <= LAST_ROUNDS:
        choices = [c for c in choices if c.is_exit] or choices
    if not choices:
        return {}
    rng.shuffle(choices)
    seats = [seat for seat, sheet in state.world.sheets.items() if not sheet.is_down]
    if not seats:
        return {}
    first = (state.round.number - 1) % len(seats)
    lead, *others = seats[first:] + seats[:first]
    return {
        seat: Turn(ruling=attempt(choices.pop().id) if choices else helping(lead))
        for seat in (lead, *(seat for seat in others if rng.random() >= TALK))
    }


def _in_a_fight(state: State, seat: str, rng: Random) -> Ruling:
    down = [each for each in state.world.living if state.world.sheets[each].is_down]
    cures = [
        item
        for item in state.world.sheets[seat].items
        if (known := state.campaign.consumable(item)) and known.heal
    ]
    if down and cures:
        return using(cures[0], down[0])
    if turns := state.system.options(state.world, seat):
        return taking(turns[0])
    return attack(rng.choice(state.world.foes_of(seat)).name)
