"""What a prompt says of the campaign and its cast, which stays the same for a whole session."""

from bot.agents.prompting.lines import as_data, block
from bot.game.campaign.figures import Figure
from bot.game.session.views import Member, View
from bot.locales import Catalogue, catalogue


def campaign_notes(view: View) -> str:
    say = catalogue(view.language)
    return block(story_notes(view), *(_character(member, say) for member in view.party.values()))


def story_notes(view: View) -> str:
    say = catalogue(view.language)
    house, style = (
        view.campaign.house,
        say.listed(filter(None, [view.campaign.genre, view.campaign.tone])),
    )
    return block(
        say(f"prompt-rating-{house.rating}"),
        say("prompt-avoid", topics=say.listed(map(as_data, house.lines))) if house.lines else "",
        say("prompt-veils", topics=say.listed(map(as_data, house.veils))) if house.veils else "",
        say("prompt-premise", premise=as_data(view.campaign.premise)),
        style and say("prompt-style", style=as_data(style)),
        view.campaign.quest and say("prompt-quest", quest=view.campaign.quest),
        view.campaign.past,
    )


def portrayal(member: Member, say: Catalogue) -> str:
    character, part = member.character, member.handout.text if member.handout else ""
    return say.prose([about(character, say), character.goal, part])


def _character(member: Member, say: Catalogue) -> str:
    """Describe a player character, in quotes since the text may come from a stranger's card."""
    return say(
        "prompt-character",
        name=member.character.name,
        pronouns=member.character.pronouns or "none",
        about=as_data(portrayal(member, say)),
    )


def about(figure: Figure, say: Catalogue) -> str:
    age = say("prompt-age", age=figure.age) if figure.age else ""
    hobby = figure.hobby and say("prompt-hobby", hobby=figure.hobby)
    traits = say.listed(filter(None, [figure.job, hobby, figure.temperament, *figure.traits]))
    return say.prose([figure.description, traits and traits + say("full-stop"), age])
