"""The WS rolls alone."""

from collections import Counter
from fractions import Fraction as F
from itertools import product

import pytest

from skirmish import Forbidden, InputError
from skirmish.testing import odds, resolve

CONTEST = "strike_and_move.contest"
EXAMPLE = f"{CONTEST} fighter.WS=45 foes=2 foes.1.WS=35 foes.2.WS=25"
OUTNUMBERING = "options: {outnumbering: yes}"


def contest(dice, more="", **settings):
    result = resolve(f"{EXAMPLE} {more}", dice, **settings).result
    return result.outcome, result.attacks


def test_s2_the_highest_success_wins_and_a_failure_never_counts():
    assert contest("10 90 26") == ("won", 0)
    assert contest("10 90 20") == ("outrolled", 1)


def test_s2_odds_of_the_posts_example():
    assert odds(EXAMPLE, "result.outcome") == {
        "won": F(14531, 40000),
        "tied": F(41, 8000),
        "outrolled": F(51, 625),
        "failed": F(11, 20),
    }


def test_s2_five_foes_are_exact():
    # A guard of WS 31 beats or equals a roll of r on 32 - r faces.
    won = sum(F(1, 100) * (1 - F(max(0, 32 - r), 100)) ** 5 for r in range(1, 46))
    chances = odds(f"{CONTEST} fighter.WS=45 foes=5", "result.outcome")
    assert chances["won"] == won
    assert sum(chances.values()) == 1


@pytest.mark.parametrize("action", ["strike", "strike_and_move"])
def test_s2_merged_odds_agree_with_every_roll_of_small_dice(action):
    layer = "house_rules: [{roll: weapon_skill, dice: D4}]"
    command = f"{CONTEST} fighter.WS=3 foes=3 foes.WS=2 foes.2.WS=3 action={action}"
    throws = [" ".join(faces) for faces in product("1234", repeat=4)]
    counts = Counter(resolve(command, dice, layer=layer).result for dice in throws)
    assert odds(command, layer=layer) == {result: F(count, len(throws)) for result, count in counts.items()}


@pytest.mark.parametrize("ruling", ["contest", "exchange"])
@pytest.mark.parametrize(
    ("words", "reason"),
    [("foes=0", "at least one foe"), ("fighter.state=out", "is out"), ("foes.1.state=out", "is out")],
)
def test_s2_a_contest_needs_two_parties(ruling, words, reason):
    with pytest.raises(Forbidden, match=reason) as refusal:
        resolve(f"strike_and_move.{ruling} {words}")
    assert refusal.value.rule == "S2"


@pytest.mark.parametrize("words", ["fighter.WS=101", "foes.WS=-1", "action=flee", "foes=2 foes.3.WS=30"])
def test_bad_arguments_are_refused(words):
    with pytest.raises(InputError):
        resolve(f"{CONTEST} {words}")


def test_s3_a_roll_equal_to_ws_succeeds_unless_the_option_is_off():
    assert contest("45 99 99") == ("won", 0)
    assert contest("45 35 25", layer="options: {equal_succeeds: no}") == ("failed", 0)


def test_s4_the_posts_example():
    assert contest("33 18 03", "action=strike") == ("won", 1)


def test_s5_the_other_rolls_are_wasted():
    assert contest("33 18 03", "action=strike_and_move") == ("won", 0)


def test_s6_only_the_higher_foes_attack_first():
    assert contest("15 18 03") == ("outrolled", 1)
    assert contest("15 18 15") == ("outrolled", 1)
    assert contest("02 18 03") == ("outrolled", 2)


def test_s7_every_successful_foe_attacks_a_fighter_who_fails():
    assert contest("00 18 03") == ("failed", 2)


def test_s7_a_model_that_is_down_does_not_roll():
    assert contest("18 03", "fighter.state=down") == ("failed", 2)
    assert contest("01 99", "foes.1.state=stunned") == ("won", 0)


def test_s10_level_with_the_best_foe():
    assert contest("18 18 03", "action=strike") == ("tied", 0)


def test_s12_with_no_room_strike_and_move_is_a_strike():
    assert contest("33 18 03", "room_to_step=no") == ("won", 1)


def test_s18_outnumbering_is_off_unless_asked_for():
    assert contest("33 45 99") == ("won", 0)
    assert contest("33 45 99", layer=OUTNUMBERING) == ("outrolled", 1)


@pytest.mark.parametrize(("foes", "skill"), [(1, 31), (2, 41), (3, 51), (4, 51)])
def test_s18_the_bonus_grows_to_three_to_one(foes, skill):
    chances = odds(f"{CONTEST} fighter.WS=0 foes={foes}", "result.attacks", layer=OUTNUMBERING)
    assert chances[foes] == F(skill, 100) ** foes
