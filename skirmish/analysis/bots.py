"""Bots that play any rule set: at random, or by its actions' own suggestions."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, TypeVar

import attrs

from skirmish.analysis.odds import odds_of
from skirmish.core.actions import Action
from skirmish.core.answers import Answers, Seeded
from skirmish.core.errors import Forbidden
from skirmish.core.game import Game
from skirmish.core.questions import Choice
from skirmish.core.referee import Referee
from skirmish.core.units import Side, Unit
from skirmish.core.world import World

T = TypeVar("T")


class Player:
    """Gives one side's orders and makes its choices. It keeps no state that a game depends on."""

    non_player = False
    """Whether the rules for non-player units apply to it."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.stream = game.streams["bots"]

    def order(self) -> Action | None:
        """A legal order for the actor, or None to end the phase."""
        raise NotImplementedError

    def choose(self, choice: Choice) -> int:
        """The index of an option."""
        return choice.default

    def _units(self) -> Sequence[Unit]:
        """The actor's units, starting from the last one ordered, so that a big force is not rescanned."""
        ref = self.game.ref
        units = ref.actor.units if ref.actor else ()
        last = next((index for index, unit in enumerate(units) if unit.id == ref.cursor.last_ordered), 0)
        return [unit for unit in (*units[last:], *units[:last]) if unit.conscious and not unit.finished]


class RandomBot(Player):
    """Takes any action that is open, then any legal order of it."""

    def order(self) -> Action | None:
        ref, stream = self.game.ref, self.stream
        for unit in self._units():
            actions = list(ref.phase.actions)
            while actions:
                action = actions.pop(stream.below(len(actions)))
                orders = list(action.candidates(ref, unit)) if ref.permits(unit, action) else []
                while orders:
                    if (order := orders.pop(stream.below(len(orders)))).allowed(ref):
                        return order
        return None

    def choose(self, choice: Choice) -> int:
        return self.stream.below(len(choice.options))


class OwnBot(Player):
    """The rule set's own: the first legal suggestion, by the actions' priority."""

    non_player = True

    def order(self) -> Action | None:
        ref = self.game.ref
        actions = sorted(ref.phase.actions, key=lambda action: -action.spec.priority)
        asked = set()
        for unit in self._units():
            for action in actions:
                group = (action, unit.group if action.spec.whole_group and unit.group else unit.id)
                if group not in asked and ref.permits(unit, action):
                    asked.add(group)
                    order = action.suggest(ref, unit, self)
                    if order and order.allowed(ref):
                        return order
        return None

    def choice(self, options: Sequence[T]) -> T:
        """One option at random."""
        return options[0] if len(options) == 1 else self.stream.choice(options)

    def chance_to_harm(self, rule: Callable[..., Hashable], unit: Unit, target: Unit, **facts: Any) -> float:
        """The odds that a rule changes its target, with the two of them alone in a fresh world."""
        pair = [_stand_in(unit, 1), _stand_in(target, 2)]
        key = (rule, *((each.type, each.side, each.rating, each.snapshot()) for each in pair), *facts.items())
        known = self.game.rules.bot_odds
        if key not in known:
            known[key] = self._chance(rule, pair, facts)
        return known[key]

    def _chance(self, rule: Callable[..., Hashable], pair: list[Unit], facts: Mapping[str, Any]) -> float:
        rules = self.game.rules
        ref = Referee(World(rules, [Side(name=each.side) for each in pair], pair), Answers())
        target = pair[1]
        before = target.snapshot()

        def changed(ref: Referee) -> bool:
            rule(ref, *pair, **facts)
            return target.snapshot() != before

        try:
            return float(odds_of(ref, changed, budget=20_000, samples=200).chances.get(True, 0))
        except Forbidden:
            return 0


def _stand_in(unit: Unit, unit_id: int) -> Unit:
    records = {cls: attrs.evolve(record) for cls, record in unit.records.items()}
    return attrs.evolve(unit, id=unit_id, place=None, facing=None, done=(), finished=False, records=records)


BOTS: dict[str, type[Player]] = {"own": OwnBot, "random": RandomBot}


class _BotAnswers(Seeded):
    def __init__(self, game: Game, players: Mapping[str, Player]) -> None:
        super().__init__(game.streams["dice"])
        self.players = players

    def choose(self, choice: Choice) -> int:
        return self.players[choice.by.side].choose(choice)


def play_out(game: Game, bots: Mapping[str, str] | str = "own") -> Game:
    """Play to the end with a named bot for each side, or one for all."""
    players = {side: BOTS[bots if isinstance(bots, str) else bots[side]](game) for side in game.ref.sides}
    game.ref.cursor.non_players = tuple(side for side, player in players.items() if player.non_player)
    game.answers = _BotAnswers(game, players)
    game.advance()
    while actor := game.waiting and game.ref.actor:
        game.give(players[actor.side].order())
        game.advance()
    return game
