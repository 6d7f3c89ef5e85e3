"""The whole post-game, and the rosters that it leaves for the next game."""

import json

import pytest

from skirmish import State
from skirmish.testing import bot_game, stage
from skirmish_rust_cup.aftermath import after_the_brawl, next_rosters
from skirmish_rust_cup.careers import bears_grudge

# Nobody here is within 4 experience of an advance.
RED = """
  - name: Red
    gold: 15
    stash: [Rope]
    units:
      - {type: captain, name: Rolf, xp: 57, W: 2, notes: [Lucky charm]}
      - {type: champion, name: Rudi, xp: 57}
      - {type: warrior, name: Lads, count: 2, xp: 14}
"""
BLUE = """
  - name: Blue
    warband: Undead
    units:
      - {type: captain, name: Bert, xp: 57}
      - {type: champion, name: Bodo, xp: 57}
      - {type: warhound, name: Dog}
"""
RED_EXPLORES = "1 2 3  1 1 1 1"
"""Two heroes and the win, then four members."""


def brawl(sides=RED + BLUE, first=""):
    return stage(f"rules: rust_cup\nsides:{sides}", f"{first} 6 1 1", table=True)


def finish(staged, dice, *, fallen=(), choices=None):
    """Red wins, after each (victim, culprit) has fallen. Gives the new rosters' entries by name."""
    with staged.scripted(dice, choices=choices):
        for victim, culprit in fallen:
            staged.ref.set_state(staged[victim], State.OUT, by=staged[culprit])
        staged.ref.cursor.winner = "Red"
        after_the_brawl(staged.ref)
    sides = next_rosters(staged.ref)
    return {entry["name"]: entry for side in sides for entry in (side, *side["units"])}


def test_r15_experience_for_surviving_felling_and_leading():
    after = finish(brawl(), f"44 3 {RED_EXPLORES} 1 1", fallen=[("Bodo", "Rudi"), ("Dog", "Rudi")])
    earned = {name: after[name]["xp"] for name in ("Rolf", "Rudi", "Lads", "Bert", "Bodo", "Dog")}
    assert earned == {"Rolf": 60, "Rudi": 60, "Lads": 15, "Bert": 58, "Bodo": 58, "Dog": 0}


def test_r15_a_leader_who_joined_gains_one_less_and_henchmen_nothing_for_felling():
    staged = brawl()
    staged["Rolf"].lose("rust_cup.seated")
    after = finish(staged, f"3 {RED_EXPLORES} 1 1 1 1", fallen=[("Dog", "Lads 1")])
    assert (after["Rolf"]["xp"], after["Lads"]["xp"]) == (59, 15)


def test_r15_a_leader_who_was_not_named_earns_as_one():
    after = finish(brawl(RED.replace("W: 2", "traits: [hero]") + BLUE), f"{RED_EXPLORES} 1 1 1 1 1")
    assert (after["Rolf"]["xp"], after["Rolf"]["traits"]) == (60, ["hero", "leader"])


def test_r25_the_underdog_gains_more():
    staged = brawl(RED.replace("xp: 14", "xp: 32") + BLUE)
    # 198 against 129.
    assert finish(staged, f"{RED_EXPLORES} 1 1 1 1 1")["Bert"]["xp"] == 59


def test_r25_the_sheet_gives_the_find_and_the_new_rating():
    staged = brawl()
    after = finish(staged, f"{RED_EXPLORES} 1 1 1 1 1")
    assert "Lads (2): experience 14 -> 15." in staged.text
    assert "Found: 2 shards. Treasury: 15 gc, wyrdstone 2.\nRating 162 -> 168." in staged.text
    assert (after["Red"]["shards"], after["Red"]["stash"]) == (2, ["Rope"])


def test_r25_wounds_heal_and_notes_are_kept():
    staged = brawl()
    rolf = staged["Rolf"]
    next(record for record in rolf.records.values() if hasattr(record, "W")).W = 0
    rolf.gear = ()
    after = finish(staged, f"{RED_EXPLORES} 1 1 1 1 1")["Rolf"]
    assert (after["W"], after["gear"], after["notes"]) == (2, ["dagger"], ["Lucky charm"])


