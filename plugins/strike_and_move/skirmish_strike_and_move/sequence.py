"""Initiative, the two half actions of a turn, and the end of the fight."""

from collections.abc import Sequence

from attrs import define

from skirmish import (
    ActionSpec,
    Actor,
    Forbidden,
    Kind,
    Modifier,
    Phase,
    Referee,
    RuleSet,
    Scene,
    Signal,
    Slot,
    State,
    Takes,
    Unit,
    Verdict,
    last_side_left,
)
from skirmish_strike_and_move.attacks import DodgeAndMove, ParryAndMove, Strike, StrikeAndMove
from skirmish_strike_and_move.book import Fighter, book
from skirmish_strike_and_move.movement import Move, Stand

HALF_ACTIONS = 2
ATTACKS = (Kind.MELEE, Kind.MISSILE, Kind.SPECIAL)

INITIATIVE = book.roll("initiative", "D10", rule="S13", part=Slot.INITIATIVE)


@book.game_memory
@define
class TurnOrder:
    """Each actor's initiative and Ag, from first to last, and who has had a turn in this round."""

    scores: tuple[tuple[str, int, int], ...] = ()
    served: tuple[str, ...] = ()


@book.ruling(rule="S13")
def initiative(ref: Referee, unit: Unit) -> int:
    """Roll a model's initiative."""
    return ref.roll(INITIATIVE, by=unit, modifiers=[Modifier(unit[Fighter].Ag, "Ag")]).total


@book.initiative(rule="S13")
def by_agility(ref: Referee, actors: Sequence[Actor]) -> Actor | Signal:
    """Ag + D10, rolled once; ties go to Ag."""
    order = ref.memory(TurnOrder)
    rolled = {name for name, _, _ in order.scores}
    if new := [actor for actor in actors if actor.name not in rolled]:
        scores = [(actor.name, initiative(ref, actor.first), actor.first[Fighter].Ag) for actor in new]
        order.scores = tuple(sorted((*order.scores, *scores), key=lambda each: (-each[1], -each[2])))
        ref.say("The order is {}.", ", ".join(name for name, _, _ in order.scores), rule="S13")
    waiting = {actor.name: actor for actor in actors}
    for name in order.served:
        waiting.pop(name, None)
    for name, _, _ in order.scores:
        if name in waiting:
            order.served += (name,)
            return waiting[name]
    order.served = ()
    return Signal.END_OF_ROUND


@book.victory(rule="S20")
def last_fighting(ref: Referee, starting: Actor | None) -> Verdict | None:
    """The last side with anyone still fighting wins."""
    return last_side_left(ref, "the last side still fighting", "S20")


def allow(scene: Scene, unit: Unit, action: ActionSpec) -> None:
    if len(unit.done) >= HALF_ACTIONS:
        raise Forbidden(f"{unit} has had his two half actions.", "S13")
    if action.kind in ATTACKS and any(scene.did(unit, kind) for kind in ATTACKS):
        raise Forbidden(f"{unit} has already attacked this turn.", "S13")
    if unit.state is State.DOWN and not action.while_down:
        raise Forbidden(f"{unit} is down, and must stand first.", "S13")


book.hosts(
    RuleSet(
        takes=Takes.UNIT,
        phases=(
            Phase(
                "turn", (Move, Stand, Strike, StrikeAndMove, ParryAndMove, DodgeAndMove), accepts=tuple(Kind)
            ),
        ),
        plain_unit="guard",
        scenario="two_guards",
        map="gatehouse",
        allow=allow,
    )
)
