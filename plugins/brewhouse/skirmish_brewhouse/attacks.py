"""The actions that anyone can attack with: bash, pile on and leap."""

from typing import Self

from attrs import frozen

from skirmish import HOST, Action, Bot, Forbidden, Goal, Kind, Referee, Scene, Unit
from skirmish_brewhouse.book import Brawler, book
from skirmish_brewhouse.fighting import BALCONY_LEAP, LEAP, bash, check_pile_on, leap, pile_on
from skirmish_brewhouse.hands import ITEMS
from skirmish_brewhouse.reach import check_in_sight, check_neighbour, neighbours, squares_between

SPRINGY = book.trait(
    "springy", "Leaps from the floor, and has no hands to hold anything.", rule="B29", part=(HOST, ITEMS)
)


def weakest(foes: list[Unit]) -> Unit | None:
    """Whom a bot picks on."""
    return min(foes, key=lambda foe: foe[Brawler].wounds, default=None)


@book.action("bash", Kind.MELEE, rule="B14", aliases=("hit", "punch"))
@frozen
class Bash(Action):
    """Swing at a neighbour, with whatever you hold."""

    target: Unit

    def check(self, scene: Scene) -> None:
        check_neighbour(scene, self.unit, self.target, "B14")

    def perform(self, ref: Referee) -> None:
        bash(ref, self.unit, self.target, height=ref.board.height(self.unit, self.target))

    @classmethod
    def suggest(cls, scene: Scene, unit: Unit, bot: Bot) -> Self | None:
        target = weakest(neighbours(scene, unit))
        return cls(unit, target) if target else None


@book.action("pile_on", Kind.MELEE, rule="B15", aliases=("pile", "pileon"), priority=45)
@frozen
class PileOn(Action):
    """Drop on a neighbour who is down. You end up down too."""

    target: Unit

    def check(self, scene: Scene) -> None:
        check_neighbour(scene, self.unit, self.target, "B15")
        check_pile_on(scene, self.unit, self.target)

    def perform(self, ref: Referee) -> None:
        pile_on(ref, self.unit, self.target)

    @classmethod
    def suggest(cls, scene: Scene, unit: Unit, bot: Bot) -> Self | None:
        near = neighbours(scene, unit)
        target = weakest([foe for foe in near if not foe.standing])
        # Ending the turn on the floor invites the same treatment.
        safe = not unit.done or (target and len(near) == 1 and target[Brawler].wounds == 1)
        return cls(unit, target) if target and safe else None


@book.action("leap", Kind.MELEE, rule="B16", aliases=("dive",), priority=15)
@frozen
class Leap(Action):
    """Dive at someone from the furniture or the balcony. A miss hurts you."""

    target: Unit

    @classmethod
    def ready(cls, scene: Scene, unit: Unit) -> None:
        if not (unit.has(SPRINGY) or scene.board.raised(unit)):
            raise Forbidden(f"{unit} must be on the furniture or the balcony to leap.", "B16")

    def check(self, scene: Scene) -> None:
        check_in_sight(scene, self.unit, self.target, "B16")
        storeys = scene.board.storeys_above(self.unit, self.target)
        if storeys < 0:
            raise Forbidden(f"{self.unit} cannot leap up to {self.target}.", "B16")
        furthest = (BALCONY_LEAP if storeys else LEAP).dice.high or 0
        if (distance := squares_between(scene, self.unit, self.target)) > furthest:
            raise Forbidden(
                f"{self.target} is {distance} squares away, and the leap is {furthest} at most.", "B16"
            )

    def perform(self, ref: Referee) -> None:
        unit, target, board = self.unit, self.target, ref.board
        balcony = board.storeys_above(unit, target) > 0
        landing = leap(ref, unit, target, distance=squares_between(ref, unit, target), balcony=balcony)
        if unit.removed or target.removed or not landing.squares:
            return
        if landing.hit:
            ref.put_beside(unit, target)
            board.engage(unit, target)
        else:
            board.put(unit, board.flight(unit, Goal.toward(target), landing.squares).place)

    @classmethod
    def suggest(cls, scene: Scene, unit: Unit, bot: Bot) -> Self | None:
        # Most leaps miss, so only a fresh brawler with no time to walk there tries one.
        if unit[Brawler].wounds < 5 or len(unit.done) != 1:
            return None
        leaps = [order for order in cls.legal(scene, unit) if squares_between(scene, unit, order.target) > 1]
        return bot.choice([*leaps, None, None]) if leaps else None
