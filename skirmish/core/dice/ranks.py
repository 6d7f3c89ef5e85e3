"""The odds of a pool of which only some dice are kept."""

from skirmish.core.dice.limits import Budget
from skirmish.core.dice.weights import Odds, spacing, step_cost, unpack


def keep_ranks(
    faces: list[tuple[int, int]], total: int, count: int, start: int, stop: int, budget: Budget
) -> Odds:
    """The summed scores of the dice ranked from `start` up to `stop`, lowest first, among `count`.

    `faces` holds a score and a weight out of `total` for each face, from the lowest face up.
    """
    if count - start < stop:
        # Work from the nearer end: the dice beyond the last kept one need not be told apart.
        faces, start, stop = faces[::-1], count - stop, count - start
    bits = (total - 1).bit_length() * count
    if stop == 1:
        budget.spend(len(faces) * step_cost(bits, bits // 4) * 3, len(faces), bits)
        return _first(faces, count), total**count
    low = min(score for score, _ in faces)
    stride = spacing([score for score, _ in faces], low) or 1
    faces = [((score - low) // stride, weight) for score, weight in faces]
    length = max(score for score, _ in faces) * (stop - start) + 1
    steps = len(faces) * (stop + 1) * (stop + 2) / 2
    ways_bits = min(count, stop * count.bit_length()) // 3 + stop * (faces[0][1].bit_length() - 1) // 3
    cost = step_cost(length * (bits + 8) // 3, ways_bits) + step_cost(bits, ways_bits) + 300
    budget.spend(steps * cost, length, bits * stop)
    width = bits // 8 + 1
    packed = _deal(faces, count, start, stop, width * 8)
    return unpack(packed, width, low * (stop - start), stride), total**count


def _first(faces: list[tuple[int, int]], count: int) -> dict[int, int]:
    """A face comes first if no die shows an earlier one, and not all show a later one."""
    weights: dict[int, int] = {}
    later = all_later = 0
    for score, weight in reversed(faces):
        later += weight
        none_earlier = later**count
        weights[score] = weights.get(score, 0) + none_earlier - all_later
        all_later = none_earlier
    return weights


def _deal(faces: list[tuple[int, int]], count: int, start: int, stop: int, slot: int) -> int:
    """Take the faces in turn, and decide how many dice show each.

    `placed[n]` is the packed odds of the score so far, given that n dice show the faces so far. Once
    `stop` dice are placed the score is settled, whatever later faces the others show.
    """
    placed = [1] + [0] * (stop - 1)
    settled = 0
    later = sum(weight for _, weight in faces)
    for score, weight in faces:
        later -= weight
        shift = score * slot
        all_later = [later ** (count - stop + 1)]
        for _ in range(stop - 1):
            all_later.append(all_later[-1] * later)
        for done in reversed(range(stop)):
            odds = placed[done]
            if not odds:
                continue
            left, skipped = count - done, max(done, start)
            enough = (weight + later) ** left - all_later[stop - 1 - done]
            ways = 1
            for showing in range(1, stop - done):
                ways = ways * (left - showing + 1) * weight // showing
                enough -= ways * all_later[stop - 1 - done - showing]
                placed[done + showing] += odds * ways << shift * max(done + showing - skipped, 0)
            settled += odds * enough << shift * (stop - skipped)
    return settled
