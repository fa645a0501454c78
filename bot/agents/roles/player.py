"""An AI player: picks an approach, and says what its character does and says."""

from collections.abc import Mapping

from bot.agents.guard.secrets import tells_secret
from bot.agents.guard.sentence_guard import Guard
from bot.agents.prompting.lines import block
from bot.agents.prompting.story import (
    leads,
    persona,
    remembered,
    secret_part,
    story_prompt,
    whereabouts,
    x_cards,
)
from bot.agents.prompting.word_limits import Limit
from bot.agents.protocols import Declaration
from bot.agents.roles.player_options import Approach, approaches_for, legal
from bot.game.engine.rulings import Ruling
from bot.game.session.events import Resolved
from bot.game.session.views import CharacterView
from bot.locales import Catalogue, catalogue
from bot.models.forms import Choice, Form
from bot.models.interface import Models, NoAnswer
from bot.models.prompts import Prompt
from bot.presentation.sheet_figures import career, power_lines
from bot.presentation.world import money
from bot.text.normalize import plain
from bot.text.sentences import bare, finished

DEED_WORDS, SPEECH_WORDS = 16, 16
TRIES = 2
CLOSING_ROUNDS = 5


class DeclarationForm(Form, name="declaration"):
    approach: str
    does: str
    says: str


class ModelPlayer:
    guard: type[Guard] = Guard

    async def declare(self, models: Models, view: CharacterView, *, stand_in: bool) -> Declaration:
        seat = view.name
        say, approaches = catalogue(view.language), self._approaches(view, seat, stand_in)
        deed, speech = (Limit.scaled(n, models.profile, say) for n in (DEED_WORDS, SPEECH_WORDS))
        form, allowed = self._form(approaches, deed, speech), legal(approaches)
        prompt = self._prompt(models, view, seat, allowed, deed, speech, stand_in)
        prompt = self._shaped(prompt, view)
        choice = allowed[0]
        for _ in range(TRIES):
            try:
                answer = await models.fill("player", prompt, form)
            except NoAnswer:
                break
            choice = answer.approach if answer.approach in allowed else say("approach-other")
            if choice == say("approach-silent"):
                return Declaration("", None)
            ruling = approaches[choice].ruling
            confesses = bool(ruling and ruling.confesses)
            is_secret = approaches[choice].is_secret or view.is_in_private
            guard = self.guard(view, seat, may_tell_secret=confesses or is_secret)
            does = finished(deed.hold(self._deeds(guard, view, seat, answer.does)), say)
            says = speech.hold(guard.sift_speech(answer.says))
            text = turn_in_words(does, says, say)
            if text and not await guard.has_a_barred_topic(models, text):
                is_empty_confession = confesses and not tells_secret(text, view)
                if is_empty_confession or choice == say("approach-talk"):
                    ruling = self._ruling_on_talk(says, view)
                elif _has_an_unpaid_power(does, ruling, view):
                    ruling = None
                return Declaration(text, ruling, is_secret)
        return _plainly(choice, approaches[choice].ruling, say)

    def _ruling_on_talk(self, speech: str, view: CharacterView) -> Ruling | None:
        """Leave talk to the referee if there is anyone but the party to hear it."""
        return None if view.setting.npcs or view.setting.foes else Ruling()

    def _approaches(self, view: CharacterView, seat: str, stand_in: bool) -> dict[str, Approach]:
        return approaches_for(view, seat, stand_in)

    def _form(
        self, approaches: Mapping[str, Approach], deed: Limit, speech: Limit
    ) -> type[DeclarationForm]:
        """Make the form for a turn.

        Offer even what is not legal now, so that a service can cache the schema for a scene.
        """
        offered = Choice(tuple(approaches))
        return DeclarationForm.asking(approach=offered, does=deed.field, says=speech.field)

    def _shaped(self, prompt: Prompt, view: CharacterView) -> Prompt:
        return prompt

    def _situation(self, view: CharacterView, seat: str) -> str:
        say, member = catalogue(view.language), view.party[seat]
        purse = money(member.sheet.money if member.sheet else 0, view.campaign.currency, say)
        own = member.sheet
        powers = [career(own, say), *power_lines(own, view.campaign.system, say)] if own else []
        sheets = ((name, each.sheet) for name, each in view.party.items() if each.sheet)
        health = say.listed(f"{name} {s.hit_points}/{s.max_hit_points}" for name, s in sheets)
        advice = (
            block(say("player-health", list=health), say("player-powers")) if any(powers) else ""
        )
        return block(
            whereabouts(view), leads(view), say("player-purse", money=purse), *powers, advice
        )

    def _persona(self, view: CharacterView) -> str:
        return persona(view, view.name)

    def _part(self, view: CharacterView) -> str:
        """Say whose story it is, and how near its end."""
        say = catalogue(view.language)
        if view.round.is_led_by_people:
            speaker = _who_spoke_to(view)
            return block(say("player-companion"), speaker and say("player-spoken-to", seat=speaker))
        is_closing = not view.campaign.open_ended and view.round.left < CLOSING_ROUNDS
        return say("player-finale" if is_closing else "player-lead")

    def _hears_its_secret(self, may_confess: bool) -> bool:
        return True

    def _deeds(self, guard: Guard, view: CharacterView, seat: str, text: str) -> list[str]:
        return guard.sift(bare(text))

    def _request(self, view: CharacterView, approaches: str, deed: Limit, speech: Limit) -> str:
        say = catalogue(view.language)
        return say("player-request", approaches=approaches, deed=str(deed), speech=str(speech))

    def _prompt(
        self,
        models: Models,
        view: CharacterView,
        seat: str,
        allowed: list[str],
        deed: Limit,
        speech: Limit,
        stand_in: bool,
    ) -> Prompt:
        say = catalogue(view.language)
        hears_it = not stand_in and self._hears_its_secret(say("approach-confess") in allowed)
        secret = view.secret if hears_it else ""
        return story_prompt(
            view,
            models.profile,
            self._situation(view, seat),
            x_cards(view),
            remembered(view, models.profile),
            self._persona(view),
            secret and say("player-secret", secret=secret),
            "" if stand_in else secret_part(view),
            say("player-stand-in") if stand_in else self._part(view),
            self._request(view, " | ".join(allowed), deed, speech),
        )


def turn_in_words(does: str, says: str, say: Catalogue) -> str:
    return " ".join(filter(None, [does and f"*{does}*", says and say("quoted", text=says)]))


def _has_an_unpaid_power(deed: str, ruling: Ruling | None, view: CharacterView) -> bool:
    """Whether a plain attack is told as the use of an ability, which the referee has to rule on."""
    sheet = view.party[view.name].sheet
    is_plain = ruling and any(step.targets and not step.use for step in ruling.steps)
    own = (each for each in sheet.abilities if each.uses) if sheet and is_plain else ()
    return any(plain(each.name) in plain(deed) for each in own)


def _who_spoke_to(view: CharacterView) -> str:
    """Name the character whose action in the last round was words for this one."""
    events = (entry.event for entry in view.story.recent if entry.round == view.round.number - 1)
    return next((e.seat for e in events if isinstance(e, Resolved) and e.talks_to == view.name), "")


def _plainly(choice: str, ruling: Ruling | None, say: Catalogue) -> Declaration:
    if ruling and ruling.steps and not ruling.steps[0].talks_to:
        return Declaration(f"*{say('plain-attempt', approach=choice)}*", ruling)
    return Declaration(f"*{say('plain-wait')}*", Ruling())
