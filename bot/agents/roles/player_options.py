"""What an AI player may choose to do on its turn."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.game.engine.ai_limits import AiLimits
from bot.game.engine.pacing import LAST_ROUNDS
from bot.game.engine.rulings import Check, Ruling, Step, attack, attempt, helping, taking, using
from bot.game.rules.base import check_name
from bot.game.rules.combat_rules import Option
from bot.game.session.events import Resolved
from bot.game.session.views import CharacterView, View
from bot.game.world.operations import Leaves, Move
from bot.locales import Catalogue, catalogue


@dataclass(frozen=True)
class Approach:
    ruling: Ruling | None
    """None when the referee has to rule on it."""
    is_legal: bool
    is_secret: bool = False


def legal(approaches: Mapping[str, Approach]) -> list[str]:
    return [name for name, approach in approaches.items() if approach.is_legal]


def approaches_for(view: CharacterView, seat: str, stand_in: bool) -> dict[str, Approach]:
    """List everything that a seat could choose in this scene, and whether this one may now."""
    say, sheet = catalogue(view.language), view.party[seat].sheet
    is_able = sheet is not None and not sheet.is_down
    limits = AiLimits(is_stand_in=stand_in, is_led_by_people=view.round.is_led_by_people)
    may_exit = limits.may_move_party
    acted = view.round.results.actions
    doable = [
        goal
        for goal in view.setting.goals
        if is_able
        and goal.is_open
        and not (goal.lacking or goal.is_detour)
        and (may_exit or not goal.is_exit)
    ]
    if view.round.left <= LAST_ROUNDS:
        doable = [goal for goal in doable if goal.is_exit] or doable
    if view.setting.foes:
        doable = [goal for goal in doable if goal.is_exit and view.round.left <= LAST_ROUNDS]
    found = _in_a_fight(view, seat, is_able, limits, say) | {
        goal.title: Approach(attempt(goal.id), goal in doable and not goal.is_taken)
        for goal in view.setting.goals
    }
    for name, member in view.party.items():
        is_busy = name != seat and (name in acted or member.awaited)
        found[say("approach-help", seat=name)] = Approach(
            helping(name), is_able and is_busy and not member.away
        )
    # Left to themselves, AIs will chat until the rounds run out, so the first gets on with it,
    # and so does one who has just had a chat.
    has_work = any(not goal.is_taken for goal in doable) and _talked_last_round(view, seat)
    may_talk = (
        not is_able
        if view.setting.foes
        else bool((acted and not has_work) or not doable or not may_exit)
    )
    found[say("approach-other")] = Approach(None, is_able and (may_talk or bool(view.setting.foes)))
    found[say("approach-talk")] = Approach(None, may_talk)
    if view.handout_secret:
        found[say("approach-secret")] = Approach(None, is_able and not stand_in, is_secret=True)
    is_free = view.round.is_led_by_people and not (stand_in or view.recollection.reminder)
    found[say("approach-silent")] = Approach(None, is_free)
    # A secret told in the first half of a story was hardly a secret.
    is_ripe = bool(view.secret) and limits.may_confess and view.round.number > view.round.of / 2
    found[say("approach-confess")] = Approach(Ruling(confesses=True), is_ripe)
    return found


def demand(foe: str, *, is_losing: bool = True) -> Step:
    """Build the step that tells a foe to give up."""
    check = Check(skill="charm", difficulty="normal" if is_losing else "hard")
    return Step(check=check, success=(Leaves(name=foe, how="surrendered"),))


def journey(view: View, place: str) -> Step:
    """Build the step that takes everyone who is here along a known way."""
    return Step(success=(Move(who=view.setting.seats, to=place),))


def escape(view: View) -> Step:
    """Build the step that gets the party away from its foes, until they find it again."""
    away = tuple(Leaves(name=foe.name, how="eluded") for foe in view.setting.foes)
    return Step(check=Check(skill="agility"), success=away)


def _talked_last_round(view: CharacterView, seat: str) -> bool:
    events = (entry.event for entry in view.story.recent if entry.round == view.round.number - 1)
    return any(isinstance(e, Resolved) and e.seat == seat and e.is_quiet for e in events)


def _in_words(option: Option, say: Catalogue) -> str:
    names = ", ".join(check_name(each, say) for each in (option.use, *option.riders))
    return f"{names} → {say.listed(option.targets)}" if option.targets else names


def _in_a_fight(
    view: CharacterView, seat: str, is_able: bool, limits: AiLimits, say: Catalogue
) -> dict[str, Approach]:
    """List the moves of a fight, and the items that can be used in or out of one."""
    found: dict[str, Approach] = {}
    sheets = {
        name: m.sheet for name, m in view.party.items() if m.sheet and not (m.is_gone or m.away)
    }
    neediest = min(
        sheets,
        key=lambda name: sheets[name].hit_points / sheets[name].max_hit_points,
        default=seat,
    )
    is_dire = (
        neediest in sheets and sheets[neediest].hit_points <= sheets[neediest].max_hit_points / 3
    )
    for turn in view.options if limits.may_spend else ():
        found[" + ".join(_in_words(each, say) for each in turn)] = Approach(taking(turn), is_able)
    for foe in view.setting.foes:
        found[say("approach-attack", name=foe.name)] = Approach(attack(foe.name), is_able)
        is_beaten = foe.health in ("health-bloodied", "health-failing")
        found[say("approach-demand", name=foe.name)] = Approach(
            Ruling(steps=(demand(foe.name),)), is_able and is_beaten
        )
    for item, does in view.world.consumables.items():
        is_own = seat in sheets and item in sheets[seat].items and is_able and limits.may_spend
        is_useful = is_dire if does.heal else bool(view.setting.foes and not does.cures)
        found[say("approach-use", item=item)] = Approach(
            using(item, neediest if does.heal else ""), is_own and is_useful
        )
    if view.setting.foes:
        is_lost = (
            sum(not each.is_down for each in sheets.values()) == 1 and sheets[seat].hit_points <= 2
            if is_able
            else False
        )
        found[say("approach-flee")] = Approach(
            Ruling(steps=(escape(view),)), is_lost and limits.may_move_party
        )
    return found
