"""The slowest of many dice commands: seeded nonsense, and commands at each limit."""

from contextlib import suppress
from random import Random
from time import thread_time

from bot.game.dice import RULES, DiceError, roll

COMMANDS = 50_000
PIECES = [*"0123456789dB+-*/()<>=![],{}% sxFU", "200", "10000", "kh", "rr", "adv", "CC", "x100 "]
LARGEST = [
    "x100 10d10000",
    "200d1!",
    "200d6" + "kh200" * 98,
    "x5 200d6" + "kh" * 240,
    "x10 1d6" + "+1" * 245,
    "x10 1d6" + "*9" * 14 + "*1" * 230,
    "x100 choice99[1-99]",
    "(" * 500,
    "{" * 500,
    "ﷺ" * 500,
]


def milliseconds(command: str, rules: str) -> float:
    began = thread_time()
    with suppress(DiceError):
        roll(command, rules=rules)
    return (thread_time() - began) * 1000


if __name__ == "__main__":
    rng = Random(0)
    nonsense = ["".join(rng.choices(PIECES, k=rng.randint(1, 12))) for _ in range(COMMANDS)]
    roll("2B6>=1")  # The first roll loads the catalogue.
    for name, commands in (("nonsense", nonsense), ("at the limits", LARGEST)):
        took, command = max((milliseconds(each, rng.choice(RULES)), each) for each in commands)
        print(f"{name}: {len(commands):,} commands, slowest {took:.1f} ms: {command[:40]}")
