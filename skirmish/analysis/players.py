"""What every bot has in common, and the one that plays at random."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from operator import attrgetter

from skirmish.core.actions import Action
from skirmish.core.game import Game
from skirmish.core.questions import Choice
from skirmish.core.scene import Scene
from skirmish.core.units import Unit

BUSY_TURN = 6
"""After this many orders in one turn a unit is probably repeating a free action."""

_id = attrgetter("id")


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

    def _units(self) -> Iterator[Unit]:
        """The actor's units, starting from the last one ordered, so that a big force is not rescanned."""
        ref = self.game.ref
        units = ref.actor.units if ref.actor else ()
        last = bisect_left(units, ref.cursor.last_ordered or 0, key=_id)
        return (unit for unit in units[last:] + units[:last] if not unit.finished and unit.conscious)


class RandomBot(Player):
    """Takes any action that is open, then any legal order of it."""

    def order(self) -> Action | None:
        ref, below = self.game.ref, self.stream.below
        actions = ref.phase.actions
        for unit in self._units():
            if len(unit.done) >= BUSY_TURN and below(2):
                continue
            if order := any_order(ref, unit, actions, below):
                return order
        return None

    def choose(self, choice: Choice) -> int:
        return self.stream.below(len(choice.options))


def any_order(
    scene: Scene, unit: Unit, among: Iterable[type[Action]], below: Callable[[int], int]
) -> Action | None:
    """A legal order at random. Only the orders that are drawn are checked, since a check can be slow."""
    actions = list(among)
    while actions:
        action = actions.pop(below(len(actions)))
        orders = list(action.candidates(scene, unit)) if scene.permits(unit, action) else []
        while orders:
            if (order := orders.pop(below(len(orders)))).allowed(scene):
                return order
    return None
