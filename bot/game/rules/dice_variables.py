"""Offers a character's sheet to typed dice commands, as variables and ready-made commands."""

import regex

from bot.game.rules.base import RuleSystem, check_name
from bot.game.rules.d20 import D20, modifier
from bot.game.rules.names import same_term, without_roll_word
from bot.game.rules.resources import MAGIC_POINTS, SANITY
from bot.game.session.state import State
from bot.game.world.sheets import Sheet
from bot.locales import LANGUAGES, catalogue
from bot.text.normalize import plain

_NAMED = regex.compile(
    r"(?P<name>.+?)\s*(?P<more>[+-]\d{1,2})?\s*"
    r"(?:(?:with )?(?:(?P<better>(?<= )adv(?:antage)?|有利|유리)"
    r"|(?P<worse>(?<= )dis(?:adv(?:antage)?)?|不利|불리)))?"
)


def sheet_values(state: State, seat: str) -> dict[str, str]:
    """Return a character's numbers, each under its name in every language.

    The session's own values replace those of an imported sheet.
    """
    found = dict(state.campaign.character(seat).sheet)
    if sheet := state.world.sheets.get(seat):
        numbers = {name: state.system.rating(sheet, name) for name in state.system.skills}
        numbers |= sheet.stats | sheet.skills
        if isinstance(state.system, D20):
            numbers = {name: state.system.rating(sheet, name) for name in state.system.checks}
            numbers |= {name[:3]: modifier(score) for name, score in sheet.stats.items()}
        numbers |= {"hp": sheet.hit_points, "luck": sheet.luck}
        numbers |= {name: each.left for name, each in sheet.resources.items()}
        numbers |= {"mp": numbers[MAGIC_POINTS]} if MAGIC_POINTS in numbers else {}
        numbers |= {} if sheet.sanity is None else {"san": sheet.sanity, "sanity": sheet.sanity}
        for name, value in numbers.items():
            names = {name, *(check_name(name, catalogue(each)) for each in LANGUAGES)}
            found = {key: v for key, v in found.items() if plain(key) != name} | dict.fromkeys(
                names, str(value)
            )
    return found


def palette(state: State, seat: str) -> list[str]:
    """List a character's own dice commands, and then all that `command_for` can roll by name."""
    say, system, sheet = (
        catalogue(state.campaign.language),
        state.system,
        state.world.sheets.get(seat),
    )
    names: list[str] = []
    if sheet:
        names = [
            *system.notable_skills(sheet),
            *_specials(system),
            *_attacks(system, sheet),
            *system.checks,
        ]
    return [
        *dict.fromkeys(check_name(name, say) for name in names),
        *state.campaign.character(seat).palette,
    ]


def command_for(state: State, seat: str, typed: str) -> str:
    """Turn a name on a sheet, as in `stealth adv` or `目星 +1`, into a dice command, if it is."""
    system, sheet = state.system, state.world.sheets.get(seat)
    found = _NAMED.fullmatch(plain(typed).strip())
    if not (sheet and found):
        return ""
    word, attacks = found["name"].strip("【】〈〉<>[] "), _attacks(system, sheet)
    if name := same_term(word, attacks):
        number = attacks[name]
    elif name := same_term(without_roll_word(word), _specials(system)):
        number = system.rating(sheet, name) if name != SANITY else sheet.sanity or 0
    elif (name := system.check_for(sheet, word)) in sheet.skills or system.find_check(name):
        number = system.rating(sheet, name)
    else:
        return ""
    edge = bool(found["better"]) - bool(found["worse"])
    label = check_name(name, catalogue(state.campaign.language))
    return f"{_dice(system.name, number, edge, int(found['more'] or 0), name)} {label}"


def _dice(rules: str, number: int, edge: int, more: int, name: str) -> str:
    if name == SANITY:
        return f"1D100<={number}"
    if rules == "cthulhu6":
        return f"CCB<={max(number + more, 0)}"
    if rules == "cthulhu7":  # A small number is bonus dice, and a larger one is points.
        bonus, points = (edge or more, 0) if abs(more) <= 2 else (edge, more)
        return f"CC{f'({bonus})' if bonus else ''}<={max(number + points, 0)}"
    dice = "2D6" if rules == "light" else {0: "1D20", 1: "2D20KH1", -1: "2D20KL1"}[edge]
    return f"{dice}{number + more:+}"


def _specials(system: RuleSystem) -> list[str]:
    if system.has_sanity:
        return [SANITY]
    return ["initiative"] if system.has_short_rounds else []


def _attacks(system: RuleSystem, sheet: Sheet) -> dict[str, int]:
    """Give each attack's own number or else, under percentile rules, its skill's."""
    return {
        each.name: system.rating(sheet, each.skill) if each.bonus is None else each.bonus
        for each in system.powers(sheet)
        if (each.attack or each.skill)
        and (each.bonus is not None or (each.skill and not system.rolls_high))
    }
