"""The baseline: a GM and players in rotation, each sent the whole history, with no state.

usage: python -m benchmarks.naive OUTPUT.json [ROUNDS] [CAMPAIGN]...

It runs on the configured model, and saves a run for `tablekeep eval --load`.
"""

import asyncio
import sys
from pathlib import Path

from bot.cli.endpoint import Endpoints, connected, ready_endpoint
from bot.evaluation.overheard import Overheard
from bot.evaluation.records import Round, Run, Story, Turn
from bot.evaluation.stories import FIXTURES
from bot.locales import catalogue
from bot.models.prompts import Prompt
from bot.settings import read_settings

RULES = """You are {name}, {part} in a tabletop role-playing game. {about}
The quest: {quest}
The players are {players}. Speak only as {name}, in {language}, in at most 50 words."""


async def play(campaign, rounds, crew, story):
    models, gm = Overheard(crew.models), campaign.gm
    history = [f"{gm.name}: {campaign.scenes[0].description}"]
    for number in range(1, rounds + 1):
        began, played = crew.clock.now(), Round(number=number, scene=campaign.scenes[0].id)
        for speaker in (*campaign.cast, gm):
            rules = RULES.format(
                name=speaker.name,
                part="the game master" if speaker is gm else "a player",
                about=speaker.description,
                quest=campaign.quest,
                players=", ".join(campaign.names),
                language=catalogue(campaign.language)("language-name"),
            )
            prompt = Prompt(rules, f"It is your turn, {speaker.name}.", log="\n".join(history))
            text = "".join([piece async for piece in models.stream("author", prompt)]).strip()
            history.append(f"{speaker.name}: {text}")
            played.turns.append(
                Turn(speaker=speaker.name, by="gm" if speaker is gm else "ai", shown=text)
            )
        played.seconds, played.tokens, models.tokens = crew.clock.now() - began, models.tokens, 0
        story.rounds.append(played)
        print(*history[-3:], f"({played.seconds:.0f} s)", sep="\n", flush=True)


async def main(run, rounds, names, endpoint, settings):
    async with connected(Endpoints(endpoint, None), settings) as crew:
        for fixture in (each for each in FIXTURES if each.name in names):
            run.stories.append(Story(campaign=fixture.name, language=fixture.campaign.language))
            await play(fixture.campaign, rounds, crew, run.stories[-1])


if __name__ == "__main__":
    output, rounds, *names = [*sys.argv[1:], *("5", "facility")[len(sys.argv) - 2 :]]
    with ready_endpoint(settings := read_settings(), catalogue("en")) as endpoint:
        run = Run(model="naive loop")
        try:
            asyncio.run(main(run, int(rounds), names, endpoint, settings))
        finally:
            Path(output).write_text(run.model_dump_json(indent=1), "utf-8")
