"""The `tablekeep` command.

A subcommand's module is imported only when it runs, so that `--help` and `roll` start quickly.
"""

import io
import sys
from collections.abc import Sequence
from pkgutil import resolve_name
from typing import NoReturn

import click

from bot.cli.logs import start_logging
from bot.cli.output import BAD_INPUT, INTERRUPTED, fail
from bot.errors import UserError
from bot.locales import catalogue

COMMANDS = {
    "backup": "bot.cli.operator_commands:backup",
    "campaign": "bot.cli.campaign_commands:campaign",
    "character": "bot.cli.character_commands:character",
    "debrief": "bot.cli.session_commands:debrief",
    "doctor": "bot.cli.operator_commands:doctor",
    "eval": "bot.cli.eval_commands:evaluate",
    "export": "bot.cli.session_commands:export",
    "interview": "bot.cli.session_commands:interview",
    "lookup": "bot.cli.lookup:lookup",
    "map": "bot.cli.session_commands:map_command",
    "play": "bot.cli.session_commands:play",
    "purge": "bot.cli.operator_commands:purge",
    "restore": "bot.cli.operator_commands:restore",
    "review": "bot.cli.show_commands:review",
    "roll": "bot.cli.roll:roll",
    "serve": "bot.cli.operator_commands:serve",
    "show": "bot.cli.show_commands:show",
    "world": "bot.cli.session_commands:world",
}
"""Where each subcommand is defined. Its line in `--help` is the catalogue's `cli-NAME`."""

say = catalogue("en")


def load_command(name: str) -> click.Command:
    command: click.Command = resolve_name(COMMANDS[name])
    return command


class LazyGroup(click.Group):
    """Lists placeholders, and imports the real subcommand once one is chosen."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, _, rest = super().resolve_command(ctx, args)
        return name, load_command(name) if name else None, rest


@click.group(
    cls=LazyGroup,
    commands=[click.Command(name, help=say(f"cli-{name}")) for name in COMMANDS],
    help=say("cli-tablekeep"),
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="tablekeep")
@click.option("--verbose", "-v", is_flag=True, help=say("cli-verbose"))
def tablekeep(verbose: bool) -> None:
    start_logging(verbose=verbose)


def main(argv: Sequence[str] | None = None) -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        # On Windows a pipe would otherwise get the system's code page, which may lack Japanese.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        sys.exit(tablekeep.main(argv, "tablekeep", standalone_mode=False) or 0)
    except UserError as error:
        fail(error, "en")
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(BAD_INPUT)
    except click.ClickException as error:
        fail(UserError("usage", why=error.format_message()), "en")
    except click.Abort:
        sys.exit(INTERRUPTED)
