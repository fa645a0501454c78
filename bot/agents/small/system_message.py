"""The small model's system message. It is short, since no line is shown until it has been read."""

from bot.agents.prompting.lines import as_data, block
from bot.agents.prompting.notes import campaign_notes, portrayal, story_notes
from bot.game.session.views import Member, View
from bot.locales import Catalogue, catalogue


def small_message(view: View, is_talk: bool) -> str:
    say = catalogue(view.language)
    if is_talk:
        return block(say("small-prompt-discussion-rules"), campaign_notes(view))
    cast = (_character(member, say) for member in view.party.values())
    return block(say("small-prompt-rules"), story_notes(view), *cast)


def _character(member: Member, say: Catalogue) -> str:
    """Describe a character and their voice, with their greeting as its example."""
    character = member.character
    voice = "" if character.voice == say("plain-voice") else character.voice
    greeting = character.greeting and say("quoted", text=character.greeting)
    name = f"{character.name} ({character.pronouns})" if character.pronouns else character.name
    about = say.prose([portrayal(member, say), voice, greeting])
    return say("prompt-about", name=name, text=as_data(about))
