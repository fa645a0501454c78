"""Players' own characters, and a story under any rules to bring them to."""

from bot.game.campaign.figures import Character
from bot.game.campaign.format import Campaign
from bot.library.imports import exported

SCORES = {"strength": 15, "dexterity": 14, "constitution": 13}
SCORES |= {"intelligence": 12, "wisdom": 10, "charisma": 8}
PROSE = {"pronouns": "he/him", "description": "A ferryman.", "voice": "Slow."}
PROSE |= {"greeting": "Evening.", "secret": "He cannot swim."}
WIZARD = (
    "Ilvane, a level 3 elf wizard. STR 8, INT 17. She knows sleep, and has a dagger and 60 gp. "
    "Secret: she sold the bells."
)
WIZARD_AS_READ = {
    "name": "Ilvane",
    "secret": "she sold the bells.",
    "classes": [{"written": "wizard", "level": "3"}],
    "species": [{"written": "elf"}],
    "stats": [
        {"written": "STR", "english": "strength", "value": "8"},
        {"written": "INT", "english": "intelligence", "value": "17"},
    ],
    "figures": [{"name": "gp", "value": "60"}],
    "spells": [{"written": "sleep"}],
    "items": [{"name": "dagger", "count": 1}],
}


def sheet(rules="d20", **keys):
    """A file's name and content, as `/character export` gives them."""
    keys = {"name": "Odo", "stats": SCORES, "imported": True} | keys
    return "odo.json", exported(Character.model_validate(keys), rules)


def ferry(rules="d20", **first):
    """A story with one ready-made character."""
    return Campaign.model_validate(
        {
            "title": "The Ferry",
            "premise": "Cross the river.",
            "quest": "Reach the far bank.",
            "past": "They met on the jetty.",
            "rules": rules,
            "open_ended": True,
            "gm": {"description": "Dry."},
            "cast": [{"name": "Bram", "stats": SCORES} | PROSE | first],
            "scenes": [{"id": "jetty", "title": "The jetty", "description": "Wet planks."}],
        }
    )
