"""Kills `serve` many times under mixed faults. It fails if anything is lost or doubled.

usage: python -m benchmarks.soak [KILLS]
"""

import asyncio
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.soak import soak

LANES = 3
"""Bots side by side, each with a Discord of its own, since most of a restart is waiting."""


async def main(kills):
    with TemporaryDirectory() as folder:
        lanes = (soak(Path(folder, str(n), "home"), -(-kills // LANES), n) for n in range(LANES))
        tally = sum(await asyncio.gather(*lanes), Counter())
    print("Nothing lost or doubled:", ", ".join(f"{n:,} {what}" for what, n in tally.items()))


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 100))
