"""What the campaign editor shows: one section at a time, with its controls and its form."""

from zlib import crc32

import discord
from discord import ButtonStyle

from bot.agents.authoring import whole_campaign
from bot.discord_app.ui.controls import MAX_OPTIONS, Box, Button, Control, form, menu, view_of
from bot.discord_app.ui.markup import MAX_MESSAGE_LENGTH, escaped, length, split
from bot.errors import UserError
from bot.game.campaign.fields import MAX_TEXT_LENGTH
from bot.game.campaign.format import Campaign
from bot.game.campaign.sections import Section, additions, sections
from bot.library import editing
from bot.library.previews import preview
from bot.locales import Catalogue
from bot.presentation.sections import section_title
from bot.store.guild_campaigns import Listing

PREFIX = "draft-"
PROBLEMS_LISTED = 3


def control(verb: str, number: int, campaign: Campaign, section: Section) -> Control:
    """Make a control for a section.

    Its id holds a hash of the section as it was shown, so it never acts on a different one.
    """
    return Control(PREFIX + verb, target_id=number, detail=f"{section}/{_mark(campaign, section)}")


def section_of(pressed: Control, campaign: Campaign) -> Section:
    name, _, mark = pressed.detail.partition("/")
    section = Section.parse(name, campaign)
    if mark != _mark(campaign, section):
        raise UserError("draft-changed")
    return section


def page(
    listing: Listing, campaign: Campaign, section: Section, say: Catalogue, note: str = ""
) -> tuple[str, discord.ui.View]:
    errors, _ = editing.problems(campaign, say)
    status = say("draft-unsaved" if listing.has_draft else "draft-saved", name=listing.name)
    notes = [escaped(f"⚠️ {error.words(say.language)}") for error in errors[:PROBLEMS_LISTED]]
    foot = split("\n".join(filter(None, [note, *notes, f"-# {escaped(status)}"])), 900)[0]
    title = escaped(section_title(section, campaign, say))
    head = f"## {escaped(campaign.title or listing.name)}\n### {title}"
    body = escaped("\n".join(preview(campaign, section, say)))
    shown, *cut = split(f"{head}\n{body}", MAX_MESSAGE_LENGTH - length(foot) - 4)
    listed, room = list(sections(campaign)), MAX_OPTIONS - len(additions(campaign))
    start = max(listed.index(section) - room // 2, 0) if section in listed else 0
    start = max(min(start, len(listed) - room), 0)
    options = [*listed[start : start + room], *additions(campaign)]
    picker = menu(
        Control(f"{PREFIX}show", target_id=listing.id),
        say("menu-section"),
        [(str(each), section_title(each, campaign, say), "") for each in options],
    )
    buttons = [
        Button(
            control(verb, listing.id, campaign, section),
            say(f"button-draft-{verb}"),
            1 + (style is not ButtonStyle.secondary),
            style,
        )
        for verb, style in _verbs(listing, campaign, section).items()
    ]
    return f"{shown}{' …' if cut else ''}\n{foot}", view_of(buttons, picker)


def edit_form(
    number: int, campaign: Campaign, section: Section, say: Catalogue
) -> discord.ui.Modal:
    boxes = [
        Box(
            key,
            say(f"field-{key}"),
            MAX_TEXT_LENGTH,
            text,
            is_required=False,
            is_line=key in ("name", "title"),
        )
        for key, text in editing.fields(campaign, section).items()
    ]
    return form(
        control("edit", number, campaign, section), section_title(section, campaign, say), *boxes
    )


def _verbs(listing: Listing, campaign: Campaign, section: Section) -> dict[str, ButtonStyle]:
    exists = section.of(campaign) is not None
    offered = {
        "edit": (True, ButtonStyle.secondary),
        "rewrite": (exists and section.kind in whole_campaign.GENERATED, ButtonStyle.secondary),
        "remove": (exists and section.kind != "story", ButtonStyle.secondary),
        "finish": (any(whole_campaign.unwritten(campaign)), ButtonStyle.primary),
        "save": (listing.has_draft, ButtonStyle.success),
        "discard": (listing.has_draft and listing.is_saved, ButtonStyle.danger),
    }
    return {verb: style for verb, (is_offered, style) in offered.items() if is_offered}


def _mark(campaign: Campaign, section: Section) -> str:
    return f"{crc32(repr(editing.fields(campaign, section)).encode()):x}"
