"""Reads the form fields of a PDF."""

import io
import logging
from itertools import islice
from typing import Any

from bot.library.imports.base import text

MAX_PAGES, MAX_FIELDS_A_PAGE = 30, 2_000


def fields_of(data: bytes) -> list[tuple[str, str]]:
    """Return each field's name and value, from the top of the first page on.

    They are read from the pages, since D&D Beyond leaves out the document's own list of them.
    A damaged file has none.
    """
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    found: list[tuple[str, str]] = []
    try:
        for page in islice(PdfReader(io.BytesIO(data)).pages, MAX_PAGES):
            widgets = (each.get_object() for each in (page.annotations or [])[:MAX_FIELDS_A_PAGE])
            ordered = sorted((each for each in widgets if isinstance(each, dict)), key=_depth)
            found += [(_entry(each, "/T"), _entry(each, "/V")) for each in ordered]
    except Exception:  # A damaged file can fail anywhere in the parser, with any error.
        return []
    return [(name, "" if value == "/Off" else value) for name, value in found if name]


def _depth(widget: Any) -> float:
    return -max(map(float, widget["/Rect"][1::2])) if "/Rect" in widget else 0


def _entry(widget: Any, key: str) -> str:
    holder = widget if key in widget or "/Parent" not in widget else widget["/Parent"]
    value = holder[key] if key in holder else ""  # noqa: SIM401 (only indexing follows a reference)
    return text(value.decode("cp1252", "replace") if isinstance(value, bytes) else value)
