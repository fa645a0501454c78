"""Lists everyone in a fight in the order of their turns, with their state and their range."""

from typing import Literal, NamedTuple

from bot.game.session.views import Member, Setting, View
from bot.game.session.views.parts import Threat
from bot.locales import Catalogue, catalogue
from bot.presentation.changes import bar
from bot.presentation.effects import term

HEALTH = ("health-failing", "health-bloodied", "health-hurt", "health-unhurt")
"""Each fills one more quarter of a bar."""


class Fighter(NamedTuple):
    name: str
    side: Literal["party", "ally", "foe"]
    bar: str
    state: str
    turn: int | None = None
    """Their number in the order, once they have rolled initiative."""


def fighters(view: View, setting: Setting) -> list[Fighter]:
    """List those who fight at a place. Whoever has yet to roll initiative comes last."""
    if not setting.foes:
        return []
    say, turns = catalogue(view.language), {name: n for n, name in enumerate(setting.order)}
    has_ranges = view.campaign.system.has_ranges
    found = [
        *(_of_the_party(seat, view.party[seat], say, has_ranges) for seat in setting.seats),
        *(_other(each, "ally", say, has_ranges) for each in setting.allies),
        *(_other(each, "foe", say, has_ranges) for each in setting.foes),
    ]
    found.sort(key=lambda each: turns.get(each.name, len(turns)))
    return [
        each._replace(turn=number) if each.name in turns else each
        for number, each in enumerate(found, start=1)
    ]


def _of_the_party(name: str, member: Member, say: Catalogue, has_ranges: bool) -> Fighter:
    sheet = member.sheet
    assert sheet
    health = f"{sheet.hit_points}/{sheet.max_hit_points}"
    made, failed = sheet.saves
    notes = [
        f"{health} +{sheet.temporary}" if sheet.temporary else health,
        *([] if sheet.sanity is None else [f"🧠 {sheet.sanity}"]),
        *([f"{say('fight-down')} {'✓' * made}{'✗' * failed}".strip()] if sheet.is_down else []),
        *_circumstances(member, say, has_ranges),
        *(term(each, say) for each in member.effects),
    ]
    quarters = max(len(HEALTH) * sheet.hit_points // sheet.max_hit_points, not sheet.is_down)
    return Fighter(name, "party", bar(quarters, len(HEALTH)), " · ".join(notes))


def _other(who: Threat, side: Literal["ally", "foe"], say: Catalogue, has_ranges: bool) -> Fighter:
    notes = [say(who.health), *_circumstances(who, say, has_ranges)]
    return Fighter(
        who.name, side, bar(HEALTH.index(who.health) + 1, len(HEALTH)), " · ".join(notes)
    )


def _circumstances(who: Member | Threat, say: Catalogue, has_ranges: bool) -> list[str]:
    engaged = [f"⚔ {say.listed(who.engaged)}"] if who.engaged else []
    where = engaged or [say("range-far" if who.is_far else "range-near")] * has_ranges
    return [*where, *(say(f"condition-{each}") for each in who.conditions)]
