"""A short adventure in prose, the answers with which a model would index it, and its campaign."""

from copy import deepcopy

from bot.agents.scenarios.assembly import assembled
from bot.agents.scenarios.forms import Piece, Survey
from bot.game.campaign.fields import revised
from bot.game.campaign.figures import Character
from bot.library.scenario_text import passages_of

TRUTH = "Sexton Orrin melted the silver bell to pay a wager in Carrow."
ARRIVAL = "Rain drums on the porch, and the rope above you hangs slack."
LETTER = "Bring the last ingot to the weir by cockcrow, or everyone hears of it."
CLUE = "Grey droplets of metal have hardened between the flagstones."
HEIR = "You are the lost heir of the bellfounder, and you carry his brass seal."
SPY = "The bishop pays you to burn the parish ledger before dawn."
DOCUMENT = f"""\
# The Silent Bell

An adventure for two investigators. The bell of Saint Ebba has not rung for a week.

## For the keeper

{TRUTH} He hides the ingots in the undercroft.

## Handouts

HO1: You are a surveyor, sent to look at the tower.
Secret: {HEIR}

HO2: You are a pilgrim, caught by the weather.
Secret: {SPY}

## The Porch

> {ARRIVAL}

Widow Tansy sweeps here. She says that the sexton keeps late hours.

## The Vestry

A Spot Hidden roll finds this. {CLUE}
The desk holds a letter, which reads:

> {LETTER}

## The Undercroft

A trapdoor in the vestry leads here. Seeing the Tallow Hound costs 1/1d4 sanity.
Tallow Hound: 14 hit points, bite 45%, damage 1d6.

## Midnight and after

At midnight the tower door bars itself. If the ingots reach the magistrate, the bell is cast anew.
"""
SURVEY = {
    "kind": "adventure",
    "title": "The Silent Bell",
    "premise": "Two strangers shelter at Saint Ebba, whose bell has fallen silent.",
    "quest": "Find out why.",
    "tone": "quiet",
    "written_for": "cthulhu7",
    "rules": "cthulhu7",
    "party": 2,
    "hour": 21,
}


def quote(text):
    words = text.split()
    return {"first_words": " ".join(words[:3]), "last_words": " ".join(words[-3:])}


PIECE = {
    "places": [
        {
            "name": "The Porch",
            "source": [4],
            "is_opening": True,
            "description": "A stone porch.",
            "read_aloud": quote(ARRIVAL),
            "ways": [{"to": "Vestry", "minutes": 1}],
        },
        {
            "name": "The Vestry",
            "source": [5],
            "description": "A cramped room with a desk.",
            "ways": [{"to": "The Undercroft", "hidden": True}],
            "clues": [{"found_by": "Spot Hidden", "text": CLUE}],
        },
        {"name": "The Undercroft", "source": [6], "description": "Low vaults.", "sanity": "1/1D4"},
    ],
    "people": [{"name": "Widow Tansy", "source": [4], "at": "Porch", "description": "She sweeps."}],
    "foes": [
        {"name": "Tallow Hound", "source": [6], "hit_points": 14, "attack": 45, "damage": "1d6"}
    ],
    "texts": [{"title": "A letter", "source": [5], "kind": "document", "quote": quote(LETTER)}],
    "handouts": [
        {
            "id": "HO1",
            "source": [3],
            "text": "You are a surveyor.",
            "secret": quote(HEIR),
            "items": ["brass seal"],
        },
        {"id": "HO2", "source": [3], "text": "You are a pilgrim.", "secret": quote(SPY)},
    ],
    "secrets": [{"text": TRUTH, "source": [2]}],
    "events": [{"title": "The bar", "source": [7], "at": "24:00", "then": "The door bars itself."}],
    "endings": [
        {
            "source": [7],
            "name": "Peal",
            "outcome": "win",
            "when": "The ingots reach the magistrate.",
            "text": "The bell is cast anew.",
        }
    ],
    "standing": [2],
}
SPOILERS = ("Orrin", "melted", "heir", "bishop", "Undercroft", "Hound", "droplets", "ingot")


def script_compile(filler, survey=None, piece=None):
    filler.script["scenario_survey"].append(SURVEY | (survey or {}))
    filler.script["scenario_piece"].append(deepcopy(PIECE) | (piece or {}))


def compiled(survey=None, **piece):
    pieces = [(passages_of(DOCUMENT), Piece.model_validate(PIECE | piece))]
    return assembled("bell.md", "en", Survey.model_validate(SURVEY | (survey or {})), pieces)


def silent_bell(*, handouts=("HO1", "HO2"), **changes):
    """With Ada, Ben and perhaps Cy in its cast, who are meant for these handouts."""
    cast = (
        Character(
            name=name,
            handout=handout,
            pronouns="they/them",
            description="A traveller.",
            voice="Plain.",
            greeting="Evening.",
            goal="Get dry.",
            stats={"pow": 60},
        )
        for name, handout in zip(("Ada", "Ben", "Cy"), handouts, strict=False)
    )
    return revised(compiled().campaign, **{"cast": tuple(cast)} | changes)
