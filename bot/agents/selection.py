"""Picks the roles for a size of model. Only this and `system_messages` import `agents.small`."""

from bot.agents.authoring.author import ModelAuthor
from bot.agents.guard.sentence_guard import Guard
from bot.agents.protocols import Roles
from bot.agents.roles.interviewee import ModelInterviewee
from bot.agents.roles.narrator import ModelNarrator
from bot.agents.roles.player import ModelPlayer
from bot.agents.roles.referee import ModelReferee
from bot.agents.small.author import SmallAuthor
from bot.agents.small.cache_warming import warm_cache
from bot.agents.small.citations import with_its_source
from bot.agents.small.guard import StrictGuard
from bot.agents.small.interviewee import SmallInterviewee
from bot.agents.small.narrator import SmallNarrator
from bot.agents.small.player import SmallPlayer
from bot.agents.small.referee import SmallReferee
from bot.errors import UserError
from bot.models.profiles import Profile

_ROLES = {
    "full": Roles(
        ModelReferee(), ModelNarrator(), ModelPlayer(), ModelInterviewee(), ModelAuthor(), Guard
    ),
    "small": Roles(
        SmallReferee(),
        SmallNarrator(),
        SmallPlayer(),
        SmallInterviewee(),
        SmallAuthor(),
        StrictGuard,
        warm_cache=warm_cache,
        add_citation=with_its_source,
        runs_scenarios=False,
        makes_corrections=False,
    ),
}


def roles_for(profile: Profile) -> Roles:
    return _ROLES[profile.name]


def require_scenarios(profile: Profile) -> None:
    if not roles_for(profile).runs_scenarios:
        raise UserError("scenario-small-model")
