"""The three tests and the damage roll, with every die scripted."""

from fractions import Fraction

import pytest

from skirmish import Forbidden, InputError
from skirmish.testing import odds, resolve

MISS = "3 6 6 6 6"
"""A blow on the shield arm that does no damage."""


def pool(successes, dice=7):
    return "1 " * successes + "6 " * (dice - successes)


def rule(command, dice="", **more):
    return resolve(f"gladiator_zones.{command}", dice, **more)


def chances(command, by="result", **more):
    return odds(f"gladiator_zones.{command}", by, **more)


def test_g1_the_plain_fighter():
    outcome = rule("hit_location", "1")
    fields = ("savvy", "strength", "speed", "bonus_dice")
    assert [outcome[f"attacker.{field}"] for field in fields] == [4, 4, 3, 11]


def test_g2_a_die_succeeds_on_one_to_three():
    assert rule("maneuver", "1 2 3 4  4 5 6 3").result == 2


@pytest.mark.parametrize(("faces", "lead"), [("[4, 5, 6]", -2), ("2", 2), ("4", 2)])
def test_g2_success_faces(faces, lead):
    assert rule("maneuver", "1 2 3 4  4 5 6 3", layer=f"options: {{success_faces: {faces}}}").result == lead


def test_g2_neither_dice_nor_successes_go_below_zero():
    spent = "defender.savvy=1 defender.speed=0 defender.conditions=bleeder,ensnared"
    assert rule(f"maneuver attacker.speed=0 {spent}", pool(1, 4)).result == 1


def test_g3_bonus_dice_are_spent_on_the_first_test_only():
    outcome = rule("attack attacker_bonus=3 defender_bonus=1", pool(1, 10) + pool(0, 8) + pool(0) + pool(0))
    assert (outcome["attacker.bonus_dice"], outcome["defender.bonus_dice"]) == (11 - 3 + 1, 11 - 1 + 1)


@pytest.mark.parametrize("test", ["maneuver", "attack", "net"])
def test_g3_too_many_bonus_dice_are_refused(test):
    with pytest.raises(Forbidden, match=r"at most 3 bonus dice.*G3"):
        rule(f"{test} attacker_bonus=4")
    with pytest.raises(Forbidden, match=r"Defender has not enough bonus dice to add 2: 1 left"):
        rule(f"{test} defender.bonus_dice=1 defender_bonus=2")
    with pytest.raises(InputError, match="attacker_bonus"):
        rule(f"{test} attacker_bonus=-1")


def test_g7_handicaps_cost_dice_and_successes():
    hurt = "attacker.savvy=6 attacker.state=down attacker.conditions=bleeder,offhand,ensnared"
    assert rule(f"maneuver {hurt}", pool(1, 1) + pool(1, 4)).result == -1


def test_g7_only_bleeding_and_the_off_hand_tell_in_the_net_test():
    hurt = "attacker.state=down attacker.conditions=bleeder,offhand,ensnared"
    assert rule(f"net {hurt}", pool(2, 4) + pool(0)).result == "tripped"


def test_g8_speed_adds_successes_but_not_from_the_rear():
    assert rule("maneuver attacker.speed=5", pool(1, 4) + pool(2, 4)).result == 1
    assert rule("maneuver rear=yes", pool(0, 4) + pool(4, 4)).result == -1
    assert chances("maneuver")[0] == Fraction(70, 256)
    assert chances("maneuver")[3] == Fraction(8 + 1, 256)


def test_g9_a_bash_needs_a_shield():
    with pytest.raises(Forbidden, match=r"no shield.*G9"):
        rule("attack bash=yes")


def test_g12_level_fighters_catch_their_breath_up_to_the_starting_number():
    outcome = rule("maneuver attacker.bonus_dice=4", pool(2, 4) * 2)
    assert (outcome.result, outcome["attacker.bonus_dice"], outcome["defender.bonus_dice"]) == (0, 5, 11)


