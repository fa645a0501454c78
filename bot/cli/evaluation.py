"""`tablekeep eval`: plays on each model in turn, has one judge them all, and reports."""

import asyncio
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from pydantic import ValidationError
from rich.console import Console
from rich.markup import escape
from rich.table import Table

from bot.cli.model_setup import Endpoints, connected, ready_endpoint, ready_endpoints
from bot.errors import UserError
from bot.evaluation import report, stories
from bot.evaluation.labels import label
from bot.evaluation.records import Run, Story
from bot.evaluation.rulings import rule_on_all
from bot.evaluation.verdict import verdict
from bot.library.files import read_file
from bot.locales import LANGUAGES, Language, catalogue
from bot.models.endpoints import ROLES, configured_endpoint
from bot.settings import Settings
from bot.store.database import open_store
from bot.table import interviews

Played = list[tuple[Story, interviews.Story]]

say = catalogue("en")


@dataclass
class Evaluation:
    settings: Settings
    models: tuple[str, ...]
    judge_model: str | None
    no_judge: bool
    languages: tuple[Language, ...]
    only: str | None
    rounds: int | None
    tuning: bool
    loaded: tuple[Path, ...]
    output: Path | None

    def carry_out(self) -> None:
        runs, folder = [_read(path) for path in self.loaded], self._folder()
        played: Played = []
        names = self.models or (() if runs else ("",))
        try:
            for name in names:
                with ready_endpoints(settings := self._with(name), say) as endpoints:
                    runs.append(
                        run := Run(
                            model=endpoints.chat.model, part="tuning" if self.tuning else "held_out"
                        )
                    )
                    asyncio.run(self._play(run, played, endpoints, settings))
            if played and not self.no_judge:
                with ready_endpoint(
                    settings := self._with(self.judge_model or names[0]), say
                ) as judge:
                    for run in runs[len(self.loaded) :]:
                        run.labeller = judge.model
                    asyncio.run(_judge(played, Endpoints(judge, None), settings))
        finally:
            # Save the results so far even after an error, since a run may take an hour.
            if runs:
                _report(runs, folder, self.settings)

    async def _play(
        self, run: Run, played: Played, endpoints: Endpoints, settings: Settings
    ) -> None:
        languages = self.languages or LANGUAGES
        with TemporaryDirectory() as home:
            async with open_store(Path(home)) as store, connected(endpoints, settings) as services:
                for fixture in stories.FIXTURES if self.only != "referee" else ():
                    if fixture.campaign.language in languages:
                        click.echo(
                            say("eval-playing", model=run.model, name=fixture.name), err=True
                        )
                        played.append(await stories.play(fixture, store, services, self.rounds))
                        run.stories.append(played[-1][0])
                for language in languages if self.only != "stories" else ():
                    click.echo(say("eval-ruling", model=run.model, name=language), err=True)
                    run.rulings += await rule_on_all(services, language, run.part)

    def _with(self, name: str) -> Settings:
        """Return the settings for one model, with no fallback that could be measured instead."""
        changes: dict[str, object] = {}
        if name and configured_endpoint(self.settings):
            changes |= {"model": name} | {f"{role}_model": "" for role in ROLES}
        elif name:
            changes["local_model"] = name
        return self.settings.without_fallback().model_copy(update=changes)

    def _folder(self) -> Path:
        names = (Path(f"evaluation-{number}") for number in count(1))
        folder = self.output or next(each for each in names if not each.exists())
        if folder.exists() or not folder.parent.is_dir():
            raise UserError("eval-folder", path=str(folder))
        return folder


async def _judge(played: Played, endpoints: Endpoints, settings: Settings) -> None:
    async with connected(endpoints, settings) as services:
        for story, log in played:
            click.echo(say("eval-judging", name=story.campaign), err=True)
            await label(story, services.models)
            await stories.score(story, log, services.models)


def _read(path: Path) -> Run:
    try:
        return Run.model_validate_json(read_file(path))
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"]))
        raise UserError(
            "eval-unreadable", path=str(path), why=f"{where} {fault['msg']}".strip()
        ) from None


def _report(runs: list[Run], folder: Path, settings: Settings) -> None:
    console = Console()
    for language, rows in report.tables(runs):
        table = Table(language, *(escape(run.model) for run in runs), box=None)
        for name, cells in rows:
            table.add_row(name, *cells)
        console.print(table, "")
    verdicts = [verdict(run, settings) for run in runs]
    click.echo("\n".join(verdicts))
    try:
        folder.mkdir()
        for number, run in enumerate(runs, start=1):
            (folder / f"run-{number}.json").write_text(run.model_dump_json(indent=1), "utf-8")
        (folder / "report.html").write_text(report.html(runs, verdicts), "utf-8")
    except OSError:
        raise UserError("eval-folder", path=str(folder)) from None
    click.echo(say("eval-written", path=str(folder / "report.html")), err=True)
