"""Compiles a scenario's document from the command line, with its progress on standard error."""

import asyncio
import os
import sys
from pathlib import Path

import click

from bot.agents.scenarios import report
from bot.agents.scenarios.assembly import Compiled
from bot.agents.scenarios.compiler import Compiler
from bot.agents.selection import require_scenarios
from bot.cli.model_setup import ready_endpoint
from bot.cli.output import show_notes
from bot.clock import Clock
from bot.errors import UserError
from bot.library import campaigns, imports
from bot.library.files import read_file
from bot.library.lore import is_document
from bot.library.scenario_text import scenario_text
from bot.locales import Catalogue
from bot.models.endpoints import Endpoint, configured_endpoint
from bot.models.profiles import FULL, PROFILES, SMALL
from bot.settings import Settings
from bot.store.database import open_store
from bot.store.scenarios import Scenarios


def is_scenario(id_or_path: str) -> bool:
    is_a_file = id_or_path not in campaigns.bundled_ids() and os.path.isfile(id_or_path)
    return (
        is_a_file
        and is_document(id_or_path)
        and imports.is_prose(read_file(Path(id_or_path)), id_or_path)
    )


def require_a_capable_model(settings: Settings) -> None:
    """Refuse the small model, before it is downloaded or started."""
    usual = FULL if configured_endpoint(settings) else SMALL
    require_scenarios(PROFILES[settings.profile] if settings.profile else usual)


def compiled(
    path: Path, rules: str | None, settings: Settings, say: Catalogue, *, spoilers: bool = False
) -> Compiled:
    text = scenario_text(read_file(path), str(path))
    require_a_capable_model(settings)
    with ready_endpoint(settings, say) as endpoint:
        found = asyncio.run(_compile(path.name, text, rules or "", settings, endpoint, say))
    show_notes(
        *report.without_spoilers(found, say), *(report.in_full(found, say) if spoilers else ())
    )
    return found


async def _compile(
    name: str, text: str, rules: str, settings: Settings, endpoint: Endpoint, say: Catalogue
) -> Compiled:
    from bot.models.connection import connect

    async def progress(done: int, of: int) -> None:
        show_notes(say("scenario-progress", done=done, of=of))

    clock = Clock()
    async with open_store(settings.home) as store:
        compiler = Compiler(await Scenarios(store, None).add(name, text, rules, clock.now()))
        show_notes(report.estimate_in_words(name, estimate := compiler.estimate(), say))
        if estimate.calls:
            if sys.stdin.isatty() and not click.confirm(
                say("scenario-go-on"), default=True, err=True
            ):
                raise UserError("scenario-declined")
            try:
                async with connect(endpoint, settings, clock) as models:
                    await compiler.run(models, progress)
            except BaseException:
                if compiler.estimate().calls < estimate.calls:
                    show_notes(say("scenario-kept"))
                raise
    return compiler.result()
