"""Writes a campaign back out as the files that an author would have written."""

import base64
import io
import zipfile
from pathlib import Path
from typing import Any

import regex
import yaml

from bot.errors import UserError
from bot.game.campaign.fields import revised
from bot.game.campaign.format import FORMAT, Campaign, Lore, Scene
from bot.game.rules import SYSTEMS
from bot.library.reading import MAIN_FILES
from bot.text.normalize import plain

MAX_SLUG_LENGTH = 40
_READ_IN: dict[str, Any] = {
    "cast": {"__all__": {"portrait"}},
    "scenes": {"__all__": {"picture": True, "sides": {"__all__": {"papers"}}}},
}


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def slug(title: str) -> str:
    """Turn a title into a name that is safe for a file and easy to type."""
    return "-".join(regex.findall(r"\w+", plain(title)))[:MAX_SLUG_LENGTH].strip("-") or "campaign"


def as_understood(campaign: Campaign) -> dict[str, Any]:
    """Return a campaign under the file format's keys, with every default filled in."""
    return campaign.model_dump(mode="json", exclude=_READ_IN)


def as_yaml(content: object) -> str:
    text: str = yaml.dump(content, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)
    return text


def schema() -> dict[str, Any]:
    found = Campaign.model_json_schema()
    short = dict.fromkeys(("Need", "Seed", "Way", "Power"), "string") | {"Resource": "integer"}
    for name, kind in short.items():
        found["$defs"][name] = {"anyOf": [{"type": kind}, found["$defs"][name]]}
    skills = found["$defs"]["Character"]["properties"]["skills"]
    found["$defs"]["Character"]["properties"]["skills"] = {
        "anyOf": [skills, {"type": "array", "items": {"type": "string"}}]
    }
    found["properties"]["rules"] = {"enum": list(SYSTEMS), "default": "light"}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | found


def files_of(campaign: Campaign) -> dict[str, bytes]:
    """Return a campaign's files by name.

    A document is written as its text, and an image at the size at which it is shown. The format
    is always the latest, since an edit may have added its keys.
    """
    files: dict[str, bytes] = {}

    def put(folder: str, name: str, suffix: str, data: bytes) -> str:
        stem = f"{folder}/{slug(Path(name).stem)}"
        names = (f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in range(1, len(files) + 2))
        files[free := next(each for each in names if each not in files)] = data
        return free

    def image(name: str, suffix: str, data: str) -> str:
        return data and put("images", name, suffix, base64.b64decode(data))

    def document(lore: Lore) -> Lore:
        if not lore.file:
            return lore
        folder = "lore/gm" if lore.audience == "gm" else "lore"
        return revised(lore, file=put(folder, lore.file, ".md", lore.text.encode()), text="")

    def scene(each: Scene) -> Scene:
        sides = tuple(
            revised(side, documents=tuple(document(paper).file for paper in side.papers))
            for side in each.sides
        )
        return revised(each, image=image(each.id, ".jpg", each.picture), sides=sides)

    campaign = revised(
        campaign,
        format=FORMAT,
        cast=tuple(revised(c, image=image(c.name, ".png", c.portrait)) for c in campaign.cast),
        scenes=tuple(map(scene, campaign.scenes)),
        lore=tuple(map(document, campaign.lore)),
    )
    content = campaign.model_dump(mode="json", exclude=_READ_IN, exclude_defaults=True)
    head = {"format": FORMAT, "language": campaign.language}
    return {MAIN_FILES[0]: as_yaml(head | content).encode()} | files


def as_one_file(campaign: Campaign, name: str) -> tuple[str, bytes]:
    """Return a file name and content: YAML if there are no other files, or else a zip."""
    files = files_of(campaign)
    return (
        (f"{name}.yaml", files[MAIN_FILES[0]]) if len(files) == 1 else (f"{name}.zip", _zip(files))
    )


def write(campaign: Campaign, path: Path) -> None:
    """Write a campaign as one YAML file, a zip or a folder, by the path's ending."""
    files, suffix = files_of(campaign), path.suffix.lower()
    if suffix in (".yaml", ".yml") and len(files) > 1:
        raise UserError("output-needs-a-folder", path=str(path))
    if suffix in (".yaml", ".yml", ".zip"):
        files, path = (
            {path.name: _zip(files) if suffix == ".zip" else files[MAIN_FILES[0]]},
            path.parent,
        )
    try:
        for name, data in files.items():
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            (path / name).write_bytes(data)
    except OSError as error:
        raise UserError("output-unwritable", path=str(path), cause=error.strerror or "") from None


def _zip(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()
