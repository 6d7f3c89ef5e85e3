"""Donnybrook with machine guns, vehicles, monsters and spells."""

from skirmish import Rulebook, hookimpl
from skirmish_donnybrook_modern import sequence  # noqa: F401  (importing it registers the rules)
from skirmish_donnybrook_modern.book import book


@hookimpl
def skirmish_rulebook() -> Rulebook:
    return book
