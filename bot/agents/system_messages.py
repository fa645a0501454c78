"""Picks the system message, which opens the prompts of every storytelling role.

It is picked apart from the roles, since `selection` imports the roles and the roles need it.
"""

from collections.abc import Callable

from bot.agents.prompting.lines import paragraphs
from bot.agents.prompting.notes import campaign_notes
from bot.agents.small.system_message import small_message
from bot.game.session.views import View
from bot.locales import catalogue
from bot.models.profiles import Profile


def _full_message(view: View, is_talk: bool) -> str:
    rules = catalogue(view.language)("prompt-discussion-rules" if is_talk else "prompt-rules")
    return paragraphs(rules, campaign_notes(view))


_MESSAGES = {"full": _full_message, "small": small_message}


def system_message_for(profile: Profile) -> Callable[[View, bool], str]:
    return _MESSAGES[profile.name]
