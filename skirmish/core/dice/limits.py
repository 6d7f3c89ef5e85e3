"""How large an expression may be, and how much work its exact odds may take."""

from skirmish.core.errors import InputError

MAX_LENGTH = 1_000
MAX_DEPTH = 50
MAX_DICE = 10_000
MAX_FACES = 1_000_000
# Every JSON reader holds whole numbers of this size exactly.
MAX_NUMBER = 10**15
# Averages, counting re-rolls and explosions.
MAX_ROLLS = 100_000
MAX_ROLLS_PER_DIE = 1_000

MAX_RESULTS = 1_100_000
MAX_BITS = 800_000_000
MAX_WORK = 4e9


class TooMuchWork(InputError):
    """Exact odds would take too long or too much memory. Sampling still works."""


class Budget:
    """The work left for one expression, in rough nanoseconds.

    Each step is estimated before it is taken. No clock is read, so every machine refuses alike.
    """

    __slots__ = ("left", "text")

    def __init__(self, text: str, work: float = MAX_WORK) -> None:
        self.text = text
        self.left = work

    def foresee(self, work: float, results: int = 0, bits: int = 0) -> None:
        """Refuse unless `work` is affordable and `results` weights of `bits` each fit in memory."""
        if work > self.left or results > MAX_RESULTS or results * bits > MAX_BITS:
            raise TooMuchWork(
                f"The exact odds of {self.text} are too much work. Use fewer or smaller dice, or sample."
            )

    def spend(self, work: float, results: int = 0, bits: int = 0) -> None:
        self.foresee(work, results, bits)
        self.left -= work