def test_r25_a_dead_leader_is_succeeded():
    after = finish(brawl(), f"11 12 {RED_EXPLORES} 1 1 1", fallen=[("Bert", "Lads 1")])
    assert "Bert" not in after
    assert after["Bodo"]["traits"] == ["hero", "leader"]


def test_r25_a_promoted_henchman_leaves_his_group_which_rolls_again():
    staged = brawl(RED.replace("count: 2, xp: 14", "count: 3, xp: 1") + BLUE)
    after = finish(staged, f"6 6  3 3 1  5 5  1 1 {RED_EXPLORES} 1  1 1 1 1 1")
    hero, rest = after["Lads 1"], after["Lads"]
    assert (hero["traits"], hero["S"], hero["I"], hero["xp"]) == (["hero"], 4, 3, 2)
    assert (rest["count"], rest["S"], rest["I"], rest["advances"]) == (2, 3, 4, ["I"])


@pytest.mark.parametrize(("die", "hated"), [(1, "Bodo"), (4, "Bert"), (5, "Blue"), (6, "Undead")])
def test_r25_bitter_enmity(die, hated):
    staged = brawl()
    after = finish(staged, f"56 {die}  1 1 1 1 1  1 1 1 1 1", fallen=[("Rudi", "Bodo")])
    assert after["Rudi"]["grudges"] == [hated]
    assert bears_grudge(staged.ref, staged["Rudi"], staged["Dog"]) is (die >= 5)


def test_r25_a_ransom_moves_what_gold_there_is():
    after = finish(brawl(), "61  1 1 1 1 1  1 1 1 1 1", fallen=[("Rudi", "Dog")])
    assert ("gold" in after["Red"], after["Blue"]["gold"], after["Rudi"]["gear"]) == (False, 15, ["dagger"])


def test_r25_the_undead_raise_a_captive_and_keep_his_gear():
    staged = brawl()
    with staged.scripted("61  1 1 1 1  1 1 1 1 1", choices=["make a zombie"]):
        staged.ref.set_state(staged["Rudi"], State.OUT, by=staged["Dog"])
        after_the_brawl(staged.ref)
    red, blue = next_rosters(staged.ref)
    assert [each["name"] for each in red["units"]] == ["Rolf", "Lads"]
    assert (blue["units"][-1]["type"], blue["stash"]) == ("zombie", ["dagger"])


def test_r25_an_absent_leader_has_a_stand_in_and_earns_nothing():
    staged = brawl(RED.replace("W: 2", "misses: 2") + BLUE)
    assert staged["Rudi"].has("rust_cup.seated")
    assert not staged["Rolf"].conscious
    after = finish(staged, "1 1  1 1 1  1 1 1 1 1")
    assert (after["Rolf"]["xp"], after["Rolf"]["misses"]) == (57, 1)
    assert ["leader" in after[name]["traits"] for name in ("Rolf", "Rudi")] == [True, False]


@pytest.mark.parametrize(("die", "plays"), [("1", False), ("2", True)])
def test_r25_an_old_wound_is_rolled_before_the_game(die, plays):
    staged = brawl(RED.replace("name: Rudi", "name: Rudi, traits: [hero, old_battle_wound]") + BLUE, die)
    assert staged["Rudi"].conscious is plays


@pytest.mark.parametrize(
    "mix",
    [
        {"sides": [{"roster": "witch_hunters"}, {"roster": "orcs"}]},
        {
            "use": {"harm": "brewhouse", "victory": "brewhouse"},
            "types": {"bouncer": {"like": "warrior", "S": 4}},
            "sides": [
                {"name": "Guests", "units": ["brewhouse.orc"] * 3},
                {"name": "Staff", "units": ["bouncer"] * 3},
            ],
        },
    ],
)
def test_r25_the_rosters_of_one_game_fight_the_next(mix):
    sides = mix["sides"]
    for seed in range(3):
        game = bot_game(json.dumps({"rules": "rust_cup", "use": mix.get("use", {})} | mix), seed)
        assert game.ref.cursor.finished
        sides = next_rosters(game.ref)
        mix = {"use": mix.get("use", {}), "sides": sides}
    assert len(sides) == 2
    for side in sides:
        assert sum("leader" in entry["traits"] for entry in side["units"] if "traits" in entry) == 1
        assert max(entry.get("xp", 0) for entry in side["units"]) >= 3
