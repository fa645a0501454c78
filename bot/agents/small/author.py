"""The small model's author, which fills in a plot that code has laid out, one part a call."""

from collections.abc import Mapping
from dataclasses import replace

from bot.agents.authoring import characters, scenes, sheet_reading
from bot.agents.authoring.questions import Question, draft
from bot.agents.authoring.story import story_questions, with_story
from bot.agents.prompting.lines import as_data, block
from bot.agents.prompting.story import direction
from bot.agents.small.guard import StrictGuard
from bot.errors import UserError
from bot.game.campaign import skeleton
from bot.game.campaign.fields import revised
from bot.game.campaign.figures import Character
from bot.game.campaign.format import Campaign, Scene
from bot.game.session.views import GmView, ModelView, Recollection
from bot.locales import catalogue
from bot.models.interface import Models

LEFT_PLAIN_IN_PLAY = ("past", "gm", "danger", "win", "loss", "voice", "second_stat")
"""Each would keep a table waiting for its first action, and add little to the story."""


class SmallAuthor:
    def lay_out(self, campaign: Campaign, seed: int, party_size: int) -> Campaign:
        return skeleton.with_plot(revised(campaign, prepare=False), seed, party_size)

    async def write_story(
        self, models: Models, view: GmView, campaign: Campaign, *, in_play: bool
    ) -> Campaign:
        say = catalogue(view.language)
        opening = campaign.scenes[0].description if campaign.scenes else ""
        task = block(direction(view), say("author-story", opening=opening or "none"))
        questions = story_questions(campaign, say)
        return with_story(campaign, await _draft(models, view, task, questions, in_play))

    async def write_opening(self, models: Models, view: GmView, campaign: Campaign) -> Campaign:
        """Write one character, from a prompt that is kept short by leaving the lore out."""
        place = characters.unwritten_places(campaign)[0]
        seen = replace(view, recollection=Recollection())
        written = await _character(models, seen, campaign, campaign.cast[place], in_play=True)
        return characters.with_character(campaign, place, written)

    async def write_cast(self, models: Models, view: ModelView, campaign: Campaign) -> Campaign:
        place = characters.unwritten_places(campaign)[0]
        written = await _character(models, view, campaign, campaign.cast[place])
        return characters.with_character(campaign, place, written)

    async def write_character(
        self,
        models: Models,
        view: ModelView,
        campaign: Campaign,
        character: Character,
        wish: str = "",
    ) -> Character:
        return await _character(models, view, campaign, character, wish)

    async def read_wish(self, models: Models, campaign: Campaign, wish: str) -> Character:
        return sheet_reading.read_plainly(wish, campaign)

    async def read_sheet(self, models: Models, campaign: Campaign, text: str) -> Character:
        raise UserError("sheet-needs-a-larger-model")

    async def write_scene(
        self, models: Models, view: GmView, campaign: Campaign, scene: Scene
    ) -> Campaign:
        return await scenes.write_scene(models, view, campaign, scene)

    async def write_region(self, models: Models, view: GmView, campaign: Campaign) -> Campaign:
        """Add nothing, since a region is more than a small model can hold together."""
        return revised(campaign, prepare=False)


async def _character(
    models: Models,
    view: ModelView,
    campaign: Campaign,
    character: Character,
    wish: str = "",
    *,
    in_play: bool = False,
) -> Character:
    if campaign.is_show:
        return await characters.write_speaker(models, view, campaign, character, wish)
    say = catalogue(view.language)
    task = say(
        "author-character",
        name=character.name or "none",
        role=character.role or "sidekick",
        others=say.listed(name for name in campaign.names if name != character.name) or "none",
    )
    build = characters.build_note(character, campaign, say)
    task = block(task, build, wish and say("author-wish", wish=as_data(wish)))
    questions = characters.character_questions(character, campaign, say, len(view.party), wish)
    text = await _draft(models, view, task, questions, in_play)
    return characters.with_answers(character, text, StrictGuard, campaign)


async def _draft(
    models: Models, view: ModelView, task: str, questions: Mapping[str, Question], in_play: bool
) -> dict[str, str]:
    plain = {k: each.plain for k, each in questions.items() if in_play and k in LEFT_PLAIN_IN_PLAY}
    asked = {key: each for key, each in questions.items() if key not in plain}
    return plain | await draft(models, view, task, asked)
