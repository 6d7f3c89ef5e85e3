"""The scenario's own rules: the room, the seated leaders and the rout."""

from fractions import Fraction as F

import pytest

from skirmish import Forbidden, State
from skirmish.testing import odds, resolve, stage
from skirmish_rust_cup.brawl.room import recommended_table
from skirmish_rust_cup.traits import SEATED

BOSS = "{name: Boss, type: captain, at: '10,10'}"
FOES = "{name: Chief, type: captain, at: '40,40'}, {name: Cy, at: '30,30'}"
LADS = "{name: Al, at: '5,5'}, {name: Bo, at: '5,7'}"
FALLEN = "{name: Ed, state: out, at: '2,2'}"


def room(dice, options="", warband="{count: 2}", **script):
    sides = f"[{{name: Red, units: [{warband}]}}, {{name: Blue, units: [{{count: 2}}]}}]"
    scenario = f"{{rules: rust_cup, without: [seated_leaders], {options} sides: {sides}}}"
    return stage(scenario, dice, **script)


def test_r1_the_table_grows_with_the_players():
    assert [recommended_table(players)[0] for players in (2, 4, 5, 6, 8)] == [4, 4, 6, 6, 8]
    small = "map: snug, maps: {snug: {kind: open, size: [24, 24]}},"
    assert "4 by 4 feet is best" in room("6 1", small).text
    assert "is best" not in room("6 1 6 1").text


def test_r2_the_same_number_gives_the_same_layout():
    options = "map: bare_4x4, options: {furnishing: automatic},"
    first, again, other = (room(f"{number} 6 1 6 1", options).ref.floor.pieces for number in (7, 7, 8))
    assert first == again != other
    assert len(first) >= 24


def test_r2_players_place_pieces_in_turn():
    choices = ["table across", "10,10", "doorway down", "30,18", "nothing more", "door", "snug"]
    game = room("6 1 6 1", "map: bare_4x4, options: {furnishing: players},", choices=choices)
    placed = [(piece.name, piece.at) for piece in game.ref.floor.pieces]
    assert placed == [("table", (10, 10)), ("doorway", (30, 18)), ("doorway", (30, 23))]


def test_r2_the_tap_room_has_a_bar_to_head_for():
    game = room("6 1 6 1")
    before = game.ref.board.distance_to(game.ref.units[0], (24, 3))
    game.order("move toward bar")
    assert game.ref.board.distance_to(game.ref.units[0], (24, 3)) < before - 2


def test_r3_the_higher_roll_chooses_first_and_a_crowd_spills_over():
    game = room("2 5 6 1", "map: bare_4x4,", "{count: 20}", choices=["door", "stairs"])
    assert [side.start for side in game.ref.sides.values()] == ["stairs", "door"]
    offsets = [max(abs(unit.place[0] - 24), abs(unit.place[1] - 11)) for unit in game.ref.force("Red")]
    assert sum(offset < 2 for offset in offsets) == 16
    assert max(offsets) < 3


def test_r4_the_highest_roll_goes_first_and_ties_roll_again():
    assert room("6 1  3 3 2 5").ref.actor.name == "Blue"


def test_r9_a_seated_leader_is_out_of_the_fight(brawl):
    blue = "{name: Chief, type: captain, at: '14,5'}, {name: Cy, at: '30,30'}"
    game = brawl(f"{BOSS}, {LADS}", blue, "1", seated=True)
    for order in ("boss: move 12,10", "al: charge chief"):
        with pytest.raises(Forbidden, match="R9"):
            game.order(order)
    with game.scripted("4 4"):
        assert game.ref.nerve(game["Al"], "fear")
    game.order("al: run 12,5")
    assert game.at("Al") == "12,5"


@pytest.mark.parametrize(
    ("total", "choices", "seated"), [(6, [], True), (7, ["yes"], False), (7, ["no"], True)]
)
def test_r10_he_may_join_once_his_total_is_above_12(total, choices, seated):
    sides = (
        f"[{{name: Red, leader_total: {total}, units: [{BOSS}, {LADS}]}}, {{name: Blue, units: [{FOES}]}}]"
    )
    game = stage(f"{{rules: rust_cup, map: bare_4x4, sides: {sides}}}", "6 1 6", choices=choices)
    assert game["Boss"].has(SEATED) is seated


def test_r10_the_turn_in_which_he_joins():
    assert resolve("rust_cup.leader_joins", "6 6 1").result == 3
    assert odds("rust_cup.leader_joins")[3] == F(56, 216)


@pytest.mark.parametrize(("dice", "charges"), [("4 1  1 1", True), ("4 4 1", False)])
def test_r11_a_stray_missile_brings_him_in(brawl, dice, charges):
    red = "{name: Al, gear: [sling], at: '34,40'}, " + BOSS
    blue = "{name: Chief, type: captain, at: '38,40'}, {name: Cy, at: '42,40'}"
    game = brawl(red, blue, "1", seated=True)
    game.order("pass")
    with game.scripted(dice):
        game.game.give(next(game.game.legal_orders()))
        while game.ref.actor:
            game.game.step()
    assert not game["Chief"].has(SEATED)
    assert ("Chief attacks Al" in game.text) is charges


def test_r12_the_first_rout_test_passes_and_brings_him_in(brawl):
    game = brawl(f"{BOSS}, {LADS}, {FALLEN}", FOES, seated=True)
    assert not game["Boss"].has(SEATED)
    game.order("pass", "1")
    game.order("pass", "4 4")
    assert "Leadership test (Boss)" in game.text


@pytest.mark.parametrize(("option", "dice"), [("always", ""), ("while_seated", "2 2")])
def test_r12_the_free_test_after_he_has_joined(brawl, option, dice):
    game = brawl(
        f"{BOSS}, {LADS}, {{name: Ed, at: '2,2'}}",
        FOES,
        "1",
        seated=True,
        extra=f"options: {{free_rout_test: {option}}}",
    )
    game["Boss"].lose(SEATED)
    game.ref.remove(game["Ed"])
    game.order("pass", "1")
    game.order("pass", dice)
    assert ("passes by itself" in game.text) is (option == "always")


def test_r13_a_routed_warband_leaves_and_the_rest_play_on(brawl):
    game = brawl(f"{BOSS}, {LADS}, {FALLEN}", FOES, "4 5", green="{name: Gus, at: '40,5'}")
    assert (game["Al"].removed, game["Al"].state) == (True, State.STANDING)
    assert (game.ref.actor.name, game.ref.cursor.finished) == ("Blue", False)


def test_r13_with_nobody_fit_to_test_it_routs_free_test_or_not(brawl):
    red = f"{{name: Boss, type: captain, state: stunned, at: '10,10'}}, {FALLEN}"
    assert brawl(red, FOES, "1", green="{name: Gus, at: '40,5'}", seated=True)["Boss"].removed


def test_r13_with_no_named_leader_the_highest_leadership_leads(brawl):
    game = brawl(f"{LADS}, {{name: Old, Ld: 9, at: '9,9'}}", FOES, "1", seated=True)
    assert [unit.name for unit in game.ref.force("Red") if unit.has(SEATED)] == ["Old"]


@pytest.mark.parametrize(("fallen", "dice"), [("goblin", ""), ("warrior", "2 2")])
def test_r26_a_goblin_is_half_a_casualty(brawl, fallen, dice):
    game = brawl(f"{BOSS}, {LADS}, {{type: {fallen}, state: out, at: '2,2'}}", FOES, dice)
    assert ("Rout test" in game.text) is bool(dice)
