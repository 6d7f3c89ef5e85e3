"""Who acts when."""

from collections.abc import Sequence

from attrs import define

from skirmish import Actor, Modifier, Referee, Scene, Signal, Slot, Unit
from skirmish_strike_and_move.book import Fighter, book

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


def yet_to_act(scene: Scene, unit: Unit) -> bool:
    """Whether he is sure of a turn later in this round, which under another game's initiative nobody is."""
    return scene.rules.initiative.plugin == book.name and unit.name not in scene.memory(TurnOrder).served
