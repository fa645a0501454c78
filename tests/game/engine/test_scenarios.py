"""The author's text rules: what is shown, found, timed and ended."""

import re

import pytest

from bot.game.campaign.fields import revised
from bot.game.copying import replace
from bot.game.engine import docket, pacing
from bot.game.session import events as ev
from bot.game.session.views import view
from bot.game.session.views.journal import journal
from bot.locales import catalogue
from bot.presentation.rolls import result_parts
from tests.support.scenario import CLUE, LETTER, TRUTH, silent_bell
from tests.support.stories import after, in_round
from tests.support.town import op, play, read, step, town, with_people_seated

CLUE_ID = "place-2-clue-1"


def at(scene=None, **changes):
    state = with_people_seated(in_round(silent_bell(**changes), scene), "Ada", "Ben")
    taken = (ev.HandoutTaken(seat=c.name, handout=c.handout) for c in state.campaign.cast)
    return after(state, *taken)


def ada(*operations, **fields):
    return step(*operations, who="Ada", **fields)


def test_a_text_for_the_players_is_shown_once_word_for_word_and_kept_in_the_journal():
    show = op("show", passage="text-1")
    played = play(at("place-2"), ada(show), step(show, who="Ben"))
    assert [(each.title, each.text) for each in played.of(ev.Shown)] == [("A letter", LETTER)]
    assert LETTER in repr(journal(played.state))


@pytest.mark.parametrize("passage", ["p2", "p3", "For the keeper", "", "text-9"])
def test_the_keepers_own_notes_cannot_be_shown(passage):
    assert play(at(), ada(op("show", passage=passage))).of(ev.Shown | ev.Concealed) == []


def test_a_document_that_one_character_reads_is_theirs_alone():
    played = play(at("place-2"), ada(op("show", passage="text-1", to=["Ada"])))
    assert [(each.to, each.event.text) for each in played.of(ev.Concealed)] == [(("Ada",), LETTER)]
    viewers = (played.state.seats.viewer(seat) for seat in ("Ada", "Ben"))
    assert [LETTER in repr(journal(played.state, each)) for each in viewers] == [True, False]


def test_a_handouts_label_gives_way_to_its_characters_name():
    letter = revised(silent_bell().passages[-1], text="HO1 is not HO10.")
    played = play(at(passages=(letter,)), ada(op("show", passage="text-1")))
    assert played.of(ev.Shown)[0].text == "Ada is not HO10."


def test_a_clue_can_be_told_where_it_lies_and_then_counts_as_found():
    played = play(at("place-2"), ada(op("tell", text=CLUE)))
    assert played.told == [CLUE] and not played.world.is_hidden(CLUE_ID)


@pytest.mark.parametrize("text", [CLUE, TRUTH])
def test_neither_a_clue_from_elsewhere_nor_the_truth_can_be_told_in_passing(text):
    played = play(at(), ada(op("tell", text=f"The wind drops. {text}")))
    assert played.told == ["The wind drops."] and played.world.is_hidden(CLUE_ID)


def test_a_hidden_way_is_not_known_until_it_is_taken_and_its_fright_comes_once():
    start = at("place-2")
    assert "Undercroft" not in repr((view(start).setting, journal(start)))
    down = op("move", who=["Ada", "Ben"], to="The Undercroft")
    played = play(start, ada(down, op("sanity", who="Ada", dice="1/1d4")))
    assert sorted(each.who for each in played.of(ev.AutomaticRoll)) == ["Ada", "Ben"]


@pytest.mark.parametrize("idle", [op("wait", until="06:00"), op("rest", length="long")])
def test_no_wait_runs_past_midnight_and_the_event_has_the_next_round(idle):
    played = play(at(), ada(idle))
    assert played.world.minutes == 180
    assert [clock.id for clock in played.world.due_clocks] == ["event-1"]
    assert pacing.is_interlude(played.state)
    later = played.then(step(op("tell", text="The door slams."), who=""))
    assert not pacing.is_interlude(later.state)
    assert later.then(ada(op("wait", until="06:00"))).world.minutes == 540


def test_a_foe_has_its_authors_numbers_whatever_the_referee_says():
    hounds = op("fight", foes=[{"name": "tallow hounds", "grade": "weak", "count": 2}])
    foes = play(at(), ada(hounds), faces=99).world.foes
    assert [(f.max_hit_points, f.attack, f.damage) for f in foes] == [(14, 45, "1d6")] * 2


