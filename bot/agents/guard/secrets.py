"""Notices when a text draws on what is hidden: a secret, or a whisper."""

from collections.abc import Iterable

from bot.game.audience import Audience, visible
from bot.game.session.views import CharacterView, ModelView
from bot.text.names import proper_name_terms
from bot.text.similarity import terms


def gives_away(text: str, view: ModelView, min_words: int) -> bool:
    """Whether text uses `min_words` words, or one proper name, that only hidden texts have used."""

    def are_telling(words: frozenset[str]) -> bool:
        return any(
            len(words & terms(secret)) >= min_words or words & proper_name_terms(secret)
            for secret in view.private_texts
        )

    # The first test is cheap, and nearly always settles it.
    return are_telling(terms(text)) and are_telling(
        terms(text).difference(*map(terms, _public_texts(view)))
    )


def tells_secret(text: str, view: CharacterView) -> bool:
    """Whether a character's words have anything to do with their secret."""
    return bool(terms(text) & (terms(view.secret) - terms(" ".join(view.party))))


def _public_texts(view: ModelView) -> Iterable[str]:
    setting = view.setting
    return (
        [
            view.campaign.title,
            view.campaign.premise,
            view.campaign.quest,
            view.campaign.past,
            view.story.summary,
            setting.description,
        ]
        + [f"{name} {member.character.description}" for name, member in view.party.items()]
        + [f"{npc.name} {npc.description}" for npc in setting.npcs]
        + [goal.title for goal in setting.goals]
        + [entry.event.text for entry in visible(view.story.recent, Audience.PUBLIC)]
    )
