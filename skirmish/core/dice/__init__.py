"""Dice notation: one syntax tree, both rolled and solved for exact odds."""

from skirmish.core.dice.die import Die, FaceSource, step_die
from skirmish.core.dice.distribution import Distribution
from skirmish.core.dice.expression import Dice, Rolled, clear_caches, plain_die
from skirmish.core.dice.limits import TooMuchWork
from skirmish.core.dice.scanner import looks_like_dice

__all__ = [
    "Dice",
    "Die",
    "Distribution",
    "FaceSource",
    "Rolled",
    "TooMuchWork",
    "clear_caches",
    "looks_like_dice",
    "plain_die",
    "step_die",
]
