"""Close combat and damage, ruling by ruling."""

from fractions import Fraction as F

import pytest

from skirmish import Endless, Forbidden, State
from skirmish.testing import odds, resolve

UP, DOWN, STUNNED, OUT = State


def fight(words, dice, **more):
    return resolve(f"rust_cup.fight {words}", dice, **more)


@pytest.mark.parametrize(("own", "theirs", "need"), [(4, 3, 3), (3, 3, 4), (2, 4, 4), (2, 5, 5)])
def test_r19_the_to_hit_chart(own, theirs, need):
    assert f"needs {need}+: missed" in fight(f"attacker.WS={own} target.WS={theirs}", "1").text


def test_r19_no_weapon_skill_is_hit_without_a_roll():
    assert fight("attacker.gear=sword target.WS=0", "4 5").result is OUT


@pytest.mark.parametrize(
    ("words", "attacks"),
    [
        ("attacker.gear=club,dagger", 2),
        ("attacker.gear=club,shield,dagger", 1),
        ("attacker.gear=dagger,halberd", 1),
        ("attacker.gear=spear,club", 1),
        ("attacker.gear=none attacker.A=3", 1),
        ("attacker=ghoul", 2),
        ("attacker.gear=fighting_claws", 2),
        ("attacker.gear=club,club attacker.traits=one_hand_only", 1),
        ("attacker.gear=club,club attacker.A=2 attacker.traits=frenzy", 5),
        ("attacker.gear=club attacker.traits=frenzy attacker.conditions=calmed", 1),
        ("attacker.gear=club,dagger,pistol", 2),
        ("attacker.gear=club,pistol first_round=no", 1),
        ("attacker.gear=club,brace_of_pistols", 2),
        ("attacker.traits=pit_fighter", 2),
        ("attacker=dire_wolf charging=yes", 2),
    ],
)
def test_r19_the_number_of_attacks(words, attacks):
    assert fight(words, "1 " * attacks).text.count("missed") == attacks


@pytest.mark.parametrize(
    ("words", "dice", "state"),
    [
        ("target.gear=sword", "4 5", UP),
        ("target.gear=sword", "4 4 4 5", OUT),
        ("target.gear=sword", "6 4 5", OUT),
        ("target.gear=dagger,buckler", "4 5", UP),
        ("target.gear=sword,buckler", "4 1 5", UP),
        ("target.gear=sword,sword", "4 1 4 5", OUT),
        ("target.gear=sword attacker.S=6", "4 4 5", OUT),
        ("target.gear=sword attacker.A=2", "4 5 6 4 5", OUT),
    ],
)
def test_r19_the_parry(words, dice, state):
    assert fight(f"attacker.gear=sword {words}", dice).result is state


def test_r19_the_fallen_are_finished_off():
    assert odds("rust_cup.fight attacker.gear=sword target.state=down target.gear=sword") == {
        DOWN: F(1, 2),
        OUT: F(1, 2),
    }
    assert fight("target.state=stunned", "").result is OUT


def test_r19_one_model_does_not_floor_and_finish():
    assert fight("attacker.gear=sword attacker.A=2", "4 4 4 4 1 2").result is DOWN


def test_r19_the_fallen_do_not_attack():
    with pytest.raises(Forbidden, match="R19"):
        fight("attacker.state=down", "")


@pytest.mark.parametrize(
    ("words", "roll_off", "winner"),
    [
        ("attacker.gear=axe target.gear=axe target.I=9 charging=yes", "", "attacker"),
        ("attacker.gear=axe target.gear=axe target.I=4", "", "target"),
        ("attacker.gear=axe target.gear=ithilmar_axe", "", "target"),
        ("attacker.gear=axe target.gear=spear target.I=4 charging=yes", "", "target"),
        ("attacker.gear=double_handed target.gear=axe charging=yes", "", "target"),
        (
            "attacker.gear=double_handed attacker.traits=strongman target.gear=axe charging=yes",
            "",
            "attacker",
        ),
        (
            "attacker.gear=axe target.gear=axe target.I=4 target.traits=lightning_reflexes charging=yes",
            "",
            "target",
        ),
        ("attacker.gear=axe attacker.state=down target.gear=double_handed", "", "target"),
        ("attacker.gear=axe target.gear=axe", "3 3 2 5", "target"),
    ],
)
def test_r19_who_strikes_first(words, roll_off, winner):
    assert resolve(f"rust_cup.duel {words}", f"{roll_off} 4 4 5").result == winner


