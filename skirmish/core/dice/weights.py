"""Arithmetic on odds, kept as whole weights over one denominator.

A sum of independent rolls is a product of polynomials. Packed into one big integer, with a fixed
number of bytes for each weight, a polynomial is multiplied by Python's own arithmetic.
"""

from collections.abc import Callable, Iterable, Sequence
from math import comb, gcd

from skirmish.core.dice.limits import Budget

Odds = tuple[dict[int, int], int]

# Past this much work, the recurrences beat Horner's rule.
_FEW = 1e8


def step_cost(bits: int, other_bits: int = 0) -> float:
    """The work of multiplying two weights and adding the product to a third."""
    return 150 + (bits / 30 + 1) * (other_bits / 30 + 2) * 1.5


def _packed_cost(length: int, bits: int) -> float:
    return 3000 + 500 * length + 6 * float((length * (bits + 8) / 30) ** 1.585)


def reduced(weights: dict[int, int], denominator: int) -> Odds:
    common = gcd(denominator, *weights.values())
    if common == 1:
        return weights, denominator
    return {value: weight // common for value, weight in weights.items()}, denominator // common


def unpack(packed: int, width: int, low: int, stride: int) -> dict[int, int]:
    raw = packed.to_bytes((packed.bit_length() + 7) // 8, "little")
    read = int.from_bytes
    weights = [read(raw[at : at + width], "little") for at in range(0, len(raw), width)]
    return _spread(weights, low, stride)


def _pack(weights: dict[int, int], width: int, stride: int) -> int:
    values = range(min(weights), max(weights) + 1, stride)
    return int.from_bytes(b"".join([weights.get(v, 0).to_bytes(width, "little") for v in values]), "little")


def _spread(weights: list[int], low: int, stride: int) -> dict[int, int]:
    values = range(low, low + stride * len(weights), stride)
    return {value: weight for value, weight in zip(values, weights, strict=True) if weight}


def spacing(values: Iterable[int], low: int) -> int:
    return gcd(*[value - low for value in values])


def combine(left: Odds, right: Odds, operation: Callable[[int, int], int], budget: Budget) -> Odds:
    """Any operation on two independent rolls, pair by pair."""
    (ours, our_total), (theirs, their_total) = left, right
    bits, other_bits = our_total.bit_length(), their_total.bit_length()
    budget.spend(len(ours) * len(theirs) * (step_cost(bits, other_bits) + 100))
    weights: dict[int, int] = {}
    for a, a_weight in ours.items():
        for b, b_weight in theirs.items():
            value = operation(a, b)
            weights[value] = weights.get(value, 0) + a_weight * b_weight
        budget.foresee(0, len(weights), bits + other_bits)
    return weights, our_total * their_total


def negate(odds: Odds) -> Odds:
    return {-value: weight for value, weight in odds[0].items()}, odds[1]


def add(left: Odds, right: Odds, budget: Budget) -> Odds:
    (ours, our_total), (theirs, their_total) = left, right
    our_low, their_low = min(ours), min(theirs)
    stride = gcd(spacing(ours, our_low), spacing(theirs, their_low)) or 1
    length = (max(ours) - our_low + max(theirs) - their_low) // stride + 1
    denominator = our_total * their_total
    bits = denominator.bit_length()
    cost = _packed_cost(length, bits)
    if len(ours) * len(theirs) * step_cost(our_total.bit_length(), their_total.bit_length()) < cost:
        return combine(left, right, int.__add__, budget)
    budget.spend(cost, length, bits)
    width = bits // 8 + 1
    product = _pack(ours, width, stride) * _pack(theirs, width, stride)
    return unpack(product, width, our_low + their_low, stride), denominator


def repeat(odds: Odds, count: int, budget: Budget) -> Odds:
    """The sum of `count` independent rolls."""
    if count < 2:
        return odds if count else ({0: 1}, 1)
    weights, total = odds
    low = min(weights)
    stride = spacing(weights, low) or 1
    span = (max(weights) - low) // stride
    length, bits = span * count + 1, (total - 1).bit_length() * count
    if total == len(weights) == span + 1:
        budget.spend(length * step_cost(bits) * 3, length, bits)
        return _spread(_fair_sum(total, count), low * count, stride), total**count
    cost = length * len(weights) * step_cost(bits, total.bit_length()) * 1.5
    # Faces that lie far apart leave most totals between them impossible.
    results = min(length, comb(count + len(weights) - 1, count)) if len(weights) < 500 else length
    by_halves = min(_packed_cost(length, bits) * 1.5, results**2 * step_cost(bits, bits) / 16)
    if cost < by_halves:
        budget.spend(cost, length, bits)
        terms = sorted(((value - low) // stride, weight) for value, weight in weights.items())
        return _spread(_loaded_sum(terms, count), low * count, stride), total**count
    budget.foresee(by_halves, results, bits)
    half = repeat(odds, count // 2, budget)
    whole = add(half, half, budget)
    return add(whole, odds, budget) if count % 2 else whole


def repeat_few(odds: Odds, counts: Odds, budget: Budget) -> Odds | None:
    """The sum of a rolled number of rolls, by Horner's rule. None unless the rolls are few and small."""
    (weights, total), (chances, chances_total) = odds, counts
    most = max(chances)
    if min(weights) < 0 or min(chances) < 0:
        return None
    bits = (total - 1).bit_length() * most + chances_total.bit_length()
    cost = most * len(weights) * step_cost(max(weights) * most * (bits + 8), total.bit_length())
    if cost > _FEW:
        return None
    budget.spend(cost)
    width = bits // 8 + 1
    packed, scale = chances[most], 1
    for count in reversed(range(most)):
        scale *= total
        packed = sum([packed * weight << value * width * 8 for value, weight in weights.items()])
        packed += chances.get(count, 0) * scale
    return unpack(packed, width, 0, 1), scale * chances_total


def _fair_sum(sides: int, count: int) -> list[int]:
    """The coefficients of P = ((1 - x^sides) / (1 - x))^count, by comparing those of P and P'."""
    length = (sides - 1) * count + 1
    ways = [0] * sides + [1]
    for k in range((length - 1) // 2):
        ways.append(
            (
                (k + count) * ways[-1]
                + (k + 1 - sides - count * sides) * ways[k + 1]
                + (count * (sides - 1) + sides - k) * ways[k]
            )
            // (k + 1)
        )
    half = ways[sides:]
    return half + half[: length // 2][::-1]


def _loaded_sum(terms: list[tuple[int, int]], count: int) -> list[int]:
    """The coefficients of any polynomial's power, by J. C. P. Miller's recurrence."""
    (_, first), *others = terms
    ways = [first**count]
    for k in range(1, terms[-1][0] * count + 1):
        total = 0
        for power, weight in others:
            if power > k:
                break
            total += ((count + 1) * power - k) * weight * ways[k - power]
        ways.append(total // (k * first))
    return ways


def mix(cases: Sequence[tuple[int, Callable[[], Odds]]], total: int, budget: Budget) -> Odds:
    """One of several rolls, each with its weight out of `total`. List the costliest first."""
    if len(cases) == 1 and cases[0][0] == total:
        return cases[0][1]()
    weights: dict[int, int] = {}
    denominator = 1
    for place, (chance, solve) in enumerate(cases):
        before = budget.left
        part, part_total = solve()
        if denominator % part_total:
            scale = part_total // gcd(denominator, part_total)
            budget.spend(len(weights) * step_cost(denominator.bit_length(), scale.bit_length()))
            weights = {value: weight * scale for value, weight in weights.items()}
            denominator *= scale
        chance *= denominator // part_total
        cost = 5000 + len(part) * step_cost(part_total.bit_length(), chance.bit_length())
        budget.spend(cost, len(weights), denominator.bit_length() + total.bit_length())
        for value, weight in part.items():
            weights[value] = weights.get(value, 0) + weight * chance
        if place == 0:
            budget.foresee((before - budget.left) * len(cases) / 4)
    return weights, denominator * total
