from fractions import Fraction

import pytest

from skirmish import Forbidden, State
from skirmish.testing import odds, resolve
from skirmish_brewhouse.book import Brawler

UP, DOWN, OUT = State.STANDING, State.DOWN, State.OUT


def after(command, dice, **more):
    outcome = resolve(f"brewhouse.{command}", dice, **more)
    return [outcome[f"{role}.{field}"] for role in ("attacker", "target") for field in ("state", "wounds")]


@pytest.mark.parametrize(
    ("height", "die", "state"), [("higher", "2", DOWN), ("level", "2", UP), ("lower", "3", UP)]
)
def test_b13_height(height, die, state):
    assert after(f"bash height={height}", die)[2] is state


def test_b13_the_board_measures_height(brawl):
    game = brawl(Grog="at: c3", Snik="at: d3")
    game.order("bash snik", "1")
    assert "+1 (from higher up)" in game.text
    game.order("pass")
    game.order("bash grog", "3")
    assert "-1 (from lower down)" in game.text


def test_b13_nobody_bashes_between_levels(brawl):
    game = brawl(Grog="at: balcony:h5", Snik="at: g5")
    with pytest.raises(Forbidden, match="B13"):
        game.order("bash snik")


@pytest.mark.parametrize(
    ("die", "target"),
    [(1, [UP, 5]), (2, [UP, 5]), (3, [DOWN, 5]), (4, [DOWN, 5]), (5, [DOWN, 4]), (6, [DOWN, 4])],
)
def test_b14_the_bash_table(die, target):
    assert after("bash", str(die)) == [UP, 5, *target]


def test_b14_only_a_neighbour(brawl):
    with pytest.raises(Forbidden, match=r"2 squares away.*B14"):
        brawl(Grog="at: d3", Snik="at: f3").order("bash snik")


def test_b14_a_bash_explains_itself():
    assert resolve("brewhouse.bash item=yes target.wounds=4", "4").text.splitlines() == [
        "Bash table: 4 +1 (swinging an item) = 5: floored and kicked",
        "Target is knocked down.",
        "Target: wounds 4 -> 3.",
    ]


@pytest.mark.parametrize(("die", "own", "victim"), [(1, 4, 5), (2, 5, 4), (5, 5, 4), (6, 5, 3)])
def test_b15_pile_on(die, own, victim):
    assert after("pile_on", str(die)) == [DOWN, own, DOWN, victim]


def test_b15_only_on_someone_who_is_down():
    with pytest.raises(Forbidden, match="B15"):
        after("pile_on target.state=standing", "")


@pytest.mark.parametrize(("dice", "target"), [("2 1", UP), ("2 2", DOWN)])
def test_b15_a_leap_floors_its_victim_on_two_or_more(dice, target):
    assert after("leap distance=3", dice)[2] is target


def test_b16_the_roll_must_equal_the_distance():
    assert odds("brewhouse.leap distance=3", "result.hit")[True] == Fraction(1, 3)
    assert odds("brewhouse.leap distance=7 balcony=yes", "result.hit")[True] == Fraction(1, 6)
    assert after("leap distance=2", "3 2") == [DOWN, 4, UP, 5]
    assert after("leap distance=2", "3 2", layer="options: {exact_leap: no}") == [DOWN, 5, DOWN, 4]


def test_b16_only_from_a_height_and_within_reach(brawl):
    with pytest.raises(Forbidden, match=r"furniture.*B16"):
        brawl(Grog="at: d3", Snik="at: f3").order("leap snik")
    with pytest.raises(Forbidden, match=r"4 at most.*B16"):
        brawl(Grog="at: c3", Snik="at: h6").order("leap snik")


def test_b17_a_hit_ends_beside_the_victim(brawl):
    game = brawl(Grog="at: c3", Snik="at: f3")
    game.order("leap snik", "2 6")
    assert game.ref.board.in_contact(game["Grog"], game["Snik"])
    assert game.at("Grog") != game.at("Snik")
    assert (game["Grog"].state, game["Snik"][Brawler].wounds) == (DOWN, 3)


@pytest.mark.parametrize(("dice", "square", "wounds"), [("1 1", "e3", 4), ("3 6", "g3", 3)])
def test_b17_a_miss_lands_where_the_roll_reaches(brawl, dice, square, wounds):
    game = brawl(Grog="at: c3", Snik="at: f3")
    game.order("leap snik", dice)
    assert (game.at("Grog"), game["Grog"].state, game["Grog"][Brawler].wounds) == (square, DOWN, wounds)


@pytest.mark.parametrize(
    ("dice", "own", "victim"), [("3 1", 3, 5), ("3 6", 5, 1), ("1 5", 3, 5), ("1 6", 1, 5)]
)
def test_b17_the_balcony_doubles_every_wound(brawl, dice, own, victim):
    game = brawl(Grog="at: balcony:h5", Snik="at: d5")
    game.order("leap snik", dice)
    assert [game[name][Brawler].wounds for name in ("Grog", "Snik")] == [own, victim]
    assert "balcony" not in game.at("Grog")


def test_b18_wounds_stop_at_zero():
    assert after("pile_on target.wounds=1", "6")[2:] == [OUT, 0]


def test_b18_he_drops_what_he_holds(brawl):
    game = brawl(Grog="at: e3", Snik="at: f3, wounds: 1, gear: bottle", Urk="at: i2")
    game.order("bash snik", "5")
    assert game["Snik"].gear == ()
    game.order("pick up bottle", "5")
    assert game["Grog"].gear == ("brewhouse.bottle",)


@pytest.mark.parametrize(
    ("die", "options", "state", "turn"),
    [("5", "", OUT, "Urk"), ("6", "", UP, "Snik"), ("6", "act_on_waking: no", UP, "Urk")],
)
def test_b18_waking(brawl, die, options, state, turn):
    game = brawl(Grog="at: e3", Snik="at: f3, wounds: 0, state: out", Urk="at: i2", options=options)
    game.order("pass", die)
    assert (game["Snik"].state, game["Snik"][Brawler].wounds) == (state, int(state is UP))
    assert game.ref.actor.name == turn


def test_b18_he_wakes_beside_whoever_stands_on_him(brawl):
    game = brawl(Grog="at: e3", Snik="at: f3, wounds: 0, state: out", Urk="at: i2")
    game.order("move f3", "2")
    game.order("pass", "6")
    assert game.at("Snik") != game.at("Grog") == "f3"


def test_b21_the_game_ends_at_once_with_one_conscious(brawl):
    game = brawl(Grog="at: e3", Snik="at: f3, wounds: 1, state: down")
    game.order("pile on snik", "3")
    assert (game.game.over, game.ref.cursor.winner, game["Grog"].state) == (True, "Grog", DOWN)
