"""Gladiators in an arena of zones: maneuver, attack, and the net."""

from skirmish import Rulebook, hookimpl
from skirmish_gladiator_zones import sequence  # noqa: F401  (importing it registers the rules)
from skirmish_gladiator_zones.book import book


@hookimpl
def skirmish_rulebook() -> Rulebook:
    return book
