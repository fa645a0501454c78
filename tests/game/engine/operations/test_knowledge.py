import pytest

from bot.game.audience import Audience
from bot.game.session import events as ev
from bot.game.session.views import character_view, view
from tests.support.town import ANN, SECRET, TOWN, does, op, play, step, town

NOTE = "A wax seal shows a heron."


def in_public(played):
    return repr([each for each in played.events if each.audience is Audience.PUBLIC])


def knows(played, seat, text):
    return text in [fact.text for fact in character_view(played.state, seat).world.facts]


def test_a_fact_stays_until_another_replaces_it():
    first = does(op("fact", text="The bridge is down.", about=["the mill", "nan"]))
    (old,) = view(first.state).world.facts
    later = first.then(step(op("fact", text="The bridge is mended.", replaces=old.id.lower())))
    assert old.about == ("mill", "Nan Pickle")
    assert [fact.text for fact in view(later.state).world.facts] == ["The bridge is mended."]


def test_a_hidden_fact_is_known_to_nobody_until_it_is_revealed():
    played = does(op("fact", text=NOTE, hidden=True))
    assert "heron" not in in_public(played) + repr(character_view(played.state, ANN))
    revealed = played.then(step(op("reveal", fact=list(played.world.facts)[-1])))
    assert knows(revealed, "Bo", NOTE)


@pytest.mark.parametrize(
    "private",
    [
        step(op("tell", text=NOTE, to=["Ann"])),
        step(op("fact", text=NOTE, to=["Ann"])),
        step(op("tell", text=NOTE), to=["Ann"], tries="study the heron seal"),
        step(op("tell", text=NOTE), to=["Ann"], challenge="safe"),
        step(op("tell", text=NOTE), to=["Ann"], targets=["Holt"]),
    ],
)
def test_what_is_private_reaches_one_character_and_no_public_event(private):
    played = play(town(), private)
    told = [e for e in played.of(ev.Confided | ev.Concealed) if NOTE in repr(e)]
    assert [each.audience.seats for each in told] == [(ANN,)]
    assert (knows(played, ANN, NOTE), knows(played, "Bo", NOTE)) == (True, False)
    assert "heron" not in in_public(played)


@pytest.mark.parametrize(
    "private",
    [
        step(op("tell", text=NOTE, to=["Zed"])),
        step(op("tell", text=NOTE), to=["Zed"]),
        step(op("tell", text=NOTE, to=["Nan"]), who=""),
        step(op("reveal", fact="opium", to=["Zed"])),
    ],
)
def test_an_unknown_listener_never_makes_something_public(private):
    shown = in_public(play(town(), private))
    assert ("heron" in shown, "Silas" in shown) == (False, False)


def test_a_private_theft_is_in_the_books_and_in_no_public_event():
    theft = op("item", name="rope", giver="Nan", to="Ann")
    played = play(town(), step(theft, to=["Ann"], check={"skill": "agility", "against": "Nan"}))
    assert "rope" in played.sheet().items
    assert ("rope" in in_public(played), "Roll(" in in_public(played)) == (False, False)


def test_a_secret_revealed_to_one_stays_hidden_from_the_rest():
    played = does(op("reveal", fact="opium", to=["Bo"]))
    assert (knows(played, "Bo", SECRET), knows(played, ANN, SECRET)) == (True, False)


def test_a_written_secret_cannot_be_replaced():
    played = does(op("fact", text="Nobody died.", hidden=True, replaces="opium"))
    assert played.world.facts["opium"].text == SECRET


def test_a_player_characters_secret_is_for_their_player_to_tell():
    state = town(cast=[*TOWN["cast"], {"name": "Cy", "secret": NOTE}])
    assert play(state, step(op("reveal", fact="Cy"))).world.revealed == ()
