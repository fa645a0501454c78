"""usage: python benchmarks/rounds.py [ARGUMENTS OF tablekeep play]

Plays one session on whichever model is configured, and prints the story and each round's seconds.
"""

import json
import os
import subprocess
import sys
import time
from itertools import pairwise
from statistics import median
from tempfile import TemporaryDirectory


def main() -> None:
    command = [sys.executable, "-m", "bot", "play", *sys.argv[1:], "--pace", "0", "--jsonl"]
    starts: list[float] = []
    with TemporaryDirectory() as home:
        settings = os.environ | {"TABLEKEEP_HOME": home}
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, encoding="utf-8", env=settings
        ) as play:
            for event in map(json.loads, play.stdout or ()):
                print(f"{event['speaker']}: {event['text']}".removeprefix(": "), flush=True)
                if event["kind"] == "round":
                    starts.append(time.monotonic())
    # The last round has no next one to end it, and its epilogue is no part of a round.
    seconds = [round(later - earlier) for earlier, later in pairwise(starts)]
    if play.returncode or not seconds:
        sys.exit("The session did not play two rounds.")
    print(f"\nSeconds a round: {seconds}, median {median(seconds)}")


if __name__ == "__main__":
    main()
