"""Rules with no model on an action that names a spell, an ability or, in a fight, a weapon."""

import regex

from bot.agents.guard.flaws import pattern
from bot.game.campaign.powers import Power, Spell
from bot.game.engine.rulings import Step
from bot.game.session.views import RefereeView
from bot.locales import catalogue
from bot.text.names import is_named, stands_in
from bot.text.normalize import plain

MAX_POWERS = 2


def steps_for(view: RefereeView, seat: str, action: str) -> list[Step]:
    """Give a step for each power that an action names, in the order in which it names them."""
    truth, names = view.truth, catalogue(view.language).names
    is_cast = pattern(view.language, "casting").search(plain(action)) is not None
    said: dict[str, Power] = {}
    for power in view.campaign.system.powers(truth.sheets[seat]):
        for word in (power.name, *names.get(power.name.casefold(), ())):
            if stands_in(word, action) and _is_meant(power, word, view, seat, is_cast=is_cast):
                said[plain(word)] = power
    # `Healing Word` is also in `Mass Healing Word`.
    whole = (word for word in said if not any(word in other for other in said.keys() - {word}))
    found = list({said[w].name: said[w] for w in sorted(whole, key=plain(action).find)}.values())
    riders = tuple(each.name for each in found if each.time == "rider")
    used = [each for each in found if each.time != "rider"] or found[:1]
    return [
        Step(who=seat, use=each.name, targets=_targets(each, view, seat, action), riders=riders)
        for each in used[:MAX_POWERS]
    ]


def _is_meant(power: Power, word: str, view: RefereeView, seat: str, *, is_cast: bool) -> bool:
    """A spell whose name is one everyday word, such as `light`, has to be said to be cast."""
    if power.time == "passive":
        return False
    if not isinstance(power, Spell):
        return not (power.attack or power.skill) or bool(view.truth.foes_of(seat))
    return is_cast or bool(regex.search(r"[ ・]", word))


def _targets(power: Power, view: RefereeView, seat: str, action: str) -> tuple[str, ...]:
    """Find the foes that an action names or, for a power that does no harm, the friends."""
    truth, foes = view.truth, [each.name for each in view.truth.foes_of(seat)]
    if not (power.damage or power.attack or power.save or power.pool or power.time == "rider"):
        return tuple(n for n in truth.seats_at(truth.place_of(seat)) if is_named(n, action))
    others = [*foes, *(each.name for each in view.setting.npcs)]
    named = [n for n in others if stands_in(n, action)] or [
        n for n in others if is_named(n, action)
    ]
    return tuple(named or foes)[: power.targets]