@pytest.mark.parametrize(
    ("facts", "dice", "result"),
    [
        ("unit=murmillo opponent=thraex", "4 1", "bash"),
        ("unit=thraex", "4 1", "bash"),
        ("unit=murmillo opponent=secutor", "4 1", "unshielded"),
        ("unit=murmillo lead=2", "4 1", "unshielded"),
        ("unit=murmillo tired=yes", "4 1", "bash"),
        ("unit=murmillo", "5 1", "unshielded"),
        ("tired=yes", "5 1", "breath"),
        ("unit.bonus_dice=5", "5 1", "breath"),
        ("unit.bonus_dice=6", "5 1", "unshielded"),
        ("unit.savvy=2", "3 6", "breath"),
    ],
)
def test_g13_instinct(facts, dice, result):
    assert rule(f"instinct {facts}", dice).result == result


def test_g13_a_lead_of_one_leaves_no_choice():
    with pytest.raises(Forbidden, match="G11"):
        rule("instinct lead=1")


@pytest.mark.parametrize(
    ("facts", "dice"),
    [
        ("attacker.gear=spear", pool(1) + pool(0)),
        ("attacker.gear=trident defender.gear=none", pool(0) + pool(0)),
        ("attacker=dimachaerus", pool(2) + pool(0)),
        ("rear=yes", pool(1) + pool(0)),
        ("attacker=murmillo bash=yes", pool(2, 9) + pool(0)),
        ("attacker=thraex bash=yes", pool(2, 8) + pool(0)),
    ],
)
def test_g14_dice_and_reach(facts, dice):
    assert "Attack table at 2" in rule(f"attack {facts}", dice + MISS).text


def test_g37_a_stunned_defender_is_hit_without_a_roll():
    assert rule("attack defender.state=stunned", MISS).result == "attacker"


def test_g15_a_wide_lead_adds_damage_and_a_bash_floors():
    plain = rule("attack", pool(3) + pool(0) + MISS)
    assert (plain["defender.strength"], plain["defender.state"]) == (3, "standing")
    assert rule("attack attacker=thraex bash=yes", pool(3, 8) + pool(0) + MISS)["defender.state"] == "down"


def test_g15_the_attacker_stumbles():
    outcome = rule("attack", pool(0) + pool(3) + MISS)
    assert (outcome.result, outcome["attacker.state"], outcome["attacker.strength"]) == (
        "defender",
        "down",
        3,
    )


def test_g16_a_lead_of_two_hits_and_floors_nobody():
    outcome = rule("attack attacker=thraex bash=yes", pool(2, 8) + pool(0) + MISS)
    assert (outcome.result, outcome["defender.state"], outcome["defender.strength"]) == (
        "attacker",
        "standing",
        4,
    )


def test_g16_a_counterstrike_swaps_roles():
    assert rule("attack", pool(0) + pool(2) + pool(2) + pool(0) + MISS).result == "defender"


def test_g17_a_lead_of_one_is_taken_again():
    assert rule("attack", pool(1) + pool(0) + pool(0) + pool(1) + pool(3) * 2).result == "nobody"


def test_g17_the_loop_is_solved_exactly():
    # With one die each and no reach, only a level test ever ends it.
    one_die = " ".join(f"{who}.savvy=1 {who}.speed=0" for who in ("attacker", "defender"))
    assert chances(f"attack {one_die}") == {"nobody": 1}
    assert sum(chances("attack attacker_bonus=3 defender=secutor", "defender.strength").values()) == 1


def test_g18_nobody_breathes_over_a_netted_man():
    tired = "attacker.bonus_dice=2 defender.bonus_dice=2"
    free = rule(f"attack {tired}", pool(1) * 2)
    netted = rule(f"attack {tired} defender.conditions=ensnared", pool(1) + pool(2))
    assert (free["attacker.bonus_dice"], free["defender.bonus_dice"]) == (3, 3)
    assert (netted.result, netted["attacker.bonus_dice"], netted["defender.bonus_dice"]) == ("nobody", 2, 2)


