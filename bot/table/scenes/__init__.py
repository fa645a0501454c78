"""The kinds of scene that a table can play. All share seats, log, guard and delivery."""

from bot.table.plans import SceneKind
from bot.table.scenes import adventure, council, debate, performance

KINDS: dict[str, SceneKind] = {
    "adventure": adventure.plan,
    "council": council.plan,
    "debate": debate.plan,
    "performance": performance.plan,
}
