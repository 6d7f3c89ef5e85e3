"""Bar Room Brawl at the Rust'd Cup Inn: a Mordheim scenario, with as much of Mordheim as it needs."""

from skirmish import Rulebook, hookimpl
from skirmish_rust_cup import rosters, sequence  # noqa: F401  (importing them registers the rules)
from skirmish_rust_cup.book import book


@hookimpl
def skirmish_rulebook() -> Rulebook:
    return book
