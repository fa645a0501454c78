"""Reads a PDF in the order in which its pages are laid out, with its paragraphs.

It is about ten times slower than taking the text as it is stored, which may run across columns.
"""

import io
import logging
from collections.abc import Iterator, Sequence

from pdfminer.high_level import extract_pages
from pdfminer.layout import LAParams, LTFigure, LTItem, LTPage, LTTextBox, LTTextBoxVertical

COLUMN_SHARE = 0.7
"""How much of a page's text has to keep to one half or the other, for it to have two columns."""


def pages_by_layout(data: bytes) -> Iterator[str]:
    logging.getLogger("pdfminer").setLevel(logging.CRITICAL)
    for page in extract_pages(
        io.BytesIO(data), laparams=LAParams(detect_vertical=True, all_texts=True)
    ):
        yield "\n".join(box.get_text() for box in _in_reading_order(page, list(_boxes(page))))


def _boxes(item: LTItem) -> Iterator[LTTextBox]:
    if isinstance(item, LTTextBox):
        yield item
    elif isinstance(item, LTPage | LTFigure):
        for each in item:
            yield from _boxes(each)


def _in_reading_order(page: LTPage, boxes: Sequence[LTTextBox]) -> Sequence[LTTextBox]:
    """Put the left column before the right, between the texts that span both.

    pdfminer's own order, which serves for other pages, now and then takes a paragraph out of turn.
    """
    middle = page.width / 2
    spanning = [box for box in boxes if box.x0 < middle < box.x1]
    across = [box for box in boxes if isinstance(box, LTTextBoxVertical) or box in spanning]
    if _length(across) > (1 - COLUMN_SHARE) * _length(boxes):
        return boxes

    def position(box: LTTextBox) -> tuple[int, bool, bool, float]:
        above = sum(each.y1 >= box.y1 for each in spanning)
        return above, box not in spanning, box.x0 >= middle, -box.y1

    return sorted(boxes, key=position)


def _length(boxes: Sequence[LTTextBox]) -> int:
    return sum(len(box.get_text()) for box in boxes)
