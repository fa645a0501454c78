"""A capable model's author, which prepares a situation and not a plot."""

import asyncio
from dataclasses import replace

from bot.agents.authoring import characters, party, places, region, scenes, sheet_reading
from bot.agents.authoring.questions import Question, draft, is_unfit
from bot.agents.authoring.story import story_questions, with_story
from bot.agents.prompting.lines import block
from bot.agents.prompting.story import direction
from bot.game.campaign import skeleton
from bot.game.campaign.fields import revised
from bot.game.campaign.figures import Character
from bot.game.campaign.format import Campaign, Scene
from bot.game.session.views import GmView, ModelView
from bot.locales import catalogue
from bot.models.interface import Models, NoAnswer
from bot.text.names import name_forms
from bot.text.normalize import plain

HOURS = tuple(str((9 + n) % 24) for n in range(24))


class ModelAuthor:
    def lay_out(self, campaign: Campaign, seed: int, party_size: int) -> Campaign:
        return skeleton.with_situation(campaign, party_size)

    async def write_story(
        self, models: Models, view: GmView, campaign: Campaign, *, in_play: bool
    ) -> Campaign:
        say = catalogue(view.language)
        opening = campaign.scenes[0].description if campaign.scenes else ""
        questions = story_questions(campaign, say)
        if "quest" in questions:
            brief = say("situation-quest", length=campaign.length)
            questions["quest"] = replace(questions["quest"], brief=brief)
        if campaign.prepare and not (campaign.currency or view.campaign.system.currency):
            questions["currency"] = Question(
                say("situation-currency"), "", 3, is_name=True, is_optional=True
            )
        if not opening and campaign.hour == Campaign.model_fields["hour"].default:
            questions["hour"] = Question(say("situation-hour"), HOURS[0], options=HOURS)
        task = say("situation-story", length=campaign.length, opening=opening or "none")
        text = await draft(models, view, block(direction(view), task), questions, is_unfit)
        return revised(
            with_story(campaign, text),
            currency=text.get("currency", campaign.currency),
            hour=int(text.get("hour", campaign.hour)),
        )

    async def write_opening(self, models: Models, view: GmView, campaign: Campaign) -> Campaign:
        """Write the cast and the first scene at the same time.

        Neither call sees the other's names, so if two clash the scene is written again.
        """
        first = campaign.scenes[0]
        if scenes.scene_is_written(first) or not places.is_a_place(first):
            return await self.write_cast(models, view, campaign)
        casting = asyncio.create_task(self.write_cast(models, view, campaign))
        try:
            staged = await self.write_scene(models, view, campaign, first)
            campaign = await casting
        finally:
            casting.cancel()
            await asyncio.gather(casting, return_exceptions=True)
        strangers = (npc.name for npc in staged.scenes[0].npcs if npc not in first.npcs)
        if any(_are_alike(name, other) for name in strangers for other in campaign.names):
            return await self.write_scene(models, view, campaign, first)
        return revised(campaign, scenes=staged.scenes)

    async def write_cast(self, models: Models, view: ModelView, campaign: Campaign) -> Campaign:
        blanks = characters.unwritten_places(campaign)
        if campaign.is_show:
            # Each speaker is written to answer the one before.
            speaker = await self.write_character(models, view, campaign, campaign.cast[blanks[0]])
            return characters.with_character(campaign, blanks[0], speaker)
        written = await party.write_party(
            models, view, campaign, [campaign.cast[i] for i in blanks]
        )
        for place, character in zip(blanks, written, strict=True):
            campaign = characters.with_character(campaign, place, character)
        return campaign

    async def write_character(
        self,
        models: Models,
        view: ModelView,
        campaign: Campaign,
        character: Character,
        wish: str = "",
    ) -> Character:
        if campaign.is_show:
            return await characters.write_speaker(models, view, campaign, character, wish)
        return (await party.write_party(models, view, campaign, [character], wish))[0]

    async def read_wish(self, models: Models, campaign: Campaign, wish: str) -> Character:
        try:
            return await self.read_sheet(models, campaign, wish)
        except NoAnswer:
            return sheet_reading.read_plainly(wish, campaign)

    async def read_sheet(self, models: Models, campaign: Campaign, text: str) -> Character:
        return await sheet_reading.read(models, text, campaign)

    async def write_scene(
        self, models: Models, view: GmView, campaign: Campaign, scene: Scene
    ) -> Campaign:
        write = places.write_place if places.is_a_place(scene) else scenes.write_scene
        return await write(models, view, campaign, scene)

    async def write_region(self, models: Models, view: GmView, campaign: Campaign) -> Campaign:
        return await region.write_region(models, view, campaign)


def _are_alike(name: str, other: str) -> bool:
    """Whether one name is the other, or a short form of it."""
    return plain(name) in name_forms(plain(other)) or plain(other) in name_forms(plain(name))
