"""Nonsense for the open world: the party trades, learns things, meets people and travels."""

import re

from tests.support.filler import Filler

NEW_PLACES, NEW_PEOPLE = 0.2, 0.2
"""The share of journeys that find a new place, and of other steps that bring in someone new."""


class Roaming(Filler):
    """Where a scene has written challenges, it plays those."""

    def answer(self, prompt, schema=None, **choices):
        if schema and schema["title"] == "declaration" and "Ways from here: " in prompt:
            choices["approach"] = "something else"
        return super().answer(prompt, schema, **choices)

    def _steps(self, prompt, scripted):
        if "\nWritten challenge: " in prompt:
            return super()._steps(prompt, scripted)
        case = prompt.rpartition("\n\n")[2]
        seats = re.findall(r'^(.+?)(?: \(an AI companion.*?\))?: "', case, re.M)
        ways = re.findall(
            r"(?:: |\), )([^(),:]+) \(", "".join(re.findall(r"^Ways(: .+)", prompt, re.M)[:1])
        )
        return [
            self._journey(seat, seats, ways)
            if seat == seats[-1] and self._rng.random() < 0.3
            else self._dealing(seat)
            for seat in seats
        ]

    def _dealing(self, seat):
        told = {"op": "tell", "text": self.sentence()}
        gain = self._rng.choice(
            [
                {"op": "pay", "to": seat, "amount": 2},
                {"op": "item", "name": self._rng.choice(["apple", "rope", "candle"]), "to": seat},
                {"op": "fact", "text": self.sentence()},
            ]
        )
        met = {"op": "npc", "name": self.word().title(), "description": self.sentence()}
        success = [told, gain, *[met] * (self._rng.random() < NEW_PEOPLE)]
        check = {"skill": "wits"}
        return {"who": seat, "tries": "deal", "check": check, "success": success, "failure": [told]}

    def _journey(self, seat, party, ways):
        is_new = not ways or self._rng.random() < NEW_PLACES
        place = f"{self.word().title()} Ford" if is_new else self._rng.choice(ways)
        move = {"op": "move", "who": party, "to": place, "minutes": 20}
        described = {"description": self.sentence()} if is_new else {}
        return {"who": seat, "tries": "walk on", "success": [move | described]}


class Forgetful(list):
    """Stands in for a record of calls, which would fill the memory of a long run."""

    def append(self, _):
        pass
