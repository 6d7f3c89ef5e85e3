"""Splitting a melee into groups of one against one or more."""

from collections.abc import Sequence

from skirmish.core.scene import Scene
from skirmish.core.units import Unit


def melee_groups(scene: Scene, active: Sequence[Unit]) -> list[tuple[Unit, tuple[Unit, ...]]]:
    """The active units and the foes that they touch, split as evenly as contact allows.

    Each group is a lone fighter and his foes. At one against one, the active unit is the lone fighter.
    """
    touching: dict[Unit, list[Unit]] = {}
    for unit in active:
        if unit.conscious and not scene.sits_out(unit):
            contacts = scene.board.contacts(unit)
            for foe in [each for each in scene.foes(unit) if each in contacts] if contacts else ():
                touching.setdefault(unit, []).append(foe)
                touching.setdefault(foe, []).append(unit)

    partners: dict[Unit, Unit] = {}

    def pair_off(unit: Unit, tried: set[Unit]) -> bool:
        for foe in touching[unit]:
            if foe not in tried:
                tried.add(foe)
                if foe not in partners or pair_off(partners[foe], tried):
                    partners[foe] = unit
                    return True
        return False

    for unit in active:
        if unit in touching:
            pair_off(unit, set())

    # With as many pairs as possible, no pair has spare models on both sides.
    groups = [[unit, foe] for foe, unit in partners.items()]
    group_of = {member: group for group in groups for member in group}
    for spare in sorted(touching.keys() - group_of.keys(), key=lambda unit: (len(touching[unit]), unit.id)):
        lone = min(touching[spare], key=lambda unit: len(group_of[unit]))
        group = group_of[lone]
        group.sort(key=lambda member: member is not lone)
        group.append(spare)
    return sorted(((group[0], tuple(group[1:])) for group in groups), key=lambda group: group[0].id)
