import pytest

from bot.game.rules.cthulhu.sanity import BOUTS, INDEFINITE, TEMPORARY
from bot.locales import LANGUAGES, catalogue
from bot.presentation.rolls import outcome_in_words
from tests.support.combat import with_sheet
from tests.support.investigators import EDITIONS, SEVENTH, SIXTH, Played, d100, table
from tests.support.town import ANN, op, step

MIND, GROWTH = f"{ANN}/sanity/quay", f"{ANN}/growth"
NIGHT = step(op("rest", length="long"))
WIN = {"id": "win", "success": {"ending": "won"}}


def fright(state, loss, *rolls):
    return Played(state, step(op("sanity", dice=f"0/{loss}")), rolls={MIND: rolls})


def with_challenge(rules, challenge, **fields):
    endings = {"won": {"outcome": "win"}}
    campaign = {"open_ended": False, "endings": endings}
    return table(rules, campaign=campaign, challenges=[challenge], **fields)


@pytest.mark.parametrize(
    ("rules", "roll", "lost"),
    [(SEVENTH, 70, 1), (SEVENTH, 71, 2), (SEVENTH, 100, 4), (SIXTH, 100, 2)],
)
def test_a_sanity_roll_shows_its_dice_and_a_fumble_loses_the_most(rules, roll, lost):
    state = with_challenge(rules, {"id": "look", "success": {"clue": "It.", "sanity": "1/1D4"}})
    played = Played(state, step(challenge="look"), rolls={MIND: [*d100(rules, roll), 2]})
    assert played.sheet().sanity == 70 - lost
    assert (f"1D4 [{lost}]" in played.words()) == (lost > 1)


@pytest.mark.parametrize("rules", EDITIONS)
def test_losing_five_at_once_maddens_only_one_who_understands(rules):
    def after(loss, idea):
        return fright(table(rules), loss, *d100(rules, 90), *d100(rules, idea))

    assert after(4, 75).tested("understanding") == []
    assert after(5, 76).lasting() == []
    mad = after(5, 75)
    assert ("blind panic" in mad.lasting(), mad.state.conditions_of(ANN)) == (True, ["shaken"])
    roll = mad.then(step(check="spot hidden")).resolved[0].roll
    assert (roll.target, roll.bonus) == ((15, 0) if rules == SIXTH else (25, -1))
    assert mad.then(step(op("wait", minutes=15))).state.conditions_of(ANN) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_narrator_is_told_of_each_bout_without_numbers(language):
    told = set()
    for number in range(1, len(BOUTS) + 1):
        (bout,) = fright(table(SIXTH), 5, 90, 10, number).tested("bout")
        told.add(outcome_in_words(bout, catalogue(language)))
    assert len(told) == len(BOUTS)
    assert not any(map(str.isdigit, "".join(told)))


def test_for_some_hours_any_loss_brings_another_bout():
    calm = fright(table(SEVENTH), 5, 9, 9, 1, 1, 2).then(step(op("wait", minutes=30)))
    assert calm.lasting() == [TEMPORARY]
    assert fright(calm.state, 1).tested("bout")
    assert not fright(calm.then(step(op("wait", minutes=120))).state, 1).tested("bout")


@pytest.mark.parametrize(
    ("rules", "minutes", "is_mad"),
    [(SIXTH, 20, True), (SIXTH, 60, False), (SEVENTH, 60, True), (SEVENTH, 1440, False)],
)
def test_a_fifth_lost_in_an_hour_or_a_day_brings_indefinite_madness(rules, minutes, is_mad):
    first = fright(table(rules), 13)
    assert first.lasting() == []
    later = fright(first.then(step(op("wait", minutes=minutes))).state, 1)
    assert (INDEFINITE in later.lasting()) == is_mad


def test_indefinite_madness_outlasts_a_night_and_ends_with_care_or_a_month():
    rested = fright(table(SEVENTH), 14).then(NIGHT)
    assert rested.lasting() == [INDEFINITE]
    assert rested.then(step(op("sheet", change="treated"))).lasting() == []
    assert rested.then(step(op("wait", minutes=31 * 24 * 60))).lasting() == []


def test_an_investigator_with_no_sanity_leaves_the_story():
    played = fright(table(SEVENTH, sanity=3), 9)
    assert (played.world.living, played.sheet().sanity, played.lasting()) == (["Bo"], 0, [])


@pytest.mark.parametrize("change", ["mythos +3", "クトゥルフ神話＋３", "Cthulhu Mythos 3%"])
def test_the_mythos_lowers_the_most_sanity_and_is_not_the_sessions_improvement(change):
    learn = step(op("sheet", change=change))
    wiser = Played(table(SEVENTH, sanity=95), learn).then(learn)
    assert (wiser.sheet().skills, wiser.sheet().sanity) == ({"cthulhu mythos": 6}, 93)
    assert fright(wiser.state, 2, 9, 9).then(step(op("sanity", dice="+9"))).sheet().sanity == 93
    assert wiser.then(step(op("sheet", change="目星"))).sheet().skills["spot hidden"] == 30


def test_an_ending_brings_improvement_rolls_luck_and_relief_only_once():
    state = with_challenge(SEVENTH, WIN, skills={"目星": 60, "listen": 85, "occult": 50})
    used = ("spot hidden", "str", "listen", "spot hidden", "swim", "idea", "cthulhu mythos")
    rolls = {GROWTH: [60, 86, 7, 21, 4, 51, 9, 2, 3, 6]}
    played = Played(with_sheet(state, ANN, practised=used), step(challenge="win"), rolls=rolls)
    sheet = played.sheet()
    assert sheet.skills == {"spot hidden": 60, "listen": 92, "occult": 50, "swim": 24}
    assert (sheet.luck, sheet.sanity) == (59, 70 + 2 + 3 + 6)
    assert "spot hidden 🎲 [60] stays at 60. listen 🎲 [86] rises by 7 (85 → 92)." in played.words()
    assert state.system.between_adventures(sheet, lambda sides: sides) == sheet


def test_a_campaign_grows_by_the_referees_word():
    found = Played(table(SIXTH), step(check="目星"), rolls={ANN: [20]})
    grown = found.then(step(op("sheet", change="level")))
    assert (grown.sheet().skills, grown.sheet().luck) == ({"spot hidden": 33}, 70)
    assert grown.then(step(op("sheet", change="level"))).results == ["trained"]


def test_a_bout_that_has_run_out_earlier_in_the_round_does_not_ward_off_the_next():
    raving = fright(table(SEVENTH), 5, 9, 9, 1, 1, 2)
    later = raving.then(step(op("wait", minutes=30), op("sanity", who="Ann", dice="1/1")))
    assert later.tested("bout")
