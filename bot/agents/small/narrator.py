"""The small model's narrator, whose reply is held to one sentence for each result."""

from collections.abc import Sequence
from dataclasses import replace

from bot.agents.prompting.lines import block
from bot.agents.prompting.story import admitted, remembered, steering, whereabouts
from bot.agents.protocols import Tell
from bot.agents.roles import conversation
from bot.agents.roles.narrator import ModelNarrator, pacing
from bot.agents.small.guard import StrictGuard
from bot.agents.small.narration_grammar import admissions, beats, grammar
from bot.agents.small.short_prompts import at_a_glance, short_results
from bot.game.session.events import Narrated, Talked
from bot.game.session.views import GmView
from bot.game.world.changes import FactNoted
from bot.locales import Catalogue, catalogue
from bot.models.interface import Models
from bot.models.prompts import Prompt


class SmallNarrator(ModelNarrator):
    guard = StrictGuard
    reads_to_the_end = False

    async def narrate(self, models: Models, view: GmView, tell: Tell) -> None:
        """Tell the round. Code tells what has come to light, which a small model would change."""
        if beats(view):
            await super().narrate(models, view, tell)
        for text in _findings(view):
            if all(told.text != text for told in view.story.told):
                tell(Narrated(speaker=view.campaign.gm.name, text=text, opens_paragraph=True))

    async def answer(self, models: Models, view: GmView, said: Talked) -> Sequence[Narrated]:
        """Answer in a short form. Its referee does not rule on talk, so it has no results."""
        text = await conversation.as_gm(models, self.guard, view, said)
        return [Narrated(speaker=view.campaign.gm.name, text=text)]

    def _context(self, models: Models, view: GmView) -> str:
        """Give little more than the log has, unless there are people to answer."""
        if view.round.is_led_by_people:
            return block(whereabouts(view), remembered(view, models.profile), steering(view))
        say, speaker = catalogue(view.language), "" if view.round.is_over else _speaker(view)
        manner = next((npc.manner for npc in view.setting.npcs if npc.name == speaker), "")
        found = replace(view.recollection, lore=(), thoughts=())
        return block(
            at_a_glance(view),
            manner and say("prompt-about", name=speaker, text=manner),
            remembered(replace(view, recollection=found), models.profile),
            steering(view),
        )

    def _request(self, view: GmView) -> str:
        say = catalogue(view.language)
        return block(
            *short_results(view),
            admitted(view, _speaker(view)),
            "" if view.round.is_leaving else pacing(view),
            say("small-narrator-request", speaker=_speaker(view) or "none"),
        )

    def _epilogue_request(self, say: Catalogue, party: str) -> str:
        return say("small-narrator-epilogue", party=party)

    def _shaped(self, prompt: Prompt, view: GmView) -> Prompt:
        """Begin the reply as the log will, so that the model need not read it again."""
        label = catalogue(view.language)("prompt-about", name=view.campaign.gm.name, text="")
        return replace(prompt, grammar=grammar(beats(view), view), reply_opens=label.strip())


def _speaker(view: GmView) -> str:
    return next((beat.name for beat in beats(view) if beat.rule == "speech"), "")


def _findings(view: GmView) -> list[str]:
    say = catalogue(view.language)
    changes = (change for each in view.round.results.of_actions for change in each.changes)
    return [
        *(change.fact.text for change in changes if isinstance(change, FactNoted)),
        *(say("small-owns-up", name=each.keeper, secret=each.text) for each in admissions(view)),
    ]
