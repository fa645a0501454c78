"""The text of a document: Markdown, plain text, PDF or Word."""

import io
import logging
import time
from pathlib import PurePath

from bot.errors import UserError
from bot.game.campaign.format import MAX_LORE, Lore
from bot.library.files import is_archive, unpack
from bot.text.decoding import decoded
from bot.text.surrogates import whole

WORD_SUFFIXES = (".docx", ".docm", ".dotx", ".dotm")
SUFFIXES = (".md", ".markdown", ".txt", ".pdf", *WORD_SUFFIXES)
UNREAD_SUFFIXES = (".doc", ".odt", ".rtf", ".pages", ".hwp", ".hwpx", ".epub", ".xlsx", ".pptx")
"""Other documents. Most are zips, and would be taken for a campaign that lacks its YAML."""
MAX_PAGES = 500
PDF_SECONDS = 60


def is_document(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def is_word(data: bytes, name: str) -> bool:
    """Whether a file is a Word document, judged by its content and not its name."""
    members = unpack(data, name).members if is_archive(data) else ()
    return any(each.startswith("word/document") for each in members)


def document(data: bytes, name: str) -> Lore:
    return Lore(file=PurePath(name).name[-200:], text=text_of(data, name))


def text_of(data: bytes, name: str, *, by_layout: bool = False) -> str:
    """Lore is only searched. A scenario is read through, so its PDF is taken `by_layout`."""
    is_from_word = name.lower().endswith(WORD_SUFFIXES) or is_word(data, name)
    if not (is_from_word or is_document(name)):
        raise UserError("lore-kind-unknown", name=name)
    if name.lower().endswith(".pdf") or data.startswith(b"%PDF-"):
        text = _from_pdf(data, name, by_layout=by_layout)
    elif is_from_word:
        from bot.library.docx import text_of_word

        text = text_of_word(data, name)
    else:
        text = decoded(data, name)
    if not (text := text.strip()):
        raise UserError("lore-empty", name=name)
    if len(text) > MAX_LORE:
        raise UserError("campaign-lore-too-long", where=name, name=f"{MAX_LORE:,}")
    return text


def _from_pdf(data: bytes, name: str, *, by_layout: bool) -> str:
    from pypdf import PdfReader

    from bot.library.pdf_layout import pages_by_layout

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    until, pages = time.monotonic() + PDF_SECONDS, []
    try:
        reader = PdfReader(io.BytesIO(data))
        stored = (page.extract_text() for page in reader.pages)
        for page in pages_by_layout(data) if by_layout else stored:
            if len(reader.pages) > MAX_PAGES or time.monotonic() > until:
                raise UserError("lore-pdf-too-long", name=name, max=MAX_PAGES)
            pages.append(page)
    except UserError:
        raise
    except Exception:  # A damaged file can fail anywhere in the parser, with any error.
        raise UserError("lore-damaged", name=name) from None
    return whole("\n\n".join(pages))
