import pytest

from skirmish import Forbidden, State


def test_b5_two_actions_which_may_repeat(brawl):
    game = brawl(Grog="at: e3", Snik="at: f3")
    game.order("bash snik", "1")
    assert game.ref.actor.name == "Grog"
    game.order("bash snik", "2")
    assert game.ref.actor.name == "Snik"


def test_b5_one_skill_a_turn(brawl):
    game = brawl(Grog="at: e3, traits: [poke, weep]", Snik="at: f3")
    game.order("poke snik")
    with pytest.raises(Forbidden, match="B5"):
        game.order("weep")
    game.order("bash snik", "1")
    assert game.ref.actor.name == "Snik"


def test_b5_a_brawler_may_pass(brawl):
    game = brawl(Grog="at: e3", Snik="at: f3")
    game.order("pass")
    assert game.ref.actor.name == "Snik"


def test_b6_three_squares_diagonals_too(brawl):
    game = brawl(Grog="at: d2", Snik="at: b6")
    game.order("move g5")
    assert game.at("Grog") == "g5"


@pytest.mark.parametrize("square", ["b6", "i4", "f3"], ids=["too far", "round a wall", "taken"])
def test_b6_an_illegal_move_costs_nothing(brawl, square):
    game = brawl(Grog="at: f2" if square == "b6" else "at: e3", Snik="at: f3")
    before = game.game.dump()
    with pytest.raises(Forbidden, match="B6"):
        game.order(f"move {square}")
    assert game.game.dump() == before


@pytest.mark.parametrize(("die", "state"), [("2", State.STANDING), ("1", State.DOWN)])
def test_b6_stepping_up_needs_two(brawl, die, state):
    game = brawl(Grog="at: e3, traits: dead_ard", Snik="at: i2")
    game.order("move c3", die)
    assert (game.at("Grog"), game["Grog"].state) == ("c3", state)


def test_b6_stepping_down_is_free(brawl):
    game = brawl(Grog="at: c3", Snik="at: i2")
    game.order("move e3")
    assert game.at("Grog") == "e3"


def test_b7_climb(brawl):
    game = brawl(Grog="at: h6", Snik="at: b2")
    game.order("climb")
    assert game.at("Grog") == "balcony:i6"
    game.order("climb")
    assert game.at("Grog") == "i6"
    with pytest.raises(Forbidden, match="B7"):
        game.order("climb")


@pytest.mark.parametrize("order", ["move e5", "bash snik", "pick up stool", "poke snik", "crawl f5"])
def test_b8_on_the_floor_he_can_do_little(brawl, order):
    game = brawl(Grog="at: d4, state: down, traits: poke", Snik="at: e4")
    with pytest.raises(Forbidden, match="B8"):
        game.order(order)


def test_b8_crawl_and_stand(brawl):
    game = brawl(Grog="at: d4, state: down", Snik="at: e4")
    game.order("crawl d5")
    assert (game.at("Grog"), game["Grog"].state) == ("d5", State.DOWN)
    game.order("stand up")
    assert game["Grog"].state is State.STANDING