def test_g19_a_retake_has_no_reach_and_no_rear():
    dice = pool(0) + pool(1) + pool(2) + pool(0) + "4 " + pool(1, 4)
    outcome = rule("attack attacker.gear=spear defender=murmillo rear=yes", dice)
    assert "turns to face" in outcome.text
    assert "-1 (large shield)" in outcome.text


def test_g19_a_bash_and_the_unshielded_side_last_until_a_counterstrike():
    shields = "attack attacker=murmillo defender=murmillo"
    assert rule(f"{shields} bash=yes", (pool(1, 9) + pool(0)) + pool(0, 9) + pool(0)).result == "nobody"
    cut = pool(2) + pool(0) + "4 " + pool(1, 4)
    assert rule(f"{shields} unshielded=yes", pool(1) + pool(0) + cut)["defender.strength"] == 3
    assert rule(f"{shields} unshielded=yes", (pool(0) + pool(2)) * 2 + cut)["defender.strength"] == 4
    assert rule(f"{shields} bash=yes", pool(0, 9) + pool(2) + pool(0) + pool(2) + cut).result == "attacker"


def test_g20_an_ensnared_defender_who_is_ahead_escapes():
    outcome = rule("attack defender.conditions=ensnared defender.state=down", pool(0) + pool(2, 5))
    assert (outcome.result, outcome["defender.state"], outcome["defender.conditions"]) == (
        "escape",
        "standing",
        (),
    )


def test_g36_struggling_free():
    assert chances("struggle")[True] == Fraction(2, 3)
    assert chances("struggle unit.strength=9")[True] == Fraction(5, 6)


@pytest.mark.parametrize(
    ("facts", "dice"),
    [("rear=yes", (7, 4)), ("defender=secutor", (6, 7)), ("defender.state=down", (7, 5))],
)
def test_g22_the_pools(facts, dice):
    assert rule(f"net {facts}", pool(2, dice[0]) + pool(0, dice[1])).result == "tripped"


def test_g22_a_net_that_is_gone_is_refused():
    with pytest.raises(Forbidden, match=r"no net.*G22"):
        rule("net attacker.gear=trident")


def test_g23_ensnared_or_lost():
    outcome = rule("net", pool(3) + pool(0))
    assert (outcome.result, outcome["defender.state"]) == ("ensnared", "down")
    assert outcome["defender.conditions"] == ("gladiator_zones.ensnared",)
    assert "gladiator_zones.net" not in outcome["attacker.gear"]
    assert rule("net", pool(0) + pool(3)).result == "lost"


def test_g24_tripped_or_lost():
    outcome = rule("net", pool(2) + pool(0))
    assert (outcome["defender.state"], outcome["defender.conditions"]) == ("down", ())
    assert "gladiator_zones.net" in outcome["attacker.gear"]
    assert "gladiator_zones.net" not in rule("net", pool(0) + pool(2))["attacker.gear"]


@pytest.mark.parametrize(("lead", "left"), [(1, (3, 2)), (0, (3, 3))])
def test_g25_g26_no_opening(lead, left):
    outcome = rule("net attacker.bonus_dice=2 defender.bonus_dice=2", pool(lead) + pool(0))
    assert outcome.result == "held"
    assert (outcome["attacker.bonus_dice"], outcome["defender.bonus_dice"]) == left


def test_g27_tug_of_war():
    assert rule("net", pool(0) + pool(1) + "3 3  4 2").result == "held"
    assert rule("net defender.strength=6", pool(0) + pool(1) + "4 3").result == "lost"
    # Of 36 pairs 5 tie, and the weaker man wins 10.
    assert chances("tug_of_war attacker.strength=5")["defender"] == Fraction(10, 31)


