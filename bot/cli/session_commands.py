"""The arguments of `tablekeep play`, `export`, `world` and `interview`."""

import asyncio
from pathlib import Path

import click

from bot.cli.export import print_debrief, print_export
from bot.cli.interview import hold_interview
from bot.cli.output import fail
from bot.cli.play import LATEST, PlayOptions, play_in_terminal
from bot.cli.world import print_world
from bot.errors import UserError
from bot.game.campaign.format import LENGTHS, MAX_ROUNDS, Length
from bot.game.rules import SYSTEMS
from bot.locales import LANGUAGES, Language, catalogue
from bot.settings import read_settings

say = catalogue("en")


@click.command(help=say("cli-play"))
@click.argument("campaign", required=False)
@click.option("--premise", help=say("cli-premise"))
@click.option(
    "--language", type=click.Choice(LANGUAGES, case_sensitive=False), help=say("cli-language")
)
@click.option("--rounds", type=click.IntRange(1, MAX_ROUNDS), metavar="N", help=say("cli-rounds"))
@click.option("--seed", type=int, metavar="N", help=say("cli-seed"))
@click.option("--as", "seat", metavar="NAME", help=say("cli-as"))
@click.option("--character", metavar="NAME_OR_FILE", help=say("cli-own-character"))
@click.option("--pace", type=click.FloatRange(0, 3600), metavar="SECONDS", help=say("cli-pace"))
@click.option("--resume", is_flag=False, flag_value=LATEST, metavar="[ID]", help=say("cli-resume"))
@click.option("--jsonl", is_flag=True, help=say("cli-jsonl"))
@click.option(
    "--continue",
    "follows",
    is_flag=False,
    flag_value=LATEST,
    metavar="[ID]",
    help=say("cli-continue"),
)
@click.option(
    "--rules", type=click.Choice(list(SYSTEMS), case_sensitive=False), help=say("option-rules")
)
@click.option(
    "--length", type=click.Choice(LENGTHS, case_sensitive=False), help=say("option-length")
)
@click.option("--level", type=click.IntRange(1, 20), metavar="N", help=say("option-level"))
@click.option("--handout", metavar="ID", help=say("option-handout"))
def play(
    campaign: str | None,
    premise: str | None,
    language: Language | None,
    rounds: int | None,
    seed: int | None,
    seat: str | None,
    character: str | None,
    pace: float | None,
    resume: str | None,
    jsonl: bool,
    follows: str | None,
    rules: str | None,
    length: Length | None,
    level: int | None,
    handout: str | None,
) -> None:
    options = PlayOptions(
        campaign,
        premise,
        language,
        rounds,
        seed,
        seat,
        pace,
        resume,
        jsonl,
        follows,
        rules,
        length,
        character=character,
        level=level,
        handout=handout,
    )
    try:
        play_in_terminal(options, read_settings())
    except UserError as error:
        fail(error, language or "en")


@click.command(help=say("cli-export"))
@click.argument("session_id", metavar="[ID]", type=click.IntRange(1), required=False)
@click.option(
    "--format",
    "form",
    type=click.Choice(["jsonl", "md", "html"]),
    default="jsonl",
    help=say("cli-format"),
)
@click.option("--alone", "is_alone", is_flag=True, help=say("cli-alone"))
def export(session_id: int | None, form: str, is_alone: bool) -> None:
    asyncio.run(print_export(read_settings(), session_id, form, is_alone=is_alone))


@click.command(help=say("cli-debrief"))
@click.argument("session_id", metavar="[ID]", type=click.IntRange(1), required=False)
def debrief(session_id: int | None) -> None:
    asyncio.run(print_debrief(read_settings(), session_id))


@click.command(help=say("cli-world"))
@click.argument("session_id", metavar="[ID]", type=click.IntRange(1), required=False)
@click.option("--as", "seat", metavar="NAME", help=say("cli-world-as"))
@click.option("--gm", "as_gm", is_flag=True, help=say("cli-world-gm"))
@click.option("--json", "as_json", is_flag=True, help=say("cli-world-json"))
def world(session_id: int | None, seat: str | None, as_gm: bool, as_json: bool) -> None:
    asyncio.run(print_world(read_settings(), session_id, seat, as_gm=as_gm, as_json=as_json))


@click.command("map", help=say("cli-map"))
@click.argument("session_id", metavar="[ID]", type=click.IntRange(1), required=False)
@click.option("--as", "seat", metavar="NAME", help=say("cli-map-as"))
@click.option(
    "--to", "path", type=Path, default=Path("map.jpg"), metavar="FILE", help=say("cli-map-to")
)
def map_command(session_id: int | None, seat: str | None, path: Path) -> None:
    from bot.cli.map import save_map

    asyncio.run(save_map(read_settings(), session_id, seat, path))


@click.command(help=say("cli-interview"))
@click.argument("character")
@click.argument("questions", metavar="[QUESTION]...", nargs=-1)
@click.option(
    "--session", "session_id", type=click.IntRange(1), metavar="ID", help=say("cli-session")
)
@click.option("--campaign", metavar="CAMPAIGN", help=say("option-unplayed"))
def interview(
    character: str, questions: tuple[str, ...], session_id: int | None, campaign: str | None
) -> None:
    hold_interview(character, questions, session_id, campaign, read_settings())
