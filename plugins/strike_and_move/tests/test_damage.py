"""Locations, damage and criticals."""

from fractions import Fraction as F

import pytest

from skirmish import InputError
from skirmish.testing import odds, resolve

DAMAGE = "strike_and_move.damage"
CRITICAL = "strike_and_move.critical"
HOSTED = "rules: strike_and_move"


@pytest.mark.parametrize(
    ("roll", "location"),
    [
        ("10", "head"),
        ("51", "head"),
        ("61", "right arm"),
        ("53", "right arm"),
        ("63", "left arm"),
        ("55", "left arm"),
        ("65", "body"),
        ("08", "body"),
        ("18", "right leg"),
        ("09", "right leg"),
        ("19", "left leg"),
        ("00", "left leg"),
    ],
)
def test_s14_the_location_is_the_roll_swapped(roll, location):
    done = resolve("strike_and_move.exchange foes=1 fighter.WS=100 foes.gear=helmet", f"{roll} 99  99 8")
    assert f": {location}" in done.text
    assert done["foes.1.W"] == (8 if location == "head" else 3)


def test_s14_odds_count_the_armour_of_each_location():
    # Of the rolls 01 to 31, those that swap to the head are 01, 10, 11, 20, 21, 30 and 31.
    command = "strike_and_move.exchange foes=1 foes.WS=0 foes.Ag=0 foes.gear=helmet"
    assert odds(command, "foes.1.W")[11] == F(69, 100) + F(7, 100) * F(5, 10)


def test_s14_a_blow_from_another_game_rolls_its_location_only_if_it_matters():
    assert resolve("core.harm target.gear=helmet", "15 8", layer=HOSTED)["target.W"] == 8
    assert resolve("core.harm target.gear=mail", "8", layer=HOSTED)["target.W"] == 6


@pytest.mark.parametrize(
    ("words", "dice", "lost"),
    [
        ("", "7", 7),
        ("attacker.S=49 target.T=29", "7", 9),
        ("attacker.gear=spear target=orc", "7", 6),
        ("attacker.gear=dagger", "7", 4),
        ("attacker.gear=great_weapon", "2 7", 7),
        ("attacker.gear=fists target.gear=leather", "9", 3),
        ("attacker.gear=none", "9", 5),
        ("target.gear=leather", "7", 6),
        ("target.gear=leather,mail", "7", 4),
        ("target.gear=plate", "7", 2),
        ("target.gear=plate", "3", 0),
        ("target.gear=mail_shirt location=head", "7", 7),
    ],
)
def test_s15_damage(words, dice, lost):
    assert resolve(f"{DAMAGE} {words}", dice).result == lost


@pytest.mark.parametrize(("dice", "lost"), [("10 32", 10), ("10 31 4", 14), ("10 31 10 10 3", 33)])
def test_s16_a_ten_and_a_second_test_open_the_damage(dice, lost):
    assert resolve(f"{DAMAGE} target.W=50", dice).result == lost


def test_s16_open_ended_damage_leaves_nothing_unresolved():
    chances = odds(f"{DAMAGE} target.W=30")
    assert sum(chances.values()) == 1
    assert chances[30] == F(1, 10) * F(31, 100) * F(1, 10) ** 2


def test_s17_only_damage_past_zero_is_a_critical():
    assert resolve(f"{DAMAGE} target.W=4", "4")["target.state"] == "standing"
    done = resolve(f"{DAMAGE} target.W=4", "6 35")
    assert (done["target.W"], done["target.state"]) == (0, "down")


def test_s17_a_critical_is_ten_at_most():
    assert "+10 critical" in resolve(f"{DAMAGE} target.W=0", "10 01 10 9 00").text


def test_s17_odds_by_size():
    assert odds(f"{CRITICAL} size=1") == {"down": F(1, 5), "standing": F(4, 5)}
    assert odds(f"{CRITICAL} size=3") == {"out": F(7, 10), "down": F(1, 5), "standing": F(1, 10)}
    assert odds(f"{CRITICAL} size=5") == {"out": 1}


def test_s17_our_effects_can_be_replaced():
    layer = """
        tables:
          strike_and_move.critical_effects:
            rows: {1-7: {text: dazed, leaves: stunned}, 8+: {text: slain, leaves: out}}
    """
    assert resolve(f"{CRITICAL} size=2", "01", layer=layer).result == "stunned"


def test_s17_a_replacement_needs_every_column():
    with pytest.raises(InputError, match="10 effects"):
        resolve(CRITICAL, layer="tables: {critical_hits: {rows: {1-100: {effects: [1, 2]}}}}")
