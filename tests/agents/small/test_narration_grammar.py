import pytest

from bot.agents.small.narration_grammar import Beat, beats, grammar
from bot.game.engine.rulings import Check, Ruling, Step, attempt, helping
from bot.game.rules.rolls import Roll
from bot.game.session import events as ev
from bot.game.session.views import view
from tests.support.stories import after, declared, in_round, rolled

HOOK, LOCKER = ("hook", ""), attempt("locker")


def shape(state, face, **rulings):
    return [beat[:2] for beat in beats(view(rolled(state, face, **rulings)[0]))]


@pytest.mark.parametrize(("face", "rule"), [(1, "failure"), (6, "success")])
def test_every_result_has_a_sentence_of_its_own_kind(face, rule):
    found = shape(in_round(), face, Ramune=attempt("mural"), Grape=LOCKER)
    assert found == [(rule, "Ramune"), (rule, "Grape"), HOOK]


def test_a_persons_help_is_told_and_an_ais_is_not():
    helps = helping("Grape")
    assert shape(in_round(), 6, Ramune=helps, Grape=LOCKER) == [("success", "Grape"), HOOK]
    seated = declared(in_round(), "Ramune", helps, by_person=True)
    assert ("success", "Ramune") in shape(seated, 6, Grape=LOCKER)


def test_whoever_is_spoken_to_has_the_last_word():
    talk, pump = Ruling(steps=(Step(talks_to="The caretaker"),)), attempt("pump")
    found = shape(in_round(scene="pumps", number=2), 6, Ramune=talk, Grape=pump)
    assert found == [("success", "Grape"), ("speech", "The caretaker")]


def test_a_plea_that_fails_is_told_as_a_failure_before_it_is_answered():
    plea = Ruling(steps=(Step(talks_to="The caretaker", check=Check(skill="charm")),))
    found = shape(in_round(scene="pumps", number=2), 1, Ramune=plea)
    assert found == [("failure", "Ramune"), ("speech", "The caretaker")]


def test_a_party_that_leaves_is_given_no_hook_in_the_place_it_has_left():
    assert shape(in_round(), 6, Grape=attempt("vent")) == [("success", "Grape")]


def test_a_name_stays_text_in_the_grammar():
    root = grammar([Beat("success", 'Al "Bo" | \\')], view(in_round())).splitlines()[0]
    assert root == r'root ::= gap "Al \"Bo\" | \\" success'


def test_code_says_who_hit_whom_and_a_miss_makes_room_for_a_hit():
    def blow(who, grade):
        roll = Roll(stat="attack", dice=(1,), total=1, target=8, grade=grade)
        return ev.AutomaticRoll(who=who, test="attack", about="Grape", roll=roll)

    misses = (blow(f"Rat {number}", "failure") for number in range(4))
    seen = view(after(in_round(), *misses, blow("Eel", "success")))
    root = grammar(beats(seen), seen).splitlines()[0]
    assert '"Rat 2 goes for Grape and misses, as" miss gap "Eel strikes Grape, and" hit' in root
