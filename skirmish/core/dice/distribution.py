"""The exact odds of an expression."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from fractions import Fraction


class Distribution(NamedTuple):
    """Each possible total, in rising order, has the chance `weights[total] / denominator`."""

    weights: dict[int, int]
    denominator: int

    @property
    def unresolved(self) -> Fraction:
        """The chance of explosions that were not followed: under one in a billion."""
        return _fraction(self.denominator - sum(self.weights.values()), self.denominator)

    @property
    def mean(self) -> Fraction:
        """The average total, leaving out what is unresolved."""
        weights = self.weights
        return _fraction(sum(value * weight for value, weight in weights.items()), sum(weights.values()))

    def __repr__(self) -> str:
        # A weight may have more digits than Python is willing to print.
        return f"<Distribution of {len(self.weights)} totals, {min(self.weights)} to {max(self.weights)}>"


def _fraction(numerator: int, denominator: int) -> Fraction:
    # Imported late: rolling never needs it, and it slows the start of every command.
    from fractions import Fraction

    return Fraction(numerator, denominator)