def test_g29_locations():
    places = ["head", "weapon_arm", "shield_arm", "chest", "belly", "leg"]
    assert [rule("hit_location", face).result for face in "123456"] == places
    assert chances("hit_location rear=yes")["back"] == Fraction(1, 3)


@pytest.mark.parametrize(
    ("facts", "dice", "left"),
    [
        ("location=head defender=murmillo", 4, 0),
        ("location=chest defender=murmillo", 4, 1),
        ("location=head defender=murmillo unshielded=yes", 4, 1),
        ("location=chest defender=murmillo rear=yes", 4, 2),
        ("location=leg attacker.strength=6 attacker.conditions=offhand", 5, 2),
        ("location=leg extra=1", 4, 3),
    ],
)
def test_g30_damage(facts, dice, left):
    assert rule(f"damage {facts}", pool(2, dice)).result == left


def test_g30_an_owner_replaces_our_numbers():
    layer = """
        gear: {sword: {damage: 2}}
        tables: {leg_damage: {rows: {6+: {text: dead, kills: yes}}}}
    """
    assert chances("damage location=leg", "defender.state", layer=layer)["out"] == Fraction(1, 64)


@pytest.mark.parametrize(
    ("location", "successes", "lost", "state", "conditions"),
    [
        *[(place, 3, 0, "out", []) for place in ("head", "chest", "belly", "back")],
        ("weapon_arm", 3, 4, "standing", ["bleeder"]),
        ("shield_arm", 4, 4, "standing", ["bleeder"]),
        ("leg", 3, 4, "down", ["bleeder"]),
        ("head", 2, 2, "down", ["bleeder"]),
        ("belly", 2, 2, "standing", ["bleeder"]),
        ("weapon_arm", 2, 2, "standing", ["offhand"]),
        ("shield_arm", 2, 2, "standing", []),
        ("leg", 2, 2, "down", []),
        ("head", 1, 1, "down", []),
        ("leg", 1, 1, "standing", []),
        ("head", 0, 0, "standing", []),
    ],
)
def test_g31_g32_wounds(location, successes, lost, state, conditions):
    outcome = rule(f"damage location={location} defender.strength=6", pool(successes, 4))
    assert (outcome["defender.strength"], outcome["defender.state"]) == (6 - lost, state)
    assert outcome["defender.conditions"] == tuple(f"gladiator_zones.{each}" for each in conditions)


def test_g33_no_strength_is_out():
    assert rule("damage location=shield_arm", pool(3, 4))["defender.state"] == "out"


@pytest.mark.parametrize(
    ("style", "arms"),
    [
        ("murmillo", ["sword", "large_shield"]),
        ("secutor", ["sword", "large_shield"]),
        ("thraex", ["sword", "small_shield"]),
        ("hoplomachus", ["spear", "small_shield"]),
        ("retiarius", ["trident", "net"]),
        ("dimachaerus", ["sword", "sword"]),
    ],
)
def test_g34_styles(style, arms):
    gear = rule(f"hit_location attacker={style}", "1")["attacker.gear"]
    assert gear[:2] == tuple(f"gladiator_zones.{each}" for each in arms)


@pytest.mark.parametrize(
    ("beast", "numbers"),
    [("lion", [3, 6, 5]), ("bear", [2, 7, 3]), ("leopard", [3, 4, 6]), ("wolf", [2, 3, 5])],
)
def test_g35_beasts_never_drop_back(beast, numbers):
    outcome = rule(f"instinct unit={beast}")
    assert [outcome[f"unit.{field}"] for field in ("savvy", "strength", "speed")] == numbers
    assert (outcome.result, outcome["unit.gear"]) == ("unshielded", ())


def test_g13_holds_for_an_ensnared_fighter_too():
    assert odds("gladiator_zones.instinct unit.conditions=ensnared") == odds("gladiator_zones.instinct")
