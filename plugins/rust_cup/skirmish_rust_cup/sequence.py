"""The four phases of a turn."""

from skirmish import Kind, Phase, RuleSet, Takes
from skirmish_rust_cup import traits, warrior  # noqa: F401
from skirmish_rust_cup.book import book

book.hosts(
    RuleSet(
        takes=Takes.SIDE,
        phases=(Phase("movement", accepts=tuple(Kind)),),
        plain_unit="warrior",
        scenario="bar_room_brawl",
        map="tap_room",
    )
)
