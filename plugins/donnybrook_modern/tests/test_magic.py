from fractions import Fraction as F

import pytest

from skirmish import Forbidden, InputError
from skirmish.testing import odds, resolve

CAST = "donnybrook_modern.cast"
SPELLS = ["curse", "fireball", "sleep", "summon_swarm"]
MAGE = "{type: magician, name: Mage, die: 12, at: '10,10'}"
PAIR = "{group: Pair, count: 2, at: ['10,20', '12,20']}"


@pytest.mark.parametrize(
    ("kind", "die", "limit"),
    [("cleric", 6, 0), ("cleric", 8, 1), ("cleric", 12, 3), ("magician", 6, 1), ("magician", 10, 3)],
)
def test_d29_spells_by_die(kind, die, limit):
    caster = f"donnybrook_modern.task unit={kind} unit.die={die} unit.spells="
    assert len(resolve(caster + (",".join(SPELLS[:limit]) or "none"), "1")["unit.spells"]) == limit
    with pytest.raises(Forbidden, match=r"too many spells.*D29"):
        resolve(caster + ",".join(SPELLS[: limit + 1]))


def test_d29_a_magician_wears_no_armour_and_fights_on_a_d6():
    with pytest.raises(Forbidden, match=r"no armour.*D29"):
        resolve(f"{CAST} caster.gear=light_armour")
    assert odds("donnybrook_modern.fight attacker=magician attacker.die=12")["target"] == F(1, 6)


@pytest.mark.parametrize("facts", ["caster.spells=curse", "caster=drilled", "caster=cleric caster.die=6"])
def test_d29_a_spell_must_be_known(facts):
    with pytest.raises(Forbidden, match="does not know sleep"):
        resolve(f"{CAST} spell=sleep {facts}")


def test_a_misspelt_spell_gets_the_nearest():
    with pytest.raises(InputError, match="fireball"):
        resolve(f"{CAST} spell=firebal")


@pytest.mark.parametrize(("die", "inches"), [(6, 6), (8, 12), (10, 18), (12, 24)])
def test_d30_casting_and_range_by_die(die, inches):
    spell = f"{CAST} spell=curse caster.die={die}"
    assert odds(f"{spell} distance={inches}") == {
        "cast": F(die - 5, die),
        "failed": F(4, die),
        "forgotten": F(1, die),
    }
    with pytest.raises(Forbidden, match="out of range"):
        resolve(f"{spell} distance={inches + 1}")


def test_d30_a_forgotten_spell_is_refused(battle):
    game = battle(MAGE, PAIR, "mage")
    game.order("cast sleep on pair", "1 end_of_turn mage")
    with pytest.raises(Forbidden, match=r"forgotten.*D30"):
        game.order("cast sleep pair")


def test_d31_a_curse_costs_the_unit_a_die_type_until_end_of_turn(battle):
    game = battle(MAGE, PAIR, "mage")
    game.order("cast curse pair", "6 pair")
    game.order("shoot mage", "5 5 end_of_turn mage")
    assert game.text.count("d6, cursed): 5, needs 6+") == 2
    assert game["Pair 1"].conditions == game["Pair 2"].conditions == ()


def test_d32_fireball():
    assert resolve(f"{CAST} spell=fireball nearby=3", "6 3")["nearby.state"] == ("out", "out", "standing")
    pinned = resolve(f"{CAST} spell=fireball target=tank", "6 4 5")
    assert pinned["target.conditions"] == ("donnybrook_modern.pinned",)


def test_d33_sleepers_get_no_save_and_wake_on_a_morale_test(battle):
    game = battle(MAGE, PAIR.replace("count", "gear: heavy_armour, count"), "mage")
    game.order("cast sleep pair", "6 2  pair 3 4")
    assert [unit.state for unit in game.ref.force("Red")] == ["stunned", "standing"]


def test_d33_a_sleeper_wakes_when_attacked():
    shot = resolve("donnybrook_modern.shoot target.state=stunned target.conditions=asleep", "1")
    assert (shot["target.state"], shot["target.conditions"]) == ("standing", ())


def test_d34_the_swarm():
    assert odds("donnybrook_modern.swarm") == {"ends": F(5, 8), "stays": F(3, 16), "runs": F(3, 16)}


def test_d34_a_swarmed_unit_tests_once_and_runs(battle):
    game = battle(MAGE, PAIR, "mage")
    game.order("cast summon swarm at pair", "6  pair 2 4 6  end_of_turn pair 4")
    assert game.at("Pair 1") == "10,26"
    assert game["Pair 2"].conditions == ()


def test_d35_a_cleric_turns_only_the_undead(battle):
    red = "{type: mummy, name: Mummy, at: '10,15'}, {name: Bob, at: '15,10'}"
    game = battle("{type: cleric, name: Padre, die: 6, at: '10,10'}", red, "padre")
    with pytest.raises(Forbidden, match="D35"):
        game.order("cast turn undead bob")
    game.order("cast turn undead mummy", "6 bob")
    assert game.at("Mummy") == "10,19"
