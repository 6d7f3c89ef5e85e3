"""Choosing squares on a grid: for a push or a step, and for deployment."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from skirmish.core.boards.grid_layout import Layout, squared
from skirmish.core.boards.grid_lines import ray
from skirmish.core.boards.terms import Shift, Way
from skirmish.core.errors import InputError
from skirmish.core.units import Unit


def shifted(layout: Layout, shift: Shift, blocked: Collection[int]) -> list[int]:
    """The equally good cells where a push or a step could end."""
    other = layout.cells[shift.other.place]
    # A carried body has no place of its own.
    mover = layout.cells.get(shift.unit.place, other)
    squares = layout.squares
    pivot = mover if shift.way in (Way.BACK, Way.ASIDE) else other
    free = [cell for cell in layout.neighbours[pivot] if layout.firm[cell] and cell not in blocked]
    if shift.way is Way.BESIDE:
        return _best(free, lambda cell: (squared(squares[cell], squares[mover]), layout.furniture[cell]))
    if shift.way is Way.ASIDE:
        rest = [layout.cells[each.place] for each in shift.rest if each.place is not None]
        return _aside(layout, mover, other, rest, free)
    source, (x, y, storey) = squares[other if pivot == mover else mover], squares[pivot]
    ahead = next(ray(squares[pivot], x - source[0], y - source[1]), None)
    if ahead is None:
        # On one square they make no line, so any way is back.
        return free
    veer = {cell: squared(squares[cell], (*ahead, storey)) for cell in free}
    return _best([cell for cell in free if veer[cell] <= 1], veer.__getitem__)


def _aside(layout: Layout, mover: int, other: int, rest: list[int], free: list[int]) -> list[int]:
    """A step that shakes off none of the rest is no side-step."""
    squares, neighbours = layout.squares, layout.neighbours

    def touched(cell: int) -> int:
        return sum(each in neighbours[cell] for each in rest)

    def merit(cell: int) -> tuple[int, bool, int, bool]:
        here = squares[cell]
        exposed = sum(squared(here, squares[each]) <= squared(squares[other], squares[each]) for each in rest)
        return touched(cell), other not in neighbours[cell], exposed, layout.furniture[cell]

    return _best([cell for cell in free if touched(cell) < max(1, touched(mover))], merit)


def deployed(layout: Layout, unit: Unit, area: str, occupants: dict[int, Unit]) -> int:
    """The cell where a unit starts: by its friends if any are there, else far from its enemies."""
    squares = layout.squares
    enemies = [cell for cell, other in occupants.items() if other.side != unit.side]
    free = _room(layout, area, occupants)
    if not free:
        raise InputError(f"There is no free square left for {unit.name}. Use a larger map or fewer units.")
    threatened = {each for cell in enemies for each in layout.neighbours[cell]}
    free = [cell for cell in free if cell not in threatened] or free
    storey = squares[free[0]][2]
    friends = (cell for cell, other in occupants.items() if other.side == unit.side)
    leader = next((squares[cell] for cell in friends if squares[cell][2] == storey), None)
    if leader is not None:
        return min(free, key=lambda cell: squared(squares[cell], leader))
    # With no enemy to keep away from, the first side takes a corner.
    xs, ys, _ = zip(*(squares[cell] for cell in free), strict=True)
    middle = ((min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2, storey)
    steps = {cell: number for number, ring in enumerate(layout.rings(enemies)) for cell in ring}
    return max(free, key=lambda cell: (steps.get(cell, len(squares)), squared(squares[cell], middle)))


def _room(layout: Layout, area: str, taken: Collection[int]) -> list[int]:
    """The free cells of an area, or else the nearest to it: off the furniture, unless it is all furniture."""
    cells = layout.area(area) if area else layout.main_floor
    perched = all(layout.furniture[cell] for cell in cells)
    for furniture in (perched, True):
        for ring in layout.rings(cells):
            free = [
                cell
                for cell in ring
                if layout.firm[cell] and cell not in taken and (furniture or not layout.furniture[cell])
            ]
            if free:
                return [cell for cell in free if cell not in layout.stairs] or free
    return [cell for cell, firm in enumerate(layout.firm) if firm and cell not in taken]


def _best(cells: Sequence[int], key: Callable[[int], Any]) -> list[int]:
    keys = [key(cell) for cell in cells]
    lowest = min(keys, default=None)
    return [cell for cell, each in zip(cells, keys, strict=True) if each == lowest]
