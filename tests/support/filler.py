"""Well-formed nonsense in a model's place. It proves plumbing, and says nothing about stories."""

import re
from collections import defaultdict, deque
from dataclasses import dataclass
from random import Random

SYLLABLES = {
    "en": ["ba", "dro", "fen", "gli", "ho", "jun", "ka", "lor", "mi", "nu", "pra", "sil", "vo"],
    "ja": list("風林火山川海空森町橋鳥魚花雨雪星"),
    "ko": list("강산들숲별달꽃비눈돌길문새물불흙"),
}
SHAPES = {"en": "The {} {} {} {} {}.", "ja": "{}の{}が{}と{}を{}る。", "ko": "{}의 {} {} {} {}다."}
SHORT = ("name", "title", "item", "danger", "obstacle", "holder", "feature")
ROLES = {
    "draft": "author",
    "declaration": "player",
    "ruling": "referee",
    "summary": "summariser",
}
"""Any other form is scripted under its own name."""


@dataclass
class Call:
    role: str
    prompt: str
    schema: dict | None


class Filler:
    """Takes the first option of every choice, unless `script[role]` has a reply queued."""

    def __init__(self, language="en"):
        self.language = language
        self.script = defaultdict(deque)
        self.calls = []
        self.objects_to = None
        """A check cuts narration that has this in it."""
        self.aims = None
        """The tasks that any action is a try at. By default, the first."""
        self._rng = Random(0)

    def prompts(self, role):
        return [call.prompt for call in self.calls if call.role == role]

    def word(self):
        return "".join(self._rng.sample(SYLLABLES[self.language], 3))

    def sentence(self):
        return SHAPES[self.language].format(*(self.word() for _ in range(5)))

    def answer(self, prompt, schema=None, **choices):
        role = ROLES.get(schema["title"], schema["title"]) if schema else "narrator"
        self.calls.append(Call(role, prompt, schema))
        scripted = self.script[role].popleft() if self.script[role] else None
        if isinstance(scripted, Exception):
            raise scripted
        if schema is None:
            return " ".join(self.sentence() for _ in range(3)) if scripted is None else scripted
        if role == "narration_check" and self.objects_to:
            is_bad = self.objects_to in prompt.rpartition("Judge this")[2]
            return {"verdict": "cut" if is_bad else "keep"}
        fields = schema["properties"]
        if "steps" in fields:
            return {"steps": self._steps(prompt, scripted)}
        filled = {key: self._value(key, field) for key, field in fields.items()}
        return filled | choices | (scripted or {})

    def _steps(self, prompt, scripted):
        """A scripted step, or list of them, is the first person's unless it says whose it is.

        With none, each action is a try at the first written challenge that `aims` allows.
        """
        case = prompt.rpartition("\n\n")[2]
        seats = re.findall(r'^(.+?)(?: \(an AI companion.*?\))?: "', case, re.M)
        if not case.startswith("Rule on these"):
            seats = re.findall(r"^(.+?)(?: speaks, between|'s player asks)", case)
        if scripted is not None:
            people = re.findall(r'^([^(\n]+): "', case, re.M)
            who = next((seat for seat in seats if seat in people), seats[0] if seats else "")
            steps = scripted if isinstance(scripted, list) else [scripted]
            return [{"who": who} | step for step in steps]
        listed = re.findall(r"^Written challenge: (.+?)(?: \([\w ]+\))?\.(?: |$)", prompt, re.M)
        meant = [title for title in listed if self.aims is None or title in self.aims]
        is_an_action = case.startswith("Rule on these")
        return [{"who": seat, "challenge": meant[0]} for seat in seats if meant and is_an_action]

    def _value(self, key, field):
        if "enum" in field:
            return field["enum"][0]
        if "anyOf" in field:
            return None
        if field["type"] == "integer":
            return 8
        if field["type"] == "array":
            return []
        if key == "feat":
            return f"{self.word()} {self.word()}"
        return self.word().title() if key.endswith(SHORT) else self.sentence()
