"""Makes a player's own character: what they give stands, and the author writes only the rest."""

from bot.agents.authoring.characters import character_is_written, completed
from bot.agents.authoring.sheet_evidence import Evidence
from bot.agents.authoring.sheet_reading import MAX_UNREAD
from bot.agents.guard.flaws import within_lines
from bot.agents.selection import roles_for
from bot.errors import UserError
from bot.game.campaign.fields import revised
from bot.game.campaign.figures import Character
from bot.game.campaign.format import Campaign
from bot.game.session.house_rules import HouseRules
from bot.game.session.state import State
from bot.game.session.views import model_view
from bot.locales import catalogue, language_of
from bot.models.interface import Models, NoAnswer

MAX_SHEET_LENGTH = 12_000


async def from_wish(
    models: Models, state: State, wish: str, level: int, handout: str = ""
) -> Character:
    """Write the character that a player describes. It has this `level` unless they give one."""
    campaign, author = state.campaign, roles_for(models.profile).author
    given = Character() if campaign.is_show else await author.read_wish(models, campaign, wish)
    if "level" not in given.model_fields_set:
        given = revised(given, level=level)
    if given.money and given.money >= (unit := state.system.money_unit):  # They wrote single yen.
        given = revised(given, money=given.money // unit)
    # The author writes what everyone reads, so it is not shown the secret.
    public = Evidence(wish).without(given.secret)
    blank = revised(given, role="protagonist", handout=handout)
    written = await author.write_character(models, model_view(state), campaign, blank, public)
    return completed(written, state.system) if given.stats else written


async def from_card(models: Models, state: State, card: Character) -> Character:
    """Write what a card leaves blank. One that has no numbers takes the party's level."""
    card, campaign = revised(card, role="protagonist"), state.campaign
    if character_is_written(card, campaign):
        return card
    if not card.stats and card.level == 1:
        card = revised(card, level=state.level)
    author = roles_for(models.profile).author
    return await author.write_character(models, model_view(state), campaign, card, card.description)


async def created(
    models: Models, wish: str, rules: str, house: HouseRules, level: int
) -> Character:
    """Do `from_wish` away from any table."""
    state = State(_no_story(within_lines(wish, house), rules), seed=0, house=house)
    return await from_wish(models, state, wish, level)


async def from_sheet(models: Models, text: str, rules: str) -> Character:
    """Have the model read a sheet of no known kind. Nothing is added to it."""
    if len(text) > MAX_SHEET_LENGTH:
        raise UserError("text-too-long", length=len(text), max=MAX_SHEET_LENGTH)
    author = roles_for(models.profile).author
    try:
        read = await author.read_sheet(models, _no_story(text, rules), text)
    except NoAnswer:
        raise UserError("sheet-not-read") from None
    unread = (*read.unread, *read.good_at)[:MAX_UNREAD]
    return revised(read, imported=True, good_at=(), unread=unread)


def _no_story(text: str, rules: str) -> Campaign:
    language = language_of(text)
    return Campaign(premise=catalogue(language)("sheet-premise"), language=language, rules=rules)
