"""The baseline: a GM and players in rotation, each sent the whole history, with no state."""

from bot.evaluation.recording_models import RecordingModels
from bot.evaluation.records import Round, Story, Turn
from bot.models.prompts import Prompt

RULES = """You are {name}, {part} in a tabletop role-playing game. {about}
The quest: {quest}
The players are {players}. Speak only as {name}. Use at most 50 words."""


async def play(fixture, services, rounds):
    """Every turn is asked of the author, whose calls have no sampling against repeats."""
    campaign, story = fixture.campaign, Story(campaign=fixture.name, language="en")
    models, gm = RecordingModels(services.models), campaign.gm
    history = [f"{gm.name}: {campaign.scenes[0].description}"]
    for number in range(1, rounds + 1):
        began, played = services.clock.now(), Round(number=number, scene=campaign.scenes[0].id)
        for speaker in (*campaign.cast, gm):
            rules = RULES.format(
                name=speaker.name,
                part="the game master" if speaker is gm else "a player",
                about=speaker.description,
                quest=campaign.quest,
                players=", ".join(campaign.names),
            )
            prompt = Prompt(rules, f"It is your turn, {speaker.name}.", log="\n".join(history))
            text = "".join([piece async for piece in models.stream("author", prompt)]).strip()
            history.append(f"{speaker.name}: {text}")
            played.turns.append(
                Turn(speaker=speaker.name, by="gm" if speaker is gm else "ai", shown=text)
            )
        played.close(services.clock.now() - began, models.take_calls())
        story.rounds.append(played)
    return story
