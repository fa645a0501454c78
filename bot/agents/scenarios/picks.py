"""Puts on a new character's sheet what a scenario lets each player choose."""

from bot.agents.prompting.lines import as_data, block
from bot.agents.scenarios.forms import Picks
from bot.agents.scenarios.kits import power_of
from bot.game.campaign.fields import MAX_NAME_LENGTH, revised
from bot.game.campaign.figures import MAX_ITEMS, Character
from bot.game.campaign.format import Campaign
from bot.game.rules import system_of
from bot.game.world.lookup import same_item
from bot.locales import catalogue, referee_guide
from bot.models.interface import Models, NoAnswer
from bot.models.prompts import Prompt
from bot.text.names import same_name

MAX_PICKS, MAX_BONUS = 6, 1
_EN = catalogue("en")


async def with_picks(
    models: Models, campaign: Campaign, character: Character, wish: str = ""
) -> Character:
    """Add what the player has asked for, or else what suits. An imported sheet is left alone."""
    handout = campaign.handout(character.handout)
    choices = block(campaign.kit.choices, handout.kit.choices if handout else "")
    if character.imported or not choices:
        return character
    request = _EN(
        "scenario-picks",
        rules=campaign.rules,
        choices=as_data(choices),
        about=as_data(f"{character.name}: {wish or character.description}"),
        items=", ".join(character.items) or "nothing",
        language=catalogue(campaign.language)("language-name"),
    )
    try:
        picks = await models.fill("author", Prompt(referee_guide("scenario-picks"), request), Picks)
    except NoAnswer:
        return character
    return _with(character, picks, campaign)


def _with(character: Character, picks: Picks, campaign: Campaign) -> Character:
    sheet = system_of(campaign).first_sheet(character)
    items = [e[:MAX_NAME_LENGTH] for e in picks.items if e and not same_item(e, character.items)]
    own = [each.name for each in character.abilities]
    powers = [p for p in map(power_of, picks.abilities) if p and not same_name(p.name, own)]
    is_plain = not system_of(campaign).is_detailed  # The other rules have gear of their own.
    armour, damage = (min(n, MAX_BONUS) * is_plain for n in (picks.more_armour, picks.more_damage))
    return revised(
        character,
        items=(*character.items, *items[:MAX_PICKS])[:MAX_ITEMS],
        abilities=(*character.abilities, *powers[:MAX_PICKS]),
        armour=character.armour or (sheet.armour + armour if armour > 0 else None),
        damage=character.damage or (f"{sheet.damage}+{damage}" if damage > 0 else ""),
    )
