"""Maps of worlds of any size and shape."""

import io
from random import Random

import pytest
from PIL import Image

from bot.game.session import events as ev
from bot.game.session.views.chart import chart
from bot.maps import map_of
from bot.maps.drawing import NAME_SIZES, NAME_WIDTH
from bot.maps.lettering import fitted, font
from bot.maps.window import window_on
from tests.support.stories import after
from tests.support.town import town

PHONE_WIDTH = 390


def explored(size, seed=0, joins=lambda dice, n: max(n - dice.randint(1, 4), 0), **campaign):
    dice = Random(seed)
    scenes = [
        {"id": f"p{n}", "title": f"Place {n}", "ways": [f"p{joins(dice, n)}"] if n else []}
        for n in range(size)
    ]
    state = town(scenes=scenes, facts=[], **campaign)
    for n in range(1, size):
        state = after(state, ev.SceneEntered(speaker="GM", scene=f"p{n}", title=""))
    return state


@pytest.mark.parametrize("seed", range(5))
def test_a_dozen_places_fit_on_one_map(seed):
    known = chart(explored(12, seed))
    assert len(known.sites) == 12 and all(map(window_on(known).holds, known.sites))


@pytest.mark.parametrize("joins", [lambda _, n: n - 1, lambda *_: 0], ids=["road", "hub"])
def test_a_large_world_shows_the_neighbourhood_at_a_size_that_a_phone_can_read(joins):
    known = chart(explored(60, joins=joins))
    drawn, window = map_of(known), window_on(known)
    shown = sum(map(window.holds, known.sites))
    assert len(known.sites) == 60 and window.holds(known.focus) and 4 <= shown < 40
    assert f"{shown} of 60" in drawn.alt_text
    assert max(NAME_SIZES) * PHONE_WIDTH / Image.open(io.BytesIO(drawn.jpeg)).width >= 10


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("The Drowned Bell Inn", ["The Drowned", "Bell Inn"]),
        ("🏰 Keep\n2", ["Keep 2"]),
        ("湿地にあるクレイン未亡人の小屋", ["湿地にある", "クレイン", "未亡人の小屋"]),
        ("丘の上の渡し場", ["丘の上の", "渡し場"]),
        ("습지에 있는 크레인 부인의 오두막", ["습지에 있는", "크레인 부인의", "오두막"]),
    ],
)
def test_a_name_is_broken_between_its_words(name, lines):
    assert fitted(name, NAME_SIZES, NAME_WIDTH, 3)[0] == lines


@pytest.mark.parametrize("name", ["W" * 200, "海" * 200, "a " * 100])
def test_a_name_that_cannot_fit_is_cut(name):
    lines, size = fitted(name, NAME_SIZES, NAME_WIDTH, 3)
    assert len(lines) == 3 and lines[-1].endswith("…")
    assert all(font(size).getlength(each) <= NAME_WIDTH for each in lines)


def test_the_font_has_the_letters_of_all_three_languages():
    missing = bytes(font(30).getmask("\U0010fffd"))
    assert all(bytes(font(30).getmask(each)) != missing for each in "éあア塩소→…·")
