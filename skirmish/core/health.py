"""A unit's health in words."""

from skirmish.core.rules import Rules
from skirmish.core.units import Unit


def health_of(rules: Rules, unit: Unit) -> str:
    """A few words, such as `3 wounds`, from the rule set whose harm is in force."""
    profile = rules.library.book(rules.harm.plugin).profile_class
    return unit[profile].summary(unit) if profile else ""
