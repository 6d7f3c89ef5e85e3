from fractions import Fraction as F

import pytest

from skirmish import Forbidden
from skirmish.testing import odds, resolve

SHOOT = "donnybrook_modern.shoot"
FIGHT = "donnybrook_modern.fight"


@pytest.mark.parametrize("kind", ["ogre", "troll"])
def test_d23_a_brute_has_its_d12_only_for_fighting_and_strength(kind):
    assert odds(f"{FIGHT} attacker={kind}")["target"] == F(7, 12)
    assert odds(f"donnybrook_modern.task unit={kind} strength=yes")[True] == F(7, 12)
    assert odds(f"donnybrook_modern.task unit={kind}")[True] == F(1, 6)


def test_d24_a_brute_rolls_a_second_d12_against_armour():
    hit = F(7, 12)
    assert odds("donnybrook_modern.smash target=halftrack") == {
        "miss": 1 - hit,
        "nothing": hit * F(10, 12),
        "pinned": hit / 12,
        "breached": hit / 12,
    }
    with pytest.raises(Forbidden, match="no brute"):
        resolve("donnybrook_modern.smash attacker=orc")


def test_d24_a_brute_smashes_in_a_charge(battle):
    game = battle("{type: ogre, name: Og, at: '10,10'}", "{type: truck, name: Van, at: '10,15'}", "og")
    game.order("charge van", "6 10 5")
    assert game.ref.cursor.winner == "Blue"


def test_d25_a_troll_regenerates_but_not_from_fire_or_a_panzerfaust():
    assert odds(f"{SHOOT} target=troll")[1] == F(3, 8) * F(2, 12)
    assert odds(f"{SHOOT} target=troll attacker.gear=panzerfaust")[1] == F(3, 8)
    assert resolve("donnybrook_modern.cast spell=fireball target=troll", "6 1")["target.state"] == "out"


def test_d26_orcs_hate_sunlight():
    assert odds(f"{SHOOT} attacker=orc attacker.gear=rifle sunlight=yes")[1] == F(1, 6)
    assert odds(f"{FIGHT} attacker=orc", layer="options: {sunlight: yes}")["target"] == F(1, 6)


@pytest.mark.parametrize(("armour", "chance"), [("none", F(1, 6)), ("heavy_armour", F(4, 6))])
def test_d26_orcs_save_better(armour, chance):
    assert odds(f"donnybrook_modern.save target=orc target.gear={armour}")[True] == chance


@pytest.mark.parametrize(("gun", "chance"), [("lmg", 0), ("autocannon", F(3, 8)), ("panzerfaust", F(3, 8))])
def test_d27_only_heavy_guns_hurt_a_mummy(gun, chance):
    assert odds(f"{SHOOT} target=mummy attacker.gear={gun}").get(1, 0) == chance


@pytest.mark.parametrize(
    ("attacker", "chance"),
    [("hero", 0), ("drilled attacker.gear=two_handed", F(5, 8) * F(3, 8)), ("ogre", F(3, 6) * F(7, 12))],
)
def test_d27_fighting_a_mummy_takes_nerve_and_a_heavy_blow(attacker, chance):
    assert odds(f"{FIGHT} target=mummy attacker={attacker}").get("target", 0) == chance


@pytest.mark.parametrize(("kind", "inches"), [("mummy", 2), ("giant_scorpion", 8)])
def test_d27_d28_moves_in_rough_ground(battle, kind, inches):
    rough = "{terrain: rough, at: [0, 0], size: [48, 25]}, {terrain: obstacle, at: [0, 14], size: [48, 1]}"
    game = battle(f"{{type: {kind}, name: It, at: '10,10'}}", "{name: Bob, at: '10,40'}", "it", pieces=rough)
    game.order("move toward bob", "bob")
    assert game.at("It") == f"10,{10 + inches}"


def test_d28_a_scorpion_attacks_twice_with_poison():
    assert odds(f"{FIGHT} attacker=giant_scorpion")["target"] == F(3, 4)
    assert "on a d10 (poison)" in resolve(f"{FIGHT} attacker=giant_scorpion target=hero", "6 1 9 1").text


def test_a_new_monster_needs_only_yaml():
    layer = "types: {wight: {die: 10, attacks: 3, traits: [fearsome, regenerates]}}"
    assert odds(f"{FIGHT} attacker=wight", layer=layer)["target"] == F(7, 8)
    assert odds(f"{FIGHT} target=wight", layer=layer)["target"] == F(5, 8) * F(3, 8) * F(2, 10)
