import textwrap
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.library.scenario_text import MAX_TOKENS, passages_of, scenario_text
from bot.models.profiles import tokens_in
from tests.support.scenario import DOCUMENT
from tests.support.uploads import pdf_of

BODY = "The wind has got in under the slates, and everything here is damp to the touch.\n"


@pytest.mark.parametrize(
    ("heading", "title"),
    [
        ("## The *Loft* {#loft}\n", "The Loft"),
        ("The Loft\n--------\n", "The Loft"),
        ("\n3. The Loft\n\n", "3. The Loft"),
        ("■ 屋根裏\n", "屋根裏"),
        ("◆다락방\n", "다락방"),
    ],
)
def test_a_passage_starts_at_a_heading_of_any_style(heading, title):
    assert [each.title for each in passages_of(BODY + heading + BODY)] == ["", title]


@given(
    st.lists(st.sampled_from(["\n", "\n\n", "# A\n", BODY, "word " * 700, "雨" * 900]), max_size=9)
)
def test_the_passages_hold_all_of_the_text_and_none_is_long(parts):
    found = passages_of(text := "".join(parts))
    assert "".join("".join(each.text for each in found).split()) == "".join(text.split())
    assert all(tokens_in(each.text) <= MAX_TOKENS for each in found)


def test_two_columns_are_read_one_after_the_other_though_stored_row_by_row():
    rows = [r for p in DOCUMENT.split("\n\n") for r in (*textwrap.wrap(p, 45), "")]
    half = len(rows) // 2 + 1
    placed = [(40 + 280 * (i // half), 740 - 12 * (i % half), row) for i, row in enumerate(rows)]
    title = (200, 780, "A title that runs across both of the columns")
    data = pdf_of([title, *sorted(placed, key=lambda each: -each[1])])
    assert scenario_text(data, "bell.pdf").split() == [*title[2].split(), *DOCUMENT.split()]


def test_decomposed_letters_and_hard_spaces_read_like_plain_ones():
    text = f"# 종탑 がらん\n\n{DOCUMENT}".strip()
    typed = unicodedata.normalize("NFD", text).replace(" ", "\xa0")
    assert scenario_text(typed.encode(), "bell.md") == text
