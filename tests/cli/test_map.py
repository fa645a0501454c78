"""`tablekeep map`."""

from pathlib import Path

import pytest
from PIL import Image

from tests.support.worlds import op


@pytest.fixture
def played(play, endpoint):
    """Mira has slipped away from the others, to a place that only she knows."""
    endpoint.filler.aims = ()
    den = op("move", who=["Mira"], to="The Den", description="Damp.", minutes=20)
    endpoint.filler.script["referee"].append({"success": [den]})
    run = play("open-road", "--as", "Mira", typing="/secret I slip away.\n/quit\n")
    assert run.status == 0, run.err


def test_the_map_is_saved_and_printed_in_words(played, tablekeep):
    run = tablekeep("map")
    assert run.status == 0 and run.out.startswith("A map.") and run.out.endswith("map.jpg\n")
    assert "Tansy Mill (not yet visited)" in " ".join(run.out.split())
    with Image.open("map.jpg") as saved:
        assert saved.format == "JPEG"


def test_a_characters_map_has_what_only_they_know(played, tablekeep):
    table, mira, bram = (
        tablekeep("map", 1, *viewer, "--to", f"{number}.JPEG").out
        for number, viewer in enumerate([[], ["--as", "mira"], ["--as", "Bram"]])
    )
    assert "At The Den: Mira" in mira and "Den" not in table + bram
    assert Path("0.JPEG").read_bytes() == Path("2.JPEG").read_bytes() != Path("1.JPEG").read_bytes()
    assert not Path("map.jpg").exists()


@pytest.mark.parametrize(
    ("given", "said"),
    [
        (["--to", "map.png"], "has to end in .jpg"),
        (["--to", "nowhere/map.jpg"], "could not be written to nowhere"),
        (["--as", "Zed"], "Zed"),
        (["7"], "no session “7”"),
    ],
)
def test_what_cannot_be_drawn_says_why_and_writes_nothing(played, tablekeep, given, said):
    run = tablekeep("map", *given)
    assert run.status != 0 and said in run.err and not run.out
    assert not list(Path().glob("map.*"))


def test_with_no_session_there_is_no_map(tablekeep):
    run = tablekeep("map")
    assert run.status != 0 and "no session" in run.err.lower()
