"""What lasts from one game to the next: injuries, experience, exploration and the new rosters."""

from skirmish_rust_cup.aftermath.leaders import before_the_brawl
from skirmish_rust_cup.aftermath.next_game import next_rosters
from skirmish_rust_cup.aftermath.post_game import after_the_brawl

__all__ = ["after_the_brawl", "before_the_brawl", "next_rosters"]
