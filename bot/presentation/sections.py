"""Names the sections of a campaign, for its editors."""

from bot.game.campaign.figures import Character, Enemy
from bot.game.campaign.format import Campaign, Lore, Scene
from bot.game.campaign.plot import Fact, Quest
from bot.game.campaign.scenario import Handout, Passage
from bot.game.campaign.sections import Section
from bot.locales import Catalogue

FACT_SHOWN = 30


def section_title(section: Section, campaign: Campaign, say: Catalogue) -> str:
    match section.of(campaign):
        case Character(name=name) | Scene(title=name) | Quest(title=name) | Lore(source=name):
            return say(f"section-{section.kind}", number=section.index + 1, name=name).strip()
        case Handout(id=name) | Enemy(name=name):
            return say(f"section-{section.kind}", name=name)
        case Passage(id=name, title=title):
            return say("section-passages", name=f"{name} {title}".strip())
        case Fact(text=text, hidden=hidden):
            name = text if len(text) <= FACT_SHOWN else f"{text[:FACT_SHOWN].rstrip()}…"
            kind = "secret" if hidden else "fact"
            return say(
                "section-facts", number=section.index + 1, kind=kind, name=" ".join(name.split())
            )
        case None:
            return say(f"section-add-{section.kind}")
    return say("section-story")
