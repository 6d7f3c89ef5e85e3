"""Conformance: whole games."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from skirmish.analysis.bots import play_out, seat
from skirmish.core.game import Game
from skirmish.core.library import Library
from skirmish.core.rulebook import Rulebook
from skirmish.core.rules import Rules
from skirmish.testing.mixes import host_for, rules_of, scenario_of, small_game
from skirmish.testing.trials import Failed, Trial

_SEEDS = (1, 2, 3)
_RANDOM_ROUNDS = 8
_MOST_STATES = 60
_OUTSIDE = "Take every chance from the referee, and keep all that is remembered in a registered record."


def games_end(book: Rulebook, library: Library) -> Iterator[Trial]:
    """The plugin's own bots finish each scenario by its rules."""
    for seed in _SEEDS:
        yield from _trials(book, library, partial(require_ending, seed=seed), f", seed {seed}")


def random_play(book: Rulebook, library: Library) -> Iterator[Trial]:
    """Any legal order can be carried out."""

    def attempt(rules: Rules) -> None:
        rules.round_limit = min(rules.round_limit, _RANDOM_ROUNDS)
        for event in play_out(Game(rules, 1), "random").take_events():
            event.text()

    return _trials(book, library, attempt)


def seed_repeats(book: Rulebook, library: Library) -> Iterator[Trial]:
    """One seed gives one game."""

    def attempt(rules: Rules) -> None:
        first, second = (play_out(Game(rules, 1)) for _ in range(2))
        stories = [[event.text() for event in game.take_events()] for game in (first, second)]
        if stories[0] != stories[1] or first.dump() != second.dump():
            raise Failed(f"seed 1 gave two different games. {_OUTSIDE}")

    return _trials(book, library, attempt)


def saves_resume(book: Rulebook, library: Library) -> Iterator[Trial]:
    """From its stored state, in another game, each action goes as it did."""

    def attempt(rules: Rules) -> None:
        other = Game(rules, 1, narrate=False)
        act = _seat(other)
        # Backwards, so that state kept outside the game is out of step.
        for before, after in reversed(_steps(rules)):
            other.load(json.loads(json.dumps(before)))
            act()
            if difference := _difference(after, other.dump()):
                raise Failed(f"after resuming, {difference} came out differently. {_OUTSIDE}")

    return _trials(book, library, attempt)


def undo_restores(book: Rulebook, library: Library) -> Iterator[Trial]:
    """An action that is undone leaves no trace, and goes the same way when it is repeated."""

    def attempt(rules: Rules) -> None:
        game = Game(rules, 1, narrate=False)
        act = _seat(game)
        for _ in range(_MOST_STATES):
            before = game.dump()
            act()
            after = game.dump()
            game.load(before)
            difference = _difference(before, game.dump())
            act()
            if difference := difference or _difference(after, game.dump()):
                raise Failed(f"after an undo, {difference} came out differently. {_OUTSIDE}")
            if game.over:
                break

    return _trials(book, library, attempt)


def require_ending(rules: Rules, seed: int) -> None:
    """Fail unless a bot game ends by its victory rule."""
    cursor = play_out(Game(rules, seed, narrate=False)).ref.cursor
    if cursor.stalemate or not cursor.finished:
        raise Failed(f"it was stopped by {cursor.ending}")


def _trials(
    book: Rulebook, library: Library, attempt: Callable[[Rules], None], note: str = ""
) -> Iterator[Trial]:
    """A trial on each scenario or, if there is none, on a small game with all of the plugin's add-ons."""

    def run(name: str) -> None:
        if name:
            data = scenario_of(f"{book.name}.{name}", library)
        else:
            add = [f"{book.name}.{each}" for each in book.names("add_on")]
            data = small_game(host_for(book, library), add=add)
        attempt(rules_of(data, library))

    for name in list(book.names("scenario")) or [""]:
        yield Trial(f"{name or 'a small game'}{note}", partial(run, name))


def _seat(game: Game) -> Callable[[], None]:
    """A function that plays one order by the rule set's own bots, and runs on to the next."""
    players = seat(game, "own")

    def act() -> None:
        if actor := game.waiting and game.ref.actor:
            game.give(players[actor.side].order())
        game.advance()

    return act


def _steps(rules: Rules) -> list[tuple[dict[str, Any], dict[str, Any]]]:
    """The state before and after actions from all through one game."""
    game = Game(rules, 1, narrate=False)
    act = _seat(game)
    steps: list[tuple[dict[str, Any], dict[str, Any]]] = []
    count, stride = 0, 1
    while not game.over:
        before = None if count % stride else game.dump()
        act()
        count += 1
        if before:
            steps.append((before, game.dump()))
        if len(steps) > _MOST_STATES:
            steps, stride = steps[::2], stride * 2
    return steps


def _difference(first: Any, second: Any, path: str = "") -> str:
    if isinstance(first, dict) and isinstance(second, dict) and first.keys() == second.keys():
        return next(
            filter(None, (_difference(first[key], second[key], f"{path}/{key}") for key in first)), ""
        )
    return "" if first == second else path.lstrip("/")
