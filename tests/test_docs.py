import json
import re
from pathlib import Path

import click
import jsonschema
import yaml
from discord import app_commands

from bot.cli.main import COMMANDS, load_command, tablekeep
from bot.discord_app.permissions import INVITED
from bot.library import campaigns, packing
from bot.models.endpoints import ROLES
from bot.settings import Settings

ROOT = Path(__file__).parent.parent


def read(name):
    return (ROOT / name).read_text("utf-8")


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^python3 .*pytest$", read("README.md"), re.M)
    assert command in read(".ci/run").splitlines()


def test_ci_also_runs_the_slow_tests():
    assert '"$uv" run pytest -m slow' in read(".ci/run").splitlines()


def test_the_invite_link_asks_for_what_the_bot_needs():
    assert f"permissions={INVITED.value}`" in read("README.md")


def test_every_command_line_option_is_documented():
    commands = [
        tablekeep,
        *map(load_command, COMMANDS),
        *load_command("campaign").commands.values(),
    ]
    options = {p.opts[0] for c in commands for p in c.params if isinstance(p, click.Option)}
    wanted = (options | {each.name for each in commands}) - {"--version"}
    assert {name for name in wanted if name not in read("docs/terminal.md")} == set()


def test_the_published_schema_is_current_and_takes_every_bundled_campaign():
    published = json.loads(read("docs/campaign.schema.json"))
    assert published == packing.schema(), "run `tablekeep campaign schema` again"
    for path in campaigns.BUNDLE.rglob("*.yaml"):
        jsonschema.validate(yaml.safe_load(path.read_text("utf-8")), published)


def test_every_key_of_a_campaign_is_documented():
    schema = packing.schema()
    keys = {
        key
        for each in (schema, *schema["$defs"].values())
        for part in each.get("anyOf", [each])
        for key in part.get("properties", ())
    }
    docs = "".join(path.read_text("utf-8") for path in (ROOT / "docs").glob("*.md"))
    assert {key for key in keys if f"`{key}`" not in docs} == set()


def test_every_setting_is_documented():
    names = set()
    for name, field in Settings.model_fields.items():
        alias = field.validation_alias or f"TABLEKEEP_{name}".upper()
        names.add(re.sub("|".join(ROLES).upper(), "<ROLE>", getattr(alias, "choices", [alias])[0]))
    assert {name for name in names if f"`{name}`" not in read("docs/settings.md")} == set()


async def test_every_slash_command_and_option_is_documented_and_translated(server):
    rows = read("docs/commands.md").splitlines()
    for command in server.env.bot.tree.walk_commands():
        if isinstance(command, app_commands.Command):
            (row,) = [row for row in rows if re.match(rf"\| `/{command.qualified_name}[ `]", row)]
            assert all(option.display_name in row for option in command.parameters)
    synced = next(r.json for r in server.env.http_requests if r.path.endswith("/commands"))
    while synced:
        part = synced.pop()
        assert part["description_localizations"].keys() == {"ja", "ko"}
        synced += part.get("options", [])
