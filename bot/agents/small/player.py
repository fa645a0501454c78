"""The small model's AI player, which is offered only legal moves and is tidied up after."""

from collections.abc import Mapping
from dataclasses import replace

import regex

from bot.agents.guard.addressing import addressee
from bot.agents.guard.sentence_guard import Guard
from bot.agents.prompting.word_limits import Limit
from bot.agents.roles.player import DeclarationForm, ModelPlayer, turn_in_words
from bot.agents.roles.player_options import Approach, journey, legal
from bot.agents.small.guard import StrictGuard
from bot.agents.small.short_prompts import at_a_glance
from bot.game.engine.rulings import Ruling, Step
from bot.game.session.views import CharacterView
from bot.locales import catalogue
from bot.models.forms import Choice
from bot.models.prompts import Prompt
from bot.text.names import is_named
from bot.text.sentences import bare

_BLANK = "\0"


class SmallPlayer(ModelPlayer):
    guard = StrictGuard

    def _approaches(self, view: CharacterView, seat: str, stand_in: bool) -> dict[str, Approach]:
        """Offer each person and each way by name, and leave out improvising in a fight."""
        say, found = catalogue(view.language), super()._approaches(view, seat, stand_in)
        other, may_talk = say("approach-other"), found[say("approach-talk")].is_legal
        if view.setting.foes:
            found[other] = Approach(None, is_legal=False)
        talks = {
            say("approach-address", name=npc.name): Approach(_talk_to(npc.name), may_talk)
            for npc in view.setting.nearest
        }
        may_lead = may_talk and not (
            view.round.is_led_by_people or stand_in or view.round.results.actions
        )
        talks |= {
            say("approach-go", place=way.to): Approach(
                Ruling(steps=(journey(view, way.to),)), may_lead
            )
            for way in view.setting.ways
            if not view.setting.goals
        }
        listed, at = list(found.items()), list(found).index(other)
        return dict([*listed[:at], *talks.items(), *listed[at:]])

    def _ruling_on_talk(self, speech: str, view: CharacterView) -> Ruling | None:
        """Ask no referee, but let someone who is spoken to by name answer."""
        names = [npc.name for npc in view.setting.npcs]
        return _talk_to(addressee(speech, names) if names else "")

    def _part(self, view: CharacterView) -> str:
        say = catalogue(view.language)
        return say("small-player-companion") if view.round.is_led_by_people else ""

    def _form(
        self, approaches: Mapping[str, Approach], deed: Limit, speech: Limit
    ) -> type[DeclarationForm]:
        """Offer only what is legal, and start the deed, which keeps it in the first person."""
        does = replace(deed.field, opens_with=deed.say("player-first-person"))
        says = replace(speech.field, sentences=2)
        options = tuple(legal(approaches))
        offered = Choice(options, sequels=tuple(_first_words(o, approaches[o]) for o in options))
        return DeclarationForm.asking(approach=offered, does=does, says=says)

    def _shaped(self, prompt: Prompt, view: CharacterView) -> Prompt:
        """Have it write its approach, and then its line of the log."""
        say = catalogue(view.language)
        line = say("prompt-about", name=view.name, text=turn_in_words(_BLANK, _BLANK, say))
        around = tuple(f"{_BLANK}\n{line}".split(_BLANK))
        return replace(prompt, layout=around)

    def _persona(self, view: CharacterView) -> str:
        """Add nothing, since the system message has each character's voice."""
        return ""

    def _situation(self, view: CharacterView, seat: str) -> str:
        return at_a_glance(view, seat)

    def _request(self, view: CharacterView, approaches: str, deed: Limit, speech: Limit) -> str:
        say = catalogue(view.language)
        return say("small-player-request", seat=view.name, approaches=approaches)

    def _hears_its_secret(self, may_confess: bool) -> bool:
        """Tell it its secret only once it may confess, or it hints at it on every turn."""
        return may_confess

    def _deeds(self, guard: Guard, view: CharacterView, seat: str, text: str) -> list[str]:
        """Drop speech that has strayed into the deed, and deeds done to the player's own name."""
        text = bare(text)
        text = regex.sub(r"[,、][^,、]*?(?:[“「]|(?<!\w)['‘]\p{Lu}).*", "", text) or text
        text = regex.sub("|".join(catalogue(view.language).patterns["lead_in"]), "", text)
        return [each for each in guard.sift(text) if not is_named(seat, each)]


def _first_words(name: str, approach: Approach) -> str:
    """Give the verb that an English challenge starts with, and the word after it.

    Unless its deed starts with those too, a small model picks a challenge and then only nods.
    """
    steps = approach.ruling.steps if approach.ruling else ()
    words = regex.match(r"(?!The |An? )(\p{Lu}\p{Ll}+) (\w+ )?", name)
    if not (words and any(each.challenge for each in steps)):
        return ""
    second = {"your ": "my ", "yourself ": "myself "}.get(words[2], words[2] or "")
    return f"{words[1].lower()} {second}"


def _talk_to(name: str) -> Ruling:
    return Ruling(steps=(Step(talks_to=name),))
