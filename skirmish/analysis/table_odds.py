"""The exact odds of a table, through every table that it leads to."""

from fractions import Fraction

from attrs import frozen

from skirmish.core.dice import TooMuchWork
from skirmish.core.table_chains import Chain

MAX_STEPS = 300_000

# Where one roll goes: to a table by its position, to a final text, or to None for dice cut off.
_Ways = dict[int | str | None, Fraction]


@frozen
class TableOdds:
    """The chance of each final text, in the order of the rows. Rows with equal text are merged."""

    odds: dict[str, Fraction]
    unresolved: Fraction
    """The chance of exploding dice that were not followed."""


def table_odds(chain: Chain, modifier: int = 0) -> TableOdds:
    """Solve the chain by taking out one table at a time, so that loops are exact."""
    chain.refuse_endless(modifier)
    ways = _reachable(chain, modifier)
    steps = 0
    while len(ways) > 1:
        position, onward = ways.popitem()
        onward = _without_loop(onward, position)
        for other, its_ways in ways.items():
            if position in its_ways:
                steps += len(its_ways) + len(onward)
                if steps > MAX_STEPS:
                    raise TooMuchWork(f"The exact odds of {chain.tables[0].title} are too much work.")
                ways[other] = _through(its_ways, position, onward)
    final = _without_loop(ways[0], 0)
    odds = {text: chance for text, chance in final.items() if isinstance(text, str)}
    return TableOdds(odds, final.get(None, Fraction(0)))


def _reachable(chain: Chain, modifier: int) -> dict[int, _Ways]:
    ways: dict[int, _Ways] = {}
    waiting = [0]
    while waiting:
        if (position := waiting.pop()) in ways:
            continue
        distribution = chain.dice(position).distribution()
        mine: _Ways = {None: distribution.unresolved} if distribution.unresolved else {}
        ways[position] = mine
        for row, weight in chain.weights(position, modifier).items():
            way = chain.leads[position].get(row, chain.tables[position].bands[row].text)
            mine[way] = mine.get(way, 0) + Fraction(weight, distribution.denominator)
        waiting += [way for way in mine if isinstance(way, int)]
    return ways


def _without_loop(ways: _Ways, position: int) -> _Ways:
    leaves = 1 - ways.get(position, Fraction(0))
    return {way: chance / leaves for way, chance in ways.items() if way != position}


def _through(ways: _Ways, position: int, onward: _Ways) -> _Ways:
    merged: _Ways = {}
    for way, chance in ways.items():
        for end, share in onward.items() if way == position else [(way, Fraction(1))]:
            merged[end] = merged.get(end, 0) + chance * share
    return merged