def test_a_written_ending_needs_no_check_and_a_fate_that_tells_a_secret_is_private():
    fates = [
        {"name": "Ada", "text": "Ada maps the spire."},
        {"name": "Ben", "text": "The bishop pays Ben to burn the parish ledger before dawn."},
    ]
    played = play(at(), ada(op("end", ending="ending-1", outcome="loss", fates=fates)))
    assert (played.conclusion.outcome, played.conclusion.text) == ("win", "The bell is cast anew.")
    assert [each.name for each in played.conclusion.fates] == ["Ada"]
    assert [each.seat for each in played.of(ev.Confided)] == ["Ben"]


def test_a_written_ending_ends_a_fight_and_a_campaign_with_only_its_own_rewards():
    hound = op("fight", foes=[{"name": "Tallow Hound"}])
    rewards = (op("leaves", name="Tallow Hound", how="defeated"), op("sanity", dice="+2"))
    for is_open in (False, True):
        foes = (revised(silent_bell().foes[0], grade="deadly"),)
        fighting = play(at(open_ended=is_open, foes=foes), ada(hound), faces=99)
        ended = fighting.then(ada(*rewards, op("end", ending="ending-1")))
        assert ended.conclusion.ending == "ending-1" and ended.sheet("Ada").sanity == 62
        assert ended.sheet("Ben").sanity == 60


def test_words_that_a_clue_only_shares_neither_find_it_nor_are_dropped():
    text = "Metal clangs in a wager at the carrow."
    played = play(at("place-2"), ada(op("tell", text=text)))
    assert played.told == [text] and played.world.is_hidden(CLUE_ID)


def test_sanity_that_is_lost_in_private_stays_hidden_through_an_open_roll():
    chilled = play(at(), ada(op("sanity", dice="-3"), to=["Ada"]))
    assert [each.event.roll for each in chilled.of(ev.Concealed) if each.event.changes] == [None]
    scared = chilled.then(ada(op("sanity", dice="1/2")))
    (roll,) = scared.of(ev.AutomaticRoll)
    assert not {"57", "55"} & set(re.findall(r"\d+", str(result_parts(roll, catalogue("en")))))
    assert (scared.sheet("Ada").sanity, view(scared.state).party["Ada"].sheet.sanity) == (55, 58)


def test_a_clue_in_other_words_is_found_by_its_id():
    played = play(at("place-2"), ada(op("tell", text="The floor glints.", clue=CLUE_ID)))
    assert not played.world.is_hidden(CLUE_ID)


@pytest.mark.parametrize("rules", ["d20", "5e", "cthulhu7"])
def test_a_place_that_hinders_does_so_for_both_sides(rules):
    def attacks(**scene):
        scenes = [{"id": "ford", "foes": [{"name": "Ogre", "grade": "deadly"}], **scene}]
        state = town(rules=rules, scenes=scenes, clocks={}, facts=[])
        played = play(state, step(targets=["Ogre"]), faces=2)
        rolls = [each.roll for each in played.of(ev.Resolved | ev.AutomaticRoll) if each.roll]
        return [each.bonus for each in rolls]

    assert set(attacks()) == {0} and attacks(hinders="deep water").count(-1) >= 2


@pytest.mark.parametrize("loss", ["1/1d4", "1/1"])
def test_whoever_comes_later_has_the_same_fright_once(loss):
    *others, undercroft = silent_bell().scenes
    start = at("place-2", scenes=(*others, revised(undercroft, sanity=loss)))
    down, up = (op("move", to=place) for place in ("The Undercroft", "The Vestry"))
    first = play(start, ada(down))
    second = first.then(step(down, op("sanity", who="Ben", dice=loss), who="Ben"))
    third = second.then(step(up, who="Ben"), step(down, who="Ben"))
    frightened = [[e.who for e in each.of(ev.AutomaticRoll)] for each in (first, second, third)]
    assert frightened == [["Ada"], ["Ben"], []]


def test_someone_whose_own_walk_is_over_is_taken_further_with_the_rest():
    together = ["Ada", "Ben"]
    played = play(
        at(),
        ada(op("tell", text="She nods."), check="wits"),
        ada(op("move", to="The Vestry")),
        step(op("move", to="The Vestry"), who="Ben"),
        step(op("move", who=together, to="The Undercroft"), who="Ben"),
    )
    assert set(played.world.at.values()) == {"place-3"}


RATS = {
    "check": "wits",
    "failure": [op("tell", text="Lost.")],
    "fumble": [op("tell", text="Rats!")],
}


@pytest.mark.parametrize(
    ("rules", "face", "told"),
    [
        ("light", 1, ["Lost.", "Rats!"]),
        ("light", 2, ["Lost."]),
        ("d20", 1, ["Lost.", "Rats!"]),
        ("d20", 2, ["Lost."]),
        ("cthulhu7", 100, ["Lost.", "Rats!"]),
        ("cthulhu7", 8, ["Lost."]),
    ],
)
def test_what_is_written_for_a_fumble_comes_only_on_the_worst_roll(rules, face, told):
    assert play(town(rules=rules), step(**RATS), faces=face).told == told