def test_r19_a_duel_goes_on_through_recovery_with_no_wounds_left():
    stunned_then_spared = "4 4 3   1"
    out_in_the_third_turn = "4"
    words = "attacker.gear=axe target.gear=axe charging=yes"
    outcome = resolve(f"rust_cup.duel {words}", f"{stunned_then_spared} {out_in_the_third_turn}")
    assert (outcome.result, outcome["target.W"]) == ("attacker", 0)


@pytest.mark.parametrize(
    ("words", "clubs", "chance"),
    [
        ("attacker.gear=club,club target.gear=double_handed", "attacker", 0.647),
        ("attacker.gear=double_handed target.gear=club,club", "target", 0.679),
    ],
)
def test_r19_duels_agree_with_a_public_simulator(words, clubs, chance):
    assert float(odds(f"rust_cup.duel {words} charging=yes")[clubs]) == pytest.approx(chance, abs=0.002)


def test_r19_a_duel_that_nobody_can_win_is_reported():
    words = "rust_cup.duel attacker.A=0 target.A=0 target.I=1"
    with pytest.raises(Endless):
        resolve(words)
    assert not {"attacker", "target"} & set(odds("rust_cup.duel attacker.T=8 target.T=8"))


@pytest.mark.parametrize(
    ("strength", "toughness", "sixths"),
    [(5, 3, 5), (4, 3, 4), (3, 3, 3), (3, 4, 2), (3, 6, 1), (3, 7, 0), (0, 1, 0)],
)
def test_r20_the_wound_chart(strength, toughness, sixths):
    assert odds(f"rust_cup.wound strength={strength} target.T={toughness}")[UP] == 1 - F(sixths, 6)


@pytest.mark.parametrize(
    ("words", "dice", "wounds", "state"),
    [
        ("target.W=3 target.gear=light_armour", "6 1 6", 3, UP),
        ("target.W=3 target.gear=light_armour", "6 1 5", 1, UP),
        ("target.W=3 target.gear=light_armour", "6 3", 1, UP),
        ("target.W=2", "6 5 3", 0, OUT),
        ("target.W=3 target.T=5", "6", 2, UP),
        ("target.W=4 hits=2", "6 6 3", 1, UP),
        ("target.W=3 hits=2", "6 4 5 3", 0, STUNNED),
        ("target.W=3 hits=2", "4 6 5 3", 0, OUT),
    ],
)
def test_r20_critical_hits(words, dice, wounds, state):
    outcome = resolve(f"rust_cup.wound {words}", dice)
    assert (outcome["target.W"], outcome.result) == (wounds, state)


@pytest.mark.parametrize(
    ("words", "saves_on"),
    [
        ("", 6),
        ("target.gear=light_armour", 5),
        ("attacker.gear=club target.gear=heavy_armour,shield", 4),
        ("attacker.gear=club target.gear=heavy_armour,halberd,shield", 5),
        ("attacker.gear=axe target.gear=gromril_armour", 5),
        ("attacker.gear=double_handed target.gear=gromril_armour", 6),
        ("attacker.gear=club attacker.traits=perfect_killer target.gear=heavy_armour", 6),
    ],
)
def test_r20_armour_saves(words, saves_on):
    assert fight(words, f"4 4 {saves_on}").result is UP
    assert fight(words, f"4 4 {saves_on - 1} 5").result is OUT


