from bot.text.names import same_name


def test_a_japanese_name_is_the_same_with_a_space_and_without():
    assert same_name("及川巌", ["及川 遥", "及川 巌"]) == "及川 巌"
