"""`tablekeep campaign list|check|import`."""

import os
import sys
from collections.abc import Sequence
from functools import reduce
from pathlib import Path

import click

from bot.cli import scenarios
from bot.cli.output import print_json, show, show_notes
from bot.errors import UserError
from bot.game.campaign.format import Campaign
from bot.library import campaigns, imports, packing, previews, reports
from bot.library.files import read_file
from bot.library.imports.table_rules import loses_numbers
from bot.library.reading import read_path
from bot.locales import Catalogue
from bot.settings import read_settings


def print_list() -> None:
    for name in campaigns.bundled_ids():
        campaign = campaigns.bundled(name)
        show(f"{name} ({campaign.language})  {campaign.title}", f"    {campaign.premise}")


def found_with_warnings(id_or_path: str) -> Campaign:
    """Read a campaign to use it, and say on standard error what its author may have missed."""
    reading = campaigns.examine(id_or_path)
    for warning in reading.warnings:
        print(warning, file=sys.stderr)
    return reading.campaign


def print_check(id_or_path: str, say: Catalogue, *, as_json: bool) -> None:
    reading = campaigns.examine(id_or_path)
    campaign = reading.campaign
    for warning in reading.warnings:
        print(warning.words(say.language), file=sys.stderr if as_json else sys.stdout)
    if as_json:
        print_json(packing.as_understood(campaign))
    else:
        sound = say("campaign-sound", title=campaign.title or id_or_path)
        show(say.prose([sound, reports.contents(campaign, say)]))
        show(*reports.forecast(campaign, say))


def is_meant_as_a_scenario(
    paths: Sequence[Path], into: str | None, output: Path | None, say: Catalogue
) -> bool:
    """Whether a document is to be compiled. A lone one that is to become a campaign has to be.

    Otherwise it could be lore too, which is taken for granted where nobody can be asked.
    """
    documents = [path for path in paths if scenarios.is_scenario(str(path))]
    if len(documents) != 1 or into:
        return False
    if len(paths) == 1 and output:
        return True
    if sys.stdin.isatty():
        return click.confirm(say("scenario-or-lore", name=documents[0].name), err=True)
    print(say("scenario-read-as-lore", name=documents[0].name), file=sys.stderr)
    return False


def import_scenario(
    paths: Sequence[Path], output: Path | None, rules: str | None, say: Catalogue, *, spoilers: bool
) -> None:
    """Compile the one document among the files, and add the characters in the others."""
    documents = [path for path in paths if scenarios.is_scenario(str(path))]
    if len(documents) != 1:
        raise UserError("scenario-one-document")
    others = [imports.read(read_file(path), str(path)) for path in paths if path not in documents]
    require_new(output := output or Path(f"{packing.slug(documents[0].stem)}.yaml"))
    found = scenarios.compiled(documents[0], rules, read_settings(), say, spoilers=spoilers)
    packing.write(reduce(imports.added_to, others, found.campaign), output)
    print(say("new-saved", path=str(output)), file=sys.stderr)


def import_files(
    paths: Sequence[Path],
    into: str | None,
    output: Path | None,
    audience: str | None,
    say: Catalogue,
    *,
    as_json: bool,
) -> None:
    """Import files into a campaign at `output`, or with none print what was found.

    What was and was not read from each character sheet goes to standard error.
    """
    found = [imports.read(read_file(path), str(path)) for path in paths]
    if into and not output:
        raise UserError("import-into-needs-output")
    if output:
        require_new(output)
        campaign = _combined(found, into, audience)
        packing.write(campaign, output)
    for imported in found:
        _report(imported, campaign.rules if output else imported.rules, say)
    if output:
        print(say("new-saved", path=str(output)), file=sys.stderr)
        if any(each.rules for each in found):
            _report_faults(output, say)
    cast = [
        c.model_dump(mode="json", exclude={"portrait"}, exclude_defaults=not as_json)
        for each in found
        for c in each.cast
    ]
    lore = [
        e.model_dump(mode="json", exclude_defaults=not as_json) for each in found for e in each.lore
    ]
    if as_json:
        scenario = "\n".join(each.scenario for each in found if each.scenario)
        print_json({"cast": cast, "lore": lore, "premise": scenario, "rules": _shared_rules(found)})
    elif not output:
        print(packing.as_yaml({"cast": cast, "lore": lore}), end="")


def _shared_rules(found: Sequence[imports.Imported]) -> str:
    """Return the rules that every sheet is for, or a blank if they differ."""
    rules = {each.rules for each in found} - {""}
    return rules.pop() if len(rules) == 1 else ""


def _combined(
    found: Sequence[imports.Imported], into: str | None, audience: str | None
) -> Campaign:
    first, *rest = sorted(found, key=lambda each: not each.cast)
    campaign = (
        imports.added_to(found_with_warnings(into), first, audience)
        if into
        else imports.campaign_of(first, audience, _shared_rules(found) or "light")
    )
    for imported in rest:
        campaign = imports.added_to(campaign, imported, audience)
    return campaign


def _report(imported: imports.Imported, table_rules: str, say: Catalogue) -> None:
    for character in imported.cast:
        name, lines = character.name, []
        if loses_numbers(imported.rules, table_rules):
            lines = [say("import-numbers-left", name=name, its=imported.rules, table=table_rules)]
        elif imported.rules:
            lines = [
                say("import-read", name=name, rules=imported.rules),
                *(f"  {line}" for line in previews.sheet_lines(character, say)),
                say("import-unread" if character.unread else "import-all-read"),
                *(f"  {line}" for line in character.unread),
            ]
        elif character.sheet or character.palette:
            lines = [say("import-no-rules", name=name)]
        show_notes(*lines)


def _report_faults(output: Path, say: Catalogue) -> None:
    """Say which of the values that were saved the rules do not allow."""
    try:
        read_path(output)
    except UserError as error:
        show_notes(say("import-illegal"), error.words(say.language))


def require_new(path: Path) -> None:
    if os.path.lexists(path):
        raise UserError("output-exists", path=str(path))
