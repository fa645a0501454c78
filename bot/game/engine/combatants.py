"""Builds foes from a scene's enemies, and from people who take up arms."""

from collections.abc import Iterator

from bot.game.campaign.format import Campaign, Enemy, Scene
from bot.game.rules import RuleSystem, system_of
from bot.game.world.foes import Foe
from bot.game.world.things import Resident

MAX_FOES = 8


def foes_of(scene: Scene, system: RuleSystem) -> Iterator[Foe]:
    """Build a scene's foes. Several of one kind are numbered, and the first has the loot."""
    for enemy in scene.foes:
        for number in range(1, enemy.count + 1):
            name = f"{enemy.name} {number}" if enemy.count > 1 else enemy.name
            yield system.foe(enemy).model_copy(
                update={"name": name, "loot": enemy.loot if number == 1 else ""}
            )


def foe_names(campaign: Campaign) -> set[str]:
    return {foe.name for scene in campaign.scenes for foe in foes_of(scene, system_of(campaign))}


def fighter(person: Resident, system: RuleSystem) -> Foe:
    """Give a person's numbers, with the wounds that they already have."""
    whole = system.foe(
        Enemy(name=person.name, grade=person.npc.grade, creature=person.npc.creature)
    )
    hit_points = max(whole.max_hit_points - person.wounds, 0)
    return whole.model_copy(update={"hit_points": hit_points, "at": person.at})


def health_of(now: int, maximum: int) -> str:
    """Return the catalogue key that describes a foe's health, whose numbers are never shown."""
    share = now / maximum
    if share == 1:
        return "health-unhurt"
    if share > 0.5:
        return "health-hurt"
    return "health-bloodied" if share > 0.25 else "health-failing"