@pytest.mark.parametrize(
    ("modifier", "result", "total"),
    [(0, "success", 8), (-1, "costly", 7), (-2, "failure", 6), (-40, "failure", 3)],
)
def test_a_written_modifier_is_added_to_the_roll_and_shown(modifier, result, total):
    state = town(cast=[{"name": "Ann Lee", "stats": {"wits": 0}}, {"name": "Bo"}])
    (tried,) = play(state, step(check={"skill": "wits", "modifier": modifier}), faces=4).resolved
    assert (tried.result, tried.roll.total) == (result, total)
    assert ("modifier" in repr(result_parts(tried, catalogue("en")))) == bool(modifier)


AXE = {"name": "Axe", "time": "passive", "bonus": 2}
FROST = {"name": "Icy Touch", "uses": "5"}


def dwarves():
    ann = {"name": "Ann Lee", "abilities": [AXE, FROST], "items": ["battleaxe", "stone"]}
    return town(cast=[ann, {"name": "Bo"}])


@pytest.mark.parametrize(("use", "extras"), [("", 1), ("battleaxe", 1), ("Axe", 1), ("stone", 0)])
def test_a_skill_with_a_weapon_counts_in_attacks_with_it(use, extras):
    (blow,) = play(dwarves(), step(use=use, targets=["Holt"]), faces=3).resolved
    assert blow.roll.extras == (("Axe", 2),) * extras


def test_a_power_that_helps_another_is_spent():
    played = play(dwarves(), step(who="Bo", check="might"), step(helps="Bo", use="Icy Touch"))
    assert played.sheet().resources["Icy Touch"].left == 4
    assert played.resolved[-1].roll.bonus == 1


@pytest.mark.parametrize(("foes", "has_fled"), [([], True), ([{"name": "Holt"}], False)])
def test_a_person_with_written_numbers_does_not_run_from_the_story(foes, has_fled):
    start = play(town(foes=foes), step(op("fight", foes=[{"name": "Holt"}])), faces=1)
    (holt,) = start.world.foes
    hurt = replace(start.world, foes=(holt.model_copy(update={"hit_points": 1}),))
    played = play(replace(start.state, world=hurt), faces=1)
    assert (not played.world.foes) == has_fled


def test_an_attack_can_be_fumbled_and_a_refused_fumble_leaves_the_failure():
    slip = step(targets=["Holt"], fumble=[op("tell", text="The axe breaks.")])
    assert play(town(rules="d20"), slip, faces=1).told == ["The axe breaks."]
    losing = RATS | {"fumble": [op("item", "Ann", name="lantern")]}
    assert play(town(), step(**losing), faces=1).told == ["Lost."]


def test_two_who_each_say_that_they_go_arrive_together_and_both_learn_what_is_found():
    going = op("move", to="The Vestry")
    played = play(at(), ada(going, op("reveal", fact=CLUE_ID)), step(going, who="Ben"))
    assert played.of(ev.SceneEntered)[0].seats == (cast := ("Ada", "Ben"))
    assert all(CLUE in repr(journal(played.state, played.state.seats.viewer(s))) for s in cast)


def test_someone_who_has_a_word_first_is_not_swept_along():
    going = op("move", to="The Vestry")
    played = play(at(), ada(going), step(going, who="Ben", talks_to="Widow Tansy"))
    assert played.of(ev.SceneEntered)[0].seats == ("Ada",)


@pytest.mark.parametrize(("success", "is_kept"), [([], True), ([op("item", name="gem")], False)])
def test_a_foes_trick_reaches_a_companion_whose_own_action_is_settled(success, is_kept):
    helping = ev.Declared(seat="Bo", text="…", by_person=False)
    fright = [op("condition", who="Bo", name="shaken")]
    steps = read([step(*success, who="Bo", check="wits", failure=fright)])
    assert bool(docket.by_seat(after(town(), helping), steps, ["Ann Lee"])[""].steps) == is_kept


def test_an_ability_that_works_by_itself_is_refused_once_it_is_spent():
    second_breath = {"name": "Second Breath", "time": "passive", "uses": "1"}
    spent = {"Second Breath": {"max": 1, "now": 0}}
    state = town(cast=[{"name": "Ann Lee", "abilities": [second_breath], "resources": spent}])
    assert play(state, step(use="Second Breath")).resolved[0].cannot == "spent"
