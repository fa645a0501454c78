"""How long a table waits for people."""

from dataclasses import dataclass

from bot.game.events import Pacing

POST_TURN_SECONDS = 24 * 60 * 60
SHORTEST_LOBBY = 10 * 60
BALLOT_SECONDS = 60


@dataclass(frozen=True)
class Timing:
    """For Discord. A table in a terminal has none, and waits for ever."""

    turn_seconds: float
    idle_rounds: int
    cooldown: float = 15
    last_word: float = 20

    def turn(self, pacing: Pacing) -> float:
        return POST_TURN_SECONDS if pacing == "post" else self.turn_seconds

    def grace(self, pacing: Pacing) -> float:
        """From the reminder to the stand-in."""
        return self.turn(pacing) / 3

    def reservation(self, pacing: Pacing) -> float:
        return self.turn(pacing) * 5

    def lobby(self, pacing: Pacing) -> float:
        return max(self.turn(pacing), SHORTEST_LOBBY)
