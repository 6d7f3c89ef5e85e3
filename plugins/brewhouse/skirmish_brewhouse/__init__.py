"""Brewhouse Bash: a pub brawl in which everyone fights for himself."""

from skirmish import Rulebook, hookimpl
from skirmish_brewhouse import sequence  # noqa: F401  (importing it registers the rules)
from skirmish_brewhouse.book import book


@hookimpl
def skirmish_rulebook() -> Rulebook:
    return book
