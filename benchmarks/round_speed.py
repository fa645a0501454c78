"""The time and tokens of a round on the embedded model, beside those of the naive loop.

usage: python -m benchmarks.round_speed [--rounds N] [--show] [--no-baseline]

Both play `facility` with two AI seats and no pauses. Each gets a new server, so the first round
reads the whole prompt. Run nothing else meanwhile.
"""

import asyncio
from collections import defaultdict
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import click

from benchmarks import naive
from bot.cli.model_setup import connected, ready_endpoints
from bot.evaluation import stories
from bot.locales import catalogue
from bot.settings import read_settings
from bot.store.database import open_store

FIXTURE = stories.FIXTURES[0]


async def at_a_table(fixture, services, rounds):
    with TemporaryDirectory() as home:
        async with open_store(Path(home)) as store:
            return (await stories.play(fixture, store, services, rounds))[0]


def played(play, rounds):
    async def run():
        async with connected(endpoints, settings) as services:
            return await play(FIXTURE, services, rounds)

    with ready_endpoints(settings := read_settings(), catalogue("en")) as endpoints:
        return asyncio.run(run()).rounds


def report(name, rounds, show):
    """Prints the figures, and returns the mean seconds of a round."""
    print(f"\n{name}\n{'':12}{'calls':>7}{'read':>7}{'cached':>8}{'written':>9}{'seconds':>9}")
    by_role = defaultdict(list)
    for each in rounds:
        row(f"round {each.number}", [call.usage for call in each.calls], 1, each.seconds)
        for turn in each.turns if show else ():
            print(f"    {turn.speaker}: {turn.shown}")
        for call in each.calls:
            by_role[call.role].append(call.usage)
    print("mean of a round:")
    for role, usages in by_role.items() if len(by_role) > 1 else ():
        row(role, usages, len(rounds))
    seconds = mean(each.seconds for each in rounds)
    row("all", [usage for each in by_role.values() for usage in each], len(rounds), seconds)
    return seconds


def row(name, usages, rounds, seconds=None):
    sent, cached, written = (
        sum(getattr(each, field) for each in usages) / rounds
        for field in ("sent", "cached", "written")
    )
    figures = f"{len(usages) / rounds:7.1f}{sent - cached:7.0f}{cached:8.0f}{written:9.0f}"
    print(f"{name:12}{figures}{'' if seconds is None else f'{seconds:9.1f}'}", flush=True)


@click.command(help=__doc__)
@click.option("--rounds", default=5, type=click.IntRange(1))
@click.option("--show", is_flag=True, help="Print what was written.")
@click.option("--no-baseline", is_flag=True)
def main(rounds, show, no_baseline):
    own = report("Tablekeep", played(at_a_table, rounds), show)
    if not no_baseline:
        baseline = report("The naive loop", played(naive.play, rounds), show)
        print(f"\nA round takes {own / baseline:.2f} of the naive loop's time.")


if __name__ == "__main__":
    main()
