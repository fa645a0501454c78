"""Puts what a scenario gives a character on their sheet."""

from bot.game.campaign.figures import Character
from bot.game.campaign.scenario import Kit
from bot.game.rules.resources import counters
from bot.game.world.lookup import same_item
from bot.game.world.sheets import Sheet
from bot.text.names import same_name


def equipped(sheet: Sheet, kit: Kit, character: Character) -> Sheet:
    """Add a kit. An ability of the same name gives way to the author's, unless it is counted."""
    new = [each for each in kit.abilities if not same_name(each.name, sheet.resources)]
    kept = [each for each in sheet.abilities if not same_name(each.name, [e.name for e in new])]
    items = (each for each in kit.items if not same_item(each, sheet.items))
    most = (not character.hit_points and kit.hit_points) or sheet.max_hit_points
    lost = sheet.max_hit_points - sheet.hit_points
    return sheet.model_copy(
        update={
            "max_hit_points": most,
            "hit_points": sheet.hit_points and max(most - lost, 1),
            "items": (*sheet.items, *items),
            "abilities": (*kept, *new),
            "resources": sheet.resources | counters(new, {"level": sheet.level}),
        }
    )
