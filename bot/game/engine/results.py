"""How an action turned out, what was at stake, and how a story ends."""

from typing import Literal

from bot.game.frozen_model import Value
from bot.game.world.operations import Fate

Result = Literal[
    "success",
    "failure",
    "costly",  # a near miss, or time is short, so it works at a price
    "hit",
    "missed",
    "stunned",
    "done",  # needed no roll
    "talked",
    "helped",
    "lacking",  # the party has not got what the challenge needs
    "impossible",
    "blocked",  # the books do not allow it, for a `Reason`
    "down",
    "already",  # there was nothing left to win
    "unopposed",  # their foe was already out of the fight
    "deferred",  # an AI went for what is for people to decide
    "refused",  # it would harm a person's character, and they did not agree
    "overtaken",  # the party had already left by another exit
]
Reason = Literal[
    "unclear",  # the ruling names what does not exist, or makes no sense
    "absent",
    "dead",
    "no-item",
    "no-money",
    "windfall",  # more would come from nowhere than a day allows
    "written",  # an author has put it behind a challenge
    "fighting",
    "words",  # talk alone does not do it
    "trained",
    "endless",
    "rules",  # the rule system does not allow that use of a power
]
Stance = Literal["open", "evade", "lie", "bargain", "reveal", "ally"]
"""How someone who was spoken to took it, in the logs of the first release."""
Outcome = Literal["win", "loss", "defeat", "out_of_rounds", "stopped", "finished"]


Prize = Literal["item", "clue", "secret", "healing", "way", "ending"]


class Stakes(Value):
    """What a roll could win and cost. Only the logs of the first release have it."""

    prizes: tuple[Prize, ...] = ()
    harm: int = 0
    clock: str = ""


class Conclusion(Value):
    outcome: Outcome
    text: str = ""
    ending: str = ""
    fates: tuple[Fate, ...] = ()
