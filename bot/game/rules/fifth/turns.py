"""What happens by itself as a turn starts and ends, and when a fight is over."""

from bot.game.campaign.powers import Effect, Power
from bot.game.rules import amounts
from bot.game.rules.fifth import d20_rolls, damage, effects, foe_turns, ranges
from bot.game.rules.fifth.bodies import Fray
from bot.game.rules.fifth.effects import Use
from bot.game.world.changes import Began, Change, Tallied, WoreOff
from bot.game.world.lasting import Lasting
from bot.game.world.state import World

MAX_EXHAUSTION = 5
ONLY_IN_A_FIGHT = ("prone", "grappled")
TURNING = ("Turn Undead", "Turn the Unholy")


def start(fray: Fray, who: str) -> None:
    _expire(fray, who, "start")
    if not fray.is_there(who):
        return
    if who in fray.world.sheets:
        damage.death_save(fray, who)
    if not (fray.is_fighting(who) and fray.is_there(who)):
        return
    _regenerate(fray, who)
    for each in fray.world.lasting_on(who):
        if each.each_turn and fray.is_there(who) and each in fray.world.lasting:
            _suffer(fray, each)
    if not fray.is_there(who):
        return
    me = fray.body(who)
    is_turned = any(map(me.is_under, TURNING))
    if (me.is_able or is_turned) and me.is_under("prone") and me.can_move:
        fray.tell(who, "plain", WoreOff(who=who, name="prone"))
    if is_turned:
        ranges.run_away(fray, who, is_safe=True)  # A blow as it goes would end the turning.
    elif me.is_able and not me.sheet:
        foe_turns.recharge(fray, me)


def end(fray: Fray, who: str) -> None:
    """Let someone repeat their saves, and end what lasted until now."""
    for each in fray.world.lasting_on(who):
        if "save" in each.ends_on and each.save and fray.is_there(who):
            figures = {"save": each.save, "dc": each.dc or None, "condition": each.conditions}
            effect, is_magic = Effect.model_validate(figures), bool(fray.book.spell(each.name))
            roll = d20_rolls.save(fray, fray.body(who), effect, is_magic=is_magic)
            freed = [WoreOff(who=who, name=each.name)] if roll.passes else []
            fray.tell(who, "shakes-off", *freed, about=each.by, using=each.name, roll=roll)
    _expire(fray, who, "end")
    damage.let_go(fray)


def after_the_round(fray: Fray) -> None:
    """Let go of what matters only in a fight, for those who are now in none."""
    for each in (each for each in fray.world.lasting if not fray.is_fighting(each.who)):
        over = WoreOff(who=each.who, name=each.name)
        is_a_hold = "grappled" in each.conditions or each.name in ("prone", "restrained")
        has_fought = fray.arena.used[each.who, "action"]
        if is_a_hold or (each.name == "hidden" and each.last_round is None and has_fought):
            fray.arena.note(over)
        elif each.name == "Frenzy":
            fray.tell(each.who, "plain", over, wearied(fray.world, each.who))


def wearied(world: World, who: str, more: int = 1) -> Change:
    """Build the change that adds a level of exhaustion, or takes one away."""
    level = more + sum(each.level for each in world.lasting_on(who) if each.name == "exhausted")
    level = min(level, MAX_EXHAUSTION)
    tired = Lasting(who=who, name="exhausted", conditions=("exhausted",), level=level)
    return Began(effect=tired) if level > 0 else WoreOff(who=who, name="exhausted")


def _expire(fray: Fray, who: str, moment: str) -> None:
    number = fray.arena.round_number
    over = (
        e
        for e in fray.world.lasting
        if (e.by, e.ends_with_turn) == (who, moment) and (e.last_round or 0) <= number
    )
    fray.arena.note(*(WoreOff(who=each.who, name=each.name) for each in over))


def _regenerate(fray: Fray, who: str) -> None:
    me = fray.body(who)
    amount = 0
    if me.sheet and (survivor := me.features.get("Survivor")) and 0 < me.hit_points <= me.missing:
        amount = amounts.highest(survivor.heal)
    elif not me.sheet and me.creature and me.creature.regenerates:
        amount = 0 if fray.arena.body(who).used.get(damage.SEARED) else me.creature.regenerates
        fray.arena.note(Tallied(who=who, name=damage.SEARED, now=0))
    fray.tell(who, "plain", *effects.healed(fray, me, amount))


def _suffer(fray: Fray, lasting: Lasting) -> None:
    """Deal the damage that an effect does each turn. A lingering wound has no save."""
    spell = fray.book.spell(lasting.name)
    is_settled = "save" in lasting.ends_on or "restrained" in lasting.conditions
    has_a_save = lasting.save and not (spell and spell.attack) and not is_settled
    figures = {"save": lasting.save or None, "dc": lasting.dc or None} if has_a_save else {}
    power = Power.model_validate(
        {"name": lasting.name, "damage": lasting.each_turn, "half": lasting.half} | figures
    )
    by = lasting.by if fray.is_there(lasting.by) else lasting.who
    effects.affect(Use(fray, by, power, is_a_spell=spell is not None), [lasting.who])
