"""Exact odds of a syntax tree."""

from collections import Counter
from functools import partial
from itertools import groupby

from skirmish.core.dice.distribution import Distribution
from skirmish.core.dice.limits import MAX_WORK, Budget
from skirmish.core.dice.pool import Match, Pool, Throw, narrow, unmatched
from skirmish.core.dice.ranks import keep_ranks
from skirmish.core.dice.tree import OPERATIONS, Chain, Negated, Node, Number, Wrapped
from skirmish.core.dice.weights import Odds, add, combine, mix, negate, reduced, repeat, repeat_few, step_cost

# Explosions are followed until less than one chance in this many is left.
RARITY = 10**9


def solve(tree: Node, work: float = MAX_WORK) -> Distribution:
    budget = Budget(tree.text, work)
    # The exploding pools share the allowance.
    weights, denominator = _Solver(budget, RARITY * tree.text.count("!")).odds(tree)
    # Whoever asked will reduce each weight to a fraction, which can be the longest step of all.
    bits = denominator.bit_length()
    budget.foresee(len(weights) * step_cost(bits, bits) * 0.75)
    return Distribution(dict(sorted(weights.items())), denominator)


class _Solver:
    def __init__(self, budget: Budget, rarity: int) -> None:
        self.budget = budget
        self.rarity = rarity

    def odds(self, node: Node) -> Odds:
        if isinstance(node, Pool):
            return self.pool(node)
        if isinstance(node, Number):
            return {node.value: 1}, 1
        if isinstance(node, Wrapped):
            return self.odds(node.inner)
        if isinstance(node, Negated):
            return negate(self.odds(node.inner))
        assert isinstance(node, Chain)
        odds = self.odds(node.first)
        rolls_left = sum([other.low < other.high for _, other in node.rest])
        for sign, other in node.rest:
            right = self.odds(other)
            before = self.budget.left
            odds = self.apply(sign, odds, right)
            if other.low < other.high:
                # Steps tend to grow, so a long sum that cannot finish gives up early.
                rolls_left -= 1
                self.budget.foresee((before - self.budget.left) * rolls_left)
        return odds

    def apply(self, sign: str, left: Odds, right: Odds) -> Odds:
        if sign in ("+", "-"):
            return add(left, right if sign == "+" else negate(right), self.budget)
        if sign in ("x", "/"):
            return combine(left, right, OPERATIONS[sign], self.budget)
        if sign == "max":
            return self.higher(left, right)
        if sign == "min":
            return negate(self.higher(negate(left), negate(right)))
        return combine(add(left, negate(right), self.budget), ({0: 1}, 1), OPERATIONS[sign], self.budget)

    def higher(self, left: Odds, right: Odds) -> Odds:
        """The higher of two rolls is at most some value if both are."""
        values = sorted(left[0].keys() | right[0].keys())
        self.budget.spend(len(values) * 3 * step_cost(left[1].bit_length(), right[1].bit_length()))
        weights = {}
        ours = theirs = below = 0
        for value in values:
            ours += left[0].get(value, 0)
            theirs += right[0].get(value, 0)
            if (both := ours * theirs) > below:
                weights[value], below = both - below, both
        return weights, left[1] * right[1]

    def pool(self, pool: Pool) -> Odds:
        if pool.plain and pool.fixed is not None:
            if isinstance(faces := pool.throw.die.faces, range):
                self.budget.foresee(0, pool.fixed * (len(faces) - 1))
            return repeat(self.die(pool.throw), pool.fixed, self.budget)
        counts, total = self.odds(pool.count)
        die = self.die(pool.throw)
        # Unless single dice are looked at, it makes no odds which die an explosion adds to.
        compound = pool.throw.explode == "!!" and bool(pool.keeps or pool.test)
        if compound:
            die = self.compounded(die, max(*counts, 1))
        keeps = [(keep.kind, self.odds(keep.number)) for keep in pool.keeps]
        handful = _Handful(self, die, bool(pool.throw.explode) and not compound, keeps, pool.test)
        if pool.fixed is not None:
            return handful.odds(pool.fixed)
        if not (keeps or handful.tops) and (odds := repeat_few(handful.scores, (counts, total), self.budget)):
            return odds
        cases = [(counts[count], partial(handful.odds, max(count, 0))) for count in sorted(counts)[::-1]]
        return mix(cases, total, self.budget)

    def die(self, throw: Throw) -> Odds:
        """One die after its re-rolls, with the faces in rising order."""
        faces = throw.die.faces
        self.budget.spend(len(faces) * (900 if throw.first else 400))
        if not throw.first:
            return dict.fromkeys(faces, 1) if isinstance(faces, range) else dict(Counter(faces)), len(faces)
        at_first, later = throw.standing()
        weights: dict[int, int] = {}
        for runs, ways in (throw.lasting, len(faces) - at_first), (unmatched(throw.die, throw.first), later):
            for run in runs:
                for face in run:
                    weights[face] = weights.get(face, 0) + ways
        return reduced(weights, len(faces) * later)

    def compounded(self, die: Odds, count: int) -> Odds:
        top, tops, others = _split_top(die)
        extra, total = self.explosions(1, tops, die[1], self.rarity * count)
        weights, total = add(others, ({top * n: weight for n, weight in extra.items()}, total), self.budget)
        return dict(sorted(weights.items())), total

    def explosions(self, count: int, tops: int, total: int, rarity: int) -> Odds:
        """How many top faces show before `count` other faces have: a negative binomial, cut short."""
        ways = [(total - tops) ** count]
        covered, denominator = ways[0], total**count
        while (denominator - covered) * rarity >= denominator:
            extra, bits = len(ways), denominator.bit_length()
            self.budget.spend(8 * step_cost(bits), extra, bits)
            ways.append(ways[-1] * tops * (count + extra - 1) // extra)
            covered, denominator = covered * total + ways[-1], denominator * total
        bits = denominator.bit_length()
        self.budget.spend(len(ways) * step_cost(bits // 2, bits // 4))
        weights, scale = {}, 1
        for extra in reversed(range(len(ways))):
            weights[extra] = ways[extra] * scale
            scale *= total
        return weights, denominator


def _split_top(die: Odds) -> tuple[int, int, Odds]:
    """The top face, its weight, and the die given that it shows any other face."""
    others = dict(die[0])
    top, tops = others.popitem()
    return top, tops, reduced(others, die[1] - tops)


class _Handful:
    """The odds of a pool for each number of dice.

    A handful of n exploding dice always ends as n dice below the top face and some number on it.
    """

    def __init__(
        self, solver: _Solver, die: Odds, explodes: bool, keeps: list[tuple[str, Odds]], test: Match | None
    ) -> None:
        self.solver, self.budget, self.keeps, self.test = solver, solver.budget, keeps, test
        self.top, self.tops, self.total = 0, 0, die[1]
        if explodes:
            self.top, self.tops, die = _split_top(die)
        self.die = self.scores = die
        if test:
            low, high, _ = test
            passing = sum([weight for face, weight in die[0].items() if low <= face <= high])
            scores = {0: sum(die[0].values()) - passing, 1: passing}
            self.scores = reduced({score: weight for score, weight in scores.items() if weight}, die[1])
        self.solved: dict[tuple[int, int, int], Odds] = {}

    def score(self, face: int) -> int:
        return int(self.test.low <= face <= self.test.high) if self.test else face

    def runs(self) -> list[tuple[int, int]]:
        """The score and weight of each run of neighbouring faces that score alike."""
        weights = self.die[0]
        self.budget.spend(len(weights) * 400)
        if not self.test:
            return list(weights.items())
        return [(score, sum([weights[face] for face in run])) for score, run in groupby(weights, self.score)]

    def odds(self, count: int) -> Odds:
        if not self.tops and not self.keeps:
            return repeat(self.scores, count, self.budget)
        extras: Odds = ({0: 1}, 1)
        if self.tops:
            extras = self.solver.explosions(count, self.tops, self.total, self.solver.rarity)
        if not self.keeps:
            bonus = combine(extras, ({self.score(self.top): 1}, 1), OPERATIONS["x"], self.budget)
            return add(repeat(self.scores, count, self.budget), bonus, self.budget)
        windows, total = self.windows(count, extras)
        widest_first = sorted(windows, key=lambda window: window[0] - window[1])
        cases = [(windows[window], partial(self.kept, count, *window)) for window in widest_first]
        return mix(cases, total, self.budget)

    def windows(self, count: int, extras: Odds) -> tuple[dict[tuple[int, int], int], int]:
        """The odds of which ranks are kept. Those from `count` up are top faces that exploded."""
        windows = {(0, count + extra): weight for extra, weight in extras[0].items()}
        total = extras[1]
        for kind, (numbers, numbers_total) in self.keeps:
            cost = 1000 + step_cost(total.bit_length(), numbers_total.bit_length())
            self.budget.spend(len(windows) * len(numbers) * cost)
            narrowed: dict[tuple[int, int], int] = {}
            for (start, stop), weight in windows.items():
                for number, chance in numbers.items():
                    window = narrow(start, stop, kind, number)
                    narrowed[window] = narrowed.get(window, 0) + weight * chance
            windows, total = narrowed, total * numbers_total
        return windows, total

    def kept(self, count: int, start: int, stop: int) -> Odds:
        bonus = (max(stop, count) - max(start, count)) * self.score(self.top)
        start, stop = min(start, count), min(stop, count)
        if (count, start, stop) not in self.solved:
            self.solved[count, start, stop] = self.ranked(count, start, stop)
        weights, total = self.solved[count, start, stop]
        return {value + bonus: weight for value, weight in weights.items()} if bonus else weights, total

    def ranked(self, count: int, start: int, stop: int) -> Odds:
        if stop - start in (0, count):
            return repeat(self.scores, stop - start, self.budget)
        return keep_ranks(self.runs(), self.die[1], count, start, stop, self.budget)