def test_r20_one_helmet_roll_on_the_worst_injury():
    assert resolve("rust_cup.wound hits=2 target.gear=helmet", "4 4 3 3 4").result is DOWN
    assert resolve("rust_cup.wound hits=2 target.gear=helmet", "4 4 3 5").result is OUT


def test_r20_a_sword_blow_by_hand():
    assert odds("rust_cup.fight attacker.gear=sword") == {
        UP: F(3, 4),
        DOWN: F(5, 81),
        STUNNED: F(25, 324),
        OUT: F(1, 9),
    }


@pytest.mark.parametrize(
    ("words", "dice", "state"),
    [
        ("attacker.gear=club", "4 4 2", STUNNED),
        ("attacker.gear=flail", "4 2 2", DOWN),
        ("attacker.gear=flail first_round=no", "4 3", UP),
        ("attacker.gear=none", "4 4", UP),
        ("attacker.gear=weeping_blades", "6 1 5", OUT),
        ("attacker.gear=weeping_blades target.traits=immune_to_poison", "6 1 1", UP),
        ("attacker.gear=duelling_pistol target.gear=heavy_armour", "3 3 5", OUT),
        ("attacker.gear=axe,crossbow_pistol", "6 3 3", STUNNED),
        ("attacker.gear=axe,crossbow_pistol", "5 4 4 5", OUT),
    ],
)
def test_r21_close_combat_weapons(words, dice, state):
    assert fight(words, dice).result is state


@pytest.mark.parametrize(
    ("words", "dice", "state"),
    [
        ("attacker.traits=strike_to_injure", "4 4 4", OUT),
        ("attacker.traits=web_of_steel", "4 6 4 3 1", OUT),
        ("attacker.traits=expert_swordsman charging=yes", "1 4 4 5", OUT),
        ("attacker.traits=expert_swordsman", "1", UP),
        ("attacker.traits=mighty_blow", "4 3 5", OUT),
        ("attacker.traits=unstoppable_charge charging=yes", "3 4 5", OUT),
        ("target.traits=step_aside", "4 4 5", UP),
        ("target.traits=resilient", "4 4", UP),
        ("target.traits=jump_up", "4 4 1", UP),
        ("target.traits=jump_up target.gear=helmet", "4 4 3 4", DOWN),
    ],
)
def test_r23_close_combat_skills(words, dice, state):
    assert fight(f"attacker.gear=sword {words}", dice).result is state


@pytest.mark.parametrize(
    ("words", "dice"),
    [
        ("attacker.traits=hatred", "1 1"),
        ("attacker.traits=hatred first_round=no", "1"),
        ("attacker=witch_hunter target=necromancer", "1 1"),
        ("attacker=witch_hunter", "1"),
        ("attacker.grudges=Target", "1 1"),
        ("attacker.conditions=afraid", "5"),
    ],
)
def test_r22_hatred_and_fear_in_the_roll_to_hit(words, dice):
    assert fight(words, dice).text.count("missed") == len(dice.split())


@pytest.mark.parametrize(
    "words", ["attacker.traits=immune_to_psychology,frenzy", "attacker=zombie attacker.grudges=Target"]
)
def test_r26_the_undead_know_neither_frenzy_nor_hatred(words):
    assert fight(words, "1").text.count("missed") == 1


def test_r22_frenzy_ends_on_the_floor():
    assert fight("attacker.gear=axe target.traits=frenzy", "4 4 1")["target.conditions"] == (
        "rust_cup.calmed",
    )


def test_r26_the_undead_feel_no_pain():
    assert fight("attacker.gear=axe target=zombie", "4 4 3").result is DOWN


def test_r26_a_troll_regenerates_and_vomits():
    assert fight("attacker.gear=axe target=troll", "4 5 4")["target.W"] == 3
    assert fight("attacker.gear=axe target=troll", "4 5 3")["target.W"] == 2
    assert fight("attacker=troll target.gear=gromril_armour", "2 5", choices=["vomit"]).result is OUT
