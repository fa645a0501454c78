"""Asks the referee to rule on an action of Ramune's, with a fake model that answers as told."""

from bot.agents.protocols import Case
from bot.agents.selection import roles_for
from bot.game.session.events import Seated
from bot.game.session.views import referee_view
from bot.models.embeddings import NoEmbedder
from tests.support.models import FakeModels
from tests.support.stories import after, in_round


async def ruling(answer, action="I poke about.", scene="pumps", models=None, embedder=None):
    """The first step of the ruling."""
    models = models or FakeModels()
    models.script["referee"].append(answer)
    state = after(in_round(scene=scene), Seated(seat="Ramune", person=1))
    seen, case = referee_view(state), Case("actions", {"Ramune": action})
    referee = roles_for(models.profile).referee
    return (await referee.rule(models, embedder or NoEmbedder(), seen, case)).steps[0]
