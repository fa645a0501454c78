"""`tablekeep lookup`."""

import click

from bot.cli.output import fail, print_json, show
from bot.errors import UserErrors
from bot.game.campaign.powers import Power, Spell, harms
from bot.game.campaign.rulebook import Creature
from bot.locales import LANGUAGES, Language, catalogue
from bot.presentation.lookup import Kind, card, find, not_found

say = catalogue("en")


@click.command(help=say("cli-lookup"))
@click.argument("kind", type=click.Choice(("spell", "monster"), case_sensitive=False))
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help=say("cli-lookup-json"))
@click.option(
    "--language",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    default="en",
    help=say("cli-lookup-language"),
)
def lookup(kind: Kind, names: tuple[str, ...], as_json: bool, language: Language) -> None:
    if as_json:
        print_json([_as_json(find(name, kind)) for name in names])
        return
    if find(unquoted := " ".join(names), kind):
        names = (unquoted,)
    words, found = catalogue(language), {name: find(name, kind) for name in names}
    if cards := [card(each, words) for each in found.values() if each]:
        show(*("\n".join([each.title, *each.lines, ""]) for each in cards), words("lookup-srd"))
    if unknown := [not_found(name, kind) for name, each in found.items() if not each]:
        fail(UserErrors(unknown), language)


def _as_json(found: Spell | Creature | None) -> dict[str, object] | None:
    """Give the main figures under the documented keys, and the whole row as `figures`."""
    if found is None:
        return None
    main = _spell(found) if isinstance(found, Spell) else _creature(found)
    row = found.model_dump(mode="json", exclude={"name"}, exclude_defaults=True)
    return {"name": found.name} | main | {"figures": row}


def _spell(spell: Spell) -> dict[str, object]:
    save = spell.save or (spell.then.save if spell.then else None)
    return {
        "level": spell.level,
        "concentration": spell.concentration,
        "classes": spell.classes,
        "save": save[:3] if save else None,
        "damage": _main_damage(spell),
    }


def _creature(creature: Creature) -> dict[str, object]:
    challenge = creature.challenge
    return {
        "armour": creature.armour,
        "hit_points": creature.hit_points,
        "challenge": int(challenge) if challenge.is_integer() else challenge,
        "stats": creature.stats,
        "attacks": [
            [each.name, each.bonus, _main_damage(each)] for each in creature.actions if each.attack
        ],
    }


def _main_damage(power: Power) -> str | None:
    """Give the dice of the first damage that a power does: at once, each turn, or on a hit."""
    adds = power.gives.adds if power.gives else {}
    on_hits = (adds.get(tag, "") for tag in ("damage", "marked", "thorns"))
    parts = (part for each in (power.damage, power.each_turn, *on_hits) for part in harms(each))
    return next((part.amount for part in parts), None)
