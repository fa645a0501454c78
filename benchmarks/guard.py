"""How many bad sentences the guard catches, and how many good ones it cuts.

usage: python -m benchmarks.guard

Each passage in `guard_data/` is a GM's reply, a sentence to a line: `+` is good and `-` is bad.
Each part is reported by itself. Mistakes are printed only for `tuning`, which may be looked at.
"""

import tomllib
from collections import Counter
from dataclasses import replace
from pathlib import Path

from bot.agents.guard import Guard
from bot.agents.sentences import Sentence
from bot.evaluation.rulings import at_the_start_of
from bot.game.views import Audience, view
from bot.library.campaigns import bundled
from bot.locales import LANGUAGES

DATA = Path(__file__).parent / "guard_data"


def verdicts(passage):
    """A passage has no round around it, so the checks against its results are left out."""
    seen = view(at_the_start_of(bundled(passage["campaign"]), passage["scene"]), Audience.GM)
    guard = Guard(replace(seen, setting=replace(seen.setting, goals=()), recent=()))
    for paragraph in passage["text"].strip().split("\n\n"):
        for number, line in enumerate(paragraph.splitlines()):
            yield line, not guard.admit(Sentence(line[2:], opens_paragraph=number == 0))


def report(language, part, passages):
    seen, cut, real = Counter(), Counter(), 0
    for passage in passages:
        for line, is_cut in verdicts(passage):
            seen[line[0]] += 1
            cut[line[0]] += is_cut
            real += passage["by"] == "granite"
            if part == "tuning" and is_cut != (line[0] == "-"):
                print("  wrong:", line)
    print(
        f"{language}, {part}: catches {cut['-']}/{seen['-']}, "
        f"cuts {cut['+']}/{seen['+']}; {real} are Granite's"
    )


if __name__ == "__main__":
    for language in LANGUAGES:
        parts = tomllib.loads((DATA / f"{language}.toml").read_text("utf-8"))
        for part, passages in parts.items():
            report(language, part, passages)
