"""Builds foes from a scene's enemies, and from people who take up arms."""

from collections.abc import Iterator

from bot.game.campaign.fields import revised
from bot.game.campaign.figures import Enemy
from bot.game.campaign.format import Campaign, Scene
from bot.game.rules import RuleSystem, system_of
from bot.game.world.foes import Foe
from bot.game.world.lookup import same_item
from bot.game.world.things import Resident
from bot.text.names import same_name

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


def written_foe(campaign: Campaign, name: str) -> Enemy | None:
    """Find the numbers that a campaign has under a name, such as `ghoul` for `Ghouls`."""
    kinds = {each.name: each for each in campaign.foes}
    return kinds.get(same_name(name, kinds) or same_item(name, kinds)) if kinds else None


def fighter(person: Resident, campaign: Campaign) -> Foe:
    """Give a person's numbers, with the wounds that they already have."""
    npc = person.npc
    own = written_foe(campaign, npc.name) or Enemy(
        name=npc.name, grade=npc.grade, creature=npc.creature
    )
    whole = system_of(campaign).foe(revised(own, name=npc.name))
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
