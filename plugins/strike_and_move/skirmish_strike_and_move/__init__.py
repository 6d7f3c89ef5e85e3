"""Strike and Move: one fighter against many, on percentile dice."""

from skirmish import Rulebook, hookimpl
from skirmish_strike_and_move import sequence  # noqa: F401  (importing it registers the rules)
from skirmish_strike_and_move.book import book


@hookimpl
def skirmish_rulebook() -> Rulebook:
    return book
