"""Whole games between bots."""

from collections import Counter

import pytest

from skirmish.testing import bot_game
from skirmish_gladiator_zones.book import book

GAMES = 200
SCENARIOS = ("net_and_sword", "four_way", "beast_hunt")


@pytest.fixture(scope="module")
def played():
    """Each scenario's final cursors, and the table rows that came up."""
    endings, rows = {}, set()
    for scenario in SCENARIOS:
        games = [bot_game(f"gladiator_zones.{scenario}", seed) for seed in range(GAMES)]
        endings[scenario] = [game.ref.cursor for game in games]
        facts = (event.facts() for game in games for event in game.take_events() if _reads_a_table(event))
        rows |= {(each["roll"], each["row"]) for each in facts}
    return endings, rows, games[0].rules


def _reads_a_table(event):
    return getattr(event, "table", None) is not None


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_game_ends_with_a_winner_and_no_side_is_a_sure_thing(played, scenario):
    endings = played[0][scenario]
    assert all(cursor.finished and cursor.winner for cursor in endings)
    assert max(Counter(cursor.winner for cursor in endings).values()) < 0.65 * GAMES


def test_every_row_of_every_table_comes_up(played):
    _, rows, rules = played
    tables = [rules.table_named(f"gladiator_zones.{name}") for name in book.names("table")]
    assert rows == {(table.name, row) for table in tables for row in range(len(table.rows))}


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_random_bots_finish(scenario):
    games = (bot_game(f"gladiator_zones.{scenario}", seed, bots="random") for seed in range(10))
    assert all(game.ref.cursor.finished for game in games)


def test_the_own_bot_beats_the_random_one():
    mirror = "rules: gladiator_zones\nsides: [{name: A, units: [retiarius]}, {name: B, units: [retiarius]}]"
    games = (bot_game(mirror, seed, bots={"A": "own", "B": "random"}) for seed in range(100))
    assert sum(game.ref.cursor.winner == "A" for game in games) > 60
