"""Strikes, parries, dodges and side-steps. A roll of 99 fails anything here, and 01 passes."""

import re
from fractions import Fraction as F
from pathlib import Path

import pytest
from attrs import astuple

from skirmish import Forbidden
from skirmish.testing import odds, resolve

EXCHANGE = "strike_and_move.exchange"
EXAMPLE = f"{EXCHANGE} fighter.WS=45 foes=2 foes.1.WS=35 foes.2.WS=25"


def exchange(dice, more="", **settings):
    """The outcome, whether he struck, the hits that he took, and whether he stepped."""
    return astuple(resolve(f"{EXAMPLE} {more}", dice, **settings).result)


def test_s4_he_hits_the_first_and_the_second_hits_him():
    done = resolve(f"{EXAMPLE} action=strike", "33 18 03  99 99 5  99 7")
    assert astuple(done.result) == ("won", True, 1, False)
    assert (done["foes.W"], done["fighter.W"]) == ((6, 11), 4)


def test_s5_a_parry_saves_the_foe_but_does_not_stop_the_step():
    assert exchange("33 18 03  01") == ("won", False, 0, True)


def test_s6_parrying_the_higher_foes_cancels_the_lower():
    assert exchange("10 18 03  45") == ("outrolled", False, 0, True)


def test_s6_if_a_blow_gets_through_the_lower_foes_attack_too():
    assert exchange("10 18 03  99 99  2 3") == ("outrolled", False, 2, False)


def test_s6_he_has_as_many_parries_as_attacks():
    assert exchange("01 18 03  01 01", "fighter.A=2") == ("outrolled", False, 0, True)
    assert exchange("01 18 03  01 99  4") == ("outrolled", False, 1, False)


def test_s6_a_spare_parry_meets_a_lower_foe():
    assert exchange("10 18 03  99 99 01  4", "fighter.A=2") == ("outrolled", False, 1, False)


def test_s7_a_fighter_who_fails_can_only_dodge():
    assert exchange("99 18 03  99  1 1", "fighter.A=2") == ("failed", False, 2, False)


def test_s7_a_foe_who_failed_can_only_dodge():
    done = resolve(EXAMPLE, "33 99 99  01")
    assert "Dodge (Foe 1)" in done.text
    assert not done.result.struck


def test_s7_a_model_that_is_down_has_no_defence():
    assert exchange("18 99  4", "fighter.state=down") == ("failed", False, 1, False)


def test_s8_a_dodge_saves_a_failed_parry_and_brings_a_side_step():
    assert exchange("10 18 03  99 31") == ("outrolled", False, 0, True)


def test_s8_the_step_does_not_cancel_those_who_attack_first():
    assert exchange("99 18 03  01  4") == ("failed", False, 1, True)


def test_s9_parry_and_move():
    assert exchange("18 03  45", "action=parry_and_move") == ("defended", False, 0, True)
    assert exchange("18 03  99 99  1 1", "action=parry_and_move") == ("defended", False, 2, False)
    assert exchange("99 99", "action=parry_and_move") == ("defended", False, 0, True)


def test_s9_dodge_and_move():
    assert exchange("18 03  31", "action=dodge_and_move") == ("defended", False, 0, True)
    assert exchange("18 03  32  1 1", "action=dodge_and_move") == ("defended", False, 2, False)


def test_s9_can_be_switched_off():
    with pytest.raises(Forbidden, match="side_steps"):
        exchange("", "action=parry_and_move", layer="options: {side_steps: no}")


def test_s10_a_level_fighter_just_steps():
    assert exchange("18 18 03") == ("tied", False, 0, True)


def test_s11_only_the_trait_dodges_when_the_option_is_off():
    strict = "options: {anyone_dodges: no}"
    assert exchange("99 18 99  4", layer=strict) == ("failed", False, 1, False)
    assert exchange("99 18 99  01", "fighter.traits=dodge_blow", layer=strict) == ("failed", False, 0, True)


def test_s11_a_parry_tests_ws_and_a_dodge_ag():
    assert odds("strike_and_move.parry unit=veteran")[True] == F(45, 100)
    assert odds("strike_and_move.dodge unit=veteran")[True] == F(40, 100)


def test_s12_with_no_room_nothing_is_cancelled():
    assert exchange("10 18 03  01  99 4", "room_to_step=no") == ("outrolled", False, 1, False)
    assert "no room to step" in resolve(f"{EXAMPLE} room_to_step=no", "33 18 03  01  99 4").text


def test_no_damage_is_rolled_against_a_fighter_who_is_already_out():
    assert resolve(f"{EXAMPLE} fighter.W=0", "99 18 03  99  9 50")["fighter.state"] == "out"


def test_odds_of_being_hit_by_one_guard():
    outrolled = sum(F(31 - r, 10_000) for r in range(1, 31))
    unparried = outrolled * F(55, 100) + F(55, 100) * F(31, 100)
    assert odds(f"{EXCHANGE} fighter=veteran foes=1", "result.hits")[1] == unparried * F(60, 100)


def test_the_readme_says_how_much_strike_and_move_helps():
    readme = (Path(__file__).parents[1] / "README.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (\d) \| (.*%.*) \|$", readme, re.MULTILINE)
    assert [foes for foes, _ in rows] == ["1", "2", "3", "4"]
    for foes, cells in rows:
        both = [
            odds(f"{EXCHANGE} fighter=veteran foes={foes} action={action}", "result.hits")
            for action in ("strike", "strike_and_move")
        ]
        assert [sum(chances.values()) for chances in both] == [1, 1]
        means = [float(sum(hits * chance for hits, chance in chances.items())) for chances in both]
        unhit = [f"{float(chances[0]):.2%}" for chances in both]
        assert cells.split(" | ") == [*unhit, *(f"{mean:.3f}" for mean in means)]
