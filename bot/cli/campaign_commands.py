"""The arguments of `tablekeep campaign`."""

import sys
from functools import partial
from pathlib import Path

import click

from bot.agents.authoring import whole_campaign
from bot.cli import campaigns
from bot.cli.output import print_json
from bot.cli.search import print_search
from bot.errors import UserError
from bot.game.campaign.format import LENGTHS, MAX_PARTY_SIZE, Length
from bot.game.rules import SYSTEMS
from bot.library import packing
from bot.library.campaigns import from_premise
from bot.locales import LANGUAGES, Language, catalogue
from bot.settings import read_settings

say = catalogue("en")


@click.group(help=say("cli-campaign"))
def campaign() -> None:
    pass


@campaign.command("list", help=say("cli-campaign-list"))
def list_() -> None:
    campaigns.print_list()


@campaign.command(help=say("cli-campaign-check"))
@click.argument("id_or_path", metavar="CAMPAIGN")
@click.option("--json", "as_json", is_flag=True, help=say("cli-check-json"))
def check(id_or_path: str, as_json: bool) -> None:
    campaigns.print_check(id_or_path, say, as_json=as_json)


@campaign.command(help=say("cli-campaign-schema"))
def schema() -> None:
    print_json(packing.schema())


@campaign.command("import", help=say("cli-campaign-import"))
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=Path)
@click.option("--audience", type=click.Choice(["public", "gm"]), help=say("option-audience"))
@click.option("--into", metavar="CAMPAIGN", help=say("cli-into"))
@click.option("--output", "-o", type=Path, metavar="PATH", help=say("cli-output"))
@click.option("--json", "as_json", is_flag=True, help=say("cli-import-json"))
@click.option("--kind", type=click.Choice(["scenario", "lore"]), help=say("option-kind"))
@click.option(
    "--rules",
    type=click.Choice(list(SYSTEMS), case_sensitive=False),
    help=say("option-scenario-rules"),
)
@click.option("--spoilers", is_flag=True, help=say("cli-spoilers"))
def import_(
    files: tuple[Path, ...],
    into: str | None,
    output: Path | None,
    audience: str | None,
    as_json: bool,
    kind: str | None,
    rules: str | None,
    spoilers: bool,
) -> None:
    is_lore = kind == "lore" or audience or as_json
    if kind == "scenario" or rules or spoilers:
        if is_lore or into:
            raise UserError("scenario-with-lore-options")
    elif is_lore or not campaigns.is_meant_as_a_scenario(files, into, output, say):
        return campaigns.import_files(files, into, output, audience, say, as_json=as_json)
    return campaigns.import_scenario(files, output, rules, say, spoilers=spoilers)


@campaign.command(help=say("cli-campaign-new"))
@click.argument("premise")
@click.option("--genre", default="", help=say("option-genre"))
@click.option("--tone", default="", help=say("option-tone"))
@click.option(
    "--language", type=click.Choice(LANGUAGES, case_sensitive=False), help=say("option-language")
)
@click.option(
    "--party",
    type=click.IntRange(1, MAX_PARTY_SIZE),
    default=3,
    metavar="N",
    help=say("option-party"),
)
@click.option(
    "--rounds",
    type=click.IntRange(whole_campaign.SHORTEST, whole_campaign.LONGEST),
    metavar="N",
    help=say("option-rounds"),
)
@click.option("--seed", type=int, metavar="N", help=say("cli-shape"))
@click.option("--output", "-o", type=Path, metavar="PATH", help=say("cli-output"))
@click.option("--review/--no-review", default=None, help=say("cli-review-draft"))
@click.option(
    "--rules", type=click.Choice(list(SYSTEMS), case_sensitive=False), help=say("option-rules")
)
@click.option(
    "--length", type=click.Choice(LENGTHS, case_sensitive=False), help=say("option-length")
)
def new(
    premise: str,
    genre: str,
    tone: str,
    language: Language | None,
    party: int,
    rounds: int | None,
    seed: int | None,
    output: Path | None,
    review: bool | None,
    rules: str | None,
    length: Length | None,
) -> None:
    from bot.cli.new_campaign import new_campaign

    idea = from_premise(
        premise, genre=genre, tone=tone, language=language, length=length, rules=rules
    )
    reviews = sys.stdin.isatty() if review is None else review
    outline = partial(whole_campaign.outline, idea, party_size=party, rounds=rounds, seed=seed)
    new_campaign(outline, output, read_settings(), catalogue(idea.language), review=reviews)


@campaign.command(help=say("cli-campaign-search"))
@click.argument("id_or_path", metavar="CAMPAIGN")
@click.argument("queries", metavar="QUERY...", nargs=-1, required=True)
@click.option("--limit", type=click.IntRange(1, 100), default=3, metavar="N", help=say("cli-limit"))
@click.option("--json", "as_json", is_flag=True, help=say("cli-search-json"))
def search(id_or_path: str, queries: tuple[str, ...], limit: int, as_json: bool) -> None:
    print_search(id_or_path, queries, limit, read_settings(), say, as_json=as_json)
