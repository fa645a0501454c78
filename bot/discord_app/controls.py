"""Buttons, menus and forms. All that one needs is in its id, so it works after a restart."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self

import discord
import regex

LONGEST_LABEL, LONGEST_TITLE = 80, 45


@dataclass(frozen=True)
class Control:
    verb: str
    session: int = 0
    stamp: int = 0
    detail: str = ""

    def __str__(self) -> str:
        return f"tk:{self.verb}:{self.session}:{self.stamp}:{self.detail}"

    @classmethod
    def parse(cls, custom_id: str) -> Self | None:
        found = regex.fullmatch(r"tk:([\w-]+):(\d+):(\d+):(.*)", custom_id)
        return cls(found[1], int(found[2]), int(found[3]), found[4]) if found else None


@dataclass(frozen=True)
class Button:
    control: Control
    label: str
    row: int
    style: discord.ButtonStyle = discord.ButtonStyle.secondary


def view_of(buttons: Iterable[Button], *others: discord.ui.Item[Any]) -> discord.ui.View:
    """Stopped at once, so that discord.py does not keep it: the `Presses` cog hears every press."""
    view = discord.ui.View(timeout=None)
    for item in others:
        view.add_item(item)
    for each in buttons:
        label = clipped(each.label, LONGEST_LABEL)
        view.add_item(
            discord.ui.Button(
                style=each.style, label=label, custom_id=str(each.control), row=each.row
            )
        )
    view.stop()
    return view


def form(
    control: Control, title: str, label: str, longest: int, default: str = ""
) -> discord.ui.Modal:
    modal = discord.ui.Modal(
        title=clipped(title, LONGEST_TITLE), custom_id=str(control), timeout=None
    )
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="text",
        style=discord.TextStyle.paragraph,
        max_length=longest,
        default=default or None,
    )
    modal.add_item(discord.ui.Label(text=clipped(label, LONGEST_TITLE), component=box))
    modal.stop()
    return modal


def entered(data: Mapping[str, Any]) -> str:
    """What was typed in a form or picked from a menu."""
    if "value" in data or data.get("values"):
        return str(data["value"] if "value" in data else data["values"][0])
    inner = [*data.get("components", ()), *filter(None, [data.get("component")])]
    return "".join(entered(each) for each in inner)


def clipped(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"
