"""Whole games between bots."""

from collections import Counter

import pytest

from skirmish.testing import bot_game
from skirmish_strike_and_move.book import book

GAMES = 200
SCENARIOS = ("strike_and_move.two_guards", "strike_and_move.three_against_two")
MIRROR = """
    rules: strike_and_move
    sides: [{name: A, units: [{type: guard, count: 3}]}, {name: B, units: [{type: guard, count: 3}]}]
"""


@pytest.fixture(scope="module")
def played():
    """Each scenario's endings, and the rules and table rows that came up in any."""
    endings, rules, rows = {name: [] for name in SCENARIOS}, set(), set()
    for name in SCENARIOS:
        for seed in range(GAMES):
            game = bot_game(name, seed)
            endings[name].append(game.ref.cursor)
            for event in game.take_events():
                rules.add(event.rule)
                if table := getattr(event, "table", None):
                    rows.add((table.name, event.facts()["row"]))
    return endings, rules, rows, game.rules


@pytest.mark.parametrize("name", SCENARIOS)
def test_s20_every_game_has_a_winner_and_neither_side_wins_most(played, name):
    wins = Counter(cursor.winner for cursor in played[0][name])
    assert None not in wins
    assert max(wins.values()) <= 0.6 * GAMES


def test_every_row_of_every_table_comes_up(played):
    *_, rows, rules = played
    tables = [rules.table(handle) for handle in book.declared["table"].values()]
    assert rows == {(table.name, index) for table in tables for index in range(len(table.rows))}


def test_every_way_that_a_contest_can_go_comes_up(played):
    assert {"S4", "S5", "S6", "S7", "S8", "S10", "S12", "S16"} <= played[1]


def test_the_own_bot_beats_the_random_one():
    winners = [
        bot_game(MIRROR, seed, bots={"A": "own", "B": "random"}).ref.cursor.winner for seed in range(20)
    ]
    assert winners.count("A") >= 15


@pytest.mark.parametrize("name", SCENARIOS)
def test_random_bots_finish(name):
    assert all(bot_game(name, seed, bots="random").ref.cursor.finished for seed in range(5))
