"""Has the author agent write a whole campaign before anyone plays it, a section at a time."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, Literal

from bot.agents.authoring.characters import character_is_written
from bot.agents.authoring.scenes import scene_is_written
from bot.agents.authoring.story import story_is_written
from bot.agents.prompting.lines import block
from bot.agents.protocols import Author
from bot.agents.selection import roles_for
from bot.errors import UserError
from bot.game.campaign import skeleton
from bot.game.campaign.fields import revised
from bot.game.campaign.figures import Character
from bot.game.campaign.format import Campaign, Scene
from bot.game.campaign.sections import Kind, Section, sections
from bot.game.session.house_rules import HouseRules
from bot.game.session.state import State, Story
from bot.game.session.views import GmView, gm_view
from bot.locales import Catalogue
from bot.models.interface import Models
from bot.models.profiles import Profile
from bot.presentation.sections import section_title

SHORTEST, LONGEST = 4, 200
"""In rounds."""
SCENES_RECALLED = 5
GENERATED: tuple[Kind, ...] = ("story", "cast", "scenes")
"""The kinds of section that can be written again by themselves."""
REGION: Final = "region"
Step = Section | Literal["region"]
"""What one call writes: a section, or all that a region adds."""


def outline(
    idea: Campaign, profile: Profile, party_size: int, rounds: int | None, seed: int | None = None
) -> Campaign:
    """Lay a premise out for this size of model, with everything still blank."""
    idea = revised(idea, rounds=rounds or profile.premise_rounds[idea.length])
    seed = secrets.randbits(63) if seed is None else seed
    return roles_for(profile).author.lay_out(idea, seed, party_size)


def unwritten(campaign: Campaign) -> Iterator[Step]:
    for section in sections(campaign):
        match section.of(campaign):
            case Campaign() if not story_is_written(campaign):
                yield section
            case Character() as character if not character_is_written(character, campaign):
                yield section
            case Scene() as scene if not scene_is_written(scene):
                yield section
    if campaign.prepare and campaign.scenes and not campaign.is_show:
        yield REGION


def step_title(step: Step, campaign: Campaign, say: Catalogue) -> str:
    return (
        section_title(step, campaign, say) if isinstance(step, Section) else say("section-region")
    )


@dataclass(frozen=True)
class CampaignWriter:
    models: Models
    house: HouseRules

    @property
    def _author(self) -> Author:
        return roles_for(self.models.profile).author

    async def write(self, campaign: Campaign, step: Step) -> Campaign:
        """Fill in a step's blanks. Writing one character may write the rest of the cast too."""
        author, models = self._author, self.models
        if not isinstance(step, Section):
            return await author.write_region(models, self._view(campaign), campaign)
        match step.of(campaign):
            case Campaign():
                return await author.write_story(
                    models, self._view(campaign), campaign, in_play=False
                )
            case Character() as character if character_is_written(character, campaign):
                return campaign
            case Character():
                return await author.write_cast(models, self._view(campaign), campaign)
            case Scene() as scene:
                seen = self._view(campaign, campaign.scenes[: step.index])
                return await author.write_scene(models, seen, campaign, scene)
        raise UserError("section-not-generated")

    async def rewrite(self, campaign: Campaign, section: Section) -> Campaign:
        match section.of(campaign):
            case Campaign():
                return await self.write(_without_story(campaign), section)
            case Character() as old:
                kept = old.model_dump(
                    include={
                        "role",
                        "level",
                        "items",
                        "money",
                        "image",
                        "portrait",
                        "sheet",
                        "palette",
                    }
                )
                without = section.put(campaign, blank_character := Character(**kept))
                written = await self._author.write_character(
                    self.models, self._view(without), without, blank_character
                )
                return section.put(campaign, written)
            case Scene() as scene:
                blank = skeleton.unwritten(scene, campaign)
                return await self.write(section.put(campaign, blank), section)
        raise UserError("section-not-generated")

    def _view(self, campaign: Campaign, earlier: tuple[Scene, ...] = ()) -> GmView:
        told = block(
            *(f"{scene.title}: {scene.description}" for scene in earlier[-SCENES_RECALLED:])
        )
        return gm_view(State(campaign, seed=0, house=self.house, story=Story(summary=told)))


def _without_story(campaign: Campaign) -> Campaign:
    """Blank the story's texts, so that they are written again.

    Several endings of one kind keep their words, since the author writes one text a kind.
    """
    outcomes = [ending.outcome for ending in campaign.endings.values()]
    return revised(
        campaign,
        title="",
        quest="",
        past="",
        gm=revised(campaign.gm, description=""),
        clocks={
            name: revised(clock, title="") if name == skeleton.DANGER else clock
            for name, clock in campaign.clocks.items()
        },
        endings={
            name: revised(ending, text="") if outcomes.count(ending.outcome) == 1 else ending
            for name, ending in campaign.endings.items()
        },
    )
