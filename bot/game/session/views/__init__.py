"""What each viewer may know of a session."""

from bot.game.session.views.building import (
    character_view,
    gm_view,
    model_view,
    private_gm_view,
    referee_view,
    view,
)
from bot.game.session.views.parts import Goal, Member, Recollection, Results, Setting, Thought
from bot.game.session.views.roles import CharacterView, GmView, ModelView, RefereeView, View

__all__ = [
    "CharacterView",
    "GmView",
    "Goal",
    "Member",
    "ModelView",
    "Recollection",
    "RefereeView",
    "Results",
    "Setting",
    "Thought",
    "View",
    "character_view",
    "gm_view",
    "model_view",
    "private_gm_view",
    "referee_view",
    "view",
]
