"""The arguments of `tablekeep character`."""

import asyncio
import sys
from pathlib import Path

import click

from bot.cli import characters
from bot.cli.output import show
from bot.errors import UserError
from bot.game.rules import SYSTEMS
from bot.library.characters import from_file, from_pasted
from bot.library.files import read_file
from bot.locales import catalogue
from bot.presentation.characters import roster_row
from bot.settings import read_settings
from bot.text.decoding import decoded

say = catalogue("en")
rules_option = click.option(
    "--rules", type=click.Choice(list(SYSTEMS), case_sensitive=False), help=say("cli-own-rules")
)
yes_option = click.option("--yes", "-y", is_flag=True, help=say("cli-yes"))


@click.group(help=say("cli-character"))
def character() -> None:
    pass


@character.command(help=say("cli-character-create"))
@click.argument("description", required=False)
@rules_option
@yes_option
def create(description: str | None, rules: str | None, yes: bool) -> None:
    settings = read_settings()
    if description is None:
        own = asyncio.run(characters.last_played(settings))
    else:
        own = characters.created(description, rules, settings)
    characters.offer(own, settings, yes=yes)


@character.command("import", help=say("cli-character-import"))
@click.argument("file", type=Path, required=False)
@rules_option
@yes_option
def import_(file: Path | None, rules: str | None, yes: bool) -> None:
    settings = read_settings()
    if file is None or str(file) == "-":
        found = from_pasted(decoded(sys.stdin.buffer.read(), "stdin"))
    else:
        found = from_file(read_file(file), str(file))
    if isinstance(found, str):
        read = characters.read_by_model(found, rules, settings)
        characters.offer(read, settings, yes=yes, is_a_guess=True)
    else:
        characters.offer(found.under(rules), settings, yes=yes)


@character.command("list", help=say("cli-character-list"))
def list_() -> None:
    saved = characters.with_roster(read_settings(), lambda roster: roster.characters())
    rows = [roster_row(each.character, each.rules, say) for each in saved]
    show(*rows or [say("roster-empty")])


@character.command("show", help=say("cli-character-show"))
@click.argument("name")
def show_(name: str) -> None:
    characters.print_review(characters.named(name, read_settings()))


@character.command(help=say("cli-character-edit"))
@click.argument("name")
@yes_option
def edit(name: str, yes: bool) -> None:
    characters.edit(name, read_settings(), yes=yes)


@character.command(help=say("cli-character-export"))
@click.argument("name")
@click.option("--output", "-o", type=Path, metavar="PATH", help=say("cli-character-output"))
def export(name: str, output: Path | None) -> None:
    _, data = characters.named(name, read_settings()).as_file()
    if output is None:
        return print(data.decode(), end="")
    try:
        with output.open("xb") as file:
            file.write(data)
    except FileExistsError:
        raise UserError("output-exists", path=str(output)) from None
    except OSError as error:
        raise UserError("output-unwritable", path=str(output), cause=error.strerror or "") from None
    return None


@character.command(help=say("cli-character-delete"))
@click.argument("name")
@yes_option
def delete(name: str, yes: bool) -> None:
    settings = read_settings()
    saved = characters.with_roster(settings, lambda roster: roster.named(name))
    if not yes:
        characters.require_consent(say("roster-delete-sure", name=saved.character.name))
    characters.with_roster(settings, lambda roster: roster.delete(saved.id))
    show(say("roster-deleted", name=saved.character.name))
