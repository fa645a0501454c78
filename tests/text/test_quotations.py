import pytest

from bot.text.quotations import is_quoted, quotation


@pytest.mark.parametrize(
    ("source", "first", "last", "found"),
    [
        ("Note. “Run, now!” he says.", "run now", "now", "“Run, now!”"),
        ("> The *old* gate\n> is shut.\n\nNext.", "The old", "is shut", "The *old* gate is shut."),
        ("See [the gate](a.md) fall.", "See the gate", "fall", "See the gate fall."),
        ("Go on. Go on home.", "Go on", "home", "Go on home."),
        ("Roses.\nViolets.\nSugar.", "Roses", "Sugar", "Roses.\nViolets.\nSugar."),
        ("注記。「鐘は１２時に鳴る。」以上。", "鐘は12時", "鳴る", "「鐘は１２時に鳴る。」"),
        ("메모. 종은 자정에 울린다. 끝.", "종은 자정에", "울린다", "종은 자정에 울린다."),
        ("The gate is shut.", "The gate", "is open", ""),
        ("The gate is shut.", "is shut", "The gate", ""),
        ("The gate is shut.", "…", "", ""),
    ],
)
def test_a_quotation_is_cut_out_as_its_author_wrote_it(source, first, last, found):
    assert quotation(source, first, last) == found


def test_japanese_lines_that_the_page_has_parted_are_joined_without_a_space():
    rows = ["雨の降る夜、あなたたちは古い教会の", "軒下に駆け込んだ。"]
    assert quotation("\n".join(rows), "雨の降る夜", "駆け込んだ") == "".join(rows)


def test_a_full_line_of_wrapped_text_runs_on_even_if_a_sentence_ends_there():
    rows = [
        "The stair winds down past niches that",
        "once held lamps, and now hold only dust.",
        "It ends.",
    ]
    assert quotation("\n".join(rows), "The stair", "It ends") == " ".join(rows)


def test_marks_and_line_breaks_make_no_difference_but_a_word_does():
    assert is_quoted("the gate is shut", "> The **gate**\n> is shut.")
    assert not is_quoted("the gate is open", "The gate is shut.")
