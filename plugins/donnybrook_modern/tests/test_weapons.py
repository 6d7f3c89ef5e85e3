from fractions import Fraction as F
from math import comb

import pytest

from skirmish import Forbidden
from skirmish.testing import odds, resolve

SHOOT = "donnybrook_modern.shoot"
HIT = F(3, 8)


@pytest.mark.parametrize(
    ("gun", "inches", "rule"),
    [
        ("rifle", 24, "D10"),
        ("smg", 12, "D11"),
        ("pistol", 6, "D12"),
        ("light_machinegun", 36, "D13"),
        ("autocannon", 48, "D14"),
        ("panzerfaust", 12, "D15"),
    ],
)
def test_ranges(gun, inches, rule):
    assert odds(f"{SHOOT} attacker.gear={gun} distance={inches}")[1] == HIT
    with pytest.raises(Forbidden, match=f"out of range.*{rule}"):
        resolve(f"{SHOOT} attacker.gear={gun} distance={inches + 0.1}")


def test_d10_a_rifle_worsens_armour():
    assert odds(f"{SHOOT} target.gear=heavy_armour")[1] == HIT * F(4, 6)


def test_d11_an_smg_hits_d3_models():
    assert odds(f"{SHOOT} attacker.gear=smg nearby=5") == {0: 1 - HIT, 1: HIT / 3, 2: HIT / 3, 3: HIT / 3}


def test_d12_only_a_pistol_fires_in_close_combat(battle):
    game = battle("{name: Ann, gear: [rifle, pistol], at: '10,10'}", "{name: Bob, at: '10,11'}", "ann")
    with pytest.raises(Forbidden, match="D12"):
        game.order("shoot bob rifle")
    game.order("shoot bob", "6")
    assert "pistol at Bob" in game.text


def test_d13_move_or_fire_unless_on_a_vehicle():
    with pytest.raises(Forbidden, match="move or fire"):
        resolve(f"{SHOOT} attacker.gear=lmg moved=yes")
    assert odds(f"{SHOOT} attacker=halftrack moved=yes target.gear=medium_armour")[1] == HIT * F(5, 6)


def test_d13_the_gunner_of_a_unit_that_moved_holds_fire(battle):
    squad = "{group: Squad, gear: lmg, at: '10,10'}, {group: Squad, at: '12,10'}"
    game = battle(squad, "{name: Bob, at: '10,30'}", "squad")
    game.order("move toward bob")
    with pytest.raises(Forbidden, match="D13"):
        game.order("squad 2: shoot bob lmg")
    game.order("squad 2: shoot bob", "1 bob")
    assert "machinegun" not in game.text


def test_d14_an_autocannon_allows_cover_but_no_armour():
    assert odds(f"{SHOOT} attacker.gear=autocannon target.gear=heavy_armour nearby=9")[6] == HIT / 6
    assert odds(f"{SHOOT} attacker.gear=autocannon cover=heavy")[1] == HIT / 2


def test_d15_a_panzerfaust_has_one_shot():
    assert resolve(f"{SHOOT} attacker.gear=panzerfaust", "1")["attacker.conditions"] == (
        "donnybrook_modern.spent",
    )
    for fact, reason in (("attacker.conditions=spent", "one shot"), ("moved=yes", "move or fire")):
        with pytest.raises(Forbidden, match=f"{reason}.*D15"):
            resolve(f"{SHOOT} attacker.gear=panzerfaust {fact}")


@pytest.mark.parametrize(("kind", "gun"), [("orc", "rifle"), ("tank", "panzerfaust")])
def test_d15_it_is_kept_for_a_target_that_is_worth_it(battle, kind, gun):
    red = f"{{type: {kind}, name: Bob, at: '10,20'}}"
    game = battle("{name: Ann, gear: [panzerfaust, rifle], at: '10,10'}", red, "ann")
    game.order("shoot bob", "1 bob")
    assert f"{gun} at Bob" in game.text


def test_d16_a_musket_is_outranged_by_modern_weapons():
    assert odds(f"{SHOOT} attacker.gear=musket target.gear=musket distance=24")[1] == HIT
    with pytest.raises(Forbidden, match='carries 16"'):
        resolve(f"{SHOOT} attacker.gear=musket distance=17")


def test_d17_no_model_is_hit_twice_by_one_shot():
    shot = resolve(f"{SHOOT} attacker.gear=smg nearby=1 target.gear=heavy_armour", "6 3 6 1")
    assert (shot.result, shot["target.state"], shot["nearby.1.state"]) == (1, "standing", "out")


def test_d17_hits_reach_only_enemies_within_two_inches(battle):
    blue = "{name: Ann, gear: autocannon, at: '10,10'}, {name: Pal, at: '8,30'}"
    red = "{name: Bob, at: '10,30'}, {name: Near, at: '13,30'}, {name: Far, at: '10,33.1'}, {count: 3}"
    game = battle(blue, red, "ann")
    game.order("shoot bob", "6 6 far")
    assert [unit.name for unit in game.ref.units if unit.removed] == ["Bob", "Near"]


def test_d17_a_volley_of_twelve_at_twelve_is_binomial():
    kill = HIT * F(4, 6)
    expected = {n: comb(12, n) * kill**n * (1 - kill) ** (12 - n) for n in range(13)}
    assert odds(f"{SHOOT} firers=12 nearby=11 target.gear=heavy_armour") == expected


def test_d17_a_volley_of_twelve_smgs_is_exact():
    chances = odds(f"{SHOOT} firers=12 nearby=11 attacker.gear=smg")
    assert chances[0] == (1 - HIT) ** 12
    assert chances[1] == 12 * HIT / 3 * (1 - HIT) ** 11
    assert sum(chances.values()) == 1


def test_a_new_weapon_needs_only_yaml():
    layer = "gear: {flamer: {kind: firearm, range: 8, hits: 2D3, fire: yes, no_save: yes}}"
    assert resolve(f"{SHOOT} attacker.gear=flamer target=troll nearby=4", "6 2 1", layer=layer).result == 3


def test_a_shot_needs_a_gun():
    with pytest.raises(Forbidden, match="no gun"):
        resolve(f"{SHOOT} attacker=troll")
